"""Which positions the general search goes on to, and which it takes to be the same."""

from collections.abc import Hashable, Iterator, Sequence

from solitaire_core.hints.visibility import goes_home
from solitaire_core.rules.effects import Draw
from solitaire_core.rules.rules import Rules
from solitaire_core.values import (
    Action,
    Card,
    Click,
    Kind,
    Move,
    State,
    variables_of,
)

Successor = tuple[Sequence[Action], State]


class EveryMove:
    """No shortcut at all."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def key(self, state: State) -> Hashable:
        """Equal for positions that need not both be searched."""
        return state

    def successors(self, state: State) -> Iterator[Successor]:
        """Each next position, with the actions that lead there."""
        for action in self._rules.legal_moves(state):
            yield (action,), self._rules.after(state, action)


class Forgetful(EveryMove):
    """Takes a foundation to be its top card. That may miss a win, so it proves no loss."""

    def key(self, state: State) -> Hashable:
        piles = zip(state.piles, state.stacks, strict=True)
        tops = tuple(cards[-1:] if pile.kind is Kind.FOUNDATION else cards for pile, cards in piles)
        return tops, variables_of(state)


class _Waste:
    """The stock and waste of a part that draws."""

    def __init__(self, rules: Rules, base_rank: int, draw: Draw) -> None:
        self._rules = rules
        self._draw = draw
        self._stock = rules.empty.pile(draw.stock)
        self.pile = rules.empty.pile(draw.waste)
        self.click = Click(draw.stock)
        self._takes_cards = rules.model.tables(base_rank).takes_cards(self.pile)
        # A stranger's hook might count clicks for ever. The part comes round within two passes.
        self._most_clicks = (len(rules.pack) + 1) * (2 + (draw.redeals or 0))

    def is_used_by(self, action: Action) -> bool:
        """Whether the action moves a card from or to the waste."""
        return isinstance(action, Move) and self.pile.id in (action.source, action.target)

    def turned_back(self, state: State) -> State:
        """The position with the waste back in the stock, if clicks alone can undo that."""
        if self._draw.cards > 1 or self._draw.redeals is not None:
            return state
        cards = (*state[self.pile], *reversed(state[self._stock]))
        return state.put(self.pile, ()).put(self._stock, map(Card.up, cards))

    def playable_draws(self, state: State) -> Iterator[tuple[list[Click], State]]:
        """Each run of clicks after which the waste might be used, and where it leads."""
        answers, waste = self._rules.card_rules(state.base_rank), self.pile
        source = answers.stand_in[waste.id]
        tops = [(pile, state.top(pile)) for pile in state.piles if pile is not waste]
        spots = [answers.spot(source, p.id, top) for p, top in tops if not top or top.face_up]
        for clicks, drawn in enumerate(self._draws(state), 1):
            cards = [drawn[waste][-count] for count in self._rules.liftable(drawn, waste)]
            if self._takes_cards or any(spot[card] for card in cards for spot in spots):
                yield [self.click] * clicks, drawn

    def _draws(self, state: State) -> Iterator[State]:
        seen = {state}
        while len(seen) <= self._most_clicks:
            drawn = self._clicked(state)
            if drawn is None or drawn in seen:
                return
            seen.add(drawn)
            yield (state := drawn)

    def _clicked(self, state: State) -> State | None:
        is_legal = self.click in self._rules.legal_moves(state)
        return self._rules.after(state, self.click) if is_legal else None


class Shortcuts(EveryMove):
    """Three shortcuts. They make only legal moves, but an opaque hook may make them miss a win.

    - Piles that look alike are taken in any order.
    - A card that is safe at home goes there, and nothing else is tried.
    - Cards are drawn to the waste only in order to play one. Drawing and moves that leave the
      waste alone do not affect each other, so any line can be put in that order.
    """

    def __init__(self, rules: Rules, start: State) -> None:
        super().__init__(rules)
        self._model, self._alike = rules.model, rules.model.look_alikes(start)
        draws = rules.model.pile_rules(start).draws
        self._waste = _Waste(rules, start.base_rank, draws[0]) if draws else None

    def key(self, state: State) -> Hashable:
        if self._waste:
            state = self._waste.turned_back(state)
        return self._alike.unordered(state)

    def successors(self, state: State) -> Iterator[Successor]:
        if safe := self._safe_move(state):
            yield (safe,), self._rules.after(state, safe)
            return
        draw = self._waste.click if self._waste else None
        for action in self._rules.legal_moves(state):
            if action != draw and not self._alike.repeats_a_space(state, action):
                yield (action,), self._rules.after(state, action)
        if self._waste:
            yield from self._draws(state, self._waste)

    def _draws(self, state: State, waste: _Waste) -> Iterator[Successor]:
        """Each move from or to the waste that some number of clicks makes possible."""
        for clicks, drawn in waste.playable_draws(state):
            for move in self._rules.legal_moves(drawn):
                if waste.is_used_by(move) and not self._alike.repeats_a_space(drawn, move):
                    yield (*clicks, move), self._rules.after(drawn, move)

    def _safe_move(self, state: State) -> Move | None:
        if self._alike.will_deal(state):
            return None
        for move in self._rules.legal_moves(state):
            if (
                isinstance(move, Move)
                and goes_home(state, move)
                and self._model.seems_safe(state, move)
            ):
                return move
        return None
