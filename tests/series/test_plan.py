"""A series remembers its plan, and later commands follow it."""

import datetime
import itertools
import os
import shlex
import shutil
import statistics
from pathlib import Path

import numpy
import pytest

import beedb
from beedb.cli.main import cli
from tests.helpers import ROOT, as_json, contents, error, follow, import_records, lines, record, run, sql
from tests.series.helpers import MONDAY, calendar, day, plan, write_theme

EVERY_OPTION = """--weekdays mon-fri --skip 2027-03-03 --skip 2027-04-01..2027-04-09 --max-ending ing=0.3
    --avoid er --avoid qu --family --difficulty easy --ramp --repeat-after 90 --keep-sensitive
    --with a --without z --min-words 0 --max-words 70 --min-score 0 --max-score 400 --min-pangrams 1
    --max-pangrams 4 --bingo --perfect --min-ease 0.1 --max-ease 0.99 --min-pangram-zipf 0 --seed 7"""


def assert_neighbours_differ():
    for one, other in itertools.pairwise(calendar().values()):
        assert (one[1] != other[1], len(set(one[0]) - set(other[0])) >= 3) == (True, True)


def test_every_option_but_those_for_one_run_is_kept_and_shown_as_it_was_given(built_in):
    said = run(f"generate --series s --days 2 {EVERY_OPTION}").stderr
    typed = " ".join(EVERY_OPTION.split())
    assert f"The plan of series 's' now has {typed}." in said
    assert f"Plan        s: generate {typed}" in lines("info")
    before = plan()
    assert "plan" not in run("generate --days 2").stderr
    assert plan() == before

    options = {option.opts[0] for option in cli.get_command(None, "generate").params}
    reading = {option.opts[0] for option in cli.get_command(None, "ingest").params}
    one_run = {"--days", "--to", "--start", "--pangram", "--featuring", "--center"}
    assert options - reading - set(typed.split()) == one_run | {"--series", "--format"}
    for option in (word for word in typed.split() if word.startswith("--")):
        run(f"archive plan --forget {option[2:]}")
    assert lines("archive plan") == ["s: no options"]


def test_the_options_for_one_run_are_not_kept(built_in):
    Path("words.txt").write_text("jamb\n")
    run("generate --series s --days 1 --start today --pangram jamboree --center a --featuring words.txt")
    assert plan() == {}
    run("generate --days 3")


def test_a_day_that_is_filled_again_keeps_to_the_plan_and_never_gets_its_old_letters(invented):
    run("generate --series s --days 3 --avoid er --avoid a --seed 1")
    seen = {calendar()[day(1)][0]}
    for command in ["generate --days 1 --start tomorrow", f"generate --to {day(2)}"] * 3:
        run("archive remove tomorrow")
        run(command)
        letters = calendar()[day(1)][0]
        assert (letters in seen, {"e", "r"} <= set(letters), "a" in letters) == (False, False, False)
        seen.add(letters)
    assert "a" not in "".join(as_json(f"generate --series s --seed {n}")[0]["letters"] for n in range(12))


def test_an_option_changes_the_plan_and_says_so_and_fresh_clears_it(invented):
    run("generate --series s --days 1 --avoid er --seed 1 --skip 2030-01-01")
    said = run("generate --days 1 --avoid a --skip 2030-01-02").stderr
    assert "now has --skip 2030-01-02 --avoid a, in place of --avoid er." in said
    assert plan() == {"skip": ["2030-01-01", "2030-01-02"], "avoid": ["a"], "seed": "1"}
    assert "no longer has --skip" in run("generate --days 1 --fresh --max-words 50").stderr
    assert plan() == {"max_words": 50}


@pytest.mark.parametrize("command", ["generate --days 1", "generate --to today", "archive plan"])
@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--weekdays funday", "mon-fri"),
        ("--weekdays t", "mon-fri"),
        ("--weekdays ,", "mon-fri"),
        ("--skip 25/12/2027", "2027-01-31"),
        ("--skip 2027-05-02..2027-05-01", "ends before it starts"),
        ("--avoid 12", "letter"),
        ("--min-words 60", "--max-words 50"),
        ("--ramp", "beedb grade"),
    ],
)
def test_a_plan_that_cannot_be_followed_is_not_stored(invented, command, options, cause):
    run("generate --series s --days 1 --max-words 50")
    before = contents()
    with pytest.raises(AssertionError, match=cause):
        run(f"{command} {options}")
    assert contents() == before


