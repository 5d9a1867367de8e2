"""Small games whose piles, card rules and parts are all drawn by lot."""

import random
from dataclasses import replace

from solitaire_core import (
    DealToColumns,
    DrawToWaste,
    Kind,
    LimitByFreeCells,
    Pile,
    RefillFrom,
    RemovePairs,
    Suit,
    Variant,
    WinByClearing,
    cells,
    foundations,
    hookimpl,
    pack,
    tableau,
)

BUILDS = {
    "alternate": lambda card, onto, step: card.is_red != onto.is_red and step == 1,
    "suit": lambda card, onto, step: card.suit == onto.suit and step == 1,
    "any": lambda card, onto, step: step == 1,
    "other suit": lambda card, onto, step: card.suit != onto.suit and step == 1,
    "either way": lambda card, onto, step: card.suit == onto.suit and abs(step) == 1,
    "none": lambda card, onto, step: False,
}
PACKS = [
    (tuple(Suit), 3, 1),
    (tuple(Suit), 3, 1),
    (tuple(Suit), 4, 1),
    ((Suit.CLUBS, Suit.HEARTS, Suit.SPADES), 4, 1),
    ((Suit.HEARTS, Suit.SPADES), 3, 2),
]
# Lots that give a bare Klondike without a stock.
PLAIN = {
    "pack": (tuple(Suit), 3, 1),
    "columns": 2,
    "build": "alternate",
    "carry": "runs",
    "spaces": "top",
    "home": "suit",
    "hidden": 9,
    "draw": (1, None),
    **dict.fromkeys(["odd_build", "capacity", "stock", "reserve"]),
    **dict.fromkeys(["wraps", "takes_back", "cells", "limits", "builds_on_waste"], False),
    **dict.fromkeys(["refills_from_stock", "pairs", "clearing", "deals_on_spaces"], False),
}


def drawn_by_lot(seed, **fixed):
    """A variant. `fixed` overrules some of the lots."""
    lot = random.Random(seed)
    lots = {
        "pack": lot.choice(PACKS),
        "columns": lot.choice([2, 2, 3]),
        "build": lot.choice(["alternate", "alternate", *BUILDS]),
        "odd_build": lot.choice([None] * 24 + [*BUILDS]),
        "wraps": lot.random() < 0.15,
        "carry": lot.choice(["runs", "runs", "runs", "suit", "all", "none"]),
        "spaces": lot.choice(["any", "top", "top", "none"]),
        "capacity": lot.choice([None] * 7 + [5]),
        "takes_back": lot.random() < 0.5,
        "home": lot.choice(["suit"] * 6 + ["any", "own", "neighbour"]),
        "cells": lot.choice([0, 0, 0, 1, 2]),
        "limits": lot.random() < 0.25,
        "stock": lot.choice([None, "draw", "draw", "draw", "deal", "both", "discard", "open"]),
        "draw": (lot.choice([1, 1, 2, 3]), lot.choice([None, None, 0, 1])),
        "deals_on_spaces": lot.random() < 0.5,
        "builds_on_waste": lot.random() < 0.1,
        "reserve": lot.choice([None, None, None, "plain", "covered", "refills"]),
        "refills_from_stock": lot.random() < 0.08,
        "pairs": lot.random() < 0.1,
        "clearing": lot.random() < 0.2,
        "hidden": lot.choice([0, 2, 9]),
    }
    return type(f"ByLot{seed}", (ByLot,), {"lots": lots | fixed})


