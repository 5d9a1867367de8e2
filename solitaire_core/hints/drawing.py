"""A stock that can be gone through as often as the player likes, so any card of it is at hand."""

from collections.abc import Iterator

from solitaire_core.hints.visibility import distinct_moves
from solitaire_core.rules.effects import Draw
from solitaire_core.rules.rules import Rules
from solitaire_core.values import Click, Move, Stack, State

# The cards of the stock, and those of the waste.
_Piles = tuple[Stack, Stack]


class EndlessStock:
    """The stock and the waste of one of the `endless_draws`."""

    def __init__(self, rules: Rules, draw: Draw) -> None:
        self._rules, self._draw = rules, draw
        self.id, self.waste, self.click = draw.stock, draw.waste, Click(draw.stock)
        self._clicks: dict[_Piles, _Piles] = {}

    def comes_round(self, state: State) -> bool:
        """Whether clicks lead back here. They do not once a card has left a group of three."""
        round = self._round(state)
        return self._clicks[round[-1]] == round[0]

    def plays(self, state: State) -> Iterator[tuple[int, State, Move]]:
        """Each move from the waste that clicks make possible: how many, and where they lead."""
        answers = self._rules.card_rules(state.base_rank)
        source = answers.stand_in[self.waste]
        tops = [(pile.id, state.top(pile)) for pile in state.piles if pile.id != self.waste]
        spots = [answers.spot(source, id, top) for id, top in tops if not top or top.face_up]
        for clicks, (stock, waste) in enumerate(self._round(state)):
            if clicks and waste and any(spot[waste[-1]] for spot in spots):
                drawn = state.put(self.id, stock).put(self.waste, waste)
                moves = self._rules.fitting_moves(drawn, [drawn.pile(self.waste)])
                for move in distinct_moves(self._rules, drawn, (m for m in moves if m.count == 1)):
                    yield clicks, drawn, move

    def unordered(self, state: State) -> State:
        """The same for positions from which clicks lead to each other."""
        if len(state[self.waste]) % self._draw.cards and state[self.id]:
            return state
        cards = (*state[self.waste], *(card.up() for card in reversed(state[self.id])))
        return state.put(self.waste, ()).put(self.id, cards)

    def _round(self, state: State) -> list[_Piles]:
        """The two piles now and after each click, until they come round again."""
        found, piles = [], (state[self.id], state[self.waste])
        while piles not in found:
            found.append(piles)
            if piles not in self._clicks:
                drawn = state.put(self.id, piles[0]).put(self.waste, piles[1])
                after = self._rules.clicked(drawn, drawn.pile(self.id)) or drawn
                self._clicks[piles] = after[self.id], after[self.waste]
            piles = self._clicks[piles]
        return found


def endless_draws(rules: Rules) -> list[Draw]:
    """The parts that draw with no limit, from and to piles that nothing else has a say in."""
    effects = () if rules.model.opaque else rules.model.effects
    draws = (effect for effect in effects if isinstance(effect, Draw) and effect.redeals is None)
    return [draw for draw in draws if not any(draw.shares(id, effects) for id in draw.piles)]


def endless_stock(rules: Rules) -> EndlessStock | None:
    """The first of those, if there is one."""
    return next((EndlessStock(rules, draw) for draw in endless_draws(rules)), None)
