"""A variant's lessons and its strategy."""

from collections import Counter
from collections.abc import Iterator, Sequence

from solitaire_core.analysis.attempts import Attempt
from solitaire_core.play.lessons import Standing, is_solved, search
from solitaire_core.plugins.classes import Lesson, Option, lessons_of
from solitaire_core.rules.dealing import check_deal_number
from solitaire_core.rules.rules import Rules
from solitaire_core.testing.findings import Finding
from solitaire_core.testing.playouts import Playout
from solitaire_core.values import InputError, PluginError


def faulty_lessons(rules: Rules) -> Iterator[Finding]:
    """Whatever would stop a player in a lesson. The rules must be those of the default options."""
    lessons = lessons_of(type(rules.variant))
    names = Counter(str(lesson.name) for lesson in lessons)
    problems = [
        f"{count} lessons have the name {name!r}, so solving one would mark them all. Rename them"
        for name, count in names.items()
        if count > 1
    ]
    for lesson in lessons:
        problems += list(_field_faults(lesson)) or _play_faults(lesson, rules)
    return (Finding("lessons", problem, deal=None) for problem in problems)


def unshown_teaching(rules: Rules, playouts: Sequence[Playout]) -> Iterator[Finding]:
    """A value that the window passes over. A plugin for release 1.0 may mean it otherwise."""
    variant = type(rules.variant)
    own = {
        name: value
        for name in ("strategy", "lessons")
        if (value := vars(variant).get(name)) is not None and not isinstance(value, Option)
    }
    if not isinstance(strategy := own.get("strategy", ""), str):
        problem = (
            f"Players will not see it, because it is of type {type(strategy).__name__}. If it is "
            "advice for them, write one text, with empty lines between its paragraphs"
        )
        yield Finding("strategy", problem, deal=None)
    lessons = own.get("lessons", ())
    if not isinstance(lessons, Sequence) or len(lessons) > len(lessons_of(variant)):
        problem = "Players are offered only what is a Lesson, in a list: `lessons = [Lesson(...)]`"
        yield Finding("lessons", problem, deal=None)


def _field_faults(lesson: Lesson) -> Iterator[str]:
    for field in ("name", "board", "text", "point"):
        if not isinstance(value := getattr(lesson, field), str):
            yield f"The {field} of the lesson {lesson.name!r} must be text, not {value!r}"
    if not callable(lesson.goal):
        yield f"The goal of the lesson {lesson.name!r} must be a function that takes a position"


def _play_faults(lesson: Lesson, rules: Rules) -> list[str]:
    faults = []
    try:
        if lesson.deal is not None:
            check_deal_number(lesson.deal)
    except InputError as error:
        faults.append(f"The lesson {lesson.name!r} offers a deal that does not exist. {error}")
    start = None
    try:
        start = Attempt(lesson, rules).line.start
    except PluginError as error:
        faults.append(str(error))
    try:
        # Without a board, the goal can still be tried on a deal.
        if is_solved(lesson, rules, start or rules.deal(1)) and start:
            faults.append(f"The goal of the lesson {lesson.name!r} is met before the first move")
        elif start and not lesson.steps and search(lesson, rules, start)[0] is Standing.FAILED:
            faults.append(f"No moves reach the goal of the lesson {lesson.name!r}")
    except PluginError as error:
        faults.append(str(error))
    return list(dict.fromkeys(faults))
