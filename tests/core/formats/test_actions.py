import pytest

from solitaire_core import Click, InputError, Move
from solitaire_core.formats.actions import parse_action
from tests.core.formats.samples import parse_actions

ACTIONS = [Move("t2", "t5"), Move("t2", "t5", 3), Click("s1"), Move("t10", "f1")]


@pytest.mark.parametrize("action", ACTIONS, ids=str)
def test_an_action_reads_back(action):
    assert parse_action(str(action)) == action


@pytest.mark.parametrize(
    "text",
    [
        "t2-t5 t2-t5/3 s1 t10-f1",
        "T2-T5\r\nT2-T5/3\r\n\r\nS1\r\nT10-F1\r\n",
        "\ufefft2-t5, t2-t5/3;\ts1,t10-f1,",
        "My line for deal 172:\nt2-t5 t2-t5/3 # not t1-t2\ns1 t10-f1",
        "winnable\nt2-t5 t2-t5/3 s1 t10-f1",
        "1. t2-t5\n2. t2-t5/3\n3) s1\n4: t10-f1",
        "1.t2-t5 2.t2-t5/3 3)s1\n4:t10-f1",
        "My line\n=======\n```text\nt2-t5 t2-t5/3 s1 t10-f1\n```",
        "t2 - t5 t2\u2013t5 / 3 s1 t10->f1",
        '"t2-t5","t2-t5/3","s1","t10 \u2192 f1"',
    ],
)
def test_a_list_is_read_as_people_type_it(text):
    assert parse_actions(text) == ACTIONS


def test_a_list_may_be_empty():
    assert parse_actions("# nothing yet\n") == []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("t1-t2\n\nt2-x5", "Line 3: 't2-x5' is not an action"),
        ("t2t5\nt1-t2", "Line 1: 't2t5'"),
        ("tl-fl\nt1-t2", "Line 1: 'tl-fl'"),
        ("first t2-t5\nt1-t2", "Line 1: 'first'"),
        ("t1-t2\nundo", "Line 2: 'undo'"),
        ("draw\ndraw\ndraw\ns1", "Line 1: 'draw'"),
        ("Draw, draw\ns1", "Line 1: 'draw'"),
        ("1. queen to king\n2. s1", "Line 1: 'queen'"),
        ("My line\nqueen to king\ns1", "Line 2: 'queen'"),
        ("nonsense", "Line 1: 'nonsense'"),
        ("t1-t2/0", "Line 1: 't1-t2/0'"),
        ("t1-t2 \x1b[0m", r"'\\x1b\[0m'"),
        ("s1 " * 400_000, "1 MB"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_fault_is_named_with_its_line(text, message):
    with pytest.raises(InputError, match=message):
        parse_actions(text)
