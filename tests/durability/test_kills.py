"""Each kind of write, killed at many moments, leaves the whole old state or the whole new one."""

import json
import math
import os
import random
import shutil
import subprocess
import time
from collections import Counter
from pathlib import Path

import pytest

from tests.helpers import (
    PROGRAM,
    contents,
    import_records,
    invented_words,
    record,
    run,
    spawn,
    sql,
    write_list,
)

WRITES = {
    "ingest": "ingest new.txt",
    "precompute": "precompute --allow-s",
    "build": "build new.txt",
    "edit": "words add --file new.txt",
    "import": "archive import many.json",
    "calendar": "generate --days 300 --start 2027-01-01 --series site --seed 1",
    "migration": "migrate",
}
KILLS = math.ceil(int(os.environ.get("BEEDB_TEST_KILLS", 21)) / len(WRITES))


def prepare(kind):
    run("build", write_list(invented_words(6000, "abcdefghilmnorts")))
    write_list(invented_words(6000, seed=2), "new.txt")
    Path("many.json").write_text(json.dumps([record(f"{year}-01-01") for year in range(1000, 2000)]))
    run("words add coat --reason mine")
    if kind == "migration":
        for statement in ("VIEW puzzle_ranks", "TABLE puzzle_answers", "TABLE puzzles"):
            sql(f"DROP {statement}")
        sql("UPDATE alembic_version SET version_num = '0003'")
    else:
        import_records(record("2023-01-01"))
    shutil.copy("bee.db", "old.db")


def start(command):
    Path("bee.db-journal").unlink(missing_ok=True)
    shutil.copy("old.db", "bee.db")
    return subprocess.Popen(
        [*PROGRAM, *command.split()], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )


def wait_for(child, moment):
    """Wait until the write has begun, or until its commit first touches the file."""
    untouched = os.stat("bee.db").st_mtime_ns
    while child.poll() is None:
        if (
            os.path.exists("bee.db-journal")
            if moment == "begun"
            else os.stat("bee.db").st_mtime_ns != untouched
        ):
            return


@pytest.mark.parametrize("kind", WRITES)
def test_a_killed_write_is_whole_or_absent(kind):
    prepare(kind)
    with start(WRITES[kind]) as child:
        wait_for(child, "begun")
        begun = time.perf_counter()
    span = time.perf_counter() - begun
    old, new = contents("old.db"), contents()
    assert child.returncode == 0
    assert old != new

    chance, seen = random.Random(kind), Counter()
    for number in range(KILLS):
        # Start-up is most of a process's life, so a kill at a blind moment would seldom test anything.
        with start(WRITES[kind]) as child:
            wait_for(child, "committing" if number % 2 else "begun")
            time.sleep(chance.choice([0, 0.001, 0.003]) if number % 2 else chance.uniform(0, span))
            child.kill()
        torn = os.path.exists("bee.db-journal") and Path("bee.db").read_bytes() != Path("old.db").read_bytes()
        query = spawn(
            "words list"
        )  # a query, and not the test's own connection, must be the first to open it
        found = contents()
        assert found in (old, new)
        assert "coat\tadd\tuser\tmine" in query.stdout or (kind, found) == ("migration", old)
        assert sql("PRAGMA integrity_check") == [("ok",)]
        seen["torn, then old" if torn else "old" if found == old else "new"] += 1
    print(f"\n{kind}: {dict(seen)}")


def test_a_query_plays_back_the_journal_of_a_dead_writer(small):
    old = contents()
    # With so small a cache, SQLite writes to the file long before the commit, which never comes.
    script = """if True:
        import os, sqlite3
        connection = sqlite3.connect("bee.db")
        connection.execute("PRAGMA cache_size = 1")
        connection.execute("DELETE FROM words")
        connection.executemany("INSERT INTO words (word) VALUES (?)", ((str(n),) for n in range(20000)))
        os._exit(0)"""
    size = os.path.getsize("bee.db")
    subprocess.run([PROGRAM[0], "-c", script], check=True)
    assert os.path.getsize("bee.db") > size
    assert len(spawn("solve c ahiort").stdout.split()) == 12
    assert (os.listdir(), contents()) == (["bee.db"], old)


def test_a_killed_first_build_leaves_no_database_and_the_next_one_works():
    with subprocess.Popen([*PROGRAM, "build"], stderr=subprocess.DEVNULL) as child:
        while child.poll() is None and not os.path.exists("bee.db-journal"):
            time.sleep(0.001)
        child.kill()
    after = spawn("top")
    assert "no database" in after.stderr or len(after.stdout.splitlines()) == 10
    run("build", write_list(["chariot"]))
    run("verify")
