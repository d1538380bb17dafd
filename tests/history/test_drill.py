"""A puzzle that is made of the player's missed words."""

import random
import re

import pytest

import beedb
from beedb.read.missed import due_words, progress
from tests.helpers import as_json, error, lines, run, sql, stored
from tests.history.helpers import day, games, import_states, missed, old_save, play, played, state


@pytest.fixture
def month(invented):
    """Thirty days, in each of which the player missed about a third of the words."""
    chance = random.Random(1)
    with beedb.open(writable=True) as db:
        puzzles = db.series("nyt").generate(30, start=day(-30), seed=1)
    found = [[word for word in puzzle.words if chance.random() < 0.7] for puzzle in puzzles]
    import_states(*(state(n, *words) for n, words in enumerate(found, -30)))


def drill():
    with beedb.open() as db:
        return db.history.drill()


def counts(words):
    """How many of the words each honeycomb of ordinary size has, by a plain count."""
    rows = sql("SELECT letters, center FROM honeycombs WHERE word_count BETWEEN 24 AND 64")
    sets = [set(word) for word in words]
    return {
        (letters, center): sum(center in word and word.issubset(letters) for word in sets)
        for letters, center in rows
    }


def test_the_drill_has_the_most_missed_words_of_any_honeycomb_of_ordinary_size(month):
    # A word that was found since its miss is resting, or will soon be due. This leaves none of those.
    sql("DELETE FROM found_words WHERE word IN (SELECT word FROM beedb_words_left)")
    held, chosen = counts(missed()), drill()
    assert held[chosen.honeycomb] == max(held.values()) > 2 * sum(held.values()) / len(held)
    assert chosen.to_learn == [word for word in chosen.words if word in missed()]
    assert isinstance(chosen, beedb.Puzzle)
    assert chosen.words == lines(f"solve {chosen.honeycomb}")


def test_it_says_only_how_many_and_at_the_end_which_were_found(month):
    chosen = drill()
    first, second, *_ = chosen.to_learn
    run(f"words define {second}", "Its meaning")
    old_save(str(chosen.honeycomb).replace(" ", ""), second)  # another game of the same letters
    said = play("--drill", "/hints").stdout
    assert f"has {len(chosen.to_learn)} of the words that you have missed" in said
    assert not set(re.findall(r"\w+", said)) & set(chosen.words)
    play("--drill", first)
    ending = play("--drill", "/giveup").stdout.partition("This time")[2]
    assert f"found 1 of your {len(chosen.to_learn)} missed words:\n  {first}\n" in ending
    assert re.search(f"{second} +Its meaning", ending)
    assert set(re.findall(r"\w+", ending)) & set(chosen.words) == set(chosen.to_learn)


def test_drills_count_for_learning_and_for_nothing_else(month):
    before, rows, chosen = as_json("history"), as_json("history missed"), drill()
    word = next(row["word"] for row in rows if row["word"] in chosen.to_learn)
    play("--drill", word, "/giveup")
    assert as_json("history") == before | {"drill_count": 1}
    after = as_json("history missed")
    assert sorted(map(str, after)) == sorted(map(str, rows))
    assert missed().index(word) > [row["word"] for row in rows].index(word)
    assert games("kind")[-1] == ("drill",)
    assert sql("SELECT count(*) FROM missed_words WHERE series IS NULL") == [(0,)]


def test_each_drill_has_other_letters_and_none_has_those_of_an_open_game(month, clock):
    best = drill()
    play(str(best.honeycomb), best.words[0])
    seen = {best.honeycomb.letters}
    for n in range(5):
        clock(day(n))
        seen.add(drill().honeycomb.letters)
        play("--drill", "/giveup")
    assert len(seen) == 6


def test_a_word_comes_back_at_longer_intervals_until_it_is_learned(built_in, clock):
    played(-1, answers=["chariot", "taco"], missing=["taco"])

    def is_due(offset):
        clock(day(offset))
        with beedb.open() as db, db._file.reading() as snapshot:
            return due_words(snapshot, progress(snapshot)) == ["taco"]

    assert is_due(0)
    play("--drill", "/giveup")
    for rest, due in ((0, 1), (4, 5), (18, 19)):
        assert (is_due(rest), is_due(due)) == (False, True)
        assert drill().to_learn == ["taco"]
        assert "found 1 of your 1 missed word" in play("--drill", "taco", "/giveup").stdout
    assert "learned every word" in error("play --drill")
    played(19, answers=["chariot", "taco"], missing=["taco"])
    assert is_due(20)


def test_words_that_are_due_come_before_those_that_rest(built_in):
    played(-2, answers=["chariot", "taco", "coat", "cocoa"], missing=["taco", "coat", "cocoa"])
    play("c ahiort", "taco", "coat", "cocoa")
    play("j bekoux", *(word for word in lines("solve j bekoux") if word != "juke"), "/giveup")
    assert drill().to_learn == ["juke"]


def test_a_drill_that_cannot_be_made_says_why(small):
    assert "none yet" in error("play --drill")
    played(-1, missing=["taco"])
    assert "No honeycomb of 24 to 64 words" in error("play --drill")
    assert "no other option" in error("play c ahiort --drill", code=2)


def test_a_missed_word_that_the_list_lacks_is_in_no_drill(built_in):
    played(-1, answers=["chariot", "taco", "tacc"], missing=["taco", "tacc"])
    assert ("tacc" in stored("words"), drill().to_learn) == (False, ["taco"])
    run("words remove taco")
    assert "has none of the words" in error("play --drill")
