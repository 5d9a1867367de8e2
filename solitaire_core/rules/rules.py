"""The rules in force: what is legal in a position, and what follows from it."""

import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property, lru_cache
from typing import cast

from solitaire_core.plugins.classes import Modifier, Plugin, RulesKey, Variant, declared_options
from solitaire_core.plugins.failures import blaming, hook_failure
from solitaire_core.plugins.manager import Manager
from solitaire_core.plugins.validation import check_hooks, pack_fault, pile_fault, variable_fault
from solitaire_core.rules.card_rules import CardRules, FittingCards
from solitaire_core.rules.dealing import check_deal_number, shuffled
from solitaire_core.rules.model import Model
from solitaire_core.rules.parts import fitted_parts, is_idle, missing_pile
from solitaire_core.values import (
    RANKS,
    Action,
    Card,
    Click,
    Kind,
    Move,
    Pile,
    Stack,
    State,
    all_cards,
    pack,
    pack_order,
    variables_of,
)
from solitaire_core.values.language import local

_ORDER = {side: pack_order(card) for card in pack() for side in (card, card.down())}


class Rules:
    """A variant with its options and modifiers. It holds no position, so games can share it."""

    def __init__(self, variant: Variant, modifiers: Sequence[Modifier] = ()) -> None:
        self.variant = variant
        self.modifiers = tuple(sorted(modifiers, key=lambda modifier: modifier.id))
        self.plugins: tuple[Plugin, ...] = (type(variant), *map(type, self.modifiers))
        options = {n: getattr(m, n) for m in self.modifiers for n in declared_options(type(m))}
        self.key = RulesKey(
            variant.id,
            tuple(sorted({**variant.options, **options}.items())),
            tuple(modifier.id for modifier in self.modifiers),
        )
        self.card_rules = cache(self._card_rules)
        self._parts = parts = fitted_parts(parts_of(variant), self.card_rules)
        self.manager = manager = Manager(variant, parts, self.modifiers)
        self.empty = State(manager.ask_for_list("piles", Pile, joined=True, fault_of=pile_fault))
        self.pile_ids = frozenset(pile.id for pile in self.empty.piles)
        # A game with an idle part can be played and saved, so it waits for `check_parts`.
        self._refuse_missing_piles(part for part in parts if not is_idle(part, self.pile_ids))
        names = manager.ask_for_list("variables", str, joined=True, fault_of=variable_fault)
        self.variables = frozenset(names)
        cards = manager.ask_for_list("cards", Card, joined=False, fault_of=pack_fault)
        self.pack = tuple(card.up() for card in cards)
        self.has_score = manager.is_implemented("score")
        # A game asks about one position several times over: to play, to show and to hint.
        self.legal_moves = lru_cache(maxsize=4)(self._legal_moves)
        self._census = sorted(map(pack_order, self.pack))
        self._may_forbid = manager.is_implemented("forbid")
        self._has_progress = manager.is_implemented("progress")

    @cached_property
    def model(self) -> Model:
        """The description of these rules."""
        return Model(self.manager, self.empty.piles, self.pack, self.card_rules)

    def check_parts(self) -> None:
        """Raise the fault, if any part lacks one of its piles."""
        self._refuse_missing_piles(self._parts)

    def _refuse_missing_piles(self, parts: Iterable[object]) -> None:
        for part in parts:
            if fault := missing_pile(part, self.pile_ids):
                raise hook_failure(self.variant.id, "parts", fault)

    def forget_answers(self) -> None:
        """Free what is remembered of the hooks' answers. They are asked again when needed."""
        self.card_rules.cache_clear()
        vars(self).pop("model", None)

    def __deepcopy__(self, memo: object) -> "Rules":
        return self

    def _card_rules(self, base_rank: int) -> CardRules:
        return CardRules(self.manager, self.empty.piles, base_rank)

    def deal(self, number: int) -> State:
        """The settled first position of a numbered deal."""
        deck = tuple(shuffled(self.pack, check_deal_number(number)))
        state = self.manager.ask("deal", State, self._deal_fault, deck=deck, state=self.empty)
        return self.settle(cast("State", state), None)[-1]

    def _legal_moves(self, state: State) -> tuple[Action, ...]:
        """Every legal action: the moves by source, size and target, then the clicks."""
        actions: list[Action] = list(self.fitting_moves(state))
        if self._may_forbid:
            actions = [move for move in actions if self.forbidden(state, move) is None]
        for stock in state.of_kind(Kind.STOCK):
            click = Click(stock.id)
            if self.forbidden(state, click) is None and self.clicked(state, stock) is not None:
                actions.append(click)
        return tuple(actions)

    def liftable(self, state: State, pile: Pile) -> list[int]:
        """The sizes of the groups that may be picked up from a pile, smallest first."""
        if pile.covered_by and state.is_covered(pile):
            return []
        rules, sizes = self.card_rules(state.base_rank), []
        above = None
        for size, card in enumerate(reversed(state[pile]), 1):
            if not card.face_up or (above and not rules.carries(pile.id, above, card)):
                break
            if rules.lifts(pile.id, card):
                sizes.append(size)
            above = card
        return sizes

    def forbidden(self, state: State, action: Action) -> str | None:
        """The reason that a `forbid` hook gives against the action, if one does."""
        return self.manager.ask("forbid", str, state=state, action=action)

    def clicked(self, state: State, stock: Pile) -> State | None:
        """The unsettled position after a click, or None if the click does nothing."""

        def shuffle(cards: Iterable[Card]) -> list[Card]:
            return shuffled(cards, zlib.crc32(str(state).encode()))

        after = self.manager.ask(
            "click", State, self._state_fault, state=state, pile=stock, shuffle=shuffle
        )
        return None if after == state else after

    def shuffles(self, state: State, click: Click) -> bool:
        """Whether a click shuffles cards, so that nobody could foresee what comes of it."""
        calls: list[list[Card]] = []

        def shuffle(cards: Iterable[Card]) -> list[Card]:
            calls.append(list(cards))
            return calls[-1]

        stock = state.pile(click.pile)
        self.manager.ask("click", State, state=state, pile=stock, shuffle=shuffle)
        return bool(calls)

    def steps(self, state: State, action: Action) -> tuple[State, ...]:
        """The position after a legal action, then after each thing that follows by itself."""
        if isinstance(action, Move):
            return self.settle(state.move(action.source, action.target, action.count), action)
        after = self.clicked(state, state.pile(action.pile))
        if after is None:
            owners = dict.fromkeys(each.owner for each in self.manager.implementations["click"])
            raise hook_failure(" or ".join(owners), "click", "it gave two answers for one position")
        return self.settle(after, action)

    def after(self, state: State, action: Action) -> State:
        """The settled position after a legal action."""
        return self.steps(state, action)[-1]

    def settle(self, state: State, action: Action | None) -> tuple[State, ...]:
        """The position itself, then each step that follows by itself."""
        return self.manager.settle(state, action, self._state_fault)

    def is_won(self, state: State) -> bool:
        """Whether the position is a win."""
        return bool(self.manager.ask("is_won", bool, state=state))

    def progress(self, state: State) -> int:
        """The plugins' own rating of a position, by which to order advice and searches."""
        return self._has_progress and (self.manager.ask("progress", int, state=state) or 0)

    def label(self, state: State, pile: Pile) -> str:
        """The words to show on a pile, if there are any, in the player's language."""
        return local(self.manager.ask("label", str, state=state, pile=pile) or "")

    def check_guidance(self, state: State) -> None:
        """Raise the fault, if `label` or `progress` has one in this position."""
        self.progress(state)
        for pile in state.piles if self.manager.is_implemented("label") else ():
            self.label(state, pile)

    def opening_score(self) -> int:
        """The score before the first action."""
        return self.manager.ask("opening_score", int) or 0

    def fitting_moves(self, state: State, sources: Sequence[Pile] = ()) -> Iterator[Move]:
        """The moves from some piles or all that the card hooks allow, whatever `forbid` may say."""
        rules = self.card_rules(state.base_rank)
        tops = [
            (pile.id, cards[-1] if cards else None, room)
            for pile, cards in zip(state.piles, state.stacks, strict=True)
            if (room := self.room(state, pile, cards))
        ]
        spots: dict[str, list[tuple[str, FittingCards, int]]] = {}
        stacks = map(state.__getitem__, sources) if sources else state.stacks
        for pile, cards in zip(sources or state.piles, stacks, strict=True):
            source, stand_in = pile.id, rules.stand_in[pile.id]
            for size in self.liftable(state, pile) if cards else ():
                if stand_in not in spots:
                    spots[stand_in] = [
                        (target, rules.spot(stand_in, target, onto), room)
                        for target, onto, room in tops
                    ]
                card = cards[-size]
                for target, spot, room in spots[stand_in]:
                    if target != source and size <= room and spot[card]:
                        yield Move(source, target, size)

    def room(self, state: State, pile: Pile, cards: Stack) -> int:
        """The size of the largest group that a pile holding these cards could take."""
        if (cards and not cards[-1].face_up) or (pile.covered_by and state.is_covered(pile)):
            return 0
        most = len(self.pack) if pile.takes_groups else 1
        return most if pile.capacity is None else max(0, min(most, pile.capacity - len(cards)))

    def _deal_fault(self, state: State | None) -> str | None:
        return "it must return a State" if state is None else self._state_fault(state)

    def _state_fault(self, state: State | None) -> str | None:
        if state is None:
            return None
        if state.piles is not self.empty.piles and state.piles != self.empty.piles:
            return "it changed the piles. Build the answer from the state that was passed in"
        for name, _ in variables_of(state):
            if name not in self.variables:
                return f"it set the variable {name}. Declare that in the variables hook"
        if state.base_rank not in RANKS:
            return f"it set base_rank to {state.base_rank}, which is not a rank"
        try:
            census = sorted(map(_ORDER.__getitem__, all_cards(state)))
        except (KeyError, TypeError):
            return "it put something other than a Card on a pile"
        return None if census == self._census else _miscount(self.pack, state)


def parts_of(variant: Variant) -> list[object]:
    """The parts that a variant lists, if they are sound."""
    with blaming(variant.id, "in parts()"):
        parts = list(variant.parts())
    for part in parts:
        if isinstance(part, type):
            raise hook_failure(variant.id, "parts", f"list {part.__name__}(), not the class itself")
        check_hooks(type(part), variant.id, may_reorder=False)
    return parts


def _miscount(expected: Iterable[Card], state: State) -> str:
    wanted, found = Counter(expected), Counter(card.up() for card in all_cards(state))
    faults = {"lost": wanted - found, "doubled": found - wanted}
    lists = {verb: " ".join(map(str, cards.elements())) for verb, cards in faults.items() if cards}
    return "it " + " and ".join(f"{verb} {cards}" for verb, cards in lists.items())
