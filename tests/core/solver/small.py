"""Games small enough to search without any cut, and that search."""

import random
from dataclasses import replace
from itertools import pairwise

from solitaire_core import (
    KING,
    DealToColumns,
    DrawToWaste,
    Kind,
    LimitByFreeCells,
    Modifier,
    Pile,
    Redeal,
    RefillFrom,
    RemovePairs,
    Suit,
    Variant,
    WinByClearing,
    cells,
    deal_rows,
    down_by_alternate_colour,
    down_by_rank,
    down_by_suit,
    foundations,
    hookimpl,
    pack,
    tableau,
)
from solitaire_core.solver.results import Verdict


def brute_force(rules, start, most_positions):
    """The verdict from trying every legal action everywhere, or unknown if that is too much."""
    return searched(rules, start, most_positions)[0]


def searched(rules, start, most_positions):
    """That verdict, and the actions of a win."""
    lines, waiting = {start: ()}, [start]
    while waiting and len(lines) <= most_positions:
        state = waiting.pop()
        if rules.is_won(state):
            return Verdict.WINNABLE, lines[state]
        reached = {rules.after(state, action): action for action in rules.legal_moves(state)}
        new = {
            each: (*lines[state], action) for each, action in reached.items() if each not in lines
        }
        lines |= new
        waiting += sorted(new, key=progress)
    return Verdict.UNKNOWN if waiting else Verdict.UNWINNABLE, ()


def progress(state):
    """Only the order of trying, so that a win comes before the limit."""
    home = sum(len(state[pile]) for pile in state.of_kind(Kind.FOUNDATION))
    links = (down_by_suit(card, onto) for cards in state.stacks for onto, card in pairwise(cards))
    return home, sum(links)


def wins(rules, state, moves):
    for move in moves:
        if move not in rules.legal_moves(state):
            return False
        state = rules.after(state, move)
    return rules.is_won(state)


def is_general(rules, state):
    return rules.model.why_general(state) is not None


def search_of(rules, state):
    if is_general(rules, state):
        return "general"
    return "columns" if rules.model.shape(state) else "piles"


def opaque(hook="click"):
    """A modifier that implements a hook, and never has an opinion."""
    members = {"id": "silent", "name": "Silent", "rules": "Nothing changes."}
    return type("Silent", (Modifier,), {**members, hook: hookimpl(lambda self: None)})


def forbidding(is_refused, reason="Not now"):
    """A modifier that refuses each action for which `is_refused(state, action)` holds."""

    class Forbidding(Modifier):
        id, name, rules = "forbidding", "Forbidding", "Some moves are refused."

        @hookimpl
        def forbid(self, state, action):
            return reason if is_refused(state, action) else None

    return Forbidding


class Tiny(Variant):
    """Yukon with twelve cards and three columns. A three stands in for the king."""

    id, name, rules = "tiny", "Tiny", "A small game for tests."
    suits, top_rank, copies = tuple(Suit), 3, 1
    down, up = (1, 2, 3), (2, 2, 2)
    takes_back = False

    @hookimpl
    def piles(self):
        return [*foundations(len(self.suits) * self.copies), *self.columns(), *self.extras()]

    def columns(self):
        return tableau(len(self.up))

    def extras(self):
        return []

    def builds(self, card, onto):
        return down_by_alternate_colour(card, onto)

    @hookimpl
    def cards(self):
        return pack(self.suits, range(1, self.top_rank + 1)) * self.copies

    @hookimpl
    def deal(self, deck, state):
        return deal_rows(deck, state, down=self.down, up=self.up)

    @hookimpl
    def can_lift(self, pile):
        return self.takes_back if pile.kind is Kind.FOUNDATION else None

    @hookimpl
    def can_carry(self, pile):
        return pile.kind is Kind.TABLEAU

    @hookimpl
    def can_start(self, pile, card):
        return card.rank == self.top_rank if pile.kind is Kind.TABLEAU else None

    @hookimpl
    def can_stack(self, pile, card, onto):
        return self.builds(card, onto) if pile.kind is Kind.TABLEAU else None


class TakeBack(Tiny):
    takes_back = True


class Longer(TakeBack):
    suits, top_rank = (Suit.CLUBS, Suit.HEARTS, Suit.SPADES), 5
    down, up = (0, 2, 3), (3, 3, 4)


