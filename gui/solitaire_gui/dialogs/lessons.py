"""The list of a game's lessons, with a tick for each that is done."""

from collections.abc import Sequence
from contextlib import suppress

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QHBoxLayout, QListWidget, QListWidgetItem, QWidget

from solitaire_core import Lesson, SolitaireError
from solitaire_core.formats.boards import read_stored_board
from solitaire_core.rules.rules import Rules
from solitaire_core.storage.settings import Settings
from solitaire_core.values.language import local, tr, trn
from solitaire_gui import widgets
from solitaire_gui.dialogs.deal_picture import deal_picture
from solitaire_gui.dialogs.frame import Dialog
from solitaire_gui.look import GAP, Tone, Type, colours, font, px
from solitaire_gui.themes.drawing import pen, placed, shape

_BADGE = 28
_PICTURE = QSize(340, 160)


class LessonDialog(Dialog):
    """Opens at the first lesson that is not `done`, and tells of the chosen one beside the list."""

    def __init__(
        self,
        rules: Rules,
        lessons: Sequence[Lesson],
        done: Sequence[bool],
        settings: Settings,
        parent: QWidget,
    ) -> None:
        title = tr("Lessons in {game}").format(game=rules.variant.name)
        super().__init__(title, parent, tr("&Start", context="begin a lesson"))
        self._rules, self._lessons, self._done, self._settings = rules, lessons, done, settings
        self._picture = widgets.label()
        self._name = widgets.label(type=Type.HEADING, wrap=True)
        self._task = widgets.label(wrap=True)
        self._point = widgets.label(wrap=True, tone=Tone.GOOD)
        self.lessons = self._list()
        self.lessons.currentRowChanged.connect(self._tell)
        self.lessons.setCurrentRow(0 if all(done) else done.index(False))
        self.lessons.itemDoubleClicked.connect(self.accept)
        self._arrange(title)
        self.lessons.setFocus()

    def _list(self) -> QListWidget:
        made = QListWidget()
        made.setIconSize(QSize(px(_BADGE + GAP), px(_BADGE)))
        made.setAccessibleName(tr("Lessons"))
        made.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for number, (lesson, is_done) in enumerate(zip(self._lessons, self._done, strict=True), 1):
            item = QListWidgetItem(self._badge(number, is_done), local(lesson.name), made)
            words = tr("{number}. {name}, done") if is_done else tr("{number}. {name}")
            spoken = words.format(number=number, name=lesson.name)
            item.setData(Qt.ItemDataRole.AccessibleTextRole, spoken)
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, local(lesson.text))
        return made

    def _arrange(self, title: str) -> None:
        # Translators: lessons.
        words = trn("{count} of {all} done", "{count} of {all} done", sum(self._done))
        count = words.format(count=sum(self._done), all=len(self._done))
        head, row, card = QHBoxLayout(), QHBoxLayout(), widgets.Card()
        head.addWidget(widgets.label(title, Type.TITLE), 1)
        head.addWidget(widgets.label(count, tone=Tone.MUTED))
        for part in (self._picture, self._name, self._task, self._point):
            part.setFixedWidth(px(_PICTURE.width()))
            card.column.addWidget(part)
        card.column.addStretch()
        row.addWidget(self.lessons, 1)
        row.addWidget(card)
        self.body.addLayout(head)
        self.body.addLayout(row, 1)
        note = tr("Your game and your statistics stay as they are.")
        self.body.addWidget(widgets.label(note, Type.NOTE))
        self.fit(660, 450)

    def _tell(self, row: int) -> None:
        lesson = self._lessons[row]
        self._picture.clear()
        with suppress(SolitaireError):  # Starting the lesson says what is wrong with it.
            self._picture.setPixmap(self._board_picture(lesson))
        self._name.setText(local(lesson.name))
        self._task.setText(local(lesson.text))
        self._point.setText(local(lesson.point) if self._done[row] else "")

    def _board_picture(self, lesson: Lesson) -> QPixmap:
        state = read_stored_board(lesson.board, self._rules)
        size = QSize(px(_PICTURE.width()), px(_PICTURE.height()))
        return deal_picture(self._rules, state, self._settings, size, self.devicePixelRatioF())

    def _badge(self, number: int, is_done: bool) -> QIcon:
        """A lesson's number in a ring, or a tick on a disc."""
        size, ratio = QSize(px(_BADGE + GAP), px(_BADGE)), self.devicePixelRatioF()
        pixmap, shades = QPixmap(size * ratio), colours()
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            with placed(painter, size.width() / 2, size.height() / 2, size.height() / 24):
                if is_done:
                    painter.fillPath(shape("O0 0 11"), QColor(shades.accent))
                    painter.strokePath(shape("M-5 .5 L-1.5 4 5 -3.5"), pen(shades.on_accent, 2.2))
                else:
                    painter.strokePath(shape("O0 0 10.4"), pen(shades.outline, 1.2))
            if not is_done:
                painter.setFont(font(Type.STRONG))
                painter.setPen(QColor(shades.muted))
                box = QRectF(0, 0, size.width(), size.height())
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(number))
        return widgets.picture_icon(pixmap)
