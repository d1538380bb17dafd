import os
import re
from pathlib import Path

import pytest

from tests.helpers import (
    ANSWERS,
    WORDS,
    as_json,
    contents,
    error,
    lines,
    run,
    spawn,
    sql,
    without_privilege,
    write_list,
)

TOTALS = ("words", "honeycombs", "letter_sets")


def test_ingest_is_enough_to_solve_and_precompute_completes_it(small):
    built = contents(tables=TOTALS)
    result = run("ingest -", input="\n".join([*WORDS, "cat", "Paris"]))
    assert not result.stdout
    assert all(
        part in result.stderr
        for part in ("25 words", "UTF-8", "skipped as names", "1 too short (line 27: cat)")
    )
    assert sql("SELECT count(*) FROM honeycombs") == [(0,)]
    assert lines("solve c ahiort") == ANSWERS
    assert "beedb precompute" in error("top")
    assert "FROM honeycombs" in run("top --show-sql").stdout
    run("precompute")
    assert contents(tables=TOTALS) == built


def test_magazine_rules():
    run("build --rules magazine", write_list(WORDS))
    assert "WORDS: 10, POINTS: 14, PANGRAMS: 2 (1 Perfect)" in lines("hints c ahiort")


def test_several_sources_and_append_make_one_list(small):
    built = contents(tables=TOTALS)
    first, second = write_list(WORDS[:15], "a.txt"), write_list([w.upper() for w in WORDS[10:]], "b.txt")
    run(f"build {first} {second}")
    assert contents(tables=TOTALS) == built
    run(f"ingest {first}")
    run(f"build {second} --append")
    assert contents(tables=TOTALS) == built
    assert [source["name"] for source in as_json("info")["sources"]] == [first, second]


def test_append_keeps_the_files_settings():
    run("ingest --lang es --rules magazine", write_list(["señor"]))
    run("ingest --append", write_list(["niños", "niño"]))
    assert sql("SELECT word, score FROM words ORDER BY word") == [("niños", 1), ("señor", 1)]
    assert "cannot change" in error("ingest list.txt --append --lang fr", code=2)


def test_allow_s_stays_until_it_is_dropped(small):
    run("precompute --allow-s")
    for command in (
        f"build --append {write_list(['coat'])}",
        f"build {write_list(WORDS, 'all.txt')}",
        "precompute",
    ):
        assert "Kept from before: --allow-s." in run(command).stderr
        assert sql("SELECT count(*) FROM honeycombs") == [(21,)]
    for command in ("precompute --no-allow-s", "precompute"):
        assert "Kept" not in run(command).stderr
        assert sql("SELECT count(*) FROM honeycombs") == [(14,)]


def test_a_rebuild_warns_of_replacing_raw_changes_even_after_a_precompute(small):
    sql("INSERT INTO words (word) VALUES ('coat')")
    run("precompute")
    assert "have been replaced" in run("build", write_list(WORDS)).stderr
    assert "have been replaced" not in run("build list.txt").stderr


def test_a_dry_run_reports_and_writes_nothing():
    assert "one word a line" in run("build --dry-run", write_list(WORDS)).stderr
    assert os.listdir() == ["list.txt"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (None, "no such file"),
        ([], "empty"),
        (["cat", "dog"], "no playable words"),
        (["taco"], "no pangram"),
        (["saltier"], "--allow-s"),
    ],
)
def test_a_failed_build_leaves_the_old_file_or_none(small, words, cause):
    before = Path("bee.db").read_bytes()
    source = "list.txt" if words is None else write_list(words)
    assert cause in error("build", source)
    assert cause in error("build --db new.db", source)
    assert Path("bee.db").read_bytes() == before
    assert set(os.listdir()) <= {"bee.db", "list.txt"}


@pytest.mark.parametrize("name", ["a?b.db", "a#b.db", "50%25.db", "spa ce.db", "żółw.db"])
def test_odd_paths_name_the_very_file(name):
    run("build", write_list(WORDS), "--db", name)
    assert sorted(os.listdir()) == sorted([name, "list.txt"])
    assert lines("solve c ahiort --db", name) == ANSWERS


def test_a_database_cannot_be_in_memory():
    assert "always a file" in error("build --db :memory:", write_list(WORDS), code=2)
    assert os.listdir() == ["list.txt"]
    run("build list.txt --db ./:memory:")
    run("words add coat --db :memory:")


def test_the_option_outranks_the_variable_before_or_after_the_command(small, monkeypatch):
    os.rename("bee.db", "my.db")
    monkeypatch.setenv("BEEDB_DB", "my.db")
    assert len(lines("top")) == 10
    monkeypatch.setenv("BEEDB_DB", "other.db")
    for command in ("--db my.db words list", "words --db my.db list", "words list --db my.db"):
        run(command)


def break_file(kind):
    if kind == "not a SQLite file":
        Path("bee.db").write_text("just some text\n" * 20)
    elif kind == "another program":
        os.remove("bee.db")
        sql("CREATE TABLE alembic_version AS SELECT 'abc' AS version_num")
    elif kind == "newer beedb":
        sql("UPDATE alembic_version SET version_num = '9999'")
    elif kind == "damaged":
        os.truncate("bee.db", 9000)


@pytest.mark.parametrize("command", ["top", "sql VALUES(1)", "build list.txt", "migrate", "words add coat"])
@pytest.mark.parametrize("kind", ["not a SQLite file", "another program", "newer beedb", "damaged"])
def test_a_file_that_is_not_usable_is_named_and_untouched(small, kind, command):
    write_list(WORDS)
    break_file(kind)
    before = Path("bee.db").read_bytes()
    assert kind in error(command)
    assert Path("bee.db").read_bytes() == before


@pytest.mark.parametrize(
    "command", ["top", "solve c ahiort", "info", "precompute", "migrate", "words add coat"]
)
def test_a_missing_file_is_not_created(command):
    assert "beedb build" in error(command)
    assert not os.listdir()


def test_folders_are_explained():
    assert "does not exist" in error("build --db nowhere/bee.db")
    assert "a folder" in error("top --db .")
    assert "a folder" in error("build .")


@pytest.mark.parametrize("locked", ["bee.db", "."])
def test_what_is_read_only_can_be_queried_and_not_written(small, locked):
    prefix = without_privilege()
    write_list(WORDS)
    before = Path("bee.db").read_bytes()
    os.chmod(locked, 0o555)
    try:
        assert spawn("solve c ahiort", prefix=prefix).stdout.split() == ANSWERS
        for command in ("build list.txt", "words add coat"):
            refused = spawn(command, prefix=prefix)
            assert (refused.returncode, "read-only" in refused.stderr) == (1, True)
    finally:
        os.chmod(locked, 0o755)
    assert Path("bee.db").read_bytes() == before


def test_a_built_in_list_gets_one_line_and_no_report_of_what_was_skipped():
    said = run("ingest children --no-grade --dry-run").stderr
    assert re.match(r"Read [\d,]+ words from the built-in English list for children\.\nDefinitions", said)
