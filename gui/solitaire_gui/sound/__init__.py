"""Sounds: made from formulas, played by a process of their own, and chosen by a listener."""
