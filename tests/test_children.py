"""The list for children, and the junior rules."""

import shutil

import pytest

import beedb
from beedb.game.alphabet import BRITISH, ENGLISH
from beedb.lexicon.editorial import flagged
from tests.helpers import as_json, error, follow, import_records, lines, record, run, stored, write_list


@pytest.fixture(scope="module")
def children_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("children") / "bee.db"
    beedb.build(path, "children")
    return path


@pytest.fixture
def children(children_file):
    shutil.copy(children_file, "bee.db")


def test_childrens_words_score_and_adults_words_are_bonus_words(children):
    words, bonus = stored("words"), stored("bonus_words")
    assert set("tadpole cat cats hopped mice school brother color mom".split()) <= words
    assert set("fiscal nonet unguent griot eon colour".split()) <= bonus
    assert not flagged(ENGLISH).words & (words | bonus)
    assert as_json("info")["graded_by"] == "wordfreq"


def test_british_children_have_british_words():
    run("build children --lang en-GB")
    words, bonus = stored("words"), stored("bonus_words")
    assert set("colour centre mum lorry lolly tyre tadpole".split()) <= words
    assert set("color center mom janitor tire fiscal".split()) <= bonus
    assert not flagged(BRITISH).words & (words | bonus)


@pytest.mark.parametrize(("options", "rules"), [("", "junior"), ("--rules nyt", "nyt")])
def test_the_list_brings_the_junior_rules_unless_others_are_named(options, rules):
    for command in (f"ingest children {options}", "ingest children", "ingest"):
        assert "Warning" not in run(command).stderr
        assert as_json("info")["rules"] == rules


@pytest.mark.parametrize("options", ["--lang es", "--alphabet abcdefghijklmnopqrstuvwxyz"])
def test_the_list_is_only_in_english(options):
    assert "only in English" in error(f"build children {options}", code=2)


def test_a_rude_word_is_refused_and_its_puzzle_is_kept(children):
    assert lines("check r aepgst rape", code=1) == ["rape\t0\tNot in word list"]
    said = run("generate --days 2 --series s --featuring", write_list(["school", "brother"])).stderr
    assert "cannot be featured" not in said
    assert {"school", "brother"} <= stored("puzzle_answers")
    said = error("generate --featuring", write_list(["sexy"]))
    assert ("offensive or sensitive" in said, "words add" in said) == (True, False)


def test_the_junior_rules_fill_a_year_with_small_puzzles_and_gentle_ranks(children):
    with beedb.open(writable=True) as db:
        days = db.series("class").generate(365, seed=1)
    assert {len(day) for day in days} <= set(range(10, 36))
    assert any("s" in day.honeycomb.letters for day in days)
    assert min(len(word) for day in days for word in day.words) == 3
    ranks = dict(line.split("\t") for line in lines(f"ranks {days[0].honeycomb}"))
    assert int(ranks["Genius"]) == (days[0].score + 1) // 2


ROUTES = (
    "build rude.txt --append",
    "build children rude.txt",
    "build --append --bonus rude.txt",
    "build --bonus rude.txt",
    "words add --file rude.txt",
    "words bonus --file rude.txt",
    "words bonus --file sensitive",
    "words apply edits.txt",
    "archive learn",
)


@pytest.mark.parametrize("command", ROUTES)
def test_no_route_lets_a_flagged_word_in(children, command):
    write_list(["rape", "twat", "pawtregt"], "rude.txt")
    write_list(["rape\tadd\tuser", "twat\tbonus\tuser"], "edits.txt")
    import_records(record("2023-01-01", "a", "aegprtw", ["pawtregt", "rape", "twat"]))
    assert "offensive or sensitive" in run(command).stderr
    assert not flagged(ENGLISH).among(stored("words") | stored("bonus_words"))
    run("build children")
    assert not flagged(ENGLISH).among(stored("words") | stored("bonus_words"))


def test_a_flagged_word_comes_in_only_by_name(children):
    assert "for children" in error("words bonus rape")
    run("words add rape")
    run("build")
    assert "rape" in stored("words")


def test_an_adults_file_that_becomes_a_childrens_loses_the_flagged_words_that_came_in_lists():
    run("ingest", write_list(["chariot"]))
    run("words bonus --file sensitive")
    run("words add --file", write_list(["porn"]))
    run("ingest children")
    assert not flagged(ENGLISH).among(stored("words") | stored("bonus_words"))


def test_a_childrens_site_has_a_dictionary_only_if_the_publisher_gives_one(children):
    assert "wiktionary" not in run("site c ahiort").stdout
    write_list(['dictionary = "https://example.org/{word}"'], "text.toml")
    assert "example.org/" in run("site c ahiort --text text.toml").stdout
    run("build --fresh", write_list(["chariot"]))
    assert "wiktionary" in run("site c ahiort").stdout


@pytest.mark.parametrize("options", ["", "--rules junior"])
def test_a_stored_day_with_a_sensitive_answer_is_refused_with_a_remedy_that_works(children, options):
    run("archive set 2023-01-02 c ahiort --series nyt")
    import_records(record("2023-01-01", "p", "adelopr", ["leopard", "rape"]), options=options)
    said = error("sheet --series nyt --answers")
    assert "not for children: rape (2023-01-01)" in said
    follow(said.partition("To publish one")[0])
    assert "rape" not in run("sheet --series nyt --answers").stdout.lower()
