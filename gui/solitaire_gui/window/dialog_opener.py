"""Opens the dialogs. The large ones are imported when asked for, to keep the launch quick."""

from dataclasses import dataclass, field

from PySide6.QtWidgets import QWidget

from solitaire_core.play.session import Session
from solitaire_core.plugins.classes import RulesKey
from solitaire_core.rules.registry import Registry
from solitaire_core.storage.store import Store
from solitaire_gui.advice.loss_checker import LossChecker
from solitaire_gui.advice.solver_client import SolverClient
from solitaire_gui.dialogs.frame import ask, present
from solitaire_gui.dialogs.questions import DealNumberDialog
from solitaire_gui.play.messages import Messages
from solitaire_gui.play.preferences import Preferences
from solitaire_gui.window.added_games import AddedGames
from solitaire_gui.window.challenges import Challenges
from solitaire_gui.window.game_files import GameFiles
from solitaire_gui.window.reviews import Reviews
from solitaire_gui.window.starter import Starter


@dataclass(eq=False, kw_only=True)
class DialogOpener:
    """A dialog's choice is acted on once it has closed, and a fault in that is reported."""

    session: Session
    registry: Registry
    store: Store
    starter: Starter
    added: AddedGames
    game_files: GameFiles
    reviews: Reviews
    challenges: Challenges
    solver: SolverClient
    preferences: Preferences
    messages: Messages
    parent: QWidget
    _told: set[str] = field(init=False)

    def __post_init__(self) -> None:
        self._told = set(self.registry.problems)  # The window began with these.

    def _tell_problems(self) -> None:
        """Report each broken plugin that has come to light, once."""
        for problem in self.registry.problems:
            if problem not in self._told:
                self._told.add(problem)
                self.messages.warn(problem)

    def choose_game(self) -> None:
        """Every variant, by family."""
        from solitaire_gui.dialogs.chooser import Chooser

        def design() -> None:
            dialog.reject()
            with self.messages.reporting():
                self.design_game(dialog.chosen)

        rules, settings = self.session.rules, self.preferences.now
        dialog = Chooser(
            self.registry, self.store, rules, settings, self.added.file_of, self.parent
        )
        self._tell_problems()
        dialog.listed.connect(self._tell_problems)
        dialog.add_wanted.connect(lambda: self.game_files.ask_to_add(dialog))
        dialog.design_wanted.connect(design)
        dialog.copy_wanted.connect(lambda file: self.game_files.ask_to_copy(file, dialog))
        dialog.removal_wanted.connect(lambda file: self.game_files.ask_to_remove(file, dialog))

        def play() -> None:
            if dialog.has_new_options:
                self.starter.new_game(dialog.rules())
            else:
                self.starter.switch(dialog.chosen)

        ask(dialog, self.messages, play)

    def add_game(self) -> None:
        """A game's file, to keep among the others."""
        self.game_files.ask_to_add()

    def design_game(self, start: str | None = None) -> None:
        """A game of the player's own, made from the one with this id or the one on the table."""
        from solitaire_gui.advice.odds_finder import OddsFinder
        from solitaire_gui.dialogs.designer.dialog import Designer

        rules, settings = self.session.rules, self.preferences.now
        key = rules.key if start in (None, rules.key.variant) else RulesKey(str(start), (), ())
        dialog = Designer(self.registry, key, settings, self.added, self.parent)
        finder = OddsFinder(self.solver, dialog)
        finder.found.connect(dialog.odds.show_odds)
        finder.failed.connect(dialog.odds.show_failure)
        finder.follow(dialog.form.design)
        dialog.form.changed.connect(finder.follow)
        dialog.finished.connect(lambda _: finder.stop())
        present(dialog)

    def options(self) -> None:
        """The variant's options and the modifiers that suit it."""
        from solitaire_gui.dialogs.options import OptionsDialog

        dialog = OptionsDialog(self.registry, self.session.rules, self.parent)
        self._tell_problems()
        ask(dialog, self.messages, lambda: self.starter.new_game(dialog.rules()))

    def choose_deal(self) -> None:
        """A deal by its number."""
        dialog = DealNumberDialog(self.session.line.deal, self.parent)
        ask(dialog, self.messages, lambda: self.starter.deal(dialog.number))

    def daily_challenge(self) -> None:
        """The calendar of the player's game."""
        self.challenges.choose()

    def statistics(self) -> None:
        """Totals, progress and past games."""
        from solitaire_gui.dialogs.statistics import StatisticsDialog

        key = self.session.rules.key
        dialog = StatisticsDialog(self.store, key, self.registry, self.parent)
        checker = LossChecker(self.solver, self.store.hindsight, dialog)
        checker.judged.connect(dialog.take_verdict)
        checker.failed.connect(lambda uid: dialog.take_verdict(uid, "unknown"))
        dialog.verdicts_wanted.connect(checker.check)
        dialog.finished.connect(lambda _: checker.stop())
        dialog.show_rules()

        def go_through() -> None:
            show = self.reviews.review_result if dialog.wants_review else self.starter.replay
            show(dialog.chosen)

        ask(dialog, self.messages, go_through)

    def settings(self) -> None:
        """The look of the table, and how much help to give."""
        from solitaire_gui.dialogs.settings import SettingsDialog

        present(SettingsDialog(self.preferences, self.session.rules.variant.id, self.parent))

    def rules(self) -> None:
        """The rules in force, and the strategy."""
        from solitaire_gui.dialogs.pages import rules_page

        present(rules_page(self.session.rules, self.preferences.now, self.parent))

    def controls(self) -> None:
        """What the mouse and each key do."""
        from solitaire_gui.dialogs.pages import controls_page

        present(controls_page(self.parent))

    def about(self) -> None:
        """The version, and where the player's data is."""
        from solitaire_gui.dialogs.pages import about_page

        present(about_page(self.parent))
