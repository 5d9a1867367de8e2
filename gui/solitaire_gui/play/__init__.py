"""A game being played, and the help on offer. There are signals here, but no widgets."""
