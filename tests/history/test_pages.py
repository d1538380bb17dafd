"""Games of `assist`: a kept page, and the official answers next morning."""

import os
import re
from pathlib import Path

import pytest

from tests.helpers import (
    ANSWERS,
    WORDS,
    as_json,
    contents,
    error,
    follow,
    import_records,
    lines,
    record,
    run,
    sql,
    write_list,
)
from tests.history.helpers import day, games, import_states, missed, play, save_page, state

pytestmark = pytest.mark.usefixtures("small")


def go_on(*words, options="", date="today", code=0):
    return run(f"assist --date {date} {options} --guesses -", input=" ".join(words), code=code)


def test_a_saved_page_needs_no_pasting_again_and_gathers_words():
    follow(save_page("today", "taco").stderr)
    go_on("chariot", "taco")
    save_page("today", "itch")
    whole = as_json("assist page.txt --guesses", write_list(["taco", "chariot", "itch"]))
    assert as_json("assist --date today") == whole
    assert games("series", "score", "max_score", "rank", "state") == [("nyt", 16, 74, "Solid", "open")]
    assert lines("assist --date today --nudge") == lines("assist page.txt --guesses list.txt --nudge")
    assert sql("SELECT * FROM puzzles") == []


def test_looking_at_a_game_writes_nothing():
    save_page("today", "taco")
    before = Path("bee.db").read_bytes()
    for options in ("", "--clue", "--format json"):
        run(f"assist --date today {options}")
    assert Path("bee.db").read_bytes() == before


def test_the_last_word_stores_the_day():
    save_page("today", *ANSWERS[1:])
    assert "every word" in go_on(ANSWERS[0]).stderr
    assert lines("solve --date today") == ANSWERS
    assert games("rank", "state") == [("Queen Bee", "finished")]
    assert sql("SELECT * FROM beedb_pages") == []
    run("verify")


def test_the_missed_words_are_those_of_reveal_until_the_answers_come(clock):
    save_page("today", "taco")
    run("words remove hooch")
    run("words add hoick horch")
    go_on("itch")
    likely = as_json("assist page.txt --reveal --guesses", write_list(["taco", "itch"]))["likely"]
    assert "horch" in likely
    clock(day(1))
    rows = as_json("history missed")
    assert (sorted(row["word"] for row in rows), {row["is_certain"] for row in rows}) == (likely, {False})
    table = run("history missed --format table")
    assert ("horch ?" in table.stdout, "not certain" in table.stderr) == (True, True)
    run("words remove horch")
    assert "horch" in missed()
    said = run("history answers yesterday", write_list(ANSWERS)).stdout
    assert ("You found 2 words" in said, "  hooch" in said) == (True, True)
    assert set(missed()) == set(ANSWERS) - {"taco", "itch"}
    assert lines("history missed --format csv")[0] == "word,missed,seen,last_missed,definition"
    assert lines("solve --date yesterday") == ANSWERS


def test_a_page_that_was_saved_before_the_word_list_gets_its_likely_words_from_the_build():
    save_page("yesterday", "taco")
    os.remove("bee.db")
    save_page("yesterday", "taco")
    assert "answers of 1 game are not known" in run("history missed").stderr
    run("build", write_list(WORDS))
    assert len(missed()) == 11


@pytest.mark.parametrize("way", ["--save", "--date"])
def test_reveal_gives_up(way):
    save_page("today", "taco", options="--reveal" * (way == "--save"))
    if way == "--date":
        assert "hooch" in run("assist --date today --reveal").stdout
    assert (games("state"), len(missed())) == ([("gave up",)], 11)


@pytest.mark.parametrize("is_stored", [False, True])
def test_revealed_words_fill_the_page_but_stay_missed(is_stored):
    if is_stored:
        import_records(record(day(0)))
    save_page("today", "taco", options="--reveal")
    go_on(*ANSWERS[:5])
    assert (len(as_json("assist --date today")["words"]), len(missed())) == (6, 11)
    assert "Queen Bee" in go_on(*ANSWERS[5:]).stdout
    import_states(state(0, *ANSWERS))
    assert (games("word_count", "state"), len(missed())) == ([(1, "gave up")], 11)
    assert lines("solve --date today") == ANSWERS
    run("verify")


@pytest.mark.parametrize("others", [["itch"], ANSWERS[:10] + ANSWERS[11:]], ids=["begun", "finished"])
def test_the_remedy_for_a_wrong_guess_that_was_saved_works(others):
    said = save_page("today", "tacc", *others).stderr + go_on("taco").stderr
    (remedy,) = re.findall("'beedb (assist PAGE.*?)'", said)
    run(remedy.replace("PAGE", "page.txt"), "--guesses", write_list(["taco", *others]))
    assert sql("SELECT word, score FROM found_words WHERE word LIKE 'tac_'") == [("taco", 1)]


