"""A glossary, as people type and save it."""

import gzip
import json
from pathlib import Path

import openpyxl
import pytest

from beedb.errors import SourceError
from beedb.game.alphabet import ENGLISH, Alphabet
from beedb.sources.glossary import read_glossary

RIGHT = {"taco": "A folded, filled tortilla", "attic": "A room: the top one", "cafe": "A place for tea"}
PAIRS = [("Taco", RIGHT["taco"]), ("attic", RIGHT["attic"]), ("café", RIGHT["cafe"])]


def each(pattern, top=""):
    return top + "".join(
        pattern.format(w=word, d=text, n=n) + "\n" for n, (word, text) in enumerate(PAIRS, 1)
    )


def read(content, alphabet=ENGLISH, encoding=None):
    Path("glossary").write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_glossary("glossary", alphabet, encoding)


def meanings(glossary):
    return {word: text for word, (_, text) in glossary.defined.items()}


SHAPES = {
    "colons": each("{w}: {d}"),
    "no space": each("{w}:{d}"),
    "French colons": each("{w}\u00a0: {d}"),
    "colon and tab": each("{w}:\t{d}"),
    "equals": each("{w} = {d}"),
    "hyphens": each("{w} - {d}"),
    "dashes": each("{w}—{d}"),
    "numbered": each("{n}. {w} – {d}"),
    "Markdown list": each("- **{w}**: {d}", "# Week 1\n\n"),
    "Markdown, colon in bold": each("* **{w}:** {d}"),
    "parts of speech": each("{w} (n., sing.): {d}"),
    "after a comma": each("{w}, n.: {d}"),
    "before the meaning": each("{w} - noun - {d}"),
    "in brackets before it": each("{w}: (noun) {d}"),
    "articles": each("the {w}: {d}"),
    "articles behind": each("{w}, el: {d}"),
    "arrows": each("{w} => {d}"),
    "half-spaced hyphens": each("{w}- {d}"),
    "bullets from Word": each("•\t{w}: {d}"),
    "numbers from Word": each("{n}.\t{w}: {d}"),
    "labels": each("Word: {w}\nDefinition: {d}\nExample: None\n"),
    "YAML": each("{w}: >\n  {d}"),
    "under a heading": each("  {w}: {d}", "Week 1:\n"),
    "wrapped at a colon": each("{w}: {d}").replace("A room", "A\n  room"),
    "lined up with tabs": each("{w}\t\t{d}").replace("attic\t", "attic"),
    "a title": each("{w}: {d}", "Our words this week\n===\n"),
    "a header": each("{w}: {d}", "Word: Meaning\n"),
    "wrapped": each("{w}: {d}").replace("filled ", "filled\n    "),
    "indented but for the first": each(" {w}: {d}").lstrip(),
    "all indented": each("   {w}: {d}"),
    "Windows": each("{w}: {d}").replace("\n", "\r\n").encode("utf-16"),
    "gzip": gzip.compress(each("{w}: {d}").encode()),
    "tabs": each("{w}\t{d}"),
    "tabs under a header": each("{d}\t{w}\tx", "Meaning\tTerm\tNote\n"),
    "CSV": each('{w},"{d}"'),
    "CSV with a title": each('{w},"{d}",', "Class 4,,\n,,\nWord,Definition,\n"),
    "CSV typed with no quotes": each("{w},{d}", "word,definition\n"),
    "the same with no header": each("{w}, {d}"),
    "numbered CSV": each('{n},{w},"{d}"'),
    "semicolons": each("{w};{d}", "sep=;\nPalabra;Definición\n"),
    "aligned": each("{w:<10}{d}"),
    "Markdown table": each("| {w} | {d} |", "| Word | Clue |\n|:--|---|\n"),
    "JSON object": json.dumps(dict(PAIRS)),
    "JSON of objects": json.dumps({word: {"pos": "n", "meaning": text} for word, text in PAIRS}),
    "JSON pairs": json.dumps(PAIRS),
    "JSON records": json.dumps({"words": [{"Word": word, "definitions": [text]} for word, text in PAIRS]}),
    "JSON Lines": "\n".join(json.dumps({"term": word, "clue": text}) for word, text in PAIRS),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_gives_the_same_definitions(shape):
    assert meanings(read(SHAPES[shape])) == RIGHT


def test_a_workbook_gives_every_sheet_that_has_the_header():
    book = openpyxl.Workbook()
    book.active.append(["How to use this", "Read it"])
    for pairs in (PAIRS[:1], PAIRS[1:]):
        sheet = book.create_sheet()
        for row in [("Word", "Definition"), *pairs]:
            sheet.append(row)
    book.save("glossary.xlsx")
    found = read_glossary("glossary.xlsx", ENGLISH, None)
    assert (meanings(found), found.notes) == (RIGHT, ("passed over 1 other sheet (How to use this Read it)",))


def test_senses_are_joined_and_spellings_share_a_definition():
    text = "papa: Un tubérculo\npapá: El padre\npapa: Un tubérculo\nquizá/quizás: Tal vez\nAÑO: Doce meses\n"
    assert meanings(read(text.encode("cp1252"), Alphabet("es"), "cp1252")) == {
        "papa": "Un tubérculo; El padre",
        "quiza": "Tal vez",
        "quizas": "Tal vez",
        "año": "Doce meses",
    }


@pytest.mark.parametrize(
    "text", ["word: A unit of language\nclue: A hint\n", '{"word": "A unit of language", "clue": "A hint"}']
)
def test_a_heading_can_be_a_word_too(text):
    assert meanings(read(text))["word"] == "A unit of language"


def test_a_record_that_lacks_a_key_defines_nothing():
    found = read('[{"word": "taco"}, {"definition": "Lunch"}, {"word": "itch", "definition": "An urge"}]')
    assert (meanings(found), len(found.notes)) == ({"itch": "An urge"}, 2)


def test_a_spreadsheets_blanks_and_other_columns_are_passed_over_by_name():
    found = read("word,definition,Sentence\ntaco,#N/A,\nattic,-,\nitch,An urge,\n")
    assert (meanings(found), found.notes[0]) == ({"itch": "An urge"}, "passed over 1 other column (Sentence)")


def test_words_that_are_headings_do_not_make_an_object_one_record():
    assert meanings(read('{"front": "delante", "back": "atrás"}')) == {"front": "delante", "back": "atrás"}


def test_a_joined_line_that_could_be_an_entry_is_quoted():
    assert "line 2: room: the top one" in read("attic: A\n  room: the top one\n").notes[0]


def test_a_headword_column_is_kept():
    assert read("word,headword,definition\nmice,mouse,A rodent\n").defined == {"mice": ("mouse", "A rodent")}


def test_what_gives_no_definition_is_quoted():
    (note,) = read(each("{w}: {d}") + "itch:\nroach\n").notes
    assert ("2 entries with no definition" in note, "line 4: itch" in note, "line 5: roach" in note) == (
        True,
    ) * 3


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no definitions"),
        ("taco\nattic\n", "no definitions"),
        ("taco,12\nattic,7\n", "no definitions"),
        (each('{w},noun,"{d}"'), "3 columns of text and no header"),
        (each('{w},"{d}"', "Word,In short\n"), "may be a header or a word"),
        (each('"{d}",{w}'), "first column does not have single words"),
        (each("{w},{d},x", "word,definition,note\n"), "line 2 has more cells"),
        ("café: x".encode("cp1252"), "not valid UTF-8"),
    ],
)
def test_what_is_unclear_is_refused_by_its_cause(text, cause):
    with pytest.raises(SourceError, match=f"glossary: .*{cause}"):
        read(text)
