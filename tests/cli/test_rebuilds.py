"""A second build forgets nothing."""

import os
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import beedb
from tests.helpers import WORDS, contents, error, run, spawn, sql, without_privilege, write_list

POOL = [
    "taco",
    "tacó",
    "attic",
    "hatch",
    "co-op",
    "coop",
    "crème",
    "creme",
    "roach",
    "cocoa",
    "cocóa",
    "bitch",
]
SOME = st.lists(st.sampled_from(POOL), min_size=1, max_size=6)
LOWEST = st.sampled_from([None, 0, 6.5, 7.5])
COUNTS = ["the 700", "chariot 200", "taco 60", "co-op 35", "attic 4", "crème 1"]


@settings(max_examples=25)
@given(st.lists(st.tuples(SOME, SOME, LOWEST), min_size=2, max_size=3))
def test_appending_gives_the_file_that_one_build_would(steps):
    for name in ("one.db", "many.db"):
        Path(name).unlink(missing_ok=True)
        beedb.build(name, words=["chariot"], frequencies=write_list(COUNTS, "counts.txt"), hyphens="join")
        with beedb.open(name, writable=True) as db:
            db.words.add("attic")
            db.words.remove("roach")
    lists, bonus, last = [write_list(["chariot"])], [], None
    for number, (words, extra, lowest) in enumerate(steps):
        lists.append(write_list(words, f"words{number}.txt"))
        bonus.append(write_list(extra, f"bonus{number}.txt"))
        last = last if lowest is None else lowest
        assert not beedb.build("many.db", lists[-1], bonus=bonus[-1], min_zipf=lowest, append=True).warnings
    beedb.build("one.db", lists, bonus=bonus, min_zipf=last, hyphens="join")
    one, many = contents("one.db"), contents("many.db")
    assert [table for table in one if one[table] != many[table]] == ["sources"]


@pytest.fixture
def full():
    write_list(COUNTS, "counts.txt")
    write_list(["coat"], "extra.txt")
    run("build --min-zipf 7 --bonus extra.txt --hyphens join --frequencies counts.txt", write_list(WORDS))


def test_a_plain_rebuild_says_in_one_line_what_it_keeps_and_needs_none_of_the_files(full):
    before = contents()
    for name in ("counts.txt", "extra.txt"):
        Path(name).unlink()
    kept = "--hyphens join --min-zipf 7 --frequencies counts.txt --bonus extra.txt"
    for command in ("build --append", "build list.txt --dry-run", "build list.txt"):
        said = run(command).stderr
        assert re.findall("Kept.*", said) == [
            f"Kept from before: {kept}. To start from the defaults, use --fresh."
        ]
        assert "Warning" not in said
        assert contents() == before


def test_a_fresh_build_is_like_a_first_one_but_for_edits_and_series(full):
    run("words add cacio")
    run("archive set today c ahiort --series s")
    days = contents(tables=["puzzles", "puzzle_answers"])
    assert "Kept" not in run("build list.txt --fresh").stderr
    run("build list.txt --db new.db")
    run("words add cacio --db new.db")
    one, new = contents(), contents("new.db")
    assert {table for table in one if one[table] != new[table]} == {*days, "beedb_fitted_days", "beedb_plans"}
    assert contents(tables=days) == days
    assert "Give one of them" in error("build list.txt --fresh --append", code=2)


def test_settings_that_are_given_again_need_no_line(full):
    given = "--min-zipf 6 --bonus ./extra.txt --hyphens join --frequencies counts.txt"
    assert "Kept" not in run(f"build list.txt {given}").stderr


def test_the_words_that_were_too_rare_stay_so_when_their_frequencies_go(full):
    before = contents(tables=["words", "bonus_words"])
    assert "build --append" in run("grade --frequencies wordfreq").stderr
    assert "drops --min-zipf 7" in run("build list.txt --append --no-grade").stderr
    assert contents(tables=["words", "bonus_words"]) == before


@pytest.mark.parametrize(
    "options", ["--min-zipf 7.9", "--append", "--append --min-zipf 6", "--bonus extra.txt"]
)
def test_a_dry_run_counts_what_the_real_run_stores(full, options):
    run("words add cacio")
    write_list(["chariot", "taco", "cocoa", "attic", "tacit"])
    before = Path("bee.db").read_bytes()
    foretold = run(f"build list.txt {options} --dry-run").stderr.splitlines()[-1]
    assert Path("bee.db").read_bytes() == before
    done = run(f"ingest list.txt {options}").stderr.splitlines()[-1]
    assert (
        foretold.removeprefix("Dry run: ").partition(" would")[0]
        == done.removeprefix("Stored ").partition(" in ")[0]
    )


def test_a_dry_run_needs_no_file_and_no_right_to_write(full):
    os.chmod("bee.db", 0o444)
    os.chmod(".", 0o555)
    try:
        for path in ("bee.db", "new.db"):
            assert (
                spawn(
                    f"build list.txt --min-zipf 3 --dry-run --db {path}", prefix=without_privilege()
                ).returncode
                == 0
            )
    finally:
        os.chmod(".", 0o755)
    assert "no such file" in error("build list.txt --dry-run --frequencies absent.txt")


@pytest.mark.parametrize("empty", [{"sources": []}, {"sources": ()}, {"sources": iter([])}, {"words": []}])
def test_an_empty_list_replaces_nothing(small, empty):
    before = contents()
    with pytest.raises(beedb.BeedbError, match="empty"):
        beedb.build("bee.db", **empty)
    assert contents() == before
    beedb.build("bee.db", [], words=["chariot"])
    assert sql("SELECT word FROM words") == [("chariot",)]


def test_a_limit_that_leaves_no_pangram_is_blamed_and_foreseen(full):
    assert "rarer than --min-zipf 8.9" in error("build list.txt --min-zipf 8.9")
    assert "real build would fail" in run("build list.txt --min-zipf 8.9 --dry-run").stderr


def test_the_limit_that_an_earlier_release_did_not_record_is_worked_out():
    run("build --min-zipf 2.5", write_list(WORDS))
    before = contents(tables=["words", "bonus_words"])
    sql("DELETE FROM beedb_rare_words")
    sql("DELETE FROM beedb_settings WHERE name IN ('min_zipf', 'choices')")
    assert "Kept from before: --min-zipf 2." in run("build list.txt").stderr
    assert contents(tables=["words", "bonus_words"]) == before