def test_the_answers_undo_a_wrong_guess_and_count_the_word_that_it_kept_out():
    save_page("yesterday", "tacc")
    assert "No room" in go_on("taco", date="yesterday").stdout
    assert "no longer score: tacc" in run("history answers yesterday", write_list(ANSWERS)).stderr
    assert sql("SELECT word, score FROM found_words ORDER BY word") == [("tacc", 0), ("taco", 1)]
    assert "taco" not in missed()


def test_replace_starts_a_game_again():
    save_page("today", "tacc")
    save_page("today", "itch", options="--replace")
    assert sql("SELECT word FROM found_words") == [("itch",)]


def test_another_days_page_is_refused_and_changes_nothing():
    save_page("today", "taco")
    import_records(record(day(-1)))
    Path("page.txt").write_text(run("hints g aeinrt").stdout, "utf-8")
    before = contents()
    for date in ("today", "yesterday"):
        assert "'c ahiort'" in save_page(date, "grain", code=1).stderr
    assert contents() == before


def test_a_stored_day_makes_the_hints_certain_and_shares_its_game_with_play():
    import_records(record(day(0), answers=["chariot", "coat", "taco"]))
    said = go_on("coat", "tacc").stdout
    assert ("tacc" in said, "Not an answer" in said, "Give only words" in said) == (True, True, False)
    assert lines("assist --date today --step 4") == ["The word is TACO."]
    assert "Found 2 of 3" in play("--date today", "taco", "/words").stdout
    assert games("word_count", "max_score") == [(2, 16)]


def test_an_imported_puzzle_settles_only_the_page_that_it_matches():
    save_page("yesterday", "taco")
    save_page(day(-2), "taco")
    import_records(record(day(-1)), record(day(-2), answers=["chariot", "taco"]))
    assert sql("SELECT is_certain, max_score FROM games ORDER BY date") == [(0, 74), (1, 74)]


PASTES = {
    "capitals": "\n".join(word.upper() for word in ANSWERS),
    "one line": ", ".join(ANSWERS) + ".",
    "the game's": "Yesterday’s Answers\nMarch 1, 2027\ncahiort\nC\nA\n"
    + "\r\n".join(f"✓ {word.title()}" for word in ANSWERS).replace("Chariot", "Chariot (pangram)")
    + "\nClose",
    "numbered": "\n".join(f"{n}. {word}*" for n, word in enumerate(ANSWERS * 2, 1)),
    "defined": "\n".join(f"{word}: a coat or a chart" for word in ANSWERS),
    "in an article": "I lost my coat today.\n" + " ".join(ANSWERS) + "\nWhat a chart!",
    "in a sentence": "The answers were " + ", ".join(ANSWERS),
}


@pytest.mark.parametrize("name", PASTES)
def test_answers_are_read_as_they_are_pasted(name):
    save_page("yesterday", "taco")
    run("history answers yesterday -", input=PASTES[name])
    assert lines("solve --date yesterday") == ANSWERS


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (ANSWERS[1:], "lack 1 word of 5 letters starting with A"),
        ([*ANSWERS, "coat"], "no room for coat"),
        ([*ANSWERS[1:], "attach"], "no room for attach"),
        (["granite", "grain"], "same day"),
        ([], "empty"),
        (['{"answers": ["taco"]}'], "it is JSON"),
    ],
)
def test_answers_that_do_not_match_the_page_are_refused(words, cause):
    save_page("yesterday", "taco")
    before = contents()
    assert cause in error("history answers yesterday", write_list(words))
    assert contents() == before


def test_a_day_with_no_page_says_how_to_save_one():
    assert f"'beedb assist PAGE --save {day(0)}'" in error("assist --date today")
    assert "No hints page" in error("history answers today", write_list(ANSWERS))
    import_records(record(day(-1)))
    assert "no game" in error("history answers yesterday list.txt")
    assert "--date" in error("assist", code=2)
    assert "--save" in error("assist list.txt --date today", code=2)


def test_the_series_of_a_saved_game_need_not_be_named_again():
    import_records(record(day(-9)), options="--series other")
    save_page("yesterday", "taco", options="--series paper")
    go_on("itch", date="yesterday")
    run("history answers yesterday", write_list(ANSWERS))
    assert games("series", "word_count") == [("paper", 2)]
    assert lines("solve --date yesterday --series paper") == ANSWERS
