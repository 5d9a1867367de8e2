"""Decks from SVG files, which are drawn here in the formats of KDE and Aisleriot."""

import base64
import gzip
import struct
import weakref
import zlib

import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QBitmap, QColor, QImage, QPainter, QRegion

from solitaire_core import InputError
from solitaire_core.storage.settings import Settings
from solitaire_gui.dialogs.decks import DeckDialog
from solitaire_gui.dialogs.frame import present
from solitaire_gui.table.images import Images
from solitaire_gui.themes.chosen_deck import chosen_deck
from solitaire_gui.themes.deck_files import deck_name, installed_decks, read_deck
from tests.core.tables import card

RANKS = [*range(1, 11), "jack", "queen", "king"]
SUITS = ["club", "diamond", "heart", "spade"]
KDE, AISLERIOT, LIME = "{rank}_{suit}", "{suit}_{rank}", QColor("lime")
WHOLE, DISC = 'width="100" height="140"', '<circle cx="50" cy="70" r="20"'
CLIP, CLIPPED = f'<clipPath id="c">{DISC}/></clipPath>', f'<rect {WHOLE} clip-path="url(#c)"/>'
PIP = '<symbol id="s" viewBox="-500 -500 1000 1000" {}><circle r="{}"/></symbol>'


def drawing(scheme, without="", width=70, fill="lime"):
    ids = [scheme.format(rank=rank, suit=suit) for rank in RANKS for suit in SUITS] + ["back"]
    cards = (
        f'<rect id="{id}" width="{width}" height="100" fill="{fill}"/>'
        for id in ids
        if id != without
    )
    return f'<svg xmlns="http://www.w3.org/2000/svg">{"".join(cards)}</svg>'.encode()


def with_back(content, defs="", prologue=""):
    """A deck whose back is white, 100 by 140, and has this on it."""
    back = f'<g id="back"><rect width="100" height="140" fill="#fff"/>{content}</g>'
    faces = drawing(KDE, without="back").decode().removesuffix("</svg>")
    return f"{prologue}{faces}<defs>{defs}</defs>{back}</svg>".encode()


def repeated(levels, link='<use href="#u{}"/>', tag="g", times=10):
    """A deck in which each level holds the one before so many times."""
    parts = (f'<{tag} id="u{n + 1}">{link.format(n) * times}</{tag}>' for n in range(levels))
    return with_back(link.format(levels), f'<{tag} id="u0">{DISC}/></{tag}>{"".join(parts)}')


def png(width=1, height=1, pixels=b"\0\0\0\0"):
    """A black picture, or with too few pixels only its header."""
    header = b"IHDR" + struct.pack(">2I5B", width, height, 8, 2, 0, 0, 0)
    chunks = (header, b"IDAT" + zlib.compress(pixels), b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each))
        for each in chunks
    )


def image(data):
    return f'<image href="data:image/png;base64,{base64.b64encode(data).decode()}" {WHOLE}/>'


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


def colours(player, name, rows):
    """Those that a card's picture has, in these parts of its height."""
    spot = player.spot(name)
    return colours_of(player.view.table.stacks[spot.pile][spot.index].pixmap(), rows)


def colours_of(pixmap, rows):
    image = pixmap.toImage()
    points = [(x, int(image.height() * y)) for x in range(8, image.width() - 8) for y in rows]
    return {image.pixelColor(*point).name() for point in points}


def images_of(tmp_path, data, **settings):
    (path := tmp_path / "deck.svg").write_bytes(data)
    return Images(1, 1, chosen_deck(Settings(deck_file=str(path), **settings)))


def solid_part(pixmap):
    return QRegion(QBitmap.fromImage(pixmap.toImage().createAlphaMask())).boundingRect()


def open_dialog(player):
    present(dialog := DeckDialog(player.window.preferences, player.window))
    return dialog


def test_installed_decks_are_found_and_named(installed):
    assert list(map(deck_name, installed_decks())) == ["<i>100%", "Old one", "Torn"]


@pytest.mark.parametrize("index", [0, 1])
def test_a_deck_is_its_own_until_the_large_index_goes_on_every_card(sit, installed, index):
    player = sit("yukon", 1, settings={"deck_file": str(installed[index])})
    for name in ("7S", "5H"):
        assert colours(player, name, [0.1, 0.6]) == {LIME.name()}
    player.window.preferences.change(large_index=True)
    for name in ("JD", "5H"):
        assert {LIME.name(), "#cc1a2b"} <= colours(player, name, [0.1])
        assert "#fffdf8" not in colours(player, name, [0.1, 0.6])
    player.play("t2-t4", "t2-t7")
    player.check_view()


