"""Finding games by what the player types."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

from solitaire_core import Option, Variant
from solitaire_core.plugins.classes import OptionValue, declared_options, family_of, other_names_of
from solitaire_core.values.language import local, tr
from solitaire_gui.names import folded, game_summary

_LEAST_LABEL_LETTERS = 3


def words_of(text: str) -> list[str]:
    """Without capitals, accents or apostrophes, so that "bakers" finds Baker's Game."""
    return re.findall(r"[^\W_]+", re.sub("['\u2019]", "", folded(text)))


class SearchTerms:
    """All that a game can be found by, in the player's language and in English.

    A search is a list that `words_of` made.
    """

    def __init__(self, variant: type[Variant]) -> None:
        self._variant = variant

    def misfit(self, search: Sequence[str]) -> int | None:
        """Lower for a better match, and None if the game does not match."""
        typed, names, others = "".join(search), self._names, self._other_names
        name = " ".join(names)
        # "Golf solitaire" means Golf.
        # Translators: the words that a player may add to any game's name in a search.
        any_game = words_of("solitaire patience " + tr("solitaire patience"))
        telling = [search[0], *(word for word in search[1:] if not _begins_one(word, any_game))]
        ways = (
            typed in names,
            typed in others,
            _begins_one(typed, names),
            _begins_one(typed, others),
            all(word in name for word in telling),
            all(word in name or _begins_one(word, self._titles) for word in telling),
            all(word in name or _begins_one(word, self._details) for word in telling),
        )
        return ways.index(True) if any(ways) else None

    def options(self, search: Sequence[str]) -> dict[str, OptionValue]:
        """The options that a search spells out, such as "draw 3", "2 suits" or "vegas"."""
        if "".join(search) in " ".join(self._names):
            return {}
        return {
            name: choice
            for name, option in self._options.items()
            for choice in option.choices
            if _spells_out(search, option, choice)
        }

    @cached_property
    def _names(self) -> list[str]:
        return ["".join(words_of(name)) for name in _wordings(self._variant.name)]

    @cached_property
    def _other_names(self) -> list[str]:
        names = (self._variant.id, *other_names_of(self._variant))
        return ["".join(words_of(name)) for name in names]

    @cached_property
    def _titles(self) -> list[str]:
        variant = self._variant
        titles = [variant.id, *_wordings(family_of(variant)), *other_names_of(variant)]
        return words_of(" ".join(titles))

    @cached_property
    def _details(self) -> list[str]:
        marked = (text for each in self._options.values() for text in (each.label, *each.choices))
        texts = (wording for text in marked for wording in _wordings(text))
        return self._titles + words_of(" ".join([game_summary(self._variant), *texts]))

    @cached_property
    def _options(self) -> dict[str, Option[Any]]:
        """Those that are more than a yes or a no."""
        options = declared_options(self._variant).items()
        return {name: each for name, each in options if not isinstance(each.default, bool)}


def _wordings(text: OptionValue) -> tuple[str, str]:
    """In English, and in the player's language."""
    return str(text), local(text) if isinstance(text, str) else str(text)


def _begins_one(typed: str, words: Iterable[str]) -> bool:
    return any(word.startswith(typed) for word in words)


def _spells_out(search: Sequence[str], option: Option[Any], choice: OptionValue) -> bool:
    """A number means nothing without a word of the option's label."""
    label = words_of(" ".join(_wordings(option.label)))
    has_label = any(len(w) >= _LEAST_LABEL_LETTERS and _begins_one(w, label) for w in search)
    return any(
        value and set(value) <= set(search) and (has_label or not value[0].isdigit())
        for value in map(words_of, _wordings(choice))
    )
