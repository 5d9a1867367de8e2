"""Each kind of claim about a costly action, checked by playing the action and the better plan."""

import random
import re
from functools import cache

import pytest

from solitaire_core import Kind, Move, Turn
from solitaire_core.analysis.causes import Cause, cause_of
from solitaire_core.formats.actions import parse_action
from solitaire_core.hints import NO_MEMORY
from solitaire_core.hints.memory import disturbs
from solitaire_core.values.words import symbol
from tests.core.hints.games import GAMES, rearranged
from tests.core.tables import home, position

CARD = r"(?:the )?(\w+[♣♦♥♠])(?: from \w+ \w+)?"
FULL_CELLS = {"c1": "KS", "c2": "KH", "c3": "KD"}
FULL_COLUMNS = {"t3": "QS", "t4": "QD", "t5": "QC", "t6": "JS", "t7": "QH"}


class Trial:
    """An action, and the moves of the better plan, each with the position in which it is made."""

    def __init__(self, rules, state, memory, action, better):
        self.rules, self.before, self.action = rules, state, action
        self.question = memory, action, better
        self.after, self.plan = rules.after(state, action), []
        self.cause = cause_of(rules, state, *self.question)
        for each in better:
            self.plan += [(state, each)] if isinstance(each, Move) else []
            state = rules.after(state, each)

    def planned(self, card, onto=None, kind=None):
        """The plan's moves of a card: all, or those to a card or to a kind of empty pile."""
        return [
            (state, move)
            for state, move in self.plan
            if mover(state, move) == card
            if onto is None or top(state, move.target) == onto
            if kind is None or (state.pile(move.target).kind, state[move.target]) == (kind, ())
        ]

    def played(self, card):
        return mover(self.before, self.action) == card

    def covers(self, onto):
        """Whether the action leaves a card on this one, which was at the top of its pile."""
        return any(
            top(self.before, pile) == onto and self.after[pile][:-1][: len(cards)] == cards
            for pile, cards in zip(self.before.piles, self.before.stacks, strict=True)
        )

    def holds(self, pile, card):
        return card in map(symbol, self.before[pile])

    def is_only_place(self, host, needy):
        """Lay the card bare, and each other face-up card in turn, and try the one on the other."""
        pile, index = self.cause.places[-1]
        card, blank = self.before[pile][index].up(), self.rules.empty
        hosts = [
            symbol(onto)
            for column in self.before.of_kind(Kind.TABLEAU)
            for onto in self.before[column]
            if Move("t1", "t2")
            in self.rules.fitting_moves(blank.put("t1", [card]).put("t2", [onto]))
        ]
        alone = self.before.put(pile, [card])
        others = {top(alone, m.target) for m in self.rules.fitting_moves(alone) if m.source == pile}
        return symbol(card) == needy and hosts == [host] and others <= {host}

    def lies_on_hidden(self):
        pile, index = self.cause.places[-1]
        return index > 0 and not self.before[pile][index - 1].face_up

    def fills(self, card, needy):
        target = self.before.pile(self.action.target)
        is_filled = self.played(card) and not self.before[target] and self.after[target]
        return is_filled and self.planned(needy, kind=target.kind)

    def is_last(self, kind):
        return sum(not self.before[pile] for pile in self.before.of_kind(kind)) == 1

    def pairs(self, one, other):
        moves = self.planned(one, onto=other) + self.planned(other, onto=one)
        return any(len(self.rules.after(*each)["f1"]) == len(each[0]["f1"]) + 2 for each in moves)


def mover(state, move):
    return symbol(state[move.source][-move.count])


def top(state, pile):
    return symbol(state.top(pile)) if state[pile] else None


