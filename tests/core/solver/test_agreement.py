"""The compiled searches, the general search and uncut brute force give the same verdicts."""

import random
from collections import Counter

import pytest

from solitaire_core import KING, Card, ClearRuns, Kind, Suit
from solitaire_core.analysis.analyst import Analyst
from solitaire_core.solver.compiled.columns import driver as columns
from solitaire_core.solver.compiled.piles import driver as piles
from solitaire_core.solver.compiled.piles.driver import PileSearch
from solitaire_core.solver.general.search import GeneralSearch
from solitaire_core.solver.results import Budget, Meter, Verdict
from tests.core.solver import small
from tests.core.solver.by_lot import with_lots
from tests.core.tables import FIRST_SIX, every_option, rules_of, wander

MOST_POSITIONS = 400


def agree(rules, states, least):
    """Compare the searches until brute force has given each verdict at least `least` times."""
    solver, tally = Analyst(rules), Counter()
    for state in states:
        expected = small.brute_force(rules, state, MOST_POSITIONS)
        if expected is Verdict.UNKNOWN or rules.is_won(state) or tally[expected] >= 4 * least:
            continue
        assert solver.solve(state, Budget()).verdict is expected, f"\n{state}"
        search = small.search_of(rules, state)
        for other in {"columns": [PileSearch], "piles": [GeneralSearch]}.get(search, []):
            found = other(rules, state).run(Meter(Budget()))
            assert found.verdict is expected, f"\n{state}"
        if search != "general" and expected is Verdict.WINNABLE:
            assert not is_lost_in_an_easier_game(rules, state), f"\n{state}"
        tally[expected] += 1
        if min(tally[Verdict.WINNABLE], tally[Verdict.UNWINNABLE]) >= least:
            return
    pytest.fail(f"Too few of one verdict: {tally}")


def is_lost_in_an_easier_game(rules, state):
    """A small game never needs these, so they must be made to run."""
    easier = [piles.Round(piles.Method.REACHABILITY), piles.Round(piles.Method.FREE_TALON, 5000)]
    searches = [PileSearch(rules, state, easier)]
    if rules.model.shape(state):
        for played in (columns.Played.RELAXED, columns.Played.LENIENT):
            searches.append(columns.ColumnSearch(rules, state, [columns.Round(played, 6000)]))
    return any(each.run(Meter(Budget())).verdict is Verdict.UNWINNABLE for each in searches)


def deals(rules):
    return map(rules.deal, range(1, 300))


def endgame(rules, chance):
    """A few high cards, most of them face down, and all the rest home."""
    state, left = rules.empty, []
    for pile, suit in zip(state.of_kind(Kind.FOUNDATION), Suit, strict=True):
        height = chance.choice([10, 11, 11, 12, 13])
        state = state.put(pile, [Card(rank, suit) for rank in range(1, height + 1)])
        left += [Card(rank, suit) for rank in range(height + 1, KING + 1)]
    chance.shuffle(left)
    for stock in state.of_kind(Kind.STOCK):
        state = state.put(stock, [left.pop().down() for _ in range(min(len(left), 2))])
    columns = chance.sample(state.of_kind(Kind.TABLEAU), chance.choice([1, 2]))
    for number, column in enumerate(columns):
        cards = left[number :: len(columns)]
        hidden = len(cards) - chance.choice([1, 2, 3])
        state = state.put(column, [c.down() if at < hidden else c for at, c in enumerate(cards)])
    return rules.settle(state, None)[-1]


def last_run(rules, chance):
    """One suit is left, as a run cut into a few pieces. For games that clear whole runs."""
    state, suit = rules.empty, rules.pack[0].suit
    runs = [card.suit for card in rules.pack if card.rank == KING]
    runs.remove(suit)
    for pile, other in zip(state.of_kind(Kind.FOUNDATION), runs, strict=False):
        state = state.put(pile, [Card(rank, other) for rank in range(KING, 0, -1)])
    ranks = list(range(KING, 0, -1))
    stock = [ranks.pop(chance.randrange(len(ranks))) for _ in range(chance.choice([0, 0, 1, 2]))]
    state = state.put("s1", [Card(rank, suit).down() for rank in stock])
    cuts = [0, *sorted(chance.sample(range(1, len(ranks)), 3)), len(ranks)]
    for piece in chance.sample(range(4), 4):
        state = state.add(
            chance.choice(["t1", "t2"]),
            [Card(r, suit) for r in ranks[cuts[piece] : cuts[piece + 1]]],
        )
    hidden = chance.choice([0, 1, 2])
    state = state.put("t1", [c.down() if at < hidden else c for at, c in enumerate(state["t1"])])
    return rules.settle(state, None)[-1]


