import json
import random
import re

import pytest

from solitaire_core import (
    Card,
    Click,
    DrawToWaste,
    InputError,
    Kind,
    Modifier,
    Pile,
    PluginError,
    Suit,
    Variant,
    deal_rows,
    hookimpl,
    open_game,
    tableau,
)
from solitaire_core.formats.boards import read_board
from solitaire_core.formats.exports import export_game
from solitaire_core.play.line import Line
from solitaire_core.play.record import GameRecord
from solitaire_examples.nestor import Nestor
from solitaire_variants.monte_carlo import MonteCarlo
from solitaire_variants.pyramid import Pyramid
from tests.core.formats.samples import REGISTRY, dealt, parse_actions, rules_of, wander
from tests.support import DATA, board_file

YUKON = (DATA / "deals" / "yukon-1.txt").read_text()
BARE = re.sub("t[0-9]: ", "", YUKON)
ENDGAME = board_file("face-up-but-not-finished").read_text()
FREECELL = board_file("pysol-freecell-24").read_text()


def cards(state, pile):
    return " ".join(map(str, state[pile]))


def with_symbols(text, symbols):
    return text.translate(dict(zip(map(ord, "CDHS"), symbols, strict=True)))


TYPED = {
    "lower case": YUKON.lower(),
    "upper case": YUKON.upper(),
    "ten": YUKON.replace("T", "10"),
    "symbols": with_symbols(YUKON, "♣♦♥♠"),
    "outline symbols": with_symbols(YUKON, "♧♢♡♤"),
    "emoji": with_symbols(YUKON, [symbol + "\ufe0f" for symbol in "♣♦♥♠"]),
    "commas": YUKON.replace(" ", ", "),
    "tabs": YUKON.replace(" ", "\t"),
    "no-break spaces": YUKON.replace(" ", "\xa0"),
    "full-width": YUKON.replace(":", "\uff1a").replace("Q", "\uff31"),
    "spreadsheet": YUKON.replace(": ", ";").replace(" ", ";").replace("\n", ";;\n"),
    "quoted": "\n".join(f'"{line}"' for line in YUKON.splitlines()),
    "title": "Yukon, as dealt on 3 May\n" + YUKON,
    "title with a colon": "Yukon: deal 1\n" + YUKON,
    "title like a label": "Found: on a forum\n" + YUKON,
    "ace as one": YUKON.replace("A", "1"),
    "title with a number": "Deal: 1\n" + YUKON,
    "underlined title": "My game\n-------\n" + YUKON,
    "title over bare columns": "Yukon deal 1\n\n" + BARE,
    "fenced": f"```text\n{YUKON}```\n",
    "blank lines": "\n" + YUKON.replace("\n", "\n\n"),
    "CRLF": YUKON.replace("\n", "\r\n"),
    "CR": YUKON.replace("\n", "\r"),
    "byte-order mark": "\ufeff" + YUKON,
    "comments": "# t1: AS\n" + YUKON.replace("\n", " # KS\n"),
    "indented": YUKON.replace("t", "  t").replace(":", " : "),
    "any order": "\n".join(reversed(YUKON.splitlines())),
    "empty piles": YUKON + "f1:\nf2: -\n",
    "shared brackets": YUKON.replace("> <", " "),
    "touching brackets": YUKON.replace("> ", ">"),
    "named": "Variant: Yukon\n" + YUKON,
    "bare columns": BARE,
    "columns after colons": re.sub("t[0-9]", "", YUKON),
}


@pytest.mark.parametrize("text", TYPED.values(), ids=TYPED)
def test_a_board_is_read_as_people_type_it(text):
    assert read_board(text, rules_of()) == rules_of().deal(1)


def test_pysol_yukon():
    state = read_board(board_file("pysol-yukon-24").read_text(), rules_of())
    assert cards(state, "t1") == "7C"
    assert cards(state, "t3") == "<5H> <AH> 6S TC 3S 4S 9D"


def test_a_talon_is_listed_from_the_top_and_lies_face_down():
    state = read_board(board_file("pysol-klondike-24").read_text(), rules_of("klondike"))
    assert cards(state, "s1").startswith("<AS> <3D>")
    assert cards(state, "s1").endswith("<AD> <TS> <TC>")
    assert cards(state, "t7") == "<4C> <AH> <2S> <6C> <6H> <TH> KH"


def test_pysol_freecell_24_is_deal_24():
    assert read_board(FREECELL, rules_of("freecell")) == rules_of("freecell").deal(24)


