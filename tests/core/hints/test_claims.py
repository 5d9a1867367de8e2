"""Each kind of claim that a reason makes, checked against the legal moves."""

import re
from collections import Counter
from functools import cache
from itertools import islice

import pytest

from solitaire_core import Click, Kind, Move, new_game
from solitaire_core.formats.actions import parse_action
from solitaire_core.hints import explain, fair_hints
from solitaire_core.values.words import suit_name, symbol
from tests.core.hints.games import GAMES
from tests.core.tables import position, wander

CARD = r"(\w+[♣♦♥♠])"


class Hinted:
    """A move, with the positions before and after it."""

    def __init__(self, rules, before, move):
        self.rules, self.before, self.move = rules, before, move
        self.after = rules.after(before, move)
        self.group = [symbol(card) for card in before[move.source][-move.count :]]

    def ways(self, state, card):
        """Where a card can go: onto which card, or on which kind of empty pile."""
        return {
            self.place(state, move.target): move
            for move in self.rules.legal_moves(state)
            if isinstance(move, Move) and symbol(state[move.source][-move.count]) == card
        }

    def place(self, state, pile):
        return state.pile(pile).kind, state.top(pile)

    def opens(self, card, pile):
        """Whether the card can go on that pile now, and could not go to such a place before."""
        place = self.place(self.after, pile)
        return place in self.ways(self.after, card) and place not in self.ways(self.before, card)

    def top(self, state, pile):
        return symbol(state.top(pile))

    def hidden(self, state):
        return Counter(p.id for p in state.of_kind(Kind.TABLEAU) for c in state[p] if not c.face_up)

    def turns_up(self, state, move):
        return set(self.hidden(state) - self.hidden(self.rules.after(state, move)))

    def rank_of(self, number):
        """How many columns hide at least as many cards as this one, itself included."""
        hidden = self.hidden(self.before)
        return sum(count >= hidden[f"t{number}"] for count in hidden.values())

    def frees(self, card, name):
        after = self.after
        for move in self.ways(after, card).values():
            suit = suit_name(after[move.source][-move.count].suit)
            names = {"t": f"column {move.target[1:]}", "c": f"free cell {move.target[1:]}"}
            if name == names.get(move.target[0], f"the {suit} foundation"):
                return move.source == self.move.source and self.opens(card, move.target)
        return False

    def could_go_home(self, card):
        return any(kind is Kind.FOUNDATION for kind, _ in self.ways(self.before, card))


CLAIMS = {
    r"turns up a card in column (\d+)": lambda it, n: f"t{n}" in it.turns_up(it.before, it.move),
    r"column (\d+), the deepest": lambda it, n: it.rank_of(n) == 1,
    r"column (\d+), one of the two deepest": lambda it, n: it.rank_of(n) == 2,
    "moves a buried card": lambda it: len(it.group) > 1,
    "uses the space": lambda it: not it.before[it.move.target],
    rf"keeps {CARD} off": lambda it, card: (
        it.top(it.before, it.move.target) == card and it.could_go_home(card)
    ),
    rf"frees {CARD} to go to ([\w ]+)": Hinted.frees,
    rf"uncovers {CARD}": lambda it, card: it.top(it.after, it.move.source) == card,
    rf"uncovers \S+ for {CARD}": lambda it, card: it.opens(card, it.move.source),
    rf"{CARD}, which rides along": lambda it, card: card in it.group[1:],
    rf"takes {CARD} along": lambda it, card: card == it.group[-1] != it.group[0],
    rf"makes a place for {CARD}": lambda it, card: it.opens(card, it.move.target),
    r"empties (column|free cell) (\d+)": lambda it, kind, n: (
        not it.after[f"{'t' if kind == 'column' else 'c'}{n}"] and it.move.source[1:] == n
    ),
    rf"for {CARD}, which covers hidden": lambda it, card: (
        it.opens(card, it.move.source)
        and it.turns_up(it.after, it.ways(it.after, card)[Kind.TABLEAU, None])
    ),
    rf"prepares to bring {CARD}": lambda it, card: not it.could_go_home(card),
    "starts a foundation": lambda it: (
        it.place(it.before, it.move.target) == (Kind.FOUNDATION, None)
    ),
    "builds up a foundation": lambda it: it.move.target[0] == "f" and it.before[it.move.target],
    "wins the game": lambda it: it.rules.is_won(it.after),
}


def reasons():
    """Those of every hint in random play, and those along the solver's wins."""
    for name in ("yukon", "russian", "klondike", "freecell"):
        for seed in (1, 2, 3):
            for state in islice(wander(rules := GAMES[name], seed, 40), 0, None, 4):
                yield from ((rules, state, *hint) for hint in fair_hints(rules, state))
    rules = GAMES["klondike"]
    state = position(rules, t1="TD 9S", t2="TH", t3="AC 9C 4H", t4="5S", t7="QH")
    move, *rest = map(parse_action, ["t1-t2", "t3-t4", "t3-t1", "t3-f1"])
    yield rules, state, move, explain(rules, state, move, rest)
    yield from (found[:-1] for found in reasons_along_wins())


@cache
def reasons_along_wins():
    rules, found = GAMES["yukon"], []
    for deal in range(1, 31):
        game = new_game("yukon", deal=deal)
        line = game.solve(positions=20_000).moves
        for at, move in enumerate(line):
            rest = line[at + 1 :]
            found.append((rules, game.state, move, explain(rules, game.state, move, rest), rest))
            game.play(move)
    return found


def test_a_card_that_is_promised_is_the_next_to_turn_up():
    count = 0
    for rules, state, move, reason, rest in reasons_along_wins():
        if found := re.search(
            r"(?:way to turning|prepares to turn) up a card in column (\d)", reason
        ):
            it = Hinted(rules, state, move)
            state, rest = it.after, iter(rest)
            while not (turned := it.turns_up(state, move := next(rest))):
                state = rules.after(state, move)
            assert turned == {f"t{found[1]}"}
            count += 1
    assert count > 50


def test_every_claim_is_true_and_every_kind_is_met():
    met = set()
    for rules, state, action, reason in reasons():
        for claim, holds in CLAIMS.items():
            if not isinstance(action, Click) and (found := re.search(claim, reason)):
                assert holds(Hinted(rules, state, action), *found.groups()), (state, action, reason)
                met.add(claim)
    assert met == set(CLAIMS)


def test_no_hint_in_deal_5_frees_a_card_that_was_free():
    game, count = new_game("yukon", deal=5), 0
    while hint := game.hint():
        if found := re.search(rf"frees {CARD} to go to ([\w ]+)", hint.reason):
            count += 1
            assert Hinted(GAMES["yukon"], game.state, hint.action).frees(*found.groups())
        game.play(hint.action)
    assert count
    assert len(game.history) >= 35


@pytest.mark.parametrize("draw", [1, 3])
def test_only_a_card_not_yet_seen_is_called_new(draw):
    game, seen, kinds = new_game("klondike", deal=2, options={"draw": draw}), set(), set()
    while hint := game.hint():
        waste = set(game.play(hint.action).after["w1"])
        if isinstance(hint.action, Click) and waste:
            assert ("new" in hint.reason) == bool(waste - seen)
            kinds.add("new" in hint.reason)
        seen |= waste
    assert kinds == {True, False}
