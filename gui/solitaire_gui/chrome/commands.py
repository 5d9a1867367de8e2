"""Every command of the window, with its caption, keys and icon."""

from PySide6.QtGui import QAction, QKeySequence, QPalette
from PySide6.QtWidgets import QWidget

from solitaire_core.hints import finish_moves
from solitaire_core.storage.settings import Settings
from solitaire_core.values.words import tr
from solitaire_gui.art import icon
from solitaire_gui.play.session import Session

_Key = QKeySequence.StandardKey


class Commands:
    """The actions, and when each is on offer. `Controls` gives them their effects."""

    def __init__(self, window: QWidget) -> None:
        self._window = window
        self._icons: dict[QAction, str] = {}
        add = self._add
        self.new_game = add(tr("&New game"), "Ctrl+N", "F2", icon="new", short=tr("New"))
        self.restart = add(tr("&Restart"), "Ctrl+R", icon="restart")
        self.choose_game = add(tr("Choose a &game…"), "Ctrl+G", icon="games", short=tr("Games"))
        self.choose_deal = add(tr("Choose a &deal…"), "Ctrl+D")
        self.daily_deal = add(tr("Deal of the da&y"), "Ctrl+Shift+D")
        self.options = add(
            tr("Game o&ptions…"), "Ctrl+Shift+O", icon="options", short=tr("Options")
        )
        self.open = add(tr("&Open…"), "Ctrl+O")
        self.export = add(tr("&Export…"), "Ctrl+S")
        self.statistics = add(tr("S&tatistics"), "Ctrl+T", icon="statistics")
        self.quit = add(tr("&Quit"), "Ctrl+Q", _Key.Close)
        self.undo = add(tr("&Undo"), "Ctrl+Z", _Key.Undo, "Backspace", icon="undo")
        self.redo = add(tr("&Redo"), "Ctrl+Shift+Z", "Ctrl+Y", _Key.Redo, icon="redo")
        self.finish = add(tr("&Finish"), "F", icon="finish")
        self.pause = add(tr("&Pause"), "P", "Pause", icon="pause", checkable=True)
        self.copy = add(tr("&Copy the board"), "Ctrl+C", _Key.Copy)
        self.paste = add(tr("P&aste a board"), "Ctrl+V", _Key.Paste)
        self.hint = add(tr("&Hint"), "H", icon="hint")
        self.verdict = add(tr("&Can this be won?"), "Ctrl+K")
        self.watch = add(
            tr("&Keep showing whether it can be won"),
            "Ctrl+Shift+K",
            icon="verdict",
            short=tr("Winnable?"),
            checkable=True,
        )
        self.rewind = add(
            tr("&Rewind to a winnable position"), "Ctrl+B", icon="rewind", short=tr("Rewind")
        )
        self.solution = add(tr("Show &solution"), "Ctrl+L", icon="solution", short=tr("Solution"))
        self.fair_play = add(tr("&Fair play"), checkable=True)
        self.settings = add(tr("&Settings…"), "Ctrl+,", icon="settings")
        self.full_screen = add(tr("&Full screen"), "F11", _Key.FullScreen, checkable=True)
        self.rules = add(tr("&Rules"), "F1", icon="help")
        self.controls = add(tr("&Mouse and keys"), "Ctrl+/")
        self.about = add(tr("&About"))
        self.colour_icons()

    def colour_icons(self) -> None:
        """Draw the icons in the theme's text colour."""
        ink = self._window.palette().color(
            QPalette.ColorGroup.Active, QPalette.ColorRole.WindowText
        )
        for action, name in self._icons.items():
            action.setIcon(icon(name, ink))

    def offer(self, session: Session, settings: Settings) -> None:
        """Enable and check the commands as the game and the settings stand."""
        line, may_peek = session.line, not settings.fair_play
        # An Undo that a hook forbids stays on offer, so that the player learns the reason.
        self.undo.setEnabled(line.cursor > 0 or line.jumped_from is not None)
        self.redo.setEnabled(line.cursor < len(line.turns))
        self.restart.setEnabled(line.cursor > 0)
        self.watch.setEnabled(may_peek)
        self.watch.setChecked(may_peek and settings.show_verdict)
        self.fair_play.setChecked(settings.fair_play)
        self.full_screen.setChecked(settings.full_screen)
        self.pause.setChecked(session.paused)
        self.pause.setEnabled(not session.is_won)
        in_play = not session.paused and not session.is_won
        self.hint.setEnabled(in_play)
        self.verdict.setEnabled(in_play and may_peek)
        self.solution.setEnabled(in_play and may_peek)
        self.rewind.setEnabled(in_play and may_peek and line.cursor > 0)
        self.finish.setEnabled(in_play and bool(finish_moves(session.rules, session.state)))

    def _add(
        self, text: str, *keys: str | _Key, icon: str = "", short: str = "", checkable: bool = False
    ) -> QAction:
        action = QAction(text, self._window, checkable=checkable)
        sequences = (
            sequence
            for key in keys
            for sequence in (
                [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            )
        )
        # Qt ignores a key that is bound twice, even to one action.
        action.setShortcuts(list({key.toString(): key for key in sequences}.values()))
        name = action.iconText().rstrip("…")
        action.setToolTip(f"{name} ({key_text(action)})" if keys else name)
        action.setIconText(short or name)
        action.setIconVisibleInMenu(not checkable)
        self._window.addAction(action)
        if icon:
            self._icons[action] = icon
        return action


def key_text(action: QAction) -> str:
    """An action's first shortcut, as the system writes it."""
    return action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
