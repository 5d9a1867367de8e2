"""What sets each of the later games apart."""

import ast
import inspect
from statistics import median

import pytest

from solitaire_core import KING, Kind, new_game
from solitaire_core.plugins.classes import strategy_of
from solitaire_core.rules.refusals import tap_refusal
from tests.core.tables import BUILT_IN, LATER, allowed, cards, game_at, refused, rules_of, run
from tests.support import read_table

# The game, its piles, an allowed action, a refused one, and the reason against that.
RULES = [
    ("alaska", "t1=5H QC; t2=4H; t3=6D", "t1-t2/2", "t1-t3/2", "5♥ needs 4♥ or 6♥"),
    ("alaska", "t1=KH; t2=AH; t3=QH", "t1-t3", "t1-t2", "K♥ needs Q♥"),
    ("australian", "t1=5H QC; t2=6H; t3=6S", "t1-t2/2", "t1-t3/2", "5♥ needs 6♥"),
    ("australian", "w1=KH; t2=QS", "w1-t1", "s1", "The stock is empty"),
    ("double-yukon", "t1=5H 5H; t2=6S; f1=AC; t3=2H", "t1-t2/2", "f1-t3", "cannot leave"),
    ("grandfather", "t1=5H QC; t2=6H; t3=6S", "t1-t2/2", "t1-t4/2", "Only a king"),
    ("easthaven", "t1=6S 5H; t2=9C 2D", "t1-t3/2", "t2-t3/2", "9♣ cannot move with 2♦"),
    ("gypsy", "f1=AH; t1=2S; t2=2D", "f1-t1", "f1-t2", "A♥ needs a black two"),
    ("forty-thieves", "t1=6H 5H; t2=7H; t3=6H", "t1-t3", "t1-t2/2", "6♥ cannot move with 5♥"),
    (
        "forty-and-eight",
        "t1=7H 6H 5H; t2=8H; t3=7H; t4=KS; t5=KS; t6=KC",
        "t1-t3/2",
        "t1-t2/3",
        "can move 2 at a time, not 3",
    ),
    ("spiderette", "t1=6H 5H; t2=6S 5C; t3=7D", "t1-t3/2", "t2-t3/2", "6♠ cannot move with 5♣"),
    ("simple-simon", "t1=AH; t2=2S; t3=KD", "t1-t2", "t1-f1", "cannot go to foundation 1"),
    ("bakers-game", "t1=5H; t2=6H; t3=6S", "t1-t2", "t1-t3", "5♥ needs 6♥"),
    ("seahaven", "t1=2C KH QH; t2=5S", "t1-t3/2", "t2-t3", "Only a king"),
    (
        "seahaven",
        "t1=7H 6H 5H; t2=8H; t3=3S 2S; t4=4S; c1=KC; c2=KD; c3=KH",
        "t3-t4/2",
        "t1-t2/3",
        "can move 2 at a time, not 3",
    ),
    ("eight-off", "t1=5H", "t1-c8", "t1-t2", "Only a king"),
    ("beleaguered-castle", "t1=6H 5H; t2=6C; t3=7H", "t1-t2", "t1-t3/2", "cannot move with"),
    ("bakers-dozen", "t1=5H; t2=6H; t3=KS", "t1-t2", "t3-t4", "K♠ cannot go to column 4"),
    ("la-belle-lucie", "t1=5H; t2=6H; t3=KS", "t1-t2", "t3-t4", "K♠ cannot go to fan 4"),
    ("grandfathers-clock", "f4=KD; t1=AD; t2=AS", "t1-f4", "t2-f4", "A♠ needs K♠"),
    ("grandfathers-clock", "f5=2S 3S 4S 5S; t1=6S; t2=7D", "t1-t2", "t1-f5", "cannot go to 5 o'"),
    ("black-hole", "f1=AS; t1=KH; t2=3D", "t1-f1", "t2-f1", "3♦ needs a two or a four"),
    ("tripeaks", "f1=AS; t19=KH; t11=2D; t20=9C", "t19-f1", "t11-f1", "2♦ is covered"),
    ("aces-up", "t1=AH; t2=KH; t3=2S", "t2-f1", "t3-f1", "No higher card of that suit"),
    ("aces-up", "t1=2H AH; t2=KS", "t1-t3", "t1-t2", "A♥ needs an empty column"),
    ("monte-carlo", "t5=7H; t9=7S; t6=7C", "t5-t9", "t5-t6", "7♥ cannot go on 7♣"),
    ("gaps", "t2=5H; t20=6H; t21=6S", "t20-t3", "t21-t3", "needs a gap just after"),
    ("gaps", "t13=5H; t20=6H; t21=2S", "t21-t14", "t20-t14", "Only a two can go to a space"),
    ("calculation", "f4=4C 8D QH; t1=3S; t2=KS", "t1-f4", "t2-f4", "K♠ needs a nine"),
    ("calculation", "s1=9D; t1=3S", "s1-t1", "t1-t2", "3♠ cannot go to column 2"),
    ("mod3", "f1=2H; r2=5S; t1=5H; t2=8S", "t1-f1", "t2-f2", "Row 1, place 2 is covered"),
    ("mod3", "r1=3C; t1=2C", "r1-f9", "t1-f9", "Only a three can go to row 2, place 1"),
]
# Where the rest of the pack lies, if not in column 7.
REST = {"aces-up": "s1", "calculation": "t4", "tripeaks": "s1", "gaps": "f1", "mod3": "t8"}


