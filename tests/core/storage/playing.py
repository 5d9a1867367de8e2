"""Playing as a window does: saving after each change."""

from tests.core.formats.samples import dealt


def play(store, sitting, actions):
    for action in actions:
        sitting.line.play(action)
        store.save(sitting)
    return sitting


def start(store, deal=1, actions=(), rules=None):
    sitting = dealt(deal, rules=rules)
    store.begin(sitting)
    return play(store, sitting, actions)


def outcomes(store):
    return [(result.deal, result.won) for result in store.results()]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}
