"""Games of columns and foundations that are made by choosing, and written as plugin files."""