def game_with(variant, text, **options):
    piles = dict(each.split("=") for each in text.split("; "))
    return game_at(rules_of(variant, **options), REST.get(variant, "t7"), **piles)


def shown(state, *piles):
    return [" ".join(map(str, state[pile])) for pile in piles]


@pytest.mark.parametrize(("variant", "piles", "good", "bad", "reason"), RULES)
def test_an_allowed_and_a_refused_move(variant, piles, good, bad, reason):
    game = game_with(variant, piles)
    before = game.state
    assert reason in refused(game, bad)
    assert allowed(game, good) != before


def test_no_game_is_left_out():
    assert {row[0] for row in RULES} | {"golf", "pyramid", "canfield"} == set(LATER)


@pytest.mark.parametrize(
    ("variant", "down", "sizes", "stock"),
    [
        ("australian", 0, [4] * 7, 24),
        ("double-yukon", 44, [6, 7, 8, 9, 10, 11, 12, 13, 14, 14], 0),
        ("grandfather", 21, [1, 7, 9, 11, 10, 8, 6], 0),
        ("easthaven", 14, [3] * 7, 31),
        ("gypsy", 8, [3] * 8, 80),
        ("forty-thieves", 0, [4] * 10, 64),
        ("forty-and-eight", 0, [4] * 8, 72),
        ("spiderette", 21, [1, 2, 3, 4, 5, 6, 7], 24),
        ("simple-simon", 0, [8, 8, 8, 7, 6, 5, 4, 3, 2, 1], 0),
        ("la-belle-lucie", 0, [3] * 17 + [1], 0),
        ("grandfathers-clock", 0, [5] * 8, 0),
        ("tripeaks", 18, [1] * 28, 23),
        ("monte-carlo", 0, [1] * 25, 27),
        ("calculation", 0, [0] * 4, 48),
        ("mod3", 0, [1] * 8, 72),
    ],
)
def test_the_shape_of_the_deal(variant, down, sizes, stock):
    state = rules_of(variant).deal(1)
    columns = [state[pile] for pile in state.of_kind(Kind.TABLEAU)]
    assert list(map(len, columns)) == sizes
    assert sum(not card.face_up for column in columns for card in column) == down
    assert sum(len(state[pile]) for pile in state.of_kind(Kind.STOCK)) == stock


def test_bakers_dozen_deals_the_kings_to_the_bottom():
    for state in map(rules_of("bakers-dozen").deal, range(1, 9)):
        for column in state.of_kind(Kind.TABLEAU):
            kings = [card.rank == KING for card in state[column]]
            assert kings == sorted(kings, reverse=True)


def test_canfield_turns_the_corner_but_builds_nothing_on_the_base_rank():
    board = str(new_game("canfield", deal=1).state)
    game = new_game("canfield", board=board)
    assert shown(allowed(game, "r1-t3"), "t3") == ["2S AD"]
    assert shown(allowed(game, "t4-t3"), "t3", "t4") == ["2S AD KS", "5S"]
    swapped = board.replace("t1: KH", "t1: QH").replace("<QH>", "<KH>")
    swapped = swapped.replace("t2: 3H", "t2: JS").replace("<JS>", "<3H>")
    game = new_game("canfield", board=swapped)
    reason = "J♠ cannot go on a queen, because that rank starts the foundations"
    assert refused(game, "t2-t1") == refused(game, "t2-t3") == reason
    assert tap_refusal(rules_of("canfield"), game.state, "t2", 1) == reason
    assert refused(game, "t3-t1") == "2♠ needs a red three"


def test_mod3_does_not_say_that_a_card_needs_the_pile_that_refuses_it():
    game = game_with("mod3", "t1=2C; f1=2H")
    assert refused(game, "t1-f1") == "2♣ can go to row 1, place 1 only when it is empty"


