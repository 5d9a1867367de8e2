"""Every command of the window, as one row of one table, and the actions that are made from it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow

from solitaire_core.values.language import tr
from solitaire_gui.advice.adviser import Adviser
from solitaire_gui.play.current_game import CurrentGame, Visit
from solitaire_gui.play.preferences import Preferences
from solitaire_gui.themes.icons import icon
from solitaire_gui.widgets import add_groups, bare, key_text
from solitaire_gui.window.consent import Consent
from solitaire_gui.window.dialog_opener import DialogOpener
from solitaire_gui.window.lessons import Lessons
from solitaire_gui.window.placement import Placement
from solitaire_gui.window.reviews import Reviews
from solitaire_gui.window.side_panels import SidePanels
from solitaire_gui.window.starter import Starter
from solitaire_gui.window.transfers import Transfers

_Standard = QKeySequence.StandardKey


class Command(NamedTuple):
    """`toolbar` is its group and its place there, under the `short` caption if it has one."""

    name: str
    text: str
    keys: Sequence[str | _Standard]
    effect: Callable[[], object]
    icon: str = ""
    toolbar: tuple[int, int] | None = None
    short: str = ""
    enabled: Callable[[], object] = lambda: True
    checked: Callable[[], bool] | None = None


# Each menu's title, with its commands in groups.
CommandTable = Mapping[str, Sequence[Sequence[Command]]]


def command_table(
    game: CurrentGame,
    starter: Starter,
    dialogs: DialogOpener,
    transfers: Transfers,
    adviser: Adviser,
    consent: Consent,
    reviews: Reviews,
    lessons: Lessons,
    panels: SidePanels,
    preferences: Preferences,
    placement: Placement,
    close: Callable[[], object],
) -> CommandTable:
    """The commands, as the menus have them."""
    session = game.session

    def in_review() -> bool:
        return game.visit is Visit.REVIEW

    def in_play() -> bool:
        return not (game.paused or in_review() or session.line.is_won)

    def may_peek() -> bool:
        return in_play() and not preferences.now.fair_play

    def as_help(effect: Callable[[], object]) -> Callable[[], None]:
        return partial(consent.help_now, effect)

    # fmt: off
    return {
        # Translators: the "&" letters must differ among the five menus, and within each. Restart,
        # Undo, Redo, Hint and Finish are on the toolbar too, so keep them short.
        tr("&Game", context="menu"): [[
            Command("new_game", tr("&New game"), ["Ctrl+N", "F2"], starter.new_game,
                    "new", (1, 2), tr("New", context="toolbar: new game")),
            Command("restart", tr("&Restart"), ["Ctrl+R"], session.restart,
                    "restart", (1, 3), enabled=lambda: session.line.cursor),
            Command("choose_deal", tr("Choose a &deal…"), ["Ctrl+D"], dialogs.choose_deal),
        ], [
            Command("daily", tr("Dail&y challenge…"), ["Ctrl+Shift+D"], dialogs.daily_challenge),
            Command("leave_daily", tr("&Back to my game"), ["Ctrl+Shift+B"],
                    starter.leave_challenge, enabled=lambda: game.challenge),
        ], [
            Command("choose_game", tr("Choose a &game…"), ["Ctrl+G"], dialogs.choose_game,
                    "games", (1, 1), tr("Games")),
            Command("add_game", tr("&Add a game…"), [], dialogs.add_game),
            Command("design_game", tr("Des&ign a game…"), ["Ctrl+Shift+N"], dialogs.design_game),
            Command("options", tr("&Change the rules…"), ["Ctrl+Shift+O"], dialogs.options,
                    "options"),
        ], [
            Command("open", tr("&Open…"), ["Ctrl+O"], transfers.ask_to_open),
            Command("export", tr("&Export…"), ["Ctrl+S"], transfers.ask_to_export),
        ], [
            Command("review", tr("Re&view this game"), ["Ctrl+E"], reviews.review_current, "review",
                    enabled=lambda: session.line.turns and game.visit in (None, Visit.REPLAY)),
            Command("review_last", tr("Review the &last game"), ["Ctrl+Shift+E"],
                    reviews.review_last),
            Command("statistics", tr("S&tatistics"), ["Ctrl+T"], dialogs.statistics, "statistics"),
        ], [
            Command("quit", tr("&Quit"), ["Ctrl+Q", _Standard.Close], close),
        ]],
        tr("&Play", context="menu"): [[
            # An Undo that a hook forbids stays on offer, so that the player learns the reason.
            Command("undo", tr("&Undo"), ["Ctrl+Z", _Standard.Undo, "Backspace"], session.undo,
                    "undo", (2, 1),
                    enabled=lambda: session.line.cursor or session.line.jumped_from is not None),
            Command("redo", tr("&Redo"), ["Ctrl+Shift+Z", "Ctrl+Y", _Standard.Redo], session.redo,
                    "redo", (2, 2), enabled=lambda: session.line.cursor < len(session.line.turns)),
            Command("mark", tr("&Mark this position"), ["M"], panels.mark, enabled=in_play),
            Command("return", tr("Return &to the mark"), ["R"], session.return_to_mark,
                    enabled=lambda: not in_review()),
        ], [
            Command("safe_cards", tr("&Send safe cards home"), ["S"], session.send_safe_cards,
                    enabled=in_play),
            # Translators: a verb: send all the remaining cards home.
            Command("finish", tr("&Finish"), ["F"], session.finish, "finish", (3, 3),
                    enabled=lambda: in_play() and session.line.finish_moves()),
            Command("pause", tr("&Pause"), ["P", "Pause"], lambda: game.pause(not game.paused),
                    enabled=lambda: not (in_review() or session.line.is_won),
                    checked=lambda: game.paused),
        ], [
            Command("copy", tr("&Copy the board"), ["Ctrl+C", _Standard.Copy], transfers.copy),
            Command("paste", tr("P&aste a board"), ["Ctrl+V", _Standard.Paste], transfers.paste),
        ]],
        tr("&Advice", context="menu"): [[
            Command("hint", tr("&Hint"), ["H"], adviser.hint, "hint", (3, 1), enabled=in_play),
        ], [
            Command("winning_move", tr("&Winning move"), ["W"], as_help(adviser.winning_move),
                    enabled=may_peek),
            Command("verdict", tr("&Can this be won?"), ["Ctrl+K"], as_help(adviser.tell_verdict),
                    "verdict", (3, 2), tr("Winnable?"), enabled=may_peek),
            Command("watch", tr("&Keep showing whether it can be won"), ["Ctrl+Shift+K"],
                    partial(consent.toggle, "show_verdict"),
                    enabled=lambda: not preferences.now.fair_play,
                    checked=lambda: preferences.now.show_verdict and not preferences.now.fair_play),
            Command("rewind", tr("&Rewind to a winnable position"), ["Ctrl+B"],
                    as_help(adviser.rewind), "rewind",
                    enabled=lambda: may_peek() and session.line.cursor),
            Command("solution", tr("Show &solution"), ["Ctrl+L"], as_help(adviser.show_solution),
                    "solution", enabled=may_peek),
        ], [
            Command("fair_play", tr("&Fair play"), [], partial(consent.toggle, "fair_play"),
                    checked=lambda: preferences.now.fair_play),
        ]],
        tr("&View", context="menu"): [[
            Command("move_list", tr("&Move list"), ["L"], panels.toggle_moves,
                    enabled=lambda: not in_review(), checked=lambda: panels.wants_moves),
            Command("full_screen", tr("&Full screen"), ["F11", _Standard.FullScreen],
                    placement.toggle_full_screen, checked=lambda: preferences.now.full_screen),
        ], [
            Command("settings", tr("&Settings…"), ["Ctrl+,"], dialogs.settings, "settings"),
        ]],
        tr("&Help", context="menu"): [[
            Command("rules", tr("&Rules and strategy"), ["F1"], dialogs.rules, "help"),
            Command("lessons", tr("&Lessons…"), ["Shift+F1"], lessons.choose,
                    enabled=lambda: lessons.on_offer),
            Command("controls", tr("&Mouse and keys"), ["Ctrl+/"], dialogs.controls),
        ], [
            Command("about", tr("&About"), [], dialogs.about),
        ]],
    }
    # fmt: on


class Commands(dict[str, QAction]):
    """The action of each command, by name, in a window's menus. `obey` runs their effects."""

    def __init__(
        self, table: CommandTable, window: QMainWindow, obey: Callable[[Callable[[], object]], None]
    ) -> None:
        self._rows = [row for groups in table.values() for group in groups for row in group]
        for row in self._rows:
            self[row.name] = action = _action(row, window)
            action.triggered.connect(lambda _=False, row=row: self._run(row, obey))
        for title, groups in table.items():
            actions = ([self[row.name] for row in group] for group in groups)
            add_groups(window.menuBar().addMenu(title), actions)

    def toolbar_groups(self) -> list[list[QAction]]:
        """The actions that have a place on the toolbar."""
        places = sorted((*row.toolbar, row.name) for row in self._rows if row.toolbar)
        groups = groupby(places, key=lambda place: place[0])
        return [[self[name] for _, _, name in group] for _, group in groups]

    def offer(self) -> None:
        """Enable and check the actions as the game and the settings stand."""
        for row in self._rows:
            self[row.name].setEnabled(bool(row.enabled()))
            self[row.name].setChecked(bool(row.checked and row.checked()))

    def _run(self, row: Command, obey: Callable[[Callable[[], object]], None]) -> None:
        obey(row.effect)
        # Qt has turned the tick over, but the player may yet be asked, and decline.
        self[row.name].setChecked(bool(row.checked and row.checked()))


def _action(command: Command, window: QMainWindow) -> QAction:
    action = QAction(command.text, window, checkable=bool(command.checked))
    keys = [
        sequence
        for key in command.keys
        for sequence in (
            [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        )
    ]
    # Qt ignores a key that is bound twice, even to one action.
    action.setShortcuts(list({key.toString(): key for key in keys}.values()))
    name = bare(command.text)
    tip = tr("{command} ({key})").format(command=name, key=key_text(action))
    action.setToolTip(tip if keys else name)
    action.setIconText(command.short or name)
    if command.icon:
        action.setIcon(icon(command.icon))
    action.setIconVisibleInMenu(not command.checked)
    window.addAction(action)
    return action
