"""Boards written as they lie on the table, and those that leave the discards unsaid."""

import random
from collections import Counter
from itertools import groupby, pairwise, zip_longest
from textwrap import fill

import pytest

from solitaire_core import InputError, Kind, Pile, hookimpl, new_game
from solitaire_core.formats.boards import read_board
from solitaire_core.formats.layouts import write_layout
from solitaire_examples.nestor import Nestor
from solitaire_variants.monte_carlo import MonteCarlo
from tests.core.tables import BUILT_IN, rules_of, wander
from tests.support import board_file

PYRAMID = board_file("pyramid-1-as-it-lies").read_text()
TRIPEAKS = board_file("tripeaks-1-as-it-lies").read_text()
GOLF = board_file("golf-2-pysol-layout").read_text()
BLACK_HOLE = board_file("black-hole-in-play").read_text()


def words(cards):
    return " ".join(map(str, cards))


def tops(state, letter, first, last):
    """The top cards of some piles, as a line."""
    return words(state.top(f"{letter}{number}") or "-" for number in range(first, last + 1))


def rows(state):
    """The tableau, row by row."""
    lines = []
    for _, piles in groupby(state.of_kind(Kind.TABLEAU), lambda pile: pile.y):
        columns = [state[pile] or ["-"] for pile in piles]
        lines += [words(filter(None, row)) for row in zip_longest(*columns)]
    return "\n".join(lines)


def stock(state):
    return words(card.up() for card in reversed(state["s1"]))


def but_for_order_of_discards(state):
    return state.put("f1", ()), Counter(state["f1"])


@pytest.mark.parametrize(("variant", "text"), [("pyramid", PYRAMID), ("tripeaks", TRIPEAKS)])
def test_a_deal_of_places_is_read_as_it_lies(variant, text):
    assert new_game(variant, board=text).state == rules_of(variant).deal(1)


WITH_A_STOCK = [
    *("pyramid", "monte-carlo", "klondike", "spider", "spiderette", "scorpion", "easthaven"),
    *("gypsy", "forty-thieves", "forty-and-eight", "australian", "aces-up"),
]


@pytest.mark.parametrize("variant", WITH_A_STOCK)
def test_the_stock_is_what_remains_below_the_rows_or_one_line_above(variant):
    state = rules_of(variant).deal(7)
    table, rest = rows(state), stock(state)
    for text in (f"{table}\n{rest}", f"{rest}\n\n{table}", f"{table}\n\n{fill(rest, 9)}"):
        assert read_board(text, rules_of(variant)) == state


@pytest.mark.parametrize("variant", ["black-hole", "grandfathers-clock", "la-belle-lucie"])
def test_columns_in_two_rows_are_read_without_the_cards_that_every_deal_sets_out(variant):
    state = rules_of(variant).deal(7)
    assert read_board(rows(state), rules_of(variant)) == state


@pytest.mark.parametrize(
    ("variant", "line"),
    [
        (Nestor, ("r", 1, 4)),
        ("eight-off", ("c", 1, 4)),
        ("grandfathers-clock", ("f", 1, 12)),
        ("black-hole", ("f", 1, 1)),
    ],
)
def test_piles_of_another_kind_have_a_line_above_or_below(variant, line):
    state = rules_of(variant).deal(7)
    for lines in ([tops(state, *line), rows(state)], [rows(state), tops(state, *line)]):
        assert read_board("\n".join(lines), rules_of(variant)) == state


def test_fans_to_the_sides_are_read_as_they_lie():
    state = rules_of("beleaguered-castle").deal(7)
    lines = [[*state[f"t{n}"][::-1], *state[f"f{n}"], *state[f"t{n + 4}"]] for n in range(1, 5)]
    assert read_board("\n".join(map(words, lines)), rules_of("beleaguered-castle")) == state


@pytest.mark.parametrize("deal", [1, 2, 7])
def test_a_card_on_two_piles_goes_to_the_one_that_it_starts(deal):
    state = rules_of("mod3").deal(deal)
    grid = words(state.top(f"r{n}") or state.top(f"f{n}") for n in range(1, 25))
    text = "\n".join([fill(grid, 24), rows(state), stock(state)])
    assert read_board(text, rules_of("mod3")) == state
    with pytest.raises(InputError, match="Mod3 has 8 columns, and the lines of cards here"):
        read_board(text.replace(" ", "\n", 1), rules_of("mod3"))


