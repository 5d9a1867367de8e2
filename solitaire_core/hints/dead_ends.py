"""Whether play can still get anywhere, found by trying every sequence of actions."""

from collections.abc import Callable, Hashable, Iterator

from solitaire_core.hints.memory import Memory, disturbs, shuffles
from solitaire_core.plugins.watchdog import checkpoint
from solitaire_core.rules.rules import Rules
from solitaire_core.values import State, Turn

MOST_POSITIONS = 5000


def is_dead_end(
    rules: Rules, state: State, memory: Memory, note: Callable[[Turn], None] = lambda turn: None
) -> bool:
    """Whether it is proven that no actions show an unseen card, get further than before, or win.

    The search ends at the first unseen card, so it uses nothing that the player could not know.
    `note` is given each turn of the proof.
    """
    leads_on = way_on(rules, state, memory)
    # Most positions lead on at once, and so need none of the model's tables.
    if rules.is_won(state) or any(map(leads_on, turns_from(rules, state))):
        return False

    def is_wanted(turn: Turn) -> bool:
        note(turn)
        return leads_on(turn)

    return is_out_of_reach(rules, state, is_wanted, MOST_POSITIONS, sameness(rules, state))


def sameness(rules: Rules, state: State) -> Callable[[State], Hashable]:
    """A key that is equal for positions ahead that differ only in the order of like piles."""
    # Without a move the window asks by itself, and must not wait for the model's tables.
    if not rules.legal_moves(state):
        return lambda state: state
    return rules.model.proofs(state).like_piles.unordered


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
    turns = turns_within_reach(rules, start, key)
    return not any(wanted(turn) or positions > most for turn, positions in turns)


def turns_within_reach(
    rules: Rules, start: State, key: Callable[[State], Hashable] = lambda state: state
) -> Iterator[tuple[Turn, int]]:
    """Every turn that play can come to, the nearest first, with the count of positions so far."""
    seen, pending = {key(start)}, [start]
    for state in pending:
        checkpoint()
        for turn in turns_from(rules, state):
            yield turn, len(seen)
            if (found := key(turn.after)) not in seen:
                seen.add(found)
                pending.append(turn.after)


def turns_from(rules: Rules, state: State) -> Iterator[Turn]:
    """The turn that each legal action would make."""
    return (Turn(state, action, rules.steps(state, action)) for action in rules.legal_moves(state))
