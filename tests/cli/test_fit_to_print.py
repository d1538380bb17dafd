"""With no option, what is published has no offensive answer, and its sensitive words are bonus words."""

import datetime
import json
import re
import shutil
from pathlib import Path

import pytest

import beedb
from beedb.game.alphabet import ENGLISH
from beedb.lexicon.editorial import flagged
from tests.helpers import (
    ROOT,
    as_json,
    contents,
    error,
    follow,
    import_records,
    lines,
    record,
    run,
    sql,
    stored,
    write_list,
)
from tests.test_unsuitable_words import OFFENSIVE, SENSITIVE

TODAY = datetime.date.today()
YESTERDAY, TOMORROW = (TODAY + datetime.timedelta(days) for days in (-1, 1))
LETTERS = "a egprtw"
CLEAN, RAPE, TWAT = {"pawtregt", "grape", "great"}, "rape", "twat"


@pytest.fixture
def rude():
    run("build", write_list([*CLEAN, RAPE, TWAT, "chariot", "taco"]))


def imported(date, series="s"):
    import_records(record(date, "a", "aegprtw", [*CLEAN, RAPE, TWAT]), options=f"--series {series}")


def exported(command):
    return set(json.loads(run(f"export {command}").stdout)["answers"])


@pytest.mark.parametrize("fixture", ["built_in", "unedited", "enable"])
def test_a_default_year_has_no_flagged_answer_and_the_totals_stay_exact(request, fixture):
    request.getfixturevalue(fixture)
    before = contents(tables=["words", "honeycombs"])
    assert "Warning" not in run("generate --days 365 --series s --seed 1").stderr
    answers = stored("puzzle_answers")
    assert answers & (OFFENSIVE | SENSITIVE) == flagged(ENGLISH).among(answers) == set()
    assert stored("puzzles CROSS JOIN solutions USING (letters, center)") & SENSITIVE
    assert contents(tables=before) == before
    run("verify")


@pytest.mark.parametrize(
    ("options", "holds"),
    [
        ("--min-words 30 --max-words 30", lambda day: len(day) == 30),
        ("--min-score 150 --max-score 152", lambda day: 150 <= day.score <= 152),
        ("--min-pangrams 2 --max-pangrams 2", lambda day: len(day.pangrams) == 2),
        ("--bingo", lambda day: len({word[0] for word in day.words}) == 7),
    ],
)
def test_the_limits_hold_for_the_puzzle_as_it_is_published(built_in, options, holds):
    run(f"generate --days 100 --series s --seed 1 {options}")
    with beedb.open() as db:
        days = list(db.series("s").puzzles())
        assert all(map(holds, days))
        assert any(len(db.solve(day.honeycomb)) > len(day) for day in days)


def test_a_bingo_that_needs_a_sensitive_word_is_none():
    run("build", write_list("pawtregt agree eager grape tape wage rape".split()))
    wish = "generate --bingo --min-words 0 --min-score 0"
    error(wish)
    run(f"{wish} --keep-sensitive")


@pytest.mark.parametrize(
    "command",
    [
        f"archive set tomorrow {LETTERS}",
        "generate --days 1 --start tomorrow --center a --with w --min-words 0 --min-score 0",
    ],
)
def test_a_stored_day_has_its_sensitive_words_as_bonus_words_and_refuses_offensive_ones(rude, command):
    run(f"{command} --series s")
    assert stored("puzzle_answers") == CLEAN
    said = lines(f"check --date tomorrow --series s {RAPE} {TWAT}", code=1)
    assert said == ["rape\t0\tBonus", "twat\t0\tNot in word list"]
    assert set(lines(f"solve {LETTERS}")) == {*CLEAN, RAPE, TWAT}
    run(f"{command} --series kept --keep-sensitive")
    assert exported("--date tomorrow --series kept") == {*CLEAN, RAPE}


def test_a_day_remembers_that_it_keeps_sensitive_words(rude):
    run(f"archive set tomorrow {LETTERS} --series s --keep-sensitive")
    run("words add page")
    for command in ("archive refresh", f"archive set tomorrow {LETTERS} --replace"):
        run(f"{command} --series s")
        assert stored("puzzle_answers") == {*CLEAN, RAPE, "page"}
    run("archive refresh --series s --no-keep-sensitive")
    assert stored("puzzle_answers") == {*CLEAN, "page"}
    assert "goes out as it is" in error("sheet --series s --keep-sensitive", code=2)


@pytest.mark.parametrize(("option", "shown"), [("", set()), ("--keep-sensitive", {RAPE})])
def test_a_bare_honeycomb_is_fit_to_print(rude, option, shown):
    assert exported(f"{LETTERS} {option}") == CLEAN | shown
    sheet = run(f"sheet {LETTERS} --answers --hints {option}").stdout
    assert set(re.findall(r"\w+", sheet.lower())) & {*CLEAN, RAPE, TWAT} == CLEAN | shown
    with beedb.open() as db:
        for call in (db.site, lambda *given, **more: db.picture(*given, out=None, format="svg", **more)):
            (puzzle,) = call(LETTERS, keep_sensitive=bool(option)).puzzles
            assert set(puzzle.words) == CLEAN | shown


