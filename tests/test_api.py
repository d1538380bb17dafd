import dataclasses
import datetime
import json
import os
import pickle
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import beedb
from tests.helpers import ANSWERS, ROOT, WORDS, contents, error, import_records, record, run, write_list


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


@pytest.mark.parametrize(
    ("call", "said", "command", "printed"),
    [
        (
            lambda db: db.top(1, beedb.Filters(min_words=5, max_words=2)),
            "min_words=5 is above max_words=2",
            "top --min-words 5 --max-words 2",
            "--min-words 5 is above --max-words 2",
        ),
        (
            lambda db: db.pick(beedb.Wishes(pangrams=["haricot"])),
            "db.words.add(['haricot'])",
            "generate --pangram haricot",
            "'beedb words add haricot'",
        ),
        (
            lambda db: beedb.open("no.db"),
            "Run beedb.build('no.db') (or",
            "top --db no.db",
            "Run 'beedb build --db no.db' (or",
        ),
        (
            lambda db: db.export("c ahiort", out="bee.db"),
            "with `out`",
            "export c ahiort --out bee.db",
            "with --out",
        ),
    ],
)
def test_an_error_speaks_in_its_callers_terms(small, call, said, command, printed):
    assert printed in error(command, code=1 + ("above" in said))
    with beedb.open() as database, pytest.raises(beedb.BeedbError) as raised:
        call(database)
    assert said in str(raised.value)


def test_the_remedy_for_a_missing_database_makes_that_database():
    with pytest.raises(beedb.BeedbError) as raised:
        beedb.open("my words.db")
    exec(re.search(r"Run (\S+\(.*?\))", str(raised.value))[1])
    assert os.listdir() == ["my words.db"]


@pytest.mark.parametrize("path", ["my words.db", "Sam's.db"])
def test_a_remedy_on_the_command_line_acts_on_the_file_that_needs_it(path):
    run("ingest --db", path, write_list(WORDS))
    run("", *shlex.split(re.search("Run 'beedb (.*)'", error("top --db", path))[1]))
    assert run("top --db", path).stdout


def test_a_puzzle_is_a_value_that_holds_words(small):
    with beedb.open() as database:
        puzzle = database.solve("r aegint")
        assert ("granite" in puzzle, " Granite" in puzzle, puzzle.answers[0] in puzzle) == (True, True, True)
        assert "taco" not in puzzle
        assert {puzzle} == {database.solve(puzzle.honeycomb)} != {database.solve("g aeinrt")}
        assert database.hints(puzzle.honeycomb) == database.hints("r aegint")
        assert len(database.top(None)) == 14


def test_words_in_memory_make_the_same_file_as_a_list(small):
    report = beedb.build("other.db", words=(word for word in [*WORDS, "cat", "Paris"]))
    assert (report.sources[0].entries, report.word_count) == (len(WORDS) + 2, 25)
    assert contents("other.db", ["words", "honeycombs"]) == contents(tables=["words", "honeycombs"])
    for words, cause in (([], "empty"), ([7], "not a string")):
        with pytest.raises(beedb.BeedbError, match=cause):
            beedb.build("other.db", words=words)


@pytest.mark.parametrize(
    "write",
    [
        lambda db: db.words.add(["coat"]),
        lambda db: db.words.apply([beedb.Edit("taco", "remove")]),
        lambda db: db.precompute(allow_s=True),
        lambda db: db.series("s").set(datetime.datetime(2027, 1, 1, 9), "c ahiort"),
        lambda db: db.series("s").generate(1, beedb.Filters(min_words=0, min_score=0), start="today", seed=7),
    ],
)
def test_a_write_needs_a_writable_database_and_finds_it_from_any_folder(small, write):
    before = contents()
    with beedb.open() as database, pytest.raises(beedb.BeedbError, match="writable=True"):
        write(database)
    assert contents() == before
    with beedb.open(writable=True) as database:
        os.mkdir("inner")
        os.chdir("inner")
        write(database)
    assert contents("../bee.db") != before


def test_sql_binds_its_parameters_and_leaves_the_database_usable(small):
    with beedb.open(writable=True) as database:
        (row,) = database.sql("SELECT word, max(score) FROM words WHERE length = :n", {"n": 4})
        assert (row[1], len(row.word)) == (1, 4)
        assert database.sql("SELECT word FROM words WHERE word = ?", ["' OR 1 --"]) == []
        with pytest.raises(beedb.BeedbError, match="read-only"):
            database.sql("DELETE FROM words")
        assert database.solve("c ahiort").words == ANSWERS


def test_sql_goes_straight_into_pandas(small):
    pandas = pytest.importorskip("pandas")
    with beedb.open() as database:
        frame = pandas.DataFrame(
            database.sql("SELECT center, max(score) FROM honeycombs WHERE center = ?", "c")
        )
    assert frame.to_dict("records") == [{"center": "c", "max(score)": 74}]


def test_a_game_checks_scores_and_saves(small):
    with beedb.open() as database:
        game = database.game("c ahiort", guesses=["taco"], guesses_file="g.txt")
    assert [verdict.verdict for verdict in game.check(["Chariot", "taco"])] == ["Pangram", "Already found"]
    assert (game.standing.score, game.hints().word_count) == (15, 10)
    assert beedb.read_guesses("g.txt") == ["taco", "chariot"]


