"""What the search may leave out without losing a win. `Proofs` says where each cut holds.

Two cuts allow a move only for the sake of the next. The position then notes what is `owed`: a
card plus one if that card must go home, or minus that if something must go on it.
"""

from solitaire_core.solver.compiled.native import Record, compiled, lowest
from solitaire_core.solver.compiled.piles.game import CARDS, FACE_DOWN, NONE
from solitaire_core.solver.compiled.piles.position import is_covered, move_of, parts_of
from solitaire_core.solver.compiled.piles.stacks import MOST_STACKS

# In place of what is owed: the move need not be tried.
CUT = 127


@compiled
def will_deal(game: Record, position: Record) -> bool:
    """Whether a deal onto the columns is to come. It may put any card on any other."""
    for index in range(game.stocks.count):
        stock = game.stocks.piles[index]
        if game.piles[stock].deals and position.piles[stock] >= game.pile_count:
            return True
    return False


@compiled
def safe_move(game: Record, stacks: Record, position: Record) -> int:
    """A move home that is as good as any other move, or NONE."""
    if not game.has_safe_cards or will_deal(game, position):
        return NONE
    safe = _safe_cards(game, stacks, position)
    for source in range(game.pile_count if safe else 0):
        stack = stacks.all[position.piles[source]]
        if (safe & stack.movable) >> stack.card % FACE_DOWN & 1:
            home = _home_for(game, stacks, position, source, stack.card)
            if home != NONE and _may_leave(game, stacks, position, source):
                return move_of(source, home, 1, 0)
    # Only where any card can be had at any time does taking one change nothing for the others.
    safe &= game.piles[game.talon_waste].lifts * game.has_free_talon
    size, drawn = position.talon_size + 0, position.drawn + 0
    for index in range(size if safe else 0):
        card = position.talon[index] - 1
        if safe >> card & 1:
            home = _home_for(game, stacks, position, game.talon_waste, card)
            if home != NONE:
                return move_of(game.talon_waste, home, 1, (index + 1 - drawn) % (size + 1))
    return NONE


@compiled
def _safe_cards(game: Record, stacks: Record, position: Record) -> int:
    """The cards that a foundation wants, and that no card in play could need."""
    once, twice, wanted = 0, 0, 0
    for index in range(game.homes.count):
        home = game.homes.piles[index]
        stack = stacks.all[position.piles[home]]
        twice |= once & stack.holds
        once |= stack.holds
        wanted |= game.piles[home].takes[stack.shows]
    away, safe = ~(twice | once & game.single), 0
    while wanted:
        card = lowest(wanted)
        wanted &= wanted - 1
        safe |= (game.needs[card] & away == 0) << card
    return safe


@compiled
def _may_leave(game: Record, stacks: Record, position: Record, source: int) -> bool:
    """Whether taking the top card changes nothing about the cards that come into play."""
    rules = game.piles[source]
    if rules.is_home or rules.regroups or is_covered(game, position, source):
        return False
    # A card that is alone in a column keeps a refill out of that space.
    if rules.is_column and stacks.all[position.piles[source]].height == 1:
        for index in range(game.settler_count):
            if position.piles[game.settlers[index].pile] >= game.pile_count:
                return False
    return True


@compiled
def _home_for(game: Record, stacks: Record, position: Record, source: int, card: int) -> int:
    for index in range(game.homes.count):
        home: int = game.homes.piles[index]
        shows = stacks.all[position.piles[home]].shows
        if game.routes[game.piles[source].routes[home], shows] >> card & 1:
            return home
    return NONE


@compiled
def is_dead(game: Record, stacks: Record, position: Record) -> bool:
    """Whether a card that has to go is cut off, where all that a card can do is go home.

    It could get there only by a chain of cards that are still in play, in whatever order they lie.
    """
    if not game.only_goes_home:
        return False
    in_play, leaving = 0, 0
    for pile in range(game.pile_count):
        holds = stacks.all[position.piles[pile]].holds
        in_play |= holds * (not game.piles[pile].is_home)
        leaving |= holds * game.piles[pile].must_be_empty
    drawn = 0 if game.spare_stock == NONE else stacks.all[position.piles[game.spare_stock]].holds
    for index in range(game.homes.count):
        home = game.homes.piles[index]
        takes = game.piles[home].takes
        reached = takes[stacks.all[position.piles[home]].shows] & in_play
        places = reached | drawn
        while places:
            found = takes[lowest(places)] & in_play & ~reached
            places = places & (places - 1) | found
            reached |= found
        leaving &= ~reached
    return leaving != 0


