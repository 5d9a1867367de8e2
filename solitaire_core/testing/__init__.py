"""The conformance kit, for a plugin's own tests. The public API is what `__all__` lists."""

from collections.abc import Iterable, Mapping

from solitaire_core.plugins.classes import Modifier, OptionValue, Variant
from solitaire_core.rules.registry import Registry
from solitaire_core.testing import kit

__all__ = ["check_variant"]


def check_variant(
    variant: str | type[Variant],
    *,
    options: Mapping[str, OptionValue] | None = None,
    modifiers: Iterable[str | type[Modifier]] = (),
    games: int = kit.GAMES,
) -> None:
    """Play seeded games, and raise AssertionError with every fault found and how to repeat it.

    The variant and the modifiers are the ids of installed plugins, or classes. Options that are
    not given take each of their values in turn, for `games` games each.
    """
    __tracebackhide__ = True
    chosen = [modifiers] if isinstance(modifiers, str) else list(modifiers)
    report = kit.check(Registry(), variant, options or {}, chosen, games)
    if report.findings:
        raise AssertionError(str(report))
