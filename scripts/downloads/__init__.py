"""The recipes that `package.py` follows. docs/downloads.md explains them."""
