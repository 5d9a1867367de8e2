import pytest

from tests.core.tables import allowed, cards, game_at, refused, rules_of

FREECELL = rules_of("freecell")
RUN = cards("QC JH TC 9H 8C 7H 6C 5H 4C 3H 2C")


def test_a_cell_holds_any_one_card():
    game = game_at(FREECELL, t1="9S 8H 7C")
    assert refused(game, "t1-c1/2") == "Free cell 1 takes one card at a time"
    assert list(allowed(game, "t1-c1")["c1"]) == cards("7C")
    assert refused(game, "t1-c1") == "Free cell 1 has no room"
    assert list(allowed(game, "c1-t1")["t1"]) == cards("9S 8H 7C")


def test_columns_build_down_by_alternate_colour_and_any_card_fills_a_space():
    game = game_at(FREECELL, t1="3D 7C", t2="8S")
    assert refused(game, "t1-t2") == "7♣ needs a red eight"
    assert refused(game, "t1-t3/2") == "3♦ cannot move with 7♣ on it"
    assert list(allowed(game, "t1-t3")["t3"]) == cards("7C")


def test_no_card_comes_back_from_a_foundation():
    game = game_at(FREECELL, f1="AS", t1="2H")
    assert refused(game, "f1-t1") == "A♠ cannot leave foundation 1"


def table(free_cells, spaces, length, onto_space):
    group = RUN[-length:]
    piles = {"t1": " ".join(map(str, group)), "t7": "KS"}
    if not onto_space:
        piles["t2"] = "A23456789TJQK"[group[0].rank] + ("S" if group[0].is_red else "D")
    piles |= {f"c{n}": f"A{'CDHS'[n - 1]}" for n in range(1, 5 - free_cells)}
    others = zip(("t3", "t4", "t5", "t6", "t8"), ("KC", "KH", "QH", "JC", "2D"), strict=True)
    return game_at(FREECELL, **piles, **dict(list(others)[spaces:]))


@pytest.mark.parametrize("onto_space", [False, True])
@pytest.mark.parametrize(
    ("free_cells", "spaces", "most"), [(1, 0, 2), (4, 0, 5), (0, 1, 2), (2, 1, 6), (1, 2, 8)]
)
def test_a_run_moves_if_it_could_card_by_card(free_cells, spaces, most, onto_space):
    assert not allowed(table(free_cells, spaces, most, onto_space), f"t1-t2/{most}")["t1"]
    reason = refused(table(free_cells, spaces, most + 1, onto_space), f"t1-t2/{most + 1}")
    assert reason == f"The free cells and empty columns can move {most} at a time, not {most + 1}"
