"""Which hooks a plugin wrote for itself. The kit knows what the core's own pieces can do."""

from solitaire_core.rules import parts
from solitaire_core.rules.defaults import Defaults
from solitaire_core.rules.rules import Rules


def is_default(rules: Rules, hook: str) -> bool:
    """Whether only the core's default answers the hook."""
    return all(type(each) is Defaults for each in rules.manager.implementers(hook))


def has_own(rules: Rules, hook: str) -> bool:
    """Whether anything but the core's default and ready-made parts answers the hook."""
    core = (Defaults.__module__, parts.__name__)
    return any(type(each).__module__ not in core for each in rules.manager.implementers(hook))
