"""Going through a stock that is drawn to a waste."""

from collections.abc import Iterator

from solitaire_core.rules.parts import Draw
from solitaire_core.rules.rules import Rules
from solitaire_core.values.actions import Action, Click, Move
from solitaire_core.values.cards import Card
from solitaire_core.values.state import State


class Waste:
    """The stock and waste of a part that draws."""

    def __init__(self, rules: Rules, base_rank: int, draw: Draw) -> None:
        self._rules = rules
        self._draw = draw
        self._stock = rules.empty.pile(draw.stock)
        self.pile = rules.empty.pile(draw.waste)
        self.click = Click(draw.stock)
        self._takes_cards = rules.model.tables(base_rank).takes_cards(self.pile)
        has_company = rules.model.opaque or len(rules.model.effects) > 1
        self._is_alone = not has_company and not any(
            pile.covered_by or (pile.turns_up and pile in (self._stock, self.pile))
            for pile in rules.empty.piles
        )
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
        if self._is_alone:
            # No other hook has a say in a click, and asking only this one is ten times as fast.
            return self._draw.click(state)
        is_legal = self.click in self._rules.legal_moves(state)
        return self._rules.after(state, self.click) if is_legal else None
