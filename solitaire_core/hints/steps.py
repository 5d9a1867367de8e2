"""A plan as the player can foresee it, step by step."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from solitaire_core.hints.memory import Memory, Place, disturbs
from solitaire_core.hints.visibility import Forecast, Intent, foresee, intent_of
from solitaire_core.rules.rules import Rules
from solitaire_core.values import Action, Card, Click, Kind, Move, Pile, State, Turn


class Step(NamedTuple):
    """A move, the position in which it is made, and what comes of it.

    `clicks` are the draws through seen cards that come between it and the move before.
    """

    state: State
    move: Move
    forecast: Forecast
    clicks: tuple[Click, ...] = ()

    @property
    def card(self) -> Card:
        return self.state[self.move.source][-self.move.count]

    @property
    def onto(self) -> Card | None:
        return self.state.top(self.move.target)

    @property
    def intent(self) -> Intent:
        return intent_of(self.state, self.move)

    @property
    def dug(self) -> Pile | None:
        """The pile in which a card turns up that had to be dug for, unlike one in a stock."""
        turned = (self.state.pile(id) for id in self.forecast.turned[:1])
        return next((pile for pile in turned if pile.kind is not Kind.STOCK), None)

    @property
    def cleared(self) -> int:
        """How many more cards the foundations hold afterwards."""
        homes = self.state.of_kind(Kind.FOUNDATION)
        return sum(len(self.forecast.state[pile]) - len(self.state[pile]) for pile in homes)


def foreseeable(
    rules: Rules, state: State, memory: Memory, plan: Iterable[Action]
) -> Iterator[Step]:
    """The moves of a plan from a masked position, until an unseen card has a part in it."""
    unseen = set(memory.unseen(state))
    clicks: tuple[Click, ...] = ()
    for action in plan:
        if isinstance(action, Click):
            if not (after := seen_click(rules, state, action, unseen)):
                return
            state, clicks = after, (*clicks, action)
            continue
        if action not in rules.legal_moves(state):
            return
        forecast = foresee(rules, state, action)
        yield Step(state, action, forecast, clicks)
        if forecast.turned:
            return
        state, clicks = forecast.state, ()


def seen_click(rules: Rules, state: State, click: Click, unseen: Collection[Place]) -> State | None:
    """The position after a click, if that is legal and the player can tell what it will be."""
    if rules.forbidden(state, click) is not None:
        return None
    after = rules.clicked(state, state.pile(click.pile))
    if after is None or rules.shuffles(state, click):
        return None
    turn = Turn(state, click, rules.settle(after, click))
    return None if disturbs(turn, unseen) else turn.after
