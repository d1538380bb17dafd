import subprocess
import sys
from pathlib import Path

import pytest

import beedb
from tests.helpers import ANSWERS, WORDS, import_records, record, run, write_list


def test_build_open_and_ask():
    report = beedb.build(Path("my.db"), Path(write_list(WORDS)))
    assert (report.word_count, report.honeycomb_count, report.rules) == (25, 14, "nyt")
    with beedb.open("my.db") as database:
        assert database.top(1, beedb.Filters(center="c")) == [
            beedb.Totals("achiort", "c", 74, 12, 2, 1, False)
        ]
        puzzle = database.solve("c ahiort")
        assert (puzzle.words, puzzle.score, puzzle.pangrams) == (ANSWERS, 74, ["chariot", "thoracic"])
        assert next(iter(puzzle)) == beedb.Answer("actor", 5, 5, False)
        assert database.hints("ahiCort").grid["c"] == {5: 1, 7: 1, 8: 1}
    with pytest.raises(beedb.BeedbError, match="closed"):
        database.top()


def test_an_open_database_follows_later_writes_and_does_not_block_them(small):
    with beedb.open() as database:
        assert "coat" not in database.solve("c ahiort").words
        run("words add coat")
        import_records(record("2023-01-01", answers=["taco"]))
        assert "coat" in database.solve("c ahiort").words
        assert database.solve(date="2023-01-01").words == ["taco"]


@pytest.mark.parametrize(
    "call",
    [
        lambda: beedb.open("nothing.db"),
        lambda: beedb.open().top(by="luck"),
        lambda: beedb.open().top(-1),
        lambda: beedb.open().solve(),
        lambda: beedb.build("x.db", rules="house"),
        lambda: beedb.build("x.db", capitals="maybe"),
    ],
)
def test_every_failure_is_a_beedb_error(small, call):
    with pytest.raises(beedb.BeedbError):
        call()


def test_every_public_name_exists():
    assert [getattr(beedb, name).__name__ for name in beedb.__all__] == beedb.__all__
    assert not hasattr(beedb, "nothing")


def loaded_by(command):
    script = """if True:
        import atexit, sys
        atexit.register(lambda: print(*sys.modules))
        from beedb.__main__ import main
        main()"""
    done = subprocess.run(
        [sys.executable, "-c", script, *command.split()], capture_output=True, text=True, check=True
    )
    return set(done.stdout.splitlines()[-1].split())


@pytest.mark.parametrize(
    "command",
    [
        "top",
        "solve c ahiort",
        "hints c ahiort",
        "check c ahiort taco",
        "score c ahiort",
        "word taco",
        "info",
        "sql VALUES(1)",
        "export c ahiort",
        "--help",
    ],
)
def test_queries_load_no_heavy_library(small, command):
    assert not loaded_by(command) & {"sqlalchemy", "alembic", "numpy", "rich"}


def test_alembic_is_loaded_only_for_a_file_that_needs_it(small):
    assert not loaded_by(f"build {write_list(WORDS)}") & {"alembic", "openpyxl", "spylls"}
    assert "alembic" in loaded_by("build list.txt --db new.db")
