"""Questions about positions and games, and the processes that answer them."""
