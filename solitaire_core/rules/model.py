"""The one description of a game, which hints, searches, board checks and the kit all ask."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from functools import cache, lru_cache, partial
from itertools import pairwise

from solitaire_core.plugins.manager import Manager
from solitaire_core.rules.card_rules import CardRules, heeds_source
from solitaire_core.rules.cuts import EVERY_CUT, Cut
from solitaire_core.rules.effects import Draw, Effects, Pairs, Rearrange
from solitaire_core.rules.foundations import Foundations
from solitaire_core.rules.like_piles import LikePiles
from solitaire_core.rules.parts import effect_of, is_idle
from solitaire_core.rules.pile_rules import PLAYABLE_EFFECTS, PileRules
from solitaire_core.rules.proofs import Proofs
from solitaire_core.rules.shape import Shape, find_shape
from solitaire_core.rules.tables import Tables, play_fields
from solitaire_core.values import Action, Card, Fan, Kind, Move, Pile, PluginError, State

_POSITION_HOOKS = ("forbid", "click", "settle", "is_won")
# A hook that reads `source` needs a table for each pair of piles. These take a few seconds.
_MOST_PILES_IN_PAIRS = 24


class Model:
    """What can be known of a set of rules without playing. Each answer is found when needed.

    It reads card hooks as `tables`, and takes a part's word for its `effects`. Any other position
    hook is `opaque`, listed with its plugin's id: it may do anything, so it voids every proof.
    So does a game with too many pairs of piles to make tables for. With an `ignored_hook`, it
    describes another game: the one in which only the parts implement that hook.
    `tables`, `foundations` and `final_piles` take a base rank.
    """

    def __init__(
        self,
        manager: Manager,
        piles: Sequence[Pile],
        pack: Sequence[Card],
        card_rules: Callable[[int], CardRules],
        ignored_hook: str | None = None,
    ) -> None:
        self._manager = manager
        self._without = cache(partial(Model, manager, piles, pack, card_rules))
        self.tables = cache(lambda rank: Tables(manager, piles, pack, card_rules(rank)))
        self.foundations = cache(lambda rank: Foundations(self.tables(rank)))
        self._pile_rules = cache(lambda rank, effects: PileRules(self.tables(rank), effects))
        self._shape = cache(lambda rules, rank: find_shape(rules, self.foundations(rank)))
        self._proofs = cache(lambda rules, rank, cuts: Proofs(rules, self.foundations(rank), cuts))
        # A search asks about its position several times over.
        self.shape = lru_cache(maxsize=1)(self._shape_of)
        self._look_alikes = cache(self._find_look_alikes)
        self.sort_of_space = cache(self._sort_of_space)
        self.final_piles = cache(
            lambda rank: [pile.id for pile in piles if self.tables(rank).keeps_cards(pile)]
        )
        opaque, self._part_names = _read_position_hooks(manager, [p.id for p in piles])
        self.opaque = {hook: plugin for hook, plugin in opaque.items() if hook != ignored_hook}
        self.effects = tuple(self._part_names)
        self._is_too_large = len(piles) > _MOST_PILES_IN_PAIRS and heeds_source(manager)
        self._unique = {cover for pile in piles for cover in pile.covered_by}
        self._unique.update(id for effect in self.effects for id in effect.piles)
        if self.opaque or self._is_too_large:
            # Places in a grid or a shape are there to differ by their neighbours.
            self._unique.update(p.id for p in piles if (p.kind, p.fan) == (Kind.TABLEAU, Fan.NONE))

    @property
    def limits(self) -> dict[str, int]:
        """The highest count that play can give each variable in which parts count redeals."""
        limits: dict[str, int] = {}
        # A plugin's own click may count them in its own way.
        for effect in () if "click" in self.opaque else self.effects:
            if isinstance(effect, Draw | Rearrange):
                limits[effect.counter] = max(limits.get(effect.counter, 0), effect.redeals or 0)
        return limits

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
        return self.may_move_any_card or any(effect.fills(pile) for effect in self.effects)

    def takes_pairs(self, pile: Pile) -> bool:
        """Whether pairs are put on the pile, so that its cards are in no order."""
        return any(isinstance(effect, Pairs) and effect.fills(pile) for effect in self.effects)

    def pile_rules(self, state: State) -> PileRules:
        """The game as data from this position on, but for its opaque hooks."""
        in_force = tuple(effect for effect in self.effects if not self._is_spent(effect, state))
        return self._pile_rules(state.base_rank, in_force)

    def proofs(self, state: State, cuts: frozenset[Cut] = EVERY_CUT) -> Proofs:
        """Which of these cuts hold from this position on."""
        is_void = bool(self.opaque) or self._is_too_large
        return self._proofs(self.pile_rules(state), state.base_rank, () if is_void else cuts)

    def _shape_of(self, state: State) -> Shape | None:
        """Yukon's shape, if a position that is not for the general search has it."""
        shape = self._shape(self.pile_rules(state), state.base_rank)
        return shape if shape and shape.holds(state) else None

    def look_alikes(self, state: State) -> LikePiles:
        """The piles that would be alike if opaque hooks and redeals had no say. It is no proof."""
        return self._look_alikes(self.pile_rules(state))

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
        return self.proofs(state).is_safe(state, move)

    def seems_safe(self, state: State, move: Move) -> bool:
        """Whether it would be safe if the opaque hooks, should there be any, had no say."""
        proofs = self._proofs(self.pile_rules(state), state.base_rank, EVERY_CUT)
        return not self._is_too_large and proofs.is_safe(state, move)

    def without_forbid(self, state: State) -> "Model | None":
        """The game without its plugins' `forbid`, if only that keeps a compiled search from it.

        Any answer of that hook is a refusal, so each line of this game is a line of that one.
        But a wrapper can overrule a part's refusal, and so allow more.
        """
        may_allow = any(each.is_wrapper for each in self._manager.implementations["forbid"])
        if may_allow or list(self.opaque) != ["forbid"]:
            return None
        return None if self._without("forbid").why_general(state) else self._without("forbid")

    def is_refused_by_plugin(self, state: State, action: Action) -> bool:
        """Whether an opaque `forbid` is the first to refuse. Not for a game with a wrapper."""
        for each in self._manager.implementations["forbid"]:
            if each.answer({"state": state, "action": action}) is not None:
                return effect_of(each.plugin) is None
        return False

    def why_general(self, state: State) -> str | None:
        """Why this position gets the general search, in a sentence. None for a compiled one."""
        if self.without_forbid(state):
            return (
                f"The plugin {self.opaque['forbid']} has its own forbid hook, so a compiled "
                "search first tries the game without it"
            )
        for hook, plugin in self.opaque.items():
            return f"The plugin {plugin} has its own {hook} hook"
        if self._is_too_large:
            return f"A card hook reads source, and there are over {_MOST_PILES_IN_PAIRS} piles"
        rules = self.pile_rules(state)
        for effect in rules.effects:
            if type(effect) not in PLAYABLE_EFFECTS:
                return f"Only its own code can say what the part {self._part_names[effect]} does"
        if any(state.variable(draw.counter) < 0 for draw in rules.draws):
            return "The count of redeals is below zero"
        return None if self.shape(state) else rules.obstacle

    def _is_spent(self, effect: Effects, state: State) -> bool:
        """Whether it will never matter again. A spent redeal still refuses another part's click."""
        return (
            isinstance(effect, Rearrange)
            and state.variable(effect.counter) >= effect.redeals
            and not effect.shares(effect.stock, self.effects)
        )

    def _find_look_alikes(self, rules: PileRules) -> LikePiles:
        apart = [pile.id for pile in rules.piles] if self._is_too_large else self._unique
        stocks = rules.tables.of_kind(Kind.STOCK) if "click" in self.opaque else ()
        return LikePiles(rules, apart, dealers=[stock.id for stock in stocks])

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


def _read_position_hooks(
    manager: Manager, ids: Sequence[str]
) -> tuple[dict[str, str], dict[Effects, str]]:
    """Each opaque hook with its plugin's id, and each declared effect with its part's name."""
    opaque: dict[str, str] = {}
    declared: dict[int, tuple[Effects, str]] = {}
    for hook in _POSITION_HOOKS:
        for each in manager.implementations[hook]:
            if is_idle(each.plugin, ids):
                continue
            if effect := effect_of(each.plugin):
                declared[id(each.plugin)] = (effect, type(each.plugin).__name__)
            elif not each.is_default:
                opaque.setdefault(hook, each.owner)
    return opaque, dict(declared.values())