def test_an_error_names_the_options_that_came_from_the_plan(invented):
    run("generate --series s --days 1 --with abc")
    assert (
        "has --with abc. To take an option out, run 'beedb archive plan --series s --forget with'"
        in error("generate --days 300")
    )
    assert "No honeycomb passes" in error("archive plan --with xyz")
    assert "no --center" in error("archive plan --forget center", code=2)


@pytest.mark.parametrize(
    ("weekdays", "offsets"),
    [
        ("mon-fri", [0, 1, 2, 3, 4, 7]),
        ("Mon, Wed,friday", [0, 2, 4, 7, 9, 11]),
        ("sat – mon", [0, 5, 6, 7, 12, 13]),
        ("tues thurs", [1, 3, 8, 10, 15, 17]),
    ],
)
def test_days_counts_the_puzzles_of_the_days_that_are_played(invented, weekdays, offsets):
    run("generate --series s --days 2 --weekdays", weekdays)
    run("generate --days 4")
    assert list(calendar()) == list(map(day, offsets))
    assert "missing" not in run("archive list").stderr
    run("archive remove", day(offsets[1]))
    assert "with 1 day missing" in run("info").stdout


def test_skipped_days_stay_empty_and_the_days_around_a_gap_are_neighbours(invented):
    run(
        "generate --series s --to tomorrow --weekdays mon,thu --skip today --with ab",
        "--skip",
        f"{day(6)}..{day(8)}",
    )
    assert plan()["skip"] == [day(0), f"{day(6)}..{day(8)}"]
    for _ in range(12):
        run("generate --days 1")
    assert list(calendar())[:3] == [day(3), day(10), day(14)]
    assert_neighbours_differ()


def test_skipping_a_stored_day_says_how_to_remove_it(invented):
    run("generate --series s --days 7")
    follow(run("archive plan --weekdays mon-fri --skip tomorrow").stderr)
    assert list(calendar()) == [day(0), day(2), day(3), day(4)]


@pytest.mark.parametrize(("weekdays", "order"), [("mon-fri", [0, 1, 2, 3, 4]), ("sun-tue", [6, 0, 1])])
def test_a_ramp_rises_over_the_days_that_are_played(built_in, weekdays, order):
    run(f"generate --series s --days 60 --weekdays {weekdays} --ramp --seed 1")
    run("generate --series all --days 70 --ramp --seed 1")

    def eases(series, weekday):
        days = as_json(f"archive review --series {series}")
        return [d["ease"] for d in days if datetime.date.fromisoformat(d["date"]).weekday() == weekday]

    means = [statistics.mean(eases("s", weekday)) for weekday in order]
    assert means == sorted(means, reverse=True)
    assert means[-1] < statistics.mean(eases("all", 4))


def test_to_fills_every_empty_day_from_today_and_nothing_the_second_time(invented, clock):
    run("generate --series s --days 6")
    run("archive remove", day(0), day(2), day(4))
    kept = calendar()
    clock(MONDAY + datetime.timedelta(1))
    assert [row["date"] for row in as_json("generate --to", day(7))] == [day(2), day(4), day(6), day(7)]
    assert kept.items() <= calendar().items()
    assert_neighbours_differ()
    before = Path("bee.db").read_bytes()
    assert "no empty day" in run("generate --to", day(7)).stderr
    assert "in the past" in run("generate --to yesterday").stderr
    assert Path("bee.db").read_bytes() == before
    assert [row["date"] for row in as_json(f"generate --start {day(-1)} --to {day(7)}")] == [day(-1), day(0)]
    assert "either --days or --to" in error("generate --days 1 --to tomorrow", code=2)
    assert "is before --start" in error("generate --start tomorrow --to today", code=2)


def test_each_gap_is_filled_to_suit_its_own_neighbours(invented):
    run("generate --series s --days 31 --with a --seed 1")
    run("archive remove", *map(day, range(1, 31, 2)))
    run("generate --to", day(30))
    assert_neighbours_differ()


