"""How often a design can be won, and how often the quick hint wins it, as far as is known."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from solitaire_core.analysis.odds import Odds
from solitaire_core.solver.results import Verdict
from solitaire_core.values.language import tr, trn
from solitaire_gui import widgets
from solitaire_gui.look import GAP, Tone, Type, colours, px

# With a larger share of deals unsettled, the share that was won is only a floor.
_FEW_UNKNOWN = 0.03


class OddsCard(widgets.Card):
    """The two shares, or in their place the reason why there are none."""

    def __init__(self) -> None:
        super().__init__()
        self.winnable = Share(tr("Deals that can be won"))
        self.hinted = Share(tr("Won by quick hints"))
        self._heading = widgets.label(type=Type.HEADING, wrap=True, tone=Tone.BAD)
        self.reason = widgets.label(wrap=True)
        for part in (self.winnable, self.hinted, self._heading, self.reason):
            self.column.addWidget(part)
        self.column.addStretch()
        self.setFixedWidth(px(204))

    def show_reason(self, heading: str, reason: str) -> None:
        """Show why there are no figures."""
        self._heading.setText(heading)
        self.reason.setText(reason)
        for part in (self.winnable, self.hinted, self._heading, self.reason):
            part.setVisible(isinstance(part, Share) != bool(reason))

    def show_failure(self, reason: str) -> None:
        """Show why the solver has stopped."""
        self.show_reason(tr("No figures"), reason)

    def show_odds(self, odds: Odds) -> None:
        """Show the figures so far."""
        self.show_reason("", "")
        if odds.verdicts:
            self._show_winnable(odds)
        elif odds.is_compiling:
            self.winnable.wait(tr("Preparing the solver for its first use…"))
        else:
            self.winnable.wait(tr("The solver is trying deals…"))
        if odds.hinted:
            won, tried = sum(odds.hinted), len(odds.hinted)
            # Translators: deals won and tried. At most four lines of 30 letters.
            note = trn(
                "Following simple hints, with no peeking and no Undo, won {count} of {tried}.",
                "Following simple hints, with no peeking and no Undo, won {count} of {tried}.",
                won,
            ).format(count=won, tried=tried)
            self.hinted.tell(_percent(won / tried), odds.hinted_range, (won, 0, tried - won), note)
        else:
            self.hinted.wait(tr("Playing deals by the hints…"))

    def _show_winnable(self, odds: Odds) -> None:
        tried = odds.verdicts.total()
        won, unknown = odds.verdicts[Verdict.WINNABLE], odds.verdicts[Verdict.UNKNOWN]
        value = _percent(won / tried)
        # Translators: deals won and tried. With "It gave up", at most four lines of 30 letters.
        note = trn(
            "Seeing every card, the solver won {count} of {tried}.",
            "Seeing every card, the solver won {count} of {tried}.",
            won,
        ).format(count=won, tried=tried)
        if unknown:
            rest = trn("It gave up on {count}.", "It gave up on {count}.", unknown)
            note += "\n" + rest.format(count=unknown)
        if unknown > _FEW_UNKNOWN * tried:
            # Translators: a percentage, in large type. At most 15 letters in all.
            value = (
                tr("{share} or more").format(share=value)
                if won
                else tr("Not known", context="share of deals")
            )
        self.winnable.tell(value, odds.winnable_range, (won, unknown, tried - won - unknown), note)


def _percent(share: float) -> str:
    """One deal in 500 is neither none nor all."""
    return widgets.percent(min(max(share, 0.01), 0.99) if 0 < share < 1 else share)


class Share(QWidget):
    """A figure with its interval, a bar of the deals behind it, and a note on those."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.value, self.interval = widgets.label(type=Type.TITLE), widgets.label()
        self.note, self._bar = widgets.label(type=Type.NOTE, wrap=True), _Bar()
        self.interval.setToolTip(tr("The true share is in this range 19 times in 20"))
        # The note grows as deals come in, which must not push what is below it about.
        self.note.setFixedHeight(self.note.fontMetrics().lineSpacing() * 4)
        self.note.setAlignment(Qt.AlignmentFlag.AlignTop)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, px(GAP) // 2)
        column.setSpacing(px(3))
        heading = widgets.label(title, Type.STRONG, wrap=True)
        for part in (heading, self.value, self._bar, self.interval, self.note):
            column.addWidget(part)
        self.setAccessibleName(title)

    def wait(self, note: str) -> None:
        """Show that no deal is done yet."""
        self._fill("…", " ", (), note)

    def tell(
        self, value: str, interval: tuple[float, float], counts: Sequence[int], note: str
    ) -> None:
        """`counts` are the deals won, unsettled and lost."""
        low, high = map(widgets.percent, interval)
        # Translators: two percentages. At most 26 letters in all.
        self._fill(value, tr("Likely {low} to {high}").format(low=low, high=high), counts, note)

    def _fill(self, value: str, interval: str, counts: Sequence[int], note: str) -> None:
        self.value.setText(value)
        self.interval.setText(interval)
        self.note.setText(note)
        self._bar.counts = counts
        self._bar.update()


class _Bar(QWidget):
    counts: Sequence[int] = ()

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(px(GAP))

    def paintEvent(self, event: QPaintEvent) -> None:
        shades, whole, outline = colours(), QRectF(self.rect()), QPainterPath()
        outline.addRoundedRect(whole, whole.height() / 2, whole.height() / 2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(outline, QColor(shades.line))
            for count, colour in ((2, shades.outline), (1, shades.good)) if self.counts else ():
                share = sum(self.counts[:count]) / sum(self.counts)
                painter.setClipRect(QRectF(0, 0, share * whole.width(), whole.height()))
                painter.fillPath(outline, QColor(colour))
