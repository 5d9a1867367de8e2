"""Finding the plugins of installed packages."""

import sys
from zipfile import ZipFile

import pytest

from solitaire_core import new_game, open_game
from solitaire_core.plugins.discovery import installed_entries
from solitaire_core.rules.registry import Registry


def install(folder, name, text):
    (info := folder / f"{name}-1.dist-info").mkdir(parents=True)
    (info / "METADATA").write_text(f"Name: {name}\nVersion: 1\n")
    (info / "entry_points.txt").write_bytes(text)
    return info


def names():
    return {entry.name for entry in installed_entries()}


def test_a_zipped_plugin_is_found(tmp_path, monkeypatch):
    with ZipFile(tmp_path / "game.zip", "w") as file:
        source = "from solitaire_variants.yukon import Yukon\nclass Game(Yukon): id = 'zipped'"
        file.writestr("zipped_game.py", source)
        file.writestr("zipped-1.dist-info/METADATA", "Name: zipped\nVersion: 1\n")
        file.writestr(
            "zipped-1.dist-info/entry_points.txt", "[solitaire]\nzipped = zipped_game:Game"
        )
    monkeypatch.syspath_prepend(tmp_path / "game.zip")
    assert new_game("zipped", deal=1).variant.id == "zipped"
    del sys.modules["zipped_game"]


def test_of_two_copies_of_a_package_the_first_on_the_path_counts(tmp_path, monkeypatch):
    install(tmp_path / "new", "My.Game", b"# note\r\n[solitaire]\r\n new = a : b [extra]\r\n")
    install(tmp_path / "old", "my_game", b"[solitaire]\nold = x:y")
    for folder in ("old", "new", "missing"):
        monkeypatch.syspath_prepend(tmp_path / folder)
    assert names() & {"new", "old"} == {"new"}


@pytest.mark.parametrize("text", [b"[solitaire]\nno equals sign", b"[other]\na = \xff", b"\0["])
def test_a_malformed_package_hides_no_other(tmp_path, monkeypatch, text):
    install(tmp_path, "bad", text)
    (install(tmp_path, "good", b"[solitaire]\ngood = a:b") / "METADATA").unlink()
    monkeypatch.syspath_prepend(tmp_path)
    assert names() >= {"good", "yukon"}


@pytest.mark.parametrize(("id", "name"), [("canfield", "Mine"), ("spider", "Spider")])
def test_an_installed_plugin_takes_a_later_built_ins_id_but_no_reserved_one(
    tmp_path, monkeypatch, id, name
):
    source = (
        f"from solitaire_variants.yukon import Yukon\nclass G(Yukon): id, name = {id!r}, 'Mine'"
    )
    (tmp_path / f"own_{id}.py").write_text(source)
    install(tmp_path, "own", f"[solitaire]\n{id} = own_{id}:G".encode())
    monkeypatch.syspath_prepend(tmp_path)
    assert open_game(new_game(id, deal=1).export()).variant.name == name
    assert bool(Registry().problems) == (name != "Mine")


@pytest.mark.parametrize(("name", "is_taken"), [("own_game.py", True), ("other.py", False)])
def test_the_file_of_an_installed_plugin_may_be_named_in_its_place(
    tmp_path, monkeypatch, name, is_taken
):
    source = "from solitaire_variants.yukon import Yukon\nclass G(Yukon): id = 'own'"
    (tmp_path / name).write_text(source)
    install(tmp_path, "own", b"[solitaire]\nown = package.own_game:G")
    monkeypatch.syspath_prepend(tmp_path)
    registry = Registry([tmp_path / name])
    assert (bool(registry.uninstalled), not registry.problems) == (is_taken, is_taken)