def test_a_series_that_begins_later_is_not_launched_early(invented):
    run(f"generate --series s --start {day(5)} --days 2")
    run("archive remove", day(5))
    assert "begins on" in run("generate --to tomorrow").stderr
    run("generate --to", day(7))
    assert list(calendar()) == [day(5), day(6), day(7)]
    run("archive remove --from today")
    run("publish --out public --ahead 1")
    sql("DELETE FROM beedb_plans")  # as in an older file
    assert "had no plan" in run("publish --out public --ahead 6").stderr
    assert list(calendar()) == [day(5), day(6)]


def test_a_special_day_that_was_set_first_does_not_hold_the_series_back(built_in):
    run(f"archive set {day(2)} c ahiort --series s")
    run("generate --to", day(3))
    assert list(calendar()) == list(map(day, range(4)))


def test_the_only_series_needs_no_name_but_published_puzzles_still_go_to_nyt(built_in):
    run("generate --series s --days 3 --keep-sensitive")
    for command in (
        "solve --date today",
        "hints --date today",
        "export",
        "sheet",
        "site --date today",
        "archive review",
        "archive compare",
        "archive words",
    ):
        assert run(command).stdout == run(f"{command} --series s").stdout != ""
    run(f"archive set {day(9)} c ahiort --force")
    assert sql("SELECT DISTINCT series, keeps_sensitive FROM beedb_fitted_days") == [("s", 1)]
    run("archive refresh --no-keep-sensitive")
    assert plan() == {}
    assert "series 'nyt'" in error("archive learn")
    import_records(record(day(0)))
    assert sql("SELECT series, count(*) FROM puzzles GROUP BY 1") == [("nyt", 1), ("s", 4)]
    assert len(lines("solve --date today")) == 12
    for command in ("generate --days 1", "archive reroll tomorrow", "archive words", "archive plan --ramp"):
        assert "The database has: nyt, s" in error(command, code=2)


@pytest.mark.parametrize("command", ["generate --days 1", "publish --out public"])
def test_the_published_games_series_is_filled_only_by_name(invented, command):
    import_records(record(day(-1)))
    assert "--series daily" in error(command, code=2)
    run(f"{command} --series nyt")
    run(command)


def test_a_series_from_an_older_file_has_an_empty_plan():
    shutil.copy(ROOT / "tests" / "fixtures" / "format-0010.db", "bee.db")
    info = as_json("info")
    assert info["plans"] == {name: {} for name in info["series"]} != {}
    assert as_json("archive words --from 2000-01-01 --series", min(info["series"]))


def test_paths_are_kept_as_seen_from_the_database(invented, monkeypatch):
    os.makedirs("paper/data")
    os.rename("bee.db", "paper/data/bee.db")
    monkeypatch.chdir("paper")
    write_theme()
    run("publish --series s --ahead 1 --db data/bee.db --theme theme.toml --out", Path("public").absolute())
    monkeypatch.chdir("..")
    shutil.copytree("paper", "a clone", ignore=shutil.ignore_patterns("public"))
    shutil.rmtree("paper")
    run("publish --db", "a clone/data/bee.db")
    assert (os.listdir(), Path("a clone/public/beedb-logo.png").exists()) == (["a clone"], True)
    with beedb.open("a clone/data/bee.db") as db:
        monkeypatch.chdir("a clone/public")
        assert db.series().plan["theme"] == "../theme.toml"
    monkeypatch.chdir("../..")
    shown = lines("archive plan --db", "a clone/data/bee.db")[0]
    assert shlex.split(shown)[2:6] == ["--out", "a clone/public", "--theme", "a clone/theme.toml"]


def test_a_program_changes_the_plan_by_keywords_or_objects(invented):
    with beedb.open("bee.db", writable=True) as db:
        series = db.series("s")
        wishes = beedb.Wishes(beedb.Filters(max_words=numpy.int64(50)), avoid=("er",), keep_sensitive=True)
        series.generate(1, wishes, seed=3, skip=MONDAY + datetime.timedelta(1))
        series.generate(last=day(2), keep_sensitive=False, max_words=None)
        assert db.series().plan == {"skip": [day(1)], "avoid": ["er"], "max_words": 50, "seed": "3"}
        assert series.change_plan(forget=["skip", "seed", "max_words"], avoid=False, title="") == {
            "title": ""
        }
        with pytest.raises(beedb.UsageError, match="no `pangrams`"):
            series.change_plan(pangrams=["chariot"])
    assert list(calendar()) == [day(0), day(2)]
