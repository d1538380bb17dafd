"""No command loses a choice that the user made before."""

import random
import shutil
from pathlib import Path

import pytest

import beedb
from tests.helpers import (
    ROOT,
    WORDS,
    as_json,
    contents,
    error,
    follow,
    import_records,
    invented_words,
    lines,
    record,
    run,
    sql,
    stored,
    write_list,
)

# An option, or None, is drawn from each.
OPTIONS = (
    ("--lang es", "--lang en-GB", "--alphabet abcdefghijklmnopqrstuvwxyzñ"),
    ("--rules magazine", "--rules junior", "--rules house.toml"),
    ("--size 6",),
    ("--min-length 5",),
    ("--hyphens join",),
    ("--capitals keep",),
    ("--allow-s",),
    ("--frequencies counts.txt", "--frequencies counts.txt --min-zipf 5"),
    ("--bonus bonus.txt",),
    ("--bonus more.txt",),
    ("--definitions glossary.txt",),
    ("--definitions own.txt",),
)
AGAIN = (
    "build list.txt",
    "ingest list.txt;precompute",
    "build --append",
    "ingest --append;precompute",
    "precompute",
    "migrate",
    "archive refresh --series s",
    "archive set tomorrow {honeycomb} --series s --replace",
    "words add --file added.txt",
    "words bonus --file edited.txt",
    "words remove --file removed.txt",
    "words apply edits.csv",
    "archive import days.json --series s",
)


def set_up_at_random(chance):
    """A file with random options, and edits and a series. Returns the options."""
    words = [*invented_words(300, "abcehios", chance.random()), "abce-hio", "abch-io", "Basic", "beach"]
    write_list([*words, "boobs", "boobies", "hobbies"])
    write_list([f"{word} {chance.choice([1, 10**4, 10**4])}" for word in words[::-1]], "counts.txt")
    write_list(["chaos", "cobia"], "bonus.txt")
    write_list(["abaci", "açaís"], "more.txt")
    write_list([f"{words[0]}: The first", "beach: A shore", "hobbies: Pastimes"], "glossary.txt")
    write_list([f"{words[1]}: The second", "chaos: Disorder", "hobbies: Interests"], "own.txt")
    Path("house.toml").write_text("points = {other = 2}")
    options = [chance.choice(choices) for choices in OPTIONS if chance.random() < 0.6]
    run(f"build list.txt {' '.join(options)}")

    run("words add cache --reason", "A store")
    run("words remove beach --reason", "Too sandy")
    run("words define cache Hoard")
    Path("edits.csv").write_text(run("words list --format csv").stdout)
    run("words add --file", write_list(["cache", "beach", "cacao"], "added.txt"))
    write_list(["cache", "beach"], "edited.txt")
    write_list(["beach"], "removed.txt")
    return options


def everything():
    """All that the file holds, but for what depends only on the order in which lists were read."""
    found = contents()
    found["sources"] = {row[1:] for row in found["sources"]}
    return found


@pytest.mark.parametrize("seed", range(10))
def test_no_writing_command_loses_an_earlier_choice(seed):
    chance = random.Random(seed)
    options = set_up_at_random(chance)
    ((letters, center),) = sql("SELECT letters, center FROM honeycombs ORDER BY score DESC, 1, 2 LIMIT 1")
    honeycomb = f"{center} {letters.replace(center, '')}"
    run(f"archive set tomorrow {honeycomb} --series s {chance.choice(['', '--keep-sensitive'])}")
    run("export --series s --out days.json")
    before = everything()

    commands = list(AGAIN)
    if any("--frequencies" in option for option in options):
        commands.append("grade")
    # The later of two glossaries wins, so naming just one of them is a change of order.
    settings = [option for option in options if not option.startswith(("--definitions", "--bonus"))]
    for left_out in options:
        given = [option for option in options if option != left_out] if left_out in settings else settings
        commands.append(f"build list.txt {' '.join(given)}")
    chance.shuffle(commands)
    for command in commands:
        for step in command.format(honeycomb=honeycomb).split(";"):
            run(step)
        assert everything() == before, (options, command)


def test_a_bonus_list_merges_no_adult_word_into_a_childrens_file():
    run("build children --rules junior")
    words = stored("words")
    run("build --append --bonus", write_list(["zorilla"]))
    assert (stored("words"), "zorilla" in stored("bonus_words")) == (words, True)
    run("build")
    assert (stored("words"), "zorilla" in stored("bonus_words")) == (words, True)


def test_a_glossary_leaves_a_spanish_file_spanish():
    run("ingest --lang es")
    before = contents(tables=["words", "bonus_words", "beedb_info", "spellings"])
    assert "Kept from before: --lang es." in run("ingest --definitions", write_list(["casa: Hogar"])).stderr
    assert contents(tables=before) == before
    assert sql("SELECT word, definition FROM definitions") == [("casa", "Hogar")]


def test_another_language_drops_only_what_belongs_to_the_old_one():
    write_list(["coat"], "bonus.txt")
    write_list(["taco: Lunch"], "glossary.txt")
    write_list(["taco 9", "chariot 1"], "counts.txt")
    own = "--bonus bonus.txt --definitions glossary.txt --frequencies counts.txt"
    run(f"build {write_list(WORDS)} --rules junior --hyphens join --allow-s --min-zipf 0.5 {own}")
    said = run("ingest list.txt --lang fr").stderr
    assert "drops --frequencies counts.txt --bonus bonus.txt --definitions glossary.txt," in said
    info = as_json("info")
    assert [info[name] for name in ("rules", "hyphens", "allow_s", "min_zipf")] == [
        "junior",
        "join",
        True,
        0.5,
    ]
    assert (info["graded_by"], info["bonus_sources"], stored("definitions")) == ("wordfreq", [], set())
    assert "coat" not in stored("bonus_words")