@pytest.mark.parametrize("labels", [("Foundations", "Freecells"), ("Founds", "FC")])
def test_freecell_solver_position(labels):
    text = f"{labels[0]}: H-K C-0 D-10 S-Q\n{labels[1]}: - KS - JD\n: KD QD\n:\n"
    text += ": KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C AC\n"
    state = read_board(text, rules_of("freecell"))
    assert [len(state[f"f{n}"]) for n in range(1, 5)] == [13, 10, 12, 0]
    assert cards(state, "f2") == "AD 2D 3D 4D 5D 6D 7D 8D 9D TD"
    assert [cards(state, f"c{n}") for n in range(1, 5)] == ["", "KS", "", "JD"]
    assert [len(state[f"t{n}"]) for n in range(1, 5)] == [2, 0, 13, 0]


def test_foundations_start_at_the_base_rank_wherever_it_is_given():
    text = "Foundations: C-Q D-Q H-Q S-J\nQS\nbase_rank: 13"
    assert cards(read_board(text, rules_of()), "f4").startswith("KS AS 2S")


FAULTS = [
    ("", "There is no board here"),
    ("Dear Ann,\nsee you on Monday", "There is no board here"),
    (YUKON.replace("QC", "QX"), "Line 2: 'QX' is not a card"),
    (YUKON.replace("QC", "11C"), "Line 2: '11C' is not a card"),
    (BARE.replace("JD", "JX"), "Line 1: 'JX' is not a card"),
    ("Title\r\n\r\n" + YUKON.replace("QC", "QX"), "Line 4: 'QX' is not a card"),
    (YUKON.replace(" QC", ""), "The board is missing QC"),
    (YUKON.replace("6H", "QC"), r"QC is there 2 times \(line 2, line 7\).* missing 6H"),
    ("a\n" * 400_000, "over 10,000 lines"),
    ("a" + "\u0301\u0316" * 200_000, "There is no board here"),
    ("options: " + "a" * 1000, "Line 1: 'a+...' is too long for a name"),
    ('{\n"options": {}}', "This is JSON, not a board"),
    ("t1: AS", "missing AC AD AH 2C 2D 2H 2S 3C and 43 more"),
    (YUKON.replace("<2D>", "<2D"), "Line 2: The angle brackets"),
    (YUKON.replace("<2D>", "2D>"), "Line 2: The angle brackets"),
    (YUKON.replace("t7", "t8"), "Line 7: Yukon has no pile or variable 't8'"),
    (YUKON.replace("t7", "t6"), "Line 7: t6 was already given on line 6"),
    (YUKON.replace(" 6H", "\n6H"), "Line 8: These cards have no label"),
    (YUKON + "redeals: 1", "Line 8: Yukon has no pile or variable 'redeals'"),
    (YUKON + "base_rank: x", "Line 8: base_rank must be a whole number"),
    (YUKON + "base_rank: 14", "Line 8: base_rank must be from 1 to 13"),
    ("baserank: 2\n" + YUKON, "Line 1: Yukon has no pile or variable 'baserank'"),
    ("varient: russian\n" + YUKON, "Line 1: Yukon has no pile or variable 'varient'"),
    ("variant: russian\n" + YUKON, "for the variant 'russian', not for yukon"),
    ("options: take_back=false\n" + YUKON, "needs '-o take_back=false'"),
    ("modifiers: open-spaces\n" + YUKON, "needs '--with open-spaces'"),
    (FREECELL, "Line 8: This is a column too many: Yukon has 7"),
    ("Talon: AS\n" + BARE, "Line 1: Yukon has no stock"),
    ("FC: AS\n" + BARE, "Line 1: Yukon has no free cells"),
    ("Foundations: C-A D-A H-A S-A S-2", "Line 1: There are too many foundations: Yukon has 4"),
    ('<?xml version="1.0"?>\n<kpat-game>\n<move pile="store0"', "^This is a game saved by KPat"),
    ("<!DOCTYPE kpat>\n<dealer>\n</dealer>\n", "^This is a game saved by KPatience"),
    ('\ufeff```xml\n<?xml version="1.0"?>\n<a/>\n```', "^This is XML"),
    ("<as>\n<ks/>\n</as>", "^This is XML"),
    ("Foundations: H-14\n" + BARE, "Line 1: 'H-14' is not a foundation"),
    ("Foundations: C-K D-K H-K S-J\nKS\n\nQS", "Line 3: If this is an empty column"),
    (ENDGAME.replace("2C 3C", "3C 2C"), "Line 2: 3C cannot lie on AC in foundation 1"),
    (ENDGAME.replace("AC 2C", "2C AC"), "Line 2: 2C cannot start foundation 1"),
]


