"""A glossary, as people type and save it."""

import gzip
import json
from pathlib import Path

import openpyxl
import pytest

from beedb.cli.terms import CommandTerms
from beedb.errors import SourceError
from beedb.game.alphabet import ENGLISH, Alphabet
from beedb.sources.definitions import read_glossary
from beedb.sources.options import GlossaryOptions, ReadOptions
from beedb.terms import speaking
from tests.helpers import error, run, shared, sql, write_list

RIGHT = {"taco": "A folded, filled tortilla", "attic": "A room: the top one", "cafe": "A place for tea"}
PAIRS = [("Taco", RIGHT["taco"]), ("attic", RIGHT["attic"]), ("café", RIGHT["cafe"])]


def each(pattern, top=""):
    return top + "".join(
        pattern.format(w=word, d=text, n=n) + "\n" for n, (word, text) in enumerate(PAIRS, 1)
    )


def read(content, alphabet=ENGLISH, meaning_column=None, **options):
    Path("glossary").write_bytes(content if isinstance(content, bytes) else content.encode())
    with speaking(CommandTerms()):
        return read_glossary(
            "glossary", alphabet, GlossaryOptions(ReadOptions(**options), True, meaning_column)
        )


def wiktionary(word, *senses, pos="noun", language="en"):
    senses = [{"glosses": [sense]} if isinstance(sense, str) else sense for sense in senses]
    return json.dumps({"pos": pos, "senses": senses, "lang_code": language, "word": word}) + "\n"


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
    "a part of speech and no colon": each("{w} n. {d}"),
    "no-break spaces": each("{w} n. pl. {d}").replace(" ", "\xa0"),
    "a table in a fence": each('{w},"{d}"', "```csv\nword,definition\n") + "```\n",
    "several parts of speech": each("{w} /saund/ n. pl., v. {d}"),
    "a part of speech in brackets": each("{w} (noun) {d}"),
    "a part of speech in full": each("{w}, noun: {d}"),
    "a part of speech in another language": each("{w}, nom: {d}"),
    "a plural after the word": each("{w}, -s: {d}"),
    "examples and notes": each("{w}: {d}\nExample: Here it is, and\nit is a good one") + "\nNote: for Friday",
    "indented examples": each("{w}: {d}\n    example: here it\n      is"),
    "labels of one's own": each("{w}: {d}\nRhymes: none"),
    "a definition list": each("**{w}**\n:   {d}\n", "# Week 1\n\n"),
    "a loose definition list": each("{w}\n\n: {d}\n").replace("filled ", "filled\n"),
    "a tight definition list": each("{w}\n: {d}").replace("filled ", "filled\n  "),
    "wrapped with no indent": each("{w}: {d}").replace("the ", "the\n").replace("folded, ", "folded,\n"),
    "Anki": each(
        '#a{n}"\tBasic\t{w}\t"{d}"\tnew',
        "#separator:tab\n#guid column:1\n#notetype column:2\n#tags column:5\n",
    ),
    "Anki with HTML": each("<b>{w}</b>;<div>{d}</div>", "#separator:Semicolon\n#html:true\n").replace(
        "the ", "the<br>"
    ),
    "Anki with headings": each("{w}|x{n}|{d}", "#separator:pipe\n#columns:Term|Sound|Meaning\n"),
    "Wiktionary": "".join(wiktionary(word.lower(), text) for word, text in PAIRS),
    "the definition first": each('"{d}",{w}'),
    "side by side": 'Word,Clue,Word,Meaning\n{},"{}",{},"{}"\n{},"{}",,\n'.format(*sum(PAIRS, ())),
    "question and answer": each('{w},"{d}"', "Question,Answer\n"),
    "answer and question": each('"{d}",{w}', "Question,Answer\n"),
    "a number beside the definition": each('{w},{n},"{d}"', "Word,Definition #,Definition\n"),
    "lined up, with two spaces in a text": each("{w:<10}{d}").replace(": the", ":  the"),
    "Anki typed by hand": each("{w},{d}[sound:{n}.mp3]", "#separator:Comma\n").replace(
        "tortilla[sound:1.mp3]", "tortilla"
    ),
    "Anki the other way round": each("{d}\t{w}", "#separator:tab\n#columns:Front\tBack\n"),
    "JSON of mixed shapes": json.dumps({**dict(PAIRS), "attic": {"meaning": RIGHT["attic"]}}),
    "JSON with mixed keys": json.dumps(
        [
            dict(zip(keys.split(), pair, strict=True))
            for keys, pair in zip(["word clue", "term clue", "word gloss"], PAIRS, strict=True)
        ]
    ),
    "a worksheet's top": each("{w}: {d}", "Date: 12 May\nTopic: Food\n"),
    "JSON of single pairs": json.dumps([{word: text} for word, text in PAIRS]),
    "under numbered headings": each("Week {n}\n{w}: {d}"),
    "JSON in groups": json.dumps({"food": dict(PAIRS[:1]), "places": dict(PAIRS[1:])}),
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
    found = read_glossary("glossary.xlsx", ENGLISH, GlossaryOptions())
    assert (meanings(found), found.notes) == (RIGHT, ("passed over 1 other sheet (Sheet)",))


