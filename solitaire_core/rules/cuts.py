"""The cuts that a search may make, and the games for which each is proven.

A cut is off in a game with any effect or pile rule that its scope does not name. So a new one
turns every cut off, until somebody has gone through that cut's proof and added it here.
"""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple, assert_never

from solitaire_core.rules.effects import (
    Clearing,
    Deal,
    Draw,
    Effect,
    GroupLimit,
    Pairs,
    Refill,
    WholeRuns,
)
from solitaire_core.rules.pile_rules import PileRules
from solitaire_core.values import Kind, Pile


class Cut(Enum):
    """A way to leave positions out. `Proofs` has each one's reason and further conditions."""

    LIKE_PILES = auto()
    LIKE_CARDS = auto()
    BURIED_CARDS = auto()
    MORE_REDEALS = auto()
    SAFE_CARDS = auto()
    TALON = auto()
    FREE_TALON = auto()
    MIRRORED_PAIRS = auto()
    SPARE_STOCK = auto()
    CHAINS_HOME = auto()
    PLAIN_RUNS = auto()
    WAITING_CARDS = auto()
    REACHABILITY = auto()
    EXITS = auto()
    COLUMN_REACHABILITY = auto()
    RELAXED_GAMES = auto()


EVERY_CUT = frozenset(Cut)


class PileRule(Enum):
    """A way in which a game's piles may differ from the plainest. Supplies feed the parts."""

    CAPACITY = "a pile holds only so many cards"
    COVERS = "one pile covers another"
    TAKE_BACK = "cards leave a foundation"
    GROUPS_OUT = "groups leave a pile that is no column"
    GROUPS_IN = "groups go to a pile that is no column"
    FED_SUPPLY = "a move or a second part adds to a stock, a waste or a source of refills"
    ODD_SUPPLY = "a part draws from or to a pile of another kind, such as a column"
    CHOSEN_REFILL = "a refill goes to other piles than just all the columns"
    HOME_REFILL = "a refill goes to a foundation"


class Scope(NamedTuple):
    """All that a game may have, for a proof to hold."""

    effects: tuple[type[Effect], ...]
    pile_rules: tuple[PileRule, ...]


_SIMPLE = (PileRule.CAPACITY, PileRule.COVERS, PileRule.TAKE_BACK)
_GROUPS = (PileRule.GROUPS_OUT, PileRule.GROUPS_IN)
_SUPPLIES = (PileRule.FED_SUPPLY, PileRule.ODD_SUPPLY)
_REFILLS = (PileRule.CHOSEN_REFILL, PileRule.HOME_REFILL)
_WIDE = Scope(
    (Draw, Deal, Refill, Pairs, WholeRuns, GroupLimit, Clearing),
    _SIMPLE + _GROUPS + _SUPPLIES + _REFILLS,
)

SCOPES = {
    Cut.LIKE_PILES: _WIDE,
    Cut.LIKE_CARDS: _WIDE,
    Cut.BURIED_CARDS: _WIDE,
    Cut.MORE_REDEALS: _WIDE,
    Cut.TALON: _WIDE,
    Cut.FREE_TALON: _WIDE,
    Cut.MIRRORED_PAIRS: Scope((Draw, Pairs, Clearing), (PileRule.COVERS, PileRule.FED_SUPPLY)),
    Cut.SAFE_CARDS: Scope(
        (Draw, Deal, Refill, GroupLimit), (*_SIMPLE, *_GROUPS, PileRule.CHOSEN_REFILL)
    ),
    Cut.SPARE_STOCK: Scope((Draw, Clearing), _SIMPLE + _SUPPLIES),
    Cut.CHAINS_HOME: Scope((Draw, Clearing), (PileRule.CAPACITY, PileRule.COVERS, *_SUPPLIES)),
    Cut.PLAIN_RUNS: Scope((Draw, Deal, Refill, Clearing), _SIMPLE),
    Cut.WAITING_CARDS: Scope((Draw, Deal, Refill, Clearing), _SIMPLE),
    Cut.REACHABILITY: Scope((Draw, Refill, GroupLimit), (*_SIMPLE, PileRule.CHOSEN_REFILL)),
    Cut.EXITS: Scope((Draw, Pairs, Clearing), (PileRule.CAPACITY, PileRule.COVERS, *_SUPPLIES)),
    Cut.COLUMN_REACHABILITY: Scope((Deal, WholeRuns), (PileRule.TAKE_BACK,)),
    Cut.RELAXED_GAMES: Scope((Deal,), (PileRule.TAKE_BACK,)),
}


def is_in_scope(cut: Cut, rules: PileRules) -> bool:
    """Whether the game has nothing but what the cut is proven for."""
    effects, pile_rules = SCOPES[cut]
    return all(type(effect) in effects for effect in rules.effects) and not any(
        _has(rules, rule) for rule in PileRule if rule not in pile_rules
    )


def _has(rules: PileRules, rule: PileRule) -> bool:
    tables = rules.tables
    others = [pile for pile in rules.piles if pile.kind is not Kind.TABLEAU]
    match rule:
        case PileRule.CAPACITY:
            return any(pile.capacity for pile in rules.piles)
        case PileRule.COVERS:
            return bool(tables.covers)
        case PileRule.TAKE_BACK:
            return any(map(tables.lifts, tables.of_kind(Kind.FOUNDATION)))
        case PileRule.GROUPS_OUT:
            return any(any(tables.riders(pile)) for pile in others)
        case PileRule.GROUPS_IN:
            return any(pile.takes_groups for pile in others)
        case PileRule.FED_SUPPLY:
            return any(rules.is_fed(pile, effect) for effect, pile, _ in _supplies(rules))
        case PileRule.ODD_SUPPLY:
            return any(pile.kind not in kinds for _, pile, kinds in _supplies(rules))
        case PileRule.CHOSEN_REFILL:
            return any(refill.onto is not Kind.TABLEAU for refill in rules.refills)
        case PileRule.HOME_REFILL:
            return any(map(rules.refills_of, tables.of_kind(Kind.FOUNDATION)))
        case _:
            assert_never(rule)


def _supplies(rules: PileRules) -> Iterator[tuple[Effect, Pile, tuple[Kind, ...]]]:
    """Each pile that a part takes cards from, with the kinds that are usual for it."""
    for draw in rules.draws:
        yield draw, rules.pile(draw.stock), (Kind.STOCK,)
        yield draw, rules.pile(draw.waste), (Kind.WASTE,)
    for deal in rules.deals:
        yield deal, rules.pile(deal.stock), (Kind.STOCK,)
    for refill in rules.refills:
        yield refill, rules.pile(refill.source), (Kind.RESERVE, Kind.STOCK)
