"""Going through a stock that is drawn to a waste."""

from collections.abc import Iterator

from solitaire_core.rules.known import known_parts
from solitaire_core.rules.parts import DrawToWaste
from solitaire_core.rules.rules import Rules
from solitaire_core.solver.tables import Tables
from solitaire_core.values.actions import Action, Click, Move
from solitaire_core.values.cards import Card
from solitaire_core.values.state import State


class Waste:
    """The stock and waste of a `DrawToWaste`."""

    def __init__(self, rules: Rules, tables: Tables, part: DrawToWaste) -> None:
        self._rules = rules
        self._part = part
        self._stock = rules.empty.pile(part.stock)
        self.pile = rules.empty.pile(part.waste)
        self.click = Click(part.stock)
        self._takes_cards = tables.takes_cards(self.pile)
        self._is_alone = known_parts(rules) == [part] and not any(
            pile.covered_by or (pile.turns_up and pile in (self._stock, self.pile))
            for pile in tables.piles
        )
        # A stranger's hook might count clicks for ever. The part comes round within two passes.
        self._most_clicks = (len(rules.pack) + 1) * (2 + (part.redeals or 0))

    def is_used_by(self, action: Action) -> bool:
        """Whether the action moves a card from or to the waste."""
        return isinstance(action, Move) and self.pile.id in (action.source, action.target)

    def turned_back(self, state: State) -> State:
        """The position with the waste back in the stock, if clicks alone can undo that."""
        if self._part.count > 1 or self._part.redeals is not None:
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
            is_refused = self._part.forbid(state, self.click)
            return None if is_refused else self._part.click(state, self._stock)
        is_legal = self.click in self._rules.legal_moves(state)
        return self._rules.after(state, self.click) if is_legal else None
