"""A design as a plugin file. That text is the game: the designer runs it as any plugin is run."""

import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from textwrap import fill, indent
from typing import Any
from unicodedata import normalize

from solitaire_core.design.choices import Design, Direction, Goal, Groups, Match, Spaces, Stock
from solitaire_core.design.wording import rules_in_words
from solitaire_core.rules.rules import Rules
from solitaire_core.values import InputError

_FILE = '''\
"""A solitaire game. To play it, choose Add a game in Solitaire's gallery.

To change it, edit the hooks while `solitaire --plugin FILE --watch` runs. A hook that answers
None leaves the usual rule in force.
"""

import solitaire_core as sol
from solitaire_core import Kind, hookimpl


class {class_name}(sol.Variant):
{facts}
    rules = """
{rules}
    """

{methods}'''

_TAB = " " * 4
_LINE = 100
_LONGEST_STEM = 30
_IN_COLUMNS = "return {} if pile.kind is Kind.TABLEAU else None"
_SUITS = {2: "[sol.Suit.HEARTS, sol.Suit.SPADES] * 2", 1: "[sol.Suit.SPADES] * 4"}
_DOWN = {
    Match.OTHER_COLOUR: "down_by_alternate_colour",
    Match.SAME_SUIT: "down_by_suit",
    Match.SAME_COLOUR: "down_by_colour",
    Match.OTHER_SUIT: "down_by_other_suit",
    Match.ANY_SUIT: "down_by_rank",
}
_UP = {Match.SAME_SUIT: "up_by_suit", Match.ANY_SUIT: "up_by_rank"}
_STARTERS = {Spaces.KING: "card.rank == sol.KING", Spaces.ACE: "card.rank == sol.ACE"}


def plugin_source(design: Design) -> str:
    """The whole file. What the designer typed stands in it only as string literals."""
    if design.fault:
        raise InputError(design.fault)
    facts = {"id": game_id(design), "name": design.name, "summary": design.summary}
    methods = _methods(design)
    return _FILE.format(
        class_name=_class_name(design),
        facts="\n".join(f"{_TAB}{key} = {_literal(text)}" for key, text in facts.items() if text),
        rules=indent("\n\n".join(map(_paragraph, rules_in_words(design))), 2 * _TAB),
        methods=indent(methods, _TAB),
    )


def game_id(design: Design) -> str:
    """Such as "my-yukon-3f2a". Saves replay their moves, so other rules must get another id."""
    checksum = zlib.crc32(f"{design.name!a}{_methods(design)}".encode())
    return "-".join([*_stem(design), f"{checksum % 0x10000:04x}"])


def file_name(design: Design) -> str:
    """Such as "my_yukon_3f2a.py"."""
    return f"{game_id(design).replace('-', '_')}.py"


def designed_rules(design: Design) -> Rules:
    """The rules that the design's file gives."""
    module: dict[str, Any] = {"__name__": "design"}
    exec(compile(plugin_source(design), file_name(design), "exec"), module)
    return Rules(module[_class_name(design)]())


def _stem(design: Design) -> list[str]:
    """The words of the name that an id can hold. The first starts with a letter."""
    plain = normalize("NFKD", design.name.casefold()).encode("ascii", "ignore").decode()
    words = re.findall("[a-z0-9]+", plain.replace("'", "")[:_LONGEST_STEM])
    return words if words and words[0][0].isalpha() else ["game", *words]


def _class_name(design: Design) -> str:
    name = "".join(word.capitalize() for word in _stem(design))
    return f"{name}Game" if name in ("None", "True", "False", "Kind") else name


def _literal(text: str) -> str:
    """In double quotes, as the rest of the file is, unless the text has quotes of its own."""
    return repr(text) if {"'", '"'}.intersection(text) else f'"{repr(text)[1:-1]}"'


def _paragraph(words: str) -> str:
    """As it stands between triple quotes. A line break is read as a space, so no word is split."""
    escaped = words.replace("\\", "\\\\").replace('"""', '\\"' * 3)
    return fill(escaped, _LINE - 2 * len(_TAB), break_long_words=False, break_on_hyphens=False)


def _methods(design: Design) -> str:
    parts = list(_parts(design))
    methods = [_method("parts(self)", _returned("[", parts, "]"))] if parts else []
    methods += (f"@hookimpl\n{_method(*hook)}" for hook in _hooks(design))
    return "\n".join(methods)


def _method(signature: str, body: str) -> str:
    return f"def {signature}:\n{indent(body, _TAB)}\n"


