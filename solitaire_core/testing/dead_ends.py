"""Games that cannot be played, or cannot be won, whatever the deal."""

from collections.abc import Iterator, Sequence

from solitaire_core.rules.rules import Rules
from solitaire_core.rules.tables import mask_of
from solitaire_core.testing.findings import Finding
from solitaire_core.testing.playouts import Playout, play_out
from solitaire_core.values import Kind, Move

# In some sound games most deals are stuck from the start.
_DEALS_TO_TRY = 100


def nothing_moves(rules: Rules, playouts: Sequence[Playout]) -> Iterator[Finding]:
    """No deal lets the player do more than turn the stock over."""
    if all(rules.is_won(playout.start) for playout in playouts):
        if all(rules.is_won(rules.deal(deal)) for deal in range(1, _DEALS_TO_TRY + 1)):
            yield Finding("is_won", "Every deal is won before the first move")
        return
    if any(_gets_going(rules, playout) for playout in playouts):
        return
    for deal in range(len(playouts) + 1, _DEALS_TO_TRY + 1):
        playout = play_out(rules, deal)
        if isinstance(playout, Finding):
            yield playout
        if isinstance(playout, Finding) or _gets_going(rules, playout):
            return
    hook, cause = _why_stuck(rules, playouts)
    yield Finding(hook, f"Nothing can move in deals 1 to {_DEALS_TO_TRY}: {cause}")


def no_way_to_win(rules: Rules, playouts: Sequence[Playout]) -> Iterator[Finding]:
    """The default win needs every card on a foundation, and some can never get there."""
    if not rules.model.is_won_at_home:
        return
    if not rules.empty.of_kind(Kind.FOUNDATION):
        yield Finding("is_won", "There are no foundations, so say in this hook what wins")
    if rules.manager.is_implemented("click") or "settle" in rules.model.opaque:
        return
    for playout in playouts[:1]:
        for stock in rules.empty.of_kind(Kind.STOCK):
            lifts = rules.model.tables(playout.start.base_rank).lifts(stock)
            if playout.start[stock] and not mask_of(playout.start[stock]) & lifts:
                problem = (
                    f"The cards in {stock.id} can never leave it. Implement this hook, or list "
                    "DrawToWaste() or DealToColumns() in parts()"
                )
                yield Finding("click", problem, playout.deal)


def dead_parts(rules: Rules, playouts: Sequence[Playout]) -> Iterator[Finding]:
    """A click hook with nothing to click, and face-down cards that nothing turns up."""
    if rules.manager.is_implemented("click") and not rules.empty.of_kind(Kind.STOCK):
        yield Finding("click", "Only a stock can be clicked. Add a pile s1, even if it stays empty")
    start = playouts[0].start
    for pile in start.piles:
        is_hidden = pile.kind is Kind.TABLEAU and not all(card.face_up for card in start[pile])
        if is_hidden and not pile.turns_up and not rules.model.may_move_any_card:
            problem = f"The face-down cards in {pile.id} never turn up. Give it turns_up=True"
            yield Finding("piles", problem, playouts[0].deal)
            return


def _gets_going(rules: Rules, playout: Playout) -> bool:
    if any(isinstance(turn.action, Move) for turn in playout.turns):
        return True
    if playout.turns and rules.is_won(playout.states[-1]):
        return True
    # A game may be played by clicks alone, if its own hooks then move cards on the table.
    table = [pile for pile in rules.empty.piles if pile.kind not in (Kind.STOCK, Kind.WASTE)]
    return rules.model.may_move_any_card and any(
        before[pile] != after[pile] for before, after in playout.hook_steps() for pile in table
    )


def _why_stuck(rules: Rules, playouts: Sequence[Playout]) -> tuple[str, str]:
    states = [state for playout in playouts for state in playout.states]
    if not any(cards and cards[-1].face_up for state in states for cards in state.stacks):
        return "deal", "no top card is face up"
    if not any(rules.liftable(state, pile) for state in states for pile in state.piles):
        return "can_lift", "no card may be picked up"
    if any(any(rules.fitting_moves(state)) for state in states):
        return "forbid", "it refuses every move that the card hooks allow"
    return "can_stack", "neither it nor can_start gives any card a place"
