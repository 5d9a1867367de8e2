"""What a pile shows besides its cards: a slot, a number, a count."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPixmap

from solitaire_core import Click, Fan, Kind, Pile, PluginError, State
from solitaire_core.rules.rules import Rules
from solitaire_gui.table.geometry import Geometry
from solitaire_gui.table.images import Images
from solitaire_gui.table.spots import Spot, top_spot


class Label(NamedTuple):
    """A picture of a card's size, at a point: on the felt, or `over` a card."""

    pixmap: QPixmap
    point: QPointF
    over: Spot | None = None


def labels(rules: Rules, state: State, geometry: Geometry, images: Images) -> Iterator[Label]:
    """The labels of a position. A game always has the same number of them."""
    covers = {id for pile in state.piles for id in pile.covered_by}
    first_row = min(pile.y for pile in state.piles)
    for pile in state.piles:
        corner, top = geometry.slot(pile.id).topLeft(), top_spot(state, pile.id)
        # Slots that overlap would only clutter the table.
        if not pile.covered_by and pile.id not in covers:
            yield Label(images.slot(_slot_mark(rules, state, pile)), corner)
        # Hints and keys know a column by its number.
        if pile.kind is Kind.TABLEAU and pile.fan is not Fan.NONE and pile.y >= first_row + 1:
            above = corner - QPointF(0, geometry.card_size.height())
            yield Label(images.number(pile.number), above)
        if pile.kind in (Kind.STOCK, Kind.RESERVE) and pile.fan is Fan.NONE:
            yield Label(images.count(top.index + 1) if top.index > 0 else QPixmap(), corner, top)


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
