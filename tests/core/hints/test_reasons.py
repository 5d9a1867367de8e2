import pytest

from solitaire_core import Click, Move, hookimpl
from solitaire_core.formats.actions import parse_action
from solitaire_core.hints import NO_MEMORY, Memory, describe, explain
from solitaire_variants.yukon import Yukon
from tests.core.hints.games import GAMES, every_game
from tests.core.tables import home, position, rules_of, run, wander


def test_an_action_in_words():
    rules = GAMES["klondike"]
    state = position(rules, t1="QC JH", t3="KH", t4="2S", f2="AS")
    assert describe(rules, state, Move("t1", "t3", 2)) == "Q♣ onto K♥ in column 3"
    spoken = describe(rules, state, Move("t1", "t3", 2), spoken=True)
    assert spoken == "queen of clubs onto king of hearts in column 3"
    assert describe(rules, state, Move("t3", "t2")) == "K♥ to column 2"
    assert describe(rules, state, Move("t4", "f2")) == "2♠ to the spades foundation"
    assert describe(rules, state, Click("s1")) == "Click the stock"


def test_a_spot_in_a_pyramid_is_not_called_a_column():
    rules = GAMES["pyramid"]
    state = position(rules, rest="s1", t22="4S", t23="9H")
    assert describe(rules, state, Move("t22", "t23")) == "4♠ with 9♥"
    assert describe(rules, state.put("t23", []), Move("t22", "t23")) == "4♠ to place 23"


@pytest.mark.parametrize(
    ("game", "piles", "line", "reason"),
    [
        ("yukon", {"t6": "<2C> 9S", "t2": "TH"}, "t6-t2", "turns up a card in column 6"),
        ("yukon", {"t1": "9S", "t2": "TH"}, "t1-t2", "empties column 1"),
        ("yukon", {"t1": "9S AS"}, "t1-f1", "starts a foundation"),
        ("yukon", {"t1": "9S 2S", "f1": "AS"}, "t1-f1", "builds up a foundation"),
        ("russian", {"t1": "9S 2S", "f1": "AS"}, "t1-f1", "sends home a card that no other needs"),
        ("yukon", {"t1": "4D 9S", "t2": "TH"}, "t1-t2", "puts 9♠ in sequence and uncovers 4♦"),
        (
            "yukon",
            {"t1": "AD 9S", "t2": "TH"},
            "t1-t2 t1-f1",
            "frees A♦ to go to the diamonds foundation",
        ),
        ("yukon", {"t1": "4D 9S", "t2": "TH", "t3": "3C"}, "t1-t2 t3-t1", "uncovers 4♦ for 3♣"),
        ("yukon", {"f1": home("S", "3"), "t1": "4H"}, "f1-t1", "brings 3♠ back into play"),
        (
            "yukon",
            {"t1": "4D 9S 3C", "t2": "TH"},
            "t1-t2/2 t2-t1",
            "uncovers 4♦ for 3♣",
        ),
        (
            "yukon",
            {"t1": "2D 9S 3C", "t2": "TH"},
            "t1-t2/2 t1-t2",
            "takes 3♣ along as a place for 2♦",
        ),
        (
            "yukon",
            {"t1": "<2C> 9S 4D", "t2": "TH"},
            "t1-t2/2",
            "moves a buried card, and turns up a card in column 1",
        ),
        (
            "yukon",
            {"t1": "<2C> KS"},
            "t1-t2",
            "uses the space well: it turns up a card in column 1",
        ),
        (
            "yukon",
            {"t1": "<9C> AD", "t2": "2S", "f1": "AS"},
            "t1-t2",
            "keeps 2♠ off the foundation to build on, and turns up a card in column 1",
        ),
        (
            "yukon",
            {"t1": "JS", "t2": "<2C> KS", "t3": "3S", "t4": "5S", "t5": "7S", "t6": "9S"},
            "t1-t7 t2-t1",
            "empties column 1, so that K♠ can go there and turn up a card in column 2",
        ),
        (
            "yukon",
            {"f1": home("S", "3"), "t1": "4H", "t2": "2D"},
            "f1-t1 t2-t1",
            "so that 2♦ can follow",
        ),
        (
            "yukon",
            {"t1": "TD 9S", "t2": "TH", "t3": "<2C> AS"},
            "t1-t2 t3-f1",
            "uncovers 10♦",
        ),
        (
            "klondike",
            {"t1": "7S", "w1": "6D", "t6": "<2C> 5C"},
            "w1-t1 t6-t1",
            "so that 5♣ can follow and turn up a card in column 6",
        ),
        (
            "freecell",
            {"t1": "AS 9H 2C"},
            "t1-c1 t1-c2 t1-f1",
            "digs towards A♠, which can then go to the spades foundation",
        ),
        (
            "klondike",
            {"s1": "<2C>", "t1": "7S", "t2": "6D"},
            "s1",
            "shows more of the stock before you choose: you can go through it again",
        ),
        ("klondike", {"s1": "<2C>"}, "s1", "brings a new card into play"),
        ("klondike", {"w1": "2C"}, "s1", "starts another pass through the cards"),
        ("klondike", {"w1": "2C", "t1": "3H"}, "w1-t1", "plays a card from the waste"),
        ("freecell", {"c2": "2C", "t1": "3H"}, "c2-t1", "empties free cell 2"),
        ("freecell", {"t1": "9H 2C"}, "t1-c1", "uncovers 9♥"),
        ("spider", {"t1": "6H 5S", "t2": "6S"}, "t1-t2", "makes a run that can move as one"),
        ("spider", {"t1": run("S", "KQJT98765432"), "t2": "AS"}, "t2-t1", "completes a run"),
        ("pyramid", {"t22": "4S", "t23": "9H", "t24": "2C"}, "t22-t23", "clears a pair"),
        ("golf", {"t1": "9H 4S", "f1": "5D"}, "t1-f1", "clears a card"),
    ],
)
def test_a_reason_says_what_the_action_is_for(game, piles, line, reason):
    rules, (action, *rest) = GAMES[game], map(parse_action, line.split())
    others = {"rest": "s1"} if game == "pyramid" else {"t7": "QH"}
    state = position(rules, **others, **piles)
    assert action in rules.legal_moves(state)
    assert explain(rules, state, action, rest) == reason


