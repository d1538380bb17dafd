import pytest

from tests.helpers import as_json, error, lines, needed, run, shared, sql, write_list


def stored():
    return {word for (word,) in sql("SELECT word FROM words")}


def test_the_system_dictionary():
    run("ingest", needed("/usr/share/dict/american-english"))
    assert {"cafe", "eclair"} <= stored()
    assert not {"aaron", "cant's", "aarons"} & stored()


def test_12dicts_loses_its_phrases_whole():
    run("ingest", shared("data/wordlists/12dicts-3esl.txt"))
    assert "abacus" in stored()
    assert not {"abbr", "acidrain", "bodied", "achilles"} & stored()


def test_a_json_object_with_a_description():
    run("ingest", shared("data/wordlists/nouns.json"))
    assert len(stored()) == 648
    assert not {"nouns", "easter"} & stored()


@pytest.mark.parametrize(("name", "lang", "word"), [("french", "fr", "eleve"), ("spanish", "es", "niño")])
def test_decomposed_accents_and_the_advice_to_name_a_language(name, lang, word):
    path = shared(f"data/wordlists/bip39-{name}.txt")
    assert f"--lang {lang}" in run("ingest --dry-run", path).stderr
    assert "--lang" not in run(f"ingest --lang {lang}", path).stderr
    assert word in stored()


def test_latin_1_is_never_guessed():
    path = needed("/usr/share/dict/swedish")
    assert "--encoding" in error("ingest --lang sv", path)
    run("ingest --lang sv --encoding latin-1", path)
    assert "björn" in stored()


def test_german_nouns_need_a_decision():
    path = needed("/usr/share/dict/ngerman")
    assert "--capitals" in error("ingest --lang de", path)
    run("ingest --lang de --capitals keep", path)
    assert as_json("word Straße")["score"] == 6
    assert "straße" in lines("solve ß aerstn")


def test_a_list_in_another_script_is_refused_with_its_language():
    words = needed("/usr/share/dict/ukrainian").read_text("utf-8").split()
    # A fortieth of it still takes more than one batch.
    assert "--lang uk" in error("ingest", write_list(words[::40]))
