"""Input at random, in mid-animation and mid-drag. Afterwards the view must equal the game."""

import random

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from solitaire_core import Click
from solitaire_gui.table.spots import lifted_spot, spots_in_sight, top_spot
from tests.core.tables import FIRST_SIX
from tests.gui.player import LEFT, RIGHT

KEYS = "Ctrl+Z Ctrl+Z Ctrl+Y Ctrl+R Esc H F P D Space Return Left Right Up Down 1 2 3 5 7 0"
VARIANTS = [*FIRST_SIX, "golf", "pyramid", "beleaguered-castle", "calculation", "mod3"]


class Storm:
    def __init__(self, player, seed):
        self.player, self.chance, self.down = player, random.Random(seed), set()

    def somewhere(self):
        state = self.player.state
        pile = self.chance.choice(state.piles).id
        spot = self.chance.choice([*spots_in_sight(state, pile), top_spot(state, pile)])
        return self.player.point(spot) + QPoint(self.chance.randint(-20, 20), 0)

    def button(self, button=None, where=None):
        button = button or self.chance.choice([LEFT, LEFT, RIGHT])
        act = self.player.release if button in self.down else self.player.press
        act(where or self.somewhere(), button)
        self.down ^= {button}

    def begin_legal_move(self):
        legal = self.player.session.rules.legal_moves(self.player.state)
        if legal and not self.down:
            action = self.chance.choice(legal)
            is_click = isinstance(action, Click)
            start = action.pile if is_click else lifted_spot(self.player.state, action)
            end = self.player.point(action.pile if is_click else action.target)
            self.button(LEFT, start)
            self.player.move_to(end)
            if self.chance.random() < 0.7:
                self.button(LEFT, end)

    def other_game(self):
        if self.chance.random() < 0.5:
            self.player.window.starter.switch(self.chance.choice(VARIANTS))
            return
        self.player.keys("Ctrl+N")
        if self.player.dialog:
            self.player.push(self.chance.choice(["Replace it", "Cancel"]))

    def gust(self):
        player, chance = self.player, self.chance
        weights = {
            self.begin_legal_move: 30,
            self.button: 20,
            lambda: player.move_to(self.somewhere()): 15,
            lambda: self.down or player.double_click(self.somewhere()): 5,
            lambda: player.keys(chance.choice(KEYS.split())): 20,
            lambda: QTest.qWait(chance.randint(1, 25)): 8,
            lambda: player.window.resize(chance.randint(700, 1100), chance.randint(450, 700)): 1,
            self.other_game: 1,
        }
        chance.choices(list(weights), list(weights.values()))[0]()

    def calm(self):
        for button in list(self.down):
            self.button(button)


@pytest.mark.parametrize("variant", VARIANTS)
def test_after_a_storm_of_input_the_view_equals_the_game(sit, variant):
    player = sit(variant, 7, settings={"animation": "fast", "auto_play": True})
    storm, changes = Storm(player, VARIANTS.index(variant)), []
    player.window.game.changed.connect(changes.append)
    for _ in range(4):
        for _ in range(90):
            storm.gust()
        storm.calm()
        player.check_view()
    assert len(changes) >= 10
    assert player.notices == []
