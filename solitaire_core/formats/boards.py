"""Reading a board."""

from solitaire_core.rules.rules import Rules
from solitaire_core.values.cards import pack
from solitaire_core.values.state import State

_CARDS = {str(side): side for card in pack() for side in (card, card.down())}


def read_board(text: str, rules: Rules) -> State:
    """The settled position that a board describes."""
    state = rules.empty
    for line in text.splitlines():
        label, _, rest = line.partition("#")[0].partition(":")
        if label in rules.variables:
            state = state.with_variable(label, int(rest))
        elif label.strip() and label != "variant":
            state = state.put(label, [_CARDS[word] for word in rest.split()])
    return rules.settle(state, None)[-1]
