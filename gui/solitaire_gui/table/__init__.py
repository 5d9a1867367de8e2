"""The table: where cards lie, how they move, and how mouse, keys and screen readers reach them."""
