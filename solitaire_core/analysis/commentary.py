"""A review's findings in plain words, for the window and the command line."""

from collections.abc import Iterator
from itertools import accumulate, groupby

from solitaire_core.analysis.findings import BIG_LUCK, Findings, Tag
from solitaire_core.analysis.grades import POINTS, Grade
from solitaire_core.hints import Plan, describe
from solitaire_core.solver.results import Verdict
from solitaire_core.values import Action, Click, State
from solitaire_core.values.language import tr, trn
from solitaire_core.values.words import pile_name

# A cost is a sample's, so what is left of the chance is told only to the nearest five points.
_ROUGHLY = 0.05


def heading(found: Findings) -> str:
    """What matters most about the game, or of what has been graded so far."""
    if found.review.deal_verdict is Verdict.UNWINNABLE:
        return tr("This deal could never be won")
    if (index := found.costliest) is None:
        return _faultless(found) if found.is_complete else tr("Grading your moves…")
    if _threw_away(found, index):
        words = tr("Move {number} lost a game that could be won")
    elif not found.is_complete:
        words = tr("Move {number} cut your chance to win from {before:.0%} to about {after:.0%}")
    elif found.line.is_won:
        words = tr(
            "You won, though move {number} cut your chance from {before:.0%} to about {after:.0%}"
        )
    else:
        words = tr(
            "Move {number} cost the most: it cut your chance to win "
            "from {before:.0%} to about {after:.0%}"
        )
    return words.format(number=index + 1, **_fall(found.grade(index)))


def summary(found: Findings) -> list[str]:
    """What play cost, what the cards did and how it ended. The first two need every grade."""
    if not found.is_complete:
        return list(_how_it_ended(found))
    return [*_what_play_cost(found), *_what_the_cards_did(found), *_how_it_ended(found)]


def move_title(found: Findings, index: int) -> str:
    """A move's number, and what it did."""
    turn = found.line.turns[index]
    move = describe(found.line.rules, turn.before, turn.action)
    # Translators: {move} is a move in words, such as "Q♣ to column 3".
    return tr("Move {number}: {move}").format(number=index + 1, move=move)


def remarks(found: Findings, index: int, *, with_why: bool = True) -> list[str]:
    """A move's grade and cost, why, and its luck. The better plan is left to `advice`."""
    why = reason(found, index) if with_why else []
    return [_judgement(found, index), *why, *_luck(found, index), *_loss(found, index)]


def reason(found: Findings, index: int) -> list[str]:
    """What a move spoilt, if that can be shown."""
    why = found.grade(index).why
    return [f"{why}."] if why else []


def advice(found: Findings, index: int) -> str:
    """The start of the plan to play in place of a move, which must have one."""
    # Translators: {plan} is up to three moves in words: "Q♣ to column 3, then Click the stock".
    words = tr("Better: {plan}.")
    if not found.is_fault(index):
        words = tr("As the cards lay, this would have kept a win: {plan}.")
    return words.format(plan=_plan_in_words(found, index, found.better_plan(index)))


def attempt_verdict(grade: Grade, is_whole: bool) -> str:
    """How another try compares with the best plan. One that `is_whole` has nothing to add."""
    if grade.grade is None:
        return tr("The solver cannot tell whether this is as good as the best plan.")
    if grade.grade == "good" and is_whole:
        return tr("Well done: that is as good as the best plan.")
    if grade.grade == "good":
        return tr("Good so far. Play on until a new card shows.")
    if grade.cost == 1:
        return tr("Not this way: that gives away all your chance to win.")
    words = tr("Not this way: that cuts your chance to win from {before:.0%} to about {after:.0%}.")
    return words.format(**_fall(grade))


def _fall(grade: Grade) -> dict[str, float]:
    before = grade.chance or 0
    return {"before": before, "after": _ROUGHLY * round((before - (grade.cost or 0)) / _ROUGHLY)}


