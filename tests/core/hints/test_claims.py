"""Each kind of claim that a reason makes, checked against the legal moves and the plan."""

import json
import random
import re
from collections import Counter
from functools import cache
from itertools import count

from solitaire_core import Kind, Move, Turn
from solitaire_core.formats.actions import parse_action
from solitaire_core.hints import NO_MEMORY, explain
from solitaire_core.hints.naming import target_name
from solitaire_core.values.words import pile_name, symbol
from tests.core.hints.games import GAMES, rearranged
from tests.core.tables import rules_of
from tests.support import read_table

CARD = r"(\w+[♣♦♥♠])"
PILE = r"((?:column|free cell) \d+|the \w+ foundation)"
# Their recorded wins serve as plans.
WON = ("yukon", "russian", "klondike", "freecell", "spider", "easthaven", "eight-off", "alaska")


class Hinted:
    """An action with its reason, and the turns of the plan that it starts."""

    def __init__(self, rules, turns, memory):
        self.rules, self.memory = rules, memory
        turn, *self.later = turns
        self.before, self.move, self.after = turn.before, turn.action, turn.after
        self.reason = self.explained(self.before)

    def explained(self, state):
        rest = [turn.action for turn in self.later]
        return explain(self.rules, state, self.move, rest, self.memory)

    def is_made(self, card, pile):
        """Whether the plan's next card for a pile is this one, which could not go there before."""
        turn = next(turn for turn in self.moves() if turn.action.target == pile)
        return mover(turn) == card and not self.could(turn)

    def could(self, turn):
        """Whether the very card of a later turn could go to that pile before the action."""
        move, fits = turn.action, self.rules.legal_moves(self.before)
        like = (m for m in fits if isinstance(m, Move) and m.source == move.source)
        cards = (self.before[m.source][-m.count] for m in like if m.target == move.target)
        return mover(turn) in map(symbol, cards)

    def moves(self):
        return (turn for turn in self.later if isinstance(turn.action, Move))

    def brings(self, card, name):
        """The later turns that bring a card to the pile of this name, and cannot be made now."""
        return [
            turn
            for turn in self.moves()
            if mover(turn) == card and target_name(self.rules, turn.before, turn.action) == name
            if not self.could(turn)
        ]

    def frees(self, card, name):
        turn = next(turn for turn in self.moves() if turn.action.source == self.move.source)
        return turn in self.brings(card, name) and turn.action.target[0] != "c"

    def digging(self):
        """The first of the later turns that turns up a card in a column."""
        return next(turn for turn in self.later if turned(turn.before, turn.after))

    def leads_to(self, number):
        turn = self.digging()
        return turned(turn.before, turn.after) >= {f"t{number}"}

    def rank_of(self, number):
        """How many columns hide at least as many cards as this one, itself included."""
        counts = hidden(self.before)
        return sum(each >= counts[f"t{number}"] for each in counts.values())

    def empties(self, name):
        source = self.before.pile(self.move.source)
        return pile_name(source) == name and not self.after[source]

    def heads_for(self, card, name):
        turn = next(turn for turn in self.moves() if turn.action.source == "w1")
        return (mover(turn), target_name(self.rules, turn.before, turn.action)) == (card, name)

    def shows_unseen(self):
        return ("s1", len(self.before["s1"]) - 1) in self.memory.unseen(self.before)

    def can_go_home(self, pile):
        moves = (m for m in self.rules.legal_moves(self.before) if isinstance(m, Move))
        return any(move.source == pile and move.target[0] == "f" for move in moves)


def mover(turn):
    return symbol(turn.before[turn.action.source][-turn.action.count])


def top(state, pile):
    return symbol(state.top(pile))


def hidden(state):
    return Counter(p.id for p in state.of_kind(Kind.TABLEAU) for c in state[p] if not c.face_up)


def turned(before, after):
    return set(hidden(before) - hidden(after))


