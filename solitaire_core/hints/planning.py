"""Looking ahead, as far as the next unseen card: a short look all round, and a long narrow one."""

import heapq
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator
from typing import NamedTuple

from solitaire_core.hints.drawing import EndlessStock
from solitaire_core.hints.evaluator import Evaluator
from solitaire_core.hints.memory import Memory
from solitaire_core.hints.visibility import Forecast, distinct_moves, foresee, leaves_home
from solitaire_core.plugins.watchdog import checkpoint
from solitaire_core.rules.rules import Rules
from solitaire_core.values import Action, Click, Kind, Move, State

# Where each move counts in full: its effort, and the worth of each card hidden in the pile dug at.
_FULL_EFFORT, _DEPTH = 30, 20


class Prospect(NamedTuple):
    """Some actions, where they lead, the worth of that and the effort of getting there.

    The first so many of the actions have `gained` something, unless that is None.
    """

    actions: tuple[Action, ...]
    end: Forecast
    worth: int
    effort: int
    gained: int | None = None

    @property
    def value(self) -> float:
        """A card that can be turned up should be soon: it may change what is best."""
        return self.worth - self.effort * (10 if self.end.turned else 0.25)


class LongLook(NamedTuple):
    """The way on that was found, if any. It `is_hopeless` if no move is worth making without."""

    found: Prospect | None
    is_hopeless: bool = False


class Lookahead:
    """From one position, with its unseen cards masked. No plan leads to one that was `visited`.

    To play a card that clicks can bring from the `stock` counts as one move.
    """

    def __init__(
        self,
        rules: Rules,
        state: State,
        memory: Memory,
        evaluator: Evaluator,
        visited: Collection[State] = (),
        stock: EndlessStock | None = None,
    ) -> None:
        self._rules, self._evaluator, self._visited = rules, evaluator, visited
        self.staying = Prospect((), Forecast(state), evaluator(Forecast(state)), 0)
        self.stock = stock
        is_digging = any(state.pile(id).kind is not Kind.STOCK for id, _ in memory.unseen(state))
        self.is_open = not (is_digging or stock)
        # The cards of such a stock lose nothing by waiting, so the fewest moves are the best.
        self.is_thrifty = is_digging and stock is not None
        self._rating = rules.progress(state)
        self._furthest = max(memory.furthest, rules.model.progress(state))

    def nearby(self, budget: int) -> list[Prospect]:
        """The best first, of about `budget` of the easiest plans, if they gain anything."""
        plans = self._easiest(budget)
        gains = (each for each in plans if each.end.turned or each.value > self.staying.value)
        return sorted(gains, key=lambda each: (not each.end.turned, -each.value))

    def best(self, budget: int) -> Prospect:
        """The first of those, or else to stay."""
        return next(iter(self.nearby(budget)), self.staying)

    def far(self, budget: int) -> LongLook:
        """A best-first search of about `budget` positions, for one that `is_goal`."""
        queue, may_click = [(0, 0, self.staying)], False
        further: list[Prospect] = []
        seen = {self._key(self.staying.end.state)}
        while queue and budget > 0:
            *_, parent = heapq.heappop(queue)
            may_click |= self._may_click(parent.end.state)
            children = list(self._extensions(parent))
            if goal := _best(filter(self.is_goal, children)):
                return LongLook(goal)
            budget -= len(children)
            for child in children:
                if (key := self._key(child.end.state)) not in seen:
                    seen.add(key)
                    heapq.heappush(queue, (child.effort - child.worth, len(seen), child))
                    further += [child] * self._gets_further(child)
        # In an open game, tidying may bring a way on within reach.
        return LongLook(_best(further), not (further or may_click or (queue and self.is_open)))

    def is_goal(self, plan: Prospect) -> bool:
        """Whether it turns up a card or wins. In an open game it is enough to get further."""
        if plan.end.turned:
            return True
        is_further = self._gets_further(plan)
        if is_further and self.is_open:
            return True
        return (is_further or self._evaluator.has_own_goal) and self._rules.is_won(plan.end.state)

    def _gets_further(self, plan: Prospect) -> bool:
        rules, end = self._rules, plan.end.state
        return rules.model.progress(end) > self._furthest or rules.progress(end) > self._rating

    def _may_click(self, state: State) -> bool:
        """Whether there is a click whose outcome this look does not follow."""
        clicks = (each for each in self._rules.legal_moves(state) if isinstance(each, Click))
        return any(not self.stock or click != self.stock.click for click in clicks)

    def _key(self, state: State) -> Hashable:
        like_piles = self._rules.model.proofs(state).like_piles
        return like_piles.unordered(self.stock.unordered(state) if self.stock else state)

    def _easiest(self, budget: int) -> Iterator[Prospect]:
        """Every plan up to some effort. After the first move of one, its rest is found again."""
        by_effort = defaultdict(list, {0: [self.staying]})
        seen = set()
        while by_effort:
            found: list[Prospect] = []
            for plan in by_effort.pop(min(by_effort)):
                if plan.end.state not in seen:
                    seen.add(plan.end.state)
                    found += self._extensions(plan)
                    if len(found) > budget and plan.actions:
                        return
            budget -= len(found)
            yield from found
            if self.is_thrifty and any(plan.end.turned for plan in found):
                return
            for plan in found:
                if not plan.end.turned:
                    by_effort[plan.effort].append(plan)

    def _extensions(self, plan: Prospect) -> Iterator[Prospect]:
        checkpoint()
        for clicks, state, move in self._moves(plan.end.state):
            if leaves_home(state, move) and self._is_done_with(state, move):
                continue
            end = foresee(self._rules, state, move)
            if end.state not in self._visited:
                worth = self._worth(end)
                effort = plan.effort + self._effort(worth - plan.worth)
                actions = (*plan.actions, *clicks, move)
                gained = plan.gained or (len(actions) if worth > self.staying.worth else None)
                yield Prospect(actions, end, worth, effort, gained)

    def _moves(self, state: State) -> Iterator[tuple[list[Click], State, Move]]:
        """Each move, after the clicks that bring its card to the waste, and where it is made."""
        yield from (([], state, move) for move in distinct_moves(self._rules, state))
        if self.stock:
            for clicks, drawn, move in self.stock.plays(state):
                yield [self.stock.click] * clicks, drawn, move

    def _is_done_with(self, state: State, move: Move) -> bool:
        """A card that is safe to send home is never worth taking back."""
        after = state.move(move.source, move.target, move.count)
        return self._rules.model.is_spare(after, state[move.source][-1])

    def _worth(self, end: Forecast) -> int:
        if self.is_thrifty and end.turned:
            return _DEPTH * sum(len(end.state[id]) for id in end.turned)
        return self._evaluator(end)

    def _effort(self, gain: int) -> int:
        """Moves that gain are cheap, so that the search follows them further."""
        if self.is_thrifty:
            return _FULL_EFFORT
        return 2 if gain > 0 else 7 + -gain // 5


def _best(plans: Iterable[Prospect]) -> Prospect | None:
    return max(plans, key=lambda each: each.value, default=None)
