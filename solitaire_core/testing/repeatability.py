"""Hooks that answer from chance, from the clock or from what they were asked before."""

from collections.abc import Iterator, Sequence

from solitaire_core.rules.rules import Rules
from solitaire_core.testing.elsewhere import Recipe, answers_elsewhere
from solitaire_core.testing.findings import Finding
from solitaire_core.testing.playouts import Playout
from solitaire_core.testing.questions import Question, questions
from solitaire_core.values.errors import PluginError

_ADVICE = {
    "deal": "Place the cards in the order of `deck`, which the core has shuffled",
    "cards": "Return the pack unshuffled",
    "click": "Keep counts in the state's variables, and shuffle only with the `shuffle` argument",
}
_ANY_ADVICE = "Answer from the arguments and the options alone"


def unrepeatable_hooks(
    rules: Rules, playouts: Sequence[Playout], recipe: Recipe
) -> Iterator[Finding]:
    """Ask everything three times: in order, backwards, and in a new process."""
    by_deal = {playout.deal: playout for playout in playouts}
    asked = [question for playout in playouts for question in questions(rules, playout)]
    first = [question.answer(rules) for question in asked]
    backwards = [question.answer(rules) for question in reversed(asked)][::-1]
    elsewhere = answers_elsewhere(recipe, asked)
    for question, *answers in zip(asked, first, backwards, elsewhere, strict=True):
        if errors := [answer for answer in answers if isinstance(answer, PluginError)]:
            problem = f"{errors[0]}{_arguments(question)}"
        elif answers[0] != answers[1] or answers[0] != answers[2]:
            when = "when asked again" if answers[0] != answers[1] else "in a new run"
            problem = (
                f"It is not repeatable: it gave another answer {when}{_arguments(question)}. "
                f"{_ADVICE.get(question.hook, _ANY_ADVICE)}"
            )
        else:
            continue
        actions = by_deal[question.deal].actions(question.played)
        yield Finding(question.hook, problem, question.deal, actions)


def _arguments(question: Question) -> str:
    """Those of a card hook, which the position alone does not show."""
    if "card" not in question.arguments:
        return ""
    shown = (f"{name}={getattr(value, 'id', value)}" for name, value in question.arguments.items())
    return f" ({', '.join(shown)})"
