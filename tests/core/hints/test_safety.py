from collections import Counter

import pytest

from solitaire_core import (
    DealToColumns,
    DrawToWaste,
    Kind,
    Modifier,
    Move,
    Option,
    Pile,
    deal_rows,
    foundations,
    hookimpl,
    pack,
    tableau,
)
from solitaire_core.hints import safe_move
from solitaire_variants.yukon import GroupMove, Yukon
from tests.core.hints.games import GAMES
from tests.core.tables import card, home, position, rules_of

YUKON, STRICT = rules_of("yukon"), rules_of("yukon", take_back=False)


def safe(rules, **piles):
    move = safe_move(rules, position(rules, **piles))
    return move and str(move)


def test_an_ace_is_safe_unless_it_is_held():
    state = position(YUKON, t1="AS", t2="AH")
    assert safe_move(YUKON, state) == Move("t1", "f1")
    assert safe_move(YUKON, state, held=[card("AS")]) == Move("t2", "f1")
    assert safe_move(YUKON, state, held={card("AS"), card("AH")}) is None


def test_a_two_waits_for_the_aces_that_it_could_carry():
    assert safe(STRICT, t1="2S", f1="AS", f2="AH") is None
    assert safe(STRICT, t1="2S", f1="AS", f2="AH", f3="AD") == "t1-f1"


@pytest.mark.parametrize("game", ["freecell", "klondike"])
def test_a_two_follows_its_ace_where_no_ace_can_carry_a_card(game):
    assert safe(rules_of(game), t1="2S", f1="AS") == "t1-f1"
    assert safe(rules_of(game), t1="3S", f1="AS 2S") is None


def test_where_cards_come_back_so_must_the_cards_that_land_on_those():
    piles = {"t1": "5S", "f1": home("S", "4"), "f2": home("H", "4"), "f3": home("D", "4")}
    assert safe(STRICT, f4=home("C", "2"), **piles) == "t1-f1"
    assert safe(YUKON, f4=home("C", "2"), **piles) is None
    assert safe(YUKON, f4=home("C", "3"), **piles) == "t1-f1"


def test_building_by_suit_makes_every_foundation_play_safe():
    assert safe(rules_of("russian"), t1="9S", f1=home("S", "8")) == "t1-f1"


def test_a_waste_card_is_not_safe_when_three_are_drawn():
    assert safe(rules_of("klondike"), w1="AS") == "w1-f1"
    assert safe(rules_of("klondike", draw=3), w1="AS") is None
    assert safe(rules_of("klondike", draw=3), t1="AS") == "t1-f1"


@pytest.mark.parametrize("hook", ["forbid", "click", "settle", "is_won"])
def test_nothing_is_safe_under_an_unknown_position_hook(hook):
    members = {"id": "odd", "name": "Odd", "rules": "Odd.", hook: hookimpl(lambda self: None)}
    assert safe(rules_of("yukon", type("Odd", (Modifier,), members)), t1="AS") is None


def test_nothing_is_safe_in_golf():
    assert safe(GAMES["golf"], rest="s1", t1="2S", f1="AS") is None


def test_a_foundation_that_two_cards_want_is_not_safe():
    class AnySuit(Yukon):
        @hookimpl
        def can_stack(self, pile, card, onto):
            return pile.kind is Kind.FOUNDATION and card.rank == onto.rank + 1

    class TwoPacks(Yukon):
        @hookimpl
        def cards(self):
            return pack() * 2

        @hookimpl
        def piles(self):
            return [*foundations(8), *tableau(7)]

        @hookimpl
        def can_stack(self):
            return None

    assert safe(rules_of(AnySuit), t1="2S", f1="AS") is None
    assert safe(rules_of(TwoPacks), t1="2S", f1="AS") is None
    assert safe(rules_of(TwoPacks), t1="2S", f1="AS", f2="AS") == "t1-f1"


class Small(Yukon):
    """Few enough cards to try every line."""

    stock = Option("Stock", "none", "waste", "columns")
    groups = Option("Groups", True, False)

    def parts(self):
        stocks = {"none": [], "waste": [DrawToWaste(count=2)], "columns": [DealToColumns()]}
        return [GroupMove()] * self.groups + stocks[self.stock]

    @hookimpl
    def cards(self):
        return pack(ranks=range(1, 4))

    @hookimpl
    def piles(self):
        return [Pile("s1", 0, 0), Pile("w1", 1, 0), *foundations(4, x=3), *tableau(3)]

    @hookimpl
    def deal(self, deck, state):
        dealt = len(deck) - (0 if self.stock == "none" else 3)
        return deal_rows(deck, state, up=[(dealt + n) // 3 for n in range(3)])

    @hookimpl
    def can_start(self, pile):
        return False if pile.kind is Kind.TABLEAU else None


def explore(rules, start):
    """Every position within reach, and those of them that can be won."""
    parents, pending = {start: []}, [start]
    for state in pending:
        for action in rules.legal_moves(state):
            after = rules.after(state, action)
            # Keeping each suit to its own foundation spares most of the work.
            if any(cards and cards[0].suit != n for n, cards in enumerate(after.stacks[3:7])):
                continue
            if after not in parents:
                pending.append(after)
            parents.setdefault(after, []).append(state)
    winnable = set(pending := list(filter(rules.is_won, parents)))
    for state in pending:
        pending += set(parents[state]) - winnable
        winnable.update(parents[state])
    return parents.keys(), winnable


@pytest.mark.parametrize(
    ("take_back", "stock", "groups"),
    [
        (True, "none", True),
        (False, "none", True),
        (False, "waste", True),
        (False, "columns", True),
        (True, "waste", False),
    ],
)
def test_a_safe_move_never_loses_a_winnable_small_game(take_back, stock, groups):
    rules, outcomes = rules_of(Small, take_back=take_back, stock=stock, groups=groups), Counter()
    for deal in range(1, 31):
        states, winnable = explore(rules, rules.deal(deal))
        outcomes[bool(winnable)] += 1
        for state in winnable:
            if move := safe_move(rules, state):
                own = f"f{state.top(move.source).suit + 1}"
                after = rules.after(state, Move(move.source, own))
                assert after in states
                assert after in winnable
                outcomes["checked"] += 1
    assert min(outcomes[True], outcomes[False]) >= 3
    assert outcomes["checked"] > 100