@pytest.mark.parametrize("large_index", [False, True])
def test_a_squeezed_back_is_the_decks_own(qapp, tmp_path, large_index):
    images = images_of(tmp_path, drawing(KDE), large_index=large_index)
    assert colours_of(images.card(card("<5H>"), strip=6), [0.02, 0.5]) == {LIME.name()}


def test_a_face_without_the_large_index_is_painted_once_for_every_fan(qapp, tmp_path):
    images, fans = images_of(tmp_path, drawing(KDE)), [{}, {"strip": 15}, {"edge": -30}]
    assert len({images.card(card("5H"), **fan).cacheKey() for fan in fans}) == 1


@pytest.mark.parametrize("fan", [{"strip": 15}, {"edge": -30}])
def test_a_face_fitted_to_a_fan_is_kept_only_while_something_holds_it(qapp, tmp_path, fan):
    images = images_of(tmp_path, drawing(KDE), large_index=True)
    face = images.card(card("5H"), **fan)
    assert images.card(card("5H"), **fan) is face
    watched = weakref.ref(face)
    del face
    assert watched() is None


@pytest.mark.parametrize(("edge", "left"), [(30, 0), (-30, 70)])
def test_the_large_index_lies_in_what_a_sideways_fan_shows(qapp, tmp_path, edge, left):
    face = images_of(tmp_path, drawing(KDE), large_index=True).card(card("5H"), edge=edge)
    image = face.toImage()
    inked = [x for x in range(100) for y in range(60) if image.pixelColor(x, y).name() == "#cc1a2b"]
    assert left <= min(inked) < max(inked) < left + 30


@pytest.mark.parametrize("name", ["5H", "5S"])
def test_the_large_index_is_light_on_dark_paper(qapp, tmp_path, name):
    images = images_of(tmp_path, drawing(KDE, fill="#400"), large_index=True)
    strip = colours_of(images.card(card(name)), [0.1])
    assert "#440000" in strip
    assert max(QColor(each).lightness() for each in strip) > 220


@pytest.mark.parametrize(("width", "box"), [(60, (8, 0, 84, 140)), (125, (0, 0, 100, 80))])
def test_a_deck_keeps_its_shape_and_what_lies_on_or_under_it_follows(qapp, tmp_path, width, box):
    images = images_of(tmp_path, drawing(KDE, width=width))
    assert solid_part(images.card(card("5H"))) == QRect(*box)
    for pixmap in (images.veil(), images.slot(None), images.count(24)):
        image = pixmap.toImage()
        drawn = [(x, y) for x in range(100) for y in range(140) if image.pixelColor(x, y).alpha()]
        assert drawn
        assert all(QRect(*box).adjusted(-2, -2, 2, 2).contains(*point) for point in drawn)


def test_the_dialog_shows_what_the_large_index_does_and_keeps_the_choice(sit, installed):
    player = sit("yukon", 1)
    dialog = open_dialog(player)
    assert not dialog.large_index.isEnabled()
    dialog.choose(str(installed[0]))
    rows = [step / 40 for step in range(40)]
    assert "#cc1a2b" not in colours_of(dialog.sample.grab(), rows)
    player.keys("Alt+L")
    player.wait(dialog.large_index.isChecked)
    assert {"#cc1a2b", LIME.name()} <= colours_of(dialog.sample.grab(), rows)
    assert not player.window.preferences.now.large_index
    player.push("Use this deck")
    assert "#cc1a2b" in colours(player, "5H", [0.1])


def test_a_damaged_deck_cannot_be_taken_before_it_has_been_read(sit, installed):
    player = sit("yukon", 1)
    dialog = open_dialog(player)
    dialog.decks.setCurrentRow(3)
    dialog.confirm.click()
    assert (dialog.isVisible(), player.window.preferences.now.deck_file) == (True, "")


