"""The built-in definitions: their files, what they cover, and the rules that each one keeps."""

import re
from string import ascii_lowercase

import pytest

from beedb.game.alphabet import BRITISH, ENGLISH
from beedb.game.clues import clue_of
from beedb.lexicon.definitions import FOLDER, built_in_definitions, entries
from beedb.lexicon.editorial import editorial, flagged, learners_words, offensive
from beedb.lexicon.frequencies import wordfreq_zipfs
from tests.giveaways import giveaways
from tests.helpers import as_json, lines, run, sql, stored, write_list

BOTH = pytest.mark.parametrize("language", [ENGLISH, BRITISH], ids=["en", "en-GB"])


def entries_of(name):
    return list(entries((FOLDER / f"{name}.txt").read_text("utf-8")))


def words_in(definition):
    """Without names, and without words such as don't."""
    found = re.findall(r"[^\W\d]+(?:'[a-z]+)?", definition[0].lower() + definition[1:])
    return {word for word in found if word.islower() and word.isalpha()}


@pytest.mark.parametrize("name", [*ascii_lowercase, "british"])
def test_a_file_is_sorted_lines_of_words_and_a_definition(name):
    rows = (FOLDER / f"{name}.txt").read_text("utf-8").splitlines()
    assert [
        row for row in rows if not re.fullmatch(r"([a-z]+|\([a-z]+\) [a-z]+)( [a-z]+)*: \S[^:]*", row)
    ] == []
    headwords = [headword for (headword, _), _ in entries_of(name)]
    assert headwords == sorted(headwords)
    assert name == "british" or {headword[0] for headword in headwords} == {name}


def test_no_word_is_defined_twice():
    for names in (ascii_lowercase, ["british"]):
        words = [word for name in names for _, words in entries_of(name) for word in words]
        assert len(words) == len(set(words))


@pytest.mark.parametrize("lang", ["en", "en-GB"])
def test_every_word_without_s_and_every_childrens_word_is_defined(lang):
    run(f"ingest --lang {lang}")
    lacking = (stored("words") | stored("bonus_words")) - stored("definitions")
    assert ({word for word in lacking if "s" not in word}, len(stored("definitions")) > 40_000) == (
        set(),
        True,
    )
    run(f"ingest children --rules junior --size 9 --lang {lang}")
    assert stored("words") - stored("definitions") == set()


@BOTH
def test_a_definition_is_short_and_decent_and_gives_nothing_away(language):
    shared = {}
    for word, entry in built_in_definitions(language).items():
        shared.setdefault(entry, []).append(word)
    assert [text for _, text in shared if len(text) > 80 or text[0].islower() or text.endswith(".")] == []
    assert [text for _, text in shared if words_in(text) & offensive(language).words] == []
    assert [entry for entry, words in shared.items() if giveaways(entry[1], {entry[0], *words})] == []


@pytest.mark.parametrize(
    ("word", "definition", "found"),
    [
        ("quickly", "In a quick way", ["quick"]),
        ("baker", "Someone who bakes or is baking", ["bakes", "baking"]),
        ("doghouse", "A house for a dog", ["house", "dog"]),
        ("happy", "Not unhappy, but full of happiness", ["unhappy", "happiness"]),
        ("run", "What runners do when running", ["running"]),
        ("electric", "Using electrons", ["electrons"]),
        ("theme", "The main idea", []),
    ],
)
def test_the_rule_against_giveaways_sees_relatives(word, definition, found):
    assert giveaways(definition, [word]) == found


@BOTH
def test_a_built_in_clue_needs_no_blank_and_says_which_form_it_wants(language):
    defined = built_in_definitions(language)
    clues = {word: clue_of(word, *entry, language) for word, entry in defined.items()}
    assert [word for word, clue in clues.items() if clue.text != defined[word][1]] == []
    forms = [clues[word].form for word in "dun dunned cats taught mice firemen begat hippie".split()]
    assert forms == ["", "-ed", "-s", "past", "plural", "plural", "past", ""]


@BOTH
def test_a_childrens_word_is_defined_in_words_that_a_child_can_read(language):
    known, defined = (
        editorial("en", "children") | editorial("en-GB", "children"),
        built_in_definitions(language),
    )
    used = {word: words_in(defined[word][1]) for word in known}
    zipfs = wordfreq_zipfs(set().union(*used.values()) - known, (), ENGLISH)
    hard = {word for word, zipf in zipfs.items() if zipf < 3.7} | flagged(language).words
    assert {word: found & hard for word, found in used.items() if found & hard} == {}


def test_a_learners_word_is_defined_in_plain_words():
    defined = built_in_definitions(ENGLISH)
    used = {word: words_in(defined[word][1]) for word in learners_words("B2")}
    zipfs = wordfreq_zipfs(set().union(*used.values()), (), ENGLISH)
    hard = {word for word, zipf in zipfs.items() if zipf < 3.5}
    assert {word: found & hard for word, found in used.items() if found & hard} == {}


def test_a_childrens_file_has_no_flagged_word_in_any_definition():
    run("ingest children --rules junior --definitions built-in")
    rows = sql("SELECT * FROM definitions UNION ALL SELECT * FROM beedb_spare_definitions")
    assert len(rows) > 30_000
    assert [row for row in rows if words_in(" ".join(row)) & flagged(ENGLISH).words] == []


def test_britain_gets_its_own_spellings_and_senses():
    american, british = built_in_definitions(ENGLISH), built_in_definitions(BRITISH)
    used = set().union(*(words_in(text) for _, text in british.values()))
    assert used & editorial("en-GB", "bonus") == set()
    assert ("color" in american["red"][1], "colour" in british["red"][1]) == (True, True)
    assert ("wool" in american["jumper"][1], "wool" in british["jumper"][1]) == (False, True)


def test_the_words_that_a_dictionary_gets_wrong(built_in):
    for word, sense in (("nene", "goose"), ("acai", "berry"), ("nigiri", "rice"), ("partial", "complete")):
        assert sense in as_json(f"word {word}")["definition"]
    assert "Meaning, as a form of dun: To press someone to pay a debt" in lines("word dunned")


def test_any_english_list_can_ask_for_them():
    words = write_list(["chariot", "taco", "zzzz"])
    run("build", words)
    assert stored("definitions") == set()
    assert "No definition: zzzz." in run("build --definitions built-in", words).stderr
    run("words add nene")
    run("ingest --append", write_list(["attic"]))
    assert stored("definitions") == {"chariot", "taco", "nene", "attic"}
    assert "only in English" in run("build --lang es --definitions built-in", words, code=2).stderr
