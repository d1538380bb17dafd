"""The editorial files, and the English lists that they make."""

import subprocess
import sys
from pathlib import Path

import pytest

from beedb.game.alphabet import BRITISH, ENGLISH, LANGUAGES, Alphabet
from beedb.lexicon.editorial import Marked, editorial, offensive, path_of
from beedb.lexicon.frequencies import wordfreq_zipfs
from tests.helpers import ROOT, WORDS, error, lines, run, sql, stored, write_list

FILES = sorted(path for code in LANGUAGES for path in (ROOT / "beedb" / "lexicon" / code).iterdir())


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_an_editorial_file_is_sorted_words_of_its_alphabet(path):
    alphabet, rows = Alphabet(path.parent.name), path.read_text("utf-8").splitlines()
    if path.stem == "learners":
        rows, levels = zip(*(row.split(": ") for row in rows), strict=True)
        assert set(levels) == {"A2", "B1", "B2"}
    heads = [row.split()[0] for row in rows]
    assert heads == sorted(set(heads)) != []
    may_have_stems = alphabet.language != "en" and path.stem in ("offensive", "sensitive")
    entries = [entry.removesuffix("*" * may_have_stems) for row in rows for entry in row.split()]
    if path.stem != "dropped":
        assert [entry for entry in entries if not alphabet.holds(alphabet.normalise(entry))] == []
    assert alphabet.name == "de" or all(entry.islower() for entry in entries)


@pytest.mark.parametrize("code", LANGUAGES)
def test_no_word_has_two_fates(code):
    alphabet = Alphabet(code)
    assert all(Path(path_of(code, kind)).exists() for kind in ("added", "bonus", "offensive", "sensitive"))
    kinds = [editorial(code, kind) for kind in ("added", "bonus", "dropped", "offensive")]
    assert sum(map(len, kinds)) == len(frozenset.union(*kinds))
    assert not editorial(code, "sensitive") & editorial(code, "offensive")
    assert offensive(alphabet).among(alphabet.normalise_all([*kinds[0], *kinds[1]])) == set()


def test_a_stem_covers_every_word_that_starts_so():
    marked = Marked(["Ñuá*", "tó"], Alphabet("es"))
    words = ["ñua", "ñuanes", "añua", "to", "tos", "nua"]
    assert marked.among(words) == {word for word in words if word in marked} == {"ñua", "ñuanes", "to"}


def test_the_built_in_list_is_the_dictionary_as_edited(built_in, unedited_file):
    base = {word for (word,) in sql("SELECT word FROM words", path=unedited_file)}
    words, bonus = stored("words"), stored("bonus_words")
    out = frozenset.union(*(editorial("en", kind) for kind in ("dropped", "bonus", "offensive")))
    assert words - editorial("en", "added") == base - out - editorial("en", "added")
    assert set("orca acai penne aioli cabbie romcom orcas genocide honest".split()) <= words
    assert set("facelift telecom kneepad coatrack gridded center armor".split()) <= words
    assert set("ilia ceca lilo centre tyre kerb armour realise cuppa".split()) <= bonus
    junk = "eccl attn recd lvii dded inced properer crawlier jangler awfuller ency caner kike chink"
    assert not set(junk.split()) & (words | bonus)
    assert not offensive(ENGLISH).words & (words | bonus)


def test_the_british_list_scores_british_words_and_accepts_american_ones():
    run("build --lang en-gb")
    words, bonus = stored("words"), stored("bonus_words")
    assert set("centre tyre kerb armour grey travelled lolly telly cuppa realise realize".split()) <= words
    assert set("tire curb meter".split()) <= words
    assert set("center armor gray traveled copay".split()) <= bonus
    assert not offensive(BRITISH).words & (words | bonus)
    assert not [letters for (letters,) in sql("SELECT letters FROM letter_sets") if "s" in letters]
    assert "--family" in error("generate --pangram announced --family --max-words 999 --max-score 9999")
    assert lines("check c ahiort hair", code=1) == ["hair\t0\tMissing centre letter"]
    run("archive set 2027-03-04 c ahiort --series s")
    sheet = run("sheet --series s").stdout
    assert ("centre letter" in sheet, "center letter" in sheet, "4 March 2027" in sheet) == (
        True,
        False,
        True,
    )


@pytest.mark.parametrize(("code", "is_answer"), [("en", True), ("en-GB", False)])
def test_what_offends_in_britain_is_left_out_there(code, is_answer):
    run(f"build --lang {code}", write_list(["announced", "nonce", "dance"]))
    run("archive set 2027-03-04 n acdeou --series s")
    assert ("nonce" in stored("puzzle_answers")) == is_answer


@pytest.mark.parametrize(
    "arguments", ["build --fresh", "build children --lang en-GB", "solve c ahiort", "info"]
)
def test_english_builds_and_queries_never_load_simplemma(small, arguments):
    command = [sys.executable, "-X", "importtime", "-m", "beedb", *arguments.split()]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert ("click" in imports, "simplemma" in imports) == (True, False)


def test_short_words_are_edited_too():
    run("ingest --min-length 3")
    assert stored("words") & {"cat", "adj", "vii", "mph", "fag", "wog"} == {"cat"}


def test_each_language_has_offensive_words_of_its_own():
    run("build --lang sv", write_list([*WORDS, "slut", "slutare"]))
    assert run("export s aelrtu").stderr == ""


def test_an_alphabet_of_ones_own_needs_a_list_and_has_no_family_filter():
    letters = "--alphabet abcdefghijklmnopqrstuvwxyzñ"
    assert "no built-in word list for an alphabet of your own" in error(f"build {letters}", code=2)
    assert not Path("bee.db").exists()
    run(f"build {letters}", write_list(WORDS))
    assert "an alphabet of its own" in error("generate --family", code=2)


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
