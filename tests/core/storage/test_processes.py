"""Real processes, killed and racing."""

import random
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.core.formats.samples import REGISTRY, WIN

# It prints the number of moves so far after each save, as a window then shows the move.
PLAYER = """
import sys
from solitaire_core.storage.folder import data_folder
from solitaire_core.storage.store import Store
from tests.core.formats.samples import WIN, dealt

print("ready", flush=True)
sys.stdin.readline()
store = Store(data_folder(), sys.exit)
for won in range(int(sys.argv[1])):
    store.begin(record := dealt())
    for action in WIN:
        record.line.play(action)
        store.save(record)
        print(won * len(WIN) + record.line.cursor, flush=True)
store.close()
"""


@contextmanager
def player(games):
    command, root = [sys.executable, "-c", PLAYER, str(games)], Path(__file__).parents[3]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=root, text=True, **pipes) as process:
        try:
            assert process.stdout.readline() == "ready\n"
            yield process
        finally:
            process.kill()


@pytest.mark.parametrize("seed", range(12))
def test_every_move_that_was_shown_outlives_a_kill(window, told, seed):
    chance, shown = random.Random(seed), ["0"]
    with player(1000) as process:
        process.stdin.close()
        # Early seeds kill it while the database is being made.
        shown += [process.stdout.readline() for _ in range(chance.randrange(600) * (seed > 3))]
        time.sleep(chance.random() * 0.015)
        process.kill()
        shown += process.stdout.readlines()
    store = window()
    record, results = store.resume("yukon", REGISTRY), store.results()
    actions = [turn.action for turn in record.line.turns] if record else []
    assert actions == WIN[: len(actions)]
    assert len(results) * len(WIN) + len(actions) % len(WIN) - int(shown[-1]) in (0, 1)
    assert all(result.won for result in results)
    assert told == []


def test_a_game_is_claimed_until_its_process_dies(window):
    with player(1000) as process:
        process.stdin.close()
        process.stdout.readline()
        assert window().resume("yukon", REGISTRY) is None
    assert window().resume("yukon", REGISTRY) is not None


@pytest.mark.parametrize("damaged", [False, True])
def test_windows_that_start_together_lose_no_result(home, window, damaged):
    if damaged:
        home.mkdir()
        (home / "games.sqlite").write_text("damaged")
    with player(5) as first, player(5) as second, player(5) as third:
        for process in (first, second, third):
            process.stdin.close()
        for process in (first, second, third):
            process.stdout.read()
        statuses = [process.wait() for process in (first, second, third)]
    # The one window that is told of the damage has `sys.exit` for its warnings.
    assert sorted(statuses) == [0, 0, damaged]
    assert [result.won for result in window().results()] == [True] * 5 * (3 - damaged)
    assert len(list(home.glob("*damaged*"))) == damaged
