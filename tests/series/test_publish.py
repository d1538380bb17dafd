"""`publish`, and the look and the guards that `site` shares with it."""

import datetime
import os
import shutil
from pathlib import Path

import pytest

import beedb
from tests.helpers import (
    ROOT,
    as_json,
    contents,
    error,
    import_records,
    record,
    run,
    spawn,
    sql,
    without_privilege,
)
from tests.series.helpers import MONDAY, answers, calendar, day, files, hosted, pangrams, plan, write_theme


@pytest.fixture
def published(invented):
    write_theme()
    run("publish --series s --theme theme.toml --out public --ahead 5")


def rewritten(before):
    return sorted(name for name, file in files().items() if before.get(name) != file)


def test_the_first_run_fills_a_month_and_the_next_touches_only_what_changed(invented, clock):
    write_theme()
    said = run("publish --series s --theme theme.toml --out public").stderr
    assert hosted() == list(map(day, range(31)))
    assert f"{len(as_json('archive words')):,} words await approval" in said
    before, database = files(), Path("bee.db").read_bytes()
    assert "up to date" in run("publish").stderr
    assert (files(), Path("bee.db").read_bytes()) == (before, database)

    clock(MONDAY + datetime.timedelta(1))
    assert f"Added 1 day, {day(31)}.\nWrote 2 files" in run("publish").stderr
    assert rewritten(before) == ["beedb-series.js", f"days/{day(31)}.js"]
    run("site --out copy")
    assert {name: file[0] for name, file in files("copy").items()} == {n: f[0] for n, f in files().items()}
    run("archive approve --to", day(31))
    assert "No words await approval." in run("publish").stderr


def test_edits_reach_the_days_after_today_and_one_with_no_pangram_left_is_replaced(published):
    before, todays = calendar(), answers(day(0))
    word = min(answers(day(2)), key=len)
    run("words remove", word, *pangrams(day(0)), *pangrams(day(1)))
    run("words bar", *pangrams(day(4)))
    said = run("publish").stderr
    assert [date for date in before if calendar()[date][0] != before[date][0]] == [day(1), day(4)]
    assert (answers(day(0)), word in answers(day(2))) == (todays, False)
    assert (f"-{word}" in said, f"{day(1)} had " in said, "Added" in said) == (True, True, False)


def test_a_dry_run_says_the_same_and_changes_nothing(published):
    run("words remove", *pangrams(day(1)))
    before = files(), contents()
    said = run("publish --ahead 7 --title New --to tomorrow --dry-run").stderr
    assert (files(), contents()) == before
    real = run("publish --ahead 7 --title New --to tomorrow").stderr
    for would, did in (("add 2 days", "Added 2 days"), ("write 4 files", "Wrote 4 files")):
        assert (f"Would {would}" in said, did in real) == (True, True)
    assert f"Would remove from the site: 4 days ({day(2)}, " in said


def test_to_tomorrow_is_remembered_and_moves_on(published, clock):
    run("publish --to Tomorrow")
    clock(MONDAY + datetime.timedelta(2))
    for command in ("publish", "site --force"):
        run(command)
        assert (hosted(), len(os.listdir("public/days"))) == (list(map(day, range(4))), 4)


def test_before_a_launch_to_tomorrow_leaks_nothing(invented):
    run(f"generate --series s --start {day(9)} --days 1")
    assert f"begins on {day(9)}" in run("publish --out public --to tomorrow --ahead 10").stderr
    assert (list(calendar()), os.path.exists("public")) == ([day(9), day(10)], False)


def test_a_series_that_ran_out_is_noticed_and_filled_from_today(published, clock):
    clock(MONDAY + datetime.timedelta(32))
    assert f"Warning: Series 's' ran out after {day(5)}" in run("site --force").stderr
    assert "has missed 26 days" in run("publish").stderr
    assert hosted() == list(map(day, [*range(6), *range(32, 38)]))
    assert "Warning" not in run("publish").stderr + run("site --force").stderr


def test_a_long_holiday_does_not_end_the_series(published, clock):
    run(f"archive plan --skip {day(6)}..{day(50)}")
    clock(MONDAY + datetime.timedelta(9))
    assert "Warning" not in run("publish").stderr
    assert hosted()[-2:] == [day(5), day(51)]


def test_with_too_few_puzzles_the_earliest_days_get_what_there_is(small):
    run("archive plan --series s --min-words 0 --min-score 0 --seed 1")
    said = error("publish --out public")
    assert hosted() == [day(0), day(1)]
    assert (f"could be found for {day(2)}" in said, "Wrote" in said) == (True, True)
    with beedb.open("bee.db", writable=True) as db:
        done = db.series().publish()
    assert (done.added, done.paths, day(2) in done.problem) == ([], [], True)


def test_stale_totals_stop_the_filling_but_not_the_site(published, clock):
    sql("INSERT INTO words (word) VALUES ('cacio')")
    shutil.rmtree("public")
    clock(MONDAY + datetime.timedelta(1))
    assert "beedb precompute" in error("publish")
    assert len(hosted()) == 6


@pytest.mark.parametrize(
    ("options", "cause", "code"),
    [
        ("--series s", "--out public", 2),
        ("--series s --out bee.db", "is a folder", 2),
        ("--series s --out public --theme none.toml", "no file 'none.toml'", 2),
        ("--series s --out public --theme bad.toml", "Did you mean 'title'", 1),
        ("--series s --out public --to soon", "not a date", 2),
        ("--series s --out bad.toml/site", "cannot be made", 1),
        ("--series s --out mine", "not the page of a series", 1),
        ("--series s --out old", "site of series 'daily'", 1),
    ],
)
def test_a_run_that_is_refused_stores_and_writes_nothing(invented, options, cause, code):
    Path("bad.toml").write_text("tittle = 'x'")
    os.mkdir("mine")
    Path("mine/index.html").write_text("<p>Mine")
    shutil.copytree(ROOT / "tests/fixtures/site-0007", "old")
    before = files(".")
    assert cause in error(f"publish {options}", code=code)
    assert files(".") == before


