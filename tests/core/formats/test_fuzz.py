"""Whatever the readers are given, they answer with a sound game or an InputError."""

import json
import random
from collections import Counter

import pytest

from solitaire_core import InputError
from solitaire_core.formats.boards import read_board, write_board
from solitaire_core.formats.exports import export_game
from solitaire_core.formats.files import decode
from solitaire_core.formats.opening import open_text
from solitaire_core.values.state import all_cards
from tests.core.formats.samples import REGISTRY, WIN, eventful, everything, parse_actions, rules_of
from tests.support import board_file

ROUNDS = 1000
SCRAPS = [
    *'\0\n\r\t :#<>-,/=0159AKT♠\ufeff\u0663ß{"',
    *("t1:", "f9:", "Talon:", "FC:", "Founds:", "H-", "variant:", "options:", "base_rank:"),
]
VALUES = [None, True, -1, 0, 3, 2**70, 1.5, "", "s1", "\ud800", [], [[]], ["t1"], [9], {}, {"": 1}]
SPIDER = rules_of("spider", ("no-peeking",), suits=2)
BOARDS = [
    (rules_of(), board_file("face-up-but-not-finished").read_text()),
    (rules_of("klondike"), board_file("pysol-klondike-24").read_text()),
    (rules_of("freecell"), "Founds: H-K D-K C-K S-9\nFC: TS - JS\n: KS\n:\n: QS\n"),
    (rules_of("tripeaks"), board_file("tripeaks-1-as-it-lies").read_text()),
    (rules_of("black-hole"), board_file("black-hole-in-play").read_text()),
    (SPIDER, write_board(SPIDER, SPIDER.deal(1))),
]


def mangled(text, chance):
    encoding = chance.choice(["utf-8"] * 4 + ["utf-16", "utf-16-be"])
    data = bytearray(text.encode(encoding))
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(data) + 1)
        scraps = [
            chance.choice(SCRAPS).encode(encoding),
            chance.randbytes(1),
            b"",
            data[at - 9 : at],
        ]
        data[at : at + chance.choice([0, 0, 1, 2, 9])] = chance.choice(scraps)
    return bytes(data)


def accepted(read, inputs):
    """What the reader makes of the inputs that it does not refuse."""
    results, messages = [], []
    for each in inputs:
        try:
            results.append(read(each))
        except InputError as error:
            messages.append(str(error))
    assert results
    assert messages
    assert all(message.isprintable() and len(message) < 1000 for message in messages)
    return results


@pytest.mark.parametrize(("rules", "text"), BOARDS, ids=[rules.key.variant for rules, _ in BOARDS])
def test_boards(rules, text):
    chance = random.Random(1)
    inputs = (mangled(text, chance) for _ in range(ROUNDS))
    for state in accepted(lambda data: read_board(decode(data), rules), inputs):
        assert Counter(card.up() for card in all_cards(state)) == Counter(rules.pack)
        assert read_board(str(state), rules) == state


def test_one_slip_in_a_labelled_board_never_moves_a_card_unseen():
    rules = rules_of("klondike")
    text = str(rules.deal(1))
    slips = (text[:at] + new + text[at + 1 :] for at in range(len(text)) for new in ("", "x", "\n"))
    assert set(accepted(lambda slip: read_board(slip, rules), slips)) == {rules.deal(1)}


def test_move_lists():
    chance, text = random.Random(2), "\n".join(map(str, WIN[:12]))
    inputs = (mangled(text, chance) for _ in range(ROUNDS))
    for actions in accepted(lambda data: parse_actions(decode(data)), inputs):
        assert parse_actions(" ".join(map(str, actions))) == actions


def test_exports():
    chance, text, key = random.Random(3), export_game(eventful()), rules_of().key
    fields = json.loads(text)
    inputs = [
        *(mangled(text, chance) for _ in range(ROUNDS // 2)),
        *(json.dumps(fields | {name: value}).encode() for name in fields for value in VALUES),
    ]
    for record in accepted(lambda data: open_text(decode(data), REGISTRY, key), inputs):
        assert everything(open_text(export_game(record), REGISTRY, key)) == everything(record)
