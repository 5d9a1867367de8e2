"""Opens the dialogs. Each is imported only then, so that none slows the start."""

from PySide6.QtCore import QObject

from solitaire_gui.chrome.starter import Starter
from solitaire_gui.dialogs.frame import ask, present
from solitaire_gui.first_game import dealt
from solitaire_gui.window import Window


class DialogOpener(QObject):
    """A dialog's choice is acted on once it has closed, and a fault in that is reported."""

    def __init__(self, window: Window, starter: Starter) -> None:
        super().__init__(window)
        self._session, self._registry, self._store = window.session, window.registry, window.store
        self._preferences, self._voice = window.preferences, window.voice
        self._starter, self._window = starter, window
        self._problems_told = 0

    def tell_problems(self) -> None:
        """Report each broken plugin that has come to light, once."""
        for problem in self._registry.problems[self._problems_told :]:
            self._voice.warn(problem)
        self._problems_told = len(self._registry.problems)

    def choose_game(self) -> None:
        """Every variant, with a picture."""
        from solitaire_gui.dialogs.chooser import Chooser

        current = self._session.rules.variant.id
        lines = [dealt(self._registry.rules(each), 1).line for each in self._registry.variants()]
        dialog = Chooser(lines, current, self._preferences.now, self._window)
        self.tell_problems()
        ask(dialog, self._voice, lambda: self._starter.switch(dialog.chosen))

    def options(self) -> None:
        """The variant's options and the modifiers that suit it."""
        from solitaire_gui.dialogs.options import OptionsDialog

        dialog = OptionsDialog(self._registry, self._session.rules, self._window)
        self.tell_problems()
        ask(dialog, self._voice, lambda: self._starter.new_game(dialog.rules()))

    def choose_deal(self) -> None:
        """A deal by its number."""
        from solitaire_gui.dialogs.deal_number import DealNumberDialog

        dialog = DealNumberDialog(self._session.line.deal, self._window)
        ask(dialog, self._voice, lambda: self._starter.deal(dialog.number))

    def statistics(self) -> None:
        """Totals, records and past games."""
        from solitaire_gui.dialogs.statistics import StatisticsDialog

        results, key = self._store.results(), self._session.rules.key
        dialog = StatisticsDialog(results, key, self._registry, self._window)
        ask(dialog, self._voice, lambda: self._starter.replay(dialog.chosen))

    def settings(self) -> None:
        """The look of the table, and how much help to give."""
        from solitaire_gui.dialogs.settings import SettingsDialog

        present(SettingsDialog(self._preferences, self._window))

    def rules(self) -> None:
        """The rules in force."""
        from solitaire_gui.dialogs.pages import rules_page

        present(rules_page(self._session.rules, self._window))

    def controls(self) -> None:
        """What the mouse and each key do."""
        from solitaire_gui.dialogs.pages import controls_page

        present(controls_page(self._window))

    def about(self) -> None:
        """The version, and where the player's data is."""
        from solitaire_gui.dialogs.pages import about_page

        present(about_page(self._window))
