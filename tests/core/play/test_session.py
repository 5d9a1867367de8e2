"""The session's typed changes, with no window."""

import pytest

from solitaire_core import IllegalMoveError, Modifier, Move, PluginError, hookimpl
from solitaire_core.play.line import Line
from solitaire_core.play.narration import narrate
from solitaire_core.play.record import GameRecord
from solitaire_core.play.session import ChangeKind, Session
from tests.core.tables import home, position, rules_of

YUKON = rules_of("yukon")
PILES = {"t1": "AS QC", "t2": "KH", "t3": "9H", "t4": "8S", "t7": "7S"}


def session_at(rules=YUKON, **piles):
    changes = []
    session = Session(GameRecord(Line(rules, position(rules, **piles))), changes.append)
    session.auto_play = True
    return session, changes


def actions(change):
    return [str(turn.action) for turn in change.turns]


def test_each_change_says_what_kind_it_is_and_reaches_the_listener():
    session, changes = session_at(**PILES)
    start, both = session.state, ["t1-t2", "t1-f1"]
    returned = [session.play(Move("t1", "t2")), session.undo(), session.redo(), session.restart()]
    returned += [session.undo(), session.rewind(0), session.begin(GameRecord.dealt(YUKON, 1))]
    assert returned == changes
    kinds = ["MOVE", "UNDO", "REDO", "RESTART", "UNDO", "REWIND", "DEAL"]
    assert [change.kind.name for change in changes] == kinds
    assert list(map(actions, changes)) == [both] * 6 + [[]]
    steps = [turn.after for turn in changes[0].turns]
    shown = [steps, [start], steps, [start], steps[-1:], [start], [YUKON.deal(1)]]
    assert [change.steps for change in changes] == shown


def test_a_refusal_changes_nothing_and_reaches_no_listener():
    session, changes = session_at(**PILES)
    for call, reason in [
        (session.finish, "cannot all go home yet"),
        (session.undo, "nothing to undo"),
        (lambda: session.tap("t3", 1), "9♥ has nowhere to go"),
        (lambda: session.send_home("t3"), "9♥ cannot go to a foundation"),
        (lambda: session.moves_between("t3", "t4"), "Nothing in column 3 can go to column 4"),
        (lambda: session.check_lift("t7", 2), "A face-down card cannot move"),
    ]:
        with pytest.raises(IllegalMoveError, match=reason):
            call()
    assert (changes, session.record.started) == ([], False)


def test_finish_is_one_change_and_one_undo():
    piles = {f"f{n}": home(suit, "K") for n, suit in enumerate("CDH", 1)}
    session, _ = session_at(t1="KS QS", f4=home("S", "J"), **piles)
    change = session.finish()
    assert (change.kind, actions(change)) == (ChangeKind.FINISH, ["t1-f4", "t1-f4"])
    assert (narrate(session.line, change), session.line.is_won) == ("All the cards go home", True)
    assert (narrate(session.line, session.undo()), session.line.cursor) == ("Undone", 0)


def test_a_card_that_undo_brought_down_is_held_until_a_restart():
    session, _ = session_at(**PILES)
    words = narrate(session.line, session.play(Move("t1", "t2")))
    assert words.endswith(". Ace of spades to the spades foundation")
    session.undo()
    assert actions(session.play(Move("t1", "t2"))) == ["t1-t2"]
    session.restart()
    assert actions(session.play(Move("t1", "t2"), alone=True)) == ["t1-t2"]
    assert actions(session.play(Move("t4", "t3"))) == ["t4-t3", "t1-f1"]


def test_a_fault_in_automatic_play_keeps_the_players_move():
    class Faulty(Modifier):
        id, name, rules = "faulty", "Faulty", "It fails."

        @hookimpl
        def score(self, turn):
            return 1 // (not turn.automatic)

    session, changes = session_at(rules_of("yukon", Faulty), **PILES)
    with pytest.raises(PluginError, match="faulty failed in score"):
        session.play(Move("t1", "t2"))
    assert (list(map(actions, changes)), session.line.cursor) == ([["t1-t2"]], 1)


def test_only_a_begun_game_without_a_result_is_lost_to_another():
    session, _ = session_at(**PILES)
    record, other = session.record, GameRecord.dealt(YUKON, 1)
    assert not record.is_lost_to(other)
    session.play(Move("t1", "t2"))
    session.undo()
    assert [record.is_lost_to(each) for each in (other, None, record)] == [True, True, False]
    record.counted = True
    assert not record.is_lost_to(other)
