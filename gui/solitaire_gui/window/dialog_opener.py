"""Opens the dialogs. The large ones are imported when asked for, to keep the launch quick."""

from dataclasses import dataclass, field

from PySide6.QtWidgets import QWidget

from solitaire_core.play.session import Session
from solitaire_core.rules.registry import Registry
from solitaire_core.storage.store import Store
from solitaire_gui.advice.loss_checker import LossChecker
from solitaire_gui.advice.solver_client import SolverClient
from solitaire_gui.dialogs.frame import ask, present
from solitaire_gui.dialogs.questions import DealNumberDialog
from solitaire_gui.play.messages import Messages
from solitaire_gui.play.preferences import Preferences
from solitaire_gui.window.challenges import Challenges
from solitaire_gui.window.reviews import Reviews
from solitaire_gui.window.starter import Starter


@dataclass(eq=False)
class DialogOpener:
    """A dialog's choice is acted on once it has closed, and a fault in that is reported."""

    _session: Session
    _registry: Registry
    _store: Store
    _starter: Starter
    _reviews: Reviews
    _challenges: Challenges
    _solver: SolverClient
    _preferences: Preferences
    _messages: Messages
    _parent: QWidget
    _told: set[str] = field(init=False)

    def __post_init__(self) -> None:
        self._told = set(self._registry.problems)  # The window began with these.

    def _tell_problems(self) -> None:
        """Report each broken plugin that has come to light, once."""
        for problem in self._registry.problems:
            if problem not in self._told:
                self._told.add(problem)
                self._messages.warn(problem)

    def choose_game(self) -> None:
        """Every variant, by family."""
        from solitaire_gui.dialogs.chooser import Chooser

        rules, settings = self._session.rules, self._preferences.now
        dialog = Chooser(self._registry, self._store, rules, settings, self._parent)
        self._tell_problems()
        dialog.listed.connect(self._tell_problems)

        def play() -> None:
            if dialog.has_new_options:
                self._starter.new_game(dialog.rules())
            else:
                self._starter.switch(dialog.chosen)

        ask(dialog, self._messages, play)

    def options(self) -> None:
        """The variant's options and the modifiers that suit it."""
        from solitaire_gui.dialogs.options import OptionsDialog

        dialog = OptionsDialog(self._registry, self._session.rules, self._parent)
        self._tell_problems()
        ask(dialog, self._messages, lambda: self._starter.new_game(dialog.rules()))

    def choose_deal(self) -> None:
        """A deal by its number."""
        dialog = DealNumberDialog(self._session.line.deal, self._parent)
        ask(dialog, self._messages, lambda: self._starter.deal(dialog.number))

    def daily_challenge(self) -> None:
        """The calendar of the player's game."""
        self._challenges.choose()

    def statistics(self) -> None:
        """Totals, progress and past games."""
        from solitaire_gui.dialogs.statistics import StatisticsDialog

        key = self._session.rules.key
        dialog = StatisticsDialog(self._store, key, self._registry, self._parent)
        checker = LossChecker(self._solver, self._store.hindsight, dialog)
        checker.judged.connect(dialog.take_verdict)
        checker.failed.connect(lambda uid: dialog.take_verdict(uid, "unknown"))
        dialog.verdicts_wanted.connect(checker.check)
        dialog.finished.connect(lambda _: checker.stop())
        dialog.show_rules()

        def go_through() -> None:
            show = self._reviews.review_result if dialog.wants_review else self._starter.replay
            show(dialog.chosen)

        ask(dialog, self._messages, go_through)

    def settings(self) -> None:
        """The look of the table, and how much help to give."""
        from solitaire_gui.dialogs.settings import SettingsDialog

        present(SettingsDialog(self._preferences, self._session.rules.variant.id, self._parent))

    def rules(self) -> None:
        """The rules in force, and the strategy."""
        from solitaire_gui.dialogs.pages import rules_page

        present(rules_page(self._session.rules, self._preferences.now, self._parent))

    def controls(self) -> None:
        """What the mouse and each key do."""
        from solitaire_gui.dialogs.pages import controls_page

        present(controls_page(self._parent))

    def about(self) -> None:
        """The version, and where the player's data is."""
        from solitaire_gui.dialogs.pages import about_page

        present(about_page(self._parent))
