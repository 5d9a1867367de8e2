"""The settings. Each takes effect as it is changed."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from solitaire_core.storage.settings import Settings
from solitaire_core.values.language import language, languages, speaking, tr
from solitaire_gui import widgets
from solitaire_gui.dialogs.choices import Choices, Paint
from solitaire_gui.dialogs.decks import DeckDialog, chosen_name
from solitaire_gui.dialogs.frame import Dialog, present
from solitaire_gui.languages import language_for, language_name
from solitaire_gui.look import GAP, Type, px
from solitaire_gui.play.preferences import Preferences
from solitaire_gui.themes.blank import CARD_HEIGHT, CARD_WIDTH, outline
from solitaire_gui.themes.decks import decks, own_deck
from solitaire_gui.themes.felts import FELTS, paint_felt

_TWO_SIDES = 900
_INDENT = 26


class SettingsDialog(Dialog):
    """Each control is named after its setting. `variant_id` is that of the game on the table."""

    def __init__(self, preferences: Preferences, variant_id: str, parent: QWidget) -> None:
        super().__init__(tr("Settings"), parent)
        self._preferences, self._variant_id = preferences, variant_id
        self.body.addLayout(sides := QHBoxLayout())
        if self.screen().availableSize().width() < px(_TWO_SIDES):
            sides.setDirection(QHBoxLayout.Direction.TopToBottom)
        for sections in (
            {tr("Look and sound"): self._add_looks},
            {
                tr("Where the foundations lie"): self._add_layouts,
                tr("Play", context="heading in Settings"): self._add_play,
            },
        ):
            sides.addLayout(side := QVBoxLayout())
            for heading, add_rows in sections.items():
                side.addWidget(self._section(heading))
                add_rows()
            side.setStretch(len(sections) - 1, 1)

    def _section(self, heading: str) -> widgets.Card:
        card, self._form = widgets.Card(), QGridLayout()
        card.column.addWidget(widgets.label(heading, Type.HEADING))
        card.column.addLayout(self._form)
        card.column.addStretch()
        self._form.setHorizontalSpacing(px(2 * GAP))
        self._form.setColumnStretch(1, 1)
        return card

    def _add_looks(self) -> None:
        themes = {
            "system": tr("As the system", context="theme"),
            "light": tr("Light", context="theme"),
            "dark": tr("Dark", context="theme"),
        }
        # Translators: Settings has two sides, so keep it short. Its "&" letters must all differ.
        self._add_choices("appearance", tr("&Theme"), themes)
        colours = {
            "green": tr("Green"),
            "blue": tr("Blue"),
            "red": tr("Red"),
            "purple": tr("Purple"),
            "grey": tr("Grey"),
        }
        # Translators: the colour of the felt.
        self._add_choices("felt", tr("Tab&le"), {id: colours[id] for id in FELTS}, _paint_felt)
        backs = {deck.id: deck.name for deck in decks()}
        self._backs = self._add_choices("back", tr("Card &back"), backs, _paint_back)
        self._deck = QPushButton(autoDefault=False)
        self._deck.clicked.connect(self._choose_deck)
        self._follow_deck()
        # Translators: the cards' artwork.
        self._add_row(tr("D&eck"), self._deck)
        speeds = {
            "none": tr("None", context="animation"),
            "fast": tr("Fast"),
            "normal": tr("Normal"),
            "slow": tr("Slow"),
        }
        self._add_menu("animation", tr("&Animation"), speeds)
        dimmed = {
            "none": tr("None", context="cards to dim"),
            "fixed": tr("Those that cannot be lifted"),
            "idle": tr("Those that have no move"),
        }
        self._add_menu("dim", tr("Di&m cards"), dimmed)
        self._add_switch("four_colour", tr("Four-c&olour deck"))
        self._add_switch("show_clock", tr("Show the cloc&k"))
        self._add_switch("play_sounds", tr("So&und"))
        self._add_language()

    def _add_language(self) -> None:
        names = {"": tr("As the system", context="language")}
        names |= {code: language_name(code) for code in languages()}
        # One that this release lacks stays on offer.
        names.setdefault(stored := self._preferences.now.language, stored)
        menu = self._add_menu("language", tr("La&nguage"), names)
        self._form.addWidget(note := widgets.label(type=Type.NOTE), self._form.rowCount(), 0, 1, 2)

        def explain() -> None:
            codes = (language(), language_for(menu.currentData()))
            note.setText("\n".join(dict.fromkeys(map(_language_note, codes))))
            menu.setAccessibleDescription(note.text())

        menu.currentIndexChanged.connect(explain)
        explain()

    def _add_layouts(self) -> None:
        layouts = {
            "automatic": tr("Automatic"),
            "above": tr("Above the columns"),
            "left": tr("Left of the columns"),
            "right": tr("Right of the columns"),
        }
        own = self._preferences.now.layouts.get(self._variant_id, "")
        menu = _menu({"": tr("Use the default")} | layouts, own, self._lay_out_game)
        menu.setObjectName("layouts")
        self._add_menu("layout", tr("B&y default"), layouts)
        self._add_row(tr("In this &game"), menu)

    def _lay_out_game(self, layout: str) -> None:
        chosen = {**self._preferences.now.layouts, self._variant_id: layout}
        self._preferences.change(layouts={id: each for id, each in chosen.items() if each})

    def _add_play(self) -> None:
        deals = {
            "any": tr("Any deal"),
            "winnable": tr("Winnable deals only"),
            "easy": tr("Winnable: easy"),
            "medium": tr("Winnable: medium"),
            "hard": tr("Winnable: hard"),
        }
        menu = self._add_menu("deals", tr("&Deals"), deals)
        self._add_switch("auto_play", tr("&Send safe cards home automatically"))
        verdict = self._add_switch(
            "show_verdict",
            tr("Keep showing &whether the game can be won"),
            tr("While this is on, every game counts as helped."),
        )
        self._add_switch("ask_before_help", tr("Ask before anything counts as &help"))
        fair = self._add_switch(
            "fair_play",
            tr("&Fair play: nothing looks at face-down cards"),
            # Translators: break the line near its middle.
            tr("Turns off winning moves, verdicts, Rewind,\nsolutions and winnable deals."),
        )
        for control in (menu, verdict):
            control.setDisabled(fair.isChecked())
            fair.toggled.connect(control.setDisabled)

    def _choose_deck(self) -> None:
        dialog = DeckDialog(self._preferences, self)
        dialog.accepted.connect(self._follow_deck)
        present(dialog)

    def _follow_deck(self) -> None:
        file = self._preferences.now.deck_file
        self._deck.setText(widgets.caption(chosen_name(file)) + "…")
        self._backs.setDisabled(bool(file))  # Another maker's deck has its own back.

    def _set(self, name: str, value: object) -> None:
        self._preferences.change(**{name: value})

    def _add_row(self, text: str, control: QWidget, focus: QWidget | None = None) -> None:
        label, row = QLabel(text), self._form.rowCount()
        label.setBuddy(focus or control)
        self._form.addWidget(label, row, 0)
        self._form.addWidget(control, row, 1)

    def _add_switch(self, name: str, text: str, note: str = "") -> QCheckBox:
        box, entry = QCheckBox(text), QVBoxLayout()
        box.setObjectName(name)
        box.setAccessibleDescription(note)
        box.setChecked(getattr(self._preferences.now, name))
        box.toggled.connect(partial(self._set, name))
        entry.setSpacing(0)
        entry.addWidget(box)
        if note:
            entry.addWidget(label := widgets.label(note, Type.NOTE))
            label.setIndent(px(_INDENT))
        self._form.addLayout(entry, self._form.rowCount(), 0, 1, 2)
        return box

    def _add_menu(self, name: str, text: str, choices: Mapping[str, str]) -> QComboBox:
        menu = _menu(choices, getattr(self._preferences.now, name), partial(self._set, name))
        menu.setObjectName(name)
        self._add_row(text, menu)
        return menu

    def _add_choices(
        self, name: str, text: str, names: Mapping[str, str], paint: Paint | None = None
    ) -> Choices:
        choices, now = Choices(names, paint), getattr(self._preferences.now, name)
        choices.setObjectName(name)
        choices.setAccessibleName(widgets.bare(text))
        chosen = choices.buttons.get(now) or choices.group.buttons()[0]
        chosen.setChecked(True)
        values: dict[QWidget | None, str] = {
            button: value for value, button in choices.buttons.items()
        }
        choices.group.buttonToggled.connect(
            lambda: self._set(name, values[choices.group.checkedButton()])
        )
        self._add_row(text, choices, chosen)
        return choices


def _menu(choices: Mapping[str, str], chosen: str, choose: Callable[[str], None]) -> QComboBox:
    menu = QComboBox()
    for value, words in choices.items():
        menu.addItem(words, value)
    menu.setCurrentIndex(max(menu.findData(chosen), 0))
    menu.currentIndexChanged.connect(lambda _: choose(menu.currentData()))
    return menu


def _language_note(code: str) -> str:
    with speaking(code):
        return tr("Another language takes effect at the next start.")


def _paint_felt(painter: QPainter, felt: str) -> None:
    painter.setClipPath(outline())
    paint_felt(painter, QRect(0, 0, CARD_WIDTH, CARD_HEIGHT), felt)


def _paint_back(painter: QPainter, back: str) -> None:
    own_deck(Settings(back=back)).paint_back(painter)
