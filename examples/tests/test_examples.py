import pytest

from solitaire_core import IllegalMoveError, new_game
from solitaire_core.testing import check_variant
from solitaire_examples.cruel import Cruel
from solitaire_examples.nestor import Nestor

NESTOR_WIN = """
    t1-r2 t5-t8 t7-t8 t1-t6 t1-t5 t1-r1 t1-t8 t1-t4 t3-t8 t4-t8 t3-t6 t3-t6 t6-t7 t2-t7 t2-t5 t2-r4
    t2-t4 t4-t6 t3-t4 t2-t5 t2-t3 t3-t4 t5-t7 t5-t6 t7-r3 t7-t8
"""


@pytest.mark.parametrize("variant", [Cruel, Nestor])
def test_conformance(variant):
    check_variant(variant, games=2)


def test_nestor_takes_only_pairs():
    game = new_game(Nestor, deal=2)
    with pytest.raises(IllegalMoveError, match="5♣ needs a five"):
        game.play("t1-t2")
    assert set(map(str, game.play("t1-r2").after["f1"])) == {"5C", "5S"}


def test_nestor_is_won_by_discarding_the_pack():
    game = new_game(Nestor, deal=2)
    for action in NESTOR_WIN.split():
        game.play(action)
    assert game.is_won


def test_a_cruel_redeal_keeps_the_order_and_closes_the_gaps():
    game = new_game(Cruel, deal=3)
    game.play("t8-f4")
    after = game.play("s1").after
    assert [" ".join(map(str, after[id])) for id in ("t8", "t12")] == ["KH 6C TD 3C", "4S 5S 5C"]


def test_cruel_redeals_run_out():
    game = new_game(Cruel, deal=3, options={"redeals": 5})
    for _ in range(5):
        game.play("s1")
    with pytest.raises(IllegalMoveError, match="No redeals are left"):
        game.play("s1")
