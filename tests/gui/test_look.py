"""One look, light and dark: its contrast, its switch, and how it grows with the window."""

from itertools import product

import pytest
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel, QToolBar

from solitaire_gui import look
from solitaire_gui.look import DARK, LIGHT, Tone

GROUNDS = ("window", "surface", "hover", "chosen")
# WCAG 2.2, level AA: 4.5 for text, and 3 for what shows where a control is and its state.
PAIRS = [
    *product(("text", *Tone), GROUNDS, [4.5]),
    *product(["on_accent"], ("accent", "accent_hover"), [4.5]),
    ("text", "notice", 4.5),
    *product(("outline", "focus"), ("window", "surface"), [3]),
    ("accent", "window", 3),
]


def contrast(one, other):
    def luminance(colour):
        parts = QColor(colour).getRgbF()[:3]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    low, high = sorted(map(luminance, (one, other)))
    return (high + 0.05) / (low + 0.05)


@pytest.mark.parametrize("colours", [LIGHT, DARK], ids=["light", "dark"])
def test_contrast_meets_wcag_aa(colours):
    assert contrast("#767676", "white") == pytest.approx(4.54, abs=0.01)
    shades = vars(colours)
    weak = [(a, b) for a, b, least in PAIRS if contrast(shades[a], shades[b]) < least]
    assert weak == []


def ground(widget):
    return widget.grab().toImage().pixelColor(widget.width() - 3, widget.height() - 3).name()


def test_the_theme_changes_the_window_and_an_open_dialog_at_once(sit):
    player = sit("yukon", 1)
    player.keys("Ctrl+,")
    assert ground(player.window) == ground(player.dialog) == LIGHT.window
    player.push("Dark")
    assert ground(player.window) == ground(player.dialog) == DARK.window
    player.push("As the system")
    assert ground(player.window) == LIGHT.window


def test_the_theme_follows_the_system_until_one_is_chosen(sit, qapp, monkeypatch):
    player, hints = sit("yukon", 1), qapp.styleHints()
    dark = type(hints.colorScheme()).Dark
    monkeypatch.setattr(hints, "colorScheme", lambda: dark)
    hints.colorSchemeChanged.emit(dark)
    assert ground(player.window) == DARK.window
    player.window.preferences.change(appearance="light")
    assert ground(player.window) == LIGHT.window


def test_text_and_panels_grow_with_the_window_and_shrink_again(sit):
    player = sit("yukon", 1, settings={"fair_play": False})
    player.play("t2-t4")
    player.keys("Ctrl+E")
    window, panel = player.window, player.window.panels.review_panel

    def sizes(width, height):
        window.resize(width, height)
        player.wait(lambda: window.centralWidget().width() == width)
        QTest.qWait(20)
        texts = [w for kind in (QLabel, QAbstractButton) for w in panel.findChildren(kind)]
        fonts = [each.fontInfo().pixelSize() for each in (panel.moves, window.menuBar(), *texts)]
        return [*fonts, panel.width(), window.findChild(QToolBar).iconSize().width()]

    small, large = sizes(1024, 600), sizes(1920, 1080)
    assert all(after >= 1.3 * before for before, after in zip(small, large, strict=True))
    assert sizes(1024, 600) == small
    assert (window.height(), look.px(13)) == (600, panel.moves.fontInfo().pixelSize())
