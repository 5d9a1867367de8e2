"""Small games whose piles, card rules and parts are all drawn by lot, and boards for them."""

import random
from dataclasses import replace

from solitaire_core import (
    KING,
    ClearRuns,
    DealToColumns,
    DrawToWaste,
    Kind,
    LimitByFreeCells,
    Pile,
    Redeal,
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

FITS = {
    "alternate": lambda card, onto, step: card.is_red != onto.is_red and step == 1,
    "suit": lambda card, onto, step: card.suit == onto.suit and step == 1,
    "any": lambda card, onto, step: step == 1,
    "other suit": lambda card, onto, step: card.suit != onto.suit and step == 1,
    "either way": lambda card, onto, step: card.suit == onto.suit and abs(step) == 1,
    "lower": lambda card, onto, step: step > 0,
    "all": lambda card, onto, step: True,
    "none": lambda card, onto, step: False,
}
BUILDS = ["alternate", "alternate", "suit", "any", "other suit", "either way", "none"]
MATCHES = {
    "rank": lambda card, onto: card.rank == onto.rank,
    "sum": lambda card, onto: card.rank + onto.rank == 4,
    "one way": lambda card, onto: card.rank == onto.rank - 1,
}
COVERS = {None: {}, "chain": {"t1": ("t2",), "t2": ("t3",)}, "peak": {"t1": ("t2", "t3")}}
TWO_SUITS, THREE_SUITS = (Suit.HEARTS, Suit.SPADES), (Suit.CLUBS, Suit.HEARTS, Suit.SPADES)
# Suits, the top rank, and copies.
PACKS = [(tuple(Suit), 3, 1), (THREE_SUITS, 3, 1), (THREE_SUITS, 4, 1), (TWO_SUITS, 3, 2)]
PACKS += [(TWO_SUITS, 4, 1), (TWO_SUITS, 5, 1), (TWO_SUITS, 5, 1), (TWO_SUITS, 6, 1)]

# What each lot may be. The first choices give a bare Klondike without a stock.
CHOICES = {
    "pack": PACKS,
    "columns": [2, 3],
    "hidden": [9, 2, 0],
    "build": BUILDS,
    "spaces": ["top", "any", "none"],
    "takes_back": [False, True],
    "draw": [(1, None), (1, None), (1, 0), (1, 0), (1, 1), (2, None), (2, 1), (3, None), (3, 0)],
    "deals_on_spaces": [False, True],
    "in_stock": [5, 2, 3],
    "odd_build": [None, *BUILDS],
    "free_source": [None, Kind.WASTE, Kind.FOUNDATION],
    "wraps": [False, True],
    "carry": ["runs", *FITS],
    "groups_from": ["t", "tw", "tf", "twfrs"],
    "groups_to": ["", "w", "f"],
    "capacity": [None, 5],
    "turns_up": [True, False],
    "home": ["suit", "any", "own", "neighbour", "none"],
    "cells": [0, 1, 2],
    "limits": [False, True],
    "stock": [None, "draw", "deal", "both", "discard", "open"],
    "waste": ["w1", "t1"],
    "builds_on_waste": [False, True],
    "second_use": [None, "deal", "draw", "second stock"],
    "redeal": [None, "gathers", "shuffles columns", "shuffles waste", "shuffles waste"],
    "reserve": [None, "plain", "covered", "refills"],
    "refills_from_stock": [False, True],
    "refilled": [Kind.TABLEAU, Kind.TABLEAU, Kind.CELL, ["t2"], ["t2", "t1"], ["f1"]],
    "pairs": [False, True],
    "match": list(MATCHES),
    "second_match": [False, True],
    "refused_pair": [None, ("w1", "t1"), ("t1", "w1")],
    "discard": ["f9", "f1", "t1"],
    "covers": [None, "chain", "peak"],
    "clearing": [False, True],
    "is_reversed": [False, True],
}
PLAIN = {name: choices[0] for name, choices in CHOICES.items()}
_ALWAYS_DRAWN = list(CHOICES)[:8]
DISCARDING = {"build": "none", "spaces": "none", "home": "neighbour", "takes_back": False}
PAIRING = {"pairs": True, "build": "none", "spaces": "none", "takes_back": False, "columns": 3}
PYRAMID = {"stock": "draw", "clearing": True, "match": "sum", "home": "none", "covers": "peak"}
PYRAMID |= {"pack": (tuple(Suit), 3, 1), "columns": 4, "in_stock": 7}
WASTE_GROUPS = {"stock": "draw", "carry": "all", "groups_from": "tw", "spaces": "top"}
# A cut holds only near some kind of game, and goes wrong a lot or two away from it.
THEMES = [
    {"stock": "draw"},
    PLAIN | {"stock": "draw", "home": "own"},
    WASTE_GROUPS | {"build": "suit"},
    WASTE_GROUPS | {"draw": (1, 0), "columns": 2, "pack": (TWO_SUITS, 5, 1), "build": "alternate"},
    {"stock": "draw", "waste": "t1", "spaces": "top", "hidden": 0},
    {"stock": "draw", "redeal": "shuffles waste", "is_reversed": True, "in_stock": 2, "hidden": 9},
    {"carry": "all"},
    {"carry": "all", "stock": "deal"},
    {"carry": "any", "build": "alternate", "hidden": 0},
    {"carry": "lower", "build": "any", "hidden": 0, "pack": (TWO_SUITS, 4, 1)},
    {"cells": 1, "limits": True, "spaces": "any", "hidden": 0},
    {"stock": "draw", "reserve": "refills"},
    {"reserve": "refills", "refilled": ["t2"], "columns": 3},
    {"reserve": "refills", "refilled": Kind.CELL, "cells": 2, "spaces": "none"},
    {"pairs": True, "build": "none", "clearing": True, "stock": "draw"},
    {"pack": ((Suit.SPADES,), KING, 1), "home": "runs", "stock": "deal", "carry": "all"},
    DISCARDING | {"columns": 3},
    DISCARDING | {"stock": "discard"},
    DISCARDING | {"stock": "discard", "columns": 3, "covers": "chain"},
    PAIRING | {"pack": (tuple(Suit), 3, 1), "home": "none", "covers": "peak", "columns": 5},
    PAIRING | {"stock": "draw", "clearing": True, "in_stock": 5, "match": "one way"},
    PAIRING | PYRAMID,
]


def with_lots(**lots):
    """The variant that differs from the plain one in these lots."""
    return type("WithLots", (ByLot,), {"lots": PLAIN | lots})


def drawn_by_lot(seed):
    """A variant on one of the themes, with none, a few or many of its rules changed."""
    lot = random.Random(seed)
    lots = {name: lot.choice(CHOICES[name]) for name in _ALWAYS_DRAWN} | THEMES[seed % len(THEMES)]
    changed = lot.sample(list(CHOICES), lot.choice([0, 0, 1, 2, 3, 5, 12]))
    return with_lots(**lots | {name: lot.choice(CHOICES[name]) for name in changed})


def gathers(state, shuffle):
    cards = [card.up() for card in (*state["t1"], *state["t2"])]
    return state.put("t1", cards[::2]).put("t2", cards[1::2])


def shuffles_columns(state, shuffle):
    cards = shuffle(card.down() for card in (*state["t1"], *state["t2"]))
    return state.put("t1", cards[::2]).put("t2", cards[1::2])


def shuffles_waste(state, shuffle):
    waste = (*state.of_kind(Kind.WASTE), "t1")[0]
    return state.put("s1", [card.down() for card in shuffle(state[waste])]).put(waste, ())


REDEALS = {
    "gathers": gathers,
    "shuffles columns": shuffles_columns,
    "shuffles waste": shuffles_waste,
}


class ByLot(Variant):
    id, name, rules = "by-lot", "By lot", "A small game for tests."

    def parts(self):
        lots, parts = self.lots, self.stock_parts()
        draws_to_waste = lots["stock"] in ("draw", "both")
        extras = [
            (Redeal(times=1, rearrange=REDEALS.get(lots["redeal"])), lots["redeal"]),
            (LimitByFreeCells(), lots["limits"]),
            (RefillFrom("r1", onto=lots["refilled"]), lots["reserve"] == "refills"),
            (
                RefillFrom(lots["waste"] if draws_to_waste else "s1", onto=lots["refilled"]),
                parts and lots["refills_from_stock"],
            ),
            (RemovePairs(MATCHES[lots["match"]], lots["discard"]), lots["pairs"]),
            (RemovePairs(MATCHES["rank"], "f9"), lots["pairs"] and lots["second_match"]),
            (ClearRuns(), lots["home"] == "runs"),
            (WinByClearing(), lots["clearing"] or lots["stock"] == "discard"),
        ]
        parts += [part for part, is_wanted in extras if is_wanted]
        return parts[::-1] if lots["is_reversed"] else parts

    def stock_parts(self):
        lots, (count, redeals) = self.lots, self.lots["draw"]
        deal = DealToColumns(allow_empty_columns=lots["deals_on_spaces"])
        draw = DrawToWaste(count=count, redeals=redeals, waste=lots["waste"])
        seconds = {
            "deal": [deal],
            "draw": [replace(draw, redeals=1)],
            "second stock": [replace(draw, stock="s2")],
        }
        return {
            "draw": [draw, *seconds.get(lots["second_use"], [])],
            "deal": [deal],
            "both": [draw, replace(deal, stock="s2")],
            "discard": [DrawToWaste(count=count, redeals=0, waste="f1")],
        }.get(lots["stock"], [])

    @hookimpl
    def cards(self):
        suits, top, copies = self.lots["pack"]
        return pack(suits, range(1, top + 1)) * copies

    @hookimpl
    def piles(self):
        lots, (suits, _, copies) = self.lots, self.lots["pack"]
        named = {getattr(part, role, "") for part in self.parts() for role in ("stock", "waste")}
        covers = ("t1",) if lots["reserve"] == "covered" else ()
        others = [
            (Pile("s1", 0, 2, turns_up=lots["stock"] == "open"), lots["stock"] or "s1" in named),
            (Pile("w1", 1, 2), "w1" in named),
            (Pile("s2", 2, 2), "s2" in named),
            (Pile("r1", 3, 2, turns_up=True, covered_by=covers), lots["reserve"]),
            (Pile("f9", 4, 2), lots["pairs"]),
        ]
        piles = [
            *foundations(1 if lots["home"] == "neighbour" else len(suits) * copies),
            *cells(lots["cells"], y=3),
            *(pile for pile, is_wanted in others if is_wanted),
        ]
        column = {"capacity": lots["capacity"], "turns_up": lots["turns_up"]}
        over = COVERS[lots["covers"]] if lots["columns"] > 2 else {}
        columns = tableau(lots["columns"])
        return [
            *(replace(pile, **column, covered_by=over.get(pile.id, ())) for pile in columns),
            *(replace(pile, takes_groups=pile.id[0] in lots["groups_to"]) for pile in piles),
        ]

    @hookimpl
    def deal(self, deck, state):
        cards, ids = list(deck), [pile.id for pile in state.piles]
        for id, count in {
            "s1": self.lots["in_stock"] * bool(self.lots["stock"]),
            "s2": 2,
            "r1": 2,
        }.items():
            if id in ids:
                state = state.put(id, [cards.pop().down() for _ in cards[:count]])
        columns = state.of_kind(Kind.TABLEAU)
        for number, column in enumerate(columns):
            state = state.put(column, covered(cards[number :: len(columns)], self.hidden))
        return state

    @property
    def hidden(self):
        """How many cards of a column lie face down, at most."""
        return self.lots["hidden"] if self.lots["turns_up"] else 0

    @hookimpl
    def can_lift(self, pile):
        if pile.kind is Kind.FOUNDATION:
            return self.lots["takes_back"] and pile.id != "f9" and self.lots["home"] != "runs"
        return True if self.lots["stock"] == "open" else None

    @hookimpl
    def can_carry(self, pile, card, onto):
        name = self.lots["carry"]
        rides = self.builds(pile, card, onto) if name == "runs" else self.fits(name, card, onto)
        return pile.id[0] in self.lots["groups_from"] and rides

    @hookimpl
    def can_start(self, pile, card):
        suits, top, _ = self.lots["pack"]
        if pile.kind is Kind.TABLEAU:
            return {"any": True, "top": card.rank == top, "none": False}[self.lots["spaces"]]
        if pile.kind is not Kind.FOUNDATION or pile.id == "f9":
            return None
        if self.lots["home"] == "none":
            return False
        is_foreign = self.lots["home"] == "own" and card.suit != suits[pile.number % len(suits)]
        return False if is_foreign else True if self.lots["home"] == "neighbour" else None

    @hookimpl
    def can_stack(self, pile, card, onto, source):
        if (source.id, pile.id) == self.lots["refused_pair"]:
            return False
        if pile.kind is Kind.FOUNDATION and pile.id != "f9":
            step = card.rank - onto.rank
            steps = (1, self.lots["pack"][1] - 1) if self.lots["wraps"] else (1,)
            fits = {"any": step == 1, "neighbour": abs(step) in steps, "none": False}
            return fits.get(self.lots["home"])
        if pile.kind is Kind.TABLEAU and source.kind is self.lots["free_source"]:
            return self.fits("any", card, onto)
        builds = pile.kind is Kind.TABLEAU or (pile.id == "w1" and self.lots["builds_on_waste"])
        return True if builds and self.builds(pile, card, onto) else None

    def builds(self, pile, card, onto):
        name = (pile.id == "t2" and self.lots["odd_build"]) or self.lots["build"]
        return self.fits(name, card, onto)

    def fits(self, name, card, onto):
        step, top = onto.rank - card.rank, self.lots["pack"][1]
        return FITS[name](card, onto, step % top if self.lots["wraps"] else step)


def covered(cards, hidden):
    """The cards with that many face down, but for the top one."""
    return [
        card.down() if at < min(hidden, len(cards) - 1) else card for at, card in enumerate(cards)
    ]


def board_by_lot(rules, lot):
    """A board as a person might paste it: the cards lie anywhere, and need not come from play."""
    state, cards = rules.empty, list(rules.pack)
    if rules.variant.lots["home"] == "runs":
        cuts = [0, *sorted(lot.sample(range(1, len(cards)), 4)), len(cards)]
        cards = [card for n in lot.sample(range(5), 5) for card in cards[cuts[n] : cuts[n + 1]]][
            ::-1
        ]
    else:
        state, cards = _some_at_home(state, cards, lot)
        cards = _partly_in_runs(cards, lot, lot.choice([0, 0.3, 0.6]))
    for pile in state.piles:
        if pile.kind not in (Kind.TABLEAU, Kind.FOUNDATION):
            taken = [cards.pop() for _ in cards[: lot.randint(0, pile.capacity or 4)]]
            is_hidden = pile.kind is Kind.STOCK and lot.random() < 0.95
            state = state.put(pile, [card.down() if is_hidden else card for card in taken])
    columns = state.of_kind(Kind.TABLEAU)
    cuts = [0, *sorted(lot.randint(0, len(cards)) for _ in columns[1:]), len(cards)]
    for column, first, end in zip(columns, cuts, cuts[1:], strict=False):
        hidden = lot.randint(0, rules.variant.hidden)
        state = state.put(column, covered(cards[first:end], hidden))
    if "redeals" in rules.variables:
        state = state.with_variable("redeals", lot.choice([0, 0, 0, 1, 1, -1]))
    return rules.settle(state, None)[-1]


def _partly_in_runs(cards, lot, chance):
    """The cards shuffled, but each followed by one of the next lower rank with this chance."""
    left, laid = lot.sample(cards, len(cards)), []
    while left:
        lower = [card for card in left if laid and card.rank == laid[-1].rank - 1]
        laid.append(lower[0] if lower and lot.random() < chance else left[0])
        left.remove(laid[-1])
    return laid


def _some_at_home(state, cards, lot):
    for pile, ace in zip(state.of_kind(Kind.FOUNDATION), list(cards), strict=False):
        for rank in range(1, lot.choice([0, 0, 0, 1, 2]) + 1):
            card = next((c for c in cards if (c.rank, c.suit) == (rank, ace.suit)), None)
            if card:
                cards.remove(card)
                state = state.add(pile, [card])
    return state, cards