SEARCHES = {
    "columns": """
        Tiny TakeBack Longer BySuit AnySuit UpOrDown Wrapping Dealt DealtWhenFull HighBase
        BuildsDown FreelyBack
    """,
    "piles": """
        RunsOnly TwoPacks OneOddColumn OneOpenSpace OneWay AnySuitHome OwnFoundations ShortColumns
        Sandwich Celled Drawn DrawnInThrees DrawnOnce BuildsOnWaste UnlikeFoundations AnySuitBack
        TwoPacksBack Refilled Paired Cleared
    """,
    "general": "InStep Redealt",
}


@pytest.mark.parametrize(
    ("name", "search"), [(name, s) for s, names in SEARCHES.items() for name in names.split()]
)
def test_small_packs(name, search):
    rules = rules_of(getattr(small, name))
    assert small.search_of(rules, rules.deal(1)) == search
    agree(rules, deals(rules), least=8)


@pytest.mark.parametrize("variant", [small.Narrow, small.Dealt, small.Drawn])
@pytest.mark.parametrize("modifier", ["open-spaces", "no-peeking", small.ExtraCell])
def test_small_packs_with_modifiers(variant, modifier):
    rules = rules_of(variant, modifier)
    assert not small.is_general(rules, rules.deal(1))
    agree(rules, deals(rules), least=4)


@pytest.mark.parametrize("seed", range(1, 13))
def test_rules_drawn_by_lot(seed):
    rules = rules_of(small.scrambled(seed))
    assert not small.is_general(rules, rules.deal(1))
    agree(rules, deals(rules), least=3)


CLEARING = {"build": "none", "spaces": "none", "home": "neighbour", "pack": (tuple(Suit), 4, 1)}
# Each kind of pile, part and cut, in a game that has little else.
KINDS = {
    "plain runs": {"takes_back": True, "hidden": 2, "columns": 3},
    "runs of any suit": {"build": "any", "hidden": 3},
    "overlapping parents": {"build": "other suit"},
    "turning the corner": {"wraps": True},
    "two packs": {"pack": ((Suit.HEARTS, Suit.SPADES), 3, 2), "stock": "draw"},
    "a free talon": {"stock": "draw", "takes_back": True, "pack": (tuple(Suit), 4, 1)},
    "draw three": {"stock": "draw", "draw": (3, None), "takes_back": True},
    "one redeal": {"stock": "draw", "draw": (2, 1)},
    "one redeal, click by click": {"stock": "draw", "draw": (2, 1), "builds_on_waste": True},
    "a draw and a deal": {"stock": "both", "draw": (3, 0)},
    "an open stock": {"stock": "open"},
    "limited groups": {"cells": 1, "limits": True, "build": "suit"},
    "short columns": {"capacity": 6},
    "a covered reserve": {"reserve": "covered"},
    "refills": {"reserve": "refills", "stock": "draw", "draw": (3, None)},
    "refills from the waste": {"stock": "draw", "draw": (2, 0), "refills_from_stock": True},
    "pairs": {"pairs": True, "build": "none", "spaces": "none", "clearing": True},
    "no suits": {"build": "any", "home": "any", "spaces": "none"},
    "only moves home": CLEARING | {"columns": 4, "wraps": True, "pack": (tuple(Suit)[:3], 5, 1)},
    "a spare stock": CLEARING | {"stock": "discard"},
}


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_pile_part_and_cut(kind):
    rules = rules_of(with_lots(**KINDS[kind]))
    assert small.search_of(rules, rules.deal(1)) == "piles"
    agree(rules, deals(rules), least=6)


def late_positions(rules):
    """Endgames, which are mostly won, in turn with the ends of random games, mostly lost."""
    chance = random.Random(1)
    make = last_run if ClearRuns() in rules.variant.parts() else endgame
    for seed in range(1, 60):
        yield make(rules, chance)
        yield list(wander(rules, seed, 300))[-3:][0]


@pytest.mark.parametrize("rules", list(every_option()))
def test_endgames(rules):
    agree(rules, late_positions(rules), least=4)


@pytest.mark.parametrize("variant", FIRST_SIX)
@pytest.mark.parametrize("modifier", ["open-spaces", "no-peeking"])
def test_endgames_with_modifiers(variant, modifier):
    rules = rules_of(variant, modifier)
    agree(rules, late_positions(rules), least=2)


def test_an_added_column_keeps_the_compiled_search():
    rules = rules_of("russian", small.ExtraColumn)
    assert not small.is_general(rules, rules.deal(1))
    agree(rules, late_positions(rules), least=2)
