"""The reasons for a dead end: each kind in a game of its own, and all against brute force."""

import random

import pytest

from solitaire_core import Click, Kind, Modifier, Move, Option, hookimpl, new_game
from solitaire_core.hints import NO_MEMORY, is_dead_end
from solitaire_core.hints.why_stuck import why_stuck
from solitaire_core.play.line import Line
from solitaire_core.values import cards_at_home
from solitaire_variants.spider import Spider
from tests.core.formats.samples import wander
from tests.core.hints.games import rearranged
from tests.core.tables import position, rules_of, run
from tests.support import board_file

NO_MOVE = "No move is left."
NO_PLAY = "No card on the table can be played."
TO_AND_FRO = "The only moves left shift cards to and fro."
NOTHING_NEW = "Cards can still move, but no series of moves turns up a new one."
NOTHING_HOME = "Cards can still move, but no series of moves gets more of them home."
USED_UP = "The stock is used up."
LAST_PASS = "The stock is used up, and no redeal is left."
NO_REDEAL = "No redeal is left."
IDLE_PASSES = "No pass through the stock brings a card to the top that can be played."
TOO_FEW = "The stock deals only when no column is empty, and 3 cards cannot fill them all."
UNFILLED = "The stock deals only when no column is empty, and no moves can fill them all."
OPTION = "To deal anyway in a new game, see “{}” in Game ▸ Change the rules."

THREE_CARDS = new_game("spider", board=board_file("spider-too-few-cards").read_text()).state


def why(rules, state, memory=NO_MEMORY):
    return why_stuck(rules, state, memory)


def test_an_open_game_is_no_dead_end():
    assert why(rules_of("yukon"), rules_of("yukon").deal(1)) is None


def test_too_few_cards_for_the_columns_and_the_option_that_deals_on_spaces():
    assert why(rules_of("spider"), THREE_CARDS) == [
        TOO_FEW,
        OPTION.format("Deal while a column is empty"),
    ]


class Lenient(Spider):
    id = "lenient"
    faulty = Option("Faulty", False, True)
    manner = Option("Manner", "strict", "stern", "easy")

    def parts(self):
        self.deal_on_spaces = self.manner == "easy"
        return None if self.faulty else super().parts()


class Pinned(Modifier):
    id = name = rules = "pinned"

    @hookimpl
    def forbid(self):
        return "Nothing moves"


def test_the_option_is_found_by_trying_and_is_named_only_if_it_works():
    assert why(rules_of(Lenient), THREE_CARDS) == [TOO_FEW, OPTION.format("Manner")]
    assert why(rules_of("spider", Pinned), THREE_CARDS) == [TOO_FEW]


def test_cards_that_are_enough_but_cannot_spread_are_not_called_too_few():
    rules = rules_of("spider", Pinned)
    assert why(rules, position(rules, "s1", t1=run("S", "KQJT987654"))) == [UNFILLED]


def test_a_stock_that_has_been_seen_holds_nothing_to_play():
    board = board_file("klondike-dead-stock").read_text()
    line = Line(
        rules_of("klondike", draw=3), new_game("klondike", board=board, options={"draw": 3}).state
    )
    line.replay([(Click("s1"), False)] * 2)
    assert why(line.rules, line.state, line.memory) == [IDLE_PASSES, NO_PLAY]


def test_a_move_that_cannot_be_taken_back_is_not_to_and_fro():
    rules = rules_of("yukon")
    start = position(rules, t1="9H", t2="TS", t7="7S")
    assert why(rules, start) == [NOTHING_NEW]
    assert why(rules, rules.after(start, Move("t1", "t2"))) == [NO_MOVE]
    assert why(rules, position(rules, t1="TC 9H", t2="TS", t7="7S")) == [TO_AND_FRO]


def reach(rules, start):
    """Each position that play can come to, with the results of its actions."""
    found, pending = {}, [start]
    while pending:
        if (state := pending.pop()) not in found:
            found[state] = {move: rules.after(state, move) for move in rules.legal_moves(state)}
            pending += found[state].values()
    return found


def truths(rules, start):
    """Whether each sentence is true, worked out without the model."""
    graph = reach(rules, start)
    actions = {action for results in graph.values() for action in results}
    moves = {action for action in actions if isinstance(action, Move)}
    is_spent = actions == moves and start.of_kind(Kind.STOCK) and not start["s1"]
    returning = {start}
    while more := {s for s in graph if returning & {*graph[s].values()}} - returning:
        returning |= more

    def hidden(state):
        return [
            card for pile in state.of_kind(Kind.TABLEAU) for card in state[pile] if not card.face_up
        ]

    return {
        NO_MOVE: not actions,
        NO_PLAY: not moves,
        TO_AND_FRO: actions and returning == set(graph),
        NOTHING_NEW: moves and all(hidden(state) == hidden(start) for state in graph),
        NOTHING_HOME: moves and not any(cards_at_home(s) - cards_at_home(start) for s in graph),
        USED_UP: is_spent,
        LAST_PASS: is_spent and start.variable("redeals"),
        NO_REDEAL: is_spent and start.variable("redeals"),
        IDLE_PASSES: actions - moves and not any("w1" in str(move) for move in moves),
    }


def dead_ends_in(rules, seed):
    """The dead ends that close a game played at random, with what the player knows there."""
    line = Line(rules, rules.deal(seed))
    list(wander(line, 150, random.Random(seed)))
    for cursor in range(line.cursor, max(line.cursor - 4, 0), -1):
        if is_dead_end(rules, line.state_at(cursor), line.memory_at(cursor)):
            yield line.state_at(cursor), line.memory_at(cursor)


@pytest.mark.parametrize(
    ("variant", "options", "kinds"),
    [
        ("yukon", {}, {TO_AND_FRO}),
        ("klondike", {"draw": 3}, {IDLE_PASSES}),
        ("scorpion", {}, {NOTHING_NEW}),
        ("golf", {}, {USED_UP, NO_MOVE}),
        ("pyramid", {}, {LAST_PASS}),
        ("la-belle-lucie", {}, {NO_REDEAL}),
        ("bakers-game", {}, {NOTHING_HOME}),
    ],
)
def test_every_reason_is_true_and_unseen_cards_have_no_say(variant, options, kinds):
    rules, said = rules_of(variant, **options), set()
    for seed in range(1, 7):
        for state, memory in dead_ends_in(rules, seed):
            reasons, true = why_stuck(rules, state, memory), truths(rules, state)
            assert all(true[reason] for reason in reasons), (reasons, state)
            assert why_stuck(rules, rearranged(state, 1, memory), memory) == reasons
            said.update(reasons)
    assert kinds <= said
