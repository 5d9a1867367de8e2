"""What a review finds out about a game, and that in words."""

from typing import Literal, NamedTuple

from solitaire_core.hints import Plan
from solitaire_core.solver.results import Verdict
from solitaire_core.values import Action
from solitaire_core.values.language import tr


class _ReviewFields(NamedTuple):
    deal_verdict: Verdict | None
    final_verdict: Verdict | None
    losing_move: int | None = None
    chance_before: float | None = None
    chance_after: float | None = None
    judgement: Literal["mistake", "bad luck"] | None = None
    better_move: Action | None = None


class Review(_ReviewFields):
    """A field is None if it does not apply or could not be proven. `losing_move` counts from 1."""

    # Programs unpack a review into seven values, so this is no eighth.
    better_line: Plan | None = None

    def with_better_line(self, plan: Plan) -> "Review":
        """This review with a better plan, and with its first action as the better move."""
        review = self._replace(better_move=plan[0])
        review.better_line = plan
        return review


def conclusion(review: Review, is_won: bool) -> str:
    """The review in a sentence."""
    if is_won:
        return tr("This game was won")
    if review.judgement == "mistake":
        words = tr("A mistake: your chance fell from {before:.0%} to {after:.0%}")
        return words.format(before=review.chance_before, after=review.chance_after)
    if review.judgement == "bad luck":
        return tr("Bad luck: you could not have known")
    if review.losing_move:
        return tr("The solver cannot tell whether it was a mistake or bad luck")
    if review.deal_verdict is Verdict.UNWINNABLE:
        return tr("This deal could never be won")
    if review.final_verdict is Verdict.WINNABLE:
        return tr("No move lost this game: it could still be won")
    if review.final_verdict is Verdict.UNWINNABLE:
        return tr("The game was lost, but the solver cannot prove where")
    return tr("The solver cannot tell whether this game was lost")
