"""The ready-made parts, in games that use them otherwise than the built-in ones do."""

import random

import pytest

from solitaire_core import (
    KING,
    Click,
    DrawToWaste,
    Kind,
    Move,
    Pile,
    PluginError,
    Redeal,
    RefillFrom,
    Variant,
    WinByClearing,
    deal_rows,
    hookimpl,
    new_game,
    pack,
    tableau,
)
from solitaire_variants.freecell import FreeCell
from tests.core.tables import allowed, cards, game_at, refused, rules_of

FULL_CELLS = {"c1": "AC", "c2": "AD", "c3": "AH", "c4": "AS"}
FILLERS = {"t3": "2C", "t4": "2D", "t5": "2H", "t6": "2S", "t7": "3C"}


class KingsOnly(FreeCell):
    id = "kings-only"

    @hookimpl
    def can_start(self, pile, card):
        return card.rank == KING if pile.kind is Kind.TABLEAU else None


def test_an_empty_column_counts_only_for_cards_that_may_go_there():
    piles = {"t1": "QH JC", "t2": "KS", **FILLERS, **FULL_CELLS}
    assert allowed(game_at(rules_of("freecell"), **piles), "t1-t2/2")
    reason = refused(game_at(rules_of(KingsOnly), **piles), "t1-t2/2")
    assert reason == "The free cells and empty columns can move 1 at a time, not 2"
    del piles["c4"]
    assert allowed(game_at(rules_of(KingsOnly), **piles), "t1-t2/2")


def test_a_refusal_names_no_free_cells_in_a_game_without_them():
    kings = dict(zip(["t3", "t4", "t5", "t6", "t7", "t8"], ["KS", "KD", "KC"] * 2, strict=True))
    game = game_at(rules_of("forty-and-eight"), "s1", t1="9H 8H", t2="TH", **kings)
    assert refused(game, "t1-t2/2") == "The empty columns can move 1 at a time, not 2"


def card_by_card(rules, start, group, target):
    """Whether moves of the group's cards, one at a time, can bring it to the target."""
    goal, seen, queue = start.move("t1", target, len(group)), {start}, [start]
    for state in queue:
        for move in rules.legal_moves(state):
            is_own = move.count == 1 and state.top(move.source) in group
            stays_apart = (
                move.target != target
                or state[target] + (state.top(move.source),)
                == (goal[target][: len(state[target]) + 1])
            )
            if is_own and stays_apart and (after := rules.after(state, move)) not in seen:
                seen.add(after)
                queue.append(after)
    return goal in seen


def test_the_limit_is_what_single_moves_can_do():
    chance, run, outcomes = random.Random(1), cards("QH JC TH 9C 8H"), []
    for _ in range(40):
        ranks = set(chance.sample(range(8, 13), 2))

        class Choosy(FreeCell):
            id = "choosy"

            @hookimpl
            def can_start(self, pile, card, ranks=ranks):
                return card.rank in ranks if pile.kind is Kind.TABLEAU else None

        rules, group = rules_of(Choosy), run[: chance.randint(2, 5)]
        piles = {**dict([*FULL_CELLS.items()][chance.randint(0, 1) :]), **FILLERS}
        del piles[chance.choice(["t3", "c4"])]
        game = game_at(rules, t1=" ".join(["3D", *map(str, group)]), t2="KS", **piles)
        outcomes.append(Move("t1", "t2", len(group)) in game.legal_moves)
        assert outcomes[-1] == card_by_card(rules, game.state, group, "t2")
    assert 10 < sum(outcomes) < 30


def two_stocks(first, second):
    class TwoStocks(Variant):
        id = name = rules = "two-stocks"

        def parts(self):
            return [DrawToWaste(redeals=first), DrawToWaste(redeals=second, stock="s2", waste="w2")]

        @hookimpl
        def piles(self):
            return [*(Pile(id, x, 0) for x, id in enumerate(["s1", "w1", "s2", "w2"])), *tableau(1)]

        @hookimpl
        def deal(self, deck, state):
            return state.put("s1", [deck[0].down()]).put("s2", [deck[1].down()]).put("t1", deck[2:])

    return TwoStocks


@pytest.mark.parametrize(("first", "second"), [(1, 1), (2, 1), (0, 2)])
def test_each_stock_counts_its_own_redeals(first, second):
    game = new_game(two_stocks(first, second), deal=1)
    for stock, redeals in (("s1", first), ("s2", second)):
        for _ in range(2 * redeals + 1):
            game.play(stock)
        assert refused(game, stock) in ("No redeals are left", "The stock is empty")
    assert new_game(two_stocks(first, second), board=str(game.state)).state == game.state
    assert game.state.variable("redeals") == (first or second)


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: Redeal(times=-1, rearrange=print), "times must be at least 0"),
        (lambda: WinByClearing("t"), "kind must be a Kind"),
        (lambda: RefillFrom("s1", onto="t1"), "or a list of piles' ids, not 't1'"),
        (lambda: RefillFrom("s1", onto=Kind.WASTE), "onto must be Kind.TABLEAU"),
        (lambda: RefillFrom("s1", onto=tableau(2)), "or a list of piles' ids"),
        (lambda: Pile("t1", 0, 0, name=1), "must be text"),
        (
            lambda: deal_rows([], rules_of("golf").empty, up=[0] * 7, starters={"f1": pack()[0]}),
            "no AC",
        ),
    ],
)
def test_a_wrong_argument_is_named(make, words):
    with pytest.raises((TypeError, ValueError), match=words):
        make()


def test_a_label_that_fails_leaves_the_game_as_it_was():
    class Labelled(FreeCell):
        @hookimpl
        def label(self, state, pile):
            return 5 if state["c1"] else None

    game = new_game(Labelled, deal=1)
    with pytest.raises(PluginError, match="failed in label: it must return str"):
        game.play("t1-c1")
    assert not game.history


def test_a_limited_stock_counts_its_redeals_down():
    game, labels = new_game("klondike", deal=1, options={"redeals": 2, "draw": 3}), []
    while Click("s1") in game.legal_moves:
        state = game.play("s1").after
        labels.append(rules_of("klondike", redeals=2, draw=3).label(state, state.pile("s1")))
    assert list(dict.fromkeys(labels)) == ["2 redeals", "1 redeal", "last pass", ""]


@pytest.mark.parametrize(
    ("onto", "refilled"),
    [
        (Kind.TABLEAU, ["t1", "t2"]),
        (["t2"], ["t2"]),
        (Kind.CELL, ["c1"]),
        (("c1", "t1"), ["t1", "c1"]),
    ],
)
def test_a_refill_goes_only_to_the_chosen_piles(onto, refilled):
    class Refilled(FreeCell):
        def parts(self):
            return [RefillFrom("t8", onto=onto)]

    aces = {"t1": "AC", "t2": "AD", "c1": "AH"}
    others = {f"t{n}": f"{n}S" for n in range(3, 8)} | {f"c{n}": f"{n}H" for n in range(2, 5)}
    game = game_at(rules_of(Refilled), "t8", t8="KS", **aces, **others)
    for number, id in enumerate(aces, 1):
        game.play(f"{id}-f{number}")
    assert [id for id in aces if game.state[id]] == refilled
    assert all(game.state.top(id).face_up for id in refilled)
