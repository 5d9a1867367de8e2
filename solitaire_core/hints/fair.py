"""The planner: what a good player would do, knowing only what the player knows."""

from collections.abc import Collection, Iterator
from itertools import chain
from typing import NamedTuple

from solitaire_core.hints.automatic import finish_moves, safe_move
from solitaire_core.hints.drawing import endless_stock
from solitaire_core.hints.evaluator import WEIGHTS, Weights, evaluator_for
from solitaire_core.hints.memory import Memory
from solitaire_core.hints.one_way import is_counted, one_way_actions
from solitaire_core.hints.planning import Lookahead, Prospect
from solitaire_core.hints.trimming import Plan, Trimmer, Turns, actions_of
from solitaire_core.hints.visibility import changes_columns, intent_of, move_for
from solitaire_core.rules.rules import Rules
from solitaire_core.values import Action, Click, State

# How many positions to weigh: in the short look, in one that ends at the first card that it can
# turn up, in the long look, and at each click of a pass.
_NEARBY, _FEWEST, _FAR, _GLANCE = 400, 1500, 4000, 20
# How many plans may be strung together on the way to a card.
_MOST_LOOKS = 12


class Hint(NamedTuple):
    """An action and the reason for it, such as "turns up a card in column 6"."""

    action: Action
    reason: str


