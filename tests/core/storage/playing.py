"""Playing as a window does: saving after each change."""

from solitaire_core.play.session import Session
from tests.core.formats.samples import dealt


def play(store, record, actions):
    for action in actions:
        Session(record).play(action)
        store.save(record)
    return record


def start(store, deal=1, actions=(), rules=None):
    record = dealt(deal, rules=rules)
    store.begin(record)
    return play(store, record, actions)


def outcomes(store):
    return [(result.deal, result.won) for result in store.results()]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}
