"""Two games that use nothing but the public API of the solitaire framework."""
