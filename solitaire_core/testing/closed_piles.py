"""A hook that answers False where it meant "no opinion", and so shuts a whole kind of pile.

Sound games shut piles too, and fill them in `settle` or `click`. So a finding needs both a
shut kind and no sign of another way in or out.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import permutations, product

from solitaire_core.plugins.implementations import Implementation
from solitaire_core.rules.rules import Rules
from solitaire_core.rules.tables import Tables
from solitaire_core.testing.findings import Finding
from solitaire_core.testing.playouts import Playout
from solitaire_core.values import (
    ACE,
    RANKS,
    Action,
    Card,
    Kind,
    Move,
    Pile,
    PluginError,
    State,
    Suit,
    variables_of,
)

# Where the default allows something that a game is likely to need.
_OPEN_BY_DEFAULT = [
    ("can_start", Kind.FOUNDATION),
    ("can_start", Kind.CELL),
    ("can_stack", Kind.FOUNDATION),
    *(("can_lift", kind) for kind in (Kind.TABLEAU, Kind.CELL, Kind.WASTE, Kind.RESERVE)),
]


def hidden_defaults(rules: Rules, playouts: Sequence[Playout]) -> Iterator[Finding]:
    """Such as `return pile.kind is Kind.TABLEAU and ...`, which shuts the foundations."""
    for hook, kind in _OPEN_BY_DEFAULT:
        if _is_needed(rules, playouts, hook, kind) and _is_slip(rules, hook, kind):
            ranks = {playout.start.base_rank for playout in playouts}
            if any(_is_open(rules.model.tables(rank), hook, kind) for rank in ranks):
                continue
            problem = (
                f"It answers False for every card of a {kind.name.lower()} pile, which hides the "
                'default rule. Return None for "no opinion": `return ... if pile.kind is '
                "Kind.TABLEAU else None`, not `return pile.kind is Kind.TABLEAU and ...`"
            )
            yield Finding(hook, problem, *_refused_move(rules, playouts, hook, kind))


def _is_needed(rules: Rules, playouts: Sequence[Playout], hook: str, kind: Kind) -> bool:
    """Whether the player must use such piles, because nothing was seen to do it for them."""
    piles, leaving = rules.empty.of_kind(kind), hook == "can_lift"
    for playout in playouts:
        for before, after in playout.hook_steps():
            growth = sum(len(after[pile]) - len(before[pile]) for pile in piles)
            # Cards leave a waste at each redeal, and are no nearer home for that.
            if (growth < 0 and kind is not Kind.WASTE) if leaving else growth > 0:
                return False
    if leaving:
        used = any(state[pile] for p in playouts for state in p.states for pile in piles)
        return used and (kind is Kind.CELL or rules.model.is_won_at_home)
    if kind is Kind.FOUNDATION and (_collects_runs(rules) or not _wins_at_home(rules, playouts[0])):
        return False
    if hook == "can_stack":
        return any(pile.capacity != 1 and not pile.takes_groups for pile in piles)
    return any(not playout.start[pile] for playout in playouts for pile in piles)


def _is_slip(rules: Rules, hook: str, kind: Kind) -> bool:
    """Whether a shut kind would be an oversight, rather than a rule that the kit cannot follow."""
    if rules.model.is_won_at_home and not rules.model.may_move_any_card:
        return True
    # Whoever means it names the kind. A slip also refuses a pile that the game does not have.
    stranger = Pile("c999" if kind is Kind.RESERVE else "r999", 0, 0)
    arguments = _arguments(stranger, rules.pack[0], rules.pack[0], rules.empty.piles[0], ACE)
    return any(
        _answer(each, arguments) is False
        for each in rules.manager.implementations[hook]
        if not each.is_default
    )


def _is_open(tables: Tables, hook: str, kind: Kind) -> bool:
    piles = tables.of_kind(kind)
    if hook == "can_lift":
        return any(map(tables.lifts, piles))
    ways = product(tables.piles, piles)
    if hook == "can_stack":
        return any(any(tables.turned_round(tables.children(*way))) for way in ways)
    return any(tables.starts(*way) for way in ways)


def _wins_at_home(rules: Rules, playout: Playout) -> bool:
    """Whether cards at home would win. If not, a foundation may just hold cards that are out."""
    homes, state = rules.empty.of_kind(Kind.FOUNDATION), rules.empty
    if rules.model.is_won_at_home or not homes:
        return True
    for name, value in variables_of(playout.start):
        state = state.with_variable(name, value)
    for index, card in enumerate(sorted(rules.pack, key=lambda card: (card.rank, card.suit))):
        state = state.add(homes[index % len(homes)], [card])
    # No deal need lead to this position, so the hook is entitled to fail in it.
    with suppress(PluginError):
        return rules.is_won(state)
    return False


def _collects_runs(rules: Rules) -> bool:
    """Whether `settle` sends home a whole suit or rank, which random play hardly ever builds."""
    card = rules.pack[-1]
    suit = [Card(rank, card.suit) for rank in RANKS]
    sets = (suit, suit[::-1], [Card(card.rank, each) for each in Suit])
    for cards, column in product(sets, rules.empty.of_kind(Kind.TABLEAU)[:1]):
        state, action = rules.empty.put(column, cards), Move(rules.empty.piles[-1].id, column.id)
        # No deal leads to this position, so the hook is entitled to fail in it.
        with suppress(PluginError):
            after = rules.manager.ask("settle", State, state=state, action=action, step=0)
            if after and any(after[pile] for pile in after.of_kind(Kind.FOUNDATION)):
                return True
    return False


def _refused_move(
    rules: Rules, playouts: Sequence[Playout], hook: str, kind: Kind
) -> tuple[int, tuple[Action, ...]]:
    """A deal, and actions whose last the default would have allowed."""
    shortest_first = sorted(
        ((played, p, state) for p in playouts for played, state in enumerate(p.states)),
        key=lambda item: item[0],
    )
    for played, playout, state in shortest_first:
        for source, target in permutations(state.piles, 2):
            shut = source if hook == "can_lift" else target
            if shut.kind is kind and _only_hook_refuses(rules, state, hook, source, target):
                return playout.deal, (*playout.actions(played), Move(source.id, target.id))
    return playouts[0].deal, ()


def _only_hook_refuses(rules: Rules, state: State, hook: str, source: Pile, target: Pile) -> bool:
    card, onto = state.top(source), state.top(target)
    if not card or not card.face_up or not rules.room(state, target, state[target]):
        return False
    if hook == "can_lift":
        return rules.card_rules(state.base_rank).fits(source.id, card, target.id, onto)
    if hook != ("can_stack" if onto else "can_start") or not rules.liftable(state, source):
        return False
    default = next(e for e in rules.manager.implementations[hook] if e.is_default)
    return bool(_answer(default, _arguments(target, card, onto, source, state.base_rank)))


def _arguments(
    pile: Pile, card: Card, onto: Card | None, source: Pile, base_rank: int
) -> dict[str, object]:
    return {"pile": pile, "card": card, "onto": onto, "source": source, "base_rank": base_rank}


def _answer(implementation: Implementation, arguments: dict[str, object]) -> object:
    """One plugin's own answer, or None if it has none."""
    with suppress(Exception):
        return implementation.answer(arguments)
    return None
