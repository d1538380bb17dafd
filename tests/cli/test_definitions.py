"""Storing definitions, and showing them as meanings and as clues."""

import html
import re
import shutil
from pathlib import Path

import pytest

import beedb
from beedb.game.alphabet import Alphabet
from beedb.game.clues import blanked
from tests.helpers import (
    ROOT,
    WORDS,
    as_json,
    contents,
    error,
    import_records,
    lines,
    record,
    run,
    sql,
    write_list,
)

GLOSSARY = ["taco: A folded tortilla", "itch: An urge to scratch", "attic: The top room", "nene: A goose"]


def defined():
    return dict(sql("SELECT word, definition FROM definitions"))


@pytest.fixture
def glossed():
    return run("build --definitions", write_list(GLOSSARY, "glossary.txt"), write_list(WORDS))


def test_the_report_counts_the_matched_and_quotes_the_rest(glossed):
    assert "  matched   3 words\n  unmatched 1 not in the word list (nene)\n" in glossed.stderr
    assert "Definitions for 3 words. No definition: actor, chariot," in glossed.stderr
    assert sql("SELECT * FROM definitions WHERE word = 'taco'") == [("taco", "taco", "A folded tortilla")]
    assert (as_json("info")["definition_count"], as_json("info")["definition_sources"]) == (
        3,
        ["glossary.txt"],
    )


def test_a_later_source_wins_and_only_a_fresh_build_drops_one(glossed):
    write_list(["taco: Lunch"], "more.txt")
    run("build list.txt --definitions more.txt --definitions glossary.txt")
    assert defined()["taco"] == "A folded tortilla"
    done = run("build list.txt --definitions glossary.txt --definitions more.txt")
    assert "replaced  1 definition from an earlier source" in done.stderr
    assert (defined()["taco"], len(defined())) == ("Lunch", 3)
    assert "before: --definitions glossary.txt." in run("build list.txt --definitions more.txt").stderr
    assert (defined()["taco"], len(defined())) == ("Lunch", 3)
    run("build list.txt --definitions more.txt --fresh")
    assert defined() == {"taco": "Lunch"}


def test_a_glossary_wins_over_the_built_in_definitions_even_after_an_append():
    run("ingest --definitions", write_list(["taco: Lunch"]))
    run("ingest children --append")
    assert (defined()["taco"], "goose" in defined()["nene"]) == ("Lunch", True)


def test_a_glossary_can_be_appended_alone(glossed):
    before = contents(tables=["words", "honeycombs", "sources"])
    run("build --append --definitions", write_list(["actor: A player"], "more.txt"))
    assert (contents(tables=list(before)), len(defined())) == (before, 4)
    assert "new.db" in error("build --append --definitions more.txt --db new.db")


def test_a_bad_glossary_or_a_dry_run_changes_nothing(glossed):
    before = contents()
    assert "list.txt: it has no definitions" in error("build list.txt --definitions list.txt")
    assert "only once" in error("build - --definitions -", code=2, input="taco: x")
    assert "matched   1 word" in run("build list.txt --dry-run --definitions -", input="taco: x").stderr
    assert "Would define 1 word: taco." in run("words define taco Lunch --dry-run").stderr
    assert "is empty" in error("words define taco", " ", code=2)
    assert "can never be an answer" in error("words define it", "A thing")
    assert contents() == before


def test_the_table_follows_the_words_and_a_stored_day_keeps_its_definitions(glossed):
    import_records(record("2027-01-01", answers=["chariot", "taco"]))
    run("words add nene")
    run("words remove taco itch")
    run("words bonus attic")
    assert set(defined()) == {"nene", "taco", "attic"}
    run("words define taco Lunch")
    assert lines("solve --date 2027-01-01 --define") == ["chariot\t", "taco\tLunch"]
    run("words reset taco itch nene")
    assert defined() == {"taco": "A folded tortilla", "itch": "An urge to scratch", "attic": "The top room"}


def test_an_edit_outlasts_a_rebuild_and_a_reset_brings_back_the_glossarys(glossed):
    run("words define TACO Lunch, in a   shell --reason shorter")
    assert "'zoom' is not in the word list" in run("words define zoom Speed").stderr
    rebuilt = run("build list.txt --definitions glossary.txt --bonus", write_list(["zoom"], "bonus.txt"))
    assert "Applied the edits of 2 words." in rebuilt.stderr
    assert (defined()["taco"], defined()["zoom"]) == ("Lunch, in a shell", "Speed")
    assert {"Meaning: Lunch, in a shell", "Defined by an edit: shorter."} <= set(lines("word taco"))
    assert "Undid 2 definitions: taco, zoom." in run("words reset taco zoom").stderr
    assert (defined()["taco"], "zoom" in defined(), lines("words list")) == ("A folded tortilla", False, [])


