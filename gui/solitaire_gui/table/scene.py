"""The cards on the table. The game changes at once, and this catches up with it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QObject, QPointF, QRectF, QSizeF, Signal
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem, QGraphicsRectItem, QGraphicsScene

from solitaire_core import Card, Fan, Kind, Pile, State
from solitaire_core.rules.rules import Rules
from solitaire_core.storage.settings import Settings
from solitaire_gui.table.animator import PACES, Animator
from solitaire_gui.table.arrangement import arranged
from solitaire_gui.table.card_item import CardItem, picture
from solitaire_gui.table.images import Images
from solitaire_gui.table.labels import dimmed, labels
from solitaire_gui.table.needs import needs_of
from solitaire_gui.table.spots import Spot
from solitaire_gui.themes.chosen_deck import chosen_deck
from solitaire_gui.themes.faces import STRIP

_LAYERS_IN_A_PILE = 1000
_STEP_SECONDS, _BRISK_STEP_SECONDS = 0.17, 0.07
_DEAL_SECONDS = 0.8
_MOST_SECONDS = 4


class Table(QGraphicsScene):
    """`state` is the game's position, which the cards reach when the animation ends."""

    caught_up = Signal()

    def __init__(
        self, rules: Rules, state: State, settings: Settings, parent: QObject | None
    ) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.animator = Animator(self)
        self.root = QGraphicsRectItem()
        self.root.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)
        self.addItem(self.root)
        self.rules, self.state, self.needs = rules, state, needs_of(rules)
        self.stacks: dict[str, list[CardItem]] = {}
        self._labels: defaultdict[int, QGraphicsPixmapItem] = defaultdict(
            partial(picture, self.root)
        )
        self._measure(QSizeF(640, 480), 1, settings)

    def lay_out(self, size: QSizeF, ratio: float, settings: Settings) -> None:
        """Put every card in its place at once, on a table of this size and look."""
        self._measure(size, ratio, settings)
        self.animator.cancel("steps")
        self._jump(self.state)
        self._label_piles()

    def deal(self, first: State, steps: Sequence[State]) -> None:
        """Fly the cards to the first position from the stock or the table's foot, then play on."""
        self._jump(first)
        stocks = self.state.of_kind(Kind.STOCK)
        foot = QPointF(self.width() / 2 - self.geometry.card_size.width() / 2, self.height())
        hand = self.snap(self.geometry.slot(stocks[0].id).topLeft()) if stocks else foot
        rows = [
            (index, item)
            for pile in self.geometry.order
            if pile.kind is not Kind.STOCK
            for index, item in enumerate(self.stacks[pile.id])
        ]
        for turn, (_, item) in enumerate(sorted(rows, key=lambda row: row[0]), 1):
            card, place, layer = item.card, item.place, item.layer
            item.jump(card.down(), hand, layer)
            item.glide(card, place, layer, fly=True, delay=_DEAL_SECONDS * turn / len(rows))
        if first != self.state:
            self.animator.later(
                "steps", _DEAL_SECONDS + 3 * _STEP_SECONDS, lambda: self.show(steps)
            )

    def show(self, steps: Sequence[State]) -> None:
        """Move through these positions, in place of any that were still to be shown."""
        self.state = steps[-1]
        self._label_piles()
        brisk = min(_BRISK_STEP_SECONDS, _MOST_SECONDS / len(steps))
        seconds = brisk if len(steps) > 6 else _STEP_SECONDS
        self._show_from(steps, 0 if self.animator.pace else len(steps) - 1, seconds)

    def discard(self) -> None:
        """Free the pictures at once, so that the next table's can take their room."""
        self.animator.cancel_all()
        self.clear()
        self.stacks.clear()
        del self.images
        self.deleteLater()

    def group(self, spot: Spot) -> list[CardItem]:
        """The card at a spot of `state` and those on it. Steps still to be shown are skipped."""
        self.show([self.state])
        return self.stacks[spot.pile][spot.index :]

    def layer(self, spot: Spot) -> int:
        """The height at which a card at rest lies among all the others."""
        return self._floors[spot.pile] + spot.index

    def snap(self, point: QPointF) -> QPointF:
        """The nearest device pixel, where a pixmap stays sharp."""
        return QPointF((point * self._ratio).toPoint()) / self._ratio

    def _measure(self, size: QSizeF, ratio: float, settings: Settings) -> None:
        self._ratio, self._dim = ratio, settings.dim
        self.animator.pace = PACES[settings.animation]
        layout = settings.layout_of(self.rules.variant.id)
        self.geometry = arranged(self.state.piles, self.needs, size, layout)
        self.images = Images(self.geometry.scale, ratio, chosen_deck(settings))
        order = enumerate(self.geometry.order, 1)
        self._floors = {pile.id: floor * _LAYERS_IN_A_PILE for floor, pile in order}
        self.setSceneRect(QRectF(QPointF(), size))

    def _jump(self, state: State) -> None:
        self._rehome(state)
        for item, card, place, layer in self._places(state):
            item.jump(card, place, layer)

    def _show_from(self, steps: Sequence[State], first: int, seconds: float) -> None:
        moved = self._rehome(steps[first])
        for item, card, place, layer in self._places(steps[first]):
            item.glide(card, place, layer, fly=item in moved)
        if first + 1 < len(steps):
            self.animator.later(
                "steps", seconds, lambda: self._show_from(steps, first + 1, seconds)
            )
        else:
            self.animator.later("steps", 2 * _STEP_SECONDS, self.caught_up.emit)

    def _rehome(self, state: State) -> set[CardItem]:
        """Give each card of a position its item, and return those that have changed places.

        Items stay put where they can, so that with two packs the right twin moves.
        """
        loose: defaultdict[Card, list[CardItem]] = defaultdict(list)
        for pile in state.piles:
            items = self.stacks.setdefault(pile.id, [])
            kept = _common_start(items, state[pile])
            for item in items[kept:]:
                loose[item.card.up()].append(item)
            del items[kept:]
        moved = set()
        for pile in state.piles:
            items = self.stacks[pile.id]
            for card in state[pile][len(items) :]:
                twins = loose[card.up()] or [CardItem(card, self.root, self.images, self.animator)]
                items.append(twins.pop(0))
                moved.add(items[-1])
        return moved

    def _places(self, state: State) -> Iterator[tuple[CardItem, Card, QPointF, int]]:
        """Fit each item to its fan, and say which card it shows, where and how high."""
        dim = dimmed(self.rules, self.state, self._dim)
        for pile in self.geometry.order:
            boxes = self.geometry.boxes(state, pile.id)
            for index, (item, card) in enumerate(
                zip(self.stacks[pile.id], state[pile], strict=True)
            ):
                item.images = self.images
                item.strip = self._strip(pile, boxes[index : index + 2])
                item.edge = self.geometry.edge(state, Spot(pile.id, index))
                item.is_dim = (pile.id, index, card) in dim
                item.shade = self._shade(boxes[index - 1], boxes[index]) if index else 1
                yield item, card, self.snap(boxes[index].topLeft()), self._floors[pile.id] + index

    def _strip(self, pile: Pile, boxes: Sequence[QRectF]) -> float:
        if pile.fan is not Fan.DOWN or len(boxes) < 2:
            return STRIP
        return round((boxes[1].top() - boxes[0].top()) / self.geometry.scale, 3) or STRIP

    def _shade(self, lower: QRectF, upper: QRectF) -> float:
        """The strength of a card's shadow. Those of cards that lie close must not pile up."""
        apart = (upper.topLeft() - lower.topLeft()).manhattanLength() / self.geometry.scale
        return 0.8 * min(apart / STRIP, 1)

    def _label_piles(self) -> None:
        for index, label in enumerate(labels(self.rules, self.state, self.geometry, self.images)):
            item = self._labels[index]
            item.setPixmap(label.pixmap)
            item.setPos(self.snap(label.point))
            item.setZValue(self.layer(label.over) + 0.25 if label.over else 0)


def _common_start(items: Sequence[CardItem], cards: Sequence[Card]) -> int:
    pairs = enumerate(zip(items, cards, strict=False))
    differing = (index for index, (item, card) in pairs if item.card.up() is not card.up())
    return next(differing, min(len(items), len(cards)))
