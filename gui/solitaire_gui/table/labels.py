"""What the table says about a position: slots, numbers, counts, plugins' labels and dim cards."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPixmap

from solitaire_core import Card, Click, Fan, Kind, Move, Pile, PluginError, State
from solitaire_core.rules.rules import Rules
from solitaire_gui.table.geometry import Geometry, has_number
from solitaire_gui.table.images import Images
from solitaire_gui.table.spots import Spot, piles_with_slots, top_spot


class Label(NamedTuple):
    """A picture of a card's size, at a point: on the felt, or `over` a card."""

    pixmap: QPixmap
    point: QPointF
    over: Spot | None = None


def labels(rules: Rules, state: State, geometry: Geometry, images: Images) -> Iterator[Label]:
    """The labels of a position. A game always has the same number of them."""
    with_slots, has_words = piles_with_slots(state), rules.manager.is_implemented("label")
    for pile in state.piles:
        corner, top = geometry.slot(pile.id).topLeft(), top_spot(state, pile.id)
        if pile in with_slots:
            yield Label(images.slot(_slot_mark(rules, state, pile)), corner)
        if has_number(pile):
            above = corner - QPointF(0, geometry.card_size.height())
            yield Label(images.number(pile.number), above)
        is_counted = pile.kind in (Kind.STOCK, Kind.RESERVE) and pile.fan is Fan.NONE
        if is_counted:
            yield Label(images.count(top.index + 1) if top.index > 0 else QPixmap(), corner, top)
        if has_words:
            text = label_text(rules, state, pile)
            pixmap = images.label(text, is_counted and top.index > 0) if text else QPixmap()
            yield Label(pixmap, geometry.box(state, top).topLeft(), top)


def label_text(rules: Rules, state: State, pile: Pile) -> str:
    """A pile's label. A hook that fails here has been reported when the position was reached."""
    with suppress(PluginError):
        return rules.label(state, pile)
    return ""


def dimmed(rules: Rules, state: State, setting: str) -> set[tuple[str, int, Card]]:
    """The pile, index and card of each that is "fixed" where it lies, or "idle" with no move."""
    with suppress(PluginError):
        if setting == "none" or rules.is_won(state):
            return set()
        if setting == "fixed":
            free = {(p.id, count) for p in state.piles for count in rules.liftable(state, p)}
        else:
            free = {(m.source, m.count) for m in rules.legal_moves(state) if isinstance(m, Move)}
        return {
            (pile.id, index, card)
            for pile, cards in zip(state.piles, state.stacks, strict=True)
            for index, card in enumerate(cards)
            if pile.kind is not Kind.FOUNDATION and (pile.id, len(cards) - index) not in free
        }
    return set()


def _slot_mark(rules: Rules, state: State, pile: Pile) -> int | str | None:
    """The one rank that an empty pile takes, or for a stock whether a click does anything."""
    # The mark is an ornament. A hook that fails here is reported when it fails in play.
    with suppress(PluginError):
        if not state[pile] and pile.kind is Kind.STOCK:
            return "redeal" if Click(pile.id) in rules.legal_moves(state) else "spent"
        sources = [other for other in state.of_kind(Kind.TABLEAU) if other is not pile]
        if not state[pile] and sources:
            fits = rules.card_rules(state.base_rank).fits
            ranks = {c.rank for c in set(rules.pack) if fits(sources[0].id, c, pile.id, None)}
            return ranks.pop() if len(ranks) == 1 else None
    return None
