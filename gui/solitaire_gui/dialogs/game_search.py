"""Finding games by what the player types."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

from solitaire_core import Option, Variant
from solitaire_core.plugins.classes import OptionValue, declared_options, family_of, other_names_of
from solitaire_core.values.language import tr
from solitaire_gui.names import game_summary

_LEAST_LABEL_LETTERS = 3


def words_of(text: str) -> list[str]:
    """Without capitals, accents or apostrophes, so that "bakers" finds Baker's Game."""
    plain = re.sub("['\u2019\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    return re.findall(r"[^\W_]+", plain)


class SearchTerms:
    """All that a game can be found by. A search is a list that `words_of` made."""

    def __init__(self, variant: type[Variant]) -> None:
        self._variant = variant

    def misfit(self, search: Sequence[str]) -> int | None:
        """Lower for a better match, and None if the game does not match."""
        typed, (name, *others) = "".join(search), self._names
        # "Golf solitaire" means Golf.
        any_game = words_of(tr("solitaire patience"))
        telling = [search[0], *(word for word in search[1:] if not _begins_one(word, any_game))]
        ways = (
            typed == name,
            typed in others,
            name.startswith(typed),
            any(other.startswith(typed) for other in others),
            all(word in name for word in telling),
            all(word in name or _begins_one(word, self._titles) for word in telling),
            all(word in name or _begins_one(word, self._details) for word in telling),
        )
        return ways.index(True) if any(ways) else None

    def options(self, search: Sequence[str]) -> dict[str, OptionValue]:
        """The options that a search spells out, such as "draw 3", "2 suits" or "vegas"."""
        if "".join(search) in self._names[0]:
            return {}
        return {
            name: choice
            for name, option in self._options.items()
            for choice in option.choices
            if _spells_out(search, option, choice)
        }

    @cached_property
    def _names(self) -> list[str]:
        names = (self._variant.name, self._variant.id, *other_names_of(self._variant))
        return ["".join(words_of(name)) for name in names]

    @cached_property
    def _titles(self) -> list[str]:
        variant = self._variant
        return words_of(" ".join([variant.id, family_of(variant), *other_names_of(variant)]))

    @cached_property
    def _details(self) -> list[str]:
        texts = (
            str(text) for each in self._options.values() for text in (each.label, *each.choices)
        )
        return self._titles + words_of(" ".join([game_summary(self._variant), *texts]))

    @cached_property
    def _options(self) -> dict[str, Option[Any]]:
        """Those that are more than a yes or a no."""
        options = declared_options(self._variant).items()
        return {name: each for name, each in options if not isinstance(each.default, bool)}


def _begins_one(typed: str, words: Iterable[str]) -> bool:
    return any(word.startswith(typed) for word in words)


def _spells_out(search: Sequence[str], option: Option[Any], choice: OptionValue) -> bool:
    """A number means nothing without a word of the option's label."""
    value, label = words_of(str(choice)), words_of(option.label)
    has_label = any(len(w) >= _LEAST_LABEL_LETTERS and _begins_one(w, label) for w in search)
    return bool(value) and set(value) <= set(search) and (has_label or not value[0].isdigit())
