"""Asking the hooks in a new process, as the solver does and as a saved game will.

Only there do the order of a set, `hash()` and a module's variables come out differently.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from solitaire_core.rules.plugin_output import claim_output
from solitaire_core.rules.plugins import Modifier, OptionValue, Variant
from solitaire_core.rules.registry import Registry
from solitaire_core.rules.rules import Rules
from solitaire_core.testing.questions import Question

# Importing a plugin's module may call the kit again, which must not start yet another process.
_INSIDE = "SOLITAIRE_CHECK_INSIDE"
_PROGRAM = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"


@dataclass(frozen=True)
class Recipe:
    """All that it takes to make the rules anew."""

    files: tuple[Path, ...]
    variant: str | type[Variant]
    options: Mapping[str, OptionValue]
    modifiers: Sequence[str | type[Modifier]]

    def rules(self) -> Rules:
        """New rules, from new objects."""
        return Registry(self.files).rules(self.variant, self.options, self.modifiers)


def answers_elsewhere(recipe: Recipe, questions: Sequence[Question]) -> list[object]:
    """The answers of new rules: in a new process, unless that cannot import the plugin."""
    answers = None if _INSIDE in os.environ else _from_new_process(recipe, questions)
    return _answers(recipe, questions) if answers is None else answers


def serve() -> None:
    """The other process's side."""
    with claim_output() as output:
        pickle.dump(_answers(*pickle.load(sys.stdin.buffer)), output)


def _answers(recipe: Recipe, questions: Sequence[Question]) -> list[object]:
    rules = recipe.rules()
    return [question.answer(rules) for question in questions]


def _from_new_process(recipe: Recipe, questions: Sequence[Question]) -> list[object] | None:
    try:
        request = pickle.dumps((recipe, questions))
    except (pickle.PicklingError, AttributeError):
        return None  # A class that is defined inside a function has no name to import.
    environment = {**os.environ, _INSIDE: "1", "PYTHONHASHSEED": "random"}
    command = [sys.executable, "-c", _PROGRAM, *map(str, sys.path)]
    result = subprocess.run(command, input=request, capture_output=True, env=environment)
    return None if result.returncode else list(pickle.loads(result.stdout))
