"""Dates as the player has them: by the system's time zone, and in its locale's words."""

from datetime import date
from typing import cast

from PySide6.QtCore import QDate, QLocale


def today() -> date:
    """Qt follows a change of time zone while the program runs, and Python does not."""
    return cast(date, QDate.currentDate().toPython())


def long_date(day: date) -> str:
    """Such as "Sunday, 31 January 2027"."""
    return QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.LongFormat)


def short_date(day: date) -> str:
    """Such as "31/01/2027"."""
    return QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.ShortFormat)
