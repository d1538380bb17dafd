import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import naive
from tests.helpers import (
    ANSWERS,
    WORDS,
    as_json,
    contents,
    error,
    import_records,
    invented_words,
    lines,
    record,
    run,
    sql,
    workbook,
    write_list,
)

pytestmark = pytest.mark.usefixtures("small")
TOTALS = ("words", "honeycombs", "letter_sets")


def test_an_edit_reports_what_changed_appeared_and_vanished():
    assert "4 changed, 0 appeared, 0 vanished" in run("words add Coat").stderr
    assert "0 changed, 7 appeared, 0 vanished" in run("words add jukebox").stderr
    assert "7 changed" in run("words remove granite").stderr
    report = run("words remove tearing").stderr
    assert "0 changed, 0 appeared, 7 vanished" in report
    assert "g aeinrt    -29  vanished" in report
    run("verify")


def test_an_edit_leaves_other_honeycombs_rows_alone():
    untouched = "SELECT rowid, * FROM honeycombs WHERE letters = 'aeginrt'"
    sql(
        "CREATE TRIGGER mine BEFORE DELETE ON honeycombs WHEN old.letters = 'aeginrt' BEGIN SELECT "
        "raise(ABORT, 'no'); END"
    )
    before = sql(untouched)
    run("words add coat")
    assert sql(untouched) == before


def test_a_dry_run_shows_the_same_and_writes_nothing():
    before = Path("bee.db").read_bytes()
    preview = run("words remove chariot --dry-run").stderr
    assert Path("bee.db").read_bytes() == before
    assert preview.startswith(run("words remove chariot").stderr.replace("Removed", "Would remove"))


def test_reset_undoes_each_kind_of_edit():
    before = contents()
    for command in ("add coat taco", "remove hatch zzzz coat", "bar chariot hatch"):
        run(f"words {command}")
    assert "chariot" in lines("solve c ahiort")
    run("words reset COAT taco hatch zzzz chariot")
    assert contents() == before
    assert "no edit of coat" in error("words reset coat")


def test_a_word_that_can_never_be_played_stops_the_whole_edit():
    assert "fewer than 4" in error("words add coat cat")
    assert lines("words list") == []


def test_a_file_of_words_may_have_any_shape_and_any_capitals():
    Path("more.csv").write_text("word,n\nCoat,1\narch,2\nbald eagle,3\n")
    run("words add --file more.csv --reason", "from a file")
    assert lines("words list") == ["arch\tadd\tuser\tfrom a file", "coat\tadd\tuser\tfrom a file"]


def test_edits_survive_a_new_ingest_and_undo_against_the_new_list():
    run("words add coat")
    run("words remove taco arch")
    run("build", write_list(["chariot", "arch", "coat"]))
    assert lines("solve c ahiort") == ["chariot", "coat"]
    run("words reset coat taco arch")
    assert lines("solve c ahiort") == ["arch", "chariot", "coat"]


def test_append_does_not_turn_edits_into_the_list():
    run("words add coat")
    run("words remove taco")
    run("ingest --append", write_list(["arch"]))
    run("words reset coat taco")
    assert set(lines("solve c ahiort")) & {"arch", "coat", "taco"} == {"arch", "taco"}


def test_edits_that_new_settings_cannot_hold_are_kept_and_reported():
    run("ingest --lang es", write_list(WORDS))
    run("words add coat señor")
    assert "coat, señor" in run("build list.txt --rules magazine --fresh").stderr
    assert sql("SELECT word FROM words WHERE word IN ('coat', 'señor', 'senor')") == []
    run("build list.txt --lang es --fresh")
    assert len(sql("SELECT word FROM words WHERE word IN ('coat', 'señor')")) == 2
    run("build list.txt --fresh")
    run("words reset señor")
    assert lines("words list") == ["coat\tadd\tuser\t"]


@pytest.mark.parametrize("output", ["plain", "csv", "json"])
def test_listed_edits_apply_to_another_file(output):
    shutil.copy("bee.db", "other.db")
    run("words add coat --reason", '=a "plain", word; ok')
    run("words remove taco")
    run("words bar chariot coat")
    run("words apply - --db other.db", input=run(f"words list --format {output}").stdout)
    assert contents("other.db") == contents()


@pytest.mark.parametrize(
    "text",
    [
        'sep=;\nMy edits;;\n"Reason";"ACTION";"Word"\n;;\n"a; b";"Add";"Coat"\n',
        'word\taction\treason\r\ncoat\tadd\t"a; b"\r\n',
        '{"Word": "coat", "action": "add", "reason": "a; b"}\n',
    ],
)
def test_edits_are_read_as_a_spreadsheet_saves_them(text):
    run("words apply -", input=text)
    assert lines("words list") == ["coat\tadd\tuser\ta; b"]


def test_a_bad_line_of_edits_is_named():
    assert "line 2: 'drop' is not an action" in error("words apply -", input="coat\tadd\ntaco\tdrop\n")
    assert lines("words list") == []


def test_an_edit_needs_only_ingest_and_does_not_hide_staleness():
    run("ingest", write_list(WORDS))
    run("words add coat")
    assert ("coat" in lines("solve c ahiort"), as_json("info")["totals"]) == (True, "missing")
    run("precompute")
    sql("DELETE FROM words WHERE word = 'taco'")
    assert "stale" in run("words add arch").stderr
    assert as_json("info")["totals"] == "stale"