def test_a_grid_in_mid_play_has_its_taller_piles_after_labels():
    rules = rules_of("mod3")
    for state in list(wander(rules, 2, 12))[1:]:
        spots = [state[f"f{n}"] + state[f"r{n}"] for n in range(1, 25)]
        lines = [f"f{n}: {words(cards)}" for n, cards in enumerate(spots, 1) if len(cards) > 1]
        for row in (spots[:8], spots[8:16], spots[16:]):
            lines.append(words(words(cards) or "-" for cards in row if len(cards) < 2))
        text = "\n".join([f"f25: {words(state['f25'])}", *lines, rows(state), stock(state)])
        if all(len(state[pile]) == 1 for pile in state.of_kind(Kind.TABLEAU)):
            assert read_board(text, rules) == state
        else:
            with pytest.raises(InputError, match=r"rows|which holds 10"):
                read_board(text, rules)


def test_the_cards_that_leave_the_gaps_may_still_lie_there():
    deck = rows(rules_of("freecell").deal(7)).replace("\n", " ")
    assert read_board(fill(deck, 39), rules_of("gaps")) == rules_of("gaps").deal(7)


@pytest.mark.parametrize("gap", ["-", "--", "\u2014"])
@pytest.mark.parametrize("variant", ["pyramid", "tripeaks", "monte-carlo", "gaps"])
def test_places_in_mid_play(variant, gap):
    rules = rules_of(variant)
    for state in list(wander(rules, 3, 60))[::4]:
        table = rows(state).replace("-", gap).replace("<", "").replace(">", "")
        lines = [table, stock(state)]
        if variant == "tripeaks" or (gap not in table and state["f1"]):
            lines.append(f"Foundations: {state.top('f1')}")
        if variant == "pyramid":
            lines.append(f"w1: {words(state['w1'])}")
        if redeals := state.variable("redeals"):
            lines.append(f"redeals: {redeals}")
        found = read_board("\n".join(lines), rules)
        assert but_for_order_of_discards(found) == but_for_order_of_discards(state)
        assert variant != "tripeaks" or found.top("f1") == state.top("f1")