def reason_in(rules, line, memory=NO_MEMORY, points=0, **piles):
    """The reason for the first action of a line, all of which must be legal."""
    state = start = position(rules, **piles)
    action, *rest = actions = [parse_action(each) for each in line.split()]
    for each in actions:
        assert each in rules.legal_moves(state)
        state = rules.after(state, each)
    return explain(rules, start, action, rest, memory, points)


def test_no_place_is_made_for_a_card_that_could_already_go():
    piles = {"t22": "KC", "t23": "KS", "t24": "2C", "rest": "s1"}
    assert reason_in(GAMES["pyramid"], "t22-f1 t23-f1", **piles) == "clears a card"
    # A king that the move uncovers gets no place from it either: the heap takes any king.
    piles = {"t22": "KC", "t16": "KS", "t24": "2C", "rest": "s1"}
    assert reason_in(GAMES["pyramid"], "t22-f1 t16-f1", **piles) == "clears a card"


def test_a_move_is_not_on_the_way_to_a_gain_that_can_be_had_at_once():
    piles = {"t1": "<2C> 9S", "t2": "TH", "t3": "9C", "t4": "TD 5H", "t5": "6S", "t7": "QH"}
    assert reason_in(GAMES["klondike"], "t4-t5 t3-t2 t2-t4 t1-t2", **piles) == "uncovers 10♦ for 9♣"


def test_a_hook_that_peeks_gives_nothing_away():
    class Peeking(Yukon):
        @hookimpl
        def progress(self, state):
            return len(state["t2"]) * (state["t3"][0].rank == 2)

    piles = {"t1": "4D 9S", "t2": "TH", "t7": "QH"}
    tables = ({**piles, "t3": f"<{card}> KS"} for card in ("2C", "3C"))
    assert len({reason_in(rules_of(Peeking), "t1-t2", **table) for table in tables}) == 1