class BySuit(TakeBack):
    down, up = (1, 1, 1), (3, 3, 3)

    def builds(self, card, onto):
        return down_by_suit(card, onto)


class AnySuit(Tiny):
    down, up = (4, 4), (2, 2)

    def builds(self, card, onto):
        return down_by_rank(card, onto)


class UpOrDown(TakeBack):
    def builds(self, card, onto):
        return card.suit == onto.suit and abs(card.rank - onto.rank) == 1


class Wrapping(TakeBack):
    down, up = (4, 4), (2, 2)

    def builds(self, card, onto):
        return card.is_red != onto.is_red and (onto.rank - card.rank) % self.top_rank == 1


class RunsOnly(TakeBack):
    @hookimpl
    def can_carry(self, pile, card, onto):
        return pile.kind is Kind.TABLEAU and self.builds(card, onto)


class Dealt(TakeBack):
    down, up = (3, 4), (1, 1)
    allow_empty_columns = True

    def extras(self):
        return [Pile("s1", 0, 2)]

    def parts(self):
        return [DealToColumns(allow_empty_columns=self.allow_empty_columns)]


class DealtWhenFull(Dealt):
    allow_empty_columns = False


class Narrow(Tiny):
    down, up = (5, 5), (1, 1)


class HighBase(Tiny):
    """Foundations run from queen to ace."""

    top_rank = KING

    @hookimpl
    def cards(self):
        return pack(ranks=(12, KING, 1))

    @hookimpl
    def deal(self, deck, state):
        return super().deal(deck, state).with_variable("base_rank", 12)


class BuildsDown(Tiny):
    @hookimpl
    def can_start(self, pile, card):
        return card.rank == self.top_rank

    @hookimpl
    def can_stack(self, pile, card, onto):
        return (self.builds if pile.kind is Kind.TABLEAU else down_by_suit)(card, onto)


class FreelyBack(TakeBack):
    """A card from a foundation goes on any card."""

    @hookimpl
    def can_stack(self, pile, card, onto, source):
        if pile.kind is Kind.TABLEAU:
            return source.kind is Kind.FOUNDATION or self.builds(card, onto)
        return None


class TwoPacks(Tiny):
    suits, copies = (Suit.HEARTS, Suit.SPADES), 2


class OneOddColumn(Tiny):
    @hookimpl
    def can_stack(self, pile, card, onto):
        if pile.kind is Kind.TABLEAU:
            return (down_by_suit if pile.id == "t3" else self.builds)(card, onto)
        return None


class OneOpenSpace(Tiny):
    @hookimpl
    def can_start(self, pile, card):
        return pile.id == "t2" or super().can_start(pile, card)


class OneWay(Tiny):
    """No card goes from the first column to the second."""

    @hookimpl
    def can_stack(self, pile, card, onto, source):
        return (
            False if (source.id, pile.id) == ("t1", "t2") else super().can_stack(pile, card, onto)
        )


class AnySuitHome(Tiny):
    down, up = (3, 3, 3), (1, 1, 1)

    @hookimpl
    def can_stack(self, pile, card, onto):
        return self.builds(card, onto) if pile.kind is Kind.TABLEAU else down_by_rank(onto, card)


class OwnFoundations(Tiny):
    @hookimpl
    def can_start(self, pile, card):
        if pile.kind is Kind.FOUNDATION:
            return card.rank == 1 and card.suit == pile.number - 1
        return super().can_start(pile, card)


class UnlikeFoundations(Tiny):
    """Any ace starts any foundation, but the first takes no three except the spade."""

    @hookimpl
    def can_stack(self, pile, card, onto):
        if pile.id == "f1" and card.rank == 3 and card.suit != Suit.SPADES:
            return False
        return super().can_stack(pile, card, onto)


class AnySuitBack(AnySuitHome):
    takes_back = True


class TwoPacksBack(TwoPacks):
    takes_back = True


class ShortColumns(Tiny):
    def columns(self):
        return [replace(column, capacity=6) for column in super().columns()]


class Sandwich(Tiny):
    """Face-down cards lie on face-up ones."""

    @hookimpl
    def deal(self, deck, state):
        state = super().deal(deck, state)
        return state.put("t3", [state["t3"][0].up(), *state["t3"][1:]])


