"""What the search may leave out without losing a win. `Proofs` says where each cut holds.

Two cuts allow a move only for the sake of the next, which the position then notes as `forced`.
"""

from solitaire_core.solver.compiled.native import (
    Record,
    compiled,
    has,
    lowest,
    widened,
    without_lowest,
)
from solitaire_core.solver.compiled.piles.game import (
    ANY_MOVE,
    BUILD_ON,
    CARDS,
    FACE_DOWN,
    NO_MOVE,
    NONE,
    SEND_HOME,
    is_empty,
    stack_on,
    talon_card,
)
from solitaire_core.solver.compiled.piles.position import is_covered, move_of, parts_of
from solitaire_core.solver.compiled.piles.stacks import MOST_STACKS


@compiled
def will_deal(game: Record, position: Record) -> bool:
    """Whether a deal onto the columns is to come. It may put any card on any other."""
    for index in range(game.stocks.count):
        stock = game.stocks.piles[index]
        if game.piles[stock].deals and not is_empty(game, position, stock):
            return True
    return False


@compiled
def safe_move(game: Record, stacks: Record, position: Record) -> int:
    """A move home that is as good as any other move, or NONE."""
    if not game.has_safe_cards or will_deal(game, position):
        return NONE
    safe = _safe_cards(game, stacks, position)
    if not safe:
        return NONE
    for source in range(game.pile_count):
        stack = stack_on(stacks, position, source)
        if has(safe & stack.movable, stack.card % FACE_DOWN):
            home = _home_for(game, stacks, position, source, stack.card)
            if home != NONE and _may_leave(game, stacks, position, source):
                return move_of(source, home, 1, 0)
    # Only where any card can be had at any time does taking one change nothing for the others.
    if not game.has_free_talon:
        return NONE
    size = widened(position.talon_size)
    for index in range(size):
        card = talon_card(position, index)
        if has(safe & game.piles[game.talon_waste].lifts, card):
            home = _home_for(game, stacks, position, game.talon_waste, card)
            if home != NONE:
                return move_of(game.talon_waste, home, 1, (index + 1 - position.drawn) % (size + 1))
    return NONE


@compiled
def _safe_cards(game: Record, stacks: Record, position: Record) -> int:
    """The cards that a foundation wants, and that no card in play could need."""
    once, twice, wanted = 0, 0, 0
    for index in range(game.homes.count):
        home = game.homes.piles[index]
        stack = stack_on(stacks, position, home)
        twice |= once & stack.holds
        once |= stack.holds
        wanted |= game.piles[home].takes[stack.shows]
    away, safe = ~(twice | once & game.single), 0
    while wanted:
        card = lowest(wanted)
        wanted = without_lowest(wanted)
        if not game.needs[card] & away:
            safe |= 1 << card
    return safe


@compiled
def _may_leave(game: Record, stacks: Record, position: Record, source: int) -> bool:
    """Whether taking the top card changes nothing about the cards that come into play."""
    rules = game.piles[source]
    if rules.is_home or rules.regroups or is_covered(game, position, source):
        return False
    # A card that is alone in its pile keeps a refill out of that space.
    if rules.is_refilled and stack_on(stacks, position, source).height == 1:
        for index in range(game.settler_count):
            if not is_empty(game, position, game.settlers[index].pile):
                return False
    return True


@compiled
def _home_for(game: Record, stacks: Record, position: Record, source: int, card: int) -> int:
    for index in range(game.homes.count):
        home: int = game.homes.piles[index]
        shows = stack_on(stacks, position, home).shows
        if has(game.routes[game.piles[source].routes[home], shows], card):
            return home
    return NONE


@compiled
def is_cut_off(game: Record, stacks: Record, position: Record) -> bool:
    """Whether a card that has to go is cut off, where all that a card can do is go home.

    It could get there only by a chain of cards that are still in play, in whatever order they lie.
    """
    if not game.only_goes_home:
        return False
    in_play, leaving = 0, 0
    for pile in range(game.pile_count):
        holds = stack_on(stacks, position, pile).holds
        if not game.piles[pile].is_home:
            in_play |= holds
        if game.piles[pile].must_be_empty:
            leaving |= holds
    drawn = 0 if game.spare_stock == NONE else stack_on(stacks, position, game.spare_stock).holds
    for index in range(game.homes.count):
        home = game.homes.piles[index]
        takes = game.piles[home].takes
        reached = takes[stack_on(stacks, position, home).shows] & in_play
        places = reached | drawn
        while places:
            found = takes[lowest(places)] & in_play & ~reached
            places = without_lowest(places) | found
            reached |= found
        leaving &= ~reached
    return leaving != 0


