"""What the player is asked and told when a game's file is added or removed."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from PySide6.QtCore import QProcess, QSize
from PySide6.QtWidgets import QFileDialog, QProgressBar, QTextBrowser, QWidget

from solitaire_core import SolitaireError
from solitaire_core.formats.files import cause
from solitaire_core.installation import module_command
from solitaire_core.values.language import language, tr
from solitaire_gui import widgets
from solitaire_gui.dialogs.frame import Dialog
from solitaire_gui.look import Tone, Type, px, set_primary

_WIDTH = 480


def file_kinds() -> str:
    """A file dialog's filter for games."""
    # Translators: a filter for files. Keep what is in the brackets.
    return tr("Games written in Python (*.py *.PY)")


def saving_dialog(name: str, parent: QWidget) -> QFileDialog:
    """Asks where a game's file is to be written."""
    dialog = QFileDialog(parent, tr("Save the game as a file"), "", file_kinds())
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix("py")
    dialog.selectFile(name)
    return dialog


class _Note(Dialog):
    """A heading over paragraphs."""

    def __init__(self, title: str, heading: str, parent: QWidget, verb: str = "") -> None:
        super().__init__(title, parent, verb)
        self.body.addWidget(widgets.label(heading, Type.HEADING, wrap=True))

    def sizeHint(self) -> QSize:
        return QSize(px(_WIDTH), self.heightForWidth(px(_WIDTH)))

    def _say(self, text: str, tone: Tone | None = None) -> None:
        self.body.addWidget(widgets.label(text, wrap=True, tone=tone))

    def _default_to_cancel(self) -> None:
        set_primary(self.confirm, False)
        self.cancel.setDefault(True)
        self.cancel.setFocus()


class TrustDialog(_Note):
    """Enter alone runs nothing."""

    def __init__(self, file: Path, parent: QWidget) -> None:
        question = tr("Do you trust whoever made {file}?").format(file=file.name)
        super().__init__(tr("Add a game"), question, parent, tr("&Run it and add the game"))
        warning = tr(
            "This file is a program. Once it runs, it can do anything that you can do on this "
            "computer, such as read, change or delete your files."
        )
        what_follows = tr(
            "None of it has run yet. If you go on, it is checked by playing some games, and then "
            "runs whenever Solitaire starts. The check finds mistakes in rules. "
            "It cannot tell whether a file is safe."
        )
        self._say(warning)
        self._say(what_follows, Tone.MUTED)
        self._default_to_cancel()


class Outcome(NamedTuple):
    """What `solitaire_core.trial` found, with names by id. It is all empty if that never said."""

    games: Mapping[str, str] = {}
    modifiers: Mapping[str, str] = {}
    faults: Sequence[str] = ()


class TrialDialog(_Note):
    """Waits while another process checks a file, and accepts itself once it has the `outcome`."""

    def __init__(self, name: str, parent: QWidget) -> None:
        super().__init__(tr("Add a game"), tr("Checking {file}…").format(file=name), parent)
        words = tr(
            "This takes a few seconds for each game in the file. "
            "If it goes on for minutes, the file is probably stuck."
        )
        self._say(words, Tone.MUTED)
        bar = QProgressBar(maximum=0, textVisible=False)
        bar.setAccessibleName(tr("Checking"))
        bar.setFixedHeight(px(8))
        self.body.addWidget(bar)
        self.cancel.setText(tr("Cancel"))
        self.outcome = Outcome()
        self.process = QProcess(self)
        self.process.setStandardErrorFile(QProcess.nullDevice())
        self.process.finished.connect(self._read)
        self.rejected.connect(self._stop)

    def start(self, name: str, source: bytes) -> None:
        """Check a private copy of these bytes. Raises a SolitaireError if that cannot begin."""
        try:
            scratch = TemporaryDirectory(ignore_cleanup_errors=True)
            self.destroyed.connect(lambda: scratch.cleanup())
            (file := Path(scratch.name, name)).write_bytes(source)
            program, *arguments = module_command("solitaire_core.trial", language(), file)
            self.process.start(program, arguments)
            if not self.process.waitForStarted():
                raise OSError(self.process.errorString())
        except OSError as error:
            self.reject()
            words = tr("The check cannot start: {cause}")
            raise SolitaireError(words.format(cause=cause(error))) from error

    def _read(self) -> None:
        # Python's start-up files may print before the check has control.
        last_line = bytes(self.process.readAllStandardOutput().data()).rpartition(b"\n")[2]
        with suppress(ValueError):
            self.outcome = Outcome(**json.loads(last_line))
        self.accept()

    def _stop(self) -> None:
        self.process.finished.disconnect(self._read)
        self.process.kill()
        self.process.waitForFinished(1000)


class RefusalDialog(_Note):
    """Why a file was not added, with `details` to pass on to its maker."""

    def __init__(self, name: str, reason: str, details: Sequence[str], parent: QWidget) -> None:
        super().__init__(tr("Add a game"), tr("{file} was not added").format(file=name), parent)
        self._say(reason)
        if details:
            self._say(words := tr("This may help whoever made it:"), Tone.MUTED)
            page = QTextBrowser()
            page.setAccessibleName(words)
            page.setPlainText("\n\n".join(details))
            page.setFixedHeight(px(130))
            self.body.addWidget(page)
        self.cancel.setFocus()


class ReplaceDialog(_Note):
    """Two games cannot share an id, be they two versions of one or strangers."""

    def __init__(self, old: str, new: str, removed: Path, parent: QWidget) -> None:
        question = tr("Replace {old} with this version?")
        reason = tr("You added it earlier, from a file that differs from this one.")
        if old != new:
            question = tr("Replace {old} with {new}?")
            reason = tr("Their files use the same short name (id), so you can have only one.")
        super().__init__(
            tr("Add a game"), question.format(old=old, new=new), parent, tr("&Replace")
        )
        saves = tr(
            "Your results stay. A game in progress goes on if the new rules allow its moves, "
            "and is otherwise kept until you add the earlier file again."
        )
        self._say(reason)
        self._say(saves)
        self._say(tr("The earlier file moves to {folder}").format(folder=removed), Tone.MUTED)
        self._default_to_cancel()


class RemoveDialog(_Note):
    """Names every game of the file, since they go together."""

    def __init__(self, games: str, removed: Path, parent: QWidget) -> None:
        question = tr("Remove {games} from your games?").format(games=games)
        super().__init__(tr("Remove a game"), question, parent, tr("&Remove"))
        self._say(tr("Your saves and results are kept, and come back if you add the file again."))
        self._say(tr("The file moves to {folder}").format(folder=removed), Tone.MUTED)
        self.confirm.setFocus()
