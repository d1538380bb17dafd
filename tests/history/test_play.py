"""Games of `play`, as rows."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import beedb
from tests.helpers import (
    ANSWERS,
    ROOT,
    WORDS,
    contents,
    error,
    follow,
    import_records,
    lines,
    record,
    run,
    spawn,
    sql,
    stored,
    without_privilege,
    write_list,
)
from tests.history.helpers import day, games, missed, old_save, play

pytestmark = pytest.mark.usefixtures("small")


def test_each_word_is_a_row_and_nothing_is_stored_before_the_first():
    run("words bonus coat")
    before = Path("bee.db").read_bytes()
    play("c ahiort", "zzzz", "/hints")
    assert Path("bee.db").read_bytes() == before
    assert "saved in bee.db" in play("c ahiort", "chariot", "coat", "taco").stderr
    assert sql("SELECT word, score, is_pangram FROM found_words ORDER BY word") == [
        ("chariot", 14, 1),
        ("coat", 0, 0),
        ("taco", 1, 0),
    ]
    assert games("date", "series", "score", "max_score", "word_count", "rank", "state") == [
        (str(day(0)), None, 15, 74, 2, "Solid", "open")
    ]
    assert not list(Path.home().rglob("*.txt"))


def test_a_game_keeps_its_answers_through_edits_and_rebuilds(clock):
    play("c ahiort", "taco", "hooch")
    clock(day(3))
    run("words add coat")
    run("build --fresh", write_list([word for word in WORDS if word not in ("taco", "itch")]))
    said = play("c ahiort", "itch", "coat", "taco", "/giveup").stdout
    assert all(part in said for part in ("itch: +1", "coat: Bonus", "taco: Already found", "7 of 74"))
    before = games("date", "score"), missed()
    run("build --fresh --lang es --size 6", write_list(["camión", "mano"]))
    assert (games("date", "score"), missed()) == before
    assert before[0] == [(str(day(0)), 7)]
    assert set(before[1]) == set(ANSWERS) - {"taco", "hooch", "itch"}
    run("verify")


def test_a_day_keeps_its_answers_when_the_series_changes():
    run("archive set today c ahiort --series s")
    play("--date today", "taco")
    run("archive set today r aegint --series s --replace")
    assert "itch: +1" in play("--date today", "itch").stdout
    assert games("series", "word_count", "max_score") == [("s", 2, 74)]


def test_words_that_come_after_giving_up_are_saved_but_stay_missed():
    play("c ahiort", "taco", "/giveup")
    assert "do not count" in play("c ahiort", "itch").stderr
    assert "Already found" in play("c ahiort", "itch").stdout
    assert games("word_count", "state") == [(1, "gave up")]
    assert "itch" in missed()
    run("verify")


def test_a_guesses_file_takes_the_place_of_the_history():
    before = Path("bee.db").read_bytes()
    play("c ahiort --guesses g.txt", "taco", "/giveup")
    assert (Path("g.txt").read_text(), Path("bee.db").read_bytes()) == ("taco\n", before)


def test_a_read_only_database_is_played_in_the_data_folder_and_takes_the_words_later():
    play("c ahiort", "taco")
    os.chmod("bee.db", 0o444)
    done = spawn("play c ahiort", input="itch\ntaco\n", prefix=without_privilege())
    assert ("read-only" in done.stderr, "--guesses" in done.stderr, done.returncode) == (True, True, 0)
    assert "taco: Already found" in done.stdout
    os.chmod("bee.db", 0o644)
    play("c ahiort")
    assert stored("found_words") == {"taco", "itch"}


def test_a_table_of_ones_own_called_games_loses_no_word():
    shutil.copy(ROOT / "tests" / "fixtures" / "format-0010.db", "bee.db")
    sql("CREATE TABLE games (mine)")
    assert "RENAME TO my_games" in play("c ahiort", "taco").stderr
    assert lines("history list") == []
    sql("ALTER TABLE games RENAME TO my_games")
    play("c ahiort")
    assert stored("found_words") == {"taco"}


def test_an_older_database_is_upgraded_by_the_first_word():
    shutil.copy(ROOT / "tests" / "fixtures" / "format-0004.db", "bee.db")
    assert "no games yet" in run("history").stderr
    play("--date 2026-01-01 --series paper", "taco")
    assert games("series", "word_count") == [("paper", 1)]


@pytest.mark.parametrize("name", ["cahiort", f"{day(0)}-cahiort"])
def test_a_game_of_an_earlier_release_resumes_whole_and_can_be_removed(name):
    run("words bonus coat")
    run("archive set today c ahiort --series s")
    puzzle = "c ahiort" if name == "cahiort" else "--date today"
    file = old_save(name, "taco", "coat", "chariot")
    said = play(puzzle).stdout
    assert ("15 of 74" in said, "Bonus: coat" in said) == (True, True)
    assert stored("found_words") == {"taco", "coat", "chariot"}
    run("history remove today")
    assert "Found 0 of" in play(puzzle).stdout
    assert file.read_text() == "taco\ncoat\nchariot\n"


def test_the_puzzle_that_an_earlier_release_picked_resumes(monkeypatch):
    old_save("picked", "# honeycomb: c ahiort")
    old_save("cahiort", "taco")
    assert "Found 1 of 12" in play("").stdout
    monkeypatch.setenv("XDG_DATA_HOME", os.path.abspath("another machine"))
    assert "Found 1 of 12" in play("").stdout


def test_a_picked_puzzle_comes_back_until_it_is_over_or_left(invented, clock, monkeypatch):
    # With one seed, only what is ruled out can change the pick.
    monkeypatch.setattr("beedb.api.generate.seed_of", lambda seed: "1")

    def board(options="", *typed):
        return play(options, *typed).stdout.splitlines()[:7]

    first = board()
    clock(day(5))
    assert board("", "/giveup") == first
    second = board()
    third = board("--new")
    assert board() == third
    assert len({*map(tuple, (first, second, third))}) == 3


def test_a_series_gives_its_latest_day_that_was_not_played():
    import_records(*(record(day(n)) for n in (-3, -2, -1, 0, 1)), options="--series s")
    old_save(f"{day(-2)}-cahiort", "taco")

    def given(*typed):
        return play("--series s", *typed).stdout.splitlines()[0].split()[-1]

    assert [given(), given("taco"), given("itch", "/giveup")] == [str(day(0))] * 3
    advice = play("--series s", "taco").stderr
    assert f"'beedb play --date {day(-1)} --series s'" in advice
    assert given("taco") == str(day(-3))
    assert "played every day" in error("play --series s")
    import_records(record(day(1)), options="--series later")
    assert f"begins on {day(1)}" in error("play --series later")


def test_two_terminals_add_to_one_game():
    with beedb.open(writable=True) as db:
        one, other = db.play("c ahiort"), db.play("c ahiort")
    one.guess("taco")
    other.guess("itch")
    one.guess("itch")
    assert games("word_count") == [(2,)]


def test_a_word_that_met_a_busy_database_is_saved_with_the_next(monkeypatch):
    monkeypatch.setenv("BEEDB_TIMEOUT", "0")
    with beedb.open(writable=True) as db:
        game = db.play("c ahiort")
    with closing(sqlite3.connect("bee.db")) as rival:
        rival.execute("BEGIN IMMEDIATE")
        with pytest.raises(beedb.BeedbError, match="busy"):
            game.guess("taco")
    game.guess("itch")
    assert stored("found_words") == {"taco", "itch"}


def test_a_program_that_opens_the_database_for_reading_still_has_its_game_saved():
    before = Path("bee.db").read_bytes()
    with beedb.open() as db:
        db.play("c ahiort").guess("taco")
        game = db.play("c ahiort")
    assert (list(game.found), Path(game.path).read_text()) == (["taco"], "taco\n")
    assert Path("bee.db").read_bytes() == before


def test_a_stored_day_that_is_given_as_a_puzzle_is_a_game_of_its_series():
    run("archive set yesterday c ahiort --series s")
    with beedb.open(writable=True) as db:
        db.play(db.solve(date="yesterday")).guess("taco")
    assert games("series", "date") == [("s", str(day(-1)))]


def test_remove_forgets_one_game_and_asks_which():
    run("archive set today c ahiort --series s")
    empty = contents(tables=["games", "found_words", "beedb_words_left"])
    for puzzle, word in (("--date today", "taco"), ("c ahiort", "itch"), ("g aeinrt", "grain")):
        play(puzzle, word)
    assert "--series s or 'c ahiort' or 'g aeinrt'" in error("history remove today", code=2)
    follow(error("history remove yesterday"))
    run("history remove today c ahiort")
    assert stored("found_words") == {"taco", "grain"}
    run("history remove today --series s")
    run("history remove today")
    assert contents(tables=list(empty)) == empty
    assert lines("solve --date today") == ANSWERS


def test_verify_notices_a_word_that_was_deleted_by_hand():
    play("c ahiort", "taco", "itch")
    sql("DELETE FROM found_words WHERE word = 'itch'")
    assert f"totals of {day(0)}" in run("verify", code=1).stdout
