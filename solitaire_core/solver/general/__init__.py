"""The general search, which plays any variant through its hooks."""
