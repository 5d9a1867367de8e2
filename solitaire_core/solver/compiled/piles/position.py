"""How an action changes a position, with all that follows by itself."""

from solitaire_core.solver.compiled.native import Record, compiled, has, widened
from solitaire_core.solver.compiled.piles.game import (
    CLEAR_RUN,
    FACE_DOWN,
    NONE,
    REFILL,
    REMOVE_PAIR,
    is_empty,
    stack_on,
    talon_card,
)
from solitaire_core.solver.compiled.piles.stacks import clear, push
from solitaire_core.values import KING


@compiled
def move_of(source: int, target: int, count: int, clicks: int) -> int:
    """An action as one number. A click on a stock is a move from it to itself.

    A move comes after as many `clicks` as it needs, on the talon or on the spare stock.
    """
    return clicks << 24 | count << 16 | target << 8 | source


@compiled
def parts_of(move: int) -> tuple[int, int, int, int]:
    """The source, the target, the count and the clicks."""
    return move & 255, move >> 8 & 255, move >> 16 & 255, move >> 24


@compiled
def lay_out(game: Record, stacks: Record, position: Record) -> None:
    """Start afresh, with the game's first cards on the piles."""
    clear(game, stacks)
    dealt = 0
    for pile in range(game.pile_count):
        stack = stacks.all[game.piles[pile].sort]
        for index in range(dealt, dealt + game.heights[pile]):
            stack = push(game, stacks, stack, game.cards[index])
        position.piles[pile] = stack.id
        dealt += game.heights[pile]


