"""The one description of a game, which hints, searches, board checks and the kit all ask."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Sequence
from contextlib import suppress
from functools import cache, partial
from itertools import pairwise

from solitaire_core.plugins.manager import Manager
from solitaire_core.rules.card_rules import CardRules, heeds_source
from solitaire_core.rules.foundations import Foundations
from solitaire_core.rules.parts import Effects, effects_of
from solitaire_core.rules.pile_rules import PileRules
from solitaire_core.rules.proofs import Proofs
from solitaire_core.rules.shape import find_shape
from solitaire_core.rules.tables import Tables, play_fields
from solitaire_core.values import (
    Card,
    Fan,
    Kind,
    Move,
    Pile,
    PluginError,
    Stack,
    State,
    pack_order,
    variables_of,
)

_POSITION_HOOKS = ("forbid", "click", "settle", "is_won")
# A hook that reads `source` needs a table for each pair of piles. These take a few seconds.
_MOST_PILES_IN_PAIRS = 24


class Model:
    """What can be known of a set of rules without playing. Each answer is found when needed.

    It reads card hooks as `tables`, and takes a part's word for its `effects`. Any other position
    hook is `opaque`, listed with its plugin's id: it may do anything, so it voids every proof.
    So does a game with too many pairs of piles to make tables for.
    `tables`, `foundations`, `shape`, `pile_rules`, `proofs` and `final_piles` take a base rank.
    """

    def __init__(
        self,
        manager: Manager,
        piles: Sequence[Pile],
        pack: Sequence[Card],
        card_rules: Callable[[int], CardRules],
    ) -> None:
        self._manager = manager
        self.tables = cache(lambda rank: Tables(manager, piles, pack, card_rules(rank)))
        self.foundations = cache(lambda rank: Foundations(self.tables(rank)))
        self.shape = cache(
            lambda rank: find_shape(self.tables(rank), self.foundations(rank), self.effects)
        )
        self.pile_rules = cache(lambda rank: PileRules(self.tables(rank), self.effects))
        self.proofs = cache(lambda rank: Proofs(self.pile_rules(rank), self.foundations(rank)))
        self.final_piles = cache(
            lambda rank: [pile.id for pile in piles if self.tables(rank).keeps_cards(pile)]
        )
        self.opaque: dict[str, str] = {}
        declared: dict[int, tuple[str, Effects]] = {}
        for hook in _POSITION_HOOKS:
            for each in manager.implementations[hook]:
                if effects := effects_of(each.plugin):
                    declared[id(each.plugin)] = (type(each.plugin).__name__, effects)
                elif not each.is_default:
                    self.opaque.setdefault(hook, each.owner)
        self._parts = list(declared.values())
        self.effects = [effects for _, effects in self._parts]
        self._is_too_large = len(piles) > _MOST_PILES_IN_PAIRS and heeds_source(manager)
        self._unique = {cover for pile in piles for cover in pile.covered_by}
        self._unique.update(id for effects in self.effects for id in effects.own_piles)
        if self.opaque or self._is_too_large:
            # Places in a grid or a shape are there to differ by their neighbours.
            self._unique.update(p.id for p in piles if (p.kind, p.fan) == (Kind.TABLEAU, Fan.NONE))
        self.look_alikes = _look_alikes(piles, self._unique)
        self.sort_of_space = cache(self._sort_of_space)
        self._indexes = [list(map(piles.index, group)) for group in self.look_alikes]

    @property
    def is_won_at_home(self) -> bool:
        """Whether the goal is the usual one: every card on a foundation."""
        return not self._manager.is_implemented("is_won")

    @property
    def may_move_any_card(self) -> bool:
        """Whether an opaque hook can change the position."""
        return "click" in self.opaque or "settle" in self.opaque

    def is_won_by_clearing(self, state: State) -> bool:
        """Whether the game would be won if the table's cards were in the stock."""
        for stock in state.of_kind(Kind.STOCK)[:1]:
            for pile in state.of_kind(Kind.TABLEAU):
                state = state.move(pile, stock, len(state[pile]))
            # The hook need not expect a position that play cannot reach.
            with suppress(PluginError):
                return bool(self._manager.ask("is_won", bool, state=state))
        return False

    def progress(self, state: State) -> int:
        """How many cards are at home, or cleared away."""
        return sum(len(state[id]) for id in self.final_piles(state.base_rank))

    def carries_any_card(self, pile: Pile, base_rank: int) -> bool:
        """Whether a buried card can leave the pile, whatever lies on it."""
        tables = self.tables(base_rank)
        # Neighbours in the pack, either way up: one way or the other, they make no run.
        carries, pairs = partial(tables.answers.carries, pile.id), pairwise(tables.copies)
        return all(carries(one, other) and carries(other, one) for one, other in pairs)

    def may_fill(self, pile: Pile) -> bool:
        """Whether cards might reach the pile other than by a player's move."""
        return self.may_move_any_card or any(effects.fills(pile) for effects in self.effects)

    def takes_pairs(self, pile: Pile) -> bool:
        """Whether pairs are put on the pile, so that its cards are in no order."""
        return any(effects.pairs and effects.fills(pile) for effects in self.effects)

    def may_deal(self, state: State) -> bool:
        """Whether a click may yet put any card on any other, in the order of the columns."""
        deals = "click" in self.opaque or any(effects.deal for effects in self.effects)
        return deals and any(state[stock] for stock in state.of_kind(Kind.STOCK))

    def are_interchangeable(self, base_rank: int) -> bool:
        """Whether it is proven that `look_alikes` may swap their cards, unless `may_deal`."""
        return (
            not (self.opaque or self._is_too_large)
            and all(effects.allows_shortcuts for effects in self.effects)
            and not any(pile.covered_by for group in self.look_alikes for pile in group)
            and all(self.tables(base_rank).are_alike(g) for g in self.look_alikes if len(g) > 1)
        )

    def unordered(self, state: State) -> Hashable:
        """Equal for positions that differ only in which of the `look_alikes` holds which cards."""
        stacks, will_deal = state.stacks, self.may_deal(state)
        key: list[Hashable] = [variables_of(state)]
        for group, indexes in zip(self.look_alikes, self._indexes, strict=True):
            found = [stacks[index] for index in indexes]
            keeps_order = will_deal and group[0].kind is Kind.TABLEAU
            key += found if keeps_order else sorted(found, key=_bottom_first)
        return tuple(key)

    def is_spare(self, state: State, card: Card) -> bool:
        """Whether no card in play could need this one as a place."""
        return not self._is_too_large and self.foundations(state.base_rank).is_spare(state, card)

    def is_uncontested(self, state: State, move: Move) -> bool:
        """Whether a foundation play has to be made in any win, and stands in no card's way."""
        if self.opaque or self._is_too_large:
            return False
        return self.foundations(state.base_rank).is_uncontested(state, move)

    def is_safe(self, state: State, move: Move) -> bool:
        """Whether a legal foundation play provably keeps a winnable game winnable."""
        return not self.opaque and self.seems_safe(state, move)

    def seems_safe(self, state: State, move: Move) -> bool:
        """Whether it would be safe if the opaque hooks, should there be any, had no say."""
        return (
            not self._is_too_large
            and not any(effects.minds_foundation_play(state, move) for effects in self.effects)
            and self.foundations(state.base_rank).is_safe(state, move)
        )

    def why_general(self, state: State) -> str | None:
        """Why this position gets the general search, in a sentence. None for a compiled one."""
        for hook, plugin in self.opaque.items():
            return f"The plugin {plugin} has its own {hook} hook"
        if self._is_too_large:
            return f"A card hook reads source, and there are over {_MOST_PILES_IN_PAIRS} piles"
        for name, effects in self._parts:
            if not (effects.is_exact or effects.is_spent(state)):
                return f"Only its own code can say what the part {name} does"
        return None if self.has_shape(state) else self.pile_rules(state.base_rank).obstacle

    def has_shape(self, state: State) -> bool:
        """Whether a position that is not for the general search suits the one for Yukon's shape."""
        shape = self.shape(state.base_rank)
        return shape is not None and shape.holds(state)

    def _sort_of_space(self, id: str, card: Card, source: str, base_rank: int) -> Hashable:
        """Equal for empty piles that would treat this card from this source alike.

        It is a quick guide for advice, and no proof. An opaque hook may tell any two apart.
        """
        if self.opaque or id in self._unique:
            return id
        tables = self.tables(base_rank)
        pile = next(pile for pile in tables.piles if pile.id == id)
        places = [None] if pile.capacity == 1 else [None, card]
        takes = (tuple(tables.answers.spot(source, id, on).among(tables.copies)) for on in places)
        return play_fields(pile), tables.answers.lifts(id, card), *takes


def _look_alikes(piles: Sequence[Pile], unique: Collection[str]) -> list[list[Pile]]:
    """The piles, in groups that nothing but a hook could tell apart."""
    groups: defaultdict[object, list[Pile]] = defaultdict(list)
    for pile in piles:
        stands_alone = pile.kind in (Kind.STOCK, Kind.WASTE) or pile.id in unique
        groups[pile.id if stands_alone else play_fields(pile)].append(pile)
    return list(groups.values())


def _bottom_first(cards: Stack) -> int:
    return pack_order(cards[0]) if cards else -1
