"""The settings. Each takes effect as it is changed."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QHBoxLayout, QPushButton, QWidget

from solitaire_core.storage.settings import Settings
from solitaire_core.values.words import tr
from solitaire_gui import widgets
from solitaire_gui.dialogs.decks import DeckDialog, chosen_name
from solitaire_gui.dialogs.frame import Dialog, present
from solitaire_gui.look import Type
from solitaire_gui.play.preferences import Preferences
from solitaire_gui.themes.blank import CARD_WIDTH
from solitaire_gui.themes.decks import decks, own_deck
from solitaire_gui.themes.felts import FELTS, paint_felt

_SWATCH = QSize(32, 20)
_TWO_SIDES = 900


class SettingsDialog(Dialog):
    """Each control is named after its setting."""

    def __init__(self, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(tr("Settings"), parent)
        self._preferences = preferences
        self.body.addLayout(sides := QHBoxLayout())
        sides.setSpacing(28)
        if self.screen().availableSize().width() < _TWO_SIDES:
            sides.setDirection(QHBoxLayout.Direction.TopToBottom)
        for add_rows in (self._add_looks, self._add_play):
            self._form = QFormLayout()
            self._form.setVerticalSpacing(8)
            self._form.setHorizontalSpacing(8)
            sides.addLayout(self._form)
            add_rows()

    def _add_looks(self) -> None:
        self._form.addRow(widgets.label(tr("Look and sound"), Type.HEADING))
        colours = {
            "green": tr("Green"),
            "blue": tr("Blue"),
            "red": tr("Red"),
            "purple": tr("Purple"),
            "grey": tr("Grey"),
        }
        self._add_menu("felt", tr("Tab&le"), {id: colours[id] for id in FELTS}, _paint_felt)
        self._deck = QPushButton(autoDefault=False)
        self._deck.clicked.connect(self._choose_deck)
        self._name_deck()
        self._form.addRow(tr("D&eck"), self._deck)
        self._add_menu("back", tr("Card &back"), {d.id: d.name for d in decks()}, _paint_back)
        layouts = {
            "automatic": tr("Automatic"),
            "above": tr("Above the columns"),
            "left": tr("Left of the columns"),
            "right": tr("Right of the columns"),
        }
        self._add_menu("layout", tr("Fou&ndations"), layouts)
        speeds = {
            "none": tr("None"),
            "fast": tr("Fast"),
            "normal": tr("Normal"),
            "slow": tr("Slow"),
        }
        self._add_menu("animation", tr("&Animation"), speeds)
        dimmed = {
            "none": tr("None"),
            "fixed": tr("Those that cannot be lifted"),
            "idle": tr("Those that have no move"),
        }
        self._add_menu("dim", tr("Di&m cards"), dimmed)
        self._add_switch("four_colour", tr("Four-c&olour deck"))
        self._add_switch("show_clock", tr("Show the cloc&k"))
        self._add_switch("play_sounds", tr("So&und"))

    def _add_play(self) -> None:
        self._form.addRow(widgets.label(tr("Play"), Type.HEADING))
        deals = {
            "any": tr("Any deal"),
            "winnable": tr("Winnable deals only"),
            "easy": tr("Winnable: easy"),
            "medium": tr("Winnable: medium"),
            "hard": tr("Winnable: hard"),
        }
        menu = self._add_menu("deals", tr("&Deals"), deals)
        self._add_switch("auto_play", tr("&Send safe cards home automatically"))
        verdict = self._add_switch("show_verdict", tr("Keep showing &whether the game can be won"))
        self._add_note(tr("While this is on, every game counts as helped."))
        self._add_switch("ask_before_help", tr("Ask before anything counts as &help"))
        fair = self._add_switch("fair_play", tr("&Fair play: nothing looks at face-down cards"))
        self._add_note(
            tr("Turns off winning moves, verdicts, Rewind,\nsolutions and winnable deals.")
        )
        for control in (menu, verdict):
            control.setDisabled(fair.isChecked())
            fair.toggled.connect(control.setDisabled)

    def _add_note(self, text: str) -> None:
        note = widgets.label(text, Type.NOTE)
        note.setIndent(22)
        self._form.addRow(note)

    def _choose_deck(self) -> None:
        dialog = DeckDialog(self._preferences, self)
        dialog.accepted.connect(self._name_deck)
        present(dialog)

    def _name_deck(self) -> None:
        self._deck.setText(widgets.caption(chosen_name(self._preferences.now.deck_file)) + "…")

    def _add_switch(self, name: str, text: str) -> QCheckBox:
        box = QCheckBox(text)
        box.setObjectName(name)
        box.setChecked(getattr(self._preferences.now, name))
        box.toggled.connect(lambda on: self._preferences.change(**{name: on}))
        self._form.addRow(box)
        return box

    def _add_menu(
        self,
        name: str,
        text: str,
        choices: Mapping[str, str],
        paint: Callable[[QPainter, str], None] | None = None,
    ) -> QComboBox:
        menu = QComboBox(iconSize=_SWATCH)
        menu.setObjectName(name)
        for value, words in choices.items():
            menu.addItem(self._swatch(paint, value) if paint else QIcon(), words, value)
        menu.setCurrentIndex(max(menu.findData(getattr(self._preferences.now, name)), 0))
        menu.currentIndexChanged.connect(
            lambda _: self._preferences.change(**{name: menu.currentData()})
        )
        self._form.addRow(text, menu)
        return menu

    def _swatch(self, paint: Callable[[QPainter, str], None], value: str) -> QIcon:
        pixmap = QPixmap(_SWATCH * self.devicePixelRatioF())
        pixmap.setDevicePixelRatio(self.devicePixelRatioF())
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint(painter, value)
        return QIcon(pixmap)


def _paint_felt(painter: QPainter, felt: str) -> None:
    paint_felt(painter, QRect(0, 0, _SWATCH.width(), _SWATCH.height()), felt)


def _paint_back(painter: QPainter, back: str) -> None:
    scale = _SWATCH.width() / CARD_WIDTH
    painter.scale(scale, scale)
    own_deck(Settings(back=back)).paint_back(painter)