def _threw_away(found: Findings, index: int) -> bool:
    """Whether a move lost a sure win, so that there are no odds to tell of."""
    return found.grade(index).cost == 1 and (index == found.loss or found.is_open(index))


def _faultless(found: Findings) -> str:
    if found.line.is_won:
        return tr("You won") if found.ungraded else tr("You won without a mistake")
    if found.review.final_verdict is Verdict.WINNABLE:
        return tr("This game could still be won from where you stopped")
    if found.loss is not None and (found.ungraded or found.is_open(found.loss)):
        return tr("This game could be won until move {number}").format(number=found.loss + 1)
    if found.loss is not None:
        return tr("Bad luck: you made no mistake, but the hidden cards lay badly")
    if found.review.final_verdict is Verdict.UNWINNABLE:
        return tr("This game was lost, but the solver cannot tell where")
    return tr("The solver cannot tell whether this game could still be won")


def _what_play_cost(found: Findings) -> Iterator[str]:
    if (accuracy := found.accuracy) is not None:
        words = tr("Accuracy {kept:.0%}: your moves gave away {lost:.0%} of your winning chances.")
        if not found.faults:
            words = tr("Accuracy {kept:.0%}: no move was clearly worse than the best.")
        elif not accuracy:
            words = tr("Accuracy {kept:.0%}: your moves gave away all your winning chances.")
        yield words.format(kept=round(accuracy, 2), lost=1 - round(accuracy, 2))
    if not found.line.is_won and any(_took_shared_risk(found, at) for at in found.assessments):
        yield tr("Some of your chance went on risks that every way forward took.")
    if found.ungraded:
        words = trn(
            "The solver could not grade {ungraded} of {count} move.",
            "The solver could not grade {ungraded} of the {count} moves.",
            found.line.cursor,
        )
        yield words.format(ungraded=found.ungraded, count=found.line.cursor)


def _what_the_cards_did(found: Findings) -> Iterator[str]:
    lucks = {index: found.grade(index).luck or 0 for index in range(found.line.cursor)}
    best, worst = (pick(lucks, key=lucks.__getitem__, default=0) for pick in (max, min))
    helped, hurt = Tag.GOOD_LUCK in found.tags(best), Tag.BAD_LUCK in found.tags(worst)
    if found.is_open(0):
        words = tr("Every card was in sight, so luck played no part.")
    elif helped and hurt:
        # Translators: {best} and {worst} are the numbers of moves.
        words = tr("The cards helped you most at move {best}, and hurt you most at move {worst}.")
    elif helped:
        words = tr("The cards helped you, most of all at move {best}.")
    elif hurt:
        words = tr("The cards went against you, most of all at move {worst}.")
    elif sum(lucks.values()) <= -BIG_LUCK:
        words = tr("The cards that turned up went against you, a little at a time.")
    elif sum(lucks.values()) >= BIG_LUCK:
        words = tr("The cards that turned up helped you, a little at a time.")
    elif found.accuracy is not None:
        words = tr("No card that turned up was a big stroke of luck, good or bad.")
    else:
        return
    yield words.format(best=best + 1, worst=worst + 1)


def _how_it_ended(found: Findings) -> Iterator[str]:
    """Whatever the heading has left unsaid."""
    review, costliest, loss = found.review, found.costliest, found.loss
    is_winnable = review.final_verdict is Verdict.WINNABLE and not found.line.is_won
    if review.deal_verdict is Verdict.UNWINNABLE and costliest is not None:
        words = tr("No play could have won, but by what you could see, move {number} cost most.")
        yield words.format(number=costliest + 1)
    elif loss is not None and not (found.is_open(loss) or _threw_away(found, loss)):
        words = tr(
            "You could not see it, but as the cards lay, no win was left after move {number}."
        )
        yield words.format(number=loss + 1)
    elif loss is not None and costliest not in (None, loss):
        yield tr("No win was left after move {number}.").format(number=loss + 1)
    elif is_winnable and (found.faults or not found.is_complete):
        yield tr("The game could still be won from where you stopped.")


