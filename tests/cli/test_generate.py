import datetime
import itertools
import re
from pathlib import Path

import pytest

from beedb.game.alphabet import ENGLISH
from beedb.lexicon.editorial import flagged
from tests.helpers import as_json, contents, error, lines, run, sql, write_list

TODAY = datetime.date.today()
YEAR = "generate --days 365 --start 2027-01-01 --series site --seed 1"
ANY_SIZE = "--min-words 0 --min-score 0"


def assert_is_a_good_calendar(days):
    rows = sql("SELECT date, letters, center FROM puzzles ORDER BY date")
    assert len({letters for _, letters, _ in rows}) == len(rows) == days
    for (day, letters, center), (next_day, next_letters, next_center) in itertools.pairwise(rows):
        assert datetime.date.fromisoformat(next_day) - datetime.date.fromisoformat(day) == datetime.timedelta(
            1
        )
        assert center != next_center
        assert len(set(letters) & set(next_letters)) <= 4


def test_one_puzzle_is_repeatable_spoils_nothing_and_writes_nothing(unedited):
    before = Path("bee.db").read_bytes()
    assert lines("generate --seed 1") == ["aefhrty\ty\t150\t34\t1\t0\t1"]
    assert len({lines(f"generate --seed {seed}")[0] for seed in range(4)}) == 4
    shown = run("generate --seed 1 --format table").stdout
    answers = lines("solve", re.search(r"\w \w{6}(?=:)", shown)[0])
    assert answers
    assert not [word for word in answers if word in shown]
    assert Path("bee.db").read_bytes() == before


def test_a_year_keeps_to_the_defaults_and_can_be_extended_at_either_end(unedited):
    run(YEAR)
    sizes = "word_count BETWEEN 24 AND 64 AND score BETWEEN 90 AND 321 AND pangram_count BETWEEN 1 AND 3"
    assert sql(f"SELECT sum({sizes}), min(date), max(date) FROM puzzles") == [
        (365, "2027-01-01", "2027-12-31")
    ]
    frozen = sql("SELECT letters, center, word FROM puzzles JOIN puzzle_answers USING (series, date)")
    exact = sql("SELECT letters, center, word FROM puzzles CROSS JOIN solutions USING (letters, center)")
    assert set(frozen) == {row for row in exact if row[2] not in flagged(ENGLISH)}
    for seed in range(1, 9):
        run(f"generate --days 1 --series site --seed {seed}")
        run(f"generate --days 1 --series site --seed {seed} --start 2026-12-{32 - seed}")
    assert_is_a_good_calendar(381)


def test_a_calendar_can_use_every_letter_set_that_qualifies(unedited):
    message = error("generate --days 4000 --series site")
    count = int(re.search(r"([\d,]+) letter sets", message)[1].replace(",", ""))
    assert (round(count, -2), "raise --max-" in message) == (3600, True)
    assert sql("SELECT * FROM puzzles") == []
    run(f"generate --days {count} --series site --seed 1")
    assert_is_a_good_calendar(count)


def test_a_day_is_never_overwritten(unedited):
    run(YEAR)
    before = contents(tables=["puzzles"])
    assert "2027-12-31" in error("generate --days 5 --start 2027-12-31 --series site")
    assert contents(tables=["puzzles"]) == before


def test_endings_are_capped(unedited):
    run("generate --days 40 --series site --with ing --max-ending ing=0.3 --max-ending n=0.1")
    shares = "avg(word LIKE '%ing') AS ing, avg(word LIKE '%n') AS n"
    ((ing, n),) = sql(f"SELECT max(ing), max(n) FROM (SELECT {shares} FROM puzzle_answers GROUP BY date)")
    assert 0 < ing <= 0.3
    assert n <= 0.1


def test_a_chosen_bound_moves_the_default_that_it_contradicts(unedited):
    assert as_json("generate --max-words 10 --max-score 40 --center q")[0]["word_count"] <= 10
    run("build hunspell-en --rules magazine")
    assert 24 <= as_json("generate")[0]["word_count"] <= 64


def test_a_barred_word_is_never_the_only_pangram(small):
    assert as_json(f"generate --pangram Chariot {ANY_SIZE}")[0]["letters"] == "achiort"
    run("words bar chariot")
    assert as_json(f"generate --with c {ANY_SIZE}")[0]["letters"] == "achiort"
    run("words bar thoracic")
    assert "leave out --with c" in error(f"generate --with c {ANY_SIZE}")


