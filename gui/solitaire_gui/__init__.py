"""The window: hosts any registered variant."""
