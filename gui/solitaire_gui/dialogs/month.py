"""One month of daily challenges, as a grid of days."""

from datetime import date, timedelta
from enum import Enum, auto
from functools import partial
from math import cos, pi, sin

from PySide6.QtCore import QLocale, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import (
    QAbstractButton,
    QGridLayout,
    QHBoxLayout,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from solitaire_core.storage.streaks import Calendar, Challenge
from solitaire_core.values.language import tr
from solitaire_gui import widgets
from solitaire_gui.look import GAP, RADIUS, Type, colours, font, px
from solitaire_gui.play.days import long_date

FIRST_DAY = date(2000, 1, 1)

_WEEKS = 6
_Key = Qt.Key
_DAY_STEPS = {_Key.Key_Left: -1, _Key.Key_Right: 1, _Key.Key_Up: -7, _Key.Key_Down: 7}
_MONTH_STEPS = {_Key.Key_PageUp: -1, _Key.Key_PageDown: 1}


class Badge(Enum):
    """How far a day's challenge has come. Each has a shape of its own, as well as a colour."""

    STREAK = auto()
    WON = auto()
    BEGUN = auto()

    @classmethod
    def of(cls, challenge: Challenge) -> "Badge":
        """The one that a challenge has earned."""
        return cls.STREAK if challenge.adds_to_streak else cls.WON if challenge.win else cls.BEGUN

    @property
    def text(self) -> str:
        """What it means."""
        return {
            # Translators: these three say how a day's challenge stands, and share one line.
            Badge.STREAK: tr("Won on its day"),
            Badge.WON: tr("Won later, or with help"),
            Badge.BEGUN: tr("Begun"),
        }[self]

    @property
    def shades(self) -> tuple[str, str]:
        """The ground of its day, and its ink."""
        shades = colours()
        return {
            Badge.STREAK: (shades.accent, shades.on_accent),
            Badge.WON: (shades.chosen, shades.good),
            Badge.BEGUN: (shades.notice, shades.text),
        }[self]

    def paint(self, painter: QPainter, centre: QPointF, radius: float) -> None:
        """A star, a tick or three dots."""
        ink = QColor(self.shades[1])
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(ink)
        if self is Badge.STREAK:
            spokes = ((n * pi / 5, radius * (0.5 if n % 2 else 1.1)) for n in range(10))
            painter.drawPolygon([centre + QPointF(sin(a), -cos(a)) * far for a, far in spokes])
        elif self is Badge.WON:
            painter.setPen(QPen(ink, radius * 0.36, c=Qt.PenCapStyle.RoundCap))
            corners = (QPointF(-0.75, 0), QPointF(-0.2, 0.55), QPointF(0.8, -0.55))
            painter.drawPolyline(QPolygonF([centre + corner * radius for corner in corners]))
        else:
            for step in (-0.75, 0, 0.75):
                painter.drawEllipse(centre + QPointF(step * radius, 0), radius / 4, radius / 4)


class Month(QWidget):
    """Shows the month of the selected day, and says which day the player `chose`.

    The days are one stop for Tab. Arrow keys move among them, Page Up and Page Down turn the
    month, and Home goes to today.
    """

    chose = Signal(object)
    activated = Signal()

    def __init__(self, calendar: Calendar) -> None:
        super().__init__()
        self._calendar, self._selected = calendar, calendar.today
        self.title = widgets.label(type=Type.HEADING)
        self._back = self._turner(-1, "\u2039", tr("Previous month"))
        self._forward = self._turner(1, "\u203a", tr("Next month"))
        top = QHBoxLayout()
        top.addSpacing(px(4))
        top.addWidget(self.title, 1)
        top.addWidget(self._back)
        top.addWidget(self._forward)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(px(GAP))
        column.addLayout(top)
        column.addLayout(self._grid(), 1)
        column.addLayout(_legend())

    def show_day(self, selected: date, calendar: Calendar) -> None:
        """Select a day, and show how each day of its month stands."""
        self._calendar, self._selected = calendar, selected
        first, locale = selected.replace(day=1), QLocale()
        name = locale.standaloneMonthName(first.month)
        self.title.setText(tr("{month} {year}").format(month=name, year=first.year))
        lead = (first.isoweekday() - locale.firstDayOfWeek().value) % 7
        has_keys = any(cell.hasFocus() for cell in self.cells)
        for index, cell in enumerate(self.cells):
            day = first + timedelta(index - lead)
            cell.show_day(day, calendar, is_selected=day == selected)
            if day == selected:
                self.setFocusProxy(cell)
                cell.show()
        if has_keys:
            self.setFocus()
        # Only now, since a button that is hidden or disabled would pass the focus on.
        for cell in self.cells:
            cell.setVisible(cell.day.month == first.month)
            cell.setEnabled(self._is_offered(cell.day))
        self._back.setEnabled(first > FIRST_DAY)
        self._forward.setEnabled(first < calendar.last_day.replace(day=1))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (key := _Key(event.key())) in _DAY_STEPS:
            is_mirrored = self.isRightToLeft() and abs(_DAY_STEPS[key]) == 1
            day = self._selected + timedelta(-_DAY_STEPS[key] if is_mirrored else _DAY_STEPS[key])
            if self._is_offered(day):
                self.chose.emit(day)
        elif key in _MONTH_STEPS:
            self._turn(_MONTH_STEPS[key])
        elif key == _Key.Key_Home:
            self.chose.emit(self._calendar.today)
        else:
            event.ignore()

    def _is_offered(self, day: date) -> bool:
        return day >= FIRST_DAY and self._calendar.offers(day)

    def _turn(self, step: int) -> None:
        """To the same day of another month, or the nearest before it that is on offer."""
        first = (self._selected.replace(day=15) + timedelta(30 * step)).replace(day=1)
        days = (first + timedelta(n) for n in range(31))
        offered = [day for day in days if day.month == first.month and self._is_offered(day)]
        if offered:
            self.chose.emit(min(offered, key=lambda day: abs(day.day - self._selected.day)))

    def _turner(self, step: int, arrow: str, name: str) -> QPushButton:
        button = QPushButton(arrow, autoDefault=False)
        button.setAccessibleName(name)
        button.setToolTip(name)
        button.setFixedWidth(px(36))
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.clicked.connect(lambda: self._turn(step))
        return button

    def _grid(self) -> QGridLayout:
        grid, locale = QGridLayout(), QLocale()
        grid.setSpacing(0)
        weekdays = [(locale.firstDayOfWeek().value + n - 1) % 7 + 1 for n in range(7)]
        names = [locale.standaloneDayName(n, QLocale.FormatType.ShortFormat) for n in weekdays]
        self.weekdays = [widgets.label(name, Type.NOTE) for name in names]
        for index, label in enumerate(self.weekdays):
            grid.addWidget(label, 0, index, Qt.AlignmentFlag.AlignCenter)
            grid.setColumnStretch(index, 1)
        self.cells = [DayButton() for _ in range(7 * _WEEKS)]
        for index, cell in enumerate(self.cells):
            grid.addWidget(cell, index // 7 + 1, index % 7)
            cell.clicked.connect(partial(self._click, index))
            cell.double_clicked.connect(self.activated)
        return grid

    def _click(self, index: int, _checked: bool = False) -> None:
        self.chose.emit(self.cells[index].day)


class DayButton(QAbstractButton):
    """A day's number over its badge. A screen reader hears the whole date and what that means."""

    double_clicked = Signal()

    def __init__(self) -> None:
        super().__init__(checkable=True)
        self.day = FIRST_DAY
        self.badge: Badge | None = None
        self._is_today = False
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(px(38), px(40))
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def show_day(self, day: date, calendar: Calendar, *, is_selected: bool) -> None:
        """Stand for this day."""
        challenge = calendar.challenges.get(day)
        self.day, self._is_today = day, day == calendar.today
        self.badge = challenge and Badge.of(challenge)
        parts = [long_date(day), tr("Today") * self._is_today, self.badge and self.badge.text]
        self.setAccessibleName(". ".join(filter(None, parts)))
        self.setChecked(is_selected)
        self.setEnabled(self.isEnabled() or is_selected)
        policies = Qt.FocusPolicy
        self.setFocusPolicy(policies.StrongFocus if is_selected else policies.ClickFocus)
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # They are the month's. A button would take the arrows.

    def mouseDoubleClickEvent(self, event: object) -> None:
        self.double_clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        shades, edge = colours(), px(4)
        tile = QRectF(self.rect()).adjusted(edge, edge, -edge, -edge)
        ground, ink = (shades.hover if self.underMouse() else shades.window), shades.text
        if self.badge:
            ground, ink = self.badge.shades
        elif not self.isEnabled():
            ground, ink = shades.surface, shades.disabled
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(ground))
            painter.drawRoundedRect(tile, px(RADIUS), px(RADIUS))
            self._paint_face(painter, tile, ink)
            if self.isChecked():
                self._paint_ring(painter, tile)

    def _paint_face(self, painter: QPainter, tile: QRectF, ink: str) -> None:
        number = font(Type.STRONG if self._is_today or self.badge else Type.BODY)
        number.setUnderline(self._is_today)
        painter.setFont(number)
        painter.setPen(QColor(ink))
        box = tile.translated(0, -px(6) if self.badge else 0)
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, QLocale().toString(self.day.day))
        if self.badge:
            self.badge.paint(painter, tile.center() + QPointF(0, px(9)), px(5))

    def _paint_ring(self, painter: QPainter, tile: QRectF) -> None:
        gap, radius = px(5) / 2, px(RADIUS + 2)
        ink = colours().focus if self.hasFocus() else colours().outline
        painter.setPen(QPen(QColor(ink), px(2)))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(tile.adjusted(-gap, -gap, gap, gap), radius, radius)


class _Sample(QWidget):
    """A badge on its ground, for the legend."""

    def __init__(self, badge: Badge) -> None:
        super().__init__()
        self._badge = badge
        self.setFixedSize(px(17), px(17))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(self._badge.shades[0]))
            painter.drawRoundedRect(self.rect(), px(4), px(4))
            self._badge.paint(painter, QRectF(self.rect()).center(), px(5))


def _legend() -> QHBoxLayout:
    row = QHBoxLayout()
    row.setSpacing(px(5))
    row.addSpacing(px(4))
    for badge in Badge:
        row.addWidget(_Sample(badge))
        row.addWidget(widgets.label(badge.text, Type.NOTE))
        row.addSpacing(px(GAP))
    row.addStretch()
    return row
