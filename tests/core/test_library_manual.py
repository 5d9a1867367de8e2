import doctest
from pathlib import Path

MANUAL = Path(__file__).parents[2] / "docs" / "library.md"


def test_the_manuals_examples_give_what_they_show(monkeypatch):
    monkeypatch.chdir(MANUAL.parents[1])
    results = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert results.attempted > 10
    assert results.failed == 0
