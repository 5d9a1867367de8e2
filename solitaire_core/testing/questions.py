"""Calls of hooks, kept so that they can be made again, here or in another process."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from operator import attrgetter
from random import Random

from solitaire_core.rules.dealing import shuffled
from solitaire_core.rules.rules import Rules
from solitaire_core.testing.playouts import Playout
from solitaire_core.values.actions import Click, Move, Turn
from solitaire_core.values.cards import Card
from solitaire_core.values.errors import PluginError
from solitaire_core.values.piles import Kind, Pile
from solitaire_core.values.state import State

_Call = tuple[str, type, Mapping[str, object]]

_ASKED_ONCE = {
    "piles": attrgetter("empty.piles"),
    "variables": attrgetter("variables"),
    "cards": attrgetter("pack"),
}


@dataclass(frozen=True)
class Question:
    """A call of a hook that arises in a deal after `played` turns."""

    hook: str
    kind: type
    arguments: Mapping[str, object]
    deal: int
    played: int

    def answer(self, rules: Rules) -> object:
        """What the rules say, or the PluginError that they raise."""
        if self.hook in _ASKED_ONCE:
            return _ASKED_ONCE[self.hook](rules)
        try:
            return rules.manager.ask(self.hook, self.kind, **self.arguments)
        except PluginError as error:
            return error


def questions(rules: Rules, playout: Playout) -> Iterator[Question]:
    """The calls that a game made, and a seeded sample of those that it might have made."""
    chance = Random(playout.deal)
    deck = tuple(shuffled(rules.pack, playout.deal))
    for hook in _ASKED_ONCE:
        yield Question(hook, object, {}, playout.deal, 0)
    yield Question("deal", State, {"deck": deck, "state": rules.empty}, playout.deal, 0)
    for played, state in enumerate(playout.states):
        calls = [*_about_position(state), *_about_any_cards(rules, state, chance)]
        if played:
            calls = [*_about_turn(playout.turns[:played]), *calls]
        for call in calls:
            yield Question(*call, playout.deal, played)


def _about_position(state: State) -> Iterator[_Call]:
    yield "is_won", bool, {"state": state}
    for stock in state.of_kind(Kind.STOCK):
        yield "forbid", str, {"state": state, "action": Click(stock.id)}


def _about_turn(history: tuple[Turn, ...]) -> Iterator[_Call]:
    turn = history[-1]
    state, action = turn.before, turn.action
    if isinstance(action, Move):
        source, target = state.pile(action.source), state.pile(action.target)
        card, onto = state[source][-action.count], state.top(target)
        yield from _about_move(state, source, card, target, onto)
    yield "forbid", str, {"state": state, "action": action}
    if isinstance(action, Click):
        shuffle = partial(shuffled, seed=len(history))
        yield "click", State, {"state": state, "pile": state.pile(action.pile), "shuffle": shuffle}
    for step, unsettled in enumerate(turn.steps):
        yield "settle", State, {"state": unsettled, "action": action, "step": step}
    yield "score", int, {"turn": turn, "total": 0}
    yield "undo", int, {"history": history}
    yield "forbid_undo", str, {"turn": turn, "undos": 0}


def _about_any_cards(rules: Rules, state: State, chance: Random) -> Iterator[_Call]:
    """Refusals and the solver's tables ask about any card on any pile, not only those there."""
    if len(state.piles) > 1:
        source, target = chance.sample(state.piles, 2)
        card, onto = chance.choices(rules.pack, k=2)
        yield from _about_move(state, source, card, target, onto)
        yield from _about_move(state, source, onto, target, None)
        about = {"pile": source, "card": card, "onto": onto, "base_rank": state.base_rank}
        yield "can_carry", bool, about


def _about_move(
    state: State, source: Pile, card: Card, target: Pile, onto: Card | None
) -> Iterator[_Call]:
    about = {"card": card, "base_rank": state.base_rank}
    yield "can_lift", bool, {**about, "pile": source}
    if onto is None:
        yield "can_start", bool, {**about, "pile": target, "source": source}
    else:
        yield "can_stack", bool, {**about, "pile": target, "source": source, "onto": onto}
