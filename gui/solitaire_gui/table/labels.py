"""What the table says about a position: slots, captions, counts, plugins' labels and dim cards."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPixmap

from solitaire_core import Card, Click, Fan, Kind, Move, Pile, PluginError, State
from solitaire_core.rules.rules import Rules
from solitaire_core.values import cards_at_home
from solitaire_core.values.language import tr
from solitaire_core.values.words import card_name, pile_name, rank_name, sentence, suit_name
from solitaire_gui.table.geometry import Geometry, has_number
from solitaire_gui.table.images import Images
from solitaire_gui.table.needs import fitting, has_runs
from solitaire_gui.table.spots import Spot, piles_with_slots, top_spot
from solitaire_gui.themes.felts import SlotMark, Wanted

T = TypeVar("T")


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
            is_heaped = geometry.needs.whole_runs and pile.kind is Kind.FOUNDATION
            part = geometry.part_in_sight(geometry.pile(pile.id)) if is_heaped else None
            yield Label(images.slot(_slot_mark(rules, state, pile), part), corner)
        if geometry.has_caption(pile):
            above = corner - QPointF(0, geometry.card_size.height())
            yield Label(images.number(_caption(state, pile)), above)
        if ranks := geometry.needs.headings.get(pile.id):
            yield Label(images.number(ranks), corner - QPointF(geometry.card_size.width(), 0))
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


def wanted_text(rules: Rules, state: State, pile: Pile) -> str:
    """What a slot's mark shows of the card that it takes, such as "takes any king"."""
    mark = _slot_mark(rules, state, pile)
    if not isinstance(mark, Wanted):
        return ""
    if mark.suit is None:
        # Translators: this and the next two are spoken after the name of an empty pile. If "any"
        # must agree with the rank, ask for a form of it.
        return tr("takes any {rank}").format(rank=rank_name(mark.rank or 0))
    if mark.rank:
        return tr("takes the {card}").format(card=card_name(Card(mark.rank, mark.suit)))
    return tr("takes only {suit}").format(suit=suit_name(mark.suit))


def _caption(state: State, pile: Pile) -> str:
    if has_number(pile):
        return str(pile.number)
    is_alone = len(state.of_kind(Kind.RESERVE)) == 1
    # Translators: a caption as wide as a card.
    return tr("Reserve") if is_alone else sentence(pile_name(pile))


def _slot_mark(rules: Rules, state: State, pile: Pile) -> SlotMark:
    """What an empty pile takes, or for a stock whether a click does anything."""
    if state[pile]:
        return None
    # The mark is an ornament. A hook that fails here is reported when it fails in play.
    with suppress(PluginError):
        if pile.kind is Kind.STOCK:
            return "redeal" if Click(pile.id) in rules.legal_moves(state) else "spent"
        if cards := fitting(rules, state.base_rank, pile):
            wanted = Wanted(_only({c.rank for c in cards}), _only({c.suit for c in cards}))
            # In a pack of one suit, the suit says nothing.
            is_moot = wanted.suit is not None and len({c.suit for c in rules.pack}) == 1
            wanted = wanted._replace(suit=None) if is_moot else wanted
            return None if wanted == Wanted() else wanted
    # In a heap, the first run would hide half of the mark.
    is_for_run = pile.kind is Kind.FOUNDATION and has_runs(rules)
    return "run" if is_for_run and not cards_at_home(state) else None


def _only(values: set[T]) -> T | None:
    return values.pop() if len(values) == 1 else None
