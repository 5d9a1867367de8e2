"""Where the player's data lives."""

import os
from pathlib import Path


def data_folder() -> Path:
    """`SOLITAIRE_HOME`, or else the system's folder for an application's data. It may not exist."""
    if chosen := os.environ.get("SOLITAIRE_HOME"):
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 - Path's may raise
    from platformdirs import user_data_path

    return user_data_path("solitaire-framework", appauthor=False)
