"""`generate --featuring`: the most words, and a true reason for each of the others."""

import re

import pytest

import beedb
from tests import naive
from tests.helpers import WORDS, error, run, sql, write_list

IGH = "night light fight might right tight bright flight high thigh sight sigh".split()
ANY_SIZE = {"min_words": 0, "max_words": 9999, "min_score": 0, "max_score": 99999, "max_pangrams": 999}
SMALL = "--min-words 0 --min-score 0"


def reasons(said):
    return dict(re.findall(r"'(\w+)' cannot be featured: (.*)", said))


def test_one_puzzle_has_as_many_of_the_words_as_any_honeycomb(unedited):
    most = max(len(naive.answers(IGH, *row)) for row in sql("SELECT letters, center FROM honeycombs"))
    with beedb.open() as db:
        found = {len(set(IGH) & set(db.pick(featuring=IGH, seed=n, **ANY_SIZE).words)) for n in range(3)}
    assert found == {most}
    assert most >= 6


def test_each_day_has_the_most_words_that_the_series_has_not_had(built_in):
    with beedb.open(writable=True, warn=print) as db:
        days = db.series("s").generate(2, featuring=IGH, seed=1)
        days.append(db.pick(series="s", featuring=IGH, seed=1))
    held = [set(IGH) & set(day.words) for day in days]
    assert [len(words) >= 5 for words in held] == [True] * 3
    assert set().union(*held) == set(IGH) - {"sight", "sigh"}


@pytest.mark.parametrize("days", [1, 3, 50])
def test_every_word_that_fits_nowhere_has_its_reason_whether_or_not_the_run_fails(days):
    run("build", write_list([*WORDS, "jukebox", "joke"]))
    run("words bar jukebox")
    expected = {
        "cat": "fewer than 4 letters",
        "xylophone": "8 different letters",
        "snakes": "an S",
        "zebra": "not in the word list",
        "quiz": "fits no honeycomb",
        "mmmm": "fits no honeycomb",
        "joke": "barred",
        "tiger": "leave out --avoid g",
    }
    write_list(["taco", *expected], "week.txt")
    command = f"generate --days {days} --series s --featuring week.txt --avoid g {SMALL}"
    said = reasons(run(command, code=0 if days == 1 else 1).stderr)
    assert said.keys() == expected.keys()
    assert [word for word, reason in expected.items() if reason not in said[word]] == []


def test_days_that_are_too_alike_still_give_the_reasons():
    run("build", write_list(["chariot", "thoracic", "haircut", "itch"]))
    said = error(f"generate --days 2 --series s {SMALL} --featuring", write_list(["itch", "cat"]))
    assert "Add words with other letters to --featuring" in said
    assert reasons(said).keys() == {"cat"}


def test_a_word_is_told_apart_from_a_named_pangram_and_from_used_letters(small):
    write_list(["taco", "tiger"], "week.txt")
    said = run(f"generate --days 1 --series s --pangram chariot --featuring week.txt {SMALL}").stderr
    assert reasons(said) == {"tiger": "it cannot be made from the letters of --pangram."}
    said = run(f"generate --series s --featuring week.txt {SMALL}").stderr
    assert "the series has used its letters" in reasons(said)["taco"]


def test_python_has_the_reasons_in_the_message_and_apart(small):
    with beedb.open() as db, pytest.raises(beedb.TooFew, match="'cat' cannot be featured") as caught:
        db.pick(featuring=["cat", "zebra"])
    assert len(caught.value.details) == 2
