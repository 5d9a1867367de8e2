"""What a review has found out so far, and which moves stand out in that."""

from dataclasses import dataclass, field
from enum import Enum
from math import prod

from solitaire_core.analysis.chances import Chance
from solitaire_core.analysis.grades import Assessment, Grade
from solitaire_core.analysis.reviews import Review
from solitaire_core.hints import Plan
from solitaire_core.play.line import Line
from solitaire_core.values.language import tr

# Twice the sampling error of a move's luck.
BIG_LUCK = 0.2

_UNGRADED = Grade(None, None, None, None, None, None)


class Tag(Enum):
    """Why a move stands out. A `TRAP` is a good move that lost because of unseen cards."""

    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"
    TRAP = "trap"
    LOSS = "loss"
    GOOD_LUCK = "good luck"
    BAD_LUCK = "bad luck"

    @property
    def text(self) -> str:
        """Its name for the player."""
        return {
            # Translators: the grades of a faulty move, from mild to grave: Inaccuracy, Mistake,
            # Blunder.
            Tag.INACCURACY: tr("Inaccuracy"),
            Tag.MISTAKE: tr("Mistake"),
            Tag.BLUNDER: tr("Blunder"),
            # Translators: a tag on a good move that lost because of unseen cards.
            Tag.TRAP: tr("Hidden trap"),
            # Translators: a tag on the move after which no win was left.
            Tag.LOSS: tr("Lost here"),
            # Translators: a tag on a move that turned up helpful cards. It is not a wish.
            Tag.GOOD_LUCK: tr("Good luck"),
            Tag.BAD_LUCK: tr("Bad luck"),
        }[self]


@dataclass(eq=False)
class Findings:
    """About the turns of a line up to its cursor, each known by its index.

    `last_counts` are those of the last position. `saving_plan` would have kept the win in place
    of a losing move that was no fault.
    """

    line: Line
    review: Review = field(default_factory=lambda: Review(None, None))
    assessments: dict[int, Assessment] = field(default_factory=dict)
    last_counts: Chance | None = None
    saving_plan: Plan = ()

    @property
    def is_complete(self) -> bool:
        """Whether every move has been assessed."""
        return len(self.assessments) == self.line.cursor

    @property
    def loss(self) -> int | None:
        """The move after which no win was left, as the cards really lay."""
        return self.review.losing_move - 1 if self.review.losing_move else None

    @property
    def faults(self) -> list[int]:
        """The inaccuracies, mistakes and blunders."""
        return [index for index in sorted(self.assessments) if self.is_fault(index)]

    @property
    def costliest(self) -> int | None:
        """The first of the faults that cost most."""
        return max(self.faults, key=lambda index: self.grade(index).cost or 0, default=None)

    @property
    def ungraded(self) -> int:
        """How many of the assessed moves were beyond the solver."""
        return sum(each.grade.grade is None for each in self.assessments.values())

    @property
    def accuracy(self) -> float | None:
        """The share of the chance that play kept: the product of 1 - cost / chance over the faults.

        A move that could not go wrong leaves it as it is, so no number of those can raise it.
        It is None unless most of the moves that had a chance to lose were graded.
        """
        grades = [each.grade for each in self.assessments.values()]
        if sum(bool(each.chance and each.grade) for each in grades) <= self.ungraded:
            return None
        faults = map(self.grade, self.faults)
        return prod(1 - each.cost / each.chance for each in faults if each.cost and each.chance)

    def grade(self, index: int) -> Grade:
        """A move's grade, whose fields are None until it has been assessed."""
        return self.assessments[index].grade if index in self.assessments else _UNGRADED

    def counts(self, cursor: int) -> Chance | None:
        """The chance of the position after that many moves, once it is known."""
        if cursor == self.line.cursor:
            return self.last_counts
        return self.assessments[cursor].counts if cursor in self.assessments else None

    def is_fault(self, index: int) -> bool:
        """Whether a move is known to be less than good."""
        return self.grade(index).grade not in ("good", None)

    def is_open(self, cursor: int) -> bool:
        """Whether the player had seen every card after that many moves."""
        return not self.line.memory_at(cursor).unseen(self.line.state_at(cursor))

    def tags(self, index: int) -> list[Tag]:
        """What play did at this move, and then what the cards did."""
        grade = self.grade(index)
        tags = [Tag(grade.grade)] if self.is_fault(index) else []
        if not tags and index == self.loss and index in self.assessments:
            tags.append(Tag.TRAP if grade.grade and not self.is_open(index) else Tag.LOSS)
        if grade.luck and abs(grade.luck) >= BIG_LUCK:
            tags.append(Tag.GOOD_LUCK if grade.luck > 0 else Tag.BAD_LUCK)
        return tags

    def better_plan(self, index: int) -> Plan:
        """What to show in place of a move. It is empty if there is nothing."""
        return self.grade(index).better_line or (self.saving_plan if index == self.loss else ())

    def grading_order(self, suspects: list[int]) -> list[int]:
        """The suspects, with the losing move second, or first where nothing was unseen."""
        if self.loss is None:
            return suspects
        order = [index for index in suspects if index != self.loss]
        order.insert(0 if self.is_open(self.loss) or suspects[0] == self.loss else 1, self.loss)
        return order