@compiled
def owed_after(game: Record, stacks: Record, position: Record, move: int, card: int) -> int:
    """What is owed after a legal move of this card, or CUT if the move need not be tried."""
    source, target, count, _ = parts_of(move)
    if source == target:
        return CUT if position.owed else 0
    rules, lifted = game.piles[target], stacks.all[position.piles[source]]
    onto = stacks.all[position.piles[target]]
    if position.owed > 0 and not (rules.is_home and card == position.owed - 1):
        return CUT
    if position.owed < 0 and onto.card != -position.owed - 1:
        return CUT
    if not onto.height and _repeats_a_space(game, position, lifted, target, count):
        return CUT
    if source == game.talon_waste:
        return _owed_from_talon(game, stacks, position, rules, card)
    if not (game.has_plain_runs and rules.is_column):
        return 0
    # Moving part of a run across changes nothing, unless the card beneath it then goes home.
    if onto.height and count < lifted.run:
        for _ in range(count):
            lifted = stacks.all[lifted.below]
        has_home = _home_for(game, stacks, position, source, lifted.card) != NONE
        return lifted.card + 1 if has_home else CUT
    return 0


@compiled
def _repeats_a_space(
    game: Record, position: Record, lifted: Record, target: int, count: int
) -> bool:
    """Whether an earlier pile is just like this empty one, or the source would then be."""
    rules = game.piles[target]
    if rules.is_column and will_deal(game, position):
        return False
    earlier = rules.previous_alike
    while earlier != NONE and position.piles[earlier] >= game.pile_count:
        earlier = game.piles[earlier].previous_alike
    is_whole_pile = lifted.sort == rules.sort and lifted.height == count
    return bool(earlier != NONE or (is_whole_pile and not game.settler_count))


@compiled
def _owed_from_talon(
    game: Record, stacks: Record, position: Record, target: Record, card: int
) -> int:
    """A card that can wait in the talon comes out only when another needs it as a place."""
    if not (game.waits_for_home if target.is_home else game.talon_can_wait and target.is_column):
        return 0
    for index in range(game.columns.count):
        column = game.columns.piles[index]
        riders, stack = game.piles[column].riders, stacks.all[position.piles[column]]
        # The next card for this foundation may first have to be cleared of the run on it.
        if target.is_home and stack.movable & target.takes[card]:
            return 0
        # A place just like this one is free already.
        if target.is_column and stack.card < CARDS and riders[stack.card] == riders[card]:
            return CUT
    return -card - 1 if target.takes[card] or target.is_column else 0


@compiled
def normalise(game: Record, stacks: Record, position: Record) -> None:
    """Give one form to positions that differ only in ways that no rule can see."""
    keeps_columns = will_deal(game, position)
    for pile in range(game.pile_count):
        earlier = game.piles[pile].previous_alike
        if earlier == NONE or (keeps_columns and game.piles[pile].is_column):
            continue
        stack, place = stacks.all[position.piles[pile]], pile
        while earlier != NONE and _rank(stacks.all[position.piles[earlier]]) < _rank(stack):
            position.piles[place] = position.piles[earlier]
            place, earlier = earlier, game.piles[earlier].previous_alike
        position.piles[place] = stack.id
    # From here, clicks reach just the cards that they reach from the start of a pass.
    stock, drawn = game.piles[game.talon_stock], position.drawn
    if drawn and not stock.is_limited and (drawn == position.talon_size or not drawn % stock.draws):
        position.drawn = 0


@compiled
def _rank(stack: Record) -> int:
    rank: int = stack.key * MOST_STACKS + stack.id
    return rank
