"""How well taps, hints and the solver serve a game. The rules may be sound all the same."""

import time
from collections.abc import Iterator, Sequence
from itertools import chain

from solitaire_core.hints import NO_MEMORY, Memory, Planner
from solitaire_core.hints.dead_ends import is_dead_end, turns_from, way_on
from solitaire_core.hints.taps import tappable_moves
from solitaire_core.hints.visibility import card_moves, intent_of
from solitaire_core.plugins.classes import members_of
from solitaire_core.plugins.implementations import LATER_HOOKS, marks_of
from solitaire_core.rules.rules import Rules
from solitaire_core.solver.results import Budget
from solitaire_core.solver.solver import decide
from solitaire_core.testing.findings import Finding
from solitaire_core.testing.playouts import Playout
from solitaire_core.values import Click, Kind, Move, State

SLOW_SECONDS = 2

# Hints are asked for where the fewest actions are legal, since that is where they stop.
_HINTS = 20
_FIRST_HINTS = 3
_MEND_HINTS = "A progress hook can tell hints what counts as getting further"

_MOVES = {
    ("onto", Kind.TABLEAU): "onto a card in a column",
    ("empty", Kind.TABLEAU): "to an empty column",
    ("from", Kind.TABLEAU): "from a column",
    ("onto", Kind.FOUNDATION): "onto a card on a foundation",
    ("empty", Kind.FOUNDATION): "to an empty foundation",
    ("empty", Kind.CELL): "to a free cell",
    ("from", Kind.CELL): "from a free cell",
    ("from", Kind.WASTE): "from a waste",
    ("from", Kind.RESERVE): "from a reserve",
}


def search_note(rules: Rules, state: State) -> str:
    """Which search the position gets, and why."""
    if reason := rules.model.why_general(state):
        return f"general. {reason}"
    return "compiled. It can read all the rules from the card hooks and the parts"


def slow_preparing(rules: Rules, playouts: Sequence[Playout]) -> Iterator[Finding]:
    """The time before a search's first position, apart from compiling, which all games share."""
    started, state = time.process_time(), playouts[0].start
    model = rules.model.without_forbid(state) or rules.model
    if model.why_general(state):
        decide(rules, state, Budget(positions=1))
    elif not model.shape(state):
        model.proofs(state).has_safe_cards(state)
    if (seconds := time.process_time() - started) > SLOW_SECONDS:
        problem = (
            f"The solver takes {seconds:.1f} seconds to prepare. It asks the card hooks about "
            "every pair of cards, and again for each pile if they read source: keep them quick"
        )
        yield Finding("solver", problem, playouts[0].deal)


def unmarked_hooks(rules: Rules, playouts: Sequence[Playout]) -> Iterator[Finding]:
    """A method with a later hook's name and no mark. In an older plugin, that is no mistake."""
    for plugin in rules.plugins:
        for name, member in members_of(plugin).items():
            if name in LATER_HOOKS and callable(member) and not marks_of(member, name):
                yield Finding(name, "If this method is meant as the hook, add @hookimpl")


def untappable_cards(rules: Rules, playouts: Sequence[Playout]) -> Iterator[Finding]:
    """A card whose move matters, yet a tap on it does not make one."""
    for playout in playouts:
        for played, state in enumerate(playout.states):
            tapped = {(move.source, move.count) for move in tappable_moves(rules, state)}
            for move in card_moves(rules, state):
                if cause := _why_no_tap(rules, state, move, (move.source, move.count) in tapped):
                    card = state[move.source][-move.count]
                    problem = f"{move} is legal, but a tap does not move {card}: {cause}"
                    yield Finding("taps", problem, playout.deal, playout.actions(played))
                    return


def missing_first_hint(rules: Rules, playouts: Sequence[Playout]) -> Iterator[Finding]:
    """A deal with no hint from the face-up cards, though it is no dead end."""
    for playout in playouts[:_FIRST_HINTS]:
        state = playout.start
        if not playout.turns or any(Planner(rules, state, NO_MEMORY).plans()):
            continue
        if not is_dead_end(rules, state, NO_MEMORY):
            problem = (
                "The first position has moves, but the planner sees no use in any, so only a "
                f"search can give a hint. {_MEND_HINTS}"
            )
            yield Finding("hints", problem, playout.deal)
            return


def stopping_hints(rules: Rules, playouts: Sequence[Playout]) -> Iterator[Finding]:
    """No hint, though two actions would show a new card, get further or win."""
    spots = [
        (len(legal), played, playout)
        for playout in playouts
        for played, state in enumerate(playout.states)
        if (legal := rules.legal_moves(state)) and not rules.is_won(state)
    ]
    for _, played, playout in sorted(spots, key=lambda spot: spot[:2])[:_HINTS]:
        state, memory = playout.states[played], NO_MEMORY
        for turn in playout.turns[:played]:
            memory = memory.after(rules, turn)
        if not any(Planner(rules, state, memory).plans()) and _leads_on_soon(rules, state, memory):
            problem = f"Hints stop here, though play could go on. {_MEND_HINTS}"
            yield Finding("hints", problem, playout.deal, playout.actions(played))
            return


def moves_made(rules: Rules, playouts: Sequence[Playout]) -> dict[str, bool]:
    """Each kind of move that the table has piles for, and whether one was ever legal."""
    kinds = {pile.kind for pile in rules.empty.piles}
    legal = {
        kind
        for playout in playouts
        for state in playout.states
        for move in card_moves(rules, state)
        for kind in _kinds_of(state, move)
    }
    made = {words: key in legal for key, words in _MOVES.items() if key[1] in kinds}
    if rules.manager.is_implemented("can_carry"):
        takes = any(pile.takes_groups for pile in rules.empty.piles)
        words = "a group of cards" + ("" if takes else " (no pile has takes_groups=True)")
        made[words] = any(way == "group" for way, _ in legal)
    return made


def _kinds_of(state: State, move: Move) -> Iterator[tuple[str, Kind]]:
    source, target = state.pile(move.source).kind, state.pile(move.target).kind
    yield "from", source
    yield "onto" if state[move.target] else "empty", target
    if move.count > 1:
        yield "group", target


def _why_no_tap(rules: Rules, state: State, move: Move, has_tap: bool) -> str | None:
    pile, (*under, card) = state.pile(move.source), state[move.source]
    if pile.kind is Kind.STOCK and Click(pile.id) in rules.legal_moves(state):
        return "a tap on a stock is a click. Draw the card to a waste, or let the click do nothing"
    if pile.kind is Kind.FOUNDATION:
        fits, onto = rules.card_rules(state.base_rank).fits, under[-1].up() if under else None
        is_built = any(fits(source.id, card, pile.id, onto) for source in state.piles)
        return None if is_built else "no tap lifts from a foundation. Deal the card to a reserve"
    if has_tap or _intents(rules, state) == _intents(rules, rules.after(state, move)):
        return None
    return "the two piles seem alike. A rule that tells them apart belongs in can_start or forbid"


def _intents(rules: Rules, state: State) -> set[object]:
    return {intent_of(state, move) for move in card_moves(rules, state)}


def _leads_on_soon(rules: Rules, state: State, memory: Memory) -> bool:
    """Whether one or two actions show that the position is no dead end."""
    firsts = list(turns_from(rules, state))
    seconds = (turn for first in firsts for turn in turns_from(rules, first.after))
    return any(map(way_on(rules, state, memory), chain(firsts, seconds)))