def test_a_reworded_definition_keeps_its_reason_until_another_is_given(small):
    for command, reason in (
        ("Lunch --reason asked", "asked"),
        ("Supper", "asked"),
        ("Tea --reason late", "late"),
    ):
        run(f"words define taco {command}")
        assert [edit["reason"] for edit in as_json("words list")] == [reason]


@pytest.mark.parametrize("output", ["plain", "csv", "json", "table"])
def test_an_edit_travels_through_a_list(small, output):
    shutil.copy("bee.db", "other.db")
    run("words define taco --reason asked", '=A "shell", <b>filled</b>; | 100%')
    run("words bar taco")
    run("words add café")
    Path("edits").write_text(run(f"words list --format {output}").stdout, "utf-8")
    run("words apply edits --db other.db")
    assert contents("other.db") == contents()
    assert defined() == {"taco": '=A "shell", <b>filled</b>; | 100%'}
    assert "'taco' has no definition" in error("words apply", write_list(["taco,define"]))


def test_defining_a_headword_names_the_forms_that_it_leaves(built_in):
    assert "keep the earlier definition: tacos." in run("words define taco Lunch").stderr
    with beedb.open("bee.db") as db:
        assert (db.define(" Taco"), "tortilla" in db.define("tacos"), db.define("zzzz")) == (
            "Lunch",
            True,
            None,
        )


def test_removing_a_headword_names_the_forms_that_stay(built_in):
    assert "Other forms are still answers: tacos." in run("words remove taco").stderr
    assert "Other forms" not in run("words bonus attic attics").stderr


def test_solve_adds_a_column_only_when_asked(glossed):
    assert lines("solve c ahiort --length 4 --define") == [
        "itch\tAn urge to scratch",
        "taco\tA folded tortilla",
    ]
    assert lines("solve c ahiort --starts a --define --format csv") == [
        "word,length,score,is_pangram,definition",
        "actor,5,5,0,",
        "attic,5,5,0,The top room",
    ]
    assert "taco      1    A folded tortilla" in lines("solve c ahiort --define --format table")
    assert "definition" not in as_json("solve c ahiort")[0]


def test_review_defines_the_rarest_only_when_asked(built_in):
    run("archive set 2027-01-01 n aehplt --series nyt")
    (day,) = as_json("archive review --define")
    assert (list(day["definitions"]), "definitions" in as_json("archive review")[0]) == (day["rarest"], False)
    for output in ("table", "plain", "csv"):
        assert (
            day["definitions"][day["rarest"][0]][:20]
            in run(f"archive review --define --format {output}").stdout
        )


def test_clues_go_round_the_words_that_are_left_with_nudges_for_the_undefined_last(glossed):
    assert [lines(f"hints c ahiort --clue --word {n}")[0] for n in (1, 3, 4, 13)] == [
        "Try a word of 4 letters that starts with I: An urge to scratch",
        "Try a word of 5 letters that starts with A: The top room",
        "Try a word of 5 letters that starts with AC. There is no definition of it.",
        "Try a word of 4 letters that starts with I: An urge to scratch",
    ]
    assert as_json("hints c ahiort --clue --guesses", write_list(["itch"])) == {
        "text": "A folded tortilla",
        "first_letter": "T",
        "length": 4,
        "form": "",
        "is_certain": True,
    }
    nudge = as_json("hints c ahiort --clue --guesses", write_list(["itch taco attic"]))
    assert (nudge["text"], nudge["prefix"], nudge["length"]) == ("It starts with AC", "ac", 5)
    assert lines("hints c ahiort --clue --guesses", write_list(WORDS)) == ["There is no word left to find."]
    assert "different hints" in error("hints c ahiort --clue --step 2", code=2)


def test_the_clue_of_a_form_says_which(built_in):
    with beedb.open("bee.db") as db:
        others = [word for word in db.solve("d abceun").words if word != "dunned"]
        assert db.game("d abceun", guesses=others).clue().form == "-ed"
    (line,) = lines("hints d abceun --clue --guesses", write_list(others))
    assert line.endswith("To press someone to pay a debt (ends in -ed)")