def _returned(opening: str, items: Sequence[str], closing: str) -> str:
    """A return statement on one line if it fits, and otherwise with a line for each item."""
    line = f"return {opening}{', '.join(items)}{closing}"
    if len(line) + 2 * len(_TAB) <= _LINE:
        return line
    return "\n".join([f"return {opening}", *(f"{_TAB}{item}," for item in items), closing])


def _parts(design: Design) -> Iterator[str]:
    if design.stock is Stock.WASTE:
        yield f"sol.DrawToWaste(count={design.draw}, redeals={design.redeals})"
    elif design.stock is not Stock.NONE:
        yield f"sol.DealToColumns(allow_empty_columns={design.stock is Stock.COLUMNS})"
    if design.goal is Goal.WHOLE_RUNS:
        yield "sol.ClearRuns()"
    if design.spaces is Spaces.STOCK:
        yield 'sol.RefillFrom("s1")'
    if design.groups is Groups.LIMITED_RUNS:
        yield "sol.LimitByFreeCells()"


def _hooks(design: Design) -> Iterator[tuple[str, str]]:
    """The signature and the body of each hook that the defaults do not serve for."""
    if design.packs > 1 or design.suits in _SUITS:
        times = f" * {design.packs}" if design.packs > 1 else ""
        yield "cards(self)", f"return sol.pack({_SUITS.get(design.suits, '')}){times}"
    yield "piles(self)", _returned("[", list(_piles(design)), "]")
    yield "deal(self, deck, state)", _returned("sol.deal_rows(", list(_dealing(design)), ")")
    if design.lifts_from_foundations:
        yield "can_lift(self, pile)", "return True if pile.kind is Kind.FOUNDATION else None"
    if design.spaces in _STARTERS:
        yield "can_start(self, pile, card)", _IN_COLUMNS.format(_STARTERS[design.spaces])
    elif design.spaces is Spaces.NOTHING:
        yield "can_start(self, pile)", _IN_COLUMNS.format(False)
    yield "can_stack(self, pile, card, onto)", _building(design, design.match)
    if design.groups is Groups.ANY:
        yield "can_carry(self, pile)", _IN_COLUMNS.format(True)
    elif design.groups is Groups.SUIT_RUNS:
        yield "can_carry(self, pile, card, onto)", _building(design, Match.SAME_SUIT)
    elif design.groups is not Groups.NONE:
        yield "can_carry(self, pile, card, onto)", "return self.can_stack(pile, card, onto)"


def _piles(design: Design) -> Iterator[str]:
    """The stock and the cells at the left of the top row, and the columns centred below it."""
    x = 0
    if design.stock is not Stock.NONE:
        yield 'sol.Pile("s1", 0, 0)'
        x = 1
    if design.stock is Stock.WASTE:
        fan = f", fan=sol.Fan.RIGHT, shown={design.draw}" if design.draw > 1 else ""
        yield f'sol.Pile("w1", 1, 0{fan})'
        x = 3 if fan else 2
    if design.cells:
        yield _row("cells", design.cells, x)
    count = len(design.columns.up)
    width = max(x + design.cells + design.foundations, count)
    yield _row("foundations", design.foundations, width - design.foundations)
    yield _row("tableau", count, (width - count) / 2)


def _row(function: str, count: int, x: float) -> str:
    return f"*sol.{function}({count}, x={x:g})" if x else f"*sol.{function}({count})"


def _dealing(design: Design) -> Iterator[str]:
    yield from ("deck", "state")
    if any(design.columns.down):
        yield f"down={_counts(design.columns.down)}"
    yield f"up={_counts(design.columns.up)}"
    if design.full_cells:
        cells = [int(cell < design.full_cells) for cell in range(design.cells)]
        yield f"also={{Kind.CELL: {_counts(cells)}}}"


def _counts(counts: Iterable[int]) -> str:
    listed = list(counts)
    return f"[{listed[0]}] * {len(listed)}" if len(set(listed)) == 1 else str(listed)


def _building(design: Design, match: Match) -> str:
    wrap = ", wrap=True" if design.wrap else ""
    down = f"sol.{_DOWN[match]}(card, onto{wrap})"
    up = f"sol.{_UP[match]}(card, onto{wrap})" if match in _UP else ""
    swapped = f"sol.{_DOWN[match]}(onto, card{wrap})  # Swapped, to build upwards."
    lines = [f"down = {down}"] * (design.direction is not Direction.UP)
    lines += [f"up = {up or swapped}"] * (design.direction is not Direction.DOWN)
    answer = " or ".join(line.partition(" ")[0] for line in lines)
    return "\n".join([*lines, _IN_COLUMNS.format(f"({answer})" if len(lines) > 1 else answer)])
