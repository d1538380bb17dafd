"""The lists for adults who are learning English."""

import pytest

import beedb
from beedb.lexicon.editorial import learners_words
from tests.helpers import as_json, error, run, sql, stored, write_list

LEVELS = {
    "a2": "carrot carrots umbrella eat ate bigger",
    "b1": "salary ambition",
    "b2": "invoice",
}


@pytest.mark.parametrize("level", LEVELS)
def test_a_list_has_its_level_and_those_below_and_fills_two_years(level):
    run(f"build learners-{level}")
    words, bonus = stored("words"), stored("bonus_words")
    for other, sample in LEVELS.items():
        assert set(sample.split()) <= (words if other <= level else bonus)
    assert set("earl treed nonet colour".split()) <= bonus
    info = as_json("info")
    assert (info["rules"], info["graded_by"], len(info["credits"])) == ("junior", "wordfreq", 2)
    with beedb.open(writable=True) as db:
        assert len(db.series("class").generate(730, seed=1)) == 730


def test_each_country_has_its_own_spellings_and_every_answer_is_defined():
    found = set()
    for lang, own, other in (("en", "color", "colour"), ("en-GB", "colour", "color")):
        run(f"ingest learners-b2 --size 9 --lang {lang}")
        assert (own in stored("words"), other in stored("bonus_words")) == (True, True)
        assert stored("words") - stored("definitions") == set()
        found |= stored("words")
    # A word that the adult lists lack would be left out unseen.
    assert {word for word in learners_words("B2") if len(set(word)) <= 9} - found == set()


def test_a_rebuild_keeps_the_list_and_another_level_keeps_the_rules():
    run("build learners-a2 --rules nyt")
    run("build --lang en-GB")
    assert sql("SELECT name FROM sources") == [("built-in British English list for learners (A2)",)]
    run("build learners-b1")
    assert as_json("info")["rules"] == "nyt"
    assert "only in English" in error("build --lang es", code=2)
    assert "only in English" in error("build learners-b1 --lang es --fresh", code=2)


def test_the_learners_are_adults_so_a_sensitive_word_can_be_kept():
    run("build learners-b2")
    run("words add lumbered")
    run("archive set today m bdelru --series s")
    assert ("murder" in stored("words"), "murder" in stored("puzzle_answers")) == (True, False)
    run("archive set today m bdelru --series s --replace --keep-sensitive")
    assert "murder" in stored("puzzle_answers")


def test_a_file_of_the_same_name_outranks_the_list():
    run("build", write_list(["chariot"], "learners-a2"))
    assert stored("words") == {"chariot"}
