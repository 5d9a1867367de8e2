"""TriPeaks: Golf on three peaks, with a score for streaks."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from solitaire_core import Card, Click, Move, Pile, State, Text, Turn, deal_rows, hookimpl
from solitaire_variants.golf import Golf

# Where each card lies, row by row from the three summits.
ROWS: list[list[float]] = [
    [1.5, 4.5, 7.5],
    [1, 2, 4, 5, 7, 8],
    [x + 0.5 for x in range(9)],
    [*range(10)],
]
PLACES = [(x, y / 2) for y, xs in enumerate(ROWS) for x in xs]


def peaks() -> Iterator[Pile]:
    ids = {place: f"t{number}" for number, place in enumerate(PLACES, 1)}
    for (x, y), id in ids.items():
        covers = [ids[at] for at in ((x - 0.5, y + 0.5), (x + 0.5, y + 0.5)) if at in ids]
        row = int(2 * y)
        column = ROWS[row].index(x)
        name = Text("row {row}, place {column}", context="pile", row=row + 1, column=column + 1)
        yield Pile(id, x, y, turns_up=True, covered_by=tuple(covers), name=name)


class TriPeaks(Golf):
    id = "tripeaks"
    name = Text("TriPeaks")
    summary = Text("Clear three peaks, and score for streaks")
    other_names = Text("Three Peaks, Triple Peaks", context="other names")
    well_known = True
    rules = Text("""
        Clear the three peaks. An uncovered card turns up, and goes on the discard pile if it is
        one rank higher or lower than the card there. Kings and aces are neighbours.

        Click the stock to turn its next card onto the discard pile. That ends your streak, and
        there is no redeal.

        You pay 52 to play. The first four cards of a streak score 1 each, the next four 2, the
        next four 4, and so on. Each summit that is gone doubles that. The summits add 10, 20 and
        40, and a win adds 10 for each card left in the stock.
    """)
    strategy = Text("""
        Take the card that uncovers most, so that the streak has more ways to go on.

        For a high score, clear one summit early, and save the longest streak for after it.
    """)

    wrap = True

    @hookimpl
    def piles(self) -> list[Pile]:
        discard = Pile("f1", 5.1, 2.6, name=Text("the discard pile", context="pile"))
        return [Pile("s1", 3.9, 2.6), discard, *peaks()]

    @hookimpl
    def deal(self, deck: Sequence[Card], state: State) -> State:
        return deal_rows(deck, state, down=[1] * 28, up=[0] * 28, starters={"f1": deck[28]})

    @hookimpl
    def opening_score(self) -> int:
        return -52

    @hookimpl
    def score(self, turn: Turn, history: Sequence[Turn]) -> int:
        if isinstance(turn.action, Click):
            return 0
        streak = list(takewhile(lambda each: isinstance(each.action, Move), reversed(history)))
        summits = [id for id in ("t1", "t2", "t3") if not turn.after[id]]
        points = (1 << len(streak) // 4) + 5 * (turn.action.source in summits)
        return (points << len(summits)) + (10 * len(turn.after["s1"]) if len(summits) == 3 else 0)
