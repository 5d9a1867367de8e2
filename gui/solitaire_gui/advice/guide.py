"""What a review says and points at, for the move that the table is about to show."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from solitaire_core import Action, Move
from solitaire_core.analysis.commentary import advice, move_title, reason, remarks
from solitaire_core.analysis.findings import Findings
from solitaire_core.hints.memory import Place
from solitaire_core.play.session import Change, ChangeKind
from solitaire_core.values.language import tr
from solitaire_gui.advice.detours import Detour, Errand
from solitaire_gui.advice.reviewer import Reviewer
from solitaire_gui.play.current_game import CurrentGame, Visit
from solitaire_gui.play.messages import Messages
from solitaire_gui.table.marks import Mark
from solitaire_gui.table.spots import Spot, lifted_spot


class Note(NamedTuple):
    """Words for the panel, with the actions and the cards to mark on the table."""

    title: str = ""
    text: str = ""
    arrows: Sequence[tuple[Mark, Action]] = ()
    places: Sequence[Place] = ()


class Guide(QObject):
    """A better plan stays secret until the player has asked for it, or has found one as good.

    `pointed` gives the arrows and the places of the `note`, whenever the table needs them.
    """

    changed = Signal()
    pointed = Signal(object, object)

    def __init__(
        self, game: CurrentGame, reviewer: Reviewer, detour: Detour, messages: Messages
    ) -> None:
        super().__init__(game)
        self._game, self._session, self._messages = game, game.session, messages
        self.reviewer, self.detour = reviewer, detour
        self.note = Note()
        self._told: set[int] = set()
        game.changed.connect(self._follow_game)
        reviewer.changed.connect(self._refresh)
        detour.changed.connect(self._refresh)
        detour.solved.connect(lambda: self._told.add(self.index))

    @property
    def findings(self) -> Findings:
        """Those of the review."""
        return self.reviewer.findings

    @property
    def index(self) -> int:
        """The move in question. At the end of the game it is one past the last."""
        return self.detour.index if self.detour.errand else self._session.line.cursor

    def go_to(self, index: int) -> None:
        """Show the position before a move."""
        self.reviewer.stay()
        self.detour.come_back()
        if index != self.index:
            self._session.go_to(index)

    def marked_beyond(self, step: int) -> int | None:
        """The next (1) or the previous (-1) move that stands out."""
        beyond = range(self.index + step, self.findings.line.cursor if step > 0 else -1, step)
        return next(filter(self.findings.tags, beyond), None)

    def show_better(self) -> None:
        """Tell the better plan, and play it on the table."""
        self._told.add(self.index)
        self._messages.announce(advice(self.findings, self.index))
        self.detour.watch(self.findings.better_plan(self.index))

    def leave(self) -> None:
        """Come back from a detour, or else close the review."""
        if self.detour.errand:
            self.detour.come_back()
        elif self._game.visit is Visit.REVIEW:
            self._game.end_visit()

    def _follow_game(self, change: Change) -> None:
        if change.kind is ChangeKind.DEAL:
            self._told.clear()
        self.note = Note()  # Any change takes the marks off the table.
        self._refresh()

    def _refresh(self) -> None:
        if self._game.visit is not Visit.REVIEW:
            return
        before, self.note = self.note, self._choose_note()
        if (before.arrows, before.places) != (self.note.arrows, self.note.places):
            self.pointed.emit(self.note.arrows, self.note.places)
        if before != self.note and self.findings.tags(self.index) and not self.detour.errand:
            self._messages.announce(f"{self.note.title}. {self.note.text}")
        self.changed.emit()

    def _choose_note(self) -> Note:
        found, index, line = self.findings, self.index, self._session.line
        if self.detour.errand is Errand.TRY:
            title = tr("Another try at move {number}").format(number=index + 1)
            return Note(title, self.detour.verdict)
        if self.detour.errand is Errand.WATCH:
            title = tr("In place of move {number}").format(number=index + 1)
            arrows = [(Mark.HINT, turn.action) for turn in line.turns[line.cursor :][:1]]
            return Note(title, "\n".join([*reason(found, index), advice(found, index)]), arrows)
        if index >= found.line.cursor:
            text = tr("Choose a move in the list or the chart to see how good it was.")
            return Note(tr("The last position"), text)
        return self._about_move(found, index)

    def _about_move(self, found: Findings, index: int) -> Note:
        plan, is_told = found.better_plan(index), index in self._told
        with_why = found.is_fault(index) and (is_told or not _why_tells_move(found, index))
        words = [" ".join(remarks(found, index, with_why=with_why))]
        mark = Mark.MISTAKE if found.is_fault(index) else Mark.PLAYED
        arrows = [(mark, found.line.turns[index].action)]
        if plan and is_told:
            words.append(advice(found, index))
            arrows.append((Mark.HINT, plan[0]))
        elif found.grade(index).why and not with_why:
            words.append(tr("Can you see why? Try again, or have the better plan shown."))
        places = found.assessments[index].places if with_why else ()
        return Note(move_title(found, index), "\n".join(words), arrows, places)


def _why_tells_move(found: Findings, index: int) -> bool:
    """Whether the reason names the card that the better plan starts with, if that is another."""
    turn, assessment = found.line.turns[index], found.assessments[index]
    better, played = (
        lifted_spot(turn.before, action) if isinstance(action, Move) else None
        for action in (found.better_plan(index)[0], turn.action)
    )
    return better != played and any(Spot(*place) == better for place in assessment.places)