def test_a_column_that_refills_is_not_emptied():
    piles = {"t1": "5S", "f1": "2S", **{f"t{n}": f"{n + 1}H" for n in range(2, 9)}}
    mod3 = rules_of("mod3")
    assert reason_in(mod3, "t1-f1", rest="s1", **piles) == "makes way for a new card from the stock"
    assert reason_in(mod3, "t1-f1", rest="t8", **piles) == "empties column 1"


def test_a_column_that_takes_no_card_is_not_emptied():
    assert reason_in(GAMES["golf"], "t1-f1", t1="4S", f1="5D", t7="QH") == "clears a card"


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("t5-t1 t2-t5", "empties column 5, so that K♠ can go there and turn up a card in column 2"),
        ("t5-t1 t3-t5", "empties column 5 for 9♠"),
        (
            "t5-t1 t3-t5 t5-t4 t2-t5",
            "empties column 5 for 9♠, on the way to turning up a card in column 2",
        ),
        ("t5-t1", "empties column 5"),
    ],
)
def test_a_space_is_promised_to_the_card_that_the_plan_puts_there(line, reason):
    piles = {"t1": "6H", "t2": "<2S> KS", "t3": "3H 9S", "t4": "TH", "t5": "5H"}
    others = {f"t{n}": "QH" if n % 2 else "QS" for n in range(6, 11)}
    assert reason_in(GAMES["spider"], line, **piles, **others) == reason


def test_no_room_is_made_where_nothing_can_go():
    piles = {"s1": "5H", "t1": "KD", "t4": "QH", "rest": "t4"}
    assert reason_in(rules_of("calculation"), "s1-t1", **piles) == "plays a card from the stock"


@pytest.mark.parametrize("parking", ["t1-c2", "t1-t2"])
def test_to_park_a_card_is_no_gain(parking):
    assert reason_in(GAMES["freecell"], f"t1-c1 {parking}", t1="9S 3H 7C", t7="QH") == "uncovers 3♥"


@pytest.mark.parametrize(
    ("points", "cost"), [(0, ""), (5, ""), (-1, " (costs 1 point)"), (-95, " (costs 95 points)")]
)
def test_a_click_that_costs_points_says_so(points, cost):
    reason = reason_in(GAMES["klondike"], "s1", points=points, w1="2C", t7="QH")
    assert reason == f"starts another pass through the cards{cost}"


@pytest.mark.parametrize(
    ("piles", "line", "reason"),
    [
        ({"s1": "<8D> <2C>"}, "s1 s1 w1-t1", "draws on towards 8♦, to play it to column 1"),
        ({"s1": "<2C> <8D>"}, "s1 w1-t1", "draws 8♦, to play it to column 1"),
        ({"w1": "8D 2C"}, "s1 s1 w1-t1", "starts another pass, to play 8♦ to column 1"),
        ({"s1": "<8D> <2C>"}, "s1", "goes on through cards that you have seen"),
    ],
)
def test_a_click_through_seen_cards_says_where_it_is_heading(piles, line, reason):
    memory = Memory(frozenset(("s1", n) for n in range(len(piles.get("s1", "").split()))))
    assert reason_in(GAMES["klondike"], line, memory, t1="9S", t7="QH", **piles) == reason


def test_a_click_never_names_a_card_that_is_yet_to_be_seen():
    piles = {"s1": "<8D> <2C>", "t1": "9S", "t7": "QH"}
    reason = reason_in(GAMES["klondike"], "s1 s1 w1-t1", Memory(frozenset({("s1", 1)})), **piles)
    assert reason == "goes on through cards that you have seen"


def test_a_stock_with_a_last_pass_is_not_looked_through():
    piles = {"s1": "<2C>", "t1": "7S", "t2": "6D", "t7": "QH"}
    rules = rules_of("klondike", redeals=2)
    assert reason_in(rules, "s1", **piles) == "brings a new card into play"


@every_game
def test_every_legal_action_has_a_reason_whatever_is_said_to_follow(rules):
    for state in list(wander(rules, 8, 60))[::4]:
        actions = rules.legal_moves(state)
        for action in actions:
            reason = explain(rules, state, action, actions)
            assert reason[0].islower()
            assert "{" not in reason
