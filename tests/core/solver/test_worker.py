"""The solver's process, spoken to as the window speaks to it."""

import os
import subprocess
import sys

import pytest

from solitaire_core import InputError, SolitaireError, new_game
from solitaire_core.analysis.analyst import Outlook
from solitaire_core.analysis.deals import DealFinder, Difficulty
from solitaire_core.analysis.protocol import (
    COMPILING,
    FaceUpHints,
    FindDeal,
    Judge,
    Retrace,
    decode,
    encode,
    worker_command,
)
from solitaire_core.play.record import GameRecord
from solitaire_core.plugins.classes import RulesKey
from tests.core.tables import rules_of

YUKON = rules_of("yukon")

PLUGINS = """
import os, sys, time
from solitaire_core import Modifier, hookimpl

print("Loading")

class Noisy(Modifier):
    id, name, rules = "noisy", "Noisy", "It talks."
    @hookimpl
    def can_lift(self):
        print("Asked", sys.stdin.read(), flush=True)
        os.write(1, b"Asked again")

class Stuck(Modifier):
    id, name, rules = "stuck", "Stuck", "It never answers."
    @hookimpl
    def can_lift(self):
        print("Stuck", file=sys.stderr, flush=True)
        while True:
            pass

class Greedy(Modifier):
    id, name, rules = "greedy", "Greedy", "It wants too much."
    @hookimpl
    def can_lift(self):
        bytearray(512 * 2**20)
"""


class Worker:
    def __init__(self, process):
        self.process = process

    def send(self, *messages):
        self.process.stdin.write(b"".join(encode(*message) for message in messages))
        self.process.stdin.flush()

    def answer(self):
        return next(each for each in iter(self.message, None) if each[0] != COMPILING)

    def message(self):
        return decode(self.process.stdout.readline())

    def ask(self, question):
        self.send((0, question))
        return self.answer()[1]

    def close(self):
        self.process.stdin.close()
        return self.process.wait(timeout=30)


def running(folder, stderr=subprocess.DEVNULL, **variables):
    (plugins := folder / "plugins.py").write_text(PLUGINS)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": stderr}
    with subprocess.Popen(
        worker_command([plugins]), env=os.environ | variables, **pipes
    ) as process:
        yield Worker(process)
        process.kill()


@pytest.fixture(scope="module")
def worker(tmp_path_factory):
    yield from running(tmp_path_factory.mktemp("worker"))


@pytest.fixture
def cold_worker(tmp_path):
    """One that has still to compile."""
    yield from running(tmp_path, subprocess.PIPE, NUMBA_CACHE_DIR=str(tmp_path / "cache"))


def judge(variant, deal, *modifiers, seconds=600):
    question = Judge(GameRecord.dealt(rules_of(variant), deal).line, seconds)
    question.key = question.key._replace(modifiers=modifiers)
    return question


@pytest.mark.parametrize("body", [None, 12, Outlook.YES, ("Two\nlines", "A♠")])
def test_a_message_survives_as_one_line(body):
    assert encode(2**40, body).count(b"\n") == 1
    assert decode(encode(2**40, body)) == (2**40, body)


@pytest.mark.parametrize("line", [b"", b"\xff", b"[]", b"Hello\n", b"2026\n", encode(1, 2)[:-5]])
def test_nonsense_is_no_message(line):
    with pytest.raises(InputError, match="not a message"):
        decode(line)


def test_the_protocol_is_light():
    program = "import sys, solitaire_core.analysis.protocol; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"numba", "numpy"} & set(modules)


def test_a_judgement_wins_the_game(worker):
    answer, game = worker.ask(judge("yukon", 1)), new_game("yukon", deal=1)
    for move in answer.moves:
        game.play(move)
    assert (answer.outlook, game.is_won) == (Outlook.YES, True)


def test_a_face_up_hint_is_the_librarys(worker):
    worker.ask(judge("yukon", 1))  # Until the search has compiled, the planner answers.
    hint, *_ = worker.ask(FaceUpHints(GameRecord.dealt(YUKON, 5).line))
    assert (hint, type(hint.reason)) == (new_game("yukon", deal=5).hint(), str)


