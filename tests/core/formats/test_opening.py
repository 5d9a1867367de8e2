"""Which rules a board is played under."""

import json
import random

import pytest

from solitaire_core import InputError, Modifier, Option, hookimpl
from solitaire_core.formats.boards import read_board, write_board
from solitaire_core.formats.opening import UnsuitedBoardError, open_file, open_text
from solitaire_variants.yukon import Yukon
from tests.core.formats.samples import REGISTRY, WIN, dealt, rules_of, wander
from tests.core.tables import FIRST_SIX
from tests.support import board_file

YUKON = str(rules_of().deal(1))
VARIANTS = [variant.id for variant in REGISTRY.variants()]


def opened(text, current, **flags):
    return open_text(text, REGISTRY, current.key, **flags).line


def choices(text, current):
    with pytest.raises(UnsuitedBoardError) as refusal:
        opened(text, current)
    return [str(record.line.rules.key) for record in refusal.value.choices]


def test_a_written_board_names_every_option_and_the_modifiers():
    heading = "variant: yukon\noptions: take_back=true\nmodifiers:\n"
    assert write_board(rules_of(), rules_of().deal(1)) == f"{heading}{YUKON}\n"


@pytest.mark.parametrize(
    "rules",
    [rules_of("klondike"), rules_of("spider", ("no-peeking",), suits=4)],
    ids=lambda rules: rules.key.variant,
)
def test_a_written_board_keeps_its_rules_wherever_it_is_opened(rules):
    line = opened(write_board(rules, rules.deal(7)), rules_of("klondike", ("no-peeking",), draw=3))
    assert (line.rules.key, line.state, line.deal) == (rules.key, rules.deal(7), None)


def test_a_board_that_names_only_its_variant_has_the_default_rules():
    current = rules_of("klondike", ("no-peeking",), draw=3)
    text = board_file("klondike-copied").read_text()
    assert opened(text, current).rules.key == rules_of("klondike").key
    assert opened(text, current, is_chosen=True).rules.key == current.key


def test_a_board_that_names_only_its_variant_may_have_the_current_pack():
    current = rules_of("spider", suits=4)
    assert opened(f"variant: spider\n{current.deal(1)}", current).rules.key == current.key


@pytest.mark.parametrize("value", ["", "a b=c", "no. #1", 'say "so",', "two\nlines", "50%", "♠"])
def test_any_option_and_any_variable_can_be_written(value):
    class Odd(Yukon):
        id = name = "odd"
        style = Option("Style", value, "other")

        @hookimpl
        def variables(self):
            return ["options", "modifiers"]

    rules = REGISTRY.rules(Odd)
    state = rules.deal(1).with_variable("options", 1).with_variable("modifiers", 2)
    text = write_board(rules, state)
    assert read_board(text, rules) == state
    with pytest.raises(InputError, match="names other rules"):
        read_board(text, REGISTRY.rules(Odd, {"style": "other"}))


def test_a_board_without_a_name_keeps_the_current_rules():
    current = rules_of("russian", ("no-peeking",), take_back=False)
    assert opened(YUKON, current).rules.key == current.key


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_games_own_positions_always_suit_it(variant):
    rules = rules_of(variant)
    states = [*wander(dealt(2, rules=rules).line, 60, random.Random(2))]
    for state in states[::12] if variant in FIRST_SIX else states[-1:]:
        assert opened(str(state), rules).state == state


@pytest.mark.parametrize("current", ["freecell", "klondike", "scorpion", "spider"])
@pytest.mark.parametrize("played", [0, 10])
def test_a_yukon_board_in_another_game_leads_to_a_choice(current, played):
    found = choices(str(dealt(1, WIN[:played]).line.state), rules_of(current))
    assert found[:2] == ["yukon take_back=true", "russian take_back=true"]
    assert "freecell" not in found


@pytest.mark.parametrize(
    "rules",
    [rules_of("freecell"), rules_of("klondike"), rules_of("scorpion"), rules_of("spider", suits=2)],
    ids=lambda rules: rules.key.variant,
)
def test_another_games_board_in_yukon_leads_to_that_game(rules):
    assert choices(str(rules.deal(1)), rules_of())[0] == str(rules.key)


def test_rows_of_places_lead_to_their_game_and_columns_to_no_such_game():
    text = board_file("pyramid-1-as-it-lies").read_text()
    assert choices(text, rules_of("freecell"))[0] == str(rules_of("pyramid").key)
    offered = choices(str(rules_of("klondike").deal(1)), rules_of())
    assert not {key.split()[0] for key in offered} & {"pyramid", "tripeaks", "monte-carlo", "golf"}


def test_a_file_that_does_not_suit_is_named(tmp_path):
    (file := tmp_path / "deal.txt").write_text(YUKON)
    with pytest.raises(UnsuitedBoardError, match=r"deal\.txt: .*face-down cards, and FreeCell"):
        open_file(file, REGISTRY, rules_of("freecell").key)


def test_rules_that_were_chosen_for_the_board_stand():
    assert opened(YUKON, rules_of("freecell"), is_chosen=True).rules.key.variant == "freecell"


def test_a_slip_is_reported_and_not_taken_for_another_game():
    text = board_file("face-up-but-not-finished").read_text().replace("2C 3C", "3C 2C")
    with pytest.raises(InputError, match="3C cannot lie on AC") as refusal:
        opened(text, rules_of())
    assert not isinstance(refusal.value, UnsuitedBoardError)


def test_a_modifier_that_is_named_many_times_is_loaded_once():
    fitted = []

    class Counted(Modifier):
        id = name = rules = "counted"

        def fits(self, variant):
            fitted.append(variant)
            return True

    assert REGISTRY.rules("yukon", {}, [Counted] * 1000).key.modifiers == ("counted",)
    assert len(fitted) == 1
    game = {"format": "solitaire-game", "version": 1, "variant": "yukon", "deal": 1, "actions": []}
    text = json.dumps(game | {"modifiers": ["open-spaces"] * 690_000})
    assert opened(text, rules_of()).rules.key.modifiers == ("open-spaces",)


def test_the_choice_gives_the_fault_only_if_the_board_may_be_a_slip():
    freecell = rules_of("freecell")
    columns = "\n".join(line.partition(": ")[2] for line in YUKON.splitlines() if line[0] == "t")
    with pytest.raises(UnsuitedBoardError, match=r"^The board does not look like FreeCell$"):
        opened(columns, freecell)
    with pytest.raises(UnsuitedBoardError, match="FreeCell has 8 columns"):
        opened(columns.replace("<", "").replace(">", ""), freecell)
