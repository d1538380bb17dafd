import csv
import os
import re
import shlex
import shutil
import signal
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

import beedb
from tests.helpers import PROGRAM, ROOT, WORDS, as_json, error, lines, run, sql, write_list


def test_sql_keeps_every_value_and_makes_it_harmless(small):
    query = "SELECT '=1+1' AS a, -5 AS a, char(27, 10) || '[red]' AS b, NULL AS c, x'00ff' AS d, 1e999 AS e"
    assert lines("sql", query) == ["=1+1\t-5\t\\x1b\\n[red]\t\t00ff\tinf"]
    assert as_json("sql -", input=query) == [
        {"a": "=1+1", "a_2": -5, "b": "\x1b\n[red]", "c": None, "d": "00ff", "e": "inf"}
    ]
    rows = list(csv.reader(run("sql --format csv", query).stdout.splitlines(keepends=True)))
    assert rows[1] == ["'=1+1", "-5", "\\x1b\n[red]", "", "00ff", "inf"]
    assert "\\x1b\\n[red]" in lines("sql --format table", query)[1]


@pytest.mark.parametrize(
    "statement",
    [
        "DELETE FROM words",
        "WITH x AS (SELECT 1) INSERT INTO words (word) SELECT 'coat' FROM x",
        "CREATE TEMP TABLE t (x)",
        "DROP VIEW solutions",
        "ATTACH 'other.db' AS other",
        "VACUUM INTO 'other.db'",
        "VACUUM",
        "PRAGMA journal_mode = WAL",
        "PRAGMA user_version = 1",
        "PRAGMA query_only = OFF",
        "ANALYZE",
        "COMMIT",
    ],
)
def test_sql_cannot_write_attach_or_create(small, statement):
    before = Path("bee.db").read_bytes()
    assert "read-only" in error("sql", statement)
    assert (os.listdir(), Path("bee.db").read_bytes()) == (["bee.db"], before)


@pytest.mark.parametrize(
    "statement",
    [
        "PRAGMA table_info(words)",
        "SELECT * FROM pragma_table_info('words')",
        "SELECT * FROM json_each('[1,2,3,4,5]')",
    ],
)
def test_sql_may_describe_and_use_table_functions(small, statement):
    assert len(lines("sql", statement)) == 5


@pytest.mark.parametrize(
    ("statement", "cause", "code"),
    [
        ("SELEC", "syntax error", 1),
        ("SELECT 1; SELECT 2", "one statement", 1),
        ("SELECT ?", "binding", 1),
        (" ", "empty", 2),
    ],
)
def test_bad_sql_is_explained(small, statement, cause, code):
    assert cause in error("sql", statement, code=code)


ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i FROM n"


@pytest.mark.parametrize("output", ["plain", "csv", "json", "table"])
def test_rows_are_streamed_and_a_closed_pipe_is_quiet(small, output):
    command = [*PROGRAM, "sql", ENDLESS, "--format", output]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        assert b"1" in child.stdout.readline() + child.stdout.readline()
        child.stdout.close()
        assert child.stderr.read() == b""