POOL = invented_words(60, "abcdefgs", seed=2)
STEPS = st.tuples(
    st.sampled_from(["add", "remove", "bar", "reset"]),
    st.sets(st.sampled_from(naive.answers(POOL, "abcdefgs", "")), min_size=1, max_size=4),
)


@settings(max_examples=25)
@given(steps=st.lists(STEPS, min_size=1, max_size=8), options=st.sampled_from(["", "--allow-s"]))
def test_any_sequence_of_edits_equals_a_fresh_build(steps, options):
    listed = {*POOL[::2], "jukebox"}
    Path("bee.db").unlink()
    run(f"build {write_list(sorted(listed))} {options}")
    edits = {}
    for action, words in steps:
        if action == "reset" and not (words := words & edits.keys()):
            continue
        run(f"words {action}", *sorted(words))
        for word in words:
            if action == "reset":
                del edits[word]
            else:
                edits[word] = edits.get(word, word in listed) if action == "bar" else action == "add"
    expected = [word for word in sorted(listed | edits.keys()) if edits.get(word, True)]
    run(f"build --fresh --db fresh.db {write_list(expected, 'expected.txt')} {options}")
    assert contents(tables=TOTALS) == contents("fresh.db", TOTALS)
    run(f"build list.txt {options}")
    assert contents(tables=TOTALS) == contents("fresh.db", TOTALS)


def test_a_bonus_file_leaves_a_removed_word_removed_and_accepts_no_offensive_word():
    run("words remove taco --reason", "A brand")
    said = run("words bonus --file", write_list(["taco", "bitch", "coat"])).stderr
    assert ("keep your earlier edit: taco." in said, "bitch" in said) == (True, False)
    assert lines("words list") == ["coat\tbonus\tuser\t", "taco\tremove\tuser\tA brand"]
    assert sql("SELECT word FROM bonus_words") == [("coat",)]
    run("words bonus taco")
    assert lines("check c ahiort taco") == ["taco\t0\tBonus"]


def test_undoing_a_definition_does_not_bring_back_a_removed_word():
    run("words define taco Lunch")
    run("words remove taco")
    assert "reset them again" in run("words reset taco").stderr
    assert (lines("words list"), "taco" in lines("solve c ahiort")) == (["taco\tremove\tuser\t"], False)
    run("words reset taco")
    assert "taco" in lines("solve c ahiort")


def test_a_day_with_no_pangram_teaches_no_removal():
    import_records(record("2023-01-01", answers=["taco", "coat"]))
    run("archive learn")
    assert set(lines("solve c ahiort")) == {*ANSWERS, "coat"}


@pytest.mark.parametrize(
    "text",
    [
        "word,action,definition\ncoat,add,A warm, long jacket for 1,000 uses\n",
        "word,action,reason,definition\ncoat,add,,A warm, long jacket for 1,000 uses\n",
        "word,action,definition\ntaco,remove,Lunch\ncoat,add,A warm, long jacket for 1,000 uses\n",
        "word action definition\ncoat add A warm, long jacket for 1,000 uses\n",
        "word,action,description,definition\ncoat,add,x,A warm, long jacket for 1,000 uses\ntaco,add,x",
        'Word,Action,Meaning\ncoat,add,"A warm, long jacket for 1,000 uses"\n',
        'coat,add,user,,,"A warm, long jacket for 1,000 uses"\n',
        '[{"word": "coat", "action": "add", "definition": "A warm, long jacket for 1,000 uses"}]',
    ],
)
def test_a_row_that_adds_a_word_gives_its_whole_definition_too(text):
    run("words apply -", input=text)
    assert "coat" in lines("solve c ahiort")
    assert sql("SELECT word, definition FROM beedb_definition_edits") == [
        ("coat", "A warm, long jacket for 1,000 uses")
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("word,action,definition,reason\ntaco,define,A tortilla, folded\n", "line 2 has more cells"),
        ("taco,define,user,,,A tortilla, folded\n", "line 1 has more cells"),
        ("word,action\ncoat,add,A jacket\n", "line 2 has more cells"),
        ("word action reason definition\ncoat add on every list\n", "line 2 has more cells"),
        ("word,action,word,action\ncoat,add,taco,remove\n", "several columns headed 'word'"),
        ("coat,add\nword,action\ntaco,remove\n", "line 1: coat add may be a word"),
        ('[{"word": "coat", "action": "add"},\n7]', "line 2: 7 is not an edit"),
    ],
)
def test_edits_that_would_be_cut_or_lost_are_refused(text, cause):
    assert cause in error("words apply -", input=text)
    assert lines("words list") == []


def test_a_sheet_or_a_column_of_edits_that_is_not_read_is_named():
    edits = [["word", "action", "zipf", "why", "empty"], ["coat", "add", 4.5, "on every list"]]
    Path("edits.xlsx").write_bytes(workbook(May=edits, June=[["taco", "remove"]]))
    said = run("words apply edits.xlsx").stderr
    assert "edits.xlsx: passed over 1 column ('why')." in said
    assert "edits.xlsx: passed over 1 sheet (June). To have a sheet read, give it a header" in said

    Path("edits.xlsx").write_bytes(workbook(June=[["word", "action"], ["taco", "remove"]]))
    assert "passed over" not in run("words apply edits.xlsx").stderr
    assert lines("words list") == ["coat\tadd\tuser\t", "taco\tremove\tuser\t"]
