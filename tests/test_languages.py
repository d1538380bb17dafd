"""The built-in lists that are not English.

The samples are model-written, so that the editorial files are not their own oracle.
"""

import os
import subprocess
from typing import NamedTuple

import pytest

import beedb
from beedb.game.alphabet import LANGUAGES, Alphabet
from beedb.lexicon.editorial import editorial, flagged, offensive
from beedb.lexicon.lemmas import base_of
from beedb.sources import packaged
from tests.helpers import as_json, error, lines, needed, program, run, sql, stored, write_list


class Sample(NamedTuple):
    answers: str
    bonus: str
    refused: str  # names, and words of other languages
    offensive: str  # a word, and then other forms of it


SAMPLES = {
    "ca": Sample(
        "casa cantar gallina formiga fotografia garantia vincle bona lentament",
        "cases cantem verbejar",
        "john",
        "puta putes",
    ),
    "de": Sample("Hummel Zeder Straße laufen", "Häuser läuft sind", "Beethoven Berlin Peter", "Fotze Fotzen"),
    "es": Sample("casa cantar árbol amiga", "casas cantamos", "john", "puta putas"),
    "fi": Sample("talo laulaa tuli kissa", "talossa laulan", "john", "vittu vittua"),
    "fr": Sample("maison chanter temps sœur", "maisons chantons", "john", "pute putes"),
    "pl": Sample("okno pisać żaba", "oknem piszę", "john", "kurwa kurwami"),
    "ru": Sample("окно писать ёжик", "окнами пишем", "иван", "пизда пиздами"),
    "sv": Sample(
        "katt sjunga fjäril trumpet krok gips kyss", "katter sjunger bokved", "volvo", "fitta fittorna"
    ),
    "tr": Sample("kedi gelmek çiçek", "kediler geliyor", "ahmet", "orospu orospular"),
    "uk": Sample("вікно писати їжак", "вікном пишемо", "іван", "пизда пиздою"),
}
# Murder, rape, torture, suicide, cocaine and brothel, which every language flags as English does.
SENSITIVE = {
    "ca": "homicidi violació tortura suïcidi cocaïna bordell",
    "de": "Mord Vergewaltigung Folter Selbstmord Kokain Bordell",
    "es": "asesinato violación tortura suicidio cocaína burdel",
    "fi": "murha raiskaus kidutus itsemurha kokaiini bordelli",
    "fr": "meurtre viol torture suicide cocaïne bordel",
    "pl": "morderstwo gwałt tortura samobójstwo kokaina burdel",
    "ru": "убийство изнасилование пытка самоубийство кокаин бордель",
    "sv": "mord våldtäkt tortyr självmord kokain bordell",
    "tr": "cinayet tecavüz işkence intihar kokain genelev",
    "uk": "вбивство зґвалтування тортури самогубство кокаїн бордель",
}
CHECKERS = {
    "ca": ("ca", 0.98),
    "de": ("de_DE", 0.85),
    "es": ("es_ES", 0.97),
    "fr": ("fr_FR", 0.98),
    "pl": ("pl_PL", 0.98),
    "sv": ("sv_SE", 0.97),
}


def test_every_preset_has_a_sample():
    assert {*SAMPLES, "en", "en-GB"} == set(LANGUAGES)


@pytest.mark.parametrize("code", SAMPLES)
def test_the_same_subjects_are_flagged_in_every_language(code):
    alphabet = Alphabet(code)
    words = alphabet.normalise_all(SENSITIVE[code].split())
    assert flagged(alphabet).among(words) == set(words)


def share_accepted(days, dictionary):
    """Of the days' answers, by Hunspell, in any of their spellings."""
    needed(f"/usr/share/hunspell/{dictionary}.dic")
    ways = [day.spelled(word).split("/") for day in days for word in day.words]
    accepted = subprocess.check_output(
        [program("hunspell"), "-i", "utf-8", "-d", dictionary, "-G"],
        input="\n".join({way for some in ways for way in some}),
        encoding="utf-8",
        env={**os.environ, "LC_ALL": "C.UTF-8"},
    )
    good = set(accepted.split())
    return sum(not good.isdisjoint(some) for some in ways) / len(ways)


