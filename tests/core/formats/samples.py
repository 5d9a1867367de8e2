"""Games to read, write and store."""

from functools import cache

from solitaire_core.formats.actions import parse_numbered_actions
from solitaire_core.play.line import Line
from solitaire_core.play.record import GameRecord
from solitaire_core.rules.registry import Registry
from tests.support import DATA, read_table

STORED = DATA / "stored"
REGISTRY = Registry()


def parse_actions(text):
    return [action for _, action in parse_numbered_actions(text)]


WIN = parse_actions(read_table("yukon-wins.tsv")[0]["moves"])
"""The actions that win Yukon deal 1."""


@cache
def rules_of(variant="yukon", modifiers=(), **options):
    return REGISTRY.rules(variant, options, modifiers)


def dealt(deal=1, actions=(), rules=None):
    rules = rules or rules_of()
    line = Line(rules, rules.deal(deal), deal)
    for action in actions:
        line.play(action)
    return GameRecord(line, started=bool(actions))


def eventful():
    """A game in which no field has its default. The samples in tests/data/stored hold it."""
    record = dealt(1, WIN[:2], rules_of("yukon", ("open-spaces",), take_back=False))
    line = record.line
    line.play(WIN[2], automatic=True)
    line.play(WIN[3])
    line.play(WIN[4])
    line.undo()
    line.restart()
    line.redo()
    line.redo()
    line.rewind(1)
    record.uid, record.seconds, record.helped = "0123456789abcdef" * 2, 83.25, True
    return record


def wander(line, steps, chance):
    """Play at random, and yield each position."""
    for _ in range(steps):
        if actions := line.rules.legal_moves(line.state):
            yield line.play(chance.choice(actions)).after


def everything(record):
    """All that a record holds, to compare with another."""
    line = record.line
    return (
        (record.uid, record.seconds, record.helped, record.started, record.counted),
        (line.rules.key, line.deal, line.start, line.turns),
        (line.cursor, line.undos, line.jumped_from, line.score),
    )
