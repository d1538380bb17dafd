"""The editorial files, and the built-in list that they make."""

import typing
from pathlib import Path

import pytest

from beedb.game.alphabet import Alphabet
from beedb.lexicon.editorial import Kind, editorial, path_of
from beedb.lexicon.frequencies import wordfreq_zipfs
from tests.helpers import WORDS, error, lines, run, sql, write_list


def stored(table):
    return {word for (word,) in sql(f"SELECT word FROM {table}")}


@pytest.mark.parametrize("kind", typing.get_args(Kind))
def test_an_editorial_file_is_sorted_plain_words(kind):
    words = Path(path_of(kind)).read_text("ascii").splitlines()
    assert words == sorted(set(words))
    assert all(word.isalpha() and word.islower() for word in words)


def test_no_word_has_two_fates():
    kinds = [editorial(kind) for kind in ("added", "bonus", "dropped", "offensive")]
    assert sum(map(len, kinds)) == len(frozenset.union(*kinds))
    assert not editorial("sensitive") & editorial("offensive")


def test_the_built_in_list_is_the_dictionary_as_edited(built_in, unedited_file):
    base = {word for (word,) in sql("SELECT word FROM words", path=unedited_file)}
    words, bonus = stored("words"), stored("bonus_words")
    assert words - editorial("added") == base - editorial("dropped") - editorial("bonus") - editorial(
        "offensive"
    )
    assert set("orca acai penne aioli cabbie romcom orcas genocide honest".split()) <= words
    assert {"ilia", "ceca", "lilo"} <= bonus
    junk = "eccl attn recd lvii dded inced properer crawlier jangler awfuller ency caner kike chink"
    assert not set(junk.split()) & (words | bonus)
    assert not editorial("offensive") & (words | bonus)


def test_short_words_are_edited_too():
    run("ingest --min-length 3")
    assert stored("words") & {"cat", "adj", "vii", "mph", "fag", "wog"} == {"cat"}


@pytest.mark.parametrize(
    "command", ["export {}", "sheet {}", "export --series s", "sheet --date tomorrow --series s"]
)
def test_a_users_list_is_not_filtered_but_gets_a_warning_whose_remedy_works(command):
    command = command.format("k cehint")
    run("build", write_list(["kitchen", "kike", "kite"]))
    assert "offensive" in run("generate --min-words 0 --min-score 0 --center k").stderr
    run("archive set tomorrow k cehint --series s")
    assert "'beedb words remove --file offensive'" in run(command).stderr
    run("words remove --file offensive")
    run("archive refresh --series s")
    assert run(command).stderr == ""
    assert lines("solve k cehint") == ["kitchen", "kite"]


def test_another_language_has_no_offensive_words():
    run("build --lang sv", write_list([*WORDS, "slut", "slutare"]))
    assert run("export s aelrtu").stderr == ""
    assert "only English" in error("generate --family", code=2)


def test_a_file_of_the_same_name_outranks_a_named_list(small):
    run("words remove --file", write_list(["taco"], "offensive"))
    assert lines("words list") == ["taco\tremove\tuser\t"]


@pytest.mark.parametrize(
    ("lang", "word", "written"),
    [
        ("en", "dolphin", "dolphin"),
        ("es", "comun", "común"),
        ("de", "straße", "Straße"),
        ("ru", "ежик", "ёжик"),
    ],
)
def test_a_word_has_the_frequency_of_its_commonest_spelling(lang, word, written):
    import wordfreq

    expected = max(wordfreq.zipf_frequency(spelling, lang) for spelling in (word, written))
    assert wordfreq_zipfs([word, "zzzzqq"], (), Alphabet(lang)) == {word: expected, "zzzzqq": 0}
    assert expected > 2
