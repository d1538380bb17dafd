from pathlib import Path

import pytest

from tests.helpers import WORDS, as_json, contents, error, lines, run, sql, write_list

HOUSE = (
    "size = 5\nshortest = 3\nbanned = 'q'\n[pangram]\nworth = 20\n[ranks]\nEgg = 0\nHen = 100\nChick = 50\n"
)


@pytest.fixture
def house():
    Path("house.toml").write_text(HOUSE)
    run("build --rules house.toml", write_list([*WORDS, "cat", "coat", "coast"]))


def test_the_game_follows_a_rules_file(house):
    assert lines("check c aort cat actor") == ["cat\t1\tAccepted", "actor\t20\tPangram"]
    assert lines("ranks c aort") == ["Egg\t0", "Chick\t14", "Hen\t28"]
    assert sql("SELECT score FROM ranks WHERE letters = 'acort' AND center = 'c'") == [(0,), (14,), (28,)]
    assert "13 points to Chick" in run("score c aort cat").stdout
    assert "Hen! You found" in run("play c aort", input="\n".join(lines("solve c aort"))).stdout
    assert "has a Q" in run("top --with q").stderr
    assert lines("top --with s")
    assert "five letters" in error("solve c ahiort", code=2)
    assert as_json("assist - --reveal", input=run("hints c aort").stdout)["max_score"] == 28


@pytest.mark.parametrize("out", ["days.json", "days.csv"])
def test_a_puzzle_keeps_its_rules_through_a_rebuild_and_an_export(house, out):
    run("archive set 2027-01-01 c aort --series s")
    Path("house.toml").write_text(HOUSE.replace("20", "30").replace("Hen", "Duck"))
    run("build list.txt --rules house.toml")
    run("archive set 2027-01-02 c aost --series s")
    run("build list.txt --fresh")
    tops = "SELECT rank, score FROM puzzle_ranks WHERE percent = 100 ORDER BY date"
    assert sql(tops) == [("Hen", 28), ("Duck", 38)]
    run("verify")
    run(f"export --series s --out {out}")
    run(f"archive import {out} --series s --db other.db")
    assert sql(tops, path="other.db") == sql(tops)
    assert "another alphabet or size" in error("archive learn --series s")


def test_a_file_that_goes_back_to_seven_letters_is_as_it_was(small):
    before = contents(tables=["subsets", "solutions", "letter_sets"]), contents()["schema"]
    run("build --size 8", write_list(WORDS))
    assert (as_json("info")["rules"], lines("pangrams q aeirtuz")) == ("nyt-size8", ["quartzite"])
    assert "cannot change" in error("build list.txt --append --size 7", code=2)
    run("build list.txt --fresh")
    assert (contents(tables=["subsets", "solutions", "letter_sets"]), contents()["schema"]) == before


def test_a_file_that_says_what_a_preset_does_is_that_preset():
    Path("same.toml").write_text("shortest = 5\npoints = {other = 1}\npangram = {worth = 3}")
    run("build --rules same.toml", write_list(WORDS))
    assert as_json("info")["rules"] == "magazine"


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("size = 10", "size is 10"),
        ("sise = 6", "'sise' is not known"),
        ("shortest = 'four'", "shortest is"),
        ("points = 3", "points is 3"),
        ("[points]\nfour = 1", "points.four"),
        ("[points]\n4 = 0", "points.4"),
        ("[points]\nother = 'lenght'", "points.other"),
        ("[pangram]\nadds = 1\nworth = 2", "pangram has"),
        ("banned = 's, x'", "banned is"),
        ("[ranks]\nTop = 100", "ranks has the wrong percents"),
        ("[ranks]\nTop = 0.5", "ranks.Top"),
        ("size: 6", "not valid TOML"),
        ("# size = 6", "sets nothing"),
    ],
)
def test_a_bad_rules_file_is_refused_by_its_key(text, key):
    Path("bad.toml").write_text(text)
    message = error("build --rules bad.toml")
    assert ("bad.toml: " in message, key in message) == (True, True)


@pytest.mark.parametrize(
    "line", ["size = {}", "size = 0x{}", "banned = {}", "[points]\n{} = 1", "ranks = [{}]"]
)
def test_a_number_of_thousands_of_digits_gets_a_message(line):
    Path("rules.toml").write_text(line.format("9" * 5000))
    assert "a number of more than 100 digits" in error("build --rules rules.toml")


@pytest.mark.parametrize("options", ["--size 5", "--size 9", "--rules paraulogic"])
def test_generate_takes_its_bounds_from_a_file_that_the_usual_ones_do_not_suit(options):
    run(f"build {options}")
    run("generate --days 60 --series s --ramp")
    counts = [count for (count,) in sql("SELECT word_count FROM honeycombs ORDER BY 1")]
    ((least, most),) = sql("SELECT min(word_count), max(word_count) FROM puzzles")
    assert counts[len(counts) // 4] <= least < most <= counts[len(counts) * 3 // 4]
    run("verify")
