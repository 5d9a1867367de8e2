"""The cards of Statistics that show progress: two trends, and what lay behind the losses."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPolygonF,
)
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QLabel, QWidget

from solitaire_core.solver.results import Verdict
from solitaire_core.storage.hindsight import Loss
from solitaire_core.values.language import tr
from solitaire_gui import widgets
from solitaire_gui.look import GAP, Tone, Type, colours, font, px
from solitaire_gui.play.days import short_date

_MOST_DOTS = 24
_MOST_SPOKEN = 8
_Align = Qt.AlignmentFlag


class Point(NamedTuple):
    """A share from 0 to 1, as of a game that ended on that day."""

    day: date
    share: float


class _ProgressCard(widgets.Card):
    """A title and a value, a note on what the value is, and a picture or words in its place."""

    def __init__(self, title: str, picture: QWidget, empty: str) -> None:
        super().__init__()
        self._picture = picture
        self.value, self.note = widgets.label(type=Type.TITLE), widgets.label(type=Type.NOTE)
        self.note.setWordWrap(True)
        self._empty = widgets.label(empty, wrap=True, tone=Tone.MUTED)
        self._empty.setAlignment(_Align.AlignCenter)
        top = QHBoxLayout()
        top.addWidget(widgets.label(title, Type.STRONG, wrap=True), 1)
        top.addWidget(self.value)
        self.column.setSpacing(px(2))
        self.column.addLayout(top)
        self.column.addWidget(self.note)
        self.column.addWidget(picture, 1)
        self.column.addWidget(self._empty, 1)
        self.setAccessibleName(title)

    def _tell(self, value: str, note: str) -> None:
        self.value.setText(value)
        self.note.setText(note)
        for part in (self.note, self._picture):
            part.setVisible(bool(value))
        self._empty.setVisible(not value)
        self.setAccessibleDescription(f"{value}. {note}" if value else self._empty.text())


class TrendCard(_ProgressCard):
    """A share, and a chart of how it has gone from game to game."""

    def __init__(self, title: str, empty: str) -> None:
        self.chart = TrendChart(title)
        super().__init__(title, self.chart, empty)

    def show_trend(self, points: Sequence[Point], share: float, note: str) -> None:
        """Show these points, given oldest first."""
        self.chart.plot(points)
        self._tell(widgets.percent(share) if points else "", note)


class TrendChart(QWidget):
    """Points at even steps, from 0 to 100%, over the dates of the first and the last."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.points: Sequence[Point] = ()
        self.setMinimumSize(px(150), px(84))
        self.setAccessibleName(name)

    def plot(self, points: Sequence[Point]) -> None:
        """Show these points."""
        self.points = points
        spoken = points[:: -(len(points) // _MOST_SPOKEN + 1)][::-1]
        words = tr("{label}: {value}")
        texts = (
            words.format(label=short_date(p.day), value=widgets.percent(p.share)) for p in spoken
        )
        self.setAccessibleDescription(", ".join(texts))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.points:
            return
        metrics = QFontMetricsF(font(Type.NOTE))
        left, line = metrics.horizontalAdvance(widgets.percent(1)) + px(GAP), metrics.height()
        plot = QRectF(self.rect()).adjusted(left, line * 0.8, -px(5), -line * 1.3)
        with QPainter(self) as painter:
            painter.setFont(font(Type.NOTE))
            self._paint_scale(painter, plot)
            self._paint_dates(painter, plot)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_line(painter, plot)

    def _paint_scale(self, painter: QPainter, plot: QRectF) -> None:
        for share in (0, 0.5, 1):
            y = plot.bottom() - share * plot.height()
            painter.setPen(QColor(colours().line))
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
            painter.setPen(QColor(colours().muted))
            box = QRectF(0, y - px(20), plot.left() - px(GAP), px(40))
            painter.drawText(box, _Align.AlignRight | _Align.AlignVCenter, widgets.percent(share))

    def _paint_dates(self, painter: QPainter, plot: QRectF) -> None:
        box = QRectF(plot.bottomLeft(), QPointF(plot.right(), self.height()))
        first, last = short_date(self.points[0].day), short_date(self.points[-1].day)
        painter.drawText(box, _Align.AlignRight | _Align.AlignBottom, last)
        has_room = painter.fontMetrics().horizontalAdvance(f"{first}  {last}") < box.width()
        if first != last and has_room:
            painter.drawText(box, _Align.AlignLeft | _Align.AlignBottom, first)

    def _paint_line(self, painter: QPainter, plot: QRectF) -> None:
        ink, step = colours().good, plot.width() / max(len(self.points) - 1, 1)
        line = [
            QPointF(plot.right() - back * step, plot.bottom() - point.share * plot.height())
            for back, point in enumerate(reversed(self.points))
        ]
        fade = QLinearGradient(plot.topLeft(), plot.bottomLeft())
        fade.setColorAt(0, widgets.tint(ink, 90))
        fade.setColorAt(1, widgets.tint(ink, 10))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(fade)
        painter.drawPolygon([*line, QPointF(line[-1].x(), plot.bottom()), plot.bottomRight()])
        painter.setPen(QPen(QColor(ink), px(2), j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(QPolygonF(line))
        painter.setBrush(QColor(colours().surface))
        for dot in line if len(line) <= _MOST_DOTS else line[:1]:
            painter.drawEllipse(dot, px(3), px(3))


class Finding(Enum):
    """What can be said about the deal of a lost game."""

    UNWINNABLE = auto()
    WINNABLE = auto()
    UNSETTLED = auto()
    IN_PLAY = auto()
    AWAITED = auto()

    @classmethod
    def of(cls, loss: Loss) -> "Finding":
        """The one that a stored loss has."""
        if loss.is_in_play or not loss.verdict:
            return cls.IN_PLAY if loss.is_in_play else cls.AWAITED
        proven = {Verdict.UNWINNABLE.value: cls.UNWINNABLE, Verdict.WINNABLE.value: cls.WINNABLE}
        return proven.get(loss.verdict, cls.UNSETTLED)

    @property
    def text(self) -> str:
        """Its name for the player."""
        return {
            # Translators: these five are short, and describe the deals of lost games.
            Finding.UNWINNABLE: tr("Could never be won"),
            Finding.WINNABLE: tr("Could have been won"),
            Finding.UNSETTLED: tr("The solver cannot tell"),
            Finding.IN_PLAY: tr("Secret while you play it"),
            Finding.AWAITED: tr("Being checked…"),
        }[self]

    @property
    def colour(self) -> str:
        """That of its part of the bar."""
        shades = colours()
        known = {Finding.UNWINNABLE: shades.luck, Finding.WINNABLE: shades.good}
        return known.get(self, shades.outline if self is Finding.UNSETTLED else shades.line)


class LossCard(_ProgressCard):
    """How many losses were on deals that are proven unwinnable, and what is known of the rest."""

    def __init__(self) -> None:
        picture, self._bar = QWidget(), _Bar()
        grid = QGridLayout(picture)
        grid.setContentsMargins(0, px(GAP), 0, 0)
        grid.setHorizontalSpacing(px(6))
        grid.setVerticalSpacing(px(3))
        grid.addWidget(self._bar, 0, 0, 1, 3)
        grid.setRowMinimumHeight(0, px(16))
        grid.setColumnStretch(1, 1)
        grid.setRowStretch(len(Finding) + 1, 1)
        self._rows: dict[Finding, tuple[QWidget, QLabel, QLabel]] = {}
        for row, finding in enumerate(Finding, 1):
            count = widgets.label(type=Type.STRONG)
            count.setAlignment(_Align.AlignRight)
            self._rows[finding] = (_swatch(finding), widgets.label(finding.text), count)
            for column, part in enumerate(self._rows[finding]):
                grid.addWidget(part, row, column)
        words = tr("The solver sees every card, so some of its wins are out of a player's reach.")
        grid.addWidget(widgets.label(words, Type.NOTE, wrap=True), len(Finding) + 2, 0, 1, 3)
        super().__init__(tr("Hopeless deals"), picture, tr("You have not lost a game yet."))

    @property
    def counts(self) -> dict[str, str]:
        """The rows that show."""
        rows = self._rows.values()
        return {name.text(): count.text() for _, name, count in rows if not count.isHidden()}

    def show_counts(self, counts: Counter[Finding]) -> None:
        """Show how many losses have each finding."""
        for finding, row in self._rows.items():
            row[-1].setText(str(counts[finding]))
            for part in row:
                is_proof = finding in (Finding.UNWINNABLE, Finding.WINNABLE)
                part.setVisible(is_proof or bool(counts[finding]))
        self._bar.counts = counts
        self._bar.update()
        # Translators: lost games.
        value = tr("{count} of {all}").format(count=counts[Finding.UNWINNABLE], all=counts.total())
        self._tell(value if counts.total() else "", tr("Losses on deals proven unwinnable"))


class _Bar(QWidget):
    """The counts side by side. The rows below it say the same in words."""

    def __init__(self) -> None:
        super().__init__()
        self.counts = Counter[Finding]()
        self.setFixedHeight(px(10))

    def paintEvent(self, event: QPaintEvent) -> None:
        left, radius = 0.0, self.height() / 2
        whole = QPainterPath()
        whole.addRoundedRect(self.rect(), radius, radius)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for finding in filter(self.counts.get, Finding):
                width = (self.width() + px(2)) * self.counts[finding] / self.counts.total()
                part = QPainterPath()
                part.addRect(left, -1, max(width - px(2), 1), self.height() + 2)
                painter.fillPath(whole.intersected(part), QColor(finding.colour))
                left += width


def _swatch(finding: Finding) -> QFrame:
    swatch = QFrame()
    swatch.setFixedSize(px(10), px(10))
    swatch.setStyleSheet(f"background: {finding.colour}; border-radius: {px(3)}px;")
    return swatch
