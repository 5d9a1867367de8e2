"""The turns of a game, with a cursor between those played and those undone."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from itertools import takewhile
from typing import overload

from solitaire_core.hints import NO_MEMORY, Memory, finish_moves
from solitaire_core.hints.memory import disturbs
from solitaire_core.rules.refusals import refusal
from solitaire_core.rules.rules import Rules
from solitaire_core.values import Action, IllegalMoveError, State, Turn
from solitaire_core.values.language import local, tr


class History(Sequence[Turn]):
    """The first turns of a line, read-only. It copies nothing, so long games cost no more."""

    def __init__(self, turns: Sequence[Turn], length: int) -> None:
        self._turns = turns
        self._indexes = range(length)

    def __len__(self) -> int:
        return len(self._indexes)

    @overload
    def __getitem__(self, index: int) -> Turn: ...
    @overload
    def __getitem__(self, index: slice) -> list[Turn]: ...
    def __getitem__(self, index: int | slice) -> Turn | list[Turn]:
        if isinstance(index, slice):
            return [self._turns[each] for each in self._indexes[index]]
        return self._turns[self._indexes[index]]


class Line:
    """All that a save must hold about play. A method that raises changes nothing.

    `turns[:cursor]` are played, and the rest can be redone. After a restart or a rewind,
    `jumped_from` is the cursor that one Undo returns to.
    """

    def __init__(self, rules: Rules, start: State, deal: int | None = None) -> None:
        self.rules = rules
        self.start = start
        self.deal = deal
        self.turns: list[Turn] = []
        self.cursor = 0
        self.undos = 0
        self.jumped_from: int | None = None
        self._scores = [rules.opening_score()]
        self._memories = [NO_MEMORY]

    @property
    def state(self) -> State:
        """The position at the cursor."""
        return self.state_at(self.cursor)

    @property
    def score(self) -> int | None:
        """The score at the cursor, in a game that has one."""
        return self._scores[self.cursor] if self.rules.has_score else None

    @property
    def is_won(self) -> bool:
        """Whether the position at the cursor is a win."""
        return self.rules.is_won(self.state)

    @property
    def memory(self) -> Memory:
        """What the player has learnt on the way to the cursor."""
        return self.memory_at(self.cursor)

    def finish_moves(self) -> list[Action] | None:
        """The actions of Finish, if it is on offer."""
        return finish_moves(self.rules, self.state, self.memory)

    def state_at(self, cursor: int) -> State:
        """The position after that many turns."""
        return self.turns[cursor - 1].after if cursor else self.start

    def memory_at(self, cursor: int) -> Memory:
        """What the player has learnt from that many turns."""
        for turn in self.turns[len(self._memories) - 1 : cursor]:
            self._memories.append(self._memories[-1].after(self.rules, turn))
        return self._memories[cursor]

    def shows_card(self, index: int) -> bool:
        """Whether the turn with this index showed a card that had not been seen."""
        unseen = self.memory_at(index).unseen(self.state_at(index))
        return bool(unseen) and disturbs(self.turns[index], unseen)

    def last_new_card(self, cursor: int) -> int:
        """The last cursor up to this one at which a card had just shown, or else the start."""
        return next(filter(self.shows_card, reversed(range(cursor))), -1) + 1

    def up_to(self, cursor: int) -> "Line":
        """A line of its own that ends after that many turns."""
        line = copy(self)
        line.turns, line.cursor, line.jumped_from = self.turns[:cursor], cursor, None
        line._scores, line._memories = self._scores[: cursor + 1], self._memories[: cursor + 1]
        return line

    def snapshot(self) -> "Line":
        """A line of its own that is just like this one, for `restore`."""
        line = self.up_to(len(self.turns))
        line.cursor, line.jumped_from = self.cursor, self.jumped_from
        return line

    def restore(self, snapshot: "Line") -> None:
        """Be as if nothing had been played since. This is no Undo, so its hooks have no say."""
        vars(self).update(vars(snapshot))

    def under(self, rules: Rules, start: State) -> "Line":
        """This line under other rules, less the turns that they refuse. Undo and Redo are kept."""
        line, cursors = Line(rules, start, self.deal), [0]
        for turn in self.turns:
            with suppress(IllegalMoveError):
                line.play(turn.action, turn.automatic)
            cursors.append(line.cursor)
        line.cursor, line.undos = cursors[self.cursor], self.undos
        if self.jumped_from is not None and cursors[self.jumped_from] != line.cursor:
            line.jumped_from = cursors[self.jumped_from]
        return line

    def count_kept(self, earlier: Sequence[Turn]) -> int:
        """How many of the turns that this line once had are still its first ones."""
        # A line only ever replaces its tail, so all before a turn that is still there is too.
        kept = min(len(self.turns), len(earlier))
        while kept and self.turns[kept - 1] is not earlier[kept - 1]:
            kept -= 1
        return kept

    def foresee(self, action: Action, automatic: bool = False) -> Turn:
        """The turn that an action would make. Raises the reason if it is illegal."""
        state = self.state
        if reason := refusal(self.rules, state, action):
            raise IllegalMoveError(reason)
        return Turn(state, action, self.rules.steps(state, action), automatic)

    def points_for(self, turn: Turn) -> int:
        """What a turn at the cursor would add to the score."""
        total, history = self._scores[self.cursor], History(self.turns, self.cursor)
        return self.rules.manager.ask("score", int, turn=turn, total=total, history=history) or 0

    def play(self, action: Action, automatic: bool = False) -> Turn:
        """Play an action at the cursor, in place of what could be redone."""
        turn = self.foresee(action, automatic)
        # A hook that fails in the new position must do so before the game has moved there.
        self.rules.legal_moves(turn.after)
        self.rules.is_won(turn.after)
        self.rules.check_guidance(turn.after)
        self._push(turn)
        return turn

    def follow(self, action: Action, automatic: bool = False) -> None:
        """Play an action. If Redo would have played it, keep the turns that follow."""
        rest = self.turns[self.cursor :]
        if not rest or rest[0].action != action:
            self.play(action, automatic)
            return
        if rest[0].automatic != automatic:
            # `count_kept` looks for the last turn that is the same object, so all must be new.
            first = replace(rest[0], automatic=automatic)
            self.turns[self.cursor :] = [first, *map(replace, rest[1:])]
        self.cursor, self.jumped_from = self.cursor + 1, None

    def replay(self, actions: Iterable[tuple[Action, bool]]) -> None:
        """Play actions, each with whether it was automatic. Those before an illegal one stay."""
        for number, (action, automatic) in enumerate(actions, 1):
            try:
                self._push(self.foresee(action, automatic))
            except IllegalMoveError as error:
                # Translators: {action} is notation such as t2-t5, and {reason} a sentence.
                words = tr("Action {number}, {action}, is illegal: {reason}")
                fault = words.format(number=number, action=action, reason=error)
                raise IllegalMoveError(fault) from None

    def undo_stop(self) -> int:
        """Where Undo would put the cursor. Raises the reason if there is no Undo."""
        if self.jumped_from is not None:
            return self.jumped_from
        return self._stop_before(self.cursor, self.undos)

    def undo_stops(self) -> list[int]:
        """Each earlier cursor that taking turns back could reach, the nearest first."""
        stops: list[int] = []
        cursor = self.cursor
        try:
            while cursor:
                cursor = self._stop_before(cursor, self.undos + len(stops))
                stops.append(cursor)
        except IllegalMoveError:
            pass
        return stops

    def undo(self) -> None:
        """Take back the last action, restart or rewind."""
        stop = self.undo_stop()
        self.undos += stop < self.cursor
        self.cursor, self.jumped_from = stop, None

    def redo(self) -> None:
        """Play the next undone action again, and the automatic plays after it."""
        if self.cursor == len(self.turns):
            raise IllegalMoveError(tr("There is nothing to redo"))
        self.go_forward(self.cursor + 1)

    def go_forward(self, cursor: int) -> None:
        """Redo up to a later cursor, and the automatic plays after it."""
        while cursor < len(self.turns) and self.turns[cursor].automatic:
            cursor += 1
        self.cursor, self.jumped_from = cursor, None

    def go_back(self, cursor: int) -> None:
        """Undo until an earlier cursor is reached or passed, if the hooks allow every step."""
        stop, undos = self.cursor, self.undos
        while stop > cursor:
            stop, undos = self._stop_before(stop, undos), undos + 1
        self.cursor, self.undos, self.jumped_from = stop, undos, None

    def return_to(self, other: "Line") -> None:
        """Reach the end of another line of this game: undo to where they part, and play on."""
        pairs = zip(self.turns, other.turns, strict=False)
        shared = sum(takewhile(bool, (ours.action == its.action for ours, its in pairs)))
        self.go_back(shared)
        for turn in other.turns[self.cursor :]:
            self.follow(turn.action, turn.automatic)

    def restart(self) -> None:
        """Go back to the first position. This is no Undo, so the undo hooks have no say."""
        if self.cursor:
            self.cursor, self.jumped_from = 0, self.cursor

    def rewind(self, stop: int) -> None:
        """Go back to one of `undo_stops()` in a single jump."""
        stops = self.undo_stops()
        if stop not in stops:
            raise IllegalMoveError(tr("The rules do not let you go back that far"))
        self.undos += stops.index(stop) + 1
        self.cursor, self.jumped_from = stop, self.cursor

    def _push(self, turn: Turn) -> None:
        total = self._scores[self.cursor] + self.points_for(turn)
        self.turns[self.cursor :] = [turn]
        self._scores[self.cursor + 1 :] = [total]
        del self._memories[self.cursor + 1 :]
        self.cursor += 1
        self.jumped_from = None

    def _stop_before(self, cursor: int, undos: int) -> int:
        if not cursor:
            raise IllegalMoveError(tr("There is nothing to undo"))
        manager, history = self.rules.manager, History(self.turns, cursor)

        def fault_of(count: int | None) -> str | None:
            is_sound = count is not None and 0 <= count <= cursor
            return None if is_sound else f"it asked for {count} of {cursor} turns"

        count = manager.ask("undo", int, fault_of, history=history)
        if not count:
            raise IllegalMoveError(tr("The rules allow no Undo here"))
        for turn in reversed(history[-count:]):
            reason = manager.ask("forbid_undo", str, turn=turn, undos=undos)
            if reason is not None:
                raise IllegalMoveError(local(reason) or tr("The rules allow no Undo here"))
        return cursor - count
