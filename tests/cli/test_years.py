"""Running a series for years: letter sets that return, and edits that reach stored days."""

import datetime
import itertools
import re
from collections import defaultdict

import pytest

from tests.helpers import as_json, error, follow, import_records, record, run, sql

TODAY = datetime.date.today()
FEW = "--with q --min-pangram-zipf 0 --min-words 10 --min-score 0"


def check_returns(gap):
    """The days of each letter set, once the rules of a calendar are seen to hold."""
    days = sql("SELECT CAST(julianday(date) AS INTEGER), letters, center FROM puzzles ORDER BY date")
    for one, other in itertools.pairwise(days):
        assert other[0] - one[0] > 1 or (one[2] != other[2] and len(set(one[1]) - set(other[1])) >= 3)
    uses = defaultdict(list)
    for day, letters, center in days:
        uses[letters].append((day, center))
    assert all(b[0] - a[0] >= gap for used in uses.values() for a, b in itertools.pairwise(used))
    return uses


@pytest.mark.parametrize("more", ["", "--ramp"])
def test_ten_years_use_every_set_first_and_then_other_centers(built_in, more):
    command = f"generate --series s --avoid er --family --seed 1 {more} --days"
    message = error(command, 3653)
    assert "--repeat-after DAYS" in message
    run(command, 1000, "--repeat-after", 730)
    run(command, 2653, "--repeat-after", 730)
    uses = check_returns(730)
    assert (sum(map(len, uses.values())), len(uses)) == (
        3653,
        int(re.search(r"leave ([\d,]+)", message)[1].replace(",", "")),
    )
    if not more:
        assert max(used[0][0] for used in uses.values()) < min(u[1][0] for u in uses.values() if u[1:])
    for letters, used in uses.items():
        if any(a[1] == b[1] for a, b in itertools.pairwise(used)):
            assert len({center for _, center in used}) == 1, letters


def test_a_set_comes_back_with_the_same_center_only_if_it_has_no_other(built_in):
    said = run(f"generate --series s --days 500 --repeat-after 30 --seed 1 {FEW}").stderr
    assert f"has {500 - len(sql('SELECT DISTINCT letters, center FROM puzzles'))} of these puzzles" in said
    usual = "word_count BETWEEN 10 AND 64 AND score <= 321 AND pangram_count <= 3"
    centers = dict(sql(f"SELECT letters, count(*) FROM honeycombs WHERE {usual} GROUP BY letters"))
    returned = {letters: used for letters, used in check_returns(30).items() if used[1:]}
    assert len(returned) > 20
    assert all((used[0][1] == used[1][1]) == (centers[letters] == 1) for letters, used in returned.items())


def test_days_that_go_before_a_series_keep_their_distance_too(built_in):
    run(f"generate --series s --start 2030-04-01 --days 90 --repeat-after 40 {FEW} --seed 1")
    run(f"generate --series s --start 2030-01-01 --days 90 --repeat-after 40 {FEW} --seed 1")
    assert sum(map(len, check_returns(40).values())) == 180


def test_the_option_changes_nothing_while_there_are_unused_sets(built_in):
    days = [as_json(f"generate --days 30 --seed 1 --series {name}") for name in ("a", "b --repeat-after 2")]
    assert [day | {"series": "b"} for day in days[0]] == days[1]


def test_too_long_a_wait_is_refused(built_in):
    assert "Lower --repeat-after" in error(f"generate --series s --days 900 --repeat-after 800 {FEW}")
    assert "needs several days" in error("generate --repeat-after 30", code=2)
    assert sql("SELECT * FROM puzzles") == []


@pytest.mark.parametrize("edit", ["add coat", "remove taco", "bonus taco"])
def test_an_edit_says_first_which_days_it_would_change_and_its_remedy_works(small, edit):
    dates = [str(TODAY + datetime.timedelta(n)) for n in (-1, 0, 1, 2)]
    for date, honeycomb in zip(dates, ["c ahiort", "t achior", "h aciort", "o achirt"], strict=True):
        run(f"archive set {date} {honeycomb} --series s --force")
    assert "After the edit, run" in run(f"words {edit} --dry-run").stderr
    said = run(f"words {edit}").stderr
    assert (
        said.splitlines()[1]
        == f"In series 's', 2 stored days from today on would change: {dates[1]}, {dates[3]}."
    )
    assert said.splitlines()[-1].startswith("Honeycombs: ")
    assert f"not reached the answers of {dates[3]}." in run("export --series s --from tomorrow").stderr
    follow(said)
    assert run("export --series s").stderr == ""
    assert "would change:" not in run(f"words {edit}").stderr
    assert "No stored day from today on would change." in run("words remove tiger").stderr


def test_no_one_is_told_to_refresh_a_published_day_or_after_a_definition(small):
    for options in ("", "--series s"):
        import_records(record(TODAY, answers=["chariot", "taco", "cacio"]), options=options)
    assert "refresh" not in run("words define cacio Cheese").stderr
    said = run("words remove taco").stderr
    assert ("series 's'" in said, "nyt" in said, run("export --date today").stderr) == (True, False, "")