class ByLot(Variant):
    id, name, rules = "by-lot", "By lot", "A small game for tests."

    def parts(self):
        lots, (count, redeals) = self.lots, self.lots["draw"]
        deal = DealToColumns(allow_empty_columns=lots["deals_on_spaces"])
        draw = DrawToWaste(count=count, redeals=redeals)
        parts = {
            "draw": [draw],
            "deal": [deal],
            "both": [draw, replace(deal, stock="s2")],
            "discard": [DrawToWaste(count=count, redeals=0, waste="f1")],
        }.get(lots["stock"], [])
        extras = [
            (LimitByFreeCells(), lots["limits"]),
            (RefillFrom("r1"), lots["reserve"] == "refills"),
            (RefillFrom("w1" if draw in parts else "s1"), parts and lots["refills_from_stock"]),
            (RemovePairs(lambda card, onto: card.rank == onto.rank, "f9"), lots["pairs"]),
            (WinByClearing(), lots["clearing"] or lots["stock"] == "discard"),
        ]
        return parts + [part for part, is_wanted in extras if is_wanted]

    @hookimpl
    def cards(self):
        suits, top, copies = self.lots["pack"]
        return pack(suits, range(1, top + 1)) * copies

    @hookimpl
    def piles(self):
        lots, (suits, _, copies) = self.lots, self.lots["pack"]
        stock, waste = Pile("s1", 0, 2, turns_up=lots["stock"] == "open"), Pile("w1", 1, 2)
        stocks = {None: [], "draw": [stock, waste], "both": [stock, waste, Pile("s2", 2, 2)]}
        covers = ("t1",) if lots["reserve"] == "covered" else ()
        return [
            *(replace(each, capacity=lots["capacity"]) for each in tableau(lots["columns"])),
            *foundations(1 if lots["home"] == "neighbour" else len(suits) * copies),
            *cells(lots["cells"], y=3),
            *stocks.get(lots["stock"], [stock]),
            *[Pile("r1", 3, 2, turns_up=True, covered_by=covers)] * bool(lots["reserve"]),
            *[Pile("f9", 4, 2)] * lots["pairs"],
        ]

    @hookimpl
    def deal(self, deck, state):
        cards = list(deck)
        for id, count in {"s1": 5, "s2": 2, "r1": 2}.items():
            if id in (pile.id for pile in state.piles):
                state = state.put(id, [cards.pop().down() for _ in range(count)])
        columns = state.of_kind(Kind.TABLEAU)
        for number, column in enumerate(columns):
            *under, top = cards[number :: len(columns)]
            hidden = self.lots["hidden"]
            state = state.put(column, [*(c.down() for c in under[:hidden]), *under[hidden:], top])
        return state

    @hookimpl
    def can_lift(self, pile):
        if pile.kind is Kind.FOUNDATION:
            return self.lots["takes_back"] and pile.id != "f9"
        return True if self.lots["stock"] == "open" else None

    @hookimpl
    def can_carry(self, pile, card, onto):
        by_suit = card.suit == onto.suit and onto.rank == card.rank + 1
        rules = {"runs": self.builds(pile, card, onto), "suit": by_suit, "all": True, "none": False}
        return pile.kind is Kind.TABLEAU and rules[self.lots["carry"]]

    @hookimpl
    def can_start(self, pile, card):
        suits, top, _ = self.lots["pack"]
        if pile.kind is Kind.TABLEAU:
            return {"any": True, "top": card.rank == top, "none": False}[self.lots["spaces"]]
        if pile.kind is not Kind.FOUNDATION or pile.id == "f9":
            return None
        is_foreign = self.lots["home"] == "own" and card.suit != suits[pile.number % len(suits)]
        return False if is_foreign else True if self.lots["home"] == "neighbour" else None

    @hookimpl
    def can_stack(self, pile, card, onto):
        if pile.kind is Kind.FOUNDATION and pile.id != "f9":
            step = card.rank - onto.rank
            steps = (1, self.lots["pack"][1] - 1) if self.lots["wraps"] else (1,)
            return {"any": step == 1, "neighbour": abs(step) in steps}.get(self.lots["home"])
        builds = pile.kind is Kind.TABLEAU or (pile.id == "w1" and self.lots["builds_on_waste"])
        return True if builds and self.builds(pile, card, onto) else None

    def builds(self, pile, card, onto):
        step, top = onto.rank - card.rank, self.lots["pack"][1]
        name = (pile.id == "t2" and self.lots["odd_build"]) or self.lots["build"]
        return BUILDS[name](card, onto, step % top if self.lots["wraps"] else step)
