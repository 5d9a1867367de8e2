"""A solitaire framework: state a game's rules once, as hooks.

The public API is what `__all__` lists, and `solitaire_core.testing`. Other modules are private.
"""

from solitaire_core.game import Game, new_game, open_game
from solitaire_core.plugins.classes import Lesson, Modifier, Option, Variant
from solitaire_core.plugins.discovery import load_plugins
from solitaire_core.plugins.parents import hookimpl
from solitaire_core.rules.dealing import deal_rows
from solitaire_core.rules.parts.clearing import RemovePairs, WinByClearing
from solitaire_core.rules.parts.runs import ClearRuns, LimitByFreeCells
from solitaire_core.rules.parts.stocks import DealToColumns, DrawToWaste, Redeal, RefillFrom
from solitaire_core.values.actions import Action, Click, Move, Turn
from solitaire_core.values.cards import (
    ACE,
    JACK,
    KING,
    QUEEN,
    Card,
    Suit,
    down_by_alternate_colour,
    down_by_colour,
    down_by_other_suit,
    down_by_rank,
    down_by_suit,
    pack,
    up_by_rank,
    up_by_suit,
)
from solitaire_core.values.errors import IllegalMoveError, InputError, PluginError, SolitaireError
from solitaire_core.values.language import Text
from solitaire_core.values.piles import Fan, Kind, Pile, cells, foundations, grid, row, tableau
from solitaire_core.values.state import State

__all__ = [
    "ACE",
    "JACK",
    "KING",
    "QUEEN",
    "Action",
    "Card",
    "ClearRuns",
    "Click",
    "DealToColumns",
    "DrawToWaste",
    "Fan",
    "Game",
    "IllegalMoveError",
    "InputError",
    "Kind",
    "Lesson",
    "LimitByFreeCells",
    "Modifier",
    "Move",
    "Option",
    "Pile",
    "PluginError",
    "Redeal",
    "RefillFrom",
    "RemovePairs",
    "SolitaireError",
    "State",
    "Suit",
    "Text",
    "Turn",
    "Variant",
    "WinByClearing",
    "cells",
    "deal_rows",
    "down_by_alternate_colour",
    "down_by_colour",
    "down_by_other_suit",
    "down_by_rank",
    "down_by_suit",
    "foundations",
    "grid",
    "hookimpl",
    "load_plugins",
    "new_game",
    "open_game",
    "pack",
    "row",
    "tableau",
    "up_by_rank",
    "up_by_suit",
]
