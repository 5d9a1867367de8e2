"""A suit, a rank or a kind that is compared with text, found by reading the plugin's source."""

import ast
import inspect
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

from solitaire_core.plugins.classes import declared_options
from solitaire_core.rules.rules import Rules, parts_of
from solitaire_core.testing.findings import Finding

_MENDS = {
    "suit": "a Suit, such as Suit.HEARTS",
    "rank": "a number, such as 7 or KING",
    "base_rank": "a number, such as 7 or KING",
    "kind": "a Kind, such as Kind.TABLEAU",
    "fan": "a Fan, such as Fan.DOWN",
}
_COLLECTIONS = (tuple, list, set, frozenset)


def comparisons_with_text(rules: Rules) -> Iterator[Finding]:
    """Such as `card.suit == "hearts"`. Python allows it, and it is never true."""
    plugins = (rules.variant, *rules.modifiers, *parts_of(rules.variant))
    classes = {base for plugin in plugins for base in type(plugin).__mro__}
    options = {f"self.{n}": each.choices for n, each in declared_options(*rules.plugins).items()}
    for module in sorted({each.__module__ for each in classes}):
        if module.partition(".")[0] in {"solitaire_core", *sys.stdlib_module_names}:
            continue
        # A plugin need not come with its source.
        with suppress(KeyError, OSError, TypeError, SyntaxError):
            yield from _in_module(module, {e for e in classes if e.__module__ == module}, options)


def _in_module(name: str, classes: set[type], options: Mapping[str, object]) -> Iterator[Finding]:
    module = sys.modules[name]
    known = {key: value for key, value in vars(module).items() if key.isupper()}
    known |= {f"self.{key}": value for each in classes for key, value in vars(each).items()}
    known |= options
    used = {each.__name__ for each in classes}
    for top in ast.parse(inspect.getsource(module)).body:
        # The file's other games get checks of their own.
        if isinstance(top, ast.ClassDef) and top.name not in used:
            continue
        for one, other in _compared(top):
            if (field := _field(one)) and _is_text(other, known):
                place = f"{Path(inspect.getfile(module)).name}, line {other.lineno}"
                problem = (
                    f"{ast.unparse(one)} is compared with the text in {ast.unparse(other)}, and "
                    f"never equals it ({place}). Compare it with {_MENDS[field]}"
                )
                yield Finding("a comparison", problem, deal=None)


def _compared(tree: ast.AST) -> Iterator[tuple[ast.expr, ast.expr]]:
    """The two sides of each comparison, both ways round, and of each case of a `match`."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Compare):
            for left, right in pairwise([node.left, *node.comparators]):
                yield from ((left, right), (right, left))
        elif isinstance(node, ast.Match):
            patterns = (each for case in node.cases for each in ast.walk(case.pattern))
            yield from ((node.subject, p.value) for p in patterns if isinstance(p, ast.MatchValue))


def _field(node: ast.expr) -> str | None:
    """Such as "suit" for `card.suit`. A game's own `self.suit` may well be text."""
    if not isinstance(node, ast.Attribute) or node.attr not in _MENDS:
        return None
    return None if ast.unparse(node.value) in ("self", "cls", "self.variant") else node.attr


def _is_text(node: ast.expr, known: Mapping[str, object]) -> bool:
    """Whether it is text or a collection of texts: written out, in a constant or as an option."""
    try:
        value = ast.literal_eval(node)
    except (ValueError, TypeError):
        value = known.get(ast.unparse(node))
    values = value if isinstance(value, _COLLECTIONS) else [value]
    return bool(values) and all(isinstance(each, str) for each in values)
