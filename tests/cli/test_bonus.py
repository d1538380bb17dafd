import pytest

from tests.helpers import (
    ANSWERS,
    WORDS,
    as_json,
    contents,
    import_records,
    lines,
    record,
    run,
    sql,
    write_list,
)


@pytest.fixture(autouse=True)
def with_bonus_list():
    write_list(["coat", "taco", "arch", "bitch", "jukebox"], "bonus.txt")
    run("build --bonus bonus.txt", write_list(WORDS))


def bonus_words():
    return [word for (word,) in sql("SELECT word FROM bonus_words ORDER BY word")]


def test_bonus_words_stand_apart_and_change_no_total(small_file):
    assert bonus_words() == ["arch", "coat", "jukebox"]
    assert contents(tables=["words", "honeycombs"]) == contents(small_file, ["words", "honeycombs"])
    assert run("hints c ahiort").stdout == run("hints c ahiort --db", small_file).stdout
    assert "bonus word" in run("word coat", code=1).stdout


def test_a_bonus_word_is_accepted_saved_and_counted_apart():
    assert lines("check c ahiort Coat taco --guesses g.txt") == ["coat\t0\tBonus", "taco\t1\tAccepted"]
    assert lines("check c ahiort coat --guesses g.txt", code=1) == ["coat\t0\tAlready found"]
    assert lines("check h aciort coat", code=1) == ["coat\t0\tMissing center letter"]
    found = as_json("score c ahiort --guesses g.txt")
    assert (found["score"], found["word_count"], found["bonus_words"], found["rejected"]) == (
        1,
        1,
        ["coat"],
        [],
    )
    assert "arch: Bonus" in run("play c ahiort", input="arch\n").stdout


def test_a_stored_puzzle_has_the_files_bonus_words_unless_they_are_its_answers():
    import_records(record("2023-01-01", answers=["chariot", "arch"]))
    assert [row["verdict"] for row in as_json("check --date 2023-01-01 arch coat")] == ["Accepted", "Bonus"]


def test_a_word_that_you_add_is_a_bonus_word_on_a_day_stored_without_it():
    def verdicts():
        rows = as_json("check --date 2090-01-01 coat tacit hatch", code=1)
        return [row["verdict"] for row in rows]

    import_records(record("2090-01-01", answers=["chariot"]))
    assert verdicts() == ["Bonus", "Not in word list", "Not in word list"]
    run("words add coat tacit")
    assert verdicts() == ["Bonus", "Bonus", "Not in word list"]
    run("words remove tacit")
    assert verdicts() == ["Bonus", "Not in word list", "Not in word list"]
    run("archive refresh")
    assert as_json("check --date 2090-01-01 coat")[0]["verdict"] == "Accepted"


def test_a_bonus_word_that_is_learned_stays_one_on_other_days():
    run("archive set 2090-01-01 c ahiort --series daily")
    import_records(record("2023-01-01", answers=[*ANSWERS, "coat", "tacit"]))
    run("archive learn")
    rows = as_json("check --date 2090-01-01 --series daily coat tacit", code=1)
    assert [row["verdict"] for row in rows] == ["Bonus", "Not in word list"]


def test_edits_move_words_in_and_out_survive_a_rebuild_and_can_be_undone():
    before = contents()
    for edit in ("bonus hatch iota", "add arch", "remove coat taco"):
        run(f"words {edit}")
    edited = contents()
    assert bonus_words() == ["hatch", "iota", "jukebox"]
    assert {"arch", "hatch"} & set(lines("solve c ahiort")) == {"arch"}
    run("verify")
    run("build list.txt --bonus bonus.txt")
    assert contents() == edited
    listed = run("words list --format csv").stdout
    run("words reset hatch iota arch coat taco")
    assert contents() == before
    run("words apply -", input=listed)
    assert contents() == edited


def test_a_word_that_learning_removes_is_a_bonus_word_if_the_bonus_list_has_it():
    import_records(record("2023-01-01", answers=["chariot"]))
    run("archive learn")
    assert bonus_words() == ["arch", "coat", "jukebox", "taco"]


def test_only_a_fresh_build_drops_the_bonus_list():
    run("build --append", write_list(["arch"], "more.txt"))
    assert bonus_words() == ["coat", "jukebox"]
    run("build list.txt")
    assert bonus_words() == ["arch", "coat", "jukebox"]
    run("build list.txt --fresh")
    assert bonus_words() == []


@pytest.mark.parametrize("row", ["'iota', 1", "'taco', 540677"])
def test_verify_finds_a_wrong_bonus_row_and_precompute_mends_it(row):
    sql(f"INSERT INTO bonus_words VALUES ({row})")
    assert "bonus_words: " in run("verify", code=1).stdout
    run("precompute")
    run("verify")
