import pytest

from solitaire_core import IllegalMoveError, InputError, Pile, deal_rows, hookimpl, row
from solitaire_variants.yukon import Yukon
from tests.core.tables import allowed, cards, game_at, refused, rules_of


@pytest.mark.parametrize("variant", ["yukon", "russian", "scorpion", "klondike"])
def test_open_spaces_lets_any_card_fill_a_column(variant):
    assert refused(game_at(rules_of(variant), t1="9H 5C"), "t1-t2")
    game = game_at(rules_of(variant, "open-spaces"), t1="9H 5C")
    assert refused(game, "t1-f1")
    assert list(allowed(game, "t1-t2")["t2"]) == cards("5C")


def test_open_spaces_keeps_freecells_limit():
    piles = {f"c{n}": f"{n + 1}D" for n in range(1, 5)} | {f"t{n}": f"{n}S" for n in range(3, 9)}
    game = game_at(rules_of("freecell", "open-spaces"), t1="9H 8C", **piles)
    assert "1 at a time" in refused(game, "t1-t2/2")


def test_open_spaces_does_not_suit_a_game_without_columns():
    class Heaps(Yukon):
        @hookimpl
        def piles(self):
            return row(Pile("t1", 0, 0), 4)

        @hookimpl
        def deal(self, deck, state):
            return deal_rows(deck, state, up=[13] * 4)

    with pytest.raises(InputError, match="open-spaces does not suit"):
        rules_of(Heaps, "open-spaces")


def test_no_peeking_refuses_only_to_undo_what_turned_up_a_card():
    game = game_at(rules_of("yukon", "no-peeking"), t1="<2C> QC", t2="KH", t3="KD", t7="5S")
    revealed = allowed(game, "t1-t2")
    game.play("t2-t3")
    game.undo()
    assert not game.can_undo
    with pytest.raises(IllegalMoveError, match="No peeking: that move turned up a card"):
        game.undo()
    assert game.state == revealed


@pytest.mark.parametrize("variant", ["klondike", "scorpion"])
def test_no_peeking_covers_cards_from_the_stock(variant):
    game = game_at(rules_of(variant, "no-peeking"), s1="<2C>", t7="5S")
    game.play("s1")
    assert not game.can_undo


def test_the_modifiers_combine_in_any_order():
    rules = rules_of("yukon", "open-spaces", "no-peeking")
    assert rules.key == rules_of("yukon", "no-peeking", "open-spaces", "no-peeking").key
    game = game_at(rules, t1="<2C> 5C")
    allowed(game, "t1-t2")
    assert not game.can_undo
