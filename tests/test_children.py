"""The list for children, and the junior rules."""

import shutil

import pytest

import beedb
from beedb.game.alphabet import BRITISH, ENGLISH
from beedb.lexicon.editorial import flagged
from tests.helpers import as_json, error, lines, run, stored, write_list


@pytest.fixture(scope="module")
def children_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("children") / "bee.db"
    beedb.build(path, "children", rules="junior")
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
    run("build children --rules junior --lang en-GB")
    words, bonus = stored("words"), stored("bonus_words")
    assert set("colour centre mum lorry lolly tyre tadpole".split()) <= words
    assert set("color center mom janitor tire fiscal".split()) <= bonus
    assert not flagged(BRITISH).words & (words | bonus)


@pytest.mark.parametrize("command", ["build children --rules junior", "build more.txt --append"])
def test_a_bonus_list_brings_no_sensitive_word_back(children, command):
    write_list(["tadpole"], "more.txt")
    run(f"{command} --bonus", write_list(["porn", "zorilla"]))
    assert stored("bonus_words") & {"porn", "zorilla"} == {"zorilla"}


@pytest.mark.parametrize(
    ("options", "warns"), [("", True), ("--rules junior", False), ("--rules nyt", False)]
)
def test_forgetting_the_junior_rules_gets_a_warning(options, warns):
    assert ("use --rules junior" in run(f"ingest children {options}").stderr) == warns


def test_the_list_is_only_in_english():
    assert "only in English" in error("build children --lang es", code=2)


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
