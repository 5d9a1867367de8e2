"""Advice for any variant, from its hooks alone. None of it depends on face-down cards."""

from solitaire_core.hints.automatic import finish_moves, safe_move
from solitaire_core.hints.fair import Hint, fair_hint
from solitaire_core.hints.reasons import describe, explain
from solitaire_core.hints.taps import landing_cards, tap_moves

__all__ = [
    "Hint",
    "describe",
    "explain",
    "fair_hint",
    "finish_moves",
    "landing_cards",
    "safe_move",
    "tap_moves",
]