def test_a_childrens_file_is_still_for_children_in_british_english_and_stops_at_spanish():
    run("ingest children")
    run("ingest --lang en-GB")
    assert stored("words") & {"lorry", "fiscal", "rape"} == {"lorry"}
    assert as_json("info")["rules"] == "junior"
    before = contents()
    assert "--fresh" in error("ingest --lang es", code=2)
    assert contents() == before


def test_with_no_list_named_a_file_of_ones_own_stops_and_gives_the_whole_command():
    run("build", write_list(WORDS[:15], "a.txt"))
    run("build --append", write_list(WORDS[15:], "b.txt"))
    before = everything()
    said = error("build", code=2)
    assert "'beedb build a.txt b.txt'" in said
    assert everything() == before
    follow(said)
    assert everything() == before


def test_appending_nothing_makes_no_file():
    error("build --append --bonus", write_list(["coat"]))
    assert not Path("bee.db").exists()


@pytest.mark.parametrize("revision", ["0007", "0009", "0010"])
def test_a_released_file_keeps_its_choices_without_their_files(revision):
    shutil.copy(ROOT / "tests" / "fixtures" / f"format-{revision}.db", "bee.db")
    run("migrate")
    tables = ["words", "bonus_words", "word_frequencies", "definitions", "beedb_info"]
    before = contents(tables=tables)
    listed = stored("words") - {"coat", "arch"} | stored("beedb_rare_words") | {"hooch", "itch"}
    for _ in range(2):
        run("build", write_list(listed))
        assert contents(tables=tables) == before


def test_a_kept_bonus_list_has_its_short_words_when_the_rules_come_to_allow_them():
    run(f"build {write_list(WORDS)} --bonus", write_list(["cat", "coat"], "bonus.txt"))
    Path("bonus.txt").unlink()
    assert stored("bonus_words") == {"coat"}
    run("build list.txt --min-length 3")
    assert stored("bonus_words") == {"cat", "coat"}


def test_a_bonus_list_that_is_given_again_takes_the_place_of_its_old_copy():
    run(f"build {write_list(WORDS)} --bonus", write_list(["coat"], "bonus.txt"))
    run("build list.txt --bonus", write_list(["arch"], "./bonus.txt"))
    assert stored("bonus_words") == {"arch"}


def test_the_report_has_what_was_kept():
    beedb.build("bee.db", words=WORDS, lang="es", allow_s=True)
    assert beedb.build("bee.db", words=WORDS).kept == {"lang": "es", "allow_s": True}
    assert beedb.build("bee.db", words=WORDS, fresh=True).kept == {}


@pytest.mark.parametrize("change", ["--lang es", "--rules magazine", "--min-length 5"])
def test_a_refresh_names_and_leaves_a_day_of_another_language_or_other_rules(small, change):
    run("archive set 2090-01-01 c ahiort --series s")
    before = contents(tables=["puzzles", "puzzle_answers"])
    run(f"build {write_list([*WORDS, 'coach'])} {change}")
    assert "other rules than the word list: 2090-01-01." in error("archive refresh --series s")
    assert contents(tables=before) == before


def test_setting_a_day_creates_no_series_that_was_not_named(small):
    run("archive set 2090-01-01 c ahiort --series daily")
    run("archive set 2090-01-01 c ahiort --series junior")
    assert "The database has: daily, junior." in error("archive set 2090-01-02 g aeinrt", code=2)
    assert sql("SELECT series FROM puzzles ORDER BY 1") == [("daily",), ("junior",)]
    import_records(record("2023-01-01"))
    run("archive set 2023-01-02 g aeinrt")
    assert len(lines("archive list --series nyt")) == 2


def test_the_command_that_names_the_lists_has_the_options_that_were_given():
    run("build", write_list(WORDS))
    write_list(["taco: Lunch"], "glossary.txt")
    follow(error("build --lang en-GB --grade --allow-s --definitions glossary.txt", code=2))
    info = as_json("info")
    assert (info["alphabet"], info["graded_by"], info["allow_s"]) == ("en-GB", "wordfreq", True)
    assert stored("definitions") == {"taco"}


def test_a_file_that_gained_the_childrens_list_by_appending_keeps_its_rules():
    for command in ("ingest", "ingest children --append", "ingest"):
        run(command)
        assert as_json("info")["rules"] == "nyt"


def test_an_unrecorded_limit_on_the_built_in_list_is_worked_out_beside_a_bonus_list():
    run("ingest --min-zipf 3 --bonus", write_list(["zorilla"]))
    before = stored("words")
    sql("DELETE FROM beedb_settings WHERE name IN ('min_zipf', 'choices')")
    assert "--min-zipf 3 " in run("ingest").stderr
    assert stored("words") == before


def test_an_alphabet_with_no_frequencies_says_that_the_grades_go():
    run("build --grade", write_list(WORDS))
    assert "no longer graded" in run("build list.txt --alphabet abcdefghijklmnopqrstuvwxyz").stderr
