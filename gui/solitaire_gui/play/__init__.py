"""What all of the window shares: the game, the settings and messages. It has no widgets."""