@pytest.mark.parametrize(
    ("options", "cause", "code"),
    [
        ("--pangram taco", "seven different", 1),
        ("--pangram haricot", "words add", 1),
        ("--pangram saltier", "--allow-s", 1),
        ("--min-score 0", "lower --min-words (now 24)", 1),
        (
            "--pangram chariot",
            "built on 'chariot': no honeycomb with it passes the filters. To get one, lower --min-score",
            1,
        ),
        ("--difficulty easy", "beedb grade", 1),
        ("--ramp", "--days", 2),
        (f"{ANY_SIZE} --days 3 --series s", "fewer days", 1),
        (f"{ANY_SIZE} --days 2 --series s --center a", "a different center", 1),
        ("--days 9999999 --series s", "9999", 2),
        ("--days 2", "--series", 2),
        ("--start today", "--days", 2),
        ("--max-ending ing=30", "0 to 1", 2),
    ],
)
def test_a_wish_that_cannot_be_met_is_explained(small, options, cause, code):
    assert cause in error(f"generate {options}", code=code)


def test_letter_sets_too_alike_to_be_neighbours_are_explained(small):
    run("words add charity")
    assert "could be arranged" in error(f"generate {ANY_SIZE} --days 2 --series s --with ch")


def test_an_editor_sets_replaces_and_removes_a_day(small):
    run("archive set 2027-01-01 c ahiort --series s")
    assert "--replace" in error("archive set 2027-01-01 g aeinrt --series s")
    assert "same letters on 2027-01-01" in error("archive set 2027-01-02 t achior --series s")
    assert "no pangram" in error("archive set 2027-01-02 m bcdfgh --series s")
    assert "The day before" in run("archive set 2027-01-02 t achior --series s --force").stderr
    run("archive set 2027-01-01 g aeinrt --series s --replace")
    error("archive remove 2027-01-02 2027-01-03 --series s")
    run("archive remove 2027-01-02 --series s")
    assert [day["letters"] for day in as_json("archive list")] == ["aeginrt"]
    run("verify")


def test_the_list_says_when_a_series_runs_out(small):
    last = TODAY + datetime.timedelta(9)
    run(f"archive set {last} c ahiort --series s")
    assert f"runs out after {last}, in 9 days" in run("archive list").stderr


def test_refresh_changes_future_days_and_others_only_when_named(small):
    def days_with_coat():
        return [day for (day,) in sql("SELECT date FROM puzzle_answers WHERE word = 'coat' ORDER BY date")]

    days = [str(TODAY + datetime.timedelta(offset)) for offset in (-1, 0, 1)]
    for day in days:
        run(f"archive set {day} c ahiort --series s --force")
    run("words add coat")
    run("archive refresh --series s --dry-run")
    assert days_with_coat() == []
    assert "+coat" in run("archive refresh --series s").stderr
    assert days_with_coat() == days[2:]
    run("archive refresh yesterday --series s")
    assert days_with_coat() == [days[0], days[2]]
    run("words remove chariot thoracic coat")
    assert days[2] in error("archive refresh --series s")
    assert days_with_coat() == [days[0], days[2]]


def test_the_advice_names_a_usual_limit_that_is_in_the_way_and_says_which_way_to_move_it(built_in):
    advice = re.findall(r"letter sets?, (.*?)\.", error("generate --min-words 100"))
    assert advice == ["raise --max-score (now 321)", "lower --min-words (now 100)"]
    run("generate --min-words 100 --max-score 1000")


def test_too_few_puzzles_for_a_class_list_names_the_words_that_cannot_be_used(built_in):
    said = error("generate --days 5 --series s --featuring", write_list(["garden", "school", "cat"]))
    assert ["'school' cannot be featured" in said, "'cat' cannot be featured" in said] == [True, True]


def test_a_single_pick_says_what_it_did_not_do(built_in):
    said = run("generate --series s --pangram jamboree --pangram nobility --encoding unused").stderr
    assert ["Nothing is stored" in said, "not enough days to use" in said] == [True, True]
    assert "offensive or sensitive" in error("generate --pangram homicide")