def test_mod3_refills_an_empty_column_from_the_stock():
    game = game_with("mod3", "t1=AC; t2=KC; t3=KC; t4=KD; t5=KD; t6=KH; t7=KH; s1=<4S> <9D>")
    assert shown(allowed(game, "t1-f25"), "t1", "s1") == ["9D", "<4S>"]


@pytest.mark.parametrize("variant", ["grandfather", "la-belle-lucie", "gaps"])
def test_there_are_two_redeals(variant):
    game, labels = new_game(variant, deal=1), []
    for _ in range(2):
        labels.append(rules_of(variant).label(game.state, game.state.pile("s1")))
        assert game.state.stacks != allowed(game, "s1").stacks
    assert labels == ["2 redeals", "1 redeal"]
    assert refused(game, "s1") == "No redeals are left"


def test_grandfather_redeals_each_column_from_its_top_card_down():
    game = new_game("grandfather", deal=1)
    first, (*_, third, second) = game.state.top("t1"), game.state["t2"]
    after = allowed(game, "s1")
    assert [after[id][0] for id in ("t1", "t2", "t3")] == [first, second.down(), third.down()]


def test_a_redeal_in_gaps_keeps_the_runs_and_leaves_a_gap_after_each():
    [win] = (row for row in read_table("wins.tsv") if row["variant"] == "gaps")
    game = new_game("gaps", deal=int(win["deal"]))
    for action in win["moves"].partition(" s1")[0].split():
        game.play(action)
    rules, before = rules_of("gaps"), game.state
    after = allowed(game, "s1")
    gaps = [pile for pile in after.of_kind(Kind.TABLEAU) if not after[pile]]
    assert [gap.y for gap in gaps] == [0, 1, 2, 3]
    assert sum(gap.x for gap in gaps) == rules.progress(before) == rules.progress(after) > 0


def test_monte_carlo_closes_the_gaps_in_reading_order():
    game = new_game("monte-carlo", deal=1)
    following, drawn = game.state["t8"], game.state["s1"][-1].up()
    assert refused(game, "s1") == "A click on the stock does nothing"
    assert shown(allowed(game, "t6-t7"), "t6", "t7", "f1") == ["", "", "7C 7H"]
    after = allowed(game, "s1")
    assert (after["t6"], after["t24"], len(after["s1"])) == (following, (drawn,), 25)


def test_aces_up_is_won_once_the_aces_are_spread():
    game = game_at(rules_of("aces-up"), "f1", t1="AH AS", t2="AC", t3="AD")
    assert not game.is_won
    game.play("t1-t4")
    assert game.is_won


def test_a_tripeaks_streak_scores_more_as_it_grows_and_a_draw_ends_it():
    row = "; ".join(f"t{n}={c}" for n, c in enumerate(cards(run("H", "23456789")), 19))
    game = game_with("tripeaks", f"f1=AS; s1=<7C>; t1=KC; t2=KD; t3=KS; {row}")
    scores = [game.score]
    for action in "t19-f1 t20-f1 t21-f1 t22-f1 t23-f1 t24-f1 s1 t25-f1".split():  # noqa: SIM905
        game.play(action)
        scores.append(game.score)
    assert scores == [-52, -51, -50, -49, -48, -46, -44, -44, -43]


def test_tripeaks_pays_for_summits_and_for_the_stock_that_is_left():
    game = game_with("tripeaks", "f1=AS; t1=2C; t2=3C; t3=4C")
    gains = []
    for action in ("t1-f1", "t2-f1", "t3-f1"):
        before = game.score
        game.play(action)
        gains.append(game.score - before)
    assert gains == [2 + 10, 4 + 20, 8 + 40 + 10 * 48]


def rule_lines(variant):
    """The lines of code in a game's module, less its imports, texts and comments."""
    module = inspect.getmodule(type(rules_of(variant).variant))
    lines = inspect.getsource(module).splitlines()
    for node in ast.walk(ast.parse("\n".join(lines))):
        is_text = isinstance(node, ast.Assign | ast.Expr) and (
            isinstance(getattr(node.value, "value", None), str)
            or ast.unparse(node.value).startswith("Text(")
        )
        if is_text or isinstance(node, ast.Import | ast.ImportFrom):
            lines[node.lineno - 1 : node.end_lineno] = [""] * (node.end_lineno - node.lineno + 1)
    return sum(bool(line.strip()) and not line.strip().startswith("#") for line in lines)


def test_games_stay_short():
    sizes = list(map(rule_lines, BUILT_IN))
    assert median(sizes) <= 30
    assert max(sizes) <= 60


@pytest.mark.parametrize("variant", BUILT_IN)
def test_every_game_has_strategy_of_its_own(variant):
    assert len(strategy_of(type(rules_of(variant).variant)).split()) >= 15
