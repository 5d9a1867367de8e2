import pytest

from solitaire_core import Click, Move
from solitaire_core.formats.actions import parse_action
from solitaire_core.hints import describe, explain
from tests.core.hints.games import GAMES, every_game
from tests.core.tables import home, position, run, wander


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
        ("yukon", {"f1": home("S", "3"), "t1": "4H"}, "f1-t1", "brings 3♠ back"),
        (
            "yukon",
            {"t1": "4D 9S 3C", "t2": "TH"},
            "t1-t2/2 t2-t1",
            "uncovers 4♦ for 3♣, which rides along",
        ),
        (
            "yukon",
            {"t1": "2D 9S 3C", "t2": "TH"},
            "t1-t2/2 t1-t2",
            "takes 3♣ along, which makes a place for 2♦",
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
            "t1-t7",
            "empties column 1 for K♠, which covers hidden cards",
        ),
        (
            "yukon",
            {"f1": home("S", "3"), "t1": "4H", "t2": "2D"},
            "f1-t1 t2-t1",
            "makes a place for 2♦",
        ),
        (
            "yukon",
            {"t1": "TD 9S", "t2": "TH", "t3": "<2C> AS"},
            "t1-t2 t3-f1",
            "uncovers 10♦",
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


@every_game
def test_every_legal_action_has_a_reason_whatever_is_said_to_follow(rules):
    for state in list(wander(rules, 8, 60))[::4]:
        actions = rules.legal_moves(state)
        for action in actions:
            reason = explain(rules, state, action, actions)
            assert reason[0].islower()
            assert "{" not in reason
