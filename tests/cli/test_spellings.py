import json
import unicodedata

import pytest

from tests.helpers import as_json, contents, error, lines, run, sql, write_list

SPANISH = ["común", "comuna", "mamá", "mama", "camión", "Ana", "mano", "canto", "comunal", "noción"]


def spellings():
    return sql("SELECT * FROM spellings ORDER BY 1, 2")


@pytest.mark.parametrize(
    ("options", "words", "expected"),
    [
        ("", [unicodedata.normalize("NFD", "crème"), "taco", "ﬁnal"], [("creme", "crème")]),
        ("--lang fr", ["CÔTE", "CÔTÉ", "TACO"], [("cote", "côte"), ("cote", "côté")]),
        ("--lang ca", ["col·legi", "plaça"], [("collegi", "col·legi")]),
        (
            "--lang de --capitals keep",
            ["Haus", "essen", "Essen", "gehen"],
            [("essen", "Essen"), ("haus", "Haus")],
        ),
        ("--lang fi --hyphens join", ["raha-arpa", "raha", "-nen"], [("rahaarpa", "raha-arpa")]),
        (
            "--lang tr",
            ["kâğıt", "resmî", "sükût"],
            [("kağıt", "kâğıt"), ("resmi", "resmî"), ("sükut", "sükût")],
        ),
        ("--alphabet אבהוילמנש", ["שלום", "אבנים", "לבנה"], [("אבנימ", "אבנים"), ("שלומ", "שלום")]),
        ("--alphabet אבהוילמםנש", ["שלום", "לבנה"], []),
        ("--lang fi", ["raha-arpa", "raha", "arpa"], []),
    ],
)
def test_spellings_are_kept_for_the_words_that_differ(options, words, expected):
    run(f"ingest {write_list(words)} {options}")
    assert spellings() == expected


def test_people_see_spellings_and_programs_do_not():
    run("build --lang es", write_list(SPANISH))
    assert lines("solve m aclnou") == ["comun", "comuna", "comunal", "mama", "mano"]
    assert "ú" not in run("solve m aclnou --format json").stdout
    assert "comun" in json.loads(run("export m aclnou").stdout)["answers"]
    for command in ("solve m aclnou --format table", "sheet m aclnou --answers", "play m aclnou"):
        shown = run(command, input="mama\n/giveup\n").stdout
        assert ("común" in shown, "mama/mamá" in shown) == (True, True)


def test_a_stored_puzzle_keeps_its_spellings_and_hyphens_through_a_later_ingest():
    run("build --lang es --hyphens join", write_list([*SPANISH, "mano-mano"]))
    run("archive set 2027-01-01 m aclnou --series nyt")
    before = run("solve --date 2027-01-01 --format table").stdout
    assert lines("check m aclnou mano-mano") == ["manomano\t8\tAccepted"]
    run("build --fresh", write_list(["chariot"]))
    assert run("solve --date 2027-01-01 --format table").stdout == before
    assert lines("check --date 2027-01-01 MANO-MANO") == ["manomano\t8\tAccepted"]


def test_edits_and_appended_lists_bring_their_spellings():
    run("build --lang es", write_list(SPANISH))
    before = contents()
    run("words add Limón cantó")
    run("words remove común")
    edited = contents()
    assert as_json("word canto")["spellings"] == ["canto", "cantó"]
    assert {way for _, way in spellings()} == {"camión", "cantó", "limón", "mamá", "noción"}
    run("build list.txt --lang es")
    assert contents() == edited
    run("words reset limón cantó común")
    assert contents() == before
    run("build --append", write_list(["manó", "camion"], "more.txt"))
    assert [as_json(f"word {word}")["spellings"] for word in ("mano", "camion", "comun")] == [
        ["mano", "manó"],
        ["camion", "camión"],
        ["común"],
    ]


@pytest.mark.parametrize("name", ["days.json", "days.csv"])
@pytest.mark.parametrize(
    ("options", "words", "honeycomb"),
    [
        ("--lang es --hyphens join", [*SPANISH, "mano-mano"], "m aclnou"),
        ("--lang de --capitals keep", ["Gärtner", "Gärtnerin", "Regen", "regen"], "r äegnti"),
    ],
)
def test_spellings_travel_with_an_export(options, words, honeycomb, name):
    run(f"build {write_list(words)} {options}")
    run(f"archive set 2027-01-01 {honeycomb} --series nyt")
    run(f"export --series nyt --out {name}")
    run(f"archive import {name} --db other.db")
    table = ["beedb_puzzle_spellings"]
    assert contents("other.db", table) == contents(tables=table) != {table[0]: set()}
    sql("DELETE FROM beedb_puzzle_spellings", path="other.db")
    run(f"archive import {name} --db other.db")
    assert contents("other.db", table) == contents(tables=table)


@pytest.mark.parametrize("output", ["plain", "csv", "json", "table"])
def test_spellings_travel_with_a_list_of_edits(output):
    for path in ("bee.db", "other.db"):
        run(f"build --lang es --hyphens join --db {path}", write_list(SPANISH))
    run("words remove mano")
    assert "spellings" not in run(f"words list --format {output}").stdout
    run("words add limón cantó año-luz")
    run("words bonus papá pápa --reason", "a father or a pope")
    run("words apply - --db other.db", input=run(f"words list --format {output}").stdout)
    assert contents("other.db") == contents()


@pytest.mark.parametrize(
    "typed", ["café,add\njalapeño,add\ntacó,remove\n", "Word;Action\nCAFÉ;add\nJalapeño;add\ntacó;remove\n"]
)
def test_a_typed_edit_means_what_the_command_would(small, typed):
    run("words apply -", input=typed)
    applied = contents()
    run("words reset café jalapeño taco")
    run("words add café jalapeño")
    run("words remove taco")
    assert contents() == applied
    assert "'co-op' is not a word" in error("words apply -", input="co-op,add")


def test_a_saved_edit_from_another_alphabet_is_not_folded_into_another_word(small):
    said = run("words apply -", input="tañer\tadd\tuser\ncrème\tadd\tuser\nmano\tadd\tuser\t\tmaná\n").stderr
    assert ("cannot be played" in said, "do not fit their words: maná" in said) == (True, True)
    assert (spellings(), sql("SELECT * FROM words WHERE word = 'taner'")) == ([("creme", "crème")], [])
