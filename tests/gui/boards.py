"""Positions and lines for the window's tests."""

from tests.core.tables import home, position, rules_of
from tests.support import read_table

# Winnable, until t2-t5/2 turns up the king of clubs.
TRAP = """
    t1: <TS> <8S> <5D> <9C> 5C JH
    t2: <JS> <7C> <KC> 6D 7D
    t3: <8D> <8H> <7H> KS KH
    t4: <6H> <5H> <9S> QC JC
    t5: <TD> <TC> <JD> 9H 7S
    t6: <QS> <6C> <8C> 5S 6S
    t7: <9D> <TH> <QD> QH KD
    f1: AC 2C 3C 4C
    f2: AD 2D 3D 4D
    f3: AH 2H 3H 4H
    f4: AS 2S 3S 4S
"""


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
