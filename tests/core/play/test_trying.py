"""Going to and fro in a line, the mark, and safe cards on demand."""

import pytest

from solitaire_core import IllegalMoveError, Modifier, Move, hookimpl, new_game
from solitaire_core.formats.actions import parse_action
from solitaire_core.play.line import Line
from solitaire_core.play.record import GameRecord
from solitaire_core.play.session import Session
from tests.core.tables import position, rules_of

# The second move turns up a card.
LINE = ["t2-t4", "t5-t2/5", "t5-f1", "t3-t1/3"]


class TwoUndos(Modifier):
    id = name = rules = "two-undos"

    @hookimpl
    def forbid_undo(self, undos):
        return "No Undo is left" if undos >= 2 else None


def played(*modifiers):
    session = Session(GameRecord.dealt(rules_of("yukon", *modifiers), 1))
    session.keeps_redo = True
    play(session, *LINE)
    return session


def play(session, *actions):
    for action in actions:
        session.play(parse_action(action))


def listed(session):
    return session.line.cursor, [str(turn.action) for turn in session.line.turns]


def test_playing_what_redo_would_keeps_the_rest_and_anything_else_replaces_it():
    session = played()
    session.go_to(0)
    play(session, LINE[0])
    assert listed(session) == (1, LINE)
    play(session, LINE[3])
    assert listed(session) == (2, [LINE[0], LINE[3]])


def test_in_the_library_a_move_still_ends_redo():
    game = new_game("yukon", deal=1)
    for action in LINE:
        game.play(action)
    game.restart()
    game.play(LINE[0])
    assert not game.can_redo


@pytest.mark.parametrize(
    ("modifier", "reason"), [("no-peeking", "No peeking"), (TwoUndos, "No Undo")]
)
def test_going_back_stops_where_undo_would(modifier, reason):
    session = played(modifier)
    with pytest.raises(IllegalMoveError, match=reason):
        session.go_to(0)
    assert (listed(session), session.line.undos) == ((4, LINE), 0)
    session.go_to(3)
    assert (listed(session), session.line.undos) == ((3, LINE), 1)


def test_the_mark_outlasts_another_line():
    session = played()
    session.set_mark()
    marked = session.state
    session.go_to(1)
    play(session, "t6-t1/2")
    session.return_to_mark()
    assert (session.state, listed(session)) == (marked, (4, LINE))


def test_returning_to_the_mark_respects_the_undo_hooks():
    session = Session(GameRecord.dealt(rules_of("yukon", "no-peeking"), 1))
    with pytest.raises(IllegalMoveError, match="No position is marked"):
        session.return_to_mark()
    session.set_mark()
    play(session, *LINE)
    with pytest.raises(IllegalMoveError, match="No peeking"):
        session.return_to_mark()
    assert listed(session) == (4, LINE)


def test_a_locked_line_can_be_gone_through_but_not_played():
    session = played("no-peeking")
    session.lock = "Only looking"
    session.go_to(2)
    session.undo()
    for call in (lambda: play(session, LINE[1]), lambda: session.tap("t5", 5)):
        with pytest.raises(IllegalMoveError, match="Only looking"):
            call()
    assert listed(session) == (1, LINE)


def test_all_safe_cards_go_home_as_one_action_even_those_taken_down():
    rules = rules_of("yukon")
    session = Session(GameRecord(Line(rules, position(rules, t1="AS AH", t2="2H", t7="7S"))))
    for _ in range(2):
        assert [str(turn.action) for turn in session.send_safe_cards().turns] == ["t1-f1", "t1-f2"]
        with pytest.raises(IllegalMoveError, match="No card is sure to be safe"):
            session.send_safe_cards()
        session.undo()
    session.keeps_redo = True
    session.play(Move("t1", "f1"))
    session.play(Move("t1", "f2"))
    session.undo()
    assert session.line.cursor == 1


@pytest.mark.parametrize("auto_play", [False, True])
def test_safe_cards_go_at_the_deal_without_starting_the_game(auto_play):
    session = played()
    session.auto_play = auto_play
    change = session.begin(GameRecord.dealt(session.rules, 7))
    assert [str(turn.action) for turn in change.turns] == ["t2-f1", "t6-f2"] * auto_play
    assert not session.record.started
