"""Choosing options, and plugins that misbehave."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QLabel

from tests.gui.boards import winning_line

ODD = """
    from solitaire_core import Option, hookimpl
    from solitaire_variants.yukon import Yukon

    class Odd(Yukon):
        id = "odd"
        name = "<b>Odd</b> & [*]"
        rules = "Aces <i>first</i> &amp; <img src='x'>"
        mood = Option("R&D <u>on</u>", True, False)

        @hookimpl
        def forbid(self, state, action):
            return "<h1>No</h1>" if str(action) == "t2-t4" else None
"""
FAULTY = """
    from solitaire_core import hookimpl
    from solitaire_variants.yukon import Yukon

    class Faulty(Yukon):
        id = "faulty"
        name = "Faulty"

        @hookimpl
        def settle(self, action):
            if str(action) == "t5-t2/5":
                raise KeyError("oops")
"""


def test_the_options_dialog_is_built_from_the_variant(sit):
    player = sit("klondike", 1)
    player.keys("Ctrl+Shift+O")
    draw, redeals, _ = player.dialog.findChildren(QComboBox)
    assert [redeals.itemText(i) for i in range(redeals.count())] == ["Unlimited", "2", "0"]
    draw.setCurrentText("3")
    next(box for box in player.dialog.findChildren(QCheckBox) if "Open" in box.text()).click()
    player.push("New game")
    expected = (
        "klondike",
        (("draw", 3), ("redeals", "unlimited"), ("scoring", "standard")),
        ("open-spaces",),
    )
    assert player.session.rules.key == expected
    player.keys("F1")
    assert "Any card fills an empty column" in player.page_text()


def test_a_plugins_text_stays_plain(sit, plugin):
    player = sit(None, 1, plugins=[plugin(ODD)])
    assert player.window.windowHandle().title() == "<b>Odd</b> & [*]"
    player.drag("7S", "8D")
    assert player.status == "<h1>No</h1>"
    player.keys("F1")
    assert "<b>Odd</b> & [*]\nAces <i>first</i> &amp; <img src='x'>" in player.page_text()
    player.push("Close")
    formats = {}
    for keys in ("Ctrl+G", "Ctrl+T", "Ctrl+Shift+O"):
        player.keys(keys)
        labels = player.window.findChildren(QLabel)
        formats[keys] = {label.textFormat() for label in labels if "<" in label.text()}
        boxes = [box.text() for box in player.dialog.findChildren(QCheckBox)]
        player.keys("Esc")
    assert formats["Ctrl+G"] == formats["Ctrl+Shift+O"] == {Qt.TextFormat.PlainText}
    assert formats["Ctrl+T"] <= {Qt.TextFormat.PlainText}
    assert "R&&D <u>on</u>" in boxes


def test_a_hook_that_raises_leaves_the_game_as_it_was_and_names_the_plugin(sit, plugin):
    player = sit(None, 1, plugins=[plugin(FAULTY)])
    player.play(winning_line(1)[0])
    before = player.state
    player.drag("4H", "5C")
    assert player.state == before
    assert player.notices == [
        "The plugin faulty failed in settle: KeyError: 'oops' (plugin.py, line 12)"
    ]
    player.check_view()


def test_a_broken_plugin_is_reported_and_the_others_load(sit, plugin):
    player = sit(None, 1, plugins=[plugin("import no_such_module", "broken.py"), plugin(FAULTY)])
    assert player.window.windowTitle() == "Faulty"
    assert "broken.py" in player.notices[0]


def test_a_game_whose_plugin_is_gone_is_explained_and_kept(sit, plugin):
    file = plugin(FAULTY)
    player = sit(None, 1, plugins=[file])
    player.play(winning_line(1)[0])
    player.window.close()
    player = sit()
    assert player.window.windowTitle() == "Yukon"
    assert "faulty" in player.notices[0]
    player.window.close()
    assert sit(plugins=[file]).moves == winning_line(1)[:1]


def test_a_modifiers_option_is_in_the_dialog_and_the_title(sit, plugin):
    source = """
        from solitaire_core import Modifier, Option

        class Few(Modifier):
            id = name = rules = "few"
            limit = Option("Undos", 3, 1)
    """
    player = sit("yukon", 1, plugins=[plugin(source)])
    player.keys("Ctrl+Shift+O")
    next(box for box in player.dialog.findChildren(QCheckBox) if box.text() == "few").click()
    player.dialog.findChild(QComboBox).setCurrentText("1")
    player.push("New game")
    assert player.window.windowTitle() == "Yukon (Undos: 1, few)"


def test_a_syntax_error_is_the_first_thing_said(sit, plugin):
    player = sit(None, 1, plugins=[plugin(FAULTY)])
    player.window.close()
    player = sit(plugins=[plugin(FAULTY + "    def (")])
    assert "SyntaxError" in player.notices[0]
    assert "plugin.py, line 13" in player.notices[0]


OWN_CANFIELD = """
    from solitaire_core import deal_rows, hookimpl
    from solitaire_variants.freecell import FreeCell

    class Mine(FreeCell):
        id = "canfield"
        name = "My Canfield"

        @hookimpl
        def deal(self, deck, state):
            return deal_rows(deck, state, up=[7, 7, 7, 7, 6, 6, 6, 6])
"""


def test_a_plugin_takes_a_later_built_ins_id_in_silence_and_its_save_opens(sit, plugin):
    file = plugin(OWN_CANFIELD)
    player = sit("canfield", 1, plugins=[file])
    player.play("t1-c1")
    player.window.close()
    player = sit("canfield", plugins=[file])
    assert (player.window.windowTitle(), player.moves) == ("My Canfield", ["t1-c1"])
    assert player.notices == []


def test_a_save_whose_deal_has_changed_says_so(sit, plugin):
    player = sit(None, 1, plugins=[plugin(OWN_CANFIELD)])
    player.play("t1-c1")
    state = player.state
    player.window.close()
    player = sit(plugins=[plugin(OWN_CANFIELD.replace("(deck, state", "(deck[::-1], state"))])
    assert player.state == state
    assert player.notices == [
        "Deal 1 of My Canfield has changed since this game was saved. "
        "The game goes on with the cards that it had."
    ]
