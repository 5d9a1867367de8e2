"""The built-in games against data from outside the project, and each played to a win."""

import json

import pytest

from solitaire_core import Kind, new_game
from tests.core.tables import BUILT_IN
from tests.support import DATA, read_table


@pytest.mark.parametrize("file", sorted((DATA / "deals").iterdir()), ids=lambda file: file.stem)
def test_a_number_gives_the_reference_deal(file):
    variant, number = file.stem.rsplit("-", 1)
    assert str(new_game(variant, deal=int(number)).state) == file.read_text().strip()


POSITIONS = (DATA / "yukon-legal-moves.jsonl").read_text().splitlines()


@pytest.mark.parametrize("line", POSITIONS, ids=range(len(POSITIONS)))
def test_yukon_lists_exactly_the_reference_moves(line):
    record = json.loads(line)
    listed = new_game("yukon", board=record["board"]).legal_moves
    assert sorted(map(str, listed)) == sorted(record["moves"])


def play_to_a_win(game, moves):
    for action in moves.split():
        assert not game.is_won
        game.play(action)
    assert game.is_won
    homes = [len(game.state[pile]) for pile in game.state.of_kind(Kind.FOUNDATION)]
    assert len(homes) not in (4, 8) or set(homes) == {13}


@pytest.mark.parametrize("row", read_table("yukon-wins.tsv"), ids=lambda row: row["deal"])
def test_the_reference_lines_win_yukon(row):
    game = new_game("yukon", deal=int(row["deal"]), options={"take_back": row["take_back"]})
    play_to_a_win(game, row["moves"])


WINS = read_table("wins.tsv")


@pytest.mark.parametrize("row", WINS, ids=lambda row: f"{row['variant']}-{row['options']}")
def test_a_stored_line_wins(row):
    options = dict(setting.split("=") for setting in row["options"].split())
    play_to_a_win(new_game(row["variant"], deal=int(row["deal"]), options=options), row["moves"])


def test_every_game_has_a_stored_line():
    assert {row["variant"] for row in WINS} == set(BUILT_IN)
