"""Plugins with one fault each. They have a module of their own so that a new process finds them."""

import random
from dataclasses import replace
from functools import cache

from solitaire_core import (
    KING,
    DrawToWaste,
    Kind,
    Modifier,
    Move,
    Option,
    Pile,
    Variant,
    cells,
    deal_rows,
    down_by_rank,
    foundations,
    hookimpl,
    pack,
    tableau,
    up_by_suit,
)


class Sound(Variant):
    id = "sample"
    name = "Sample"
    rules = "Build down in any suit."

    def parts(self):
        return [DrawToWaste()]

    @hookimpl
    def piles(self):
        return [Pile("s1", 0, 0), Pile("w1", 1, 0), *foundations(4, x=2), *tableau(7)]

    @hookimpl
    def deal(self, deck, state):
        return deal_rows(deck, state, up=[4] * 7)

    @hookimpl
    def can_stack(self, pile, card, onto):
        return down_by_rank(card, onto) if pile.kind is Kind.TABLEAU else None


class LosesInDeal(Sound):
    @hookimpl
    def deal(self, deck, state):
        return super().deal(deck[1:], state)


class DoublesInClick(Sound):
    @hookimpl
    def click(self, state):
        return state.add("w1", state["w1"][-1:]) if len(state["w1"]) == 2 else None


class LosesInSettle(Sound):
    @hookimpl
    def settle(self, state):
        return state.put("f1", ()) if state["f1"] else None


class EndlessSettle(Sound):
    @hookimpl
    def settle(self, state, action):
        return state if isinstance(action, Move) else None


class RaisesLate(Sound):
    @hookimpl
    def score(self, turn):
        return 1 // (3 - len(turn.after["w1"]))


class BadUndo(Sound):
    @hookimpl
    def undo(self):
        return 2


class BrokenUnderOneOption(Sound):
    piles_used = Option("Columns", 7, 8)

    @hookimpl
    def deal(self, deck, state):
        return deal_rows(deck, state, up=[4] * self.piles_used)


class BrokenAmongManyOptions(Sound):
    a, b, c, d, e, f = (Option("Unused", False, True) for _ in range(6))
    size = Option("Size", *range(1, 10))

    @hookimpl
    def deal(self, deck, state):
        return deal_rows(deck[: 52 if self.size < 9 else 51], state, up=[4] * 7)


class RandomDeal(Sound):
    @hookimpl
    def deal(self, deck, state):
        return super().deal(random.sample(deck, len(deck)), state)


class DealsFromASet(Sound):
    """Repeatable within one process, and different in the next."""

    @hookimpl
    def deal(self, deck, state):
        return super().deal(sorted(deck, key=lambda card: hash(str(card))), state)


class ShuffledPack(Sound):
    @hookimpl
    def cards(self):
        return random.sample(pack(), 52)


class RandomRedeal(Sound):
    @hookimpl
    def click(self, state):
        if state["s1"]:
            return None
        cards = random.sample(state["w1"], len(state["w1"]))
        return state.put("w1", ()).put("s1", [card.down() for card in cards])


class RandomStacking(Sound):
    @hookimpl
    def can_stack(self, pile):
        return random.random() < 0.5 if pile.kind is Kind.TABLEAU else None


class CountsOnItself(Sound):
    points = 0

    @hookimpl
    def score(self):
        self.points = min(self.points + 1, 20)
        return self.points


class RemembersThePosition(Sound):
    waste = 0

    @hookimpl
    def settle(self, state):
        self.waste = len(state["w1"])

    @hookimpl
    def can_lift(self, pile):
        return self.waste % 2 == 0 if pile.kind is Kind.TABLEAU else None


class Overlapping(Sound):
    @hookimpl
    def piles(self):
        return [*super().piles(), Pile("r1", -0.5, 0)]


class CoverEachOther(Sound):
    @hookimpl
    def piles(self):
        covers = {"t1": ("t2",), "t2": ("t1",)}
        return [replace(pile, covered_by=covers.get(pile.id, ())) for pile in super().piles()]