class Planner:
    """Plans from one position. None of them leads to one that, masked, is among `visited`."""

    def __init__(
        self,
        rules: Rules,
        state: State,
        memory: Memory,
        visited: Collection[State] = (),
        weights: Weights = WEIGHTS,
    ) -> None:
        self._rules, self._real, self._memory = rules, state, memory
        self.trimmer = Trimmer(rules, state, memory, visited)
        self._state, self._stock, self._visited = self.trimmer.start, self.trimmer.stock, visited
        self._evaluator = evaluator_for(rules, state.base_rank, weights)

    def plans(
        self, *, may_look: bool = False, looks_far: bool = True, is_long: bool = False
    ) -> Iterator[Plan]:
        """Each useful first action with the rest of its plan, the best first.

        If it `may_look` through the stock first, the memory of that has to be handed back to it.
        Unless a plan `is_long` or turns up a card, it ends at its first gain: a new look from
        there sees further, and wins more often.
        """
        given = set()
        for plan in (
            () if self._rules.is_won(self._real) else self._useful(may_look, looks_far, is_long)
        ):
            # A hook may look at face-down cards, and refuse what it allows when they are masked.
            if plan[0] not in given and plan[0] in self._rules.legal_moves(self._real):
                given.add(plan[0])
                yield plan

    def long_plans(self) -> Iterator[Turns]:
        """Each of those with the next after it, until a card shows or the planner gives up."""
        for plan in self.plans(is_long=True):
            turns = self.trimmer.played(plan)
            for _ in range(_MOST_LOOKS):
                if self.trimmer.is_whole(turns) or not (more := self._carried_on(turns)):
                    break
                turns = self.trimmer.played(more, turns)
            yield turns

    def sure_plans(self, may_look: bool) -> Iterator[Plan]:
        """Those that cannot lose a game: Finish, a safe card, and a free look at the stock."""
        if finish := finish_moves(self._rules, self._state, self._memory, may_choose=True):
            yield tuple(finish)
        safe = safe_move(self._rules, self._state)
        if safe and self._rules.after(self._state, safe) not in self._visited:
            yield (safe,)
        stock = endless_stock(self._rules) if may_look and not self._stock else None
        if stock and stock.comes_round(self._state):
            yield (stock.click,)

    def _useful(self, may_look: bool, looks_far: bool, is_long: bool) -> Iterator[Plan]:
        """The plans that gain. Failing those, whatever is left to try, and only then a redeal."""
        yield from (sure := list(self.sure_plans(may_look)))
        look = self._look_from(self._state)
        gains = look.nearby(_FEWEST if look.is_thrifty else _NEARBY)
        is_enough = bool(sure or (gains and look.is_goal(gains[0])))
        found = None
        if looks_far and not (is_enough or any(self._useful_draws(look))):
            found, is_hopeless = look.far(_FAR)
            if is_hopeless:
                return
            if found and not (look.is_open and gains):
                yield self._trimmed(found)
        for each in chain(gains[:1], filter(self._needs_first_action, gains)):
            yield each.actions if is_long or each.end.turned else each.actions[: each.gained]
        yield from (draws := list(self._useful_draws(look)))
        if not (sure or found or gains or draws):
            yield from self._last_resorts()

    def _trimmed(self, found: Prospect) -> Plan:
        """A long look makes every move that gains on its way, and may need few of them."""
        if found.end.turned and not self._rules.model.opaque:
            return actions_of(self.trimmer.trimmed(self.trimmer.played(found.actions)))
        return found.actions

    def _carried_on(self, turns: Turns) -> Plan:
        memory = self._memory
        for turn in turns:
            memory = memory.after(self._rules, turn)
        visited = {*self._visited, *(turn.before for turn in turns)}
        return next(Planner(self._rules, turns[-1].after, memory, visited).plans(is_long=True), ())

    def _look_from(self, state: State) -> Lookahead:
        about = self._memory, self._evaluator, self._visited, self._stock
        return Lookahead(self._rules, state, *about)

    def _needs_first_action(self, plan: Prospect) -> bool:
        """Any idle move can be put before a good plan, and is no better for that."""
        first, *rest = plan.actions
        if not rest or isinstance(first, Click) or isinstance(second := rest[0], Click):
            return not rest or isinstance(first, Click)
        intent = intent_of(self._rules.after(self._state, first), second)
        return not move_for(self._rules, self._state, intent)

    def _useful_draws(self, look: Lookahead) -> Iterator[Plan]:
        for click in self._clicks():
            is_planned_with = look.stock and look.stock.click == click
            if not is_planned_with and (plan := self._draw(click, look.staying.worth)):
                yield plan

    def _draw(self, click: Click, now: int) -> Plan:
        """Drawing towards an unseen card is always useful, and so is dealing on the columns.

        Going through cards that were all seen is useful if, before the next pass ends, one gains.
        """
        state, after = self._state, self._rules.after(self._state, click)
        is_draw = len(after[click.pile]) < len(state[click.pile])
        if is_draw and any(pile == click.pile for pile, _ in self._memory.unseen(state)):
            return (click,)
        if changes_columns(state, after):
            return (click,) * is_draw
        for clicks, drawn in enumerate(_passing(self._rules, state, click), 1):
            best = self._look_from(drawn).best(_GLANCE)
            if best.actions and best.value > now:
                return (*[click] * clicks, *best.actions)
        return ()

    def _last_resorts(self) -> Iterator[Plan]:
        rules, state = self._rules, self._state
        actions = one_way_actions(rules, state, self._evaluator, self._memory)
        for action in (*actions, *filter(self._is_redeal, self._clicks())):
            if rules.after(state, action) not in self._visited:
                yield (action,)

    def _clicks(self) -> list[Click]:
        return [each for each in self._rules.legal_moves(self._state) if isinstance(each, Click)]

    def _is_redeal(self, click: Click) -> bool:
        """Whether the click makes a new layout, and is counted, so it cannot go on for ever."""
        after = self._rules.after(self._state, click)
        return changes_columns(self._state, after) and is_counted(self._state, after)


def _passing(rules: Rules, start: State, click: Click) -> Iterator[State]:
    """The positions that clicking leads through, until the stock has been refilled and used up."""
    state, is_refilled = start, False
    for _ in range(2 * len(rules.pack)):
        is_refilled |= not state[click.pile]
        state = rules.after(state, click)
        if state == start:
            return
        yield state
        if (is_refilled and not state[click.pile]) or click not in rules.legal_moves(state):
            return
