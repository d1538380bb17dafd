import csv
import os
import signal
import subprocess
from pathlib import Path

import pytest

from tests.helpers import PROGRAM, as_json, error, lines, run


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
