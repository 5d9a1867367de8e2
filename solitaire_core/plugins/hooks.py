"""Every hook. These docstrings are the hook reference.

A hook is a question that the core asks about the rules, such as "may this card go on that one?".
A plugin answers it with a method of the same name, marked `@hookimpl`. The method takes only
those of the hook's arguments that it needs, and must always give the same answer to the same
arguments.

**Who is asked.** The core asks the chosen modifiers, then the variant, then the variant's parts,
and last its own defaults. The first answer other than None stands. So return None for "no
opinion", and False only to forbid. `piles` and `variables` differ: all their answers are joined.

**Overriding.** A method in a subclass replaces the one that it overrides, and needs its own
`@hookimpl`. Its None passes the question to the parts and the defaults, and not to the parent
class. To ask the parent, take an argument named `parent`, and call it with no arguments.
`parent()` gives the overridden method's answer to the same question, or None if there is no such
method.

**Less common needs:**

- Any ordinary method may take `parent`, in a variant, a modifier, a part or a mixin. If you call
  such a method yourself, pass the arguments of the overridden method in place of `parent`.
- An implementation may be a `staticmethod` or a `classmethod`, or be cached. `@hookimpl` may
  stand above or below the other decorator.
- `@hookimpl(specname="score")` marks a method of another name, so a plugin can implement one hook
  several times.
- Hooks are called through the library pluggy. Only a modifier may use its `wrapper`, `tryfirst`
  and `trylast`, which act around the other answers or change their order.
"""

from collections.abc import Callable, Iterable, Sequence

import pluggy

from solitaire_core.values import Action, Card, Pile, State, Turn

PROJECT = "solitaire"

hookimpl = pluggy.HookimplMarker(PROJECT)
hookspec = pluggy.HookspecMarker(PROJECT)

# Set-up. These hooks lay out the table and deal the cards.


@hookspec
def piles() -> Sequence[Pile] | None:
    """The piles on the table. Answers are joined, so a modifier can add a pile."""


@hookspec
def variables() -> Sequence[str] | None:
    """The names of the game's variables. Answers are joined.

    A variable is an integer that a position carries beside its cards, such as a count of
    redeals. Read it with `state.variable`, and set it with `state.with_variable`. A board may set
    only these variables and `base_rank`.

    Keep a variable only while it changes what is legal. One that counts for ever makes every
    position look new, and so defeats the solver.
    """


@hookspec(firstresult=True)
def cards() -> Sequence[Card] | None:
    """The unshuffled pack. By default, 52 cards; `pack() * 2` is two packs."""


@hookspec(firstresult=True)
def deal(deck: Sequence[Card], state: State) -> State | None:
    """The first position, made by placing every card of `deck` on the empty `state`.

    The core has shuffled the deck. Its cards are face up, the first to be dealt first.
    `state.with_variable("base_rank", rank)` makes foundations start with another rank.
    """


# Cards. These four *card hooks* decide most moves. A move needs `can_lift` for the card that is
# picked up, `can_carry` for each card on top of it, and `can_start` or `can_stack` where it lands.
# `base_rank` is the rank that starts a foundation, usually the ace.
#
# They never see the position. That lets the core remember their answers, and work out from them
# the words of a refusal and the solver's tables. They are asked only about face-up cards: a
# face-down card never moves, rides along or takes a card.


@hookspec(firstresult=True)
def can_lift(pile: Pile, card: Card, base_rank: int) -> bool | None:
    """May `card` leave `pile`? By default yes, unless the pile is a stock or a foundation."""


@hookspec(firstresult=True)
def can_carry(pile: Pile, card: Card, onto: Card, base_rank: int) -> bool | None:
    """May `card`, which lies on `onto`, ride along when `onto` moves?

    By default no, so only top cards move.
    """


@hookspec(firstresult=True)
def can_start(pile: Pile, card: Card, source: Pile, base_rank: int) -> bool | None:
    """May `card`, coming from `source`, go on the empty `pile`?

    By default a column or a cell takes any card, a foundation takes one of the base rank, and
    other piles take none.
    """


@hookspec(firstresult=True)
def can_stack(pile: Pile, card: Card, onto: Card, source: Pile, base_rank: int) -> bool | None:
    """May `card`, coming from `source`, go on `onto`, the top card of `pile`?

    By default a foundation builds up by suit for thirteen cards, with the ace following the king
    if the base rank calls for it. Other piles do not build.
    """


# Positions. These four *position hooks* see the whole table, so they can state almost any rule.
# The price is that the solver cannot reason about them: a game with one of its own gets the slower,
# general search, and no card in it is proven safe to play automatically. Prefer a card hook or a
# part where one will do.


@hookspec(firstresult=True)
def forbid(state: State, action: Action) -> str | None:
    """A reason, shown to the player, to refuse a click or a move that the card hooks allow.

    This is the cheapest position hook. It only takes moves away, so the solver first searches
    the game without it, at full speed.
    """


@hookspec(firstresult=True)
def click(
    state: State, pile: Pile, shuffle: Callable[[Iterable[Card]], list[Card]]
) -> State | None:
    """The position after a click on the stock `pile`, or None if a click does nothing.

    `shuffle` returns cards in a new order that depends only on the position. Only a stock can be
    clicked, but one that is always empty can serve as a button. To tell the player why a click is
    refused, use `forbid`.
    """


@hookspec(firstresult=True)
def settle(state: State, action: Action | None, step: int) -> State | None:
    """The position after the next thing that happens by itself, or None if nothing does.

    The core asks after the deal and after each action, and again after each answer, until nothing
    more happens. `action` is what the player just did, or None after a deal.

    `step` counts the answers that this implementation has given since then. So test `step == 0`
    to act just once, whatever other plugins do. A wrapper runs once for each step, and its `step`
    counts the answers of every plugin.

    By default, piles with `turns_up` turn a face-down top card over.
    """


@hookspec(firstresult=True)
def is_won(state: State) -> bool | None:
    """Is the game won? By default, when every card is on a foundation."""


# Guidance. These hooks inform the player and the hints. They change no rule, so they cost the
# solver none of its proofs.


@hookspec(firstresult=True)
def label(state: State, pile: Pile) -> str | None:
    """A word or two to show on `pile`, such as the rank that it needs next.

    The parts for stocks use it to show the deals and redeals that are left.
    """


@hookspec(firstresult=True)
def progress(state: State) -> int | None:
    """How near the position is to a goal that the core cannot see for itself, such as sorted rows.

    Count about one for each card that lies where it should, and do not look at face-down cards.
    Hints, taps and the general search try positions with higher figures first. A poor figure
    cannot make the solver's verdict wrong.
    """


# History. These hooks govern Undo and the score. A `Turn` is one action with all that came of it.


@hookspec(firstresult=True)
def undo(history: Sequence[Turn]) -> int | None:
    """How many turns one Undo takes back from `history`, which is never empty.

    By default, the player's last action and the automatic plays after it.
    """


@hookspec(firstresult=True)
def forbid_undo(turn: Turn, undos: int) -> str | None:
    """A reason to refuse to take `turn` back. `undos` counts the game's earlier Undos."""


@hookspec(firstresult=True)
def score(turn: Turn, total: int, history: Sequence[Turn] = ()) -> int | None:
    """The points that `turn` adds to `total`. A game has a score if this hook is implemented.

    `history` has the turns before this one. The core keeps the total, and Undo restores it.
    """


@hookspec(firstresult=True)
def opening_score() -> int | None:
    """The score before the first action. By default, 0.

    A game that starts below 0 is played for a stake, so statistics keep its running total.
    """