def test_the_shape_is_that_of_the_piles_whatever_their_numbers():
    class Upended(MonteCarlo):
        id = "upended"

        @hookimpl
        def piles(self):
            grid = [Pile(f"t{n + 1}", n // 5, -(n % 5)) for n in range(25)]
            return [*grid, Pile("s1", 6, 0), Pile("f1", 7, 0)]

    deal = rules_of("monte-carlo").deal(1)
    state = read_board(f"{rows(deal)}\n{stock(deal)}", rules_of(Upended))
    assert words(state.top(f"t{n}") for n in (5, 10, 15, 20, 25)) == tops(deal, "t", 1, 5)


def without_brackets(state):
    return f"{rows(state)}\n{stock(state)}".replace("<", "").replace(">", "")


EASTHAVEN, MONTE_CARLO = rules_of("easthaven").deal(7), rules_of("monte-carlo").deal(1)
FAULTS = [
    ("pyramid", PYRAMID.replace(" KH\n", "\nKH "), "have 1, 2, 3, 4, 4, 7, 7, 24 cards, but a"),
    ("pyramid", PYRAMID.replace("QH\n", "-\nQH "), "rows of 1, .*, 7, then 24 for the stock"),
    ("pyramid", PYRAMID.replace("4D 7S", "4D\n7S"), "These lines have .* 3, 21 cards"),
    ("pyramid", PYRAMID.replace("AS", "-").replace(" 2H", "\n2H"), "have .* 7, 22, 2 cards"),
    ("pyramid", PYRAMID.replace(" 6H", ""), "missing 6H. If they are in the discard pile"),
    ("pyramid", PYRAMID.replace("QH", "-"), "missing QH. Play could not have put just those"),
    ("pyramid", PYRAMID.replace("6H", "JD"), r"JD is there 2 times \(line 1, line 8\)"),
    ("tripeaks", TRIPEAKS.replace("4H\n", "4H "), "then 1 for the discard pile, then 23 for"),
    ("gaps", rows(rules_of("gaps").deal(1)).replace(" -", ""), "Write - for an empty place"),
    ("monte-carlo", rows(MONTE_CARLO), "The board is missing"),
    ("monte-carlo", "JD\n2D\nFoundations: 4S", "missing .* Play could not have put"),
    ("scorpion", without_brackets(rules_of("scorpion").deal(7)), "could be rows or columns"),
    ("easthaven", f"{rows(EASTHAVEN)}\n{fill(stock(EASTHAVEN), 24)}", "could be rows or columns"),
    ("canfield", "AS 2S 3S 4S\n5S\n6S 7S 8S", "could be rows or columns"),
    ("yukon", "AS - KS", "Line 1: A - is an empty place only in rows"),
    ("golf", GOLF.replace(" 6S", ""), "missing 6S. Play could not have put just those cards"),
    ("black-hole", BLACK_HOLE.replace(" 9S", ""), "missing .*9S.* in the black hole"),
    ("grandfathers-clock", "Foundations: 2H 3C 4D\n: AH", "2H stands for its suit from AH up"),
]


@pytest.mark.parametrize(("variant", "text", "cause"), FAULTS, ids=[each[2] for each in FAULTS])
def test_what_is_wrong_or_in_doubt_is_refused_with_its_cause(variant, text, cause):
    with pytest.raises(InputError, match=cause):
        read_board(text, rules_of(variant))


def test_rows_in_play_are_refused_though_they_have_the_lengths_of_a_deal():
    rules = rules_of("klondike")
    state = rules.settle(rules.deal(7).move("t2", "t1"), None)[-1]
    with pytest.raises(InputError, match="rows only if they have the shape of a fresh deal"):
        read_board(f"{rows(state)}\n{stock(state)}", rules)


def test_written_columns_are_never_taken_for_rows_and_a_stock():
    rules, deck = rules_of("easthaven"), rules_of("easthaven").pack
    state = rules.empty
    for pile, start in zip(state.of_kind(Kind.TABLEAU), (0, 7, 14, 21, 29, 37, 45), strict=True):
        state = state.put(pile, deck[start : start + (8 if 21 <= start < 45 else 7)])
    assert read_board(write_layout(rules, state), rules) == state


@pytest.mark.parametrize("variant", BUILT_IN)
def test_a_deals_columns_stay_columns(variant):
    state = rules_of(variant).deal(7)
    others = [line for line in str(state).splitlines() if not line.startswith("t")]
    columns = [words(state[pile]) or ":" for pile in state.of_kind(Kind.TABLEAU)]
    assert read_board("\n".join([*others, *columns]), rules_of(variant)) == state


def test_pysols_golf_names_only_the_top_discard():
    assert read_board(GOLF, rules_of("golf")) == rules_of("golf").deal(2)


def test_the_cards_that_are_not_listed_are_in_the_black_hole():
    game = new_game("black-hole", deal=2)
    for action in ("t13-f1", "t8-f1", "t2-f1"):
        game.play(action)
    assert new_game("black-hole", board=BLACK_HOLE).state == game.state


def as_pysol_writes(state):
    talon = [f"Talon: {stock(state)}"] if state.of_kind(Kind.STOCK) else []
    columns = [words(state[pile]) for pile in state.of_kind(Kind.TABLEAU)]
    return "\n".join([*talon, f"Foundations: {state.top('f1')}", *columns, ""])


@pytest.mark.parametrize("variant", ["golf", "black-hole"])
def test_pysols_boards_in_mid_play(variant):
    rules = rules_of(variant)
    for state in (state for deal in range(1, 9) for state in wander(rules, deal, 52)):
        found = read_board(as_pysol_writes(state), rules)
        assert but_for_order_of_discards(found) == but_for_order_of_discards(state)
        assert found.top("f1") == state.top("f1")


@pytest.mark.parametrize("seed", range(5))
def test_any_sequence_that_the_black_hole_could_take_is_found(seed):
    rules, chance = rules_of("black-hole"), random.Random(seed)
    for _ in range(20):
        hole = list(rules.deal(1)["f1"])
        left = [card for card in rules.pack if card not in hole]
        while fitting := [card for card in left if (card.rank - hole[-1].rank) % 13 in (1, 12)]:
            hole.append(chance.choice(fitting))
            left.remove(hole[-1])
        piles = "".join(f"\n: {line}" for line in fill(words(left), 9).splitlines())
        found = read_board(f"Foundations: {hole[-1]}{piles}", rules)["f1"]
        assert (found[0], found[-1], set(found)) == (hole[0], hole[-1], set(hole))
        assert all((b.rank - a.rank) % 13 in (1, 12) for a, b in pairwise(found))
