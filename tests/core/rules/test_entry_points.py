"""Finding entry points, with the standard library's reader as the reference."""

from importlib import metadata

from solitaire_core.rules.entry_points import entry_points


def install(folder, name, text):
    (folder / name).mkdir(parents=True)
    (folder / name / "entry_points.txt").write_bytes(text)


def ours(group):
    return {(entry.name, entry.value) for entry in entry_points() if entry.group == group}


def test_it_agrees_with_the_standard_library(tmp_path, monkeypatch):
    text = b"# note\r\n[trial]\r\n a-b = os.path : join [extra]\r\n\r\n[other]\r\nc=d\r\n"
    install(tmp_path / "new", "My.Game-2.dist-info", text)
    install(tmp_path / "old", "my_game-1.dist-info", b"[trial]\nshadowed = x:y")
    install(tmp_path / "old", "legacy.egg-info", b"[trial]\nlegacy = os:path.join")
    for folder in ("old", "new", "missing"):
        monkeypatch.syspath_prepend(tmp_path / folder)
    for group in ("trial", "solitaire", "console_scripts"):
        assert ours(group) == {(e.name, e.value) for e in metadata.entry_points(group=group)}
    loaded = [entry.load().__name__ for entry in entry_points() if entry.group == "trial"]
    assert loaded == ["join", "join"]


def test_a_malformed_file_hides_nothing_else(tmp_path, monkeypatch):
    install(tmp_path, "bad-1.dist-info", b"[trial]\nno equals sign \xff\ngood = a:b")
    monkeypatch.syspath_prepend(tmp_path)
    assert ours("trial") == {("good", "a:b")}
    assert ours("solitaire")
