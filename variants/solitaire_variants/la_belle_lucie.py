"""La Belle Lucie."""

from collections.abc import Callable, Iterable, Sequence

from solitaire_core import (
    Card,
    Fan,
    Kind,
    Pile,
    Redeal,
    State,
    Text,
    Variant,
    down_by_suit,
    grid,
    hookimpl,
)


def in_threes(cards: Sequence[Card], state: State) -> State:
    """Fill the fans one after another, as far as the cards go."""
    for index, fan in enumerate(state.of_kind(Kind.TABLEAU)):
        state = state.put(fan, cards[3 * index : 3 * index + 3])
    return state


def reshuffled(state: State, shuffle: Callable[[Iterable[Card]], list[Card]]) -> State:
    cards = (card for fan in state.of_kind(Kind.TABLEAU) for card in state[fan])
    return in_threes(shuffle(cards), state)


class LaBelleLucie(Variant):
    id = "la-belle-lucie"
    name = Text("La Belle Lucie")
    summary = Text("Fans of three, with two reshuffles")
    other_names = Text("Lovely Lucy, The Fan", context="other names")
    family = Text("Open", context="family")
    rules = Text("""
        Build the four foundations up by suit, from ace to king.

        The top card of a fan goes on the next higher card of its suit. Cards move one at a time,
        and an empty fan stays empty.

        You may redeal twice. The cards in the fans are shuffled, and laid out in threes again.
    """)
    strategy = Text("""
        A card that you move locks the fan that it lands on, until it can go home. Building on a
        king or on a lone card costs nothing. Anywhere else, first free what lies beneath.

        Before a redeal, get every card home that you can.
    """)

    def parts(self) -> list[object]:
        return [Redeal(times=2, rearrange=reshuffled)]

    @hookimpl
    def piles(self) -> list[Pile]:
        # Translators: a fan is a few cards that are spread out.
        name = Text("fan {number}", context="pile")
        fans = grid(Pile("t1", 0, 0, fan=Fan.DOWN, name=name), rows=2, columns=9, dy=2)
        homes = grid(Pile("f1", 9.3, 0), rows=2, columns=2)
        return [*fans, *homes, Pile("s1", 9.8, 2.3, name=Text("the redeal button", context="pile"))]

    @hookimpl
    def deal(self, deck: Sequence[Card], state: State) -> State:
        return in_threes(deck, state)

    @hookimpl
    def can_start(self, pile: Pile) -> bool | None:
        return False if pile.kind is Kind.TABLEAU else None

    @hookimpl
    def can_stack(self, pile: Pile, card: Card, onto: Card) -> bool | None:
        return down_by_suit(card, onto) if pile.kind is Kind.TABLEAU else None
