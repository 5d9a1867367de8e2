"""The solver's process, spoken to as the window speaks to it."""

import os
import subprocess
import sys
from dataclasses import replace

import pytest

from solitaire_core import InputError, new_game
from solitaire_core.rules.key import RulesKey
from solitaire_core.solver.difficulty import Grader
from solitaire_core.solver.protocol import (
    Cancel,
    Difficulty,
    Failure,
    FindDeal,
    FoundDeal,
    Judge,
    Judgement,
    Retrace,
    Retraced,
    Verdict,
    decode,
    encode,
    worker_command,
)
from solitaire_core.solver.solver import Solver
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

    def send(self, *requests):
        self.process.stdin.write(b"".join(map(encode, requests)))
        self.process.stdin.flush()

    def answer(self):
        return decode(self.process.stdout.readline())

    def ask(self, request):
        self.send(request)
        return self.answer()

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


def judge(id, variant, deal, *modifiers):
    rules = rules_of(variant)
    board = str(rules.deal(deal))
    return Judge(id, rules.key._replace(modifiers=modifiers), board, board, 600)


@pytest.mark.parametrize(
    "message",
    [
        Judge(1, YUKON.key, "t1: AS\nt2: <2S>", "t1: A♠", 0.5),
        Judgement(2**40, Verdict.UNWINNABLE, (), Verdict.WINNABLE),
        Retrace(3, rules_of("klondike", "no-peeking").key, "", ("s1", "w1-f1"), (2, 1), 1),
        Retraced(4, None, (), None),
        FindDeal(5, YUKON.key, Difficulty.HARD),
        FindDeal(6, YUKON.key, None),
        FoundDeal(7, 12),
        Failure(8, "Two\nlines"),
        Cancel(3),
    ],
)
def test_a_message_survives_as_one_line(message):
    assert encode(message).count(b"\n") == 1
    assert repr(decode(encode(message))) == repr(message)


@pytest.mark.parametrize("line", [b"", b"\xff", b"[]", b'{"type": "Judge"}', b'{"type": "Other"}'])
def test_nonsense_is_no_message(line):
    with pytest.raises(InputError, match="not a message"):
        decode(line)


def test_the_protocol_is_light():
    program = "import sys, solitaire_core.solver.protocol; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"numba", "numpy"} & set(modules)


def test_a_judgement_wins_the_game(worker):
    answer, game = worker.ask(judge(1, "yukon", 1)), new_game("yukon", deal=1)
    for move in answer.moves:
        game.play(move)
    assert (answer.id, answer.verdict, game.is_won) == (1, Verdict.WINNABLE, True)


def test_a_winnable_game_is_retraced_to_where_it_stands(worker):
    moves = worker.ask(judge(1, "yukon", 1)).moves
    request = Retrace(2, YUKON.key, str(YUKON.deal(1)), moves[:5], [3, 2, 1, 0], 600)
    assert worker.ask(request) == Retraced(2, 3, moves[3:], None)


@pytest.mark.parametrize("difficulty", Difficulty)
def test_a_deal_is_found_at_the_difficulty_asked(worker, difficulty):
    answer = worker.ask(FindDeal(3, YUKON.key, difficulty))
    assert Grader(Solver(YUKON)).suits(answer.deal, difficulty)


def test_a_new_question_cancels_the_last_but_not_the_search_for_a_deal(worker):
    worker.send(judge(4, "spider", 1, "open-spaces"), FindDeal(5, YUKON.key, None))
    worker.send(judge(6, "yukon", 20))
    assert [worker.answer().id, worker.answer().id] == [6, 5]


def test_a_cancelled_question_gets_no_answer(worker):
    worker.send(judge(7, "freecell", 11982), Cancel(7))
    assert worker.ask(FindDeal(8, YUKON.key, None)).id == 8


def test_a_search_for_a_deal_can_be_cancelled(worker):
    spider = RulesKey("spider", (("suits", 4),), ())
    worker.send(FindDeal(20, YUKON.key, None), FindDeal(21, spider, None), Cancel(21))
    assert worker.answer().id == 20


def test_a_plugin_cannot_touch_the_pipes(worker):
    assert worker.ask(judge(9, "yukon", 1, "noisy")).verdict is Verdict.WINNABLE


def test_bad_requests_fail_one_by_one(worker):
    worker.process.stdin.write(b"nonsense\n")
    assert "no variant 'gone'" in worker.ask(FindDeal(10, RulesKey("gone", (), ()), None)).message
    assert "ZZ" in worker.ask(Judge(11, YUKON.key, "t1: ZZ", "t1: ZZ", 1)).message
    assert worker.ask(judge(12, "yukon", 20)).verdict is Verdict.UNWINNABLE


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the cap on plugins")
def test_the_memory_cap_holds_a_plugin(worker):
    assert "MemoryError" in worker.ask(judge(13, "yukon", 1, "greedy")).message
    assert worker.ask(judge(14, "yukon", 1)).verdict is Verdict.WINNABLE


def test_it_ends_with_its_input_even_inside_a_hook(cold_worker):
    cold_worker.send(judge(1, "yukon", 1, "stuck"))
    assert b"Stuck\n" in iter(cold_worker.process.stderr.readline, b"")
    assert cold_worker.close() == 0


@pytest.mark.parametrize("is_replaced", [False, True], ids=["overdue", "replaced"])
def test_an_endless_hook_is_named_and_ends_the_process(cold_worker, is_replaced):
    cold_worker.send(replace(judge(1, "freecell", 1, "stuck"), seconds=600 if is_replaced else 0.1))
    assert b"Stuck\n" in iter(cold_worker.process.stderr.readline, b"")
    if is_replaced:
        cold_worker.send(judge(2, "freecell", 1))
    answer = cold_worker.answer()
    assert (answer.id, cold_worker.process.wait(timeout=30)) == (1, 2)
    assert answer.message.startswith("The plugin stuck failed in can_lift: it held up the work")


def test_a_deleted_plugin_file_spoils_only_its_own_games(cold_worker, tmp_path):
    (tmp_path / "plugins.py").unlink()
    assert cold_worker.ask(judge(1, "freecell", 1)).verdict is Verdict.WINNABLE
    assert "plugins.py is gone" in cold_worker.ask(judge(2, "freecell", 1, "noisy")).message
    (tmp_path / "plugins.py").write_text(PLUGINS)
    assert cold_worker.ask(judge(3, "freecell", 1, "noisy")).verdict is Verdict.WINNABLE


def test_compiling_holds_up_neither_another_question_nor_the_end(cold_worker, tmp_path):
    cold_worker.send(judge(1, "yukon", 1))
    while not (tmp_path / "cache").exists():
        with pytest.raises(subprocess.TimeoutExpired):
            cold_worker.process.wait(timeout=0.05)
    assert cold_worker.ask(judge(2, "freecell", 1)).id == 2
    assert cold_worker.close() == 0
    assert not list(tmp_path.glob("cache/*/*.seal"))
