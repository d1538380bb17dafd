"""Each kind of write, killed at many moments, leaves the whole old state or the whole new one."""

import json
import math
import os
import random
import re
import shutil
import signal
import sqlite3
import subprocess
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest

from tests.helpers import (
    PROGRAM,
    ROOT,
    as_json,
    contents,
    import_records,
    invented_words,
    lines,
    record,
    run,
    spawn,
    sql,
    stored,
    write_list,
)
from tests.series.helpers import calendar, files, hosted, write_theme

WRITES = {
    "ingest": "ingest new.txt",
    "precompute": "precompute --allow-s",
    "build": "build new.txt",
    "edit": "words add --file new.txt",
    "import": "archive import many.json",
    "calendar": "generate --days 300 --start 2027-01-01 --series site --seed 1",
    "games": "history import states.json",
    "migration": "migrate",
}
KILLS = math.ceil(int(os.environ.get("BEEDB_TEST_KILLS", 24)) / (len(WRITES) + 2))  # and publish, and play


def prepare(kind):
    run("build", write_list(invented_words(6000, "abcdefghilmnorts")))
    write_list(invented_words(6000, seed=2), "new.txt")
    Path("many.json").write_text(json.dumps([record(f"{year}-01-01") for year in range(1000, 2000)]))
    states = [{"printDate": f"{year}-01-01", "data": {"answers": ["taco"]}} for year in range(1500, 2100)]
    Path("states.json").write_text(json.dumps(states))
    run("words add coat --reason mine")
    import_records(record("2023-01-01"))
    if kind == "migration":
        shutil.copy(ROOT / "tests" / "fixtures" / "format-0004.db", "bee.db")
    shutil.copy("bee.db", "old.db")


def start(command):
    Path("bee.db-journal").unlink(missing_ok=True)
    shutil.copy2("old.db", "bee.db")
    return subprocess.Popen(
        [*PROGRAM, *command.split()], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )


def wait_for(child, moment):
    """Wait until the write has begun, or until its commit first touches the file."""
    untouched = os.stat("old.db").st_mtime_ns
    while child.poll() is None:
        has_begun = os.path.exists("bee.db-journal")
        if (has_begun and moment == "begun") or os.stat("bee.db").st_mtime_ns != untouched:
            return
        if not has_begun:
            time.sleep(0.001)  # only a commit is so brief that it has to be watched for without a pause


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
        with start(WRITES[kind]) as child, closing(sqlite3.connect("bee.db")) as reader:
            if number == 0:
                # A reader holds the commit back, so this kill surely lands inside the write.
                reader.execute("BEGIN").execute("SELECT * FROM words").fetchone()
            # Start-up is most of a process's life, so a kill at a blind moment would seldom test anything.
            wait_for(child, "committing" if number % 2 else "begun")
            time.sleep(chance.choice([0, 0.001, 0.003]) if number % 2 else chance.uniform(0, span))
            child.kill()
            child.wait()
        is_cut_off = child.returncode == -signal.SIGKILL and os.path.exists("bee.db-journal")
        assert is_cut_off or number
        torn = is_cut_off and Path("bee.db").read_bytes() != Path("old.db").read_bytes()
        # A query, and not the test's own connection, must be the first to open it.
        query = spawn("words list")
        found = contents()
        assert found in ([old] if is_cut_off else [old, new])
        assert "coat\tadd\tuser" in query.stdout
        assert sql("PRAGMA integrity_check") == [("ok",)]
        seen["torn, then old" if torn else "old" if found == old else "new"] += 1
    print(f"\n{kind}: {dict(seen)}")


def test_a_killed_game_has_every_word_that_it_accepted(built_in):
    words, chance = lines("solve e ainrtg"), random.Random(1)
    accepted = []
    for _ in range(KILLS):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        with subprocess.Popen([*PROGRAM, "play", "e", "ainrtg"], text=True, **pipes) as child:
            child.stdin.write("".join(f"{word}\n" for word in words if word not in accepted))
            child.stdin.flush()
            said = next(line for line in child.stdout if "+" in line)
            time.sleep(chance.uniform(0, 0.02))
            child.kill()
            accepted += re.findall(r"(?m)^(\w+): .*\+", said + child.stdout.read())
        assert child.returncode == -signal.SIGKILL
        (game,) = as_json("history list")
        assert set(accepted) <= stored("found_words")
        assert game["word_count"] == len(stored("found_words"))
        if game["word_count"] > len(words) / 2:
            run("history remove today")
            accepted = []
    run("verify")


# Runs beedb, and kills it as it is about to make its Nth change to the site.
KILLED_AT_A_FILE = """if True:
    import itertools, os, sys
    from beedb.__main__ import main
    fatal, count = int(sys.argv.pop(1)), itertools.count(1)
    def watch(event, given):
        is_change = event in ("os.rename", "os.remove") or (event == "open" and given[1] == "x")
        if is_change and "public" in str(given[0]) and next(count) == fatal:
            os.kill(os.getpid(), 9)
    sys.addaudithook(watch)
    main()"""


def test_a_killed_publish_leaves_a_site_that_works_and_the_next_run_finishes():
    run("build", write_list(invented_words(4500)))
    write_theme()
    run("generate --series s --days 9 --seed 1")
    run("publish --out public --ahead 8")
    shutil.copy("bee.db", "old.db")
    os.rename("public", "old")
    # This adds days to the database, a logo to the site, and takes days off it.
    command = f"publish --ahead 40 --theme theme.toml --to {sorted(calendar())[3]}"

    def site():
        return {name: content for name, (content, _) in files().items()}

    def reset():
        shutil.rmtree("public", ignore_errors=True)
        shutil.copytree("old", "public")

    reset()
    with start(command) as child:
        wait_for(child, "begun")
        begun = time.perf_counter()
    span, old, new, finished = time.perf_counter() - begun, contents("old.db"), contents(), site()
    drafts = sum(files("old").get(name, [None])[0] != content for name, content in finished.items())
    changes = 2 * drafts + 5  # each draft is renamed, and five days are removed

    chance, seen = random.Random(1), Counter()
    for number in range(KILLS):
        reset()
        if number % 3:
            shutil.copy2("old.db", "bee.db")
            # The first of these kills comes when just one file has its new content.
            fatal = str(drafts + 2 if number == 1 else chance.randint(1, changes))
            done = subprocess.run([PROGRAM[0], "-c", KILLED_AT_A_FILE, fatal, *command.split()])
            assert done.returncode == -signal.SIGKILL
        else:
            with start(command) as child:
                wait_for(child, "begun")
                time.sleep(chance.uniform(0, span))
                child.kill()
        run("words list")
        assert contents() in (old, new)
        assert set(hosted()) <= set(calendar())
        seen[
            "old" if contents() == old else "new", "site done" if site() == finished else "site not done"
        ] += 1
        run("publish" if contents() == new else command)
        assert (contents(), site()) == (new, finished)
    print(f"\npublish: {dict(seen)}")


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
    script = """if True:
        import time, beedb
        def pause(stage, done, total):
            if stage == "Saving":
                print(stage, flush=True)
                time.sleep(5)
        beedb.build("bee.db", words=["jukebox"], progress=pause)"""
    with subprocess.Popen([PROGRAM[0], "-c", script], stdout=subprocess.PIPE) as child:
        assert child.stdout.readline() == b"Saving\n"
        child.kill()
    assert "no database" in spawn("top").stderr
    run("build", write_list(["chariot"]))
    run("verify")
