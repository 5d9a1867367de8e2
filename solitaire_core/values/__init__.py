"""The immutable values that everything else passes around."""

from solitaire_core.values.actions import Action, Click, Move, Turn
from solitaire_core.values.cards import (
    ACE,
    KING,
    RANK_LETTERS,
    RANKS,
    SUIT_LETTERS,
    SUIT_SYMBOLS,
    Card,
    Suit,
    down_by_suit,
    is_cleared_run,
    pack,
    pack_order,
    up_by_suit,
)
from solitaire_core.values.errors import IllegalMoveError, InputError, PluginError, SolitaireError
from solitaire_core.values.piles import PILE_ID, Fan, Kind, Pile
from solitaire_core.values.state import (
    BASE_RANK,
    Stack,
    State,
    all_cards,
    cards_at_home,
    hidden_count,
    variables_of,
)

__all__ = [
    "ACE",
    "BASE_RANK",
    "KING",
    "PILE_ID",
    "RANKS",
    "RANK_LETTERS",
    "SUIT_LETTERS",
    "SUIT_SYMBOLS",
    "Action",
    "Card",
    "Click",
    "Fan",
    "IllegalMoveError",
    "InputError",
    "Kind",
    "Move",
    "Pile",
    "PluginError",
    "SolitaireError",
    "Stack",
    "State",
    "Suit",
    "Turn",
    "all_cards",
    "cards_at_home",
    "down_by_suit",
    "hidden_count",
    "is_cleared_run",
    "pack",
    "pack_order",
    "up_by_suit",
    "variables_of",
]