def test_the_site_of_an_older_release_is_taken_over_and_other_files_stay(invented):
    shutil.copytree(ROOT / "tests/fixtures/site-0007", "public")
    Path("public/CNAME").write_text("mine")
    import_records(record(day(0), "g", "aeginrt", ["granite"]), options="--series daily")
    run("publish --series daily --out public --ahead 1")
    assert (hosted(), len(os.listdir("public/days")), "CNAME" in files()) == ([day(0), day(1)], 2, True)


@pytest.mark.parametrize("command", ["site --force", "publish"])
def test_a_folder_that_has_another_series_is_refused(published, command):
    other = 'a "second" one'
    run("generate --days 2 --series", other)
    before = files()
    assert "has the site of series 's'" in error(f"{command} --out public --series", other)
    assert files() == before
    run("site --out second --series", other)
    assert other in error(f"{command} --out second --series s")
    assert "up to date" in run("publish").stderr


def test_a_database_that_is_out_of_date_cannot_replace_days_that_have_begun(published, clock):
    shutil.copy("bee.db", "backup.db")
    for night in (5, 7):
        clock(MONDAY + datetime.timedelta(night))
        run("publish")
    for change in ("reroll today --force", "swap yesterday tomorrow --force", f"remove {day(0)}"):
        run(f"archive {change}")
        run("publish")
    shutil.copy("backup.db", "bee.db")
    before = files(".")
    assert f"never had, on {day(6)}, {day(7)}," in error("publish")
    assert files(".") == before


@pytest.mark.parametrize("look", ["--theme theme.toml", "--title Mine"])
@pytest.mark.parametrize("command", ["site --force", "publish"])
def test_the_look_of_an_older_series_is_not_lost_unasked(invented, command, look):
    write_theme()
    run("generate --series s --days 2")
    run(f"site --out public {look}")
    sql("DELETE FROM beedb_plans")
    run("generate --days 1")
    before = files(".")
    assert "once more" in error(f"{command} --out public")
    assert files(".") == before
    run(f"{command} --out public {look}")
    run(f"{command} --out public")
    assert files()["beedb-manifest.json"][0] == before["public/beedb-manifest.json"][0]


def test_a_site_that_stops_before_today_is_a_failure(published, clock):
    run("publish --to", day(1))
    clock(MONDAY + datetime.timedelta(2))
    assert "no puzzle from today on" in error("publish")


def test_a_range_with_no_start_does_not_remove_the_past_of_a_published_series(published):
    assert "readers have played" in error("archive remove --to tomorrow", code=2)
    assert "--skip DATE" in run("archive remove --from today --to tomorrow").stderr
    assert f"Added 2 days, from {day(0)}" in run("publish").stderr


def test_a_database_in_the_sites_folder_gets_a_warning(invented):
    assert "Do not upload it" in run("publish --series s --out . --ahead 0").stderr
    assert "Warning" not in run("publish --out public").stderr


def test_site_says_how_many_days_it_removes(published):
    assert "Removed 4 days from the site" in run("site --force --to tomorrow").stderr
    assert "Removed" not in run("site --force").stderr


def test_a_site_remembers_its_look_without_publish(invented):
    write_theme()
    run("generate --series s --days 2")
    assert "now has --theme theme.toml" in run("site --theme theme.toml --out public").stderr
    before = {name: file[0] for name, file in files().items()}
    run("site --out public --force")
    assert ({name: file[0] for name, file in files().items()}, "beedb-logo.png" in before) == (before, True)


def test_a_site_is_still_written_from_a_read_only_database(invented):
    run("generate --series s --days 2")
    with beedb.open("bee.db") as db:
        db.site(out="one", title="Mine")
    os.chmod("bee.db", 0o444)
    done = spawn("site --title Mine --out public", prefix=without_privilege())
    assert (done.returncode, "could not remember" in done.stderr, len(hosted()), plan()) == (0, True, 2, {})


def test_sheets_and_pictures_have_the_plans_look_and_do_not_change_it(published):
    before = plan()
    for command in ("sheet", "site --date today", "picture --date today --out a.svg --force"):
        assert "Harbour Hive" in run(command).stdout
        assert "Week 9" in run(command, "--title", "Week 9").stdout
    run("site --out trial --title Trial")
    assert plan() == before
    letters, center = calendar()[day(0)]
    assert "Harbour Hive" not in run("sheet", center + letters.replace(center, "")).stdout
    os.remove("theme.toml")
    assert "The plan of series 's' has --theme theme.toml" in error("sheet")


def test_yesterday_is_the_previous_puzzle_under_its_own_date(invented):
    run(f"generate --series s --start {day(-4)} --days 3 --weekdays mon-fri")
    monday = run("picture --date today --yesterday --out a.svg").stdout
    assert ("Answers (February 26, 2027)" in monday, pangrams(day(-3))[0] in monday) == (True, True)
    said = run("picture --yesterday --format svg --out all")
    assert [("Yesterday" in line, monday.strip() in line) for line in said.stdout.splitlines()] == [
        (False, False),
        (True, False),
        (False, True),
    ]