def test_senses_are_joined_and_spellings_share_a_definition():
    text = "papa: Un tubérculo\npapá: El padre\npapa: Un tubérculo\nquizá/quizás: Tal vez\nAÑO: Doce meses\n"
    assert meanings(read(text.encode("cp1252"), Alphabet("es"), encoding="cp1252")) == {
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
        ("taco,12\nattic,7\n", "no column of definitions"),
        (each("Word: {w}\nDefinition: {d}\n"), "a label before them .line 1: Word: Taco"),
        ("Actor: A player\nNote: For Friday\nAttic: A room\n", "line 2: Note: For Friday may define a word"),
        ("actor: A player\nattic, a room up high\n", "line 2: attic, a room up high may be the rest"),
        ("actor: A player\nLearn these for Friday.\n", "line 2: Learn these for Friday. may be the rest"),
        ("cook: To heat in one of\nthese ways: boil or fry\n", "line 2: these ways: boil or fry may be"),
        ('word\tdefinition\nactor\t"One in a play\nor a film"\n', "line 2 .* cut in two"),
        (
            "Vocab word,Form,Definition\nactor,noun,A player\ncook,verb,To heat\n",
            "several columns hold words",
        ),
        ("actor: Someone in a television\nshow\ntaco: Lunch\n", "line 2: show may be the rest"),
        ("word,definition\nactor,A player,noun\n", "line 2 has more cells"),
        ("word,definition,note\ntaco,A tortilla, folded\n", "line 2 .* cut in two"),
        ("word,definition,note\ntaco,Costs 1,000 pesos\n", "line 2 .* cut in two"),
        (wiktionary("casa", "Edifici", language="ca"), "1 entry with another language .line 1: casa"),
        (each('{w},"{d}"', "Word,In short\n"), "may be a header or a word"),
        (each('"{d}","{d}"'), "none of its columns holds mostly single words"),
        (each("{w},{d},x", "word,definition,note\n"), "line 2 has more cells"),
        ("café: x".encode("cp1252"), "not valid UTF-8"),
    ],
)
def test_what_is_unclear_is_refused_by_its_cause(text, cause):
    with pytest.raises(SourceError, match=f"glossary: .*{cause}"):
        read(text)


def test_a_definition_stays_as_it_was_typed():
    text = "word,definition\ntaco,Costs 1,000 pesos,  or more\n"
    assert meanings(read(text)) == {"taco": "Costs 1,000 pesos, or more"}
    assert meanings(read("taco: Beans, etc.; lunch\n")) == {"taco": "Beans, etc.; lunch"}


def test_a_label_can_be_a_word_too():
    assert meanings(read("taco: Lunch\nnote: A short message\nitch: An urge\n"))["note"] == "A short message"
    assert meanings(read("Taco: Lunch\nNote (noun): A short message\n"))["note"] == "A short message"
    in_order = "".join(f"{word}: A thing\n" for word in "Actor Attic Note Roach Taco".split())
    assert "note" in meanings(read(in_order))


def test_wiktionary_gives_two_senses_that_are_fit_for_a_clue():
    old, inner = (
        {"glosses": ["A jackdaw."], "tags": ["obsolete"]},
        {"glosses": ["Speech.", "Talk:", "small talk."]},
    )
    text = wiktionary("chat", old, {"tags": ["no-gloss"]}, inner, "A bird.", "A louse.")
    assert meanings(read(text)) == {"chat": "Talk: small talk. A bird."}
    text += wiktionary("CHAT", "An acronym.") + wiktionary("to chat", "A phrase.")
    text += wiktionary("chat", "A surname.", pos="name") + wiktionary("chat", "Cat.", language="fr")
    assert meanings(read(text)) == {"chat": "Talk: small talk. A bird."}


@pytest.mark.parametrize(
    ("text", "column"),
    [
        (each('noun,{w},"{d}"'), "3"),
        (each('{w},In a sentence,"{d}"', "Word,Example,In short\n"), "in short"),
        (each('{w},Think,"{d}"', "Word,Hint,Simple definition\n"), "3"),
        (each("{w}\tsound {n}\t{d}", "#separator:tab\n"), "3"),
        (json.dumps([{"word": w, "long": "Much more", "short": d} for w, d in PAIRS]), "short"),
    ],
)
def test_the_meaning_column_settles_which_has_the_definitions(text, column):
    with pytest.raises(SourceError, match="--meaning-column"):
        read(text)
    assert meanings(read(text, meaning_column=column)) == RIGHT


