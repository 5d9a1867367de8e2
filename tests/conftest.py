import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A player's data folder of the test's own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("SOLITAIRE_HOME", str(folder))
    return folder
