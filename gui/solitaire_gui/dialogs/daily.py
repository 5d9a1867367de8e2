"""The daily challenge: a calendar, the streak, and the selected day's game."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QVBoxLayout, QWidget

from solitaire_core import SolitaireError
from solitaire_core.play.line import Line
from solitaire_core.play.record import DailyDeal, DailyOffer
from solitaire_core.rules.rules import Rules
from solitaire_core.storage.settings import Settings
from solitaire_core.storage.streaks import Calendar, Challenge, Win
from solitaire_core.values.language import tr
from solitaire_core.values.words import clock_text
from solitaire_gui import widgets
from solitaire_gui.dialogs.deal_picture import deal_picture
from solitaire_gui.dialogs.frame import Dialog
from solitaire_gui.dialogs.month import Month
from solitaire_gui.look import GAP, RADIUS, Tone, Type, colours, px, set_tone
from solitaire_gui.names import rules_name
from solitaire_gui.play.days import long_date
from solitaire_gui.table.images import felt_pixmap

# A timer for midnight would miss a change of time zone, and a computer's sleep.
_LOOK_MS = 500


class DailyDialog(Dialog):
    """Accepting it asks to play the `offer` of `day`, and waits until there is one.

    `deal_wanted` gives the selected day if that needs a search, and otherwise None.
    """

    deal_wanted = Signal(object)

    def __init__(
        self,
        rules: Rules,
        read_calendar: Callable[[], Calendar],
        read_offer: Callable[[date], DailyOffer],
        settings: Settings,
        parent: QWidget,
    ) -> None:
        super().__init__(tr("Daily challenge"), parent, tr("&Play", context="daily challenge"))
        self.cancel.setText(tr("Close"))
        self._rules, self._read_calendar, self._read_offer = rules, read_calendar, read_offer
        self._calendar = read_calendar()
        self.day, self.offer = self._calendar.today, DailyOffer()
        self._failure, self._plays_when_found = "", False
        self._picture = _Picture(settings)
        self.month = Month(self._calendar)
        self.month.chose.connect(self.select)
        self.month.activated.connect(self.accept)
        self._arrange()
        timer = QTimer(self, interval=_LOOK_MS)
        timer.timeout.connect(self._follow_date)
        timer.start()
        self.fit(800, 520)

    def select(self, day: date) -> None:
        """Show a day, and ask for its deal if that is not known."""
        self.day, self.offer = day, self._read_offer(day)
        self._failure, self._plays_when_found = "", False
        self._refresh()
        self.deal_wanted.emit(None if any(self.offer) else day)

    def take_deal(self, deal: DailyDeal) -> None:
        """End the search for the selected day's deal. One that may be hopeless is shown first."""
        self.offer = self.offer._replace(deal=deal)
        is_due, self._plays_when_found = self._plays_when_found, False
        self._refresh()
        if is_due and deal.is_winnable:
            self.accept()
        elif is_due:
            self._announce()

    def show_failure(self, reason: str) -> None:
        """End the search without a deal."""
        self._failure, self._plays_when_found = reason, False
        self._refresh()
        self._announce()

    def accept(self) -> None:
        if any(self.offer):
            super().accept()
            return
        if self._failure:
            self.select(self.day)
        self._plays_when_found = True
        self._refresh()
        self._announce()

    def showEvent(self, event: object) -> None:
        self.month.setFocus()

    def _arrange(self) -> None:
        calendar, side, row = widgets.Card(), QVBoxLayout(), QHBoxLayout()
        calendar.column.addWidget(self.month)
        # Room for the words beside it, which wrap. On a smaller screen the dialog scrolls.
        calendar.setMinimumHeight(px(370))
        side.addWidget(self._streak_card())
        side.addWidget(self._day_card(), 1)
        row.addWidget(calendar, 3)
        row.addLayout(side, 2)
        title = tr("Daily challenge: {game}").format(game=rules_name(self._rules))
        self.body.addWidget(widgets.label(title, Type.TITLE, wrap=True))
        words = tr("One deal a day, the same for everyone. Your game in progress waits for you.")
        self.body.addWidget(widgets.label(words, wrap=True, tone=Tone.MUTED))
        self.body.addLayout(row, 1)

    def _streak_card(self) -> widgets.Card:
        card, row = widgets.Card(), QHBoxLayout()
        # Translators: short headings under figures. A streak is a run of wins.
        headings = (tr("Streak"), tr("Best streak"), tr("Days won"))
        self.figures = [widgets.Figure(heading) for heading in headings]
        for figure in self.figures:
            row.addWidget(figure)
        words = tr(
            "Win each challenge on its day to build a streak. A game that you have begun may run "
            "into the next day. A win with help keeps the streak, but adds nothing to it."
        )
        card.column.addLayout(row)
        card.column.addWidget(widgets.label(words, Type.NOTE, wrap=True))
        return card

    def _day_card(self) -> widgets.Card:
        card = widgets.Card()
        self.date = widgets.label(type=Type.NOTE, wrap=True)
        self.standing = widgets.label(type=Type.HEADING, wrap=True)
        self.details, self.deal = widgets.label(wrap=True), widgets.label("", Type.NOTE, wrap=True)
        self._searching = QProgressBar(maximum=0, textVisible=False)
        self._searching.setAccessibleName(tr("Looking for a winnable deal"))
        self._searching.setStyleSheet(f"::chunk {{ background: {colours().accent}; }}")
        self._searching.setFixedSize(px(120), px(GAP))
        card.column.setSpacing(px(GAP) // 2)
        for part in (self.date, self.standing, self.details):
            card.column.addWidget(part)
        card.column.addWidget(self._picture, 1)
        card.column.addWidget(self.deal)
        QVBoxLayout(self._picture).addWidget(self._searching, 0, Qt.AlignmentFlag.AlignCenter)
        return card

    def _follow_date(self) -> None:
        """An untouched "today" moves on with the date, so that Play never deals a stale one."""
        before, self._calendar = self._calendar, self._read_calendar()
        if before == self._calendar:
            return
        is_taken = self._plays_when_found or self._calendar.is_open(self.day)
        if (self.day == before.today and not is_taken) or not self._calendar.offers(self.day):
            self.select(self._calendar.today)
        else:
            self._refresh()

    def _refresh(self) -> None:
        calendar, saved = self._calendar, self.offer.saved
        self.month.show_day(self.day, calendar)
        values = (calendar.streak, calendar.best_streak, calendar.days_won)
        for figure, value in zip(self.figures, values, strict=True):
            figure.show_value(value)
        challenge = calendar.challenges.get(self.day, Challenge(self.day, calendar.today))
        heading, details = self._won(challenge, challenge.win) if challenge.win else self._unwon()
        self._picture.show_offer(self._rules, self.offer)
        self.date.setText(long_date(self.day))
        self.standing.setText(heading)
        self.details.setText("\n".join(details))
        self.deal.setText(self._deal_text())
        set_tone(self.standing, Tone.GOOD if challenge.win else None)
        is_doubtful = self._failure or (self.offer.deal and not self.offer.deal.is_winnable)
        set_tone(self.deal, Tone.CAUTION if is_doubtful else None)
        self._searching.setVisible(not (any(self.offer) or self._failure))
        verb = tr("&Play again") if challenge.win else tr("&Play", context="daily challenge")
        self.confirm.setText(tr("Co&ntinue") if saved and saved.is_in_progress else verb)
        self.confirm.setAccessibleDescription(". ".join([heading, *details, self.deal.text()]))

    def _won(self, challenge: Challenge, win: Win) -> tuple[str, list[str]]:
        heading = tr("Won on its day") if challenge.was_won_on_time else tr("Won later")
        facts = tr("Moves: {moves}  ·  Time: {time}")
        return tr("Won with help") if win.helped else heading, [
            facts.format(moves=win.moves, time=clock_text(win.seconds)),
            tr("You can play it again for fun. This win stands."),
        ]

    def _unwon(self) -> tuple[str, list[str]]:
        saved, is_today = self.offer.saved, self.day == self._calendar.today
        if not self._calendar.is_open(self.day):
            stake = tr("A win now ticks this day, but adds nothing to your streak.")
        elif saved and saved.helped:
            stake = tr("You have had help, so a win today only keeps your streak.")
        else:
            stake = tr("Win it today to add to your streak.")
        if not (saved and saved.is_in_progress):
            return tr("Today's challenge") if is_today else tr("Not won yet"), [stake]
        facts = tr("Moves: {moves}  ·  Time: {time}")
        details = [facts.format(moves=saved.line.cursor, time=clock_text(saved.seconds)), stake]
        if saved.line.rules.key != self._rules.key:
            details.append(tr("You began it as {game}.").format(game=rules_name(saved.line.rules)))
        return tr("In progress"), details

    def _deal_text(self) -> str:
        if deal := self.offer.deal:
            doubt = tr("Deal {number} may be impossible: the solver won none that it tried.")
            words = tr("Deal {number} can be won.") if deal.is_winnable else doubt
            return words.format(number=deal.number)
        if self._failure:
            return tr("This day's deal could not be found. {cause}").format(cause=self._failure)
        if self._plays_when_found:
            return tr("The game starts as soon as a winnable deal is found…")
        return "" if self.offer.saved else tr("Looking for a winnable deal…")

    def _announce(self) -> None:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, self.deal.text()))


class _Picture(QWidget):
    """The cards of an offer, or bare felt until there is one."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._shown: Line | None = None
        self.setMinimumHeight(px(48))

    def show_offer(self, rules: Rules, offer: DailyOffer) -> None:
        """A game under way shows as it stands."""
        self._shown = offer.saved.line if offer.saved else None
        if offer.deal and not offer.saved:
            with suppress(SolitaireError):  # Play will name the fault.
                self._shown = Line(rules, rules.deal(offer.deal.number))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        size, ratio, line = self.size(), self.devicePixelRatioF(), self._shown
        pixmap = felt_pixmap(size, ratio, self._settings.felt)
        if line:
            with suppress(SolitaireError):
                pixmap = deal_picture(line.rules, line.state, self._settings, size, ratio)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(pixmap)
            painter.drawRoundedRect(self.rect(), px(RADIUS), px(RADIUS))