class Celled(RunsOnly):
    down, up = (0, 0), (6, 6)

    def extras(self):
        return cells(2, y=2)

    def parts(self):
        return [LimitByFreeCells()]


class Drawn(RunsOnly):
    down, up, takes_back = (3, 4), (1, 1), False
    count, redeals = 1, None

    def extras(self):
        return [Pile("s1", 0, 2), Pile("w1", 1, 2)]

    def parts(self):
        return [DrawToWaste(count=self.count, redeals=self.redeals)]


class Refilled(RunsOnly):
    down, up, takes_back = (2, 2), (1, 1), False

    def extras(self):
        return [Pile("r1", 0, 2, turns_up=True), Pile("r2", 1, 2, turns_up=True)]

    def parts(self):
        return [RefillFrom("r1")]

    @hookimpl
    def deal(self, deck, state):
        state = deal_rows(deck[:6], state, down=self.down, up=self.up)
        return deal_rows(deck[6:], state, down=[3, 1], up=[1, 1], onto=Kind.RESERVE)


class Paired(Tiny):
    down, up = (0, 0, 0), (4, 4, 4)

    def parts(self):
        return [RemovePairs(lambda card, onto: card.rank == onto.rank)]

    @hookimpl
    def can_start(self):
        return False

    @hookimpl
    def can_carry(self):
        return False

    @hookimpl
    def can_stack(self, pile):
        return False if pile.kind is Kind.FOUNDATION else None


class Cleared(Drawn):
    redeals = 0

    def parts(self):
        return [*super().parts(), WinByClearing()]


class Redealt(RunsOnly):
    down, up, takes_back = (5, 5), (1, 1), False

    def extras(self):
        return [Pile("s1", 0, 2)]

    def parts(self):
        return [Redeal(times=1, rearrange=self.gathered)]

    def gathered(self, state, shuffle):
        cards = [card.up() for card in (*state["t1"], *state["t2"])]
        return state.put("t1", cards[::2]).put("t2", cards[1::2])


class DrawnInThrees(Drawn):
    down, count = (2, 3), 3


class DrawnOnce(Drawn):
    down, redeals = (2, 3), 0


class BuildsOnWaste(DrawnInThrees):
    @hookimpl
    def can_stack(self, pile, card, onto):
        return self.builds(card, onto) if pile.kind in (Kind.TABLEAU, Kind.WASTE) else None


class InStep(Tiny):
    """No ace goes home from the first column, so the columns are not alike."""

    @hookimpl
    def forbid(self, state, action):
        starts_a_foundation = action.target[0] == "f" and not state[action.target]
        return "Not from there" if starts_a_foundation and action.source == "t1" else None


class ExtraCell(Modifier):
    id, name, rules = "extra-cell", "Extra cell", "There is one free cell."

    @hookimpl
    def piles(self):
        return cells(1, y=2)


class ExtraColumn(Modifier):
    id, name, rules = "extra-column", "Extra column", "There is one more column."

    @hookimpl
    def piles(self):
        return [replace(tableau(1, x=9)[0], id="t8")]

    @hookimpl
    def deal(self, deck, state):
        return deal_rows(deck, state, down=[3] * 8, up=[3, 4] * 4)


def scrambled(seed):
    """A game of the compiled shape whose card rules are all drawn by lot."""

    def lot(chance, *about):
        return random.Random(f"{seed} {about}").random() < chance

    class Scrambled(Dealt if seed % 3 == 0 else Tiny):
        @hookimpl
        def can_lift(self, pile, card):
            chances = {Kind.TABLEAU: 1, Kind.FOUNDATION: seed % 2 * 0.8}
            return lot(chances.get(pile.kind, 0), "lift", pile.kind, card)

        @hookimpl
        def can_carry(self, pile, card, onto):
            return pile.kind is Kind.TABLEAU and lot(0.9, "carry", card, onto)

        @hookimpl
        def can_start(self, pile, card, source):
            return lot(0.3, "start", source.kind, card) if pile.kind is Kind.TABLEAU else None

        @hookimpl
        def can_stack(self, pile, card, onto, source):
            return lot(0.16, source.kind, card, onto) if pile.kind is Kind.TABLEAU else None

    return Scrambled