def defined():
    return dict(sql("SELECT word, definition FROM definitions"))


def test_the_file_options_are_a_glossarys_where_there_is_no_other_list():
    Path("ours.csv").write_text(each('x{n},{w},"{d}",y', "taco,taco,taco,taco\nKey,Ours,Short,Long\n"))
    how = "--definitions ours.csv --skip-lines 1 --column ours --meaning-column short"
    run("ingest", write_list(RIGHT))
    for command in (f"ingest --append {how}", f"ingest ours.csv --fresh --capitals keep {how}"):
        sql("DELETE FROM definitions")
        run(command)
        assert defined() == RIGHT
    Path("plain.txt").write_text(each("{w}: {d}"))
    run("ingest ours.csv --fresh --capitals keep --skip-lines 1 --column ours --definitions plain.txt")
    assert defined() == RIGHT
    assert "Name one with --definitions" in error("ingest list.txt --meaning-column 2", code=2)


def test_a_glossary_that_matches_nothing_is_an_error_and_the_words_that_one_replaces_are_quoted():
    Path("first.txt").write_text(each("{w}: {d}"))
    run("ingest --definitions first.txt", write_list(RIGHT))
    said = error("ingest --append --definitions -", input="casa: Una llar\n")
    assert "none of its words is in the word list (casa)" in said
    assert defined() == RIGHT
    said = run("ingest --append --definitions -", input=f"taco: Lunch\nattic: {RIGHT['attic']}\n").stderr
    assert "1 definition from an earlier source (taco)" in said


@pytest.mark.parametrize(
    ("name", "count", "word", "definition"),
    [
        ("plain.txt", 3, "taco", "A folded tortilla"),
        ("definition-list.md", 3, "chariot", "A cart with two wheels, pulled by horses."),
        ("part-of-speech.txt", 4, "itchy", "Making you want to scratch: said of skin."),
        ("anki-columns.txt", 3, "attic", "The room just under the roof"),
        ("wiktionary-senses.jsonl", 3, "chat", "To talk in an easy way."),
        ("catalan-header.csv", 3, "casa", "Lloc on viu algú"),
        ("labels.txt", 3, "cook", "To heat food"),
    ],
)
def test_a_shared_case_is_a_list_and_a_glossary(name, count, word, definition):
    path = shared(f"cases/glossaries/{name}")
    run("ingest", path, "--definitions", path)
    assert (len(sql("SELECT * FROM words")), len(defined()), defined()[word]) == (count, count, definition)


@pytest.mark.parametrize(
    ("text", "right"),
    [
        (
            "taco,A food, or a snack\nitch,An urge, a want\n",
            {"taco": "A food, or a snack", "itch": "An urge, a want"},
        ),
        (
            "attic: About\n  2.5 metres high, in\n  1600. See\n  #3\n",
            {"attic": "About 2.5 metres high, in 1600. See #3"},
        ),
        (
            "actor: One in a play or a\nfilm - often famous\n",
            {"actor": "One in a play or a film - often famous"},
        ),
        (
            "bass: Fish\ntaco: Food\nbass: Voice\nitch: Urge\nbass: Guitar",
            {"bass": "Fish; Voice; Guitar", "taco": "Food", "itch": "Urge"},
        ),
        ("Taco\n: Food\n\nNote\n: 3*4*5 words\n", {"taco": "Food", "note": "3*4*5 words"}),
        ("actor: a player\nexample: the actor bowed\n", {"actor": "a player"}),
        ("actor n. A player.\nattic zzz A room.\n", {"actor": "A player."}),
        ("en route: On the way\n", {"en route": "On the way"}),
        ('{"words": ["Things said"], "taco": ["Food"]}', {"words": "Things said", "taco": "Food"}),
        (f"taco: Food\n\n{' ' * 5000}x{' ' * 5000}\n", {"taco": "Food"}),
    ],
    ids=range(10),
)
def test_no_definition_is_cut_altered_or_misplaced(text, right):
    assert meanings(read(text)) == right


def test_a_layout_settles_whether_lines_are_wrapped():
    text = each("{w}: {d}").replace("A place", "A\nplace").replace("filled ", "filled\n")
    with pytest.raises(SourceError, match=r"line 2: tortilla .* --layout wrapped .* --layout lines"):
        read(text)
    assert meanings(read(text, layout="wrapped")) == RIGHT
    assert meanings(read(text, layout="lines"))["cafe"] == "A"
    run("ingest glossary --definitions glossary --layout wrapped --capitals keep")
    assert (defined(), len(sql("SELECT * FROM words"))) == (RIGHT, 3)


def test_an_alphabet_of_ones_own_takes_wiktionary_in_any_language():
    found = read(wiktionary("domo", "Loĝejo.", language="eo"), Alphabet("abcdefghijklmnopĉ"))
    assert meanings(found) == {"domo": "Loĝejo."}
