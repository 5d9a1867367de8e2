"""A game in progress: its line of turns, its record, and the session that plays it."""
