"""The installed version."""

from solitaire_core.rules.registry import DISTRIBUTION


def installed_version() -> str:
    """Such as "1.0.0"."""
    from importlib.metadata import version  # Slow to import, and seldom needed.

    return version(DISTRIBUTION)
