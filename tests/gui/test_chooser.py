"""The gallery."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLabel

from tests.core.tables import BUILT_IN
from tests.gui.boards import winning_line

YUKON = """
    from solitaire_core import Option, hookimpl
    from solitaire_variants.yukon import Yukon
"""


def opened(player):
    player.keys("Ctrl+G")
    player.wait(lambda: not player.dialog.is_reading)
    QApplication.processEvents()
    return player.dialog


def type_in(player, text):
    for letter in text:
        QTest.keyClicks(player.dialog.focusWidget(), letter)


def found(chooser, search):
    chooser.search.setText(search)
    return [tile.name for tile in chooser.games.tiles]


def sections(chooser):
    names = {}
    for tile in chooser.games.tiles:
        names.setdefault(tile.heading, []).append(tile.name)
    return names


def menus(chooser):
    shown = (each for each in chooser.findChildren(QComboBox) if each.isVisible())
    return {each.accessibleName(): each for each in shown}


def selected_box(chooser):
    return chooser.games.visualItemRect(chooser.games.currentItem())


def selected_picture(player):
    games = player.dialog.games
    player.wait(lambda: not games.is_painting)
    return bytes(games.pictures[games.chosen.subject].toImage().bits())


def test_recent_games_come_first_with_their_progress_and_record(sit):
    player = sit("yukon", 1)
    player.rush(*winning_line(1))
    player.window.starter.deal(2)
    player.rush(winning_line(2)[0])
    player.window.starter.deal(3)
    player.push("Replace it")
    player.window.starter.switch("spider")
    player.rush("s1", "s1")
    recent, best_known, *_ = (listed := sections(chooser := opened(player))).values()
    assert (recent, chooser.chosen) == (["Spider", "Yukon"], "spider")
    assert best_known == ["Forty Thieves", "FreeCell", "Golf", "Klondike", "Pyramid", "TriPeaks"]
    assert list(listed) == [
        *("Recent", "Best known", "Clearing", "Like FreeCell", "Open", "Like Spider"),
        *("Stock and waste", "Like Yukon", "Others"),
    ]
    assert sorted(tile.subject.id for tile in chooser.games.tiles) == sorted(BUILT_IN)
    reader = QAccessible.queryAccessibleInterface(chooser.games)
    assert [reader.child(row).text(QAccessible.Text.Name) for row in range(2)] == [
        "Spider. Sort two packs into runs of one suit. In progress: move 2",
        "Yukon. Move any face-up card, even a buried one. Won 1 of 2",
    ]


def test_a_search_puts_the_best_match_first(sit):
    chooser = opened(sit("yukon", 1))
    best = {
        "montana": ["Gaps"],
        "40": ["Forty Thieves", "Forty and Eight"],
        "draw 3": ["Klondike"],
        "solitaire": ["Klondike", "Spider", "Russian"],
        "gypsy": ["Normandy"],
        "NORMANDY": ["Normandy"],
        "bakers": ["Baker's Dozen", "Baker's Game"],
        "pyramid solitaire": ["Pyramid"],
        "lucie bélle": ["La Belle Lucie"],
        "spider": ["Spider", "Spiderette", "Scorpion", "Simple Simon"],
        "tri peaks": ["TriPeaks"],
        "hours": ["Grandfather's Clock"],
    }
    assert {search: found(chooser, search) for search in best} == best


def test_a_games_old_name_finds_it_and_is_not_shown(sit):
    found(chooser := opened(sit("yukon", 1)), "gypsy")
    shown = " ".join(label.text() for label in chooser.findChildren(QLabel))
    assert ("Normandy" in shown, "Gypsy" in shown) == (True, False)


def test_typing_searches_the_arrows_choose_and_enter_plays(sit):
    chooser = opened(player := sit("yukon", 1))
    type_in(player, "bakers x")
    player.keys("Backspace Right")
    assert (chooser.search.text(), chooser.games.hasFocus()) == ("bakers ", True)
    player.keys("Return")
    assert player.window.windowTitle() == "Baker's Game"


def test_the_arrows_move_in_two_dimensions(sit):
    chooser = opened(player := sit("yukon", 1))
    first = selected_box(chooser)
    assert chooser.focusWidget() is chooser.games
    player.keys("Right Down")
    assert selected_box(chooser) == first.translated(first.width(), first.height())
    player.keys("Up Left Left")
    assert selected_box(chooser) == first
    player.keys("Down Left")
    assert selected_box(chooser).top() == first.top()
    assert selected_box(chooser).right() > chooser.games.viewport().width() - first.width()
    player.keys("Down " * 20)
    assert chooser.chosen == "mod3"
    assert chooser.games.viewport().rect().contains(selected_box(chooser))


def test_tab_goes_from_the_grid_through_the_selected_games_options(sit):
    opened(player := sit("yukon", 1))
    type_in(player, "klondike")
    player.keys("Down")
    reached = []
    for _ in range(3):
        player.keys("Tab")
        reached.append(player.dialog.focusWidget().accessibleName())
    assert reached == ["Cards to draw", "Redeals", "Scoring"]


def test_a_double_click_plays(sit):
    games = opened(player := sit("yukon", 1)).games
    point = games.visualItemRect(games.item(1)).center()
    for click in (QTest.mouseClick, QTest.mouseDClick):
        click(games.viewport(), Qt.MouseButton.LeftButton, pos=point)
    assert player.window.windowTitle() == "Forty Thieves"


def test_a_search_that_finds_nothing_starts_nothing(sit):
    chooser = opened(player := sit("yukon", 1))
    type_in(player, "golfing")
    player.keys("Down Return")
    assert (sections(chooser), player.dialog) == ({}, chooser)


def test_a_random_game_is_another_one_each_time(sit):
    chooser, seen = opened(player := sit("yukon", 1)), ["golf"]
    chooser.search.setText("golf")
    for _ in range(8):
        player.push("Random game")
        assert chooser.chosen != seen[-1]
        assert chooser.games.viewport().rect().contains(selected_box(chooser))
        seen.append(chooser.chosen)
    assert len(set(seen)) > 2
    player.keys("Return")
    assert player.session.rules.variant.id == seen[-1]


def test_a_game_is_pictured_from_its_own_deal_and_options(sit):
    chooser, pictures = opened(player := sit("yukon", 1)), set()
    for search in ("gaps", "pyramid", "freecell 4 cells", "freecell 1 cell"):
        chooser.search.setText(search)
        pictures.add(selected_picture(player))
    assert len(pictures) == 4


def test_only_games_in_sight_are_dealt_and_few_pictures_are_kept(sit, plugin):
    game = "\n    class G{0}(Yukon): id = name = 'g{0}'"
    player = sit("yukon", 1, plugins=[plugin(YUKON + "".join(map(game.format, range(100))))])
    games = (chooser := opened(player)).games
    chooser.resize(700, 400)
    ever = set()
    for keys in ("End", *["PgUp"] * 14):
        player.keys(keys)
        player.wait(lambda: not games.is_painting)
        ever |= set(games.pictures)
    assert len(games.pictures) <= 22 < len(ever) < 50


def test_play_resumes_a_game_unless_its_options_were_changed(sit):
    player = sit("spider", 1, options={"suits": "2"})
    player.rush("s1")
    player.window.starter.switch("yukon")
    opened(player).search.setText("spider")
    player.keys("Return")
    assert (player.window.windowTitle(), player.moves) == ("Spider (Suits: 2)", ["s1"])
    menus(opened(player))["Suits"].setCurrentText("4")
    player.push("Play")
    player.push("Replace it")
    assert (player.window.windowTitle(), player.moves) == ("Spider (Suits: 4)", [])


@pytest.mark.parametrize(
    ("answer", "title", "moves"),
    [("Cancel", "Klondike", ["s1"]), ("Replace it", "Klondike (Cards to draw: 3)", [])],
)
def test_an_option_that_is_typed_ends_no_game_unasked(sit, answer, title, moves):
    (player := sit("klondike", 1)).rush("s1")
    (chooser := opened(player)).search.setText("draw 3")
    assert "start a new game" in chooser.note.text()
    player.keys("Return")
    player.push(answer)
    assert (player.window.windowTitle(), player.moves) == (title, moves)


def test_a_search_sets_only_the_options_that_it_spells_out(sit):
    chooser = opened(sit("yukon", 1))
    for search, changed in [
        ("vegas", {"Scoring": "Vegas"}),
        ("klondike draw 3 redeals 0", {"Cards to draw": "3", "Redeals": "0"}),
        ("spider 4 suits", {"Suits": "4"}),
        ("klondike 3", {}),
    ]:
        chooser.search.setText(search)
        shown = menus(chooser).items()
        assert {name: menu.currentText() for name, menu in shown if menu.currentIndex()} == changed


def test_a_game_with_no_summary_has_the_start_of_its_rules(sit, plugin):
    source = """
    class Plain(Yukon):
        id = name = "plain"
        rules = '''
            Score 1.5 for each
            card. Then stop.
        '''
    """
    chooser = opened(sit(None, 1, plugins=[plugin(YUKON + source)]))
    assert chooser.games.chosen.summary == "Score 1.5 for each card"


def test_a_long_option_can_be_read_whole(sit, plugin):
    source = """
    class Long(Yukon):
        id = name = "long"
        spaces = Option("Empty columns take", "kings", "any card, with the cards that lie on it")
    """
    chooser = opened(sit(None, 1, plugins=[plugin(YUKON + source)]))
    (menu := menus(chooser)["Empty columns take"]).setCurrentIndex(1)
    QApplication.processEvents()
    labels = {label.text(): label for label in chooser.findChildren(QLabel) if label.isVisible()}
    for label in (labels["Empty columns take"], labels[menu.currentText()]):
        assert label.visibleRegion().boundingRect() == label.rect()
        assert label.height() >= label.heightForWidth(label.width()) > 0
    assert menu.visibleRegion().boundingRect() == menu.rect()


def test_a_game_that_cannot_deal_says_why_when_it_is_selected(sit, plugin):
    source = """
    class Empty(Yukon):
        id = name = "empty"

        @hookimpl
        def deal(self, state):
            return state
    """
    chooser = opened(player := sit("yukon", 1, plugins=[plugin(YUKON + source)]))
    chooser.search.setText("empty")
    player.wait(lambda: "failed in deal: it lost" in chooser.note.text())
    assert chooser.note.isVisible()
    player.keys("Return")
    assert player.window.windowTitle() == "Yukon"
    assert "failed in deal" in player.notices[0]