@compiled
def copy(game: Record, source: Record, target: Record) -> None:
    """Copy as much of a position as the game uses."""
    for word in range((game.cells + 3) // 4):
        target.words[word] = source.words[word]
    for word in range((game.talon_cells + 3) // 4):
        target.talon_words[word] = source.talon_words[word]


@compiled
def is_won(game: Record, position: Record) -> bool:
    """Whether every pile is empty that has to be."""
    for pile in range(game.pile_count):
        if game.piles[pile].must_be_empty and not is_empty(game, position, pile):
            return False
    return not (position.talon_size and game.piles[game.talon_stock].must_be_empty)


@compiled
def is_covered(game: Record, position: Record, pile: int) -> bool:
    """Whether a pile that covers this one still holds a card."""
    rules = game.piles[pile]
    for index in range(rules.covers):
        if not is_empty(game, position, rules.covered_by[index]):
            return True
    return False


@compiled
def click_talon(game: Record, size: int, drawn: int, redeals: int) -> tuple[int, int]:
    """The cards drawn and the redeals left after a click, or NONE drawn if it is refused."""
    stock = game.piles[game.talon_stock]
    if drawn < size:
        return min(drawn + stock.draws, size), redeals
    if stock.is_limited:
        return 0 if redeals else NONE, redeals - 1
    return 0, redeals


@compiled
def redeals_of(game: Record, position: Record, stock: int) -> int:
    """The redeals that are left to a stock with a limit."""
    counter = game.piles[stock].counter
    return 0 if counter == NONE else widened(position.redeals[counter])


@compiled
def play(game: Record, stacks: Record, position: Record, move: int) -> int:
    """Make a legal action. Return the card that it lifts, or NONE for a click."""
    source, target, count, clicks = parts_of(move)
    card = NONE
    if source == game.talon_waste:
        card = _take_from_talon(game, position, clicks)
        position.piles[target] = push(game, stacks, stack_on(stacks, position, target), card).id
    elif source != target:
        for _ in range(clicks):
            _click(game, stacks, position, game.spare_stock)
        _shift(game, stacks, position, source, target, count)
        card = stacks.hand[count - 1]
    else:
        _click(game, stacks, position, source)
    if game.settler_count or game.turning.count:
        _settle(game, stacks, position, target if count == 1 else NONE)
    return card


@compiled
def _shift(
    game: Record, stacks: Record, position: Record, source: int, target: int, count: int
) -> None:
    stack = stack_on(stacks, position, source)
    for index in range(count):
        stacks.hand[index] = stack.card
        stack = stacks.all[stack.below]
    position.piles[source] = stack.id
    stack = stack_on(stacks, position, target)
    for index in range(count):
        stack = push(game, stacks, stack, stacks.hand[count - 1 - index])
    position.piles[target] = stack.id


@compiled
def _turn(
    game: Record, stacks: Record, position: Record, source: int, target: int, side: int
) -> None:
    """Put the source's top card, if it has one, on the target with this side up."""
    stack = stack_on(stacks, position, source)
    if stack.height:
        position.piles[source] = stack.below
        onto = stack_on(stacks, position, target)
        position.piles[target] = push(game, stacks, onto, stack.card % FACE_DOWN | side).id


@compiled
def _take_from_talon(game: Record, position: Record, clicks: int) -> int:
    size, drawn = widened(position.talon_size), widened(position.drawn)
    redeals = redeals_of(game, position, game.talon_stock)
    for _ in range(clicks):
        drawn, redeals = click_talon(game, size, drawn, redeals)
    if game.piles[game.talon_stock].counter != NONE:
        position.redeals[game.piles[game.talon_stock].counter] = redeals
    card = talon_card(position, drawn - 1)
    for index in range(drawn - 1, size):
        position.talon[index] = position.talon[index + 1]
    position.talon_size, position.drawn = size - 1, drawn - 1
    return card


@compiled
def _click(game: Record, stacks: Record, position: Record, stock: int) -> None:
    rules = game.piles[stock]
    if rules.deals:
        for index in range(game.columns.count):
            _turn(game, stacks, position, stock, game.columns.piles[index], 0)
    elif not is_empty(game, position, stock):
        for _ in range(rules.draws):
            _turn(game, stacks, position, stock, rules.waste, 0)
    else:
        for _ in range(stack_on(stacks, position, rules.waste).height):
            _turn(game, stacks, position, rules.waste, stock, FACE_DOWN)
        if rules.is_limited:
            position.redeals[rules.counter] -= 1


@compiled
def _settle(game: Record, stacks: Record, position: Record, landed: int) -> None:
    """As the hooks are asked: the first that acts does, and then all are asked again.

    `landed` is the pile on which the player put a single card. Each part pairs it at most once.
    """
    paired, is_changed = 0, True
    while is_changed:
        is_changed = False
        for index in range(game.settler_count):
            settler = game.settlers[index]
            if settler.kind == REFILL:
                is_changed = _refill(game, stacks, position, settler)
            elif settler.kind == CLEAR_RUN:
                is_changed = _clear_run(game, stacks, position)
            elif settler.kind != REMOVE_PAIR:
                raise NotImplementedError("No code settles this kind of part")
            elif landed != NONE and not has(paired, index):
                is_changed = _remove_pair(game, stacks, position, settler, landed)
                paired |= is_changed << index
            if is_changed:
                break
        if not is_changed:
            is_changed = _turn_up(game, stacks, position) and game.settler_count > 0


@compiled
def _refill(game: Record, stacks: Record, position: Record, settler: Record) -> bool:
    if is_empty(game, position, settler.pile):
        return False
    for index in range(settler.fills.count):
        pile = settler.fills.piles[index]
        if is_empty(game, position, pile):
            _turn(game, stacks, position, settler.pile, pile, 0)
            return True
    return False


@compiled
def _clear_run(game: Record, stacks: Record, position: Record) -> bool:
    for index in range(game.columns.count):
        column = game.columns.piles[index]
        if stack_on(stacks, position, column).suited != KING:
            continue
        for place in range(game.homes.count):
            if is_empty(game, position, game.homes.piles[place]):
                _shift(game, stacks, position, column, game.homes.piles[place], KING)
                return True
    return False


@compiled
def _remove_pair(
    game: Record, stacks: Record, position: Record, settler: Record, landed: int
) -> bool:
    top = stack_on(stacks, position, landed)
    onto = stacks.all[top.below]
    if landed == settler.pile or not game.piles[landed].holds_partners or not onto.height:
        return False
    is_pair = has(settler.partners[onto.card % FACE_DOWN], top.card % FACE_DOWN)
    if is_pair:
        _shift(game, stacks, position, landed, settler.pile, 2)
    return is_pair


@compiled
def _turn_up(game: Record, stacks: Record, position: Record) -> bool:
    is_changed = False
    for index in range(game.turning.count):
        pile = game.turning.piles[index]
        is_face_down = stack_on(stacks, position, pile).card >= FACE_DOWN
        if is_face_down and not is_covered(game, position, pile):
            _turn(game, stacks, position, pile, pile, 0)
            is_changed = True
    return is_changed
