"""The deal of the day."""

import zlib
from datetime import date

from solitaire_core.rules.dealing import LAST_DEAL


def daily_deal(day: date) -> int:
    """The same number for everyone on that date. It can never change."""
    # Consecutive numbers would start with similar cards, so the date is scrambled.
    return zlib.crc32(f"{day.year:04}-{day.month:02}-{day.day:02}".encode()) % LAST_DEAL + 1
