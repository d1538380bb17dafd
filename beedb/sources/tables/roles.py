"""The headings that say what a column holds. A role lists its headings as labels, the likeliest first."""

from collections.abc import Iterable

Role = list[str]

# "Word" itself, in each preset language.
THE_WORD = "word words text paraula palabra wort sana mot słowo слово ord kelime sözcük".split()
WORD = THE_WORD + (
    """term terms wordform form spelling ortho token vocabulary vocab answer entry headword lemma front
    paraules palabras wörter mots término begriff terme hasło термин термін""".split()
)
MEANING = """definition definitions meaning meanings def clue gloss glosses senses sense description
    explanation hint translation back definició definición definicion significat significado
    bedeutung erklärung määritelmä merkitys définition sens signification definicja znaczenie определение
    значение визначення значення betydelse förklaring tanım anlam""".split()
COUNT = """count frequency freq counts freqcount occurrences freqüència frecuencia fréquence häufigkeit
    frekvenssi frekvens częstość частота sıklık""".split()
# These may be over words or over their meanings.
EITHER = ["english", "translation", "back", "question", "answers"]
HEADWORD = ["headword"]

ACTION = ["action"]
EDIT = {
    "word": WORD,
    "action": ACTION,
    "origin": ["origin"],
    "reason": ["reason"],
    "spellings": ["spellings"],
    "definition": ["definition", "definitions", "meaning", "meanings", "clue"],
    "from_file": ["fromfile"],
}
BESIDE_EDITS = ["firstdate", "days", "zipf"]  # the other columns of `archive words`
CENTER = ["centerletter", "center"]
PUZZLE = {
    "printDate": ["printdate", "date"],
    "centerLetter": CENTER,
    "outerLetters": ["outerletters", "others"],
    "answers": ["answers", "solutions"],
    "pangrams": ["pangrams"],
    "beedbRules": ["beedbrules"],
    "beedbAlphabet": ["beedbalphabet"],
    "beedbSpellings": ["beedbspellings"],
}

# These have no role, but they too show that their row is a header.
OTHERS = """author category class comment date deck entries example examples grade
    group id index info language length lesson level meta metadata n name no note notes number partofspeech
    pos pronunciation rank score sentence source synonyms tag tags title topic type unit version week
    wordlist""".split()
HEADINGS = frozenset().union(OTHERS, EITHER, WORD, MEANING, COUNT, ["printdate", "outerletters", "solutions"])


def label(heading: str) -> str:
    """A heading without its case, spaces, signs or number: `Center_Letter` and `Word 2` are known by it."""
    return "".join(filter(str.isalpha, heading)).lower()


def is_heading(text: str) -> bool:
    return label(text) in HEADINGS


def places_of(role: Role, headings: Iterable[str]) -> list[int]:
    """Where the headings of this role stand among these, the likeliest first."""
    # `Definition` is likelier than `Definition #`.
    found = (
        (role.index(label(text)), len(text), n) for n, text in enumerate(headings) if label(text) in role
    )
    return [place for *_, place in sorted(found)]