def test_play_gives_clues_in_turn_and_then_more_of_that_word(glossed):
    said = run("play c ahiort", input="/clue\n/clue\n/more\n/more\ntaco itch attic\n/clue\n/more\n").stdout
    assert re.findall(r"starts with (\w+)", said) == ["I", "T", "TA", "TAC", "AC", "ACT"]
    assert ("/clue /nudge" in said, "There is no definition" in said) == (True, True)


def test_assist_says_probably_and_defines_what_it_reveals(glossed):
    Path("page.txt").write_text(run("hints c ahiort").stdout, "utf-8")
    assert lines("assist page.txt --clue --word 2") == [
        "There is probably a word of 4 letters that starts with T: A folded tortilla"
    ]
    assert "taco      A folded tortilla" in lines("assist page.txt --reveal --define")
    assert as_json("assist page.txt --reveal --define")["definitions"]["attic"] == "The top room"
    assert not {"definitions", "defined"} & as_json("assist page.txt --reveal").keys()
    assert "Add --reveal" in error("assist page.txt --define", code=2)
    assert "A clue needs a word list" in error("assist page.txt --clue --db none.db")
    run("build --db other.db", write_list(["granite"]))
    assert "a word of 4 letters that starts with IT" in lines("assist page.txt --clue --db other.db")[0]


@pytest.mark.parametrize(
    ("lang", "word", "definition", "clue"),
    [
        ("en", "taco", "A Taco; tacos, a taco's shell", "A ____; ____, a ____'s shell"),
        ("en", "bake", "What a baker does when baking", "What a ____ does when ____"),
        ("en", "berries", "More than one berry", "More than one ____"),
        ("en", "try", "He tried", "He ____"),
        ("en", "using", "To use", "To ____"),
        ("ca", "colleccio", "Una col·lecció", "Una ____"),
        ("en", "car", "Cars carry you to a car-wash", "____ carry you to a ____"),
        ("en", "coop", "A co-op, or CO\u00adOP", "A ____, or ____"),
        ("es", "camion", "Un camión grande", "Un ____ grande"),
        ("tr", "ışık", "IŞIK, ışıklar", "____, ____"),
        ("ru", "ежик", "Ё\u0301жик в лесу", "____ в лесу"),
    ],
)
def test_a_word_is_blanked_however_it_is_written(lang, word, definition, clue):
    assert blanked(definition, [word], Alphabet(lang)) == clue


def test_a_definition_is_whole_as_a_meaning_and_stays_text(small):
    run("words define taco", "A <b>taco</b> \x1b[31m{clue}")
    assert r"Meaning: A <b>taco</b> \x1b[31m{clue}" in lines("word taco")
    assert lines("hints c ahiort --clue")[0].endswith(r"A <b>____</b> \x1b[31m{clue}")
    assert "A &lt;b&gt;____&lt;/b&gt;" in run("sheet c ahiort --clues").stdout
    assert "\x1b" not in run("solve c ahiort --define").stdout + run("sheet c ahiort --clues").stdout


def test_a_sheet_numbers_its_clues_and_its_key_alike(glossed):
    done = run("sheet c ahiort --clues --answers")
    page, key = done.stdout.split('class="key"')
    clues = re.findall(r'<li><b>(\d+)</b>.*?<i>(\w)</i>((?:<i></i>)+).*?auto">(.*?)</p>', page)
    answers = re.findall(r"<td>(\d+)\.</td><td>(\w+)", key)
    assert [(n, first, 1 + boxes.count("<i>")) for n, first, boxes, _ in clues] == [
        (n, word[0].upper(), len(word)) for n, word in answers
    ]
    assert [html.unescape(clue[3]) for clue in clues[1:3]] == ["A folded tortilla", "No clue for this one"]
    assert (len(clues), "<hr>" in page, "For example" in page) == (12, False, False)
    assert "no clue: actor, chariot," in done.stderr


def test_a_file_with_no_definitions_says_how_to_get_them():
    shutil.copy(ROOT / "tests" / "fixtures" / "format-0007.db", "bee.db")
    remedy = "'beedb build --append --definitions FILE'"
    assert "There is no definition" in lines("hints c ahiort --clue")[0]
    assert remedy in error("sheet c ahiort --clues")
    assert remedy in run("solve c ahiort --define").stderr
    run("build --append --definitions built-in")
    assert "There is no definition" not in lines("hints c ahiort --clue")[0]
