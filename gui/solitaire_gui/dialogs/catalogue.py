"""The games of the gallery: their order, and what is said of each."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from solitaire_core import Variant
from solitaire_core.plugins.classes import OptionValue, family_of, is_well_known
from solitaire_core.storage.store import Store
from solitaire_core.values.language import Text, local, tr, trn
from solitaire_gui.dialogs.game_search import SearchTerms
from solitaire_gui.dialogs.options import usable_options
from solitaire_gui.dialogs.tiles import Tile
from solitaire_gui.names import folded, game_summary

_RECENT = 4


class Deal(NamedTuple):
    """What a game's picture is of."""

    id: str
    options: tuple[tuple[str, OptionValue], ...]


class Catalogue:
    """Lists each game once. `saved` has the player's last game of each."""

    def __init__(
        self, store: Store, current: type[Variant], is_added: Callable[[type[Variant]], object]
    ) -> None:
        self._is_added = is_added
        self.saved, self._wins = store.glances(), store.win_counts()
        self.variants: dict[str, type[Variant]] = {}
        self._terms: dict[str, SearchTerms] = {}
        self._tiles: dict[str, Tile[Deal]] = {}
        # By its English, so that a plugin joins a family whether or not it marks the name.
        self._family_names: dict[str, str] = {}
        self._played = list(dict.fromkeys([current.id, *self.saved]))
        self.add(current)

    def add(self, variant: type[Variant]) -> None:
        """List one more game."""
        id = variant.id
        self.variants[id], self._terms[id] = variant, SearchTerms(variant)
        saved, (won, played) = self.saved.get(id), self._wins.get(id, (0, 0))
        if isinstance(family := family_of(variant), Text):
            self._family_names[family] = local(family)
        # Translators: games won and played, on a small badge.
        record = trn("Won {count} of {played}", "Won {count} of {played}", won)
        self._tiles[id] = Tile(
            Deal(id, tuple(self.last_options(id).items())),
            local(variant.name),
            game_summary(variant),
            move=saved.moves if saved and saved.in_play else None,
            record=record.format(count=won, played=played) if played else "",
        )

    def last_options(self, id: str) -> dict[str, OptionValue]:
        """The options of the player's last game of a variant, or else its defaults."""
        saved = self.saved.get(id)
        return usable_options(self.variants[id], dict(saved.key.options) if saved else {})

    def asked_options(self, id: str, search: Sequence[str]) -> Mapping[str, OptionValue]:
        """The options of a variant that the words of a search spell out."""
        return self._terms[id].options(search)

    def tiles(self, search: Sequence[str]) -> list[Tile[Deal]]:
        """The games that match some words, the best first. With no words, all of them."""
        sections = self._matches(search) if search else self._sections()
        return [
            self._tiles[id]._replace(heading=heading) for heading, ids in sections for id in ids
        ]

    def _by_name(self) -> list[str]:
        return sorted(self.variants, key=lambda id: folded(self._tiles[id].name))

    def _sections(self) -> Iterator[tuple[str, list[str]]]:
        recent = list(islice((id for id in self._played if id in self.variants), _RECENT))
        # Translators: this and the next few are headings over games in the gallery.
        yield tr("Recent"), recent
        added: list[str] = []
        best_known: list[str] = []
        families: dict[str, list[str]] = {}
        for id in (id for id in self._by_name() if id not in recent):
            if self._is_added(self.variants[id]):
                added.append(id)
            elif is_well_known(self.variants[id]):
                best_known.append(id)
            else:
                families.setdefault(family_of(self.variants[id]), []).append(id)
        yield tr("Added by you"), added
        yield tr("Best known"), best_known
        games = {variant.name: variant.name for variant in self.variants.values()}
        names = {family: self._family_names.get(family, family) for family in families}
        for family in sorted(families, key=lambda family: (not family, folded(names[family]))):
            # Alone over a picture, a game's name would seem to be the picture's.
            # Translators: a heading over the games that resemble this one.
            like = tr("Like {game}")
            heading = like.format(game=games[family]) if family in games else names[family]
            yield heading or tr("Others"), families[family]

    def _matches(self, search: Sequence[str]) -> Iterator[tuple[str, list[str]]]:
        ranks = {
            id: (misfit, not is_well_known(self.variants[id]))
            for id in self._by_name()
            if (misfit := self._terms[id].misfit(search)) is not None
        }
        found = sorted(ranks, key=ranks.__getitem__)
        yield tr("Best match"), found[:1]
        yield tr("Other matches"), found[1:]
