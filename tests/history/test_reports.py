"""What the player sees: the summary, the missed words, and no word of an open game."""

import csv
import datetime
import io
import random
import re
import time

import click
import pytest

import beedb
from beedb.read.missed import progress
from tests.helpers import (
    ANSWERS,
    as_json,
    error,
    import_records,
    lines,
    record,
    run,
    sql,
    terminal,
    write_list,
)
from tests.history.helpers import day, games, import_states, missed, play, played, save_page, state

pytestmark = pytest.mark.usefixtures("small")


def streaks():
    summary = as_json("history")
    return summary["streak"], summary["best_streak"]


def test_a_streak_is_days_in_a_row_and_today_breaks_none(clock):
    import_states(*(state(n, "taco") for n in (-9, -8, -7, -2, -1, 5)))
    assert streaks() == (2, 3)
    play("c ahiort", "taco")
    play("g aeinrt", "grain")
    assert (streaks(), as_json("history")["days_played"]) == ((3, 3), 7)
    clock(day(2))
    assert streaks() == (0, 3)


def test_a_day_that_the_series_leaves_out_breaks_no_streak():
    import_states(state(-4, "taco"), state(-3, "taco"), options="--series class")
    assert streaks() == (0, 2)
    run("archive plan --series class --weekdays mon-fri --min-words 1 --min-score 1")
    assert streaks() == (2, 2)


def test_the_summary_and_the_missed_words_equal_a_plain_count():
    chance = random.Random(1)
    days = {n: ["chariot", *chance.sample(ANSWERS[3:], 6)] for n in range(-70, 0)}
    found = {n: chance.sample(answers, chance.randint(1, 7)) for n, answers in days.items()}
    import_records(*(record(day(n), answers=answers) for n, answers in days.items()))
    import_states(*(state(n, *words) for n, words in found.items()))
    seen = [(day(n), word, word in found[n]) for n in days for word in days[n]]
    points = {row["word"]: row["score"] for row in as_json("solve c ahiort")}
    summary = as_json("history")
    assert [month["month"] for month in summary["months"]] == sorted({f"{date:%Y-%m}" for date, _, _ in seen})
    for month in summary["months"]:
        own = [(word, is_found) for date, word, is_found in seen if f"{date:%Y-%m}" == month["month"]]
        assert month["score"] == sum(points[word] for word, is_found in own if is_found)
        assert month["max_score"] == sum(points[word] for word, _ in own)
        assert month["pangram_count"] == sum(points[word] > 13 for word, is_found in own if is_found)
    assert [row["length"] for row in summary["lengths"]] == [4, 5, 7, 8]
    for row in summary["lengths"]:
        own = [is_found for _, word, is_found in seen if len(word) == row["length"]]
        assert (row["seen"], row["missed"]) == (len(own), own.count(False))
    ranks = [rank for (rank,) in games("rank")]
    assert summary["ranks"] == {rank: ranks.count(rank) for rank in ranks}
    assert next(iter(summary["ranks"])) == "Queen Bee"
    rows = as_json("history missed")
    assert len(rows) == 10
    for row in rows:
        misses = [date for date, word, is_found in seen if word == row["word"] and not is_found]
        times = sum(word == row["word"] for _, word, _ in seen)
        assert (row["missed"], row["seen"], row["last_missed"]) == (len(misses), times, str(max(misses)))


def test_words_that_are_missed_often_and_come_up_often_are_first_and_found_ones_sink():
    played(-5, answers=["chariot", "hatch"])
    played(-4, answers=["chariot", "taco", "hatch", "itch"], missing=["taco", "itch", "hatch"])
    played(-3, answers=["chariot", "taco", "cocoa"], missing=["taco", "cocoa"])
    assert missed() == ["taco", "hatch", "cocoa", "itch"]
    play("c ahiort", "taco")
    assert missed() == ["hatch", "cocoa", "itch", "taco"]
    assert missed("--limit 1") == ["hatch"]


def test_a_find_before_a_miss_of_the_same_day_does_not_sink_the_word():
    played(-1, answers=["chariot", "taco"], options="--series a")
    played(-1, answers=["chariot", "taco", "itch"], missing=["taco", "itch"], options="--series b")
    assert missed() == ["taco", "itch"]
    played(-1, answers=["chariot", "taco"], options="--series c")
    assert missed() == ["itch", "taco"]
    assert as_json("history missed --series b")[1]["seen"] == 1
    assert "Choose from: a, b, c" in error("history --series d")
    assert "after 'list'" in error("history --series a list", code=2)


def test_earlier_days_count_in_the_order_that_they_are_played(clock):
    import_records(*(record(day(n), answers=["chariot", "taco", "itch"]) for n in (-3, -2, -1)))
    play("--series nyt", "chariot", "/giveup")
    assert missed() == ["itch", "taco"]
    clock(day(1))
    play("--series nyt", "chariot", "itch", "/giveup")
    play("--series nyt", "chariot", "taco", "itch")
    assert [(row["word"], row["last_missed"]) for row in as_json("history missed")] == [
        ("taco", str(day(-1))),
        ("itch", str(day(-1))),
    ]
    with beedb.open() as db, db._file.reading() as snapshot:
        assert {row.word: (row.slipped, row.days_found) for row in progress(snapshot)} == {
            "itch": (str(day(0)), 1),
            "taco": (str(day(1)), 1),
        }


