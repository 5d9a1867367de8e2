"""Boards as other programs and web pages lay them out."""

import random
import shutil
import subprocess
from itertools import pairwise, zip_longest

import pytest

from solitaire_core import InputError, Kind, new_game
from solitaire_core.formats.boards import read_board
from solitaire_core.formats.layouts import write_layout
from tests.core.cli.running import run
from tests.core.formats.samples import REGISTRY, dealt, rules_of, wander
from tests.support import DATA, board_file

FREECELL = rules_of("freecell")
ROWS = board_file("freecell-24-by-rows").read_text()
EXPORT = (DATA / "boards" / "freecell-empty-columns.board").read_text()
HOMES = "Foundations: C-K D-K H-K S-J\n"
needs_fc_solve = pytest.mark.skipif(not shutil.which("fc-solve"), reason="Needs Freecell Solver")


def piles(state, kind):
    return [" ".join(map(str, state[pile])) for pile in state.of_kind(kind)]


def by_rows(state):
    rows = zip_longest(*(state[pile] for pile in state.of_kind(Kind.TABLEAU)), fillvalue="")
    others = [line for line in str(state).splitlines() if not line.startswith("t")]
    return "\n".join([*others, *("\t".join(map(str, row)) for row in rows)])


@pytest.mark.parametrize(
    "text", [ROWS, f"\n{ROWS}\n", f"Game 24\n\n{ROWS}", ROWS.replace("\n", "\n\n")]
)
def test_a_deal_written_row_by_row(text):
    assert read_board(text, FREECELL) == FREECELL.deal(24)


@pytest.mark.parametrize("variant", [each.id for each in REGISTRY.variants() if each.id != "gaps"])
def test_any_games_deal_is_read_by_rows(variant):
    state = rules_of(variant).deal(7)
    assert read_board(by_rows(state), rules_of(variant)) == state


def test_rows_are_refused_where_they_would_not_show_the_gaps():
    with pytest.raises(InputError, match="Gaps lies in rows of 13, 13, 13, 13"):
        read_board(by_rows(rules_of("gaps").deal(7)), rules_of("gaps"))


def test_rows_without_brackets_keep_their_places():
    state = rules_of().deal(1)
    face_up = str(state).replace("<", "").replace(">", "")
    rows = by_rows(state).replace("<", "").replace(">", "")
    assert str(read_board(rows, rules_of())) == face_up


def test_the_impossible_deal_is_lost_by_rows_too():
    rows = by_rows(FREECELL.deal(11982)).encode()
    assert run("play", "freecell", "--board", "-", stdin=rows) == run("deal", "freecell", 11982)


def test_lines_after_colons_are_columns_whatever_their_shape():
    text = "".join(f": {line}\n" for line in ROWS.splitlines())
    state = read_board(text, FREECELL)
    assert piles(state, Kind.TABLEAU) == [*ROWS.splitlines(), ""]
    assert read_board(write_layout(FREECELL, state), FREECELL) == state


def test_a_slip_in_a_row_is_named_with_that_rows_line():
    with pytest.raises(InputError, match=r"4C is there 2 times \(line 1, line 7\)"):
        read_board(ROWS.replace("AS", "4C"), FREECELL)


@pytest.mark.parametrize(
    "text",
    [
        ROWS.replace(" 9D\n2H", "\n9D 2H"),
        ROWS.replace(" 9D\n2H", "\n9D 2H") + "\n",
        ROWS.replace("\n", " "),
        "Foundations: S-A\n" + ROWS.replace(" AS", ""),
    ],
    ids=["wrapped early", "with a blank line", "one line", "rows in play"],
)
def test_too_few_lines_that_may_not_be_columns_are_refused(text):
    with pytest.raises(InputError, match=r"FreeCell has 8 columns, and the lines .* number [17]\."):
        read_board(text, FREECELL)


def test_too_many_lines_are_refused_with_a_word_on_rows():
    with pytest.raises(InputError, match=r"column too many.*rows only if"):
        read_board(by_rows(rules_of().after(rules_of().deal(1), _first_move())), rules_of())


def _first_move():
    return rules_of().legal_moves(rules_of().deal(1))[0]


@pytest.mark.parametrize(
    "text",
    [
        EXPORT,
        EXPORT.strip(),
        EXPORT + "\n\n",
        EXPORT.replace("\n", "\r\n"),
        EXPORT.replace("Foundations", "Found"),
        "My game\n\n" + EXPORT,
        EXPORT.replace("KC QH\n", "KC QH\n# a comment\n"),
    ],
)
def test_a_blank_line_is_an_empty_column(text):
    state = read_board(text, FREECELL)
    columns = ["", "KH QC JD", "KC QH", "", "KD QS JH", "QD JC TD", "JS", ""]
    assert piles(state, Kind.TABLEAU) == columns
    assert piles(state, Kind.CELL) == ["", "KS", "", ""]


