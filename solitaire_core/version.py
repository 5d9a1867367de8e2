"""The installed version."""

from importlib.metadata import version

from solitaire_core.rules.registry import DISTRIBUTION


def installed_version() -> str:
    """Such as "1.0.0"."""
    return version(DISTRIBUTION)
