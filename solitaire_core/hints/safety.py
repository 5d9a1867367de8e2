"""Foundation plays that can never cost the game."""

from collections import Counter
from collections.abc import Collection
from functools import lru_cache

from solitaire_core.hints.sight import distinct_moves, goes_home
from solitaire_core.rules.known import known_parts
from solitaire_core.rules.parts import ClearRuns, DealToColumns, DrawToWaste
from solitaire_core.rules.rules import Rules
from solitaire_core.values.actions import Move
from solitaire_core.values.cards import KING, Card
from solitaire_core.values.piles import Kind
from solitaire_core.values.state import State, cards_at_home


def safe_move(rules: Rules, state: State, held: Collection[Card] = ()) -> Move | None:
    """A foundation play that provably keeps a winnable game winnable. `held` cards stay."""
    for move in foundation_plays(rules, state):
        card = state[move.source][-1]
        if (
            card not in held
            and is_uncontested(rules, state, move)
            and not _changes_the_deal(rules, state, move)
            and is_spare(rules, state, card, move.target)
        ):
            return move
    return None


def foundation_plays(rules: Rules, state: State) -> list[Move]:
    """The legal moves to a foundation, the lowest card first."""
    plays = [m for m in distinct_moves(state, rules.legal_moves(state)) if goes_home(state, m)]
    return sorted(plays, key=lambda m: (state[m.source][-m.count].rank - state.base_rank) % KING)


def is_spare(rules: Rules, state: State, card: Card, foundation: str) -> bool:
    """Whether no card still in play could need this one, once it is on that foundation.

    Every card that could land on it must be home. Where such a card can come back, the same
    goes for it in turn, and for the cards that this one would bury.
    """
    lifts, homes = rules.card_rules(state.base_rank).lifts, state.of_kind(Kind.FOUNDATION)
    away = _away(rules, state)

    def comes_back(other: Card) -> bool:
        return other.face_up and any(lifts(home.id, other) for home in homes)

    holders = [card, *filter(comes_back, state[foundation])]
    for holder in holders:
        landers = _landers(rules, state.base_rank, holder)
        if any(away[lander] > (lander is card) for lander in landers):
            return False
        holders.extend(other for other in landers if other not in holders and comes_back(other))
    return True


def is_uncontested(rules: Rules, state: State, move: Move) -> bool:
    """Whether this foundation play has to be made in any win, and stands in no card's way."""
    homes = state.of_kind(Kind.FOUNDATION)
    if move.count > 1 or not _is_understood(rules):
        return False
    card, onto = state[move.source][-1], state.top(move.target)
    if _ways_home(rules, state.base_rank, card) != {onto}:
        return False
    card_rules = rules.card_rules(state.base_rank)

    def takes(home: str, other: Card) -> bool:
        return any(card_rules.fits(source, other, home, onto) for source in card_rules.sources)

    # Each card that wants this spot must have one just like it, as four aces have.
    away = _away(rules, state)
    rivals = {other for other in +away if takes(move.target, other)}
    spots = [
        home
        for home in homes
        if state.top(home) is onto and all(takes(home.id, other) for other in rivals)
    ]
    return len(spots) >= sum(away[other] for other in rivals)


@lru_cache(maxsize=8)
def _is_understood(rules: Rules) -> bool:
    """Whether a card's leaving for a foundation is known to have no side effects."""
    homes = rules.empty.of_kind(Kind.FOUNDATION)
    covers = {id for pile in rules.empty.piles for id in pile.covered_by}
    parts = known_parts(rules)
    return (
        parts is not None
        and ClearRuns() not in parts
        and len({home.capacity for home in homes}) == 1
        and not any(home.id in covers or home.covered_by for home in homes)
    )


def _changes_the_deal(rules: Rules, state: State, move: Move) -> bool:
    for part in known_parts(rules) or ():
        # One card fewer in the waste regroups every later draw of several cards.
        if isinstance(part, DrawToWaste) and (
            move.target == part.waste or (move.source == part.waste and part.count > 1)
        ):
            return True
        # A card still to be dealt may land on this one, and need it to be carried away.
        if isinstance(part, DealToColumns) and state[part.stock]:
            return True
    return False


def _away(rules: Rules, state: State) -> Counter[Card]:
    """How many of each card are not home yet."""
    away = Counter(rules.pack)
    away.subtract(cards_at_home(state))
    return away


@lru_cache(maxsize=256)
def _landers(rules: Rules, base_rank: int, onto: Card) -> frozenset[Card]:
    """The cards that could go on this one anywhere but on a foundation."""
    card_rules = rules.card_rules(base_rank)
    piles = [p.id for p in rules.empty.piles if p.kind is not Kind.FOUNDATION and p.capacity != 1]
    return frozenset(
        card
        for card in set(rules.pack)
        if any(card_rules.fits(s, card, pile, onto) for s in card_rules.sources for pile in piles)
    )


@lru_cache(maxsize=256)
def _ways_home(rules: Rules, base_rank: int, card: Card) -> frozenset[Card | None]:
    """What this card could follow on any foundation. None stands for an empty one."""
    card_rules, homes = rules.card_rules(base_rank), rules.empty.of_kind(Kind.FOUNDATION)
    return frozenset(
        onto
        for onto in {None, *rules.pack}
        if any(
            card_rules.fits(s, card, home.id, onto) for s in card_rules.sources for home in homes
        )
    )
