"""The dialog in which a player designs a game."""
