"""Bring docs/hooks.md up to date with the docstrings of the hooks and of the public API.

The page marks each generated part with `<!-- api: NAME ... -->` or `<!-- hooks -->`, and ends it
with `<!-- end -->`. Run this with the Python of the project's environment.
"""

import ast
import inspect
import re
from pathlib import Path

import solitaire_core
from solitaire_core.plugins import hooks

PAGE = Path(__file__).resolve().parent.parent / "docs" / "hooks.md"

_PART = re.compile(r"(<!-- (?:hooks|api: ([\w ]+)) -->\n).*?(<!-- end -->)", re.DOTALL)


def updated(page: str) -> str:
    """The page with every generated part written afresh."""

    def part(match: re.Match[str]) -> str:
        blocks = _api(match[2].split()) if match[2] else _hooks()
        return match[1] + "\n" + "\n\n".join(filter(None, blocks)) + "\n\n" + match[3]

    return _PART.sub(part, page)


def _hooks() -> list[str]:
    source = inspect.getsource(hooks)
    module = ast.parse(source)
    blocks = [_doc(module).partition("\n\n")[2]]
    lines, done = source.splitlines(), 0
    for node in module.body:
        if isinstance(node, ast.FunctionDef):
            # A comment between hooks opens a section: its title, then perhaps some text.
            comment = [line[2:] for line in lines[done : node.lineno] if line.startswith("#")]
            title, _, text = "\n".join(comment).partition(". ")
            blocks += [f"### {title}", text] if title else []
            blocks += [f"#### {node.name}", _signature(node), _doc(node)]
        done = node.end_lineno or done
    return blocks


def _api(names: list[str]) -> list[str]:
    blocks, functions = [], []
    for name in names:
        node = ast.parse(inspect.getsource(getattr(solitaire_core, name))).body[0]
        if isinstance(node, ast.ClassDef):
            blocks += _class(node)
        elif isinstance(node, ast.FunctionDef):
            functions.append(node)
    return [*blocks, _table("Function", functions)]


def _class(node: ast.ClassDef) -> list[str]:
    fields: list[str] = []
    methods = []
    for member in node.body:
        text = ast.unparse(member)
        if isinstance(member, ast.FunctionDef):
            if member.name in ("__new__", "__init__") and node.name in ("Card", "Option", "Text"):
                fields.insert(0, f"`{node.name}({_arguments(member)})`")
            elif not member.name.startswith("_"):
                methods.append(member)
        elif isinstance(member, ast.Assign | ast.AnnAssign) and not text.startswith("_"):
            text = re.sub(r"ClassVar\[(.*)\]| = field\(init=False.*", r"\1", text)
            fields.append(f"`{text}`")
    return [f"### {node.name}", _doc(node), ", ".join(fields), _table("Member", _own(methods))]


def _own(methods: list[ast.FunctionDef]) -> list[ast.FunctionDef]:
    """Leave out the hook implementations of a part: its docstring says what they do."""
    return [each for each in methods if "hookimpl" not in map(ast.unparse, each.decorator_list)]


def _table(head: str, functions: list[ast.FunctionDef]) -> str:
    cells = [(_signature(each), " ".join(_doc(each).split())) for each in functions]
    rows = ["| " + " | ".join(cell.replace("|", r"\|") for cell in row) + " |" for row in cells]
    return "\n".join([f"| {head} | Meaning |", "|---|---|", *rows]) if rows else ""


def _signature(node: ast.FunctionDef) -> str:
    result = ast.unparse(node.returns or ast.Constant(None)).replace("'", "")
    if "property" in map(ast.unparse, node.decorator_list):
        return f"`{node.name}: {result}`"
    return f"`{node.name}({_arguments(node)}) -> {result}`"


def _arguments(node: ast.FunctionDef) -> str:
    return re.sub(r"^(self|cls)(, )?", "", ast.unparse(node.args)).replace("=", " = ")


def _doc(node: ast.Module | ast.ClassDef | ast.FunctionDef) -> str:
    return ast.get_docstring(node) or ""


if __name__ == "__main__":
    PAGE.write_text(updated(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