def test_the_dialog_previews_each_deck_and_refuses_a_damaged_one(sit, installed):
    player = sit("yukon", 1)
    dialog = open_dialog(player)
    player.wait(lambda: dialog.decks.item(3).text() == "Unusable: Torn")
    assert LIME.name() in colours_of(dialog.decks.item(1).icon().pixmap(160), [0.5])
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
        ("cut.svgz", gzip.compress(drawing(KDE))[:200], "it cannot be unpacked"),
        ("nested.svg", repeated(9), "it repeats its parts to more than 300,000 elements"),
        ("gone.svg", None, "gone.svg is not there"),
        ("index.desktop", b"SVG=x", "it is not the index of a KDE deck"),
        ("index.desktop", b"[KDE Backdeck]\nSVG=x.svg", "x.svg is not there"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_deck_is_named_and_ours_is_used(sit, tmp_path, name, data, cause):
    if data:
        (tmp_path / name).write_bytes(data)
    player = sit("yukon", 1, settings={"deck_file": str(tmp_path / name)})
    [notice] = player.notices
    assert notice.startswith(f"The deck {tmp_path / name} cannot be used: {cause}")
    assert "#faf4e4" in colours(player, "7S", [0.6])
    assert player.window.preferences.now.deck_file == str(tmp_path / name)


def black_part(path):
    """The left, top, right and bottom of what is black on a deck's back, to five units."""
    picture = QImage(100, 140, QImage.Format.Format_RGB32)
    picture.fill(QColor("white"))
    with QPainter(picture) as painter:
        chosen_deck(Settings(deck_file=str(path))).paint_back(painter)
    points = [(x, y) for x in range(2, 100, 5) for y in range(2, 140, 5)]
    xs, ys = zip(*(each for each in points if picture.pixelColor(*each).value() < 9), strict=True)
    return min(xs) - 2, min(ys) - 2, max(xs) + 3, max(ys) + 3


MIDDLE = (30, 50, 70, 90)
STOPS = '<stop offset=".5"/><stop offset=".5" stop-color="#fff"/>'
DRAWN = {
    "clip": (with_back(CLIPPED, CLIP), MIDDLE),
    "clip of a shape larger than the card": (
        with_back('<rect x="-90" width="300" height="250" clip-path="url(#c)"/>', CLIP),
        MIDDLE,
    ),
    "clip whose outline has paint of its own": (
        with_back(
            CLIPPED,
            f'{DISC} id="o" fill="none" stroke="#fff" stroke-width="30"/>'
            '<clipPath id="c" transform="translate(10)"><use href="#o" y="20"/></clipPath>',
        ),
        (40, 70, 80, 110),
    ),
    "clip of a moved copy": (
        with_back('<use href="#o" x="10" clip-path="url(#c)"/>', f'{CLIP}<rect id="o" {WHOLE}/>'),
        (40, 50, 80, 90),
    ),
    "clip within a clip": (
        with_back(
            f'<g clip-path="url(#d)">{CLIPPED}</g>',
            f'{CLIP}<clipPath id="d"><rect width="50" height="140"/></clipPath>',
        ),
        (30, 50, 50, 90),
    ),
    "clip in a style sheet": (
        with_back(
            f'<rect class="b a" {WHOLE} fill="#fff"/>',
            f"{CLIP}<style>/* x */ .a, #z {{clip-path: url(#c); fill: #000}} rect.c, rect "
            "{stroke: none} .b {font-size: 3px} * {clip-path: none}</style>",
        ),
        MIDDLE,
    ),
    "symbol": (
        with_back('<use href="#s" x="10" y="50" width="80" height="40"/>', PIP.format("", 500)),
        MIDDLE,
    ),
    "symbol that is aligned, and cut at its edge": (
        with_back(
            '<use href="#s" x="10" y="50" width="80" height="40"/>',
            PIP.format('preserveAspectRatio="xMinYMid"', 750),
        ),
        (10, 50, 60, 90),
    ),
    "inner drawing": (
        with_back(
            f'<svg x="30" y="50" width="40" height="40" viewBox="30 50 40 40">{DISC}/></svg>'
        ),
        MIDDLE,
    ),
    "picture of another shape": (with_back(image(png())), (0, 20, 100, 120)),
    "picture in a file": (with_back(f'<image href="dot.png" {WHOLE}/>'), (0, 20, 100, 120)),
    "stroke under the fill": (
        with_back(f'<g paint-order="stroke">{DISC} stroke="red" stroke-width="20"/></g>'),
        MIDDLE,
    ),
    "gradient that takes its direction from another": (
        with_back(
            f'<rect {WHOLE} fill="url(#g)"/>',
            f'<linearGradient id="f" x2="0" y2="1">{STOPS}</linearGradient>'
            '<linearGradient id="g" xlink:href="#f"/>',
        ),
        (0, 0, 100, 70),
    ),
    "forty levels": (with_back(f"{'<g>' * 40}{DISC}/>{'</g>' * 40}"), MIDDLE),
    "entity": (
        with_back(f'{DISC} style="&s;"/>', prologue='<!DOCTYPE svg [<!ENTITY s "fill:#000">]>'),
        MIDDLE,
    ),
    "what no card draws is not refused": (with_back(f"{DISC}/>", "<textPath/>"), MIDDLE),
}


@pytest.mark.parametrize("case", DRAWN)
def test_a_deck_is_drawn_as_svg_defines(qapp, tmp_path, case):
    data, expected = DRAWN[case]
    (tmp_path / "dot.png").write_bytes(png())
    (path := tmp_path / "deck.svg").write_bytes(data)
    assert black_part(path) == expected


def test_each_line_of_a_text_is_drawn_in_its_place(qapp, tmp_path):
    lines = '<{0} x="20" y="50">H</{0}><{0} x="20" y="120">H</{0}>'
    font = 'font-size="50" stroke="#000" stroke-width="6"'
    for tag, inner in ("text", "tspan"), ("g", "text"):
        content = f"<{tag} {font}>{lines.format(inner)}</{tag}>"
        (tmp_path / f"{tag}.svg").write_bytes(with_back(content))
    assert black_part(tmp_path / "text.svg") == black_part(tmp_path / "g.svg")


LARGE, REPEATS = "it is larger than 16 MB when unpacked", "it repeats its parts to more than"
DEEP, CYCLE = "its parts are nested more than 64 deep", "a part of it contains itself"
PICTURE = "a picture in it is missing, damaged or not a bitmap"
REFUSED = {
    "packed": (gzip.compress(b" " * 2**20) * 600, LARGE),
    "long entity": (
        with_back("&a;" * 200, "", f'<!DOCTYPE a [<!ENTITY a "{"a" * 10**5}">]>'),
        LARGE,
    ),
    "entities in an entity": (
        with_back("&b;", "", '<!DOCTYPE a [<!ENTITY a "a"><!ENTITY b "&a;&a;">]>'),
        "it has XML entities that hold more than plain text",
    ),
    "elements": (with_back("<g/>" * 30_000), "it has more than 30,000 elements"),
    "attributes": (with_back(f'<g style="{"a:b;" * 300_000}"/>'), "more than 300,000 attributes"),
    "style sheet": (with_back(f"<style>{' ' * 100_001}</style>"), "more than 100,000 characters"),
    "levels": (with_back("<g>" * 5000 + "</g>" * 5000), DEEP),
    "levels of copies": (repeated(40, times=1), DEEP),
    "copies": (repeated(6), REPEATS),
    "masks": (repeated(6, '<g style="mask:url(#u{})"/>', "mask"), REPEATS),
    "inherited patterns": (
        repeated(6, f'<g fill="url(#u{{}})">{"<rect/>" * 10}</g>', "pattern", 1),
        REPEATS,
    ),
    "copies of a long path": (
        with_back('<use href="#p"/>' * 700, f'<path id="p" d="M0 0{"h1" * 50_000}"/>'),
        REPEATS,
    ),
    "copy of itself": (with_back('<use href="#back"/>'), CYCLE),
    "clip of itself": (with_back(CLIPPED, f'<clipPath id="c">{CLIPPED}</clipPath>'), CYCLE),
    "classes": (
        with_back(f'<style>.a {{fill: red}}</style><g class="{"a " * 17}"/>'),
        "16 classes",
    ),
    "pictures": (with_back(image(png()) * 1001), "it has more than 1,000 pictures"),
    "pixels": (with_back(image(png(4000, 4000)) * 2), "more than 25,000,000 pixels"),
    "cut picture": (with_back(image(png(40, 40))), PICTURE),
    "drawing as a picture": (with_back(image(repeated(9))), PICTURE),
    "missing picture": (with_back(f'<image href="gone.png" {WHOLE}/>'), PICTURE),
    "empty card": (
        drawing(KDE, without="back").replace(b"</svg>", b'<g id="back"/></svg>'),
        "its card back is empty",
    ),
    "colour": (with_back(f'{DISC} fill="hsl(0,99%,50%)"/>'), "cannot draw (fill: hsl(0,99%,50%))"),
    "blend": (with_back(f'{DISC} style="mix-blend-mode:hue"/>'), "(mix-blend-mode: hue)"),
    "unit": (with_back('<rect width="50%" height="9"/>'), "(width: 50%)"),
    "filter": (
        with_back(f'{DISC} filter="url(#f)"/>', '<filter id="f"><feMorphology/></filter>'),
        "(feMorphology)",
    ),
    "selector": (with_back("<style>g > rect {fill: red}</style>"), "(style: g > rect)"),
    "symbol of no size": (with_back('<use href="#s"/>', PIP.format("", 500)), "(symbol: 100%)"),
    "part of another file": (with_back('<use href="a.svg#s"/>'), "(use: a.svg#s)"),
    "colour of a copy": (
        with_back('<use href="#o" color="red"/>', f'{DISC} id="o" fill="currentColor"/>'),
        "(currentColor)",
    ),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_deck_past_a_limit_or_beyond_qt_is_refused_with_the_cause(qapp, tmp_path, case):
    data, cause = REFUSED[case]
    (path := tmp_path / "deck.svg").write_bytes(data)
    with pytest.raises(InputError) as refusal:
        read_deck(path)
    assert cause in str(refusal.value)