def test_a_winnable_game_is_retraced_to_where_it_stands(worker):
    moves, line = worker.ask(judge("yukon", 1)).moves, GameRecord.dealt(YUKON, 1).line
    line.replay((move, False) for move in moves[:3])
    assert worker.ask(Retrace(line, 600)) == (3, None)
    assert worker.ask(Judge(line, 600)).moves == moves[3:]


@pytest.mark.parametrize("difficulty", Difficulty)
def test_a_deal_is_found_at_the_difficulty_asked(worker, difficulty):
    assert DealFinder(YUKON).suits(worker.ask(FindDeal(YUKON.key, difficulty)), difficulty)


def test_the_newest_question_comes_first_and_the_search_for_a_deal_last(worker):
    slow = judge("freecell", 11982, seconds=0.5)
    worker.send((4, slow), (5, FindDeal(YUKON.key, None)), (6, judge("yukon", 20)))
    assert [worker.answer()[0] for _ in range(3)] == [6, 4, 5]


def test_a_cancelled_question_gets_no_answer(worker):
    worker.send((7, judge("freecell", 11982)), (7, None), (8, FindDeal(YUKON.key, None)))
    assert worker.answer()[0] == 8


def test_a_search_for_a_deal_can_be_cancelled(worker):
    spider = RulesKey("spider", (("suits", 4),), ())
    worker.send((20, FindDeal(YUKON.key, None)), (21, FindDeal(spider, None)), (21, None))
    assert worker.answer()[0] == 20


def test_a_plugin_cannot_touch_the_pipes(worker):
    assert worker.ask(judge("yukon", 1, "noisy")).outlook is Outlook.YES


def test_bad_questions_fail_one_by_one(worker):
    worker.process.stdin.write(b"nonsense\n")
    assert "no variant 'gone'" in str(worker.ask(FindDeal(RulesKey("gone", (), ()), None)))
    misfit = judge("klondike", 1)
    misfit.key = YUKON.key
    assert "has no pile" in str(worker.ask(misfit))
    assert worker.ask(judge("yukon", 20)).outlook is Outlook.NEVER


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the cap on plugins")
def test_the_memory_cap_holds_a_plugin(worker):
    assert "MemoryError" in str(worker.ask(judge("yukon", 1, "greedy")))
    assert worker.ask(judge("yukon", 1)).outlook is Outlook.YES


def test_it_ends_with_its_input_even_inside_a_hook(cold_worker):
    cold_worker.send((1, judge("yukon", 1, "stuck")))
    assert b"Stuck\n" in iter(cold_worker.process.stderr.readline, b"")
    assert cold_worker.close() == 0


@pytest.mark.parametrize("is_replaced", [False, True], ids=["overdue", "replaced"])
def test_an_endless_hook_is_named_and_ends_the_process(cold_worker, is_replaced):
    cold_worker.send((1, judge("freecell", 1, "stuck", seconds=600 if is_replaced else 0.1)))
    assert b"Stuck\n" in iter(cold_worker.process.stderr.readline, b"")
    if is_replaced:
        cold_worker.send((2, judge("freecell", 1)))
    id, error = cold_worker.answer()
    assert (id, cold_worker.process.wait(timeout=30)) == (1, 2)
    assert isinstance(error, SolitaireError)
    assert str(error).startswith("The plugin stuck failed in can_lift: it held up the work")


def test_a_deleted_plugin_file_spoils_only_its_own_games(cold_worker, tmp_path):
    (tmp_path / "plugins.py").unlink()
    assert cold_worker.ask(judge("aces-up", 2)).outlook is Outlook.YES
    assert "plugins.py is gone" in str(cold_worker.ask(judge("aces-up", 2, "noisy")))
    (tmp_path / "plugins.py").write_text(PLUGINS)
    assert cold_worker.ask(judge("aces-up", 2, "noisy")).outlook is Outlook.YES


def test_compiling_holds_up_neither_another_question_nor_the_end(cold_worker, tmp_path):
    cold_worker.send((1, judge("yukon", 1)))
    assert cold_worker.message() == (COMPILING, True)
    cold_worker.send((2, judge("aces-up", 2)))
    assert cold_worker.answer()[0] == 2
    assert cold_worker.close() == 0
    assert not list(tmp_path.glob("cache/*/*.seal"))
