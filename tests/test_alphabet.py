import unicodedata

import pytest

from beedb.errors import UsageError
from beedb.game.alphabet import ENGLISH, Alphabet, choose_alphabet
from beedb.game.honeycomb import parse_honeycomb
from tests.helpers import MAGAZINE, NYT


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize(
    ("lang", "written", "stored"),
    [
        ("en", "Café", "cafe"),
        ("en", "İstanbul", "istanbul"),
        ("en", "ﬁ\u00adnal", "final"),
        ("es", "Pingüino AÑO", "pinguino año"),
        ("ca", "Col·lecció plaça", "colleccio plaça"),
        ("ca", "coŀlegi", "collegi"),
        ("fr", "CŒUR ex æquo garçon", "coeur ex aequo garcon"),
        ("de", "Straße GRÖẞE Café", "straße größe cafe"),
        ("sv", "Åländsk idé", "åländsk ide"),
        ("fi", "Šakki yö", "sakki yö"),
        ("pl", "ŻÓŁĆ attaché", "żółć attaché"),
        ("tr", "IŞIK İğne", "ışık iğne"),
        ("ru", "Ёжик МОЙ за\u0301мок", "ежик мой замок"),
        ("uk", "Ґанок ЇЖА йод", "ґанок їжа йод"),
    ],
)
def test_each_language_keeps_its_own_letters_and_folds_the_rest(lang, written, stored, form):
    assert Alphabet(lang).normalise(unicodedata.normalize(form, written)) == stored


def test_letters_sort_and_capitalise_in_their_own_way():
    assert Alphabet("es").in_order("oñnza") == "anñoz"
    assert Alphabet("sv").in_order("öäåz") == "zåäö"
    assert Alphabet("uk").in_order("їґяієг") == "гґєіїя"
    assert Alphabet("tr").upper("iı") == "İI"
    assert Alphabet("de").upper("aß") == "Aß"


def test_a_custom_alphabet_folds_accents_and_final_sigma():
    assert choose_alphabet(None, "ΑΒΓΔΕΛΟΣΩ").normalise("Λόγος") == "λογοσ"


@pytest.mark.parametrize(
    ("lang", "letters", "cause"),
    [
        ("xx", None, "does not know the language"),
        ("en", "abcdefg", "one of them"),
        (None, "abcdef", "has 6"),
        (None, "abcdefgA", "twice"),
        (None, "a-z", "not a letter"),
        (None, "".join(map(chr, range(0x4E00, 0x4E40))), "has 64"),
    ],
)
def test_a_bad_alphabet_is_explained(lang, letters, cause):
    with pytest.raises(UsageError, match=cause):
        choose_alphabet(lang, letters)


@pytest.mark.parametrize(
    "text", ["c ahiort", "cahiort", "ahiCort", "C AHIORT", "CAHIORT", "c aHiort", "CaHiort", "c a h i o r t"]
)
def test_every_way_to_write_a_honeycomb(text):
    assert parse_honeycomb(text, ENGLISH) == ("achiort", "c")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("c ahior", "has 6"),
        ("c ahiortx", "has 8"),
        ("c ahiorc", "'c' is repeated"),
        ("c ahior7", "'7' .* not a letter"),
        ("c ahiorж", "not in the database's alphabet"),
        ("ahiort c", "single center"),
        ("achiort c", "Did you mean 'c ahiort'"),
    ],
)
def test_a_bad_honeycomb_is_explained(text, cause):
    with pytest.raises(UsageError, match=cause):
        parse_honeycomb(text, ENGLISH)


@pytest.mark.parametrize(
    ("word", "nyt", "magazine"),
    [("megaplex", 15, 3), ("granite", 14, 3), ("hatch", 5, 1), ("chitchat", 8, 1)],
)
def test_scores(word, nyt, magazine):
    assert (NYT.score(word), MAGAZINE.score(word)) == (nyt, magazine)
