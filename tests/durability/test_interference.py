"""Ctrl-C, a full disk, and other processes."""

import os
import signal
import sqlite3
import subprocess
import time
from contextlib import closing

import pytest

import beedb
from beedb.game.edits import Edit
from beedb.write.transaction import writing
from beedb.write.words import apply_edits
from tests.helpers import (
    ANSWERS,
    PROGRAM,
    contents,
    error,
    invented_words,
    lines,
    run,
    spawn,
    spawn_on_a_full_disk,
    write_list,
)


@pytest.mark.parametrize("path", ["bee.db", "new.db"])
def test_ctrl_c_leaves_the_old_state(small, path):
    # The signal is sent from within, so that it surely lands in the middle of the write.
    script = """if True:
        import os, signal
        from beedb.write import precompute
        precompute._insert = lambda *arguments: os.kill(os.getpid(), signal.SIGINT)
        from beedb.__main__ import main
        main()"""
    before = contents()
    command = [PROGRAM[0], "-c", script, "build", write_list(["jukebox"]), "--db", path]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (1, "Error: Interrupted. Nothing was left half written.\n")
    assert (sorted(os.listdir()), contents()) == (["bee.db", "list.txt"], before)


def test_ctrl_c_stops_an_ingest_that_waits_for_input(small):
    with subprocess.Popen([*PROGRAM, "ingest", "-"], stdin=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        child.stdin.write(
            b"taco\n" * 100_000
        )  # more than a pipe holds, so it returns only once they are read
        child.stdin.flush()
        child.send_signal(signal.SIGINT)
        assert b"Interrupted" in child.communicate(timeout=30)[1]
    assert lines("solve c ahiort") == ANSWERS


@pytest.mark.parametrize("limit", [2_000, 60_000, 200_000])
@pytest.mark.parametrize(
    "command", ["build list.txt", "words add --file list.txt", "build list.txt --db new.db"]
)
def test_a_full_disk_is_explained_and_leaves_the_old_state(small, command, limit):
    write_list(invented_words(5000))
    before = contents()
    done = spawn_on_a_full_disk(command, limit)
    assert (done.returncode, "disk may be full" in done.stderr) == (1, True), done.stderr
    assert spawn("solve c ahiort").stdout.split() == ANSWERS
    assert (sorted(os.listdir()), contents()) == (["bee.db", "list.txt"], before)


def test_readers_see_the_old_answers_while_a_write_is_open(small):
    with writing("bee.db") as transaction:
        apply_edits(transaction, [Edit(word, "add") for word in invented_words(5000, "achiortxyz")])
        assert spawn("solve c ahiort").stdout.split() == ANSWERS


@pytest.mark.parametrize(
    "command", ["solve a bcdefg --format table", "top 3 --format table", "info", "verify"]
)
def test_a_rebuild_between_any_two_statements_of_a_query_gives_no_mix(command, monkeypatch):
    lists = [invented_words(400, "abcdefghi", seed) for seed in (1, 2)]
    states = []
    for words in lists:
        beedb.build("bee.db", words=words)
        states.append(run(command).stdout)
    monkeypatch.setenv("BEEDB_TIMEOUT", "0")
    outcomes, connect = [], beedb.read.connection.connect

    def rebuild(statement):
        # The query is held up here, so the race is run at every statement, and always in the same way.
        if not statement.startswith("--"):
            try:
                with monkeypatch.context() as patch:
                    patch.setattr(beedb.read.connection, "connect", connect)
                    beedb.build("bee.db", words=lists[outcomes.count("rebuilt") % 2])
                outcomes.append("rebuilt")
            except beedb.BeedbError:
                outcomes.append("kept out")

    def interrupted(*arguments):
        connection = connect(*arguments)
        connection.set_trace_callback(rebuild)
        return connection

    monkeypatch.setattr(beedb.read.connection, "connect", interrupted)
    assert run(command).stdout in states
    assert set(outcomes) == {"rebuilt", "kept out"}


def test_a_second_writer_waits_or_is_told_that_the_file_is_busy(small, monkeypatch):
    with closing(sqlite3.connect("bee.db", isolation_level=None)) as first:
        first.execute("BEGIN IMMEDIATE")
        monkeypatch.setenv("BEEDB_TIMEOUT", "0.05")
        assert "busy" in error("words add coat")
        monkeypatch.setenv("BEEDB_TIMEOUT", "60")
        with subprocess.Popen([*PROGRAM, "words", "add", "coat"], stderr=subprocess.DEVNULL) as second:
            time.sleep(2)
            assert second.poll() is None
            first.execute("COMMIT")
    assert second.returncode == 0
    assert "coat" in lines("solve c ahiort")
