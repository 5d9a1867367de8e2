"""Decks from SVG files, which are drawn here in the formats of KDE and Aisleriot."""

import gzip

import pytest
from PySide6.QtGui import QColor

from solitaire_gui.themes.deck_files import deck_name, installed_decks

RANKS = [*range(1, 11), "jack", "queen", "king"]
SUITS = ["club", "diamond", "heart", "spade"]
KDE, AISLERIOT, LIME = "{rank}_{suit}", "{suit}_{rank}", QColor("lime")


def drawing(scheme, without="", width=70):
    ids = [scheme.format(rank=rank, suit=suit) for rank in RANKS for suit in SUITS] + ["back"]
    cards = (
        f'<rect id="{id}" width="{width}" height="100" fill="lime"/>' for id in ids if id != without
    )
    return f'<svg xmlns="http://www.w3.org/2000/svg">{"".join(cards)}</svg>'.encode()


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """The files of three decks, in a data folder that is the only one."""
    for name in ("XDG_DATA_HOME", "XDG_DATA_DIRS"):
        monkeypatch.setenv(name, str(tmp_path))
    files = {
        "aisleriot/cards/old_one.svg": drawing(AISLERIOT),
        "carddecks/a/index.desktop": b"[KDE Backdeck]\nName=<i>100%\nName[de]=X\nSVG=a.svgz\n",
        "aisleriot/cards/torn.svgz": gzip.compress(drawing(AISLERIOT, without="heart_7")),
        "carddecks/a/a.svgz": gzip.compress(drawing(KDE)),
    }
    for name, data in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    return [tmp_path / name for name in files][:3]


def colours(player, card, rows):
    """Those that a card's picture has, in these parts of its height."""
    spot = player.spot(card)
    image = player.view.table.stacks[spot.pile][spot.index].pixmap().toImage()
    points = [(x, int(image.height() * y)) for x in range(8, image.width() - 8) for y in rows]
    return {image.pixelColor(*point).name() for point in points}


def test_installed_decks_are_found_and_named(installed):
    assert list(map(deck_name, installed_decks())) == ["<i>100%", "Old one", "Torn"]


@pytest.mark.parametrize("index", [0, 1])
def test_a_covered_card_keeps_our_rank_and_suit(sit, installed, index):
    player = sit("yukon", 1, settings={"deck_file": str(installed[index])})
    assert colours(player, "7S", [0.1, 0.6]) == colours(player, "5H", [0.6]) == {LIME.name()}
    assert {"#fffdf8", "#cc1a2b"} <= colours(player, "5H", [0.1])
    player.play("t2-t4", "t2-t7")
    assert colours(player, "QD", [0.1]) == {LIME.name()}
    player.check_view()


def test_settings_previews_each_deck_and_refuses_a_damaged_one(sit, installed):
    player = sit("yukon", 1)
    player.keys("Ctrl+,")
    player.push("Built in…")
    dialog = player.dialog
    player.wait(lambda: dialog.decks.item(3).text() == "Torn (damaged)")
    assert dialog.decks.item(1).icon().pixmap(160).toImage().pixelColor(140, 40) == LIME
    dialog.choose(str(installed[2]))
    assert dialog.note.text().endswith("torn.svgz cannot be used: it has no card called heart_7")
    assert not dialog.confirm.isEnabled()
    dialog.choose(picked := str(installed[1].with_name("a.svgz")))
    player.push("Use this deck")
    assert (player.window.preferences.now.deck_file, colours(player, "7S", [0.6])) == (
        picked,
        {LIME.name()},
    )


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("cut.svg", drawing(KDE)[:500], "it is not an SVG drawing"),
        ("gone.svg", None, "gone.svg is not there"),
        ("index.desktop", b"SVG=x", "it is not the index of a KDE deck"),
        ("index.desktop", b"[KDE Backdeck]\nSVG=x.svg", "x.svg is not there"),
    ],
)
def test_a_damaged_deck_is_named_and_ours_is_used(sit, tmp_path, name, data, cause):
    if data:
        (tmp_path / name).write_bytes(data)
    player = sit("yukon", 1, settings={"deck_file": str(tmp_path / name)})
    [notice] = player.notices
    assert notice.startswith(f"The deck {tmp_path / name} cannot be used: {cause}")
    assert "#faf4e4" in colours(player, "7S", [0.6])
