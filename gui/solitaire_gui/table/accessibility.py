"""The table for screen readers: a tree of piles and cards, a focus, and announcements."""

# PySide's stubs leave out that these methods may return None, as Qt requires of them.
# mypy: disable-error-code="override"

from functools import cache, partial

from PySide6.QtCore import QObject, QPoint, QPointF, QRect
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAccessibleEvent,
    QAccessibleInterface,
    QColor,
    QWindow,
)
from PySide6.QtWidgets import QAccessibleWidget, QFrame

from solitaire_core import State
from solitaire_core.values.language import tr, trn
from solitaire_core.values.words import card_name, pile_name
from solitaire_gui.play.messages import Messages
from solitaire_gui.table.labels import label_text, wanted_text
from solitaire_gui.table.spots import SLOT, Spot, spots_in_sight, top_spot
from solitaire_gui.table.view import TableView


def make_accessible(view: TableView, messages: Messages) -> None:
    """Give the view its interface, and tell assistive software what happens on it."""
    _install_factory()
    # With a screen reader running, Qt has given the half-made view a stock interface already.
    if QAccessible.isActive():
        stock = QAccessible.queryAccessibleInterface(view)
        QAccessible.deleteAccessibleInterface(QAccessible.uniqueId(stock))
    messages.announced.connect(partial(_announce, view))
    view.cursor_moved.connect(partial(_show_focus, view))
    view.game.updated.connect(partial(_show_change, view))


@cache
def _install_factory() -> None:
    QAccessible.installFactory(_interface_for)


def _interface_for(_class_name: str, target: QObject) -> QAccessibleInterface | None:
    return _TableInterface(target) if isinstance(target, TableView) else None


def _announce(view: TableView, text: str) -> None:
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(view, text))


def _show_focus(view: TableView) -> None:
    table = _watched_table(view)
    if table and (child := table.focusChild()):
        QAccessible.updateAccessibility(QAccessibleEvent(child, QAccessible.Event.Focus))


def _show_change(view: TableView) -> None:
    """Screen readers remember names and children until they are told otherwise."""
    if table := _watched_table(view):
        QAccessible.updateAccessibility(QAccessibleEvent(view, QAccessible.Event.ObjectReorder))
        for node in filter(_SpotInterface.is_renamed, list(table.nodes.values())):
            QAccessible.updateAccessibility(QAccessibleEvent(node, QAccessible.Event.NameChanged))


def _watched_table(view: TableView) -> "_TableInterface | None":
    table = QAccessible.queryAccessibleInterface(view) if QAccessible.isActive() else None
    return table if isinstance(table, _TableInterface) else None


class _TableInterface(QAccessibleWidget):
    """The piles are its children. A node stands for a place, whichever card lies there."""

    def __init__(self, view: TableView) -> None:
        super().__init__(view, QAccessible.Role.Pane)
        self.view = view
        self.nodes: dict[Spot, _SpotInterface] = {}

    @property
    def position(self) -> State:
        return self.view.session.state

    def node(self, spot: Spot) -> "_SpotInterface":
        if spot not in self.nodes:
            self.nodes[spot] = _SpotInterface(self, spot)
        return self.nodes[spot]

    def childCount(self) -> int:
        return len(self.position.piles) + len(self._overlays())

    def child(self, index: int) -> QAccessibleInterface | None:
        piles = self.position.piles
        if 0 <= index < len(piles):
            return self.node(Spot(piles[index].id))
        overlay = dict(enumerate(self._overlays(), len(piles))).get(index)
        return QAccessible.queryAccessibleInterface(overlay) if overlay else None

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        return next((at for at in range(self.childCount()) if self.child(at) is child), -1)

    def childAt(self, x: int, y: int) -> QAccessibleInterface | None:
        spot = self.spot_at(x, y)
        return self.node(Spot(spot.pile)) if spot else None

    def focusChild(self) -> QAccessibleInterface | None:
        cursor = self.view.keyboard.cursor
        return self.node(cursor) if cursor else None

    def spot_at(self, x: int, y: int) -> Spot | None:
        point = QPointF(self.view.mapFromGlobal(QPoint(x, y)))
        return self.view.table.geometry.spot_at(self.position, point)

    def _overlays(self) -> list[QFrame]:
        """The banners that float over the table."""
        return [w for w in self.view.children() if isinstance(w, QFrame) and w.isVisible()]


