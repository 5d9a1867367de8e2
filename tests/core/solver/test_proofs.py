"""A proof fails safe: what it does not name turns it off, and brute force never refutes it."""

from collections import Counter
from dataclasses import dataclass, fields
from itertools import product

import pytest

from solitaire_core import Move, Pile, hookimpl, new_game
from solitaire_core.analysis.analyst import Analyst
from solitaire_core.formats.actions import parse_action
from solitaire_core.rules.cuts import Cut
from solitaire_core.rules.effects import Effect
from solitaire_core.rules.parts import Part
from solitaire_core.rules.tables import play_fields
from solitaire_core.solver.compiled.columns import driver as columns
from solitaire_core.solver.compiled.piles import driver as piles
from solitaire_core.solver.results import Budget, Meter, Verdict
from solitaire_variants.golf import Golf
from solitaire_variants.klondike import Klondike
from solitaire_variants.pyramid import Pyramid
from solitaire_variants.yukon import Yukon
from tests.core.solver import edge_games
from tests.core.solver.by_lot import PAIRING, PYRAMID, TWO_SUITS, with_lots
from tests.core.solver.cross_check import CHECKS, CrossCheck
from tests.core.tables import home, position, rules_of
from tests.support import DATA


def game_on(variant, board):
    return new_game(variant, board=(DATA / "proofs" / f"{board}.board").read_text())


def line(name):
    return (DATA / "proofs" / f"{name}.line").read_text().split()


def wins(game, actions):
    for action in actions:
        game.play(action)
    return game.is_won


def test_brute_force_refutes_nothing_on_rules_drawn_by_lot():
    agreed = Counter()
    for seed in range(128):
        checked = CrossCheck(seed).run()
        assert not checked.faults, "\n".join(checked.faults[0])
        agreed += checked.agreed
    assert set(agreed) == set(product(CHECKS, [True, False]))


HOMES = {"build": "none", "spaces": "none", "columns": 4}
PAIRS = PAIRING | PYRAMID | {"covers": None}
FIVES = {"home": "neighbour", "pack": (TWO_SUITS, 5, 1)}
REFILLS = HOMES | {"reserve": "refills"}
# Each is won, but would be called lost if a cut overlooked what its name says.
NARROW_WINS = {
    "an empty foundation": (HOMES, {"t1": "2S AS"}),
    "a redeal changes the order": (HOMES | {"stock": "draw"}, {"w1": "AS 2S"}),
    "a redeal clears a column": (PAIRS | {"waste": "t1"}, {"t1": "AS"}),
    "a redeal digs up the discards": (
        PAIRS | FIVES | {"waste": "f1", "pairs": False},
        {"t1": "AS", "f1": "2S 4S"},
    ),
    "an empty pile covers none": (PAIRS | {"covers": "chain"}, {"t1": "AS", "t3": "3S"}),
    "a card can take another exit": (PAIRS, {"t1": "AS", "t2": "3H", "t3": "3S AH"}),
    "only one of a pair may move": (PAIRS | {"match": "one way"}, {"t1": "AS", "t2": "2S"}),
    "a space parts a pair": (PAIRS | {"spaces": "any"}, {"t1": "AS 3S"}),
    "a group moves aside": (
        PAIRS | {"carry": "all", "covers": "peak"},
        {"t1": "AH 3H 2H", "t2": "AS 2S", "t4": "3S"},
    ),
    "a second part pairs": (PAIRS | {"second_match": True}, {"t1": "3H 3S AS", "t2": "3C"}),
    "a discard pairs again": (
        PAIRS | {"discard": "r1", "reserve": "plain"},
        {"t1": "3S", "t2": "3H", "t3": "AS"},
    ),
    "a pair is made only on the waste": (
        PAIRS | {"refused_pair": ("w1", "t1")},
        {"t1": "AS", "w1": "3S"},
    ),
    "the opposite move only builds": (
        PAIRS | {"match": "one way", "build": "either way", "pack": (TWO_SUITS[1:], 3, 1)},
        {"t1": "AS", "w1": "2S"},
    ),
    "the top discard matters": (
        PAIRS | FIVES | {"discard": "f1", "wraps": True, "draw": (1, 0)},
        {"t1": "5S AS", "w1": "3S", "f1": "3H"},
    ),
    "a chosen column is refilled": (REFILLS | {"refilled": ["t2"]}, {"t2": "AH", "r1": "AS 2S"}),
    "a foundation is refilled": (
        REFILLS | {"refilled": ["f1"], "takes_back": True, "build": "any"},
        {"f1": "AH", "f4": "AC", "t1": "2C", "r1": "AS 2S"},
    ),
}


@pytest.mark.parametrize("name", NARROW_WINS)
def test_no_cut_alone_loses_a_narrow_win(name):
    lots, piles = NARROW_WINS[name]
    checked = CrossCheck(0, with_lots(**lots))
    rest = "f1" if lots.get("waste") == "f1" else "f9" if lots.get("pairs") else "f4"
    checked.check_verdicts(position(checked.rules, rest, **piles), 3000)
    assert not checked.faults, "\n".join(checked.faults[0])
    assert checked.agreed["every cut", True]


