"""Kept reviews and verdicts, and resetting statistics."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date

from solitaire_core.analysis.chances import Chance
from solitaire_core.analysis.findings import Findings
from solitaire_core.analysis.grades import Assessment, Grade
from solitaire_core.analysis.keeping import findings_text, read_findings
from solitaire_core.analysis.reviews import Review
from solitaire_core.solver.results import Verdict
from solitaire_core.storage.statistics import recent_shares
from tests.core.formats.samples import REGISTRY, WIN, dealt, rules_of
from tests.core.storage.playing import outcomes, play, start


def test_findings_come_back_whole_and_only_for_the_same_moves_and_rules():
    line = dealt(1, WIN[:2]).line
    blunder = Grade(0.9, 0.3, -0.25, "blunder", tuple(WIN[2:4]), "10♦ covered J♠")
    assessments = {
        1: Assessment(blunder, Chance(9, 1, 0), 0.5, (("t1", 2),)),
        0: Assessment(Grade(*[None] * 6), Chance(0, 1, 9)),
    }
    review = Review(Verdict.WINNABLE, None, 2)
    found = Findings(line, review, assessments, Chance(0, 10, 0), tuple(WIN[:1]))
    text = findings_text(found)
    assert vars(read_findings(text, line)) == vars(found)
    assert read_findings(text, line).review.deal_verdict is Verdict.WINNABLE
    assert read_findings(text.replace("0.3", "0.4"), line) is None
    assert read_findings(text, line.up_to(1)) is None
    longer = Findings(dealt(1, WIN[:40]).line)
    changed = dealt(1, WIN[:40], rules_of("yukon", ("open-spaces",))).line
    assert read_findings(findings_text(longer), changed) is None


def test_an_accuracy_belongs_to_a_result_only_for_the_moves_that_it_ended_with(window):
    store = window()
    record = start(store, 1, WIN[:2])
    store.hindsight.keep_review(record.uid, record.line, "early", 0.2)
    play(store, record, WIN[2:3])
    start(store, 2)
    assert store.hindsight.accuracies() == {}
    assert store.hindsight.review(record.uid, record.line) is None
    store.hindsight.keep_review(record.uid, record.line, "whole", 0.5)
    store.hindsight.keep_review(record.uid, dealt(1, WIN[:4]).line, "played on", 1.0)
    assert window().hindsight.accuracies() == {record.uid: 0.5}
    assert window().hindsight.review(record.uid, record.line) == "whole"


def test_a_verdict_is_withheld_while_any_window_plays_that_deal(window):
    store, other = window(), window()
    uid = start(store, 1, WIN[:1]).uid
    start(store, 2)
    for verdict in ("unknown", "winnable", "unknown"):
        store.hindsight.keep_verdict(uid, verdict)
    assert store.hindsight.losses() == {uid: ("winnable", False)}
    assert store.hindsight.board(uid) == str(rules_of().deal(1))
    again = start(other, 1, rules=rules_of(take_back=False))
    assert store.hindsight.losses() == {uid: (None, True)}
    play(other, again, WIN)
    assert store.hindsight.losses() == {uid: ("winnable", False)}


def test_a_reset_deletes_those_results_in_every_window_and_nothing_else(home, window):
    first, second = window(), window()
    won = start(first, 1, WIN)
    first.hindsight.keep_review(won.uid, won.line, "kept", 1.0)
    first.begin(replace(dealt(1, WIN), day=date(2027, 1, 1)))
    start(first, 1, WIN, rules_of(take_back=False))
    playing = start(first, 1, WIN[:1])
    second.forget(second.results()[:2])
    assert [result.key for result in first.results()] == [rules_of(take_back=False).key]
    assert first.hindsight.review(won.uid, won.line) is None
    first.close()
    assert window().resume("yukon", REGISTRY).uid == playing.uid
    assert second.challenges.calendar("yukon").days_won == 1


def test_a_reset_takes_a_result_that_a_lock_has_held_up(home, window):
    store = window()
    with closing(sqlite3.connect(home / "games.sqlite", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        start(store, 1, WIN)
        assert outcomes(store) == [(1, True)]
        store.forget(store.results())
        assert outcomes(store) == []
    store.close()
    assert outcomes(window()) == []


def test_the_share_won_is_of_the_last_games(window):
    start(store := window(), 1, WIN)
    results = [replace(store.results()[0], won=won) for won in (True, False, False, True, True)]
    assert recent_shares(results, 2) == [1, 0.5, 0, 0.5, 1]
