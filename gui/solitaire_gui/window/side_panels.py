"""The two panels beside the table: the moves of the game, and a review."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QBoxLayout

from solitaire_core.play.session import Change, ChangeKind
from solitaire_core.values.language import tr
from solitaire_gui import look, widgets
from solitaire_gui.advice.guide import Guide
from solitaire_gui.play.current_game import CurrentGame, Visit
from solitaire_gui.play.messages import Messages
from solitaire_gui.table.view import TableView
from solitaire_gui.window.move_list import MoveList
from solitaire_gui.window.panel import Panel
from solitaire_gui.window.reviews import Reviews

if TYPE_CHECKING:
    from solitaire_gui.window.review_panel import ReviewPanel


class LinePanel(Panel):
    """The move list, and the mark."""

    def __init__(self, game: CurrentGame, messages: Messages, mark: Callable[[], None]) -> None:
        super().__init__(tr("Move list"), 290, messages)
        self._session = game.session
        self.moves = MoveList(game, messages)
        # Translators: this and "Mark here" share a narrow row.
        self._return = self.button(tr("Return to mark"), game.session.return_to_mark)
        self.column.addWidget(self.moves)
        self.column.addLayout(widgets.row(self.button(tr("Mark here"), mark), self._return))
        look.follow(self.measure)
        game.updated.connect(self.show_mark)

    def show_mark(self) -> None:
        """Flag the marked position, if the line passes through it."""
        line, mark = self._session.line, self._session.record.mark
        self._return.setEnabled(mark is not None)
        row = mark.cursor if mark and mark.cursor <= len(line.turns) else None
        is_on_line = mark and row is not None and line.state_at(row) == mark.state
        self.moves.flag(row if is_on_line else None, tr("marked", context="spoken after a move"))


class SidePanels(QObject):
    """Shows at most one of the panels at the end of `row`. Each is made when it is first needed."""

    def __init__(
        self,
        view: TableView,
        row: QBoxLayout,
        guide: Guide,
        reviews: Reviews,
        messages: Messages,
    ) -> None:
        super().__init__(view)
        self._view, self._game, self._row = view, view.game, row
        self._guide, self._reviews, self._messages = guide, reviews, messages
        self.wants_moves = False
        self._shown: LinePanel | ReviewPanel | None = None
        view.game.changed.connect(self._follow_game)
        view.escaped.connect(guide.leave)

    @cached_property
    def line_panel(self) -> LinePanel:
        """The move list."""
        self._row.addWidget(panel := LinePanel(self._game, self._messages, self.mark), 1)
        panel.escaped.connect(self._view.setFocus)
        return panel

    @cached_property
    def review_panel(self) -> "ReviewPanel":
        """The review."""
        from solitaire_gui.window.review_panel import ReviewPanel

        panel = ReviewPanel(self._view, self._guide, self._reviews, self._messages)
        self._row.addWidget(panel, 3)
        return panel

    def toggle_moves(self) -> None:
        """Show the move list and give it the keys, or hide it."""
        self.wants_moves = not self.wants_moves
        self._choose(takes_keys=True)
        self._show_mark()

    def mark(self) -> None:
        """Mark the position on the table."""
        self._game.session.set_mark()
        # Translators: R is the key in every language.
        self._messages.say(tr("This position is marked. Return to mark (R) brings it back"))
        self._show_mark()

    def _show_mark(self) -> None:
        if isinstance(self._shown, LinePanel):
            self._shown.show_mark()

    def _follow_game(self, change: Change) -> None:
        if change.kind is ChangeKind.DEAL:
            self._choose(takes_keys=self._game.visit is Visit.REVIEW)

    def _choose(self, takes_keys: bool) -> None:
        before = self._shown
        if self._game.visit is Visit.REVIEW:
            self._shown = self.review_panel
        else:
            self._shown = self.line_panel if self.wants_moves else None
        if before and before is not self._shown:
            self._view.setFocus()
            before.hide()
        if self._shown:
            self._shown.show()
            (self._shown.moves if takes_keys else self._view).setFocus()