@pytest.mark.parametrize(
    ("variant", "name"),
    [
        (edge_games.LooseRuns, "relaxed_ace"),
        (edge_games.WasteCarrier, "waste_carrier"),
        (edge_games.WasteGroups, "waste_groups"),
    ],
)
def test_a_win_at_the_edge_of_a_cut_is_found(variant, name):
    game = game_on(variant, name)
    assert game.solve(positions=500_000).verdict is Verdict.WINNABLE
    assert wins(game, line(name))


@pytest.mark.parametrize("played", [columns.Played.RELAXED, columns.Played.LENIENT])
def test_an_easier_game_leaves_a_card_under_an_ace_that_cannot_leave(played):
    state = game_on(edge_games.LooseRuns, "relaxed_ace").state
    search = columns.ColumnSearch(
        rules_of(edge_games.LooseRuns), state, [columns.Round(played, 100_000)]
    )
    assert search.run(Meter(Budget())).verdict is Verdict.UNKNOWN


def test_automatic_play_leaves_a_card_that_could_carry_later_draws():
    for variant, is_safe in [(edge_games.WasteGroups, False), (Klondike, True)]:
        drawing_one = type("One", (variant,), {"parts": Klondike().parts})
        rules = rules_of(drawing_one)
        assert rules.model.is_safe(position(rules, "s1", w1="AS"), Move("w1", "f1")) == is_safe


def test_a_count_of_redeals_below_zero_is_played_as_the_hooks_play_it():
    """No pasted board has one, but a save of release 1.1 may."""
    rules = rules_of("klondike", redeals=0)
    homes = {f"f{n}": home(suit, "K") for n, suit in enumerate("CDH", 1)}
    state = position(rules, w1="AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", **homes)
    assert Analyst(rules).solve(state, Budget()).verdict is Verdict.UNWINNABLE
    state = state.with_variable("redeals", -1)
    assert Analyst(rules).solve(state, Budget()).verdict is Verdict.WINNABLE
    for action in line("negative_redeals"):
        state = rules.after(state, parse_action(action))
    assert rules.is_won(state)


def test_a_column_that_is_the_waste_is_unlike_the_others():
    game = game_on(edge_games.ColumnWaste, "stuck_column_waste")
    assert not wins(game, ["s1", "s1"])
    assert not game.is_stuck
    assert wins(game_on(edge_games.ColumnWaste, "stuck_column_waste"), line("stuck_column_waste"))


def test_a_shuffle_that_leaves_cards_as_they_lay_is_not_seen_through():
    games = [game_on(edge_games.ShuffledWaste, f"shuffled_waste.{each}") for each in "ab"]
    for game in games:
        wins(game, ["s1", "s1"])
    assert games[0].state["s1"] != games[1].state["s1"]
    assert [(game.hint().action, game.is_stuck) for game in games] == [
        (parse_action("s1"), False)
    ] * 2


def test_a_spent_redeal_still_refuses_the_click():
    game = game_on(edge_games.ShuffledWaste, "shuffled_waste.spent")
    assert game.solve().verdict is Verdict.UNWINNABLE


@dataclass(frozen=True, eq=False)
class Novel(Effect):
    """An effect of which no proof has heard, though it claims to do no harm."""

    def fills(self, pile):
        return False


class NewPart(Part):
    @hookimpl
    def settle(self):
        return None

    def _effect(self):
        return Novel()


def with_new_part(variant):
    return type("New", (variant,), {"parts": lambda self: [*variant.parts(self), NewPart()]})


def cuts_of(variant):
    rules = rules_of(variant)
    return set(filter(rules.model.proofs(rules.deal(1)).allows, Cut))


def test_a_part_with_an_unknown_effect_gets_no_cut():
    variants = [Yukon, Klondike, Golf, Pyramid]
    assert set().union(*map(cuts_of, variants)) == set(Cut)
    assert not set().union(*(cuts_of(with_new_part(variant)) for variant in variants))


@pytest.mark.parametrize("variant", [Yukon, Klondike, Golf, Pyramid])
def test_no_proof_speaks_without_its_cut(variant):
    rules = rules_of(with_new_part(variant))
    state = rules.deal(1)
    proofs, draws = rules.model.proofs(state), rules.model.pile_rules(state).draws
    assert len(proofs.like_piles.groups) == len(state.piles)
    assert proofs.first_like_card == tuple(range(52))
    assert not any(map(proofs.hides_buried_cards, state.piles))
    assert not any(proofs.can_wait(draw, state) for draw in draws)
    assert not proofs.is_safe(position(rules, t1="AS"), Move("t1", "f1"))
    for proof in ("has_safe_cards", "talon", "spare_stock", "only_goes_home", "has_plain_runs"):
        assert not getattr(proofs, proof)(state)
    assert not proofs.cards_only_leave


def test_a_compiled_search_never_plays_an_unknown_effect():
    rules = rules_of(with_new_part(Klondike))
    assert Analyst(rules).solve(rules.deal(1), Budget(positions=5)).search == "general"
    with pytest.raises(AssertionError, match="Novel"):
        piles.PileSearch(rules, rules.deal(1))


def test_a_new_field_of_a_pile_must_be_weighed_for_each_cut():
    """If it bears on play, it belongs in `play_fields`, and as a `PileRule` in rules/cuts.py."""
    looks = {"id", "x", "y", "fan", "shown", "name"}
    pile = Pile("t1", 0, 0, capacity=3, turns_up=True, covered_by=("t2",))
    played = [getattr(pile, each.name) for each in fields(pile) if each.name not in looks]
    assert Counter(play_fields(pile)) == Counter(played)