def test_ctrl_c_stops_a_query_that_yields_no_more_rows(small):
    command = [*PROGRAM, "sql", ENDLESS + " WHERE i < 3"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as child:
        assert child.stdout.readline() == "1\n"
        child.send_signal(signal.SIGINT)
        assert child.communicate(timeout=30)[1].startswith("Error: Interrupted")


def test_a_spreadsheet_gets_unusual_spaces_and_hyphens_as_they_are(small):
    assert lines("sql --format csv", "SELECT 'a' || char(8239, 173) || 'b' AS t") == ["t", "a\u202f\xadb"]


@pytest.fixture
def other(small):
    """./other.db, which has coat in the place of taco."""
    beedb.build("other.db", words={*WORDS, "coat"} - {"taco"})


ONLY_THERE = "SELECT word FROM o.words EXCEPT SELECT word FROM words"


@pytest.mark.parametrize(
    "path",
    ["a b.db", "a?mode=rwc", "a#b", "a%20b", "a=b", "it's", "é.db", ":memory:", "file:x", "-", "\udcff.db"],
)
def test_a_file_of_any_name_can_be_attached(other, path):
    os.rename("other.db", path)
    assert lines("sql --attach", f"o={path}", ONLY_THERE) == ["coat"]
    assert set(os.listdir()) == {"bee.db", path}


def test_several_files_of_any_format_are_attached_as_they_are(other):
    shutil.copy(ROOT / "tests" / "fixtures" / "format-0004.db", Path.home() / "old.db")
    before = (Path.home() / "old.db").read_bytes()
    sql("CREATE TABLE honeycombs AS SELECT 7 AS score", path="mine.db")
    query = """SELECT (SELECT version_num FROM old.alembic_version), (SELECT score FROM mine.honeycombs),
        (SELECT count(*) > 0 FROM o.solutions WHERE word = 'coat')"""
    done = run("sql --attach old=~/old.db --attach mine=mine.db --attach o=other.db", query)
    assert (done.stdout, done.stderr) == ("0004\t7\t1\n", "")
    assert (Path.home() / "old.db").read_bytes() == before


@pytest.mark.parametrize(
    "statement",
    [
        "DELETE FROM o.words",
        "CREATE TABLE o.t (x)",
        "PRAGMA o.user_version = 1",
        "VACUUM o",
        "VACUUM o INTO 'third.db'",
        "ATTACH 'third.db' AS third",
        "DETACH o",
    ],
)
def test_an_attached_file_gives_no_way_to_write_or_to_open_more(other, statement):
    before = Path("other.db").read_bytes()
    assert "read-only" in error("sql --attach o=other.db", statement)
    assert (sorted(os.listdir()), Path("other.db").read_bytes()) == (["bee.db", "other.db"], before)


@pytest.mark.parametrize(
    ("values", "cause", "code"),
    [
        ("o=none.db", "no file at 'none.db'", 1),
        ("o=:memory:", "no file", 1),
        ("o=.", "folder", 1),
        ("o=list.txt", "list.txt is not a SQLite file", 1),
        ("o=empty.db", "no tables", 1),
        ("o=wide.db", "wide.db cannot be attached", 1),
        ("bee.db", "NAME=FILE", 2),
        ("=bee.db", "NAME=FILE", 2),
        ("o=", "NAME=FILE", 2),
        ("my-list=bee.db", "letters, digits and underscores", 2),
        ('a"b=bee.db', "letters, digits and underscores", 2),
        ("main=bee.db", "keeps the name", 2),
        ("TEMP=bee.db", "keeps the name", 2),
        ("o=bee.db o=bee.db", "a name of its own", 2),
        ("o=bee.db O=bee.db", "a name of its own", 2),
        (" ".join(f"o{number}=bee.db" for number in range(126)), "at most", 2),
    ],
    ids=lambda value: str(value)[:24],
)
def test_what_cannot_be_attached_is_explained_and_never_created(small, values, cause, code):
    write_list(WORDS)
    Path("empty.db").touch()
    with closing(sqlite3.connect("wide.db")) as connection:
        connection.executescript("PRAGMA encoding = 'UTF-16'; CREATE TABLE t (x)")
    before = set(os.listdir())
    assert cause in error("sql VALUES(1)", *(f"--attach={value}" for value in values.split()), code=code)
    assert set(os.listdir()) == before


def test_a_warning_of_stale_totals_is_for_the_file_that_has_them(other):
    sql("DELETE FROM words WHERE word = 'coat'", path="other.db")
    assert "other.db are stale" in run("sql --attach o=other.db", "SELECT count(*) FROM O.honeycombs").stderr
    assert not run("sql --attach o=other.db", "SELECT * FROM honeycombs, o.words").stderr
    assert not run("sql --db other.db --attach o=bee.db", "SELECT * FROM o.honeycombs").stderr
    assert "stale" in run("sql --db other.db --attach o=bee.db", "SELECT count(*) FROM honeycombs").stderr


def test_a_busy_or_damaged_attached_file_is_named(other, monkeypatch):
    monkeypatch.setenv("BEEDB_TIMEOUT", "0")
    with closing(sqlite3.connect("other.db")) as writer:
        writer.execute("BEGIN EXCLUSIVE")
        assert "other.db is busy" in error("sql --attach o=other.db", ONLY_THERE)
    ((page, size),) = sql(
        "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = 'words'",
        path="other.db",
    )
    with open("other.db", "r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))
    assert "other.db is damaged" in error("sql --attach o=other.db", "SELECT * FROM o.words NOT INDEXED")


def test_a_program_attaches_a_file_for_one_call(other):
    with beedb.open() as db:
        assert db.sql(ONLY_THERE, attach={"o": Path("other.db")}) == [("coat",)]
        with db.stream(
            "SELECT score FROM o.words WHERE word = ?", ["coat"], attach={"o": "other.db"}
        ) as rows:
            assert list(rows) == [(1,)]
        with pytest.raises(beedb.BeedbError, match="no such table"):
            db.sql(ONLY_THERE)
        for wrong in ("o=other.db", ["other.db"], {"o": db}, {1: "other.db"}):
            with pytest.raises(beedb.UsageError, match="attach"):
                db.sql(ONLY_THERE, attach=wrong)


def test_the_cookbook_compares_two_word_lists(built_in):
    build, *recipes = re.findall(
        r"(?s)```sh\nbeedb (.*?)```", (ROOT / "docs" / "cookbook.md").read_text("utf-8")
    )
    run(build)
    rows = [lines("", *shlex.split(recipe, comments=True))[0] for recipe in recipes]
    assert (
        ["# " + row.replace("\t", " | ") for row in rows]
        == [recipe.splitlines()[-1] for recipe in recipes]
        != []
    )