def _judgement(found: Findings, index: int) -> str:
    if index not in found.assessments:
        return tr("This move has not been graded yet.")
    grade, risk = found.grade(index), found.assessments[index].risk
    if grade.grade is None:
        return tr("The solver could not grade this move.")
    if found.is_fault(index):
        # Translators: in this and the next, {grade} is Inaccuracy, Mistake or Blunder. "It" is the
        # move.
        words = tr("{grade}: it cut your chance to win from {before:.0%} to about {after:.0%}.")
        if _threw_away(found, index):
            words = tr("{grade}: the game could be won before this move, but not after it.")
        return words.format(grade=Tag(grade.grade).text, **_fall(grade))
    if not grade.chance:
        return tr("By now there was next to no chance to win, whatever you played.")
    if _took_shared_risk(found, index):
        points = round(100 * risk)
        # Translators: "it" is the move, and the points are percentage points.
        words = trn(
            "No mistake. It risked {count} point of your {chance:.0%} chance to win, "
            "but every way forward took this risk.",
            "No mistake. It risked {count} points of your {chance:.0%} chance to win, "
            "but every way forward took this risk.",
            points,
        )
        return words.format(count=points, chance=grade.chance)
    return tr("No mistake: no other move was clearly better.")


def _took_shared_risk(found: Findings, index: int) -> bool:
    return 100 * found.assessments[index].risk >= POINTS["inaccuracy"] and not found.is_open(index)


def _luck(found: Findings, index: int) -> Iterator[str]:
    tags, points = found.tags(index), round(100 * abs(found.grade(index).luck or 0))
    if Tag.GOOD_LUCK in tags:
        # Translators: the player was lucky. The points are percentage points.
        yield trn(
            "Good luck: what turned up raised your chance by {count} point.",
            "Good luck: what turned up raised your chance by {count} points.",
            points,
        ).format(count=points)
    elif Tag.BAD_LUCK in tags:
        yield trn(
            "Bad luck: what turned up lowered your chance by {count} point.",
            "Bad luck: what turned up lowered your chance by {count} points.",
            points,
        ).format(count=points)


def _loss(found: Findings, index: int) -> Iterator[str]:
    if index != found.loss or _threw_away(found, index):
        return
    if found.is_open(index):
        yield tr("No win was left after this move.")
    else:
        yield tr(
            "As the hidden cards really lay, no win was left after this move. You could not see "
            "that, so your chance still counts the other ways they might have lain."
        )


def _plan_in_words(found: Findings, index: int, plan: Plan) -> str:
    rules = found.line.rules
    states = accumulate(plan, rules.after, initial=found.line.state_at(index))
    turns = zip(states, plan, strict=False)
    runs = groupby(turns, lambda turn: describe(rules, *turn))
    steps = [_repeated(move, list(run)) for move, run in runs]
    words = (
        "{first}",
        # Translators: a plan, shown after a colon. Each field is a move in words, such as
        # "Q♣ to column 3" or "Click the stock".
        tr("{first}, then {second}"),
        tr("{first}, then {second}, then {third}"),
        tr("{first}, then {second}, then {third}, and so on"),
    )[min(len(steps), 4) - 1]
    return words.format(**dict(zip(("first", "second", "third"), steps, strict=False)))


def _repeated(move: str, turns: list[tuple[State, Action]]) -> str:
    (state, action), count = turns[0], len(turns)
    if isinstance(action, Click):
        # Translators: this and the next are steps within a plan's sentence.
        once = tr("Click {pile}", context="in a plan")
        often = trn("Click {pile} {count} time", "Click {pile} {count} times", count)
        words = once if count == 1 else often
        return words.format(pile=pile_name(state.pile(action.pile)), count=count)
    if count == 1:
        return move
    # Translators: {move} is a move in words, made with each of two like cards. The count may go in
    # brackets after it.
    words = trn("{move} {count} time", "{move} {count} times", count)
    return words.format(move=move, count=count)