def test_only_a_word_that_was_added_by_name_is_always_an_answer(rude):
    run("words add --file", write_list([RAPE, TWAT], "more.txt"))
    assert exported(LETTERS) == CLEAN
    Path("edits.csv").write_text(run("words list --format csv").stdout)
    run("build list.txt --db other.db")
    run("words apply edits.csv --db other.db")
    assert exported(f"{LETTERS} --db other.db") == CLEAN

    run(f"archive set tomorrow {LETTERS} --series s")
    follow(run(f"words add {RAPE} {TWAT}").stderr)
    run("words add --file more.txt")
    assert exported(LETTERS) == stored("puzzle_answers") == {*CLEAN, RAPE, TWAT}
    assert run("sheet --series s --answers").stderr == ""


def test_a_honeycomb_whose_only_pangram_is_flagged_is_not_set():
    run("build", write_list(["homophobic", "chip", "chariot"]))
    assert "leaves the puzzle with none" in run("export h bcimop").stderr
    follow(error("archive set tomorrow h bcimop --series s"))
    run("archive set tomorrow h bcimop --series s")


@pytest.mark.parametrize("date", [YESTERDAY, TODAY, TOMORROW])
@pytest.mark.parametrize("command", ["sheet --out a.html", "site --out a", "picture --out a/"])
def test_a_stored_offensive_answer_is_refused_with_a_remedy_that_works(rude, command, date):
    imported(date)
    assert stored("puzzle_answers") == {*CLEAN, RAPE, TWAT}
    said = error(f"{command} --series s")
    assert (f"twat ({date})" in said, list(Path().glob("a*"))) == (True, [])
    assert TWAT in run("export --series s").stdout
    follow(said.partition("To publish one")[0])
    run(f"{command} --series s")
    assert stored("puzzle_answers") == CLEAN


def test_a_picture_checks_the_day_whose_answers_it_prints(rude):
    imported(YESTERDAY)
    run("archive set today c ahiort --series s")
    picture = "picture --date today --series s --format svg --force"
    run(picture)
    assert f"twat ({YESTERDAY})" in error(f"{picture} --yesterday")
    run(f"words add {TWAT}")
    run("words remove grape")
    assert f"not reached the answers of {YESTERDAY}" in run(f"{picture} --yesterday").stderr


def test_an_edit_names_the_earlier_days_that_still_have_a_removed_word(rude):
    run(f"archive set yesterday {LETTERS} --series s")
    assert "earlier day" not in run("words add page").stderr
    said = run("words remove grape").stderr
    assert f"1 earlier day still has a removed word, which readers can see: {YESTERDAY}." in said
    follow(said)
    assert "grape" not in stored("puzzle_answers")


def test_a_published_day_teaches_no_removal_of_the_words_that_it_left_out(rude):
    run(f"archive set yesterday {LETTERS} --series s")
    run("archive learn --series s")
    assert {RAPE, TWAT} <= stored("words")


def test_a_day_of_a_released_file_is_made_fit_by_a_refresh():
    shutil.copy(ROOT / "tests" / "fixtures" / "format-0010.db", "bee.db")
    sql("INSERT INTO puzzle_answers VALUES ('site', '2027-01-01', 'nigger', 6, 0)")
    said = error("sheet --series site")
    follow(said.partition("To publish one")[0])
    assert as_json("archive review --series site")[0]["flagged"] == []


@pytest.mark.parametrize(("cell", "is_named"), [("1.0", False), ("VRAI", False), ("0.0", True), ("", True)])
def test_a_saved_list_of_edits_names_a_word_only_if_it_plainly_came_from_no_file(rude, cell, is_named):
    run("words apply", write_list(["word,action,origin,from_file", f"{RAPE},add,user,{cell}"], "edits.csv"))
    assert (RAPE in exported(LETTERS)) == is_named


def test_one_remedy_mends_any_number_of_days(rude):
    days = [record(TODAY + datetime.timedelta(n), "a", "aegprtw", [*CLEAN, TWAT]) for n in range(-30, 3)]
    import_records(*days, options="--series s")
    follow(error("sheet --series s").partition("To publish one")[0])
    assert stored("puzzle_answers") == CLEAN
    follow(error("sheet --series s --keep-sensitive", code=2))
    assert RAPE in run("sheet --series s --keep-sensitive --answers").stdout.lower()


def test_naming_a_flagged_word_that_the_list_has_says_what_changes(rude):
    assert run(f"words add {RAPE}").stderr == (
        "Published puzzles will have these as answers, though they are offensive or sensitive: rape.\n"
    )


def test_a_list_of_stored_days_is_checked_as_one(rude):
    for date in (YESTERDAY, TODAY):
        imported(date)
    with beedb.open() as db, pytest.raises(beedb.BeedbError, match=f"refresh.*{YESTERDAY}.*{TODAY}"):
        db.sheet(db.series("s").list())
