"""Whether play can still get anywhere, found by trying every sequence of actions."""

from collections.abc import Callable, Hashable, Iterator

from solitaire_core.hints.memory import Memory, disturbs, shuffles
from solitaire_core.plugins.watchdog import checkpoint
from solitaire_core.rules.rules import Rules
from solitaire_core.values import State, Turn

MOST_POSITIONS = 5000


def is_dead_end(rules: Rules, state: State, memory: Memory) -> bool:
    """Whether it is proven that no actions show an unseen card, get further than before, or win.

    The search ends at the first unseen card, so it uses nothing that the player could not know.
    """
    leads_on = way_on(rules, state, memory)
    # Most positions lead on at once, and so need none of the model's tables.
    if rules.is_won(state) or any(map(leads_on, turns_from(rules, state))):
        return False
    unordered = rules.model.proofs(state).like_piles.unordered
    return is_out_of_reach(rules, state, leads_on, MOST_POSITIONS, unordered)


def way_on(rules: Rules, state: State, memory: Memory) -> Callable[[Turn], bool]:
    """A test of whether a turn, now or later, shows that this position is no dead end."""
    furthest = max(memory.furthest, rules.model.progress(state))
    unseen = set(memory.unseen(state))
    return lambda turn: (
        disturbs(turn, unseen)
        or rules.model.progress(turn.after) > furthest
        or rules.is_won(turn.after)
        or shuffles(rules, turn)
    )


def is_out_of_reach(
    rules: Rules,
    start: State,
    wanted: Callable[[Turn], bool],
    most: int,
    key: Callable[[State], Hashable] = lambda state: state,
) -> bool:
    """Whether no sequence of actions has a wanted turn. Past `most` positions, that is unproven.

    Positions with equal keys count as one.
    """
    seen, pending = {key(start)}, [start]
    for state in pending:
        checkpoint()
        for turn in turns_from(rules, state):
            if wanted(turn) or len(seen) > most:
                return False
            if (found := key(turn.after)) not in seen:
                seen.add(found)
                pending.append(turn.after)
    return True


def turns_from(rules: Rules, state: State) -> Iterator[Turn]:
    """The turn that each legal action would make."""
    return (Turn(state, action, rules.steps(state, action)) for action in rules.legal_moves(state))
