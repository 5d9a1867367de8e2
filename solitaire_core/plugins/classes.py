"""The classes that a plugin is made of, and the key that names a choice of them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, TypeAlias, TypeVar, cast, overload

from solitaire_core.values import Action, InputError, State
from solitaire_core.values.language import Text, local

OptionValue: TypeAlias = bool | int | str
T = TypeVar("T", bound=OptionValue)


def option_text(value: object) -> str:
    """An option's value as it is written after `-o NAME=`."""
    return str(value).lower() if isinstance(value, bool) else str(value)


def _unmarked(value: T) -> T:
    """A chosen value is data, for keys and exports. Only an option's `choices` stay marked."""
    return cast(T, str(value)) if isinstance(value, Text) else value


class Option(Generic[T]):
    """A choice that a variant or modifier offers: a label, the default value and the others.

    Declare it in the class; `self.name` is then the chosen value. A subclass that gives the name
    a plain value fixes it, and does not offer it. An option that is not `inherited` keeps its
    default in subclasses, so a game can gain one that those were not written for.
    """

    def __init__(self, label: str, default: T, *others: T, inherited: bool = True) -> None:
        self.label = label
        self.default = _unmarked(default)
        self.choices = (default, *others)
        self.inherited = inherited
        if not isinstance(label, str) or not others:
            raise TypeError("An Option takes a label, its default value and at least one other")
        if not all(isinstance(choice, bool | int | str) for choice in self.choices):
            raise TypeError(f"The values of the option {label!r} must be bool, int or str")

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    @overload
    def __get__(self, plugin: None, owner: type) -> "Option[T]": ...
    @overload
    def __get__(self, plugin: "Variant | Modifier", owner: type) -> T: ...
    def __get__(self, plugin: "Variant | Modifier | None", owner: type) -> Any:
        return self if plugin is None else plugin.options.get(self._name, self.default)


@dataclass(frozen=True)
class Lesson:
    """A `board` to play under the default options, a `text` that sets the task, and its `goal`.

    The `point` is said once it is solved, and then a `deal` is offered, as an easy one to go on to.
    With `steps`, each an action and a sentence, the player is led through those actions. They must
    reach the goal, or leave only Finish to do. A first lesson with steps is offered to newcomers.
    """

    name: str
    board: str
    text: str
    goal: Callable[[State], bool]
    point: str = ""
    steps: Sequence[tuple[Action, str]] = ()
    deal: int | None = None


class Variant:
    """A game. Give it an `id`, a `name`, its `rules` as plain text, options and hooks.

    It may have `strategy`, as plain text, and a list of `lessons`. For the gallery it may have a
    `summary` of one short line, `other_names` to be found by, as text with commas between them,
    and `well_known = True`, which puts it near the top. These are about one game, so a subclass
    inherits none of them. It does inherit `family`, its heading in the gallery.
    """

    id: ClassVar[str]
    name: ClassVar[str]
    rules: ClassVar[str]

    def __init__(self, /, **options: OptionValue) -> None:
        """Values may be given as they are typed, such as "true" or "3"."""
        self.options: Mapping[str, OptionValue] = choose_options([type(self)], options)

    def parts(self) -> Iterable[object]:
        """Ready-made objects with hooks of their own, asked in order after the variant's."""
        return ()


class Modifier:
    """A change to the rules of other games. Its hooks are asked before the variant's.

    In a hook, `self.variant` is the game that it changes. A modifier that adds a pile is not
    offered for games in which that pile's id or place is taken, nor one with an option for games
    that have an option of that name.
    """

    id: ClassVar[str]
    name: ClassVar[str]
    rules: ClassVar[str]
    variant: Variant
    options: Mapping[str, OptionValue]

    def fits(self, variant: Variant) -> bool:
        """Whether the modifier makes sense in this variant. By default it does."""
        return True


Plugin: TypeAlias = type[Variant] | type[Modifier]


