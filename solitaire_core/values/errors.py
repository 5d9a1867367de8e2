"""The errors that the framework raises. Each message is a sentence fit to show a player."""


class SolitaireError(Exception):
    """The base of every error raised on purpose."""


class IllegalMoveError(SolitaireError, ValueError):
    """The rules refuse an action, an Undo or a Redo. The game is unchanged."""


class InputError(SolitaireError, ValueError):
    """A board, file, action, option, id or deal number makes no sense."""


class PluginError(SolitaireError):
    """A plugin is broken. The message names it, and the hook if one is to blame."""

    def __init__(self, message: str, hook: str | None = None) -> None:
        super().__init__(message)
        self.hook = hook