def test_today_is_not_given_away_before_it_is_begun_or_by_learning():
    played(-1)
    import_records(record(day(0), answers=[*ANSWERS, "tacc"]))
    for words in ((), ("taco",)):
        import_states(state(0, *words))
        assert "tacc" not in run("archive learn").output + run("archive compare").output
        assert as_json("word tacc", code=1)["last_accepted"] == {}
    assert "still open" in error("archive learn --from today")
    play("--date today", "/giveup")
    assert "tacc" in run("archive learn").output
    assert as_json("word tacc")["last_accepted"] == {"nyt": str(day(0))}


def test_a_table_and_a_card_have_a_word_as_it_is_written():
    run("build --fresh --lang es", write_list(["camión", "comino", "caminos"]))
    play("c aimnos", "/giveup")
    cards = run("history missed --format anki")
    assert ("camión," in cards.stdout, "empty on 3 cards" in cards.stderr) == (True, True)
    assert ("camión" in run("history missed --format table").stdout, "camion" in missed()) == (True, True)


@pytest.mark.parametrize("game", ["page", "day", "letters", "import", "tomorrow"])
def test_an_open_game_gives_nothing_away(game, clock):
    if game in ("day", "import", "tomorrow"):
        import_records(record(day(0)), record(day(1)))
    if game == "page":
        said = save_page("today", "taco").output + run("assist --date today --format json").output
    elif game == "import":
        said = import_states(state(0, "taco")).output
    else:
        said = play(
            {"day": "--date today", "letters": "c ahiort"}.get(game, "--date tomorrow"), "taco"
        ).output
    if game == "tomorrow":
        play("--date today", "taco")
    for command in ("history", "history list", "history missed"):
        said += "".join(run(f"{command} --format {output}").output for output in ("table", "json"))
    said += error("play --drill")
    assert set(re.findall(r"\w+", said.lower())) & set(ANSWERS) <= {"taco"}
    assert as_json("history")["lengths"] == as_json("history")["months"] == []
    facts = as_json("word hooch")
    assert (facts["last_accepted"], facts["times_accepted"], facts["times_missed"]) == ({}, {}, 0)
    clock(day(2))
    assert ("hooch" in missed()) == (game != "letters")


@pytest.mark.parametrize("zone", ["Etc/GMT-14", "Etc/GMT+12"])
def test_the_view_has_a_game_once_its_day_is_over_for_the_player(zone, monkeypatch, clock):
    """SQLite has the real clock, so the test goes there too."""
    monkeypatch.setenv("TZ", zone)
    time.tzset()
    try:
        ((today,),) = sql("SELECT date('now', 'localtime')")
        offset = (datetime.date.fromisoformat(today) - day(0)).days
        for n in (offset - 1, offset):
            played(n, missing=["hooch"])
        assert sql("SELECT date, word, is_certain FROM missed_words") == [(str(day(offset - 1)), "hooch", 1)]
    finally:
        monkeypatch.undo()
        time.tzset()


def test_word_says_how_often_it_came_up_and_was_found():
    played(-3, missing=["taco"])
    played(-2)
    played(-1, options="--series paper")
    import_records(record(day(-9)), record(day(9)))
    facts = as_json("word taco")
    assert (facts["times_accepted"], facts["times_found"], facts["times_missed"]) == (
        {"nyt": 3, "paper": 1},
        2,
        1,
    )
    assert {"It has come up there on 3 days.", "You have found it in 2 games, and missed it in 1."} <= {
        *lines("word taco")
    }


def test_the_csv_has_a_card_on_each_row_and_runs_no_formula():
    run("words define hooch", '=1+1, or "strong" drink')
    played(-1, missing=["hooch"])
    assert list(csv.reader(io.StringIO(run("history missed --format csv").stdout))) == [
        ["word", "missed", "seen", "last_missed", "definition"],
        ["hooch", "1", "1", str(day(-1)), '\'=1+1, or "strong" drink'],
    ]
    assert lines("history missed --format anki") == [
        "#separator:Comma",
        "#html:false",
        'hooch,"\'=1+1, or ""strong"" drink"',
    ]


def test_the_charts_are_drawn_to_scale_and_fit_the_screen(monkeypatch):
    played(-1, answers=["chariot", "thoracic", "taco", "itch"], missing=["chariot", "itch"])
    drawn = lines("history")
    assert f"4 letters  {'█' * 10}{'·' * 10}  50% of 2" in drawn
    assert [line.count("█") for line in drawn if line.startswith(f"{day(-1):%Y-%m}")] == [20]
    monkeypatch.setenv("COLUMNS", "42")
    assert max(map(len, lines("history --format table"))) <= 42


def test_a_terminal_gets_a_screenful_of_missed_words_and_a_pipe_gets_all(built_in):
    play("c ahiort", "/giveup")
    shown = click.unstyle(terminal("history missed", columns=70).read())
    total = len(lines("history missed"))
    assert (shown.count(str(day(0))), "first 20." in shown) == (20, True)
    assert max(map(len, shown.splitlines())) <= 70 < total * 2


def test_the_summary_draws_itself_in_a_notebook():
    played(-1, missing=["taco"])
    sql("UPDATE beedb_ranks SET rank = '<b>' WHERE rank = 'Genius'")
    sql("UPDATE games SET rank = '<b>'")
    with beedb.open() as db:
        drawn = db.history.summary()._repr_html_()
        assert db.history._repr_html_() == drawn
    assert all(part in drawn for part in ("1 day (1 game)", "&lt;b&gt;", "width: 4.00em", "50% of 2"))
