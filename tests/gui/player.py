"""A player at a real window: mouse and key events in, and what the window shows out."""

from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit, QPushButton, QTextBrowser

from solitaire_core import Click
from solitaire_core.formats.actions import parse_action
from solitaire_gui.table.card_item import CardItem
from solitaire_gui.table.spots import Spot, lifted_spot, top_spot
from solitaire_gui.window.banner import Banner

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
NO_KEYS = Qt.KeyboardModifier.NoModifier
# The solver's first compile falls within whichever test comes first.
PATIENCE_MS = 180_000


class Player:
    def __init__(self, window, qtbot):
        self.window, self._qtbot = window, qtbot
        self.view, self.session, self.commands = window.view, window.game.session, window.commands
        self._handle = window.windowHandle()

    @property
    def state(self):
        return self.session.state

    @property
    def status(self):
        return self.window.messages.text

    @property
    def notices(self):
        return self.window.notices.texts

    @property
    def moves(self):
        return [str(turn.action) for turn in self.session.line.turns[: self.session.line.cursor]]

    @property
    def banner(self):
        shown = [each for each in self.window.findChildren(Banner) if each.isVisible()]
        assert len(shown) < 2
        return shown[0].announcement.heading if shown else None

    @property
    def banner_text(self):
        [shown] = [each for each in self.window.findChildren(Banner) if each.isVisible()]
        return shown.announcement.text

    @property
    def results(self):
        return [(result.won, result.helped, result.moves) for result in self.window.store.results()]

    @property
    def dialog(self):
        shown = [each for each in self.window.findChildren(QDialog) if each.isVisible()]
        return shown[-1] if shown else None

    def spot(self, name):
        """The spot of a card such as "QC", or the top of a pile such as "t3"."""
        if name[0].islower():
            return top_spot(self.state, name)
        for pile in self.state.piles:
            for index, card in enumerate(self.state[pile]):
                if str(card) == name:
                    return Spot(pile.id, index)
        raise LookupError(name)

    def marked(self, mark):
        spots = self.view.marks.spots(mark)
        return [str(spot.card(self.state) or spot.pile) for spot in spots]

    def point(self, where):
        """A point of the window on the part of a card that shows."""
        if isinstance(where, QPoint):
            return where
        spot = self.spot(where) if isinstance(where, str) else where
        box = self.view.table.geometry.exposed(self.state, spot)
        near_top = QPointF(box.center().x(), box.top() + min(box.height() / 2, 12))
        return self.view.mapTo(self.window, near_top).toPoint()

    def press(self, where, button=LEFT):
        QTest.mousePress(self._handle, button, NO_KEYS, self.point(where))

    def move_to(self, where):
        QTest.mouseMove(self._handle, self.point(where))

    def release(self, where, button=LEFT):
        QTest.mouseRelease(self._handle, button, NO_KEYS, self.point(where))

    def tap(self, where):
        QTest.mouseClick(self._handle, LEFT, NO_KEYS, self.point(where))

    def double_click(self, where):
        QTest.mouseDClick(self._handle, LEFT, NO_KEYS, self.point(where))

    def drag(self, source, target):
        start, end = self.point(source), self.point(target)
        self.press(start)
        self.move_to(start + QPoint(30, 30))
        self.move_to(end)
        self.release(end)

    def play(self, *actions):
        """Play actions, or their text, with the mouse."""
        for action in actions:
            action = parse_action(action) if isinstance(action, str) else action
            before = self.session.line.cursor
            if isinstance(action, Click):
                self.tap(action.pile)
            else:
                self.drag(lifted_spot(self.state, action), action.target)
            assert self.moves[before : before + 1] == [str(action)], self.status

    def keys(self, sequence):
        """Press keys, such as "2 5 Space Ctrl+Z", in the window or its dialog."""
        target = self.dialog or self.window
        if not target.isActiveWindow():
            target.activateWindow()
            self.wait(target.isActiveWindow)
        for key in sequence.split():
            QTest.keySequence(target.windowHandle(), key)

    def ask(self, keys):
        """Press keys, and return the status line once the solver's process has answered."""
        self.keys(keys)
        self.wait(
            lambda: all(each.question.can_wait for each in self.window.solver.waiting.values())
        )
        return self.status

    def rush(self, *actions):
        """Play many actions without the mouse."""
        for action in actions:
            self.session.play(parse_action(action))

    def push(self, text):
        """Click the button with this text, in the dialog or else in the window."""
        buttons = (self.dialog or self.window).findChildren(QPushButton)
        [button] = [b for b in buttons if b.isVisible() and b.text().replace("&", "") == text]
        QTest.mouseClick(button, LEFT)
        QApplication.processEvents()

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.keys("Ctrl+V")

    def drop(self, url):
        data, point = QMimeData(), QPointF(400, 300)
        data.setUrls([url])
        details = (Qt.DropAction.MoveAction | Qt.DropAction.CopyAction, data, LEFT, NO_KEYS)
        QApplication.sendEvent(self._handle, QDragEnterEvent(point.toPoint(), *details))
        QApplication.sendEvent(self._handle, event := QDropEvent(point, *details))
        return event

    def choose_file(self, file):
        self.dialog.findChild(QLineEdit, "fileNameEdit").setText(str(file))
        self.dialog.accept()

    def wait(self, condition):
        self._qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)

    def check_view(self):
        """Once the cards are at rest, each shows as the game has it, where it belongs."""
        table, state = self.view.table, self.state
        self.wait(lambda: not table.animator.busy)
        items = [item for item in table.items() if isinstance(item, CardItem)]
        shown = [
            (item.pixmap().cacheKey(), item.pos(), item.transform().isIdentity())
            for item in sorted(items, key=CardItem.zValue)
        ]
        expected = [
            (
                table.images.card(card, item.strip, item.edge).cacheKey(),
                table.snap(box.topLeft()),
                True,
            )
            for pile in table.geometry.order
            for card, box, item in zip(
                state[pile],
                table.geometry.boxes(state, pile.id),
                table.stacks[pile.id],
                strict=True,
            )
        ]
        assert shown == expected
        assert table.sceneRect().size().toSize() == self.view.size()

    def page_text(self):
        return self.dialog.findChild(QTextBrowser).toPlainText()