CLAIMS = {
    rf"^{CARD} covered {CARD}": lambda it, card, onto: it.played(card) and it.covers(onto),
    rf"^This click covered {CARD}, (?:where|which the better plan pairs)": Trial.covers,
    rf"{CARD}, where the better plan (?:first )?puts {CARD}": lambda it, onto, card: it.planned(
        card, onto
    ),
    rf"covered {CARD}, the only place in sight for {CARD}": Trial.is_only_place,
    rf"^{CARD} went to .* the only place in sight for {CARD}": Trial.is_only_place,
    "lies on hidden cards": Trial.lies_on_hidden,
    rf"^{CARD} went to (?:the \w+ foundation|free cell)": lambda it, card: (
        it.played(card) and it.action.target[0] in "fc"
    ),
    rf"^{CARD} went .* needs it as a place for {CARD}": lambda it, onto, card: it.planned(
        card, onto
    ),
    rf"^{CARD} buried {CARD}": lambda it, card, needy: (
        it.played(card) and it.holds(it.action.target, needy) and it.planned(needy)
    ),
    rf"^{CARD} filled .* needs for {CARD}": Trial.fills,
    "the last free cell": lambda it: it.is_last(Kind.CELL),
    "the last empty column": lambda it: it.is_last(Kind.TABLEAU),
    rf"too little room to move the run from {CARD}": lambda it, card: (
        not it.before[it.action.target] and any(move.count > 1 for _, move in it.planned(card))
    ),
    rf"removed {CARD}": lambda it, card: (
        card in map(symbol, it.after["f1"]) and not it.holds("f1", card)
    ),
    rf"{CARD}, which the better plan pairs with {CARD}": Trial.pairs,
    rf"passed over {CARD}": lambda it, card: (
        it.holds("w1", card) and top(it.after, "w1") != card and it.planned(card)
    ),
    rf"click covered {CARD}, which the better plan first moves": lambda it, card: (
        it.planned(card)
        and it.holds(pile := it.cause.places[0][0], card)
        and it.covers(top(it.before, pile))
    ),
}


def random_plan(rules, state, memory, chance):
    """The claims must hold whatever plan is called better."""
    plan, unseen = [], memory.unseen(state)
    while len(plan) < 8 and (actions := rules.legal_moves(state)):
        plan.append(action := chance.choice(actions))
        turn = Turn(state, action, rules.steps(state, action))
        if disturbs(turn, unseen):
            break
        state = turn.after
    return plan


def random_trials(rules, seed):
    chance, state, memory = random.Random(seed), rules.deal(seed), NO_MEMORY
    for _ in range(40):
        if not (actions := rules.legal_moves(state)):
            return
        action, better = chance.choice(actions), random_plan(rules, state, memory, chance)
        if better[0] != action:
            yield Trial(rules, state, memory, action, better)
        turn = Turn(state, action, rules.steps(state, action))
        state, memory = turn.after, memory.after(rules, turn)


def trial(game, piles, action, better):
    rules = GAMES[game]
    state = position(rules, **piles)
    memory = NO_MEMORY._replace(known=frozenset(("s1", n) for n in range(len(rules.pack))))
    return Trial(rules, state, memory, parse_action(action), [*map(parse_action, better.split())])


