"""The library's front door: start a game, play it and ask about it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import deepcopy
from itertools import chain
from typing import Any, SupportsIndex

from solitaire_core.analysis.analyst import Analyst
from solitaire_core.analysis.chances import SAMPLES, Chance, check_samples
from solitaire_core.analysis.grades import Grade
from solitaire_core.analysis.reviews import Review
from solitaire_core.formats.actions import parse_action
from solitaire_core.formats.boards import read_board
from solitaire_core.formats.exports import (
    action_fields,
    export_game,
    heading_fields,
    import_game,
    restore,
)
from solitaire_core.formats.fields import Fields
from solitaire_core.formats.files import is_json, refuse_xml
from solitaire_core.hints import Hint
from solitaire_core.play.line import History, Line
from solitaire_core.play.record import GameRecord
from solitaire_core.play.session import Session
from solitaire_core.plugins.classes import Modifier, OptionValue, Plugin, Variant
from solitaire_core.plugins.discovery import load_plugins, plugin_file
from solitaire_core.rules.dealing import check_deal_number, random_deal_number
from solitaire_core.rules.registry import Registry
from solitaire_core.solver.results import SOLVE_SECONDS, Budget, SearchResult
from solitaire_core.values import Action, IllegalMoveError, InputError, State, Turn


class Game:
    """A game in progress, from `new_game` or `open_game`. A call that raises changes nothing."""

    def __init__(self, record: GameRecord) -> None:
        self._session = Session(record)
        self._line = record.line

    def __repr__(self) -> str:
        start = "from a board" if self.deal is None else f"deal {self.deal}"
        moves = "1 move" if self._line.cursor == 1 else f"{self._line.cursor} moves"
        return f"<Game {self._line.rules.key}, {start}, {moves}{', won' * self.is_won}>"

    def __reduce__(self) -> tuple[Callable[..., "Game"], tuple[object, ...]]:
        """A pickle holds an export's fields, which later releases read, and the plugins."""
        fields = heading_fields(self._session.record) | action_fields(self._line)
        # No other process could import a class from a plugin file.
        plugins = dict.fromkeys(plugin_file(each) or each for each in self._line.rules.plugins)
        return _unpickled, (fields, list(plugins))

    # Without these two, `copy` would go by `__reduce__`, and replay the game.
    def __copy__(self) -> "Game":
        return Game(self._session.record)

    def __deepcopy__(self, memo: dict[int, Any]) -> "Game":
        twin = memo[id(self)] = self.__copy__()
        vars(twin).update(deepcopy(vars(self), memo))
        return twin

    @property
    def variant(self) -> Variant:
        """The variant, with its chosen `options`."""
        return self._line.rules.variant

    @property
    def deal(self) -> int | None:
        """The deal's number, or None for a game started from a board."""
        return self._line.deal

    @property
    def state(self) -> State:
        """The position now."""
        return self._line.state

    @property
    def history(self) -> Sequence[Turn]:
        """The turns that led here, oldest first. Read it again after the game has changed."""
        return History(self._line.turns, self._line.cursor)

    @property
    def score(self) -> int | None:
        """The score, or None in a game without one."""
        return self._line.score

    @property
    def is_won(self) -> bool:
        """Whether the position is a win."""
        return self._line.is_won

    @property
    def is_stuck(self) -> bool:
        """Whether it is proven that no actions show a new card, get further than before, or win."""
        return Analyst(self._line.rules).is_stuck(self.state, self._line.memory)

    @property
    def legal_moves(self) -> list[Action]:
        """Every action that `play` accepts now."""
        return list(self._line.rules.legal_moves(self.state))

    @property
    def can_undo(self) -> bool:
        """Whether `undo` would work."""
        try:
            self._line.undo_stop()
        except IllegalMoveError:
            return False
        return True

    @property
    def can_redo(self) -> bool:
        """Whether `redo` would work."""
        return self._line.cursor < len(self._line.turns)

    def play(self, action: Action | str) -> Turn:
        """Play an action, or its text. Raises IllegalMoveError with the reason against it."""
        return self._session.play(_as_action(action)).turns[0]

    def undo(self) -> None:
        """Take back the last action or restart. Raises IllegalMoveError if the rules refuse."""
        self._session.undo()

    def redo(self) -> None:
        """Play the last undone action again. Raises IllegalMoveError if there is none."""
        self._session.redo()

    def restart(self) -> None:
        """Go back to the first position. `undo` returns from there."""
        self._session.restart()

    def after(self, action: Action | str) -> State:
        """The position that `play` would lead to. It raises as `play` does."""
        return self._line.foresee(_as_action(action)).after

    def hint(self, quick: bool = False) -> Hint | None:
        """The best `action` by the cards that have been seen and its `reason`, if one is in sight.

        A `quick` hint is weaker, but needs no solver.
        """
        return Analyst(self._line.rules).hint(self._line, is_quick=quick)

    def chance(self, samples: int = SAMPLES) -> Chance:
        """How many random arrangements of the unseen cards are `won`, `lost` and `unknown`."""
        analyst = Analyst(self._line.rules)
        return analyst.chance(self.state, self._line.memory, check_samples(samples))

    def review(self) -> Review:
        """The move of the history that lost the game, and whether it was a mistake."""
        return Analyst(self._line.rules).review(self._line)

    def grades(self, samples: int = SAMPLES) -> tuple[Grade, ...]:
        """For each action of the history, what it cost beside the best plan, and its luck."""
        return Analyst(self._line.rules).grades(self._line, check_samples(samples))

    def solve(self, seconds: float | None = None, positions: int | None = None) -> SearchResult:
        """Whether the game can be won from here. With neither limit, it has ten seconds."""
        budget = Budget.asked(seconds, positions, SOLVE_SECONDS)
        return Analyst(self._line.rules).solve(self.state, budget)

    def export(self) -> str:
        """The whole game as text, for `open_game` or the window."""
        return export_game(self._session.record)


def new_game(
    variant: str | type[Variant],
    *,
    deal: SupportsIndex | None = None,
    board: str | State | None = None,
    options: Mapping[str, OptionValue] | None = None,
    modifiers: Iterable[str | type[Modifier]] = (),
) -> Game:
    """Start a numbered deal, a board as text or as a State or, with neither, a random deal.

    The variant and the modifiers are the ids of installed plugins, or classes.
    """
    if deal is not None and board is not None:
        raise InputError("A game starts from a deal or from a board, not from both")
    rules = Registry().rules(variant, options, modifiers)
    if board is not None:
        return Game(GameRecord(Line(rules, read_board(str(board), rules))))
    number = random_deal_number() if deal is None else check_deal_number(deal)
    return Game(GameRecord.dealt(rules, number))


def open_game(text: str, *, plugins: Iterable[Plugin] = ()) -> Game:
    """The game in an export. `plugins` are classes that it may name besides the installed ones."""
    if not is_json(text):
        refuse_xml(text)
        raise InputError("This is not an exported game. To start from a board, use new_game")
    return Game(import_game(text, Registry(classes=plugins)))


def _unpickled(values: Mapping[str, Any], plugins: Sequence[Plugin | str]) -> Game:
    """Stored pickles name this function, so it can neither move nor change its arguments."""
    classes = (load_plugins(each) if isinstance(each, str) else [each] for each in plugins)
    registry, fields = Registry(classes=chain.from_iterable(classes)), Fields(values)
    return Game(restore(fields, registry.rules_for(fields.key())))


def _as_action(action: Action | str) -> Action:
    return action if isinstance(action, Action) else parse_action(str(action))