def members_of(owner: type) -> dict[str, object]:
    """A class's attributes as they were written, the inherited ones first."""
    return {name: each for base in owner.__mro__[-2::-1] for name, each in vars(base).items()}


def declared_options(*plugins: Plugin) -> dict[str, Option[Any]]:
    """The options of a variant and its modifiers by name, the inherited ones first."""
    options: dict[str, Option[Any]] = {}
    for plugin in plugins:
        options |= {
            name: each
            for name, each in members_of(plugin).items()
            if isinstance(each, Option) and (each.inherited or name in vars(plugin))
        }
    return options


def family_of(variant: type[Variant]) -> str:
    """The variant's family, if it names one, untranslated. Show `local` of it."""
    family = getattr(variant, "family", None)  # An older plugin may use the name for an option.
    if isinstance(family, Text):
        return family
    return family.strip() if isinstance(family, str) else ""


def _own_text(variant: type[Variant], name: str) -> str:
    """An older plugin may use the name for something else, such as an option."""
    text = vars(variant).get(name)
    return text if isinstance(text, str) else ""


def strategy_of(variant: type[Variant]) -> str:
    """The variant's own advice on playing it, in the player's language."""
    return local(_own_text(variant, "strategy"))


def summary_of(variant: type[Variant]) -> str:
    """The variant's own summary, on one line, in the player's language."""
    return " ".join(local(_own_text(variant, "summary")).split())


def other_names_of(variant: type[Variant]) -> list[str]:
    """What else the variant is called: in English, and then in the player's language."""
    written = _own_text(variant, "other_names")
    names = map(str.strip, f"{written},{local(written)}".split(","))
    return list(dict.fromkeys(filter(None, names)))


def is_well_known(variant: type[Variant]) -> bool:
    """Whether the variant says that most players have heard of it."""
    return vars(variant).get("well_known") is True


def lessons_of(variant: type[Variant]) -> list[Lesson]:
    """The variant's own lessons."""
    found = vars(variant).get("lessons")
    listed = found if isinstance(found, Sequence) else ()
    return [each for each in listed if isinstance(each, Lesson)]


def parse_options(settings: Iterable[str]) -> dict[str, str]:
    """Read `NAME=VALUE` arguments."""
    options = {}
    for setting in settings:
        name, equals, value = setting.partition("=")
        if not equals:
            raise InputError(f"An option is written NAME=VALUE, not {setting!r}")
        options[name.strip()] = value.strip()
    return options


def choose_options(
    plugins: Sequence[Plugin], given: Mapping[str, object]
) -> dict[str, OptionValue]:
    """The value of every option of these plugins: the one given, or else its default."""
    declared = declared_options(*plugins)
    chosen = {name: option.default for name, option in declared.items()}
    for name, value in given.items():
        if name not in declared:
            offer = f"its options are {', '.join(declared)}" if declared else "it has none"
            raise InputError(f"{plugins[0].name} has no option {name!r}: {offer}")
        choices = {option_text(choice).lower(): choice for choice in declared[name].choices}
        text = option_text(value)
        if text.lower() not in choices:
            raise InputError(f"The option {name} is one of {', '.join(choices)}, not {text!r}")
        chosen[name] = _unmarked(choices[text.lower()])
    return chosen


class RulesKey(NamedTuple):
    """A variant's id, every option in force and the ids of the modifiers, each sorted by name."""

    variant: str
    options: tuple[tuple[str, OptionValue], ...]
    modifiers: tuple[str, ...]

    def __str__(self) -> str:
        """Such as "yukon take_back=true +no-peeking"."""
        options = (f"{name}={option_text(value)}" for name, value in self.options)
        return " ".join([self.variant, *options, *(f"+{id}" for id in self.modifiers)])

    def to_json(self) -> dict[str, Any]:
        """The three fields as they stand in every JSON format."""
        return {
            "variant": self.variant,
            "options": dict(self.options),
            "modifiers": list(self.modifiers),
        }
