"""What a review finds out about a game, and that in words."""

from typing import Literal, NamedTuple

from solitaire_core.analysis.chances import Chance, won_share
from solitaire_core.solver.results import Verdict
from solitaire_core.values import Action
from solitaire_core.values.words import tr

# A move that costs this many points of the chance to win is a mistake.
MISTAKE_POINTS = 10


class Review(NamedTuple):
    """A field is None if it does not apply or could not be proven. `losing_move` counts from 1."""

    deal_verdict: Verdict | None
    final_verdict: Verdict | None
    losing_move: int | None = None
    chance_before: float | None = None
    chance_after: float | None = None
    judgement: Literal["mistake", "bad luck"] | None = None
    better_move: Action | None = None


def judged(review: Review, before: Chance, after: Chance) -> Review:
    """The review with the losing move's cost, unless most arrangements were beyond the solver."""
    samples = sum(before)
    if 2 * before.unknown > samples:
        return review
    is_mistake = 100 * (before.won - after.won) >= MISTAKE_POINTS * samples
    return review._replace(
        chance_before=won_share(before),
        chance_after=won_share(after),
        judgement="mistake" if is_mistake else "bad luck",
    )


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
