"""What the kit finds, and how it reads."""

import shlex
from dataclasses import dataclass, field

from solitaire_core.values import Action, PluginError


@dataclass(frozen=True)
class Finding:
    """A fault in a hook, which shows in a deal after some actions.

    `rules` are the command-line arguments that name the variant, its options and so on.
    With no `deal`, no command shows it.
    """

    hook: str
    problem: str
    deal: int | None = 1
    actions: tuple[Action, ...] = ()
    rules: tuple[str, ...] = ()

    def __str__(self) -> str:
        if self.deal is None:
            return f"{self.hook}: {self.problem}"
        command = ["solitaire-cli", "play" if self.actions else "moves", *self.rules]
        command += ["--deal", str(self.deal), *map(str, self.actions)]
        return f"{self.hook}: {self.problem}\n    {shlex.join(command)}"


def failure(error: PluginError, deal: int = 1, actions: tuple[Action, ...] = ()) -> Finding:
    """The finding for a fault that the core caught by itself."""
    return Finding(error.hook or "loading", str(error), deal, actions)


@dataclass
class Report:
    """The findings about a variant, and how much play they rest on.

    `warnings` are about what may be meant so, and fail no check. `searches` has the first
    rules to get each search, and `moves` says whether each kind of move was ever legal.
    """

    variant: str
    findings: list[Finding] = field(default_factory=list)
    settings: int = 0
    games: int = 0
    actions: int = 0
    warnings: list[Finding] = field(default_factory=list)
    searches: dict[str, str] = field(default_factory=dict)
    moves: dict[str, bool] = field(default_factory=dict)

    def __str__(self) -> str:
        notes = [
            f"Search{'' if len(self.searches) == 1 else ' for ' + rules}: {search}."
            for search, rules in self.searches.items()
        ]
        if never := [words for words, is_made in self.moves.items() if not is_made]:
            notes.append(f"Moves that never occurred: {'; '.join(never)}.")
        warnings = (f"Warning about {warning}" for warning in self.warnings)
        return "\n\n".join(filter(None, [self._verdict(), "\n".join(notes), *warnings]))

    def _verdict(self) -> str:
        if self.findings:
            head = f"{self.variant} has {_counted(len(self.findings), 'fault')}."
            return "\n\n".join([head, *map(str, self.findings)])
        return (
            f"{self.variant} passes: {_counted(self.games, 'game')}, "
            f"{_counted(self.actions, 'action')}, {_counted(self.settings, 'set')} of options."
        )


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
