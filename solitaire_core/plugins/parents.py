"""The argument `parent`, through which a hook method asks the method that it overrides."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial, wraps
from inspect import Parameter, signature, unwrap
from types import FunctionType
from typing import Any, NamedTuple, TypeVar, overload
from weakref import WeakKeyDictionary

from solitaire_core.plugins import hooks
from solitaire_core.plugins.implementations import LATER_HOOKS, hook_arguments, marks_of

T = TypeVar("T")

PARENT = "parent"
# An attribute, because `functools.wraps` hands those on to any decorator above `@hookimpl`.
_CHILD = "solitaire_child"
_POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)


class Arguments(NamedTuple):
    """The names of those that a method must be given, and of those that have defaults."""

    needed: Sequence[str] = ()
    optional: Sequence[str] = ()

    def call(self, method: Callable[..., T], values: Mapping[str, object], *first: object) -> T:
        """Give the method only the values that it takes."""
        optional = {name: values[name] for name in self.optional if name in values}
        return method(*first, *[values[name] for name in self.needed], **optional)


class _Lineage(NamedTuple):
    """A method's class and name, its parent's arguments if it has one, and those of both."""

    owner: type
    name: str
    parents: Arguments | None
    joint: Arguments


class _Child:
    """A method that takes `parent`. Its callers give it the parent's arguments in place of that."""

    def __init__(self, written: FunctionType, specname: str | None) -> None:
        self._written, self._specname = written, specname
        needed, optional = _written_arguments(written)
        self._own = Arguments(needed[1:], optional)
        # A mixin has another parent in each class that uses it.
        self._lineages: WeakKeyDictionary[type, _Lineage] = WeakKeyDictionary()

    def lineage(self, plugin: object) -> _Lineage:
        if (found := self._lineages.get(type(plugin))) is None:
            found = self._lineages[type(plugin)] = self._trace(plugin)
        return found

    def answer(self, plugin: object, ordered: Sequence[object], named: dict[str, object]) -> object:
        owner, name, parents, joint = self.lineage(plugin)
        names = (*joint.needed, *joint.optional)
        values = dict(zip(names, ordered, strict=False)) | named
        if len(values) < len(ordered) + len(named) or not {*joint.needed} <= {*values} <= {*names}:
            raise TypeError(f"Call {owner.__name__}.{name} with these: {', '.join(joint.needed)}")

        def parent() -> object:
            return parents.call(getattr(super(owner, plugin), name), values) if parents else None

        return self._own.call(self._written, {**values, PARENT: parent}, plugin)

    def _trace(self, plugin: object) -> _Lineage:
        places = [
            (base, name)
            for base in type(plugin).__mro__
            for name, member in vars(base).items()
            if getattr(member, _CHILD, None) is self
        ]
        owner, name = places[-1] if places else (type(plugin), self._written.__name__)
        method = inherited(plugin, owner, name) if places else None
        parents = arguments_of(method, plugin) if method else None
        order = hook_arguments(self._specname or name)
        return _Lineage(owner, name, parents, _joined(self._own, parents or Arguments(), order))


class _Marker:
    """pluggy's marker, which also prepares a method that takes `parent`."""

    project_name = hooks.PROJECT

    # An override may take other arguments than its parent, so the type does not list them.
    @overload
    def __call__(self, function: Callable[..., T], **marks: Any) -> Callable[..., T]: ...
    @overload
    def __call__(
        self, function: None = None, **marks: Any
    ) -> Callable[[Callable[..., T]], Callable[..., T]]: ...
    def __call__(self, function: Any = None, *flags: Any, **marks: Any) -> Any:
        mark = hooks.hookimpl(None, *flags, **marks)
        if function is None:
            return partial(self._marked, mark, marks)
        return self._marked(mark, marks, function)

    def _marked(self, mark: Callable[[Any], Any], marks: Mapping[str, Any], function: Any) -> Any:
        # Before `parent` had a meaning, a hook could have one only if optional or with a default.
        if marks.get("optionalhook") or not _takes_parent(function):
            return mark(function)
        child = _Child(function, marks.get("specname"))

        @wraps(function)
        def method(plugin: object, /, *ordered: object, **named: object) -> object:
            return child.answer(plugin, ordered, named)

        setattr(method, _CHILD, child)
        return mark(method)


hookimpl = _Marker()


def asks_parent(method: object) -> bool:
    """Whether `@hookimpl` has prepared this method to be given `parent`."""
    return isinstance(getattr(method, _CHILD, None), _Child)


def inherited(plugin: object, owner: type, name: str) -> Callable[..., Any] | None:
    """The plugin's method that the one of this name in the class `owner` overrides, if any."""
    bases = type(plugin).__mro__
    members = (vars(base)[name] for base in bases[bases.index(owner) + 1 :] if name in vars(base))
    member = next(members, None)
    if member is None or (name in LATER_HOOKS and not marks_of(member, name)):
        return None
    method = getattr(super(owner, plugin), name)
    return method if callable(method) else None


def arguments_of(method: Callable[..., Any], plugin: object) -> Arguments:
    """What to give a plugin's bound method. One that asks its parent also takes the parent's."""
    if asks_parent(method):
        child: _Child = getattr(method, _CHILD)
        return child.lineage(plugin).joint
    return _written_arguments(method)


def for_pluggy(method: Callable[..., Any], plugin: object, hook: str) -> Callable[..., Any]:
    """The bound method as a function that lists every argument that it or its parents read."""
    if not asks_parent(method):
        return method
    needed, optional = arguments_of(method, plugin)
    names = [*needed, *(name for name in optional if name in hook_arguments(hook))]
    # pluggy reads the names from a function's code, so that has to be compiled with them.
    source = f"lambda {', '.join(names)}: method({', '.join(f'{n}={n}' for n in names)})"
    listing: Callable[..., Any] = eval(source, {"__name__": __name__, "method": method})
    return listing


def _takes_parent(function: object) -> bool:
    if not isinstance(function, FunctionType) or asks_parent(function):
        return False
    # Every hook of every game comes by here, and a signature is slow to read.
    names = getattr(getattr(unwrap(function), "__code__", None), "co_varnames", ())
    return PARENT in names and PARENT in _written_arguments(function).needed[1:]


def _written_arguments(function: Callable[..., Any]) -> Arguments:
    taken = [each for each in signature(function).parameters.values() if each.kind in _POSITIONAL]
    needed = [each.name for each in taken if each.default is each.empty]
    return Arguments(needed, [each.name for each in taken[len(needed) :]])


def _joined(own: Arguments, parents: Arguments, hooks_order: Sequence[str]) -> Arguments:
    """The parent's order comes first, since its other methods call the child in that order."""
    listed = dict.fromkeys([*parents.needed, *own.needed, *parents.optional, *own.optional])
    needed = {*parents.needed, *own.needed} - {PARENT}
    orders = (parents.needed, own.needed, hooks_order, list(listed))
    order = next(each for each in orders if needed <= set(each))
    optional = [name for name in listed if name not in {*needed, PARENT}]
    return Arguments([name for name in order if name in needed], optional)