EXAMPLES = [
    (
        ("yukon", {"t1": "<2C> TH 4S", "t2": "JS", "t3": "5D TD"}, "t3-t2", "t1-t2/2"),
        "10♦ covered J♠, the only place in sight for 10♥, which lies on hidden cards",
    ),
    (
        ("yukon", {"t1": "<2C> TH", "t2": "JS", "t3": "5D TD", "t4": "JC 4S"}, "t3-t2", "t1-t2"),
        "10♦ covered J♠, where the better plan puts 10♥",
    ),
    (("yukon", {"t1": "<2C> TH", "t2": "JS", "t3": "5D TD", "t4": "JC"}, "t3-t2", "t1-t4"), None),
    # In Yukon a card moves with whatever is put on it.
    (("yukon", {"t1": "<2C> TH", "t2": "JS", "t3": "5D 9C"}, "t3-t1", "t1-t2"), None),
    (
        ("yukon", {"t1": "<9C> 2H", "t2": "5D 3S", "f1": home("S", "2")}, "t2-f1", "t1-t2"),
        "3♠ went to the spades foundation, but was the only place in sight for 2♥, "
        "which lies on hidden cards",
    ),
    (
        ("yukon", {"t1": "2H", "t2": "3C 3S", "f1": home("S", "2")}, "t2-f1", "t1-t2"),
        "3♠ went to the spades foundation, but the better plan needs it as a place for 2♥",
    ),
    (
        ("klondike", {"t1": "<2C> KH", "w1": "KS", **FULL_COLUMNS}, "w1-t2", "t1-t2"),
        "K♠ filled the last empty column, which the better plan needs for K♥",
    ),
    (("klondike", {"t1": "<2C> KH", "w1": "KS"}, "w1-t2", "t1-t2"), None),
    (
        ("freecell", {"t1": "9H 2C", "t2": "9D 5C", **FULL_CELLS}, "t1-c4", "t2-c4"),
        "2♣ filled the last free cell, which the better plan needs for 5♣",
    ),
    (
        (
            "freecell",
            {"t1": "2C 9H 8C", "t2": "TS", "t8": "4C 4D", **FULL_CELLS, **FULL_COLUMNS},
            "t8-c4",
            "t1-t2/2",
        ),
        "4♦ filled a free cell, and left too little room to move the run from 9♥",
    ),
    (
        ("klondike", {"t1": "3S", "w1": "2H", "f1": home("S", "2")}, "w1-t1", "t1-f1"),
        "2♥ buried 3♠, which the better plan moves to the spades foundation",
    ),
    (
        ("klondike", {"t1": "9S", "w1": "8D", "s1": "<2C>"}, "s1", "w1-t1"),
        "This click passed over 8♦, which the better plan plays to column 1",
    ),
    (("klondike", {"t1": "9S", "w1": "2C", "s1": "<8D>"}, "s1", "s1 w1-t1"), None),
    (
        ("spider", {"t1": "<2S> 6H", "t2": "7S", "t3": "9S 6H"}, "t3-t2", "t1-t2"),
        "6♥ covered 7♠, where the better plan puts the 6♥ from column 1",
    ),
]


@pytest.mark.parametrize(("case", "text"), EXAMPLES)
def test_a_cause_is_given_where_there_is_a_plain_one(case, text):
    cause = trial(*case).cause
    assert (cause and cause.text) == text


def test_a_cause_points_at_its_cards_and_at_an_empty_pile():
    piles = {"t1": "<2C> KH", "w1": "3C KS", **FULL_COLUMNS}
    cause = trial("klondike", piles, "w1-t2", "t1-t2").cause
    assert cause == Cause(cause.text, (("w1", 1), ("t2", -1), ("t1", 1)))


@cache
def trials():
    examples = [trial(*case) for case, _ in EXAMPLES]
    games = [(rules, seed) for rules in GAMES.values() for seed in (1, 2, 3)]
    return examples + [each for game in games for each in random_trials(*game)]


def test_every_claim_is_true_and_every_kind_is_met():
    met = set()
    for it in filter(lambda it: it.cause, trials()):
        found = {claim: match for claim in CLAIMS if (match := re.search(claim, it.cause.text))}
        assert found, it.cause.text
        for claim, match in found.items():
            assert CLAIMS[claim](it, *match.groups()), (it.before, it.question, it.cause)
        met |= found.keys()
    assert met == set(CLAIMS)


def test_the_cards_named_are_among_those_pointed_at():
    for it in filter(lambda it: it.cause and isinstance(it.action, Move), trials()):
        shown = {symbol(it.before[pile][index]) for pile, index in it.cause.places if index >= 0}
        assert set(re.findall(CARD, it.cause.text)) <= shown
        assert all(not it.before[pile] for pile, index in it.cause.places if index < 0)


def test_unseen_cards_have_no_say():
    chance = random.Random(1)
    for it in trials()[::2]:
        other = rearranged(it.before, chance.random(), it.question[0])
        assert cause_of(it.rules, other, *it.question) == it.cause


def test_the_card_that_the_action_turns_up_has_no_say():
    tables = [
        {"t1": f"<{one}> 6H", "t2": "7S", "t3": f"<{other}> 6S"}
        for one, other in [("2S", "7S"), ("7S", "2S")]
    ]
    first, second = (trial("spider", piles, "t3-t2", "t1-t2").cause for piles in tables)
    assert first == second is not None
