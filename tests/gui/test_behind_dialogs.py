"""While a dialog is open, the game that it is about stays on the table."""

import pytest
from PySide6.QtWidgets import QLineEdit

from solitaire_core.analysis import protocol
from solitaire_core.formats.exports import import_game
from solitaire_gui.advice import solver_client
from tests.gui.test_advice import BLUNDER, TRAP

WINNABLE = {"fair_play": False, "deals": "winnable"}


@pytest.fixture
def await_answer(monkeypatch):
    """Waits until the solver's process has answered the question that was asked last."""
    answered = []

    def decode(line):
        answered.append((message := protocol.decode(line))[0])
        return message

    def wait(player):
        waiting = player.window.solver.waiting
        id = max(id for id in waiting if not isinstance(waiting[id].question, protocol.Prepare))
        player.wait(lambda: id in answered)

    monkeypatch.setattr(solver_client, "decode", decode)
    return wait


@pytest.fixture
def shuffling(sit):
    """Yukon is on the table, and a winnable deal of Golf is being sought."""
    player = sit("yukon", 1, settings=WINNABLE)
    player.window.starter.switch("golf")
    assert player.banner == "Shuffling…"
    return player


def test_a_lesson_starts_though_a_deal_of_another_game_was_found(shuffling, await_answer):
    shuffling.commands["lessons"].trigger()
    await_answer(shuffling)
    shuffling.keys("Down Return")
    assert shuffling.banner == "2. Dig deep"


def test_an_export_holds_the_game_that_it_is_named_for_and_then_the_deal_comes(
    shuffling, await_answer, tmp_path
):
    shuffling.commands["export"].trigger()
    await_answer(shuffling)
    shuffling.dialog.findChild(QLineEdit, "fileNameEdit").setText(str(file := tmp_path / "a.json"))
    shuffling.dialog.accept()
    assert import_game(file.read_text(), shuffling.window.registry).line.deal == 1
    shuffling.wait(lambda: shuffling.window.windowTitle() == "Golf")


def test_a_rewind_waits_too(sit, await_answer):
    player = sit("yukon", board=TRAP, settings={"fair_play": False})
    player.rush(BLUNDER)
    player.commands["rewind"].trigger()
    player.commands["new_game"].trigger()
    await_answer(player)
    assert player.moves == [BLUNDER]
    player.push("Cancel")
    player.wait(lambda: player.moves == [])
