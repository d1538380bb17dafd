import unicodedata

import pytest

from tests.helpers import as_json, contents, lines, run, sql, write_list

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
    assert "ú" not in run("solve m aclnou --format json").stdout + run("export m aclnou").stdout
    for command in ("solve m aclnou --format table", "sheet m aclnou --answers", "play m aclnou"):
        shown = run(command, input="mama\n/giveup\n").stdout
        assert ("común" in shown, "mama/mamá" in shown) == (True, True)


def test_a_stored_puzzle_keeps_its_spellings_and_hyphens_through_a_later_ingest():
    run("build --lang es --hyphens join", write_list([*SPANISH, "mano-mano"]))
    run("archive set 2027-01-01 m aclnou")
    before = run("solve --date 2027-01-01 --format table").stdout
    assert lines("check m aclnou mano-mano") == ["manomano\t8\tAccepted"]
    run("build", write_list(["chariot"]))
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
