import pytest

from solitaire_core import IllegalMoveError, Modifier, hookimpl
from solitaire_core.formats.actions import parse_action
from solitaire_core.play.line import Line
from tests.core.tables import rules_of

# The second and third of these turn up a card in deal 1.
OPENING = [parse_action(text) for text in ("t2-t4", "t5-t2/5", "t5-f1", "t3-t1/3")]


def line_of(*modifiers, automatic=()):
    rules = rules_of("yukon", *modifiers)
    line = Line(rules, rules.deal(1), 1)
    line.replay((action, index in automatic) for index, action in enumerate(OPENING))
    return line


class TwoUndos(Modifier):
    id = name = rules = "two-undos"

    @hookimpl
    def forbid_undo(self, undos):
        return "Two only" if undos >= 2 else None


def test_automatic_plays_are_undone_and_redone_with_the_action_before_them():
    line = line_of(automatic={2, 3})
    assert line.undo_stops() == [1, 0]
    line.undo()
    assert line.cursor == 1
    line.redo()
    assert line.cursor == 4


def test_an_automatic_play_cannot_hide_a_turned_card_from_the_undo_hooks():
    with pytest.raises(IllegalMoveError, match="No peeking"):
        line_of("no-peeking", automatic={2, 3}).undo()


def test_a_new_action_replaces_what_could_be_redone():
    line = line_of()
    line.rewind(1)
    line.play(OPENING[3])
    assert [turn.action for turn in line.turns] == [OPENING[0], OPENING[3]]
    line.undo()
    assert line.cursor == 1


def test_one_undo_returns_from_a_rewind():
    line = line_of()
    line.rewind(1)
    line.undo()
    assert line.cursor == 4


def test_a_rewind_respects_the_undo_hooks_and_counts_as_undos():
    assert line_of("no-peeking").undo_stops() == [3]
    line = line_of(TwoUndos)
    with pytest.raises(IllegalMoveError, match="go back that far"):
        line.rewind(1)
    line.rewind(2)
    line.redo()
    with pytest.raises(IllegalMoveError, match="Two only"):
        line.undo()


def test_a_plugin_can_replace_undo():
    class Never(Modifier):
        id = name = rules = "never"

        @hookimpl
        def undo(self):
            return 0

    line = line_of(Never)
    with pytest.raises(IllegalMoveError, match="allow no Undo"):
        line.undo()
    line.restart()
    assert line.state == line.start


def test_a_replay_numbers_the_illegal_action_and_keeps_those_before_it():
    line = line_of()
    line.restart()
    with pytest.raises(IllegalMoveError, match="Action 2, t2-t4, is illegal: 5♣ needs a red six"):
        line.replay([(OPENING[0], False)] * 2)
    assert line.cursor == 1