@pytest.fixture
def bases(monkeypatch):
    """The bases that this test's builds start from. Each would take seconds to make again."""
    seen = []

    def watched(*arguments):
        seen.append(base_of(*arguments))
        return seen[-1]

    monkeypatch.setattr(packaged, "base_of", watched)
    return seen


# One test makes all the checks, as a build takes seconds. The only one that can skip comes last.
@pytest.mark.parametrize("code", SAMPLES)
def test_a_language_has_a_list_that_is_fit_to_publish(code, bases):
    alphabet, sample = Alphabet(code), SAMPLES[code]
    answers, bonus, refused, rude = ({*map(alphabet.normalise, text.split())} for text in sample)
    report = run(f"build --lang {code}").stderr
    assert f"built-in {LANGUAGES[code].name} list" in report
    assert not offensive(alphabet).among(alphabet.normalise(report).replace(";", " ").split()) - {"offensive"}
    words, extra = stored("words"), stored("bonus_words")
    assert (answers - words, bonus - extra, (refused | rude) & (words | extra)) == (set(), set(), set())
    assert not offensive(alphabet).among(words | extra)
    assert as_json("info")["credits"] == [credit for (credit,) in sql("SELECT credit FROM credits")] != []

    # A form that also spells another word may stay, if an entry says so.
    spoken_for = editorial(code, "added") | editorial(code, "bonus")
    lemmas = bases.pop().lemmas
    of_rude = offensive(alphabet).among(played := alphabet.normalise_all(list(lemmas.values())))
    forms = {form for form, lemma in zip(lemmas, played, strict=True) if lemma in of_rude} - spoken_for
    passed = {*alphabet.normalise_all(list(forms))} & (words | extra)
    assert passed - flagged(alphabet).among(passed) - {*alphabet.normalise_all(list(spoken_for))} == set()

    with beedb.open(writable=True) as db:
        days = db.series("site").generate(365 if code == "uk" else 1096, seed=1)
        family = db.series("class").generate(60, family=True, seed=1)
    assert not flagged(alphabet).among([word for day in family for word in day.words])
    if code in CHECKERS:
        dictionary, least = CHECKERS[code]
        assert share_accepted(days[:365], dictionary) >= least


@pytest.mark.parametrize("code", SAMPLES)
def test_offensive_words_are_known_in_all_their_forms_on_a_users_own_list(code):
    alphabet = Alphabet(code)
    rude = [alphabet.normalise(word) for word in SAMPLES[code].offensive.split()]
    letters = "".join(dict.fromkeys("".join(rude) + alphabet.letters))[:7]
    pangram, center = letters[::-1], rude[0][0]
    fitting = sorted(word for word in rude if set(word) <= set(letters))
    run(f"build --lang {code}", write_list([pangram, *rude]))
    run(f"archive set tomorrow {center} {letters[1:]} --series s")
    assert sorted(set(lines(f"solve {center} {letters[1:]}")) - stored("puzzle_answers")) == fitting
    pick = f"generate --center {center} --min-words 0 --min-score 0"
    assert as_json(pick)[0]["word_count"] == 1
    assert "No honeycomb passes" in error(f"{pick} --family")
    run("words remove --file offensive")
    assert stored("words") == {pangram}


def test_german_prints_a_verb_form_in_lower_case_and_keeps_a_nouns_capital():
    run("ingest --lang de")
    spelled = [as_json(f"word {word}", code=1)["spellings"] for word in ("sind", "goldene", "boote")]
    assert spelled == [[], [], ["boote", "Boote"]]


def test_a_slur_with_an_innocent_sense_is_flagged():
    assert "raton" in flagged(Alphabet("fr"))


def test_spellings_rules_and_credit_reach_the_reader():
    run("build --lang es")
    assert lines("check a bjlort árbol") == ["arbol\t5\tAccepted"]
    spellings = "SELECT spelling FROM spellings WHERE word = ?"
    assert sql(spellings, "canto") == []  # the answer does not take the accent of the bonus word cantó
    assert sql(spellings, "cantara") != []
    for page in (run("site a bjlort").stdout, run("sheet a bjlort").stdout):
        assert "diccionario" in page
    assert "Barbaresi" in run("site a bjlort").stdout

    run("ingest --lang es", write_list(["trabajo", "árbol"]))
    assert "formas del diccionario" not in run("site a bjlort").stdout
    assert sql("SELECT name FROM credits") == [("wordfreq",)]