CLAIMS = {
    r"turns up a card in column (\d+)": lambda it, n: f"t{n}" in turned(it.before, it.after),
    r"column (\d+), the deepest": lambda it, n: it.rank_of(n) == 1,
    r"column (\d+), one of the two deepest": lambda it, n: it.rank_of(n) == 2,
    "moves a buried card": lambda it: it.move.count > 1,
    "uses the space": lambda it: not it.before[it.move.target],
    rf"keeps {CARD} off": lambda it, card: (
        top(it.before, it.move.target) == card and it.can_go_home(it.move.target)
    ),
    "starts a foundation": lambda it: it.move.target[0] == "f" and not it.before[it.move.target],
    "builds up a foundation": lambda it: it.move.target[0] == "f" and it.before[it.move.target],
    "wins the game": lambda it: it.rules.is_won(it.after),
    rf"uncovers {CARD}": lambda it, card: top(it.after, it.move.source) == card,
    rf"takes {CARD} along": lambda it, card: (
        it.move.count > 1 and top(it.after, it.move.target) == card
    ),
    rf"empties {PILE}": Hinted.empties,
    # Promises, which the plan must keep.
    rf"^(?:so that|takes \S+ along.*? (?:for|so that)) {CARD}": lambda it, card: it.is_made(
        card, it.move.target
    ),
    rf"^uncovers \S+ (?:for|so that) {CARD}": lambda it, card: it.is_made(card, it.move.source),
    rf"^empties .*? (?:for|so that) {CARD}": lambda it, card: it.is_made(card, it.move.source),
    rf"frees {CARD} to go to {PILE}": Hinted.frees,
    rf"{CARD} (?:can|to go) [^,]* and turn up": lambda it, card: mover(it.digging()) == card,
    r"and turn up a card in column (\d+)": Hinted.leads_to,
    r"way to turning up a card in column (\d+)": Hinted.leads_to,
    r"prepares to turn up a card in column (\d+)": Hinted.leads_to,
    rf"way to sending {CARD} home": lambda it, card: any(
        mover(turn) == card and turn.action.target[0] == "f" and not it.could(turn)
        for turn in it.moves()
    ),
    rf"prepares to bring {CARD} to {PILE}": Hinted.brings,
    rf"digs towards {CARD}, which can then go to {PILE}": lambda it, card, name: (
        it.brings(card, name) and card in map(symbol, it.after[it.move.source])
    ),
    # Clicks.
    rf"draws {CARD}": lambda it, card: top(it.after, "w1") == card and not it.shows_unseen(),
    rf"{CARD}, to play it to {PILE}": Hinted.heads_for,
    rf"another pass, to play {CARD} to {PILE}": Hinted.heads_for,
    "another pass": lambda it: not it.before["s1"] and it.after["s1"],
    "new cards? into play|shows more of the stock": Hinted.shows_unseen,
    "cards that you have seen": lambda it: not it.shows_unseen(),
}


def along(rules, state, choose):
    """Each action of a line as a hint. `choose` gives the next action, or None at the end."""
    turns, memory = [], NO_MEMORY
    while action := choose(state):
        turns.append(Turn(state, action, rules.steps(state, action)))
        state = turns[-1].after
    for at, turn in enumerate(turns):
        yield Hinted(rules, turns[at:], memory)
        memory = memory.after(rules, turn)


def along_win(variant, options, deal, moves):
    pairs = (option.split("=") for option in options.split())
    rules = rules_of(variant, **{name: json.loads(value) for name, value in pairs})
    actions = map(parse_action, moves.split())
    return along(rules, rules.deal(int(deal)), lambda _: next(actions, None))


def at_random(rules, seed):
    """The claims must hold for a senseless plan too."""
    chance, counter = random.Random(seed), count()

    def choose(state):
        actions = rules.legal_moves(state)
        return chance.choice(actions) if actions and next(counter) < 60 else None

    return along(rules, rules.deal(seed), choose)


@cache
def hints():
    lines = [along_win(**row) for row in read_table("wins.tsv") if row["variant"] in WON]
    lines += [at_random(GAMES[name], seed) for name in WON[:5] for seed in (1, 2)]
    return [it for line in lines for it in line]


def test_every_claim_is_true_and_every_kind_is_met():
    met = set()
    for it in hints():
        for claim, holds in CLAIMS.items():
            if found := re.search(claim, it.reason):
                assert holds(it, *found.groups()), (it.before, it.move, it.reason)
                met.add(claim)
    assert met == set(CLAIMS)


def test_a_reason_fits_a_status_line():
    assert max(len(it.reason) for it in hints()) <= 90


def test_unseen_cards_have_no_say():
    chance = random.Random(1)
    for it in hints()[::3]:
        other = rearranged(it.before, chance.random(), it.memory)
        assert it.explained(other) == it.reason
