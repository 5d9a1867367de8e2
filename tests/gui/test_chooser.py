"""The game chooser."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox

from tests.core.tables import BUILT_IN
from tests.gui.boards import winning_line


def opened(player):
    player.keys("Ctrl+G")
    player.wait(lambda: not player.dialog.is_reading)
    return player.dialog


def sections(chooser):
    """Each heading, with the cells of each row under it."""
    headings = map(chooser.games.topLevelItem, range(chooser.games.topLevelItemCount()))
    return {
        each.text(0): [list(map(each.child(n).text, range(4))) for n in range(each.childCount())]
        for each in headings
    }


def test_games_are_listed_by_family_after_the_recent_ones(sit):
    player = sit("yukon", 1)
    player.rush(*winning_line(1))
    player.window.starter.deal(2)
    player.rush(winning_line(2)[0])
    player.window.starter.deal(3)
    player.push("Replace it")
    player.window.starter.switch("spider")
    player.rush("s1", "s1")
    recent, *families = (found := sections(opened(player))).values()
    assert recent == [["Spider", "Move 2", "", "Suits: 1"], ["Yukon", "", "50% of 2", ""]]
    assert list(found) == [
        *("Recent", "Clearing", "FreeCell", "Open", "Spider", "Stock and waste", "Yukon", "Others")
    ]
    assert sum(map(len, families)) == len(BUILT_IN)


def test_typing_finds_a_game_and_the_arrows_pass_over_headings(sit):
    player = sit("yukon", 1)
    QTest.keyClicks((chooser := opened(player)).search, "bakers")
    assert list(sections(chooser)) == ["FreeCell", "Open"]
    player.keys("Up Down Return")
    assert player.window.windowTitle() == "Baker's Dozen"


def test_a_search_that_finds_nothing_starts_nothing(sit):
    player = sit("yukon", 1)
    QTest.keyClicks((chooser := opened(player)).search, "golfing")
    player.keys("Return")
    assert (sections(chooser), player.dialog) == ({}, chooser)


def test_the_selected_game_is_pictured_from_its_own_deal(sit):
    chooser, pictures = opened(player := sit("yukon", 1)), set()
    for name in ("gaps", "golf", "pyramid"):
        chooser.preview.picture.clear()
        chooser.search.setText(name)
        player.wait(lambda: not chooser.preview.picture.pixmap().isNull())
        pictures.add(bytes(chooser.preview.picture.pixmap().toImage().bits()))
    assert len(pictures) == 3


def test_play_resumes_a_game_unless_its_options_were_changed(sit):
    player = sit("spider", 1, options={"suits": "2"})
    player.rush("s1")
    player.window.starter.switch("yukon")
    opened(player).search.setText("spider")
    player.keys("Return")
    assert (player.window.windowTitle(), player.moves) == ("Spider (Suits: 2)", ["s1"])
    [suits] = (each for each in opened(player).findChildren(QComboBox) if each.isVisible())
    suits.setCurrentText("4")
    player.push("Play")
    player.push("Replace it")
    assert (player.window.windowTitle(), player.moves) == ("Spider (Suits: 4)", [])


def test_a_game_that_cannot_deal_says_why_when_it_is_selected(sit, plugin):
    source = """
        from solitaire_core import hookimpl
        from solitaire_variants.yukon import Yukon

        class Empty(Yukon):
            id = name = "empty"

            @hookimpl
            def deal(self, state):
                return state
    """
    chooser = opened(player := sit("yukon", 1, plugins=[plugin(source)]))
    chooser.search.setText("empty")
    player.wait(lambda: "failed in deal: it lost" in chooser.preview.summary.text())
    player.keys("Return")
    assert player.window.windowTitle() == "Yukon"
    assert "failed in deal" in player.notices[0]