def test_a_lone_blank_first_line_is_the_first_column():
    lines = board_file("pysol-freecell-24").read_text().splitlines()
    text = "\n".join(["", f"{lines[0]} {lines[1]}", *lines[2:]])
    assert piles(read_board(text, FREECELL), Kind.TABLEAU) == text.split("\n")


@pytest.mark.parametrize(("text", "line"), [("\nKS\nQS", 2), ("KS\n\nQS", 3), (": KS\n\n: QS", 3)])
def test_a_blank_line_that_may_be_spacing_is_refused(text, line):
    with pytest.raises(InputError, match=f"Line {line}: If this is an empty column"):
        read_board(HOMES + text, FREECELL)


def test_empty_columns_at_the_end_may_be_left_out():
    assert piles(read_board(HOMES + "KS\nQS\n", FREECELL), Kind.TABLEAU)[:3] == ["KS", "QS", ""]


def test_freecell_solvers_blank_cells():
    text = board_file("freecell-first-cell-empty").read_text()
    assert piles(read_board(text, FREECELL), Kind.CELL) == ["", "8H", "2H", "4S"]
    typed = text.replace("      8H  2H  4S", " 8H 2H 4S")
    assert piles(read_board(typed, FREECELL), Kind.CELL) == ["8H", "2H", "4S", ""]


def test_an_ace_may_be_a_one():
    assert read_board(board_file("freecell-5-ace-as-1").read_text(), FREECELL) == FREECELL.deal(5)


def test_a_deal_is_written_as_pysol_writes_it():
    out = run("deal", "freecell", 24, "--format", "pysol").out
    assert out == board_file("pysol-freecell-24").read_text()
    sample = board_file("pysol-klondike-24").read_text()
    out = run("play", "klondike", "--board", "-", "--format", "pysol", stdin=sample.encode()).out
    assert out == sample.replace("10", "T")


@pytest.mark.parametrize("variant", ["freecell", "yukon", "scorpion", "spider"])
def test_a_written_layout_reads_back(variant):
    rules = rules_of(variant)
    for state in wander(dealt(3, rules=rules).line, 80, random.Random(3)):
        found = read_board(write_layout(rules, state), rules)
        for kind in Kind:
            order = sorted if kind is Kind.FOUNDATION else list
            assert order(piles(found, kind)) == order(piles(state, kind))


@pytest.mark.parametrize(
    ("call", "what"),
    [("s1", "the cards in the waste"), ("-o redeals=2" + " s1" * 25, "the variable redeals")],
    ids=["waste", "variable"],
)
def test_what_the_layout_cannot_hold_is_refused(call, what):
    status, out, err = run("play", "klondike", "--deal", 1, "--format", "pysol", *call.split())
    assert (status, out) == (2, "")
    assert f"cannot hold {what}" in err


def fc_solve(board, *flags):
    command = ["fc-solve", "-l", "lg", *flags]
    return subprocess.run(command, input=board, capture_output=True, text=True, check=False).stdout


@needs_fc_solve
@pytest.mark.parametrize("played", [0.2, 0.5, 0.8])
def test_freecell_solver_solves_a_board_in_mid_game(played):
    line = run("solve", "freecell", "--deal", 24).out.split()[1:]
    moves = line[: int(played * len(line))]
    board = run("play", "freecell", "--deal", 24, "--format", "pysol", *moves).out
    assert "Foundations" in board or "Freecells" in board
    assert "This game is solveable" in fc_solve(board)


@needs_fc_solve
@pytest.mark.parametrize("flags", [["-p", "-t"], ["-p"]], ids=["T", "10"])
def test_each_position_that_freecell_solver_prints_follows_from_the_last(flags):
    blocks = fc_solve(board_file("pysol-freecell-24").read_text(), "-sam", *flags).split("\n\n")
    boards = [block.strip("\n") for block in blocks if "Freecells:" in block]
    assert len(boards) > 50
    for before, after in pairwise(boards):
        game, wanted = new_game("freecell", board=before), read_board(after, FREECELL)
        reached = [FREECELL.after(game.state, move) for move in game.legal_moves]
        assert _table(wanted) in map(_table, reached)


def _table(state):
    return piles(state, Kind.TABLEAU), piles(state, Kind.CELL)
