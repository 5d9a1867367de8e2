"""Why a dead end is one, in sentences that hold for every position within its reach."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from contextlib import suppress
from itertools import groupby

from solitaire_core.hints.dead_ends import is_dead_end, sameness
from solitaire_core.hints.memory import Memory
from solitaire_core.plugins.classes import declared_options
from solitaire_core.rules.effects import Deal, Draw, Rearrange
from solitaire_core.rules.registry import Registry
from solitaire_core.rules.rules import Rules
from solitaire_core.values import Click, Kind, Move, SolitaireError, State, Turn, cards_at_home
from solitaire_core.values.language import tr, trn


class _Reach:
    """All that can still be played from a dead end, and the positions, of which it is the first."""

    def __init__(self, rules: Rules, start: State, turns: list[Turn]) -> None:
        self.actions = {turn.action for turn in turns}
        self.moves = [action for action in self.actions if isinstance(action, Move)]
        key = sameness(rules, start)
        self._states = {key(start): start}
        self._sources: dict[Hashable, set[Hashable]] = defaultdict(set)
        for before, group in groupby(turns, lambda turn: turn.before):
            source = key(before)
            for turn in group:
                self._states.setdefault(target := key(turn.after), turn.after)
                self._sources[target].add(source)
        self.states = list(self._states.values())

    def always_leads_back(self) -> bool:
        """Whether play can return to the start from every position."""
        pending = [next(iter(self._states))]
        returning = set(pending)
        for key in pending:
            pending += self._sources[key] - returning
            returning |= self._sources[key]
        return len(returning) == len(self.states)


def why_stuck(rules: Rules, state: State, memory: Memory) -> list[str] | None:
    """None unless this is a dead end, and then any plain reasons. They name no unseen card.

    A game with a score and a goal of its own is played out, since its last cards may score.
    """
    turns: list[Turn] = []
    if not is_dead_end(rules, state, memory, turns.append):
        return None
    reach = _Reach(rules, state, turns)
    is_played_out = rules.has_score and "is_won" in rules.model.opaque
    if is_played_out and reach.moves and not reach.always_leads_back():
        return None
    if blocked := _blocked_deal(rules, state, reach):
        return blocked
    return list(
        filter(None, (_spent_stock(rules, state, reach), _idle_moves(state, memory, reach)))
    )


def _blocked_deal(rules: Rules, state: State, reach: _Reach) -> list[str]:
    """A stock that waits for columns that cannot be filled, and an option under which it deals."""
    columns = state.of_kind(Kind.TABLEAU)
    if any(all(each[column] for column in columns) for each in reach.states):
        return []
    for deal in rules.model.effects:
        if isinstance(deal, Deal) and not deal.on_spaces and _is_withheld(deal.stock, state, reach):
            # Translators: {option} is an option's label. Name the menu and its item as you
            # translated them.
            words = tr("To deal anyway in a new game, see “{option}” in Game ▸ Change the rules.")
            label = next(_options_allowing(rules, state, Click(deal.stock)), None)
            return [_too_few(state, reach), *([words.format(option=label)] if label else [])]
    return []


def _is_withheld(stock: str, state: State, reach: _Reach) -> bool:
    return Click(stock) not in reach.actions and all(each[stock] for each in reach.states)


def _too_few(state: State, reach: _Reach) -> str:
    columns = state.of_kind(Kind.TABLEAU)
    counts = [sum(len(each[column]) for column in columns) for each in reach.states]
    words = tr("The stock deals only when no column is empty, and no moves can fill them all.")
    if 1 < counts[0] == max(counts) < len(columns):
        words = trn(
            "The stock deals only when no column is empty, and {count} card cannot fill them all.",
            "The stock deals only when no column is empty, and {count} cards cannot fill them all.",
            counts[0],
        )
    return words.format(count=counts[0])


def _options_allowing(rules: Rules, state: State, click: Click) -> Iterator[str]:
    """The label of each option that has a value under which the click is legal here."""
    variant, modifiers = type(rules.variant), list(map(type, rules.modifiers))
    registry, chosen = Registry(), dict(rules.key.options)
    for name, option in declared_options(*rules.plugins).items():
        for value in option.choices:
            # The player did not choose these rules, so a fault in them is not for now.
            with suppress(SolitaireError):
                other = registry.rules(variant, chosen | {name: value}, modifiers, shared=False)
                if other.empty.piles == state.piles and click in other.legal_moves(state):
                    yield option.label


def _spent_stock(rules: Rules, state: State, reach: _Reach) -> str | None:
    """Why the game's one stock is of no more use."""
    effects = [each for each in rules.model.effects if isinstance(each, Draw | Deal | Rearrange)]
    if len(effects) != 1 or [pile.id for pile in state.of_kind(Kind.STOCK)] != [effects[0].stock]:
        return None
    [effect] = effects
    if Click(effect.stock) in reach.actions:
        is_played = any({move.source, move.target} & {*effect.piles} for move in reach.moves)
        # Cards can also leave by themselves, as to fill a space.
        sizes = {sum(len(each[pile]) for pile in effect.piles) for each in reach.states}
        if isinstance(effect, Draw) and not is_played and len(sizes) == 1:
            return tr("No pass through the stock brings a card to the top that can be played.")
        return None
    if any(each[effect.stock] for each in reach.states):
        return None
    is_last = not isinstance(effect, Deal) and 0 < (effect.redeals or 0) <= state.variable(
        effect.counter
    )
    if isinstance(effect, Rearrange):
        return tr("No redeal is left.") if is_last else None
    if is_last:
        return tr("The stock is used up, and no redeal is left.")
    return tr("The stock is used up.")


def _idle_moves(state: State, memory: Memory, reach: _Reach) -> str | None:
    """What the moves of cards come to."""
    if not reach.actions:
        return tr("No move is left.")
    if not reach.moves:
        return tr("No card on the table can be played.")
    if reach.always_leads_back():
        return tr("The only moves left shift cards to and fro.")
    if memory.unseen(state):
        return tr("Cards can still move, but no series of moves turns up a new one.")
    at_home = [cards_at_home(each).total() for each in reach.states]
    if state.of_kind(Kind.FOUNDATION) and max(at_home) == at_home[0]:
        return tr("Cards can still move, but no series of moves gets more of them home.")
    return None