class _SpotInterface(QAccessibleWidget):
    """A pile, whose children are its cards in sight, or one of those cards. Either can be pressed.

    It is no widget, but PySide offers Qt's actions only through this class. So every method that
    would look at the widget is replaced.
    """

    def __init__(self, table: _TableInterface, spot: Spot) -> None:
        super().__init__(table.view)
        self._table, self._spot = table, spot
        self._name = self.text(QAccessible.Text.Name)

    def is_renamed(self) -> bool:
        """Whether the place has a new name since this was last asked."""
        before, self._name = self._name, self.text(QAccessible.Text.Name)
        return self._name not in (before, "")

    def isValid(self) -> bool:
        if not self._table.isValid():
            return False
        state, spot = self._table.position, self._spot
        exists = any(pile.id == spot.pile for pile in state.piles)
        return exists and spot.index < len(state[spot.pile])

    def object(self) -> QObject | None:
        return None

    def window(self) -> QWindow | None:
        return self._table.window()

    def role(self) -> QAccessible.Role:
        return QAccessible.Role.List if self._spot.index == SLOT else QAccessible.Role.ListItem

    def text(self, kind: QAccessible.Text) -> str:
        if kind != QAccessible.Text.Name or not self.isValid():
            return ""
        state, spot, rules = self._table.position, self._spot, self._table.view.session.rules
        pile, is_on_top = state.pile(spot.pile), spot.index == SLOT or spot.count(state) == 1
        labels = [say(rules, state, pile) for say in (wanted_text, label_text) if is_on_top]
        return ", ".join(filter(None, (spot_name(state, spot), *labels)))

    def setText(self, kind: QAccessible.Text, text: str) -> None:
        """Names follow from the position, so there is nothing to set."""

    def state(self) -> QAccessible.State:
        state = QAccessible.State()
        state.invalid = not self.isValid()
        state.focusable = True
        state.focused = not state.invalid and self._table.view.keyboard.cursor == self._spot
        return state

    def rect(self) -> QRect:
        if not self.isValid():
            return QRect()
        view, state, spot = self._table.view, self._table.position, self._spot
        geometry = view.table.geometry
        box = (
            geometry.area(state, spot.pile) if spot.index == SLOT else geometry.exposed(state, spot)
        )
        return box.toRect().translated(view.mapToGlobal(QPoint()))

    def parent(self) -> QAccessibleInterface:
        return self._table if self._spot.index == SLOT else self._table.node(Spot(self._spot.pile))

    def childCount(self) -> int:
        return len(self._cards())

    def child(self, index: int) -> QAccessibleInterface | None:
        cards = self._cards()
        return self._table.node(cards[index]) if 0 <= index < len(cards) else None

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        return next((at for at in range(self.childCount()) if self.child(at) is child), -1)

    def childAt(self, x: int, y: int) -> QAccessibleInterface | None:
        spot = self._table.spot_at(x, y)
        return self._table.node(spot) if spot and spot in self._cards() else None

    def focusChild(self) -> QAccessibleInterface | None:
        return None

    def relations(
        self, *_: QAccessible.RelationFlag
    ) -> list[tuple[QAccessibleInterface, QAccessible.RelationFlag]]:
        return []

    def foregroundColor(self) -> QColor:
        return QColor()

    def backgroundColor(self) -> QColor:
        return QColor()

    def actionNames(self) -> list[str]:
        return [self.pressAction()]

    def keyBindingsForAction(self, name: str) -> list[str]:
        return []

    def doAction(self, name: str) -> None:
        if name == self.pressAction() and self.isValid():
            spot = self._spot
            is_pile = spot.index == SLOT
            self._table.view.press_on(
                top_spot(self._table.position, spot.pile) if is_pile else spot
            )

    def _cards(self) -> list[Spot]:
        if self._spot.index != SLOT or not self.isValid():
            return []
        pile = self._table.view.table.geometry.pile(self._spot.pile)
        return spots_in_sight(self._table.position, pile)


def spot_name(state: State, spot: Spot) -> str:
    """Such as "queen of clubs, column 2, 3 cards on top" or "column 2, 7 cards, 2 face down"."""
    pile, cards = state.pile(spot.pile), state[spot.pile]
    if spot.index == SLOT:
        size = trn("{count} card", "{count} cards", len(cards)).format(count=len(cards))
        parts = [pile_name(pile), size if cards else tr("empty", context="spoken after a pile")]
        if hidden := sum(not card.face_up for card in cards):
            parts.append(trn("{count} face down", "{count} face down", hidden).format(count=hidden))
    else:
        parts = [card_name(cards[spot.index]), pile_name(pile)]
        if above := spot.count(state) - 1:
            parts.append(
                trn("{count} card on top", "{count} cards on top", above).format(count=above)
            )
    if cards and state.is_covered(pile):
        parts.append(tr("covered", context="spoken after a pile or a card"))
    return ", ".join(parts)