@pytest.mark.parametrize(("text", "message"), FAULTS, ids=[message for _, message in FAULTS])
def test_a_fault_is_named_with_its_line(text, message):
    with pytest.raises(InputError, match=message):
        read_board(text, rules_of())


@pytest.mark.parametrize("read", [open_game, parse_actions])
def test_a_kpatience_save_is_named_wherever_it_is_given(read):
    with pytest.raises(InputError, match=r"^This is a game saved by KPatience"):
        read('<?xml version="1.0"?>\n<kpat-game game-type="yukon">\n</kpat-game>')


def test_a_cell_holds_one_card():
    with pytest.raises(InputError, match="Line 1: There are 2 cards in free cell 1, which holds 1"):
        read_board("c1: 4C 2C\n" + FREECELL.replace("4C 2C ", ""), rules_of("freecell"))


@pytest.mark.parametrize(
    ("variant", "pile", "fault"),
    [
        ("pyramid", "t28", "2 cards in place 28, which holds 1"),
        ("tripeaks", "t28", "2 cards in row 4, place 10, which holds 1"),
        ("monte-carlo", "t25", "2 cards in row 5, place 5, which holds 1"),
        ("gaps", "t52", "2 cards in row 4, place 13, which holds 1"),
        ("gaps", "f1", "5 cards in the ace pile, which holds 4"),
        ("golf", "t7", "6 cards in column 7, which holds 5"),
        ("canfield", "r1", "14 cards in .*, which holds 13"),
        (Nestor, "t8", "7 cards in column 8, which holds 6"),
        (Nestor, "r1", "2 cards in spare 1, which holds 1"),
    ],
)
def test_no_pile_holds_more_than_play_could_put_there_unless_the_game_was_stored_so(
    variant, pile, fault
):
    rules = rules_of(variant)
    source = "s1" if variant == "canfield" else "t2"
    state = rules.settle(rules.deal(1).move(source, pile), None)[-1]
    with pytest.raises(InputError, match=f"^Line [0-9]+: There are {fault}"):
        read_board(str(state), rules)
    export = export_game(GameRecord(Line(rules, state)))
    assert open_game(export, plugins=[Nestor]).state == state


@pytest.mark.parametrize(("variant", "most"), [("aces-up", 13), ("mod3", 10)])
def test_a_column_that_is_only_dealt_on_holds_a_card_from_each_deal(variant, most):
    rules = rules_of(variant)
    state = rules.deal(1)
    while state["s1"]:
        state = rules.after(state, Click("s1"))
    assert read_board(str(state), rules) == state
    with pytest.raises(InputError, match=f"{most + 1} cards in column 1, which holds {most}"):
        read_board(str(state.move("t2", "t1")), rules)


@pytest.mark.parametrize(
    ("variant", "options", "most"),
    [
        ("klondike", {"redeals": 0}, 0),
        ("klondike", {"redeals": 2}, 2),
        ("klondike", {"redeals": "unlimited"}, 0),
        ("gaps", {}, 2),
    ],
)
def test_a_count_of_redeals_is_in_its_range_unless_the_game_was_stored_so(variant, options, most):
    rules = rules_of(variant, **options)
    deal = rules.deal(1)
    assert read_board(f"redeals: {most}\n{deal}", rules).variable("redeals") == most
    for count in (-1, most + 1):
        with pytest.raises(InputError, match=f"^Line 1: redeals must be (from 0 to )?{most}"):
            read_board(f"redeals: {count}\n{deal}", rules)
        state = deal.with_variable("redeals", count)
        assert open_game(export_game(GameRecord(Line(rules, state)))).state == state


def test_a_plugin_may_grant_a_redeal():
    class Generous(Modifier):
        id = name = rules = "generous"

        @hookimpl
        def settle(self, state, action, step):
            return state.with_variable("redeals", -1) if action and not step else None

    rules = rules_of("klondike", (Generous,), redeals=0)
    state = rules.after(rules.deal(1), Click("s1"))
    assert read_board(str(state), rules).variable("redeals") == -1


class Heaping(MonteCarlo):
    """Once a pair has gone, a click deals on top of the first place."""

    id = "heaping"

    @hookimpl
    def click(self, state):
        if not (state["f1"] and state["s1"]):
            return None
        return state.put("s1", state["s1"][:-1]).add("t1", [state["s1"][-1].up()])