def test_a_warning_goes_to_the_callback_or_else_to_the_log(small, caplog):
    heard = []
    for warn in (heard.append, None):
        with beedb.open(warn=warn) as database:
            assert database.top(1, beedb.Filters("s")) == []
    assert heard == caplog.messages
    assert "db.precompute(allow_s=True)" in heard[0]


def test_export_gives_text_or_files(small):
    with beedb.open() as database:
        assert json.loads(database.export("c ahiort").text)["centerLetter"] == "c"
        assert database.sheet("c ahiort", out=Path("s.html")).paths == ["s.html"]


def test_a_picture_with_no_file_is_the_png_that_a_file_would_have(small):
    with beedb.open() as database:
        held = database.picture("c ahiort", format="png", width=300)
        assert os.listdir() == ["bee.db"]
        written = database.picture("c ahiort", out="p.png", width=300)
    assert (held.png, held.text, held.paths) == (Path("p.png").read_bytes(), None, [])
    assert (written.png, written.alt_texts) == (None, held.alt_texts)
    assert "cannot name this picture" in error("picture c ahiort --format png --out -", code=2)


def test_hints_as_text_are_the_grid_that_the_command_prints(small):
    with beedb.open() as database:
        assert str(database.hints("c ahiort")) == run("hints c ahiort").stdout.split("\n\n")[2]
        game = database.game("c ahiort", guesses=set(ANSWERS) - {"actor", "chariot"})
    assert str(game.hints()).splitlines() == [
        "     5   6   7   Σ",
        "A:   1   -   -   1",
        "C:   -   -   1   1",
        "Σ:   1   -   1   2",
    ]
    game.check(ANSWERS)
    assert str(game.hints()) == ""


def test_the_bot_of_the_manual_answers_from_many_threads(small):
    """It runs in a new process, so that the threads also race to load each feature."""
    page = (ROOT / "docs" / "python.md").read_text("utf-8")
    (handler,) = (block for block in re.findall(r"(?s)```python\n(.*?)```", page) if "def reply" in block)
    server = """
import pickle, sys
from concurrent.futures import ThreadPoolExecutor
with ThreadPoolExecutor(8) as pool:
    pickle.dump(list(pool.map(reply, sys.argv[1:])), sys.stdout.buffer)
"""
    with beedb.open() as db:
        expected = {
            "hints c ahiort": f"```\n{db.hints('c ahiort')}\n```",
            "picture c ahiort": db.picture("c ahiort", format="png", width=600).png,
            "picture r aegint": db.picture("r aegint", format="png", width=600).png,
            "hints z qxjvkw": "```\nThese letters have no answers.\n```",
            "hints abc": error("hints abc", code=2).removeprefix("Error: ").strip(),
            "hello": "Say 'hints c ahiort' or 'picture c ahiort'.",
        }
    command = [sys.executable, "-c", handler + server, *list(expected) * 4]
    replies = pickle.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    assert replies == list(expected.values()) * 4


def test_every_public_name_exists():
    assert [getattr(beedb, name).__name__ for name in beedb.__all__] == beedb.__all__
    assert {"Database", "assist", "build", "open"} <= set(beedb.__all__)
    assert dir(beedb) == sorted([*beedb.__all__, "__version__"])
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
        "generate",
        "assist page.txt --reveal",
        "top --grades",
        "verify",
        "words list",
        "archive list",
        "history",
        "history missed",
        "--help",
    ],
)
def test_queries_load_no_heavy_library(built_in, command):
    Path("page.txt").write_text(run("hints c ahiort").stdout, "utf-8")
    heavy = {"sqlalchemy", "alembic", "numpy", "rich", "wordfreq", "jinja2", "flask", "beedb.desk"}
    assert not loaded_by(command) & heavy


@pytest.mark.parametrize(
    ("command", "features"),
    [("top", {"top"}), ("solve c ahiort", {"solve"}), ("check c ahiort taco", {"solve", "check"})],
)
def test_a_query_loads_no_other_feature(small, command, features):
    loaded = {name.removeprefix("beedb.api.") for name in loaded_by(command) if name.startswith("beedb.api.")}
    assert loaded == {"arguments", "database", "transactions", *features}


def test_alembic_is_loaded_only_for_an_upgrade():
    assert not loaded_by(f"build {write_list(WORDS)}") & {"alembic", "openpyxl", "spylls"}
    shutil.copy(ROOT / "tests" / "fixtures" / "format-0004.db", "bee.db")
    assert "alembic" in loaded_by("build list.txt")


def test_a_changed_copy_of_a_result_keeps_its_other_fields():
    report = beedb.build("bee.db", words=WORDS, grade=True)
    with beedb.open() as db:
        hints = db.hints("c ahiort")
    for result, field in ((report, "word_count"), (hints, "score")):
        assert vars(dataclasses.replace(result, **{field: 0})) == vars(result) | {field: 0}
        with pytest.raises(dataclasses.FrozenInstanceError):
            setattr(result, field, 0)
