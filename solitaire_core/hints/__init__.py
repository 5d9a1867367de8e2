"""Advice for any variant, from its hooks alone. None of it depends on unseen cards."""

from solitaire_core.hints.automatic import finish_moves, safe_move
from solitaire_core.hints.dead_ends import is_dead_end, is_out_of_reach
from solitaire_core.hints.fair import Hint, Planner
from solitaire_core.hints.memory import NO_MEMORY, Memory
from solitaire_core.hints.naming import describe
from solitaire_core.hints.reasons import explain
from solitaire_core.hints.taps import landing_cards, tap_moves
from solitaire_core.hints.trimming import Plan

__all__ = [
    "NO_MEMORY",
    "Hint",
    "Memory",
    "Plan",
    "Planner",
    "describe",
    "explain",
    "finish_moves",
    "is_dead_end",
    "is_out_of_reach",
    "landing_cards",
    "safe_move",
    "tap_moves",
]
