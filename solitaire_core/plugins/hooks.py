"""Every hook. These docstrings are the hook reference.

A hook is asked of the chosen modifiers, then the variant, then the variant's parts, then the
core's defaults. The first answer other than None stands, so return None for "no opinion".
`piles` and `variables` differ: all their answers are joined.

An implementation is a method marked `@hookimpl`. It takes only the arguments that it needs,
and must always give the same answer to the same arguments. It may also be a `staticmethod` or a
`classmethod`, or be cached, with `@hookimpl` above or below the other decorator. With `specname`,
a plugin can implement one hook several times. Only a modifier may use pluggy's `wrapper`,
`tryfirst` and `trylast`.

A method in a subclass replaces the one that it overrides, so its None passes the question to the
parts and the defaults, and not to the parent class. To ask the parent, take the argument `parent`.
`parent()` is the overridden method's answer to the same question, whatever arguments that takes,
or None if there is no such method. Any ordinary method may take it, in a variant, a modifier, a
part or a mixin. Called directly, such a method takes its parent's arguments in place of `parent`.
"""

from collections.abc import Callable, Iterable, Sequence

import pluggy

from solitaire_core.values import Action, Card, Pile, State, Turn

PROJECT = "solitaire"

hookimpl = pluggy.HookimplMarker(PROJECT)
hookspec = pluggy.HookspecMarker(PROJECT)

# Set-up


@hookspec
def piles() -> Sequence[Pile] | None:
    """The piles on the table. Answers are joined, so a modifier can add a pile."""


@hookspec
def variables() -> Sequence[str] | None:
    """The names of the integer variables that positions may carry. Answers are joined.

    A board may set only these and `base_rank`. Keep a variable only while it changes what is
    legal: one that counts for ever stops positions from repeating, and so defeats the solver.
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


# Cards. These hooks never see the position, so the core remembers their answers, words
# refusals from them and builds the solver's tables from them. They are asked only about
# face-up cards: a face-down card never moves, rides along or takes a card.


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

    By default a foundation builds up by suit for thirteen cards, turning the corner from king
    to ace if the base rank calls for it, and other piles do not build.
    """


# Positions


@hookspec(firstresult=True)
def forbid(state: State, action: Action) -> str | None:
    """A reason, shown to the player, to refuse a click or a move that the card hooks allow.

    It only takes moves away, so the solver first searches the game without it, at full speed.
    """


@hookspec(firstresult=True)
def click(
    state: State, pile: Pile, shuffle: Callable[[Iterable[Card]], list[Card]]
) -> State | None:
    """The position after a click on the stock `pile`, or None if a click does nothing.

    `shuffle` returns cards in a new order that depends only on the position. Only a stock can be
    clicked, even if it stays empty. Word a refusal in `forbid`.
    """


@hookspec(firstresult=True)
def settle(state: State, action: Action | None, step: int) -> State | None:
    """The position after the next thing that happens by itself. Asked until nothing does.

    `action` is what the player just did, or None after a deal. `step` counts the answers that
    this implementation has given since then, so `step == 0` lets it act once whatever other
    plugins do. A wrapper runs once for each step, and its `step` counts every answer.

    By default, piles with `turns_up` turn a face-down top card over.
    """


@hookspec(firstresult=True)
def is_won(state: State) -> bool | None:
    """Is the game won? By default, when every card is on a foundation."""


# Guidance. These hooks change no rule, so they cost the solver none of its proofs.


@hookspec(firstresult=True)
def label(state: State, pile: Pile) -> str | None:
    """A word or two to show on `pile`, such as the rank that it needs next.

    The parts for stocks use it to show the deals and redeals that are left.
    """


@hookspec(firstresult=True)
def progress(state: State) -> int | None:
    """How near the goal the position is, in what the core cannot see for itself.

    Count about one for each card that lies where it should. Hints, taps and the general search
    try higher figures first, and no verdict depends on it. Do not look at face-down cards.
    """


# History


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
