"""Games written with nothing but the hooks of release 1.0."""

from solitaire_core import (
    ACE,
    Click,
    DrawToWaste,
    Kind,
    Move,
    Pile,
    Variant,
    deal_rows,
    foundations,
    hookimpl,
    tableau,
    up_by_suit,
)


class Gaps(Variant):
    id = name = rules = "old-gaps"

    @hookimpl
    def piles(self):
        grid = [Pile(f"t{n + 1}", n % 13, n // 13, capacity=1) for n in range(52)]
        return [*grid, Pile("s1", 0, 4), Pile("f1", 1, 4)]

    @hookimpl
    def variables(self):
        return ["redeals"]

    @hookimpl
    def deal(self, deck, state):
        for number, card in enumerate(deck, 1):
            state = state.add("f1" if card.rank == ACE else f"t{number}", [card])
        return state

    @hookimpl
    def can_stack(self):
        return False

    @hookimpl
    def forbid(self, state, action):
        if isinstance(action, Click):
            return "No redeals" if state.variable("redeals") == 2 else None
        card, gap = state.top(action.source), state.pile(action.target)
        left = state.top(f"t{gap.number - 1}") if gap.x else None
        return None if (left and up_by_suit(card, left) if gap.x else card.rank == 2) else "No"

    @hookimpl
    def click(self, state, shuffle):
        places = [pile for pile in state.of_kind(Kind.TABLEAU) if state[pile]]
        for place, card in zip(places, shuffle(map(state.top, places)), strict=True):
            state = state.put(place, [card])
        return state.with_variable("redeals", state.variable("redeals") + 1)

    @hookimpl
    def is_won(self, state):
        places = [pile for pile in state.of_kind(Kind.TABLEAU) if pile.x < 12]
        return all(state[pile] and state.top(pile).rank == pile.x + 2 for pile in places)


class MonteCarlo(Variant):
    id = name = rules = "old-monte-carlo"

    @hookimpl
    def piles(self):
        grid = [Pile(f"t{n + 1}", n % 5, n // 5) for n in range(25)]
        return [*grid, Pile("s1", 6, 0), Pile("f1", 6, 1)]

    @hookimpl
    def deal(self, deck, state):
        return deal_rows(deck, state, up=[1] * 25)

    @hookimpl
    def can_start(self):
        return False

    @hookimpl
    def can_stack(self, pile, card, onto, source):
        is_near = max(abs(pile.x - source.x), abs(pile.y - source.y)) == 1
        return pile.kind is Kind.TABLEAU and is_near and card.rank == onto.rank

    @hookimpl
    def settle(self, state, action, step):
        return state.move(action.target, "f1", 2) if isinstance(action, Move) and not step else None

    @hookimpl
    def click(self, state):
        places = state.of_kind(Kind.TABLEAU)
        cards = [card for place in places for card in state[place]] + list(state["s1"][::-1])
        for index, place in enumerate(places):
            state = state.put(place, [card.up() for card in cards[index : index + 1]])
        return state.put("s1", cards[25:][::-1])


class Calculation(Variant):
    id = name = rules = "old-calculation"

    def parts(self):
        return [DrawToWaste(redeals=0)]

    @hookimpl
    def piles(self):
        return [Pile("s1", 0, 0), Pile("w1", 1, 0), *foundations(4, x=2), *tableau(4, x=2)]

    @hookimpl
    def deal(self, deck, state):
        return deal_rows(deck, state, up=[0] * 4)

    @hookimpl
    def can_start(self, pile, card, source):
        if pile.kind is Kind.FOUNDATION:
            return card.rank == pile.number
        return pile.kind is Kind.TABLEAU and source.kind is Kind.WASTE

    @hookimpl
    def can_stack(self, pile, card, onto, source):
        if pile.kind is Kind.FOUNDATION:
            return onto.rank != 13 and (card.rank - onto.rank) % 13 == pile.number
        return self.can_start(pile, card, source)

    @hookimpl
    def forbid(self, state, action):
        return "Place the card first" if isinstance(action, Click) and state["w1"] else None


class Crowd(Variant):
    """A place for each card, and a rule that reads where a card comes from."""

    id = name = rules = "crowd"
    asked = 0

    @hookimpl
    def piles(self):
        return [*(Pile(f"t{n + 1}", n % 13, n // 13) for n in range(52)), *foundations(4, y=4)]

    @hookimpl
    def deal(self, deck, state):
        return deal_rows(deck, state, up=[1] * 52)

    @hookimpl
    def can_stack(self, pile, card, onto, source):
        self.asked += 1
        if pile.kind is not Kind.TABLEAU:
            return None
        return source.number - pile.number in (1, 3) and card.suit == onto.suit