class OnePass(Sound):
    """Where nothing moves, the kit plays a hundred deals. These end when the stock does."""

    def parts(self):
        return [DrawToWaste(count=3, redeals=0)]


class LiftsNothing(OnePass):
    @hookimpl
    def can_lift(self):
        return False


class ForbidsEveryMove(OnePass):
    @hookimpl
    def forbid(self, action):
        return "No" if isinstance(action, Move) else None


class NothingFits(OnePass):
    @hookimpl
    def can_start(self):
        return False

    @hookimpl
    def can_stack(self):
        return False


class NothingFitsUnderCache(NothingFits):
    @staticmethod
    @cache
    @hookimpl
    def can_stack():
        return False


class WonAtOnce(Sound):
    @hookimpl
    def is_won(self):
        return True


class NoFoundations(Sound):
    @hookimpl
    def piles(self):
        return [pile for pile in super().piles() if pile.kind is not Kind.FOUNDATION]


class DeadStock(Sound):
    def parts(self):
        return []


class HidesStacking(Sound):
    @hookimpl
    def can_stack(self, pile, card, onto):
        return pile.kind == Kind.TABLEAU and down_by_rank(card, onto)


class HidesStarting(Sound):
    @hookimpl
    def can_start(self, pile, card):
        return pile.kind == Kind.TABLEAU and card.rank == KING


class HidesStartingAndSettles(HidesStarting):
    @hookimpl
    def settle(self, state):
        return state.move("w1", "t1") if state["w1"] and not state["t1"] else None


class HidesLifting(Sound):
    @hookimpl
    def can_lift(self, pile):
        return pile.kind == Kind.TABLEAU


class HidesCells(Sound):
    @hookimpl
    def piles(self):
        return [*super().piles(), *cells(1, x=6)]

    @hookimpl
    def can_start(self, pile):
        return None if pile.kind is Kind.FOUNDATION else pile.kind is Kind.TABLEAU


class WrapsWithTwoPacks(Sound):
    @hookimpl
    def piles(self):
        return [Pile("s1", 0, 0), Pile("w1", 1, 0), *foundations(8, x=2), *tableau(7)]

    @hookimpl
    def cards(self):
        return pack() * 2

    @hookimpl
    def can_stack(self, pile, card, onto):
        if pile.kind is Kind.FOUNDATION:
            return up_by_suit(card, onto, wrap=True)
        return super().can_stack(pile, card, onto)


class CountsRedeals(Sound):
    @hookimpl
    def click(self, state, pile):
        if state["s1"] or not (after := DrawToWaste().click(state, pile)):
            return None
        return after.with_variable("redeals", state.variable("redeals") + 1)


class CountsMoves(Sound):
    @hookimpl
    def variables(self):
        return ["moves"]

    @hookimpl
    def settle(self, state, action, step):
        if isinstance(action, Move) and step == 0:
            return state.with_variable("moves", state.variable("moves") + 1)
        return None


class Unmarked(Sound):
    def can_stack(self):
        return None


class Misspelt(Sound):
    @hookimpl
    def can_stak(self):
        return None


class Pushy(Sound):
    @hookimpl(tryfirst=True)
    def can_start(self):
        return None


class Thief(Modifier):
    id = "thief"
    name = "Thief"
    rules = "Takes the waste away."

    @hookimpl
    def settle(self, state):
        return state.put("w1", ()) if state["w1"] else None


class PartWithoutItsStock(Sound):
    @hookimpl
    def piles(self):
        return [Pile("w1", 1, 0), *foundations(4, x=2), *tableau(13)]

    @hookimpl
    def deal(self, deck, state):
        return deal_rows(deck, state, up=[4] * 13)


class NothingToClick(PartWithoutItsStock):
    def parts(self):
        return []

    @hookimpl
    def click(self):
        return None


class NeverTurnsUp(Sound):
    @hookimpl
    def piles(self):
        return [replace(pile, turns_up=False) for pile in super().piles()]

    @hookimpl
    def deal(self, deck, state):
        return deal_rows(deck, state, down=[1] * 7, up=[3] * 7)
