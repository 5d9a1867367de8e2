"""Positions and lines for the window's tests."""

from tests.core.tables import home, position, rules_of
from tests.support import read_table


def yukon(**piles):
    """A board with these piles, and the rest of the pack face down under a card in column 7."""
    return position(rules_of("yukon"), **piles)


def nearly_won():
    """Finish wins this in two moves."""
    homes = {f"f{n}": home(suit, "K") for n, suit in enumerate("CDH", 1)}
    return yukon(t1="KS QS", f4=home("S", "J"), **homes)


def lost_line(deal):
    rows = read_table("yukon-reviews.tsv")
    return next(row["actions"].split() for row in rows if row["deal"] == str(deal))


def winning_line(deal):
    rows = read_table("yukon-wins.tsv")
    return next(row["moves"].split() for row in rows if row["deal"] == str(deal))
