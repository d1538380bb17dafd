"""The calls that an editor's pages are made of."""

import datetime
import os
from pathlib import Path

import pytest

import beedb
from tests.helpers import (
    ANSWERS,
    LOGO,
    WORDS,
    contents,
    import_records,
    record,
    run,
    spawn,
    sql,
    stored,
    write_list,
)
from tests.series.helpers import MONDAY, answers, calendar, day, plan


@pytest.fixture
def db():
    with beedb.open(writable=True, warn=(warnings := []).append) as opened:
        opened.warnings = warnings
        yield opened


@pytest.fixture
def unfit():
    """./bee.db, whose list has a word that is not fit to print."""
    beedb.build("bee.db", words=[*WORDS, "fuck"])


def test_a_transaction_is_one_write_that_its_own_calls_can_see(small, db):
    before = contents()

    def edit(then):
        with db.transaction():
            db.words.remove("taco")
            assert ("taco" in db.series("s").set("today", "c ahiort"), contents()) == (False, before)
            assert "busy" in spawn("words add coat", env={**os.environ, "BEEDB_TIMEOUT": "0"}).stderr
            then()

    with pytest.raises(beedb.UsageError, match="`sql` cannot be part of a transaction"):
        edit(lambda: db.sql("SELECT 1"))
    assert contents() == before
    edit(db.verify)
    assert answers(day(0)) == set(ANSWERS) - {"taco"}


def test_a_dry_run_or_a_failed_call_leaves_the_rest_of_its_transaction(small, db):
    with db.transaction():
        db.words.remove("taco")
        db.words.remove("itch", dry_run=True)
        with pytest.raises(beedb.TooFew):
            db.series("s").generate(5)
        with pytest.raises(beedb.UsageError, match="`publish` cannot"):
            db.series("s").publish(out="public")
    assert (set(ANSWERS) - stored("words"), db.own_series) == ({"taco"}, [])
    assert not any(finding.problems for finding in db.verify())


def test_slots_tell_gaps_from_days_off_and_from_the_days_beyond_the_ends(small, db):
    series = db.series("s")
    series.set(day(1), "c ahiort")
    series.set(day(4), "g aeinrt")
    series.change_plan(skip=day(2), min_words=1, min_score=1)
    found = [(slot.is_played, slot.is_gap, bool(slot.proof)) for slot in series.slots(day(0), day(5))]
    assert found == [(1, 0, 0), (1, 0, 1), (0, 0, 0), (1, 1, 0), (1, 0, 1), (1, 0, 0)]
    assert list(map(str, series.gaps)) == [day(3)]
    assert [found.date for found in series.list(with_word="Taco")] == [day(1)]


def test_a_proof_agrees_with_the_review_and_with_the_new_words(built_in, db):
    series = db.series("s")
    series.set(day(0), "t achior")
    series.approve(last=day(0))
    series.set(day(1), "c ahiort", force=True)
    db.words.bonus("cocoa")
    proof = series.slots(day(1), day(1))[0].proof
    assert {word.word for word in proof.words if word.is_new} == {new.word for new in series.words()} != set()
    assert (proof.pangram, round(proof.ease, 3)) == ("chariot", series.review(day(1))[0].ease)
    rare = {word for (word,) in sql("SELECT word FROM word_frequencies WHERE zipf < 2")}
    assert {word.word for word in proof.words if word.is_rare} == rare & answers(day(1)) != set()
    assert {word.word: word.taken_out for word in proof.words if word.taken_out} == {"cocoa": "bonus"}


def test_each_center_is_what_set_would_store(built_in, db):
    series = db.series("s")
    proofs = series.centers("p aeilrt")
    for proof in proofs:
        assert proof.puzzle.plays_like(series.set("today", proof.puzzle.honeycomb, replace=True))
    assert [proof.puzzle.honeycomb.center for proof in proofs] == list("aeilprt")
    assert len(proofs[4].puzzle) < len(db.solve("p aeilrt"))  # as it has a sensitive word


def test_find_ranks_honeycombs_by_the_words_that_they_hold(invented, db):
    words = sorted(word for word in stored("words") if len(set(word)) <= 4)[::40]
    every = db.top(None, max_words=40)
    held = {row: [word for word in words if row.honeycomb.admits(word)] for row in every}
    expected = sorted((row for row in every if held[row]), key=lambda row: -len(held[row]))
    db.series("s").set("today", expected[2])
    found = db.series("s").find(20, words=[*words, "zzzz"], skip=2, max_words=40)
    assert [(match.profile.totals, match.words) for match in found] == [(r, held[r]) for r in expected[2:22]]
    assert (found[0].used_on, "No puzzle has 'zzzz'" in db.warnings[0]) == ([MONDAY], True)
    assert [match.profile for match in db.series("s").find(by="words")] == db.profiles(by="words")
    assert db.series("s").find(words="zzzz") == []


