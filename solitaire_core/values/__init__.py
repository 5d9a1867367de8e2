"""The immutable values that everything else passes around."""
