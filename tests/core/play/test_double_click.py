"""The move home that takes the place of a tap's move."""

import pytest

from solitaire_core import Modifier, Move, PluginError, hookimpl
from solitaire_core.play.line import Line
from solitaire_core.play.record import GameRecord
from solitaire_core.play.session import Session
from tests.core.tables import home, position, rules_of

HOME = Move("t1", "f1")


class NoUndo(Modifier):
    id, name, rules = "no-undo", "No Undo", "Nothing is taken back."

    @hookimpl
    def forbid_undo(self):
        return "Never"


class Peephole(Modifier):
    id, name, rules = "peephole", "Peephole", "A column turns face up when it takes a card."

    @hookimpl
    def settle(self, state, action):
        pile = getattr(action, "target", "t1")
        shown = state.put(pile, [card.up() for card in state[pile]])
        return None if shown == state else shown


class NoHome(Modifier):
    id, name, rules = "no-home", "No home", "It fails."

    @hookimpl
    def score(self, turn):
        return 1 // (turn.action != HOME)


def klondike(*modifiers):
    """A tap puts 5♠ on 6♥, though it could go home."""
    rules = rules_of("klondike", *modifiers)
    state = position(rules, "s1", t1="<9D> 5S", t2="<KC> 6H", t3="4H", t4="5C", f1=home("S", "4"))
    return Session(GameRecord(Line(rules, state)))


def actions(session):
    return [str(turn.action) for turn in session.line.turns]


@pytest.mark.parametrize("modifiers", [(), ("no-peeking",), (NoUndo,)])
def test_the_game_is_as_if_the_card_had_gone_straight_home(modifiers):
    clicked, dragged = klondike(*modifiers), klondike(*modifiers)
    assert clicked.tap("t1", 1).turns[0].action == Move("t1", "t2")
    assert clicked.send_home_instead() == dragged.play(HOME)
    one, other = ((s.line.turns, s.line.score, s.line.undos) for s in (clicked, dragged))
    assert one == other
    assert clicked.send_home_instead() is None


def test_it_keeps_what_redo_would_play_after_the_move_home():
    session = klondike()
    session.keeps_redo = True
    session.play(HOME)
    session.play(Move("t3", "t4"))
    session.go_to(0)
    session.tap("t1", 1)
    session.send_home_instead()
    assert (actions(session), session.line.cursor) == (["t1-f1", "t3-t4"], 1)


def test_only_the_very_last_change_is_replaced():
    session = klondike()
    session.tap("t1", 1)
    session.undo()
    session.redo()
    assert (session.send_home_instead(), actions(session)) == (None, ["t1-t2"])


def test_a_move_stands_that_showed_a_card_which_going_home_would_not():
    session = klondike(Peephole)
    session.tap("t1", 1, Move("t1", "t2"))
    assert (session.send_home_instead(), actions(session)) == (None, ["t1-t2"])


def test_a_hook_that_fails_on_the_way_home_leaves_the_taps_move():
    session = klondike(NoHome)
    session.tap("t1", 1)
    with pytest.raises(PluginError):
        session.send_home_instead()
    assert actions(session) == ["t1-t2"]