def test_replan_changes_only_the_days_that_the_change_is_about(invented, db):
    series = db.series("s")
    series.generate(start=day(-7), last=day(11), weekdays="mon-fri")
    series.set(day(5), db.pick(series="s"))  # a special Saturday
    series.remove(day(3))
    before = calendar()
    done = series.replan(weekdays="mon-thu,sun")
    assert [list(map(str, dates)) for dates in (done.removed, done.added)] == [[day(4), day(11)], [day(6)]]
    assert {date for date in before if calendar().get(date) != before[date]} == {day(4), day(11)}
    renewed = series.replan(renew=True, max_words=30).replaced
    assert renewed == [MONDAY + datetime.timedelta(n) for n in (1, 2, 6, 7, 8, 9, 10)]
    assert max(len(answers(str(date))) for date in renewed) <= 30


def test_a_refresh_of_some_words_leaves_the_others(small, db):
    import_records(record(day(1), answers=["chariot", "cirri", "taco"]))
    db.words.remove("taco")
    db.series().refresh(words=["Taco", "itch"])
    assert answers(day(1)) == {"chariot", "cirri", "itch"}


def test_undo_leaves_the_other_edits_of_a_word(small, db):
    db.words.define("taco", "Lunch")
    db.words.bar("taco")
    db.words.remove("taco")
    removal = next(edit for edit in db.words.list() if edit.action == "remove")
    assert db.words.undo(removal).added == ["taco"]
    assert [edit.action for edit in db.words.list()] == ["bar", "define"]
    assert db.words.undo(db.words.list()[1]).undefined == ["taco"]
    with pytest.raises(beedb.BeedbError, match="no such edit"):
        db.words.undo(removal)


def test_check_says_what_each_word_is(unfit, db):
    db.words.bonus("coat")
    db.words.remove("itch")
    found = db.words.check(["Tacó", "taco", "coat", "itch", "cacio", "cat", "fuck", "snakes"])
    assert [one.kind for one in found] == [
        "answer",
        "bonus",
        "removed",
        "unknown",
        "unplayable",
        "withheld",
        "unplayable",
    ]
    assert (found[0].written, found[4].fault, found[5].is_flagged) == (
        "tacó",
        "it has fewer than 4 letters",
        True,
    )


def test_a_change_of_theme_keeps_all_else_in_the_file(small, db):
    os.mkdir("art")
    kept = "# Ours\naccent = 'navy'  # as on the masthead\n\nstylesheet = \"own.css\"\n"
    Path("art/look.toml").write_text(kept + 'url = "https://example.org"\ntitle = "Old"  # the name\n')
    Path("art/own.css").write_text("")
    Path("s-logo.png").write_text("someone's own")
    series = db.series("s")
    series.change_plan(theme="art/look.toml", title="Older")
    assert (series.theme["title"], series.theme["accent"]) == ("Older", "#000080")
    series.change_theme(title='A "new" one', forget="url", logo=write_list([LOGO], "crest.svg"))
    changed = 'title = "A \\"new\\" one"  # the name\nlogo = "../s-2-logo.png"\n'
    assert Path("art/look.toml").read_text() == kept + changed
    assert (plan(), Path("s-logo.png").read_text()) == ({"theme": "art/look.toml"}, "someone's own")


def test_a_new_title_is_the_one_that_readers_see(small, db):
    series = db.series("s")
    series.set("today", "c ahiort")
    series.change_plan(text=write_list(['title = "Old"'], "text.toml"))
    series.change_theme(title="New")
    assert (series.theme["title"], "<title>New" in run("site --date today").stdout) == ("New", True)


def test_a_bad_value_writes_nothing_and_an_emptied_theme_still_works(small, db):
    series = db.series("s")
    with pytest.raises(beedb.BeedbError, match="`accent`: 'plaid' is not a solid colour"):
        series.change_theme(title="Hive", accent="plaid")
    assert os.listdir() == ["bee.db"]
    assert series.change_theme(title="Hive") == "s-theme.toml"
    series.change_theme(forget="title")
    assert (series.change_plan(theme="s-theme.toml"), series.theme) == (plan(), {"accent": "#f7c921"})
