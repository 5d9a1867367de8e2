"""What a win has set, as the store works it out without loading every result."""

import random
import sqlite3
from contextlib import closing
from datetime import UTC, datetime

from solitaire_core.storage.database import FILE_NAME
from solitaire_core.storage.results import Ending, read_rivals
from solitaire_core.storage.statistics import Result, by_rules, feats
from tests.core.formats.samples import REGISTRY, WIN, rules_of
from tests.core.storage.playing import start

KEY = rules_of("klondike").key
# As stored before the game had options, then other options, and another game.
KEYS = [KEY, KEY, KEY._replace(options=()), rules_of("klondike", draw=3).key, rules_of().key]


def drawn_result(lot, uid, key, won):
    deal, helped, score = lot.choice([None, 1, 2]), lot.random() < 0.2, lot.choice([None, -5, 0, 9])
    moves, seconds = lot.randrange(1, 5), float(lot.randrange(4))
    return Result(uid, key, deal, won, helped, moves, seconds, datetime.now(UTC), score)


def add(connection, result):
    score = "null" if result.score is None else result.score
    connection.executemany(*Ending(result, f'{{"score": {score}}}').statement())


def test_the_sums_of_the_database_give_the_feats_that_the_whole_list_does(window, home):
    window().close()
    lot, said = random.Random(1), set()
    with closing(sqlite3.connect(home / FILE_NAME)) as connection:
        for _ in range(500):
            uids = map(str, range(lot.randrange(12)))
            results = [drawn_result(lot, uid, lot.choice(KEYS), lot.random() < 0.7) for uid in uids]
            results.append(win := drawn_result(lot, "win", KEY, True))
            for result in results:
                add(connection, result)
            expected = feats(by_rules(results, REGISTRY)[KEY])
            assert feats([win], read_rivals(connection, win, REGISTRY)) == expected
            said.update(expected)
            connection.rollback()
    assert {"Your first win without help", "Your best score", "2 wins in a row"} < said


def test_damaged_results_are_no_rivals(window, home):
    store = window()
    for _ in range(3):
        start(store, 1, WIN)
    with closing(sqlite3.connect(home / FILE_NAME)) as connection, connection:
        for row, damage in enumerate(["rules = x'ff'", "moves = 'many'", "seconds = -1"], 1):
            connection.execute(f"UPDATE results SET {damage} WHERE rowid = {row}")
    assert store.last_result() is None
    assert store.feats(start(store, 1, WIN), REGISTRY) == ["Your first win"]


def test_results_that_wait_for_a_locked_database_count(window, home):
    store = window()
    start(store, 1, WIN)
    with closing(sqlite3.connect(home / FILE_NAME, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        start(store, 1, WIN)
        last = start(store, 1, WIN)
        assert store.feats(last, REGISTRY) == ["Your best streak: 3 wins in a row"]
        assert store.last_result().uid == last.uid
