"""The analyst's help, from its own process. There are signals here, but no widgets."""