class Sliding(Pyramid):
    """Only with the last card of the stock do two places come together."""

    id = "sliding"

    @hookimpl
    def settle(self, state):
        return state.move("t2", "t1") if state["t2"] and not state["s1"] else None


class Building(Pyramid):
    """Besides the pairs, a card goes on another of its rank."""

    id = "building"

    @hookimpl
    def can_stack(self, pile, card, onto):
        return card.rank == onto.rank or super().can_stack(pile, card)


@pytest.mark.parametrize("variant", [Heaping, Sliding, Building])
def test_places_that_a_plugin_heaps_cards_on_read_back(variant):
    rules = rules_of(variant)
    lines = (dealt(deal, rules=rules).line for deal in range(1, 4))
    states = [state for line in lines for state in wander(line, 40, random.Random(1))]
    heaped = [s for s in states if any(len(s[pile]) > 1 for pile in s.of_kind(Kind.TABLEAU))]
    assert heaped
    assert [read_board(str(state), rules) for state in heaped[::10]] == heaped[::10]


def test_a_card_from_another_pack_is_named():
    with pytest.raises(InputError, match=r"JD \(line 1\) is not in this game's pack"):
        read_board(YUKON, rules_of("spider"))


def test_a_misspelt_variable_is_not_taken_for_a_title():
    rules = rules_of("klondike", redeals=2)
    with pytest.raises(InputError, match="Line 1: Klondike has no pile or variable 'redeal'"):
        read_board(f"redeal: 1\n{rules.deal(1)}", rules)


def test_an_uncovered_card_turns_up():
    assert read_board(YUKON.replace("JD", "<JD>"), rules_of()) == rules_of().deal(1)


def test_text_over_the_limit_is_refused():
    with pytest.raises(InputError, match="1 MB"):
        read_board(YUKON + " " * 2**20, rules_of())


def test_the_reference_positions_read_back_as_written():
    for line in (DATA / "yukon-legal-moves.jsonl").read_text().splitlines():
        board = json.loads(line)["board"]
        assert str(read_board(board, rules_of())) == board.strip()


class Awkward(Variant):
    """Puts cards where no move could, acts once after the deal, and has oddly named variables."""

    id = name = rules = "awkward"

    def parts(self):
        return [DrawToWaste(waste="f1")]

    @hookimpl
    def piles(self):
        return [Pile("s1", 0, 0), Pile("f1", 1, 0), Pile("c1", 2, 0, capacity=1), *tableau(2)]

    @hookimpl
    def variables(self):
        return ["fc", "options", "talon"]

    @hookimpl
    def deal(self, deck, state):
        return deal_rows(deck[2:], state.put("c1", deck[:2]), up=[3, 3])

    @hookimpl
    def settle(self, state, action, step):
        if action is not None or step:
            return None
        state = state.move("t1", "t2").with_variable("fc", -1).with_variable("options", 2)
        return state.with_variable("talon", 10**20)


@pytest.mark.parametrize(
    "rules",
    [
        *(rules_of(variant.id) for variant in REGISTRY.variants()),
        rules_of("klondike", draw=3, redeals=2),
        rules_of("spider", suits=4),
        rules_of(Awkward),
    ],
    ids=lambda rules: rules.key.variant,
)
def test_every_position_of_play_reads_back_exactly(rules):
    for deal in range(1, 4):
        line = dealt(deal, rules=rules).line
        for state in (line.start, *wander(line, 60, random.Random(deal))):
            assert read_board(str(state), rules) == state


def test_a_cleared_run_reads_back():
    rules = rules_of("scorpion")
    piles = {"f1": Suit.CLUBS, "f2": Suit.DIAMONDS, "f3": Suit.HEARTS, "f4": Suit.SPADES}
    state = rules.empty
    for pile, suit in piles.items():
        state = state.put(pile, [Card(rank, suit) for rank in range(13, 0, -1)])
    assert read_board(str(state), rules) == state
    assert read_board(str(state).replace("f4", "t1"), rules) == state


def test_a_hook_that_fails_on_a_board_is_blamed():
    class Faulty(Modifier):
        id = name = rules = "faulty"

        @hookimpl
        def settle(self, state):
            raise RuntimeError("boom")

    with pytest.raises(PluginError, match="faulty failed in settle"):
        read_board(YUKON, rules_of("yukon", (Faulty,)))