@compiled
def forced_after(
    game: Record, stacks: Record, position: Record, move: int, card: int
) -> tuple[int, int]:
    """What may follow a legal move of this card, and for which card. NO_MOVE cuts the move."""
    source, target, count, _ = parts_of(move)
    if source == target:
        return ANY_MOVE if position.forced == ANY_MOVE else NO_MOVE, NONE
    rules, lifted = game.piles[target], stack_on(stacks, position, source)
    onto = stack_on(stacks, position, target)
    if position.forced == SEND_HOME and not (rules.is_home and card == position.forced_card):
        return NO_MOVE, NONE
    if position.forced == BUILD_ON and onto.card != position.forced_card:
        return NO_MOVE, NONE
    if not onto.height and _repeats_a_space(game, position, lifted, target, count):
        return NO_MOVE, NONE
    if source == game.talon_waste:
        forced = _forced_from_talon(game, stacks, position, rules, card)
        return forced, card if forced == BUILD_ON else NONE
    # Moving part of a run across changes nothing, unless the card beneath it then goes home.
    if game.has_plain_runs and rules.is_column and onto.height and count < lifted.run:
        for _ in range(count):
            lifted = stacks.all[lifted.below]
        has_home = _home_for(game, stacks, position, source, lifted.card) != NONE
        return SEND_HOME if has_home else NO_MOVE, lifted.card
    return ANY_MOVE, NONE


@compiled
def _repeats_a_space(
    game: Record, position: Record, lifted: Record, target: int, count: int
) -> bool:
    """Whether an earlier pile is just like this empty one, or the source would then be."""
    rules = game.piles[target]
    if rules.is_column and will_deal(game, position):
        return False
    earlier = rules.previous_alike
    while earlier != NONE and not is_empty(game, position, earlier):
        earlier = game.piles[earlier].previous_alike
    is_whole_pile = lifted.sort == rules.sort and lifted.height == count
    return bool(earlier != NONE or (is_whole_pile and not game.settler_count))


@compiled
def _forced_from_talon(
    game: Record, stacks: Record, position: Record, target: Record, card: int
) -> int:
    """A card that can wait in the talon comes out only when another needs it as a place."""
    if not (game.waits_for_home if target.is_home else game.talon_can_wait and target.is_column):
        return ANY_MOVE
    for index in range(game.columns.count):
        column = game.columns.piles[index]
        riders, stack = game.piles[column].riders, stack_on(stacks, position, column)
        # The next card for this foundation may first have to be cleared of the run on it.
        if target.is_home and stack.movable & target.takes[card]:
            return ANY_MOVE
        # A place just like this one is free already.
        if target.is_column and stack.card < CARDS and riders[stack.card] == riders[card]:
            return NO_MOVE
    return BUILD_ON if target.takes[card] or target.is_column else ANY_MOVE


@compiled
def normalise(game: Record, stacks: Record, position: Record) -> None:
    """Give one form to positions that differ only in ways that no rule can see."""
    keeps_columns = will_deal(game, position)
    for pile in range(game.pile_count):
        earlier = game.piles[pile].previous_alike
        if earlier == NONE or (keeps_columns and game.piles[pile].is_column):
            continue
        stack, place = stack_on(stacks, position, pile), pile
        while earlier != NONE and _rank(stack_on(stacks, position, earlier)) < _rank(stack):
            position.piles[place] = position.piles[earlier]
            place, earlier = earlier, game.piles[earlier].previous_alike
        position.piles[place] = stack.id
    # From here, clicks reach just the cards that they reach from the start of a pass.
    if position.drawn:
        stock, drawn = game.piles[game.talon_stock], position.drawn
        if not stock.is_limited and (drawn == position.talon_size or not drawn % stock.draws):
            position.drawn = 0


@compiled
def _rank(stack: Record) -> int:
    rank: int = stack.key * MOST_STACKS + stack.id
    return rank
