"""What is kept between runs: games in progress, results and settings."""
