"""Migrations, the SQL contract, query plans, and other programs that read the file."""

import asyncio
import os
import re
import runpy
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from alembic.script import ScriptDirectory
from sqlalchemy import CheckConstraint

from beedb.read.clashes import ADDED
from beedb.read.formats import FIRST_RELEASED, HEAD, REVISIONS, TABLES
from beedb.read.verify import VIEWS
from beedb.write.migrate import alembic_config, upgrade
from beedb.write.schema import metadata
from beedb.write.transaction import create_engine, writing
from tests.helpers import (
    ROOT,
    WORDS,
    as_json,
    contents,
    error,
    invented_words,
    lines,
    program,
    run,
    spawn,
    sql,
    without_privilege,
    write_list,
)

CONTRACT = {
    "words": "word mask length score is_pangram",
    "honeycombs": "letters center score word_count pangram_count perfect_count is_bingo",
    "solutions": "letters center word length score is_pangram",
    "hint_grid": "letters center first_letter length word_count",
    "hint_pairs": "letters center prefix word_count",
    "alphabet": "letter bit",
    "ranks": "letters center rank percent score",
    "puzzles": "series date letters center score word_count pangram_count rules alphabet",
    "puzzle_answers": "series date word score is_pangram",
    "puzzle_ranks": "series date rank percent score",
    "spellings": "word spelling",
    "bonus_words": "word mask",
    "word_frequencies": "word zipf",
    "honeycomb_grades": "letters center ease pangram_zipf",
    "credits": "name credit notice",
    "definitions": "word headword definition",
    "games": "id series date letters center score word_count pangram_count max_score max_word_count "
    "max_pangram_count rank is_drill is_certain gave_up played_on day_ends rules alphabet",
    "found_words": "game_id played_on word score is_pangram",
    "missed_words": "game_id series date word score is_pangram is_certain",
}


def make_file_at(revision):
    with create_engine("bee.db").begin() as connection:
        upgrade(connection, revision)


def test_readers_know_the_revisions_without_alembic():
    script = ScriptDirectory.from_config(alembic_config())
    assert tuple(revision.revision for revision in script.walk_revisions())[::-1] == REVISIONS
    assert script.get_heads() == [HEAD]


def test_the_alembic_command_finds_no_drift():
    def alembic(*arguments):
        command = [sys.executable, "-m", "alembic", *arguments]
        subprocess.run(
            command, cwd=ROOT, env={**os.environ, "BEEDB_DB": str(Path("bee.db").resolve())}, check=True
        )

    alembic("upgrade", "head")
    sql("CREATE TABLE mine (x)")
    alembic("check")
    assert "no word list yet" in error("solve c ahiort")


def test_a_new_file_is_just_what_the_migrations_make():
    make_file_at("head")
    with writing("new.db", create=True):
        pass
    assert contents("new.db") == contents()
    script = runpy.run_path(str(ROOT / "migrations" / "write_schema.py"))
    assert script["TARGET"].read_text("utf-8") == script["script"](), "Run `make schema`."


def test_the_models_have_the_check_constraints_of_the_file(small):
    checks = (
        c for table in metadata.tables.values() for c in table.constraints if isinstance(c, CheckConstraint)
    )
    stored = "\n".join(text for (text,) in sql("SELECT sql FROM sqlite_master WHERE type = 'table'"))
    assert (
        {(c.name, str(c.sqltext)) for c in checks}
        == set(re.findall(r"(\w+) CHECK \((.*)\)", stored))
        != set()
    )


def test_a_build_puts_back_the_very_indexes_and_triggers_that_the_migrations_made():
    make_file_at("head")
    before = contents()["schema"]
    run("build", write_list(WORDS))
    assert {row for row in contents()["schema"] if not row[1].startswith("sqlite_stat")} == before


def test_the_public_relations_have_their_columns(small):
    assert set(VIEWS) == {name for (name,) in sql("SELECT name FROM sqlite_master WHERE type = 'view'")}
    for name, columns in CONTRACT.items():
        assert lines("sql --format csv", f"SELECT * FROM {name}")[0] == columns.replace(" ", ",")


@pytest.mark.parametrize("revision", REVISIONS[: REVISIONS.index(FIRST_RELEASED)])
def test_an_older_file_is_left_alone_by_queries_and_upgraded_whole(revision):
    make_file_at(revision)
    sql("INSERT INTO words (word) VALUES ('chariot')")
    sql("CREATE VIEW mine AS SELECT word FROM words")
    before = Path("bee.db").read_bytes()
    assert "beedb migrate" in error("solve c ahiort")
    assert Path("bee.db").read_bytes() == before
    assert f"from format {revision} to {HEAD}" in run("migrate").stderr
    assert lines("solve c ahiort") == ["chariot"]
    assert sql("SELECT * FROM mine") == [("chariot",)]
    assert "up to date" in run("migrate").stderr


def test_an_upgrade_keeps_what_people_built_on_the_edits():
    shutil.copy(ROOT / "tests" / "fixtures" / "format-0004.db", "bee.db")
    sql("ALTER TABLE word_edits ADD COLUMN 'my note' DEFAULT 'x'")
    sql("CREATE VIEW my_view AS SELECT * FROM word_edits")
    sql("CREATE INDEX my_index ON word_edits (reason)")
    sql("CREATE TRIGGER my_trigger AFTER INSERT ON word_edits BEGIN DELETE FROM notes; END")
    mine = (
        "SELECT * FROM my_view UNION ALL SELECT name, sql, 0, 0, 0, "
        "0 FROM sqlite_master WHERE name LIKE 'my%'"
    )
    before = set(sql(mine))
    run("migrate")
    assert set(sql(mine)) == before
    assert sql("SELECT count(*) FROM notes") == [(1,)]


def test_the_names_that_each_format_adds_are_known_without_alembic():
    seen, added = set(), {}
    for revision in REVISIONS:
        make_file_at(revision)
        names = {name for (name,) in sql("SELECT name FROM sqlite_master WHERE sql NOT NULL")}
        added[revision], seen = names - seen, names
        for table, columns in TABLES[revision].items():
            assert [row[1] for row in sql(f"PRAGMA table_info({table})")] == columns.split()
        made = {name for (name,) in sql("SELECT name FROM sqlite_master WHERE type = 'table'")}
        assert revision == REVISIONS[0] or made & added[revision] == set(TABLES[revision])
    added[REVISIONS[0]] = set()
    assert added == {revision: set(names) for revision, names in ADDED.items()}


@pytest.mark.parametrize(
    ("revision", "statement"),
    [
        ("0004", "CREATE TABLE spellings AS SELECT 'mine' AS note"),
        ("0004", "CREATE TABLE Bonus_Words (x)"),
        ("0004", "CREATE VIEW word_frequencies AS SELECT 1"),
        ("0004", "CREATE INDEX honeycomb_grades ON words (length)"),
        ("0004", "CREATE TRIGGER 'my watch' AFTER INSERT ON Rank_Levels BEGIN SELECT 1; END"),
        ("0007", "CREATE TABLE beedb_rare_words (x)"),
        ("0007", "CREATE TABLE credits (x)"),
        ("0010", "CREATE TABLE games (x)"),
    ],
)
def test_what_stands_in_the_way_of_an_upgrade_is_named_with_a_remedy_that_works(revision, statement):
    shutil.copy(ROOT / "tests" / "fixtures" / f"format-{revision}.db", "bee.db")
    sql(statement)
    sql("CREATE TABLE my_spellings (x)")
    before = contents()
    message = error("words add cacio")
    (remedy,) = re.findall("with: (.*;)", message)
    assert "\\n" not in message
    assert ("damaged" in message, remedy in run("verify", code=1).stdout) == (False, True)
    assert lines("solve c ahiort")
    assert contents() == before
    sql(remedy)
    run("words add cacio")
    run("verify")


@pytest.mark.parametrize("table", sorted(set(metadata.tables) - {"beedb_info", "beedb_settings", "words"}))
def test_verify_notices_a_table_that_was_replaced_by_ones_own(small, table):
    sql(f"DROP TABLE {table}")
    sql(f"CREATE TABLE {table} (note)")
    run("verify", code=1)


@pytest.mark.parametrize("revision", ["0004", "0007"])
def test_peoples_triggers_survive_upgrades_and_other_sizes_on_every_table_and_view(revision):
    shutil.copy(ROOT / "tests" / "fixtures" / f"format-{revision}.db", "bee.db")
    for kind, name in sql("SELECT type, name FROM sqlite_master WHERE type IN ('table', 'view')"):
        if name != "rank_levels" and not name.startswith("sqlite_"):
            when = "AFTER" if kind == "table" else "INSTEAD OF"
            sql(f"CREATE TRIGGER my_{name} {when} UPDATE ON {name.title()} BEGIN SELECT ':x %s'; END")
    sql("CREATE INDEX my_index ON Subsets (has2)")
    mine = "SELECT name, sql FROM sqlite_master WHERE name LIKE 'my%' ORDER BY name"
    before = sql(mine)
    for command in ("migrate", "build list.txt --size 6", "build list.txt"):
        write_list([*WORDS, "carrots"])
        run(command + " --allow-s" * ("build" in command))
        assert sql(mine) == before


def test_a_failed_write_does_not_leave_its_migration_behind():
    make_file_at(REVISIONS[0])
    before = contents()
    error("build", write_list(["taco"]))
    assert contents() == before


RELEASED = pytest.mark.parametrize(
    "fixture", sorted((ROOT / "tests" / "fixtures").glob("*.db")), ids=lambda path: path.stem
)
QUERIES = """top;top --format table;top --best-center;solve c ahiort --format table
pangrams c ahiort;hints c ahiort;word taco;check c ahiort taco;score c ahiort taco;ranks c ahiort
ranks --date 2026-01-01 --series paper;words list;archive list;archive compare --series paper
generate --min-words 0 --min-score 0 --seed 1;export --series site
sheet --series site;site c ahiort;sql SELECT*FROM[ranks]ORDER/**/BY(1),2,4;play r aegint;verify"""


@RELEASED
def test_every_query_reads_a_released_file_as_it_is(fixture):
    shutil.copy(fixture, "bee.db")
    queries = re.split("[;\n]", QUERIES)
    before = [run(query).stdout for query in queries]
    assert as_json("info")["revision"] == fixture.stem[-4:]
    os.chmod(".", 0o555)
    try:
        assert spawn("top", prefix=without_privilege()).stdout == before[0]
    finally:
        os.chmod(".", 0o755)
    assert Path("bee.db").read_bytes() == fixture.read_bytes()
    run("migrate")
    assert [run(query).stdout for query in queries] == before


@RELEASED
def test_the_sql_that_is_shown_runs_on_a_released_file_as_it_is(fixture):
    shutil.copy(fixture, "bee.db")
    for query in ("ranks c ahiort", "solve c ahiort", "ranks --date 2026-01-01 --series paper"):
        assert len(sql(run(f"{query} --show-sql").stdout)) == len(lines(query))


def test_ones_own_table_is_neither_read_nor_hidden_for_having_the_name_of_a_later_one():
    shutil.copy(ROOT / "tests" / "fixtures" / "format-0004.db", "bee.db")
    sql("CREATE TABLE bonus_words AS SELECT 'chart' AS word, 1 AS mask")
    assert lines("check c ahiort chart", code=1) == ["chart\t0\tNot in word list"]
    assert lines("sql", "SELECT word FROM bonus_words") == ["chart"]


@RELEASED
def test_a_released_file_opens_whole(fixture):
    shutil.copy(fixture, "bee.db")
    run("migrate")
    run("verify")
    assert lines("top 1 --center c") == ["achiort\tc\t70\t12\t2\t1\t0"]
    assert [line.rstrip() for line in lines("words list --origin user") if "\tdefine\t" not in line] == [
        "coat\tadd\tuser\ta plain word",
        "hooch\tremove\tuser\tslang",
        "thoracic\tbar\tuser",
    ]
    assert "arch\tadd\tarchive\taccepted by paper on 2026-01-01" in lines("words list --origin archive")
    assert [(day["series"], day["date"]) for day in as_json("archive list")] == [
        ("paper", "2026-01-01"),
        ("site", "2027-01-01"),
    ]
    assert lines("solve --series site --date 2027-01-01") == ["grain", "granite", "great", "tearing", "tiger"]
    assert sql("SELECT * FROM noted_words") == [("taco", 1, "a favourite")]
    run("words reset hooch coat")
    assert "hooch" in lines("solve c ahiort")


def test_the_newest_format_has_a_fixture_with_all_that_it_can_hold():
    shutil.copy(ROOT / "tests" / "fixtures" / f"format-{HEAD}.db", "bee.db")
    # Only other people's data fills the credits, and a fixture holds none.
    assert [table for table, rows in contents().items() if not rows] == ["credits"]
    assert as_json("word cafe")["spellings"] == ["café"]
    assert lines("check c ahiort chart") == ["chart\t0\tBonus"]
    assert (as_json("word taco")["zipf"], as_json("word taco")["definition"]) == (8.88, "A taco is lunch")
    assert [(game["date"], game["state"]) for game in as_json("history list")] == [
        ("2026-01-02", "gave up"),
        ("2026-01-03", "over"),
    ]
    assert as_json("assist --date 2026-01-03")["words"] == ["taco"]
    assert (as_json("info")["min_zipf"], as_json("word zoom", code=1)["is_bonus"]) == (1, True)


def plan(query):
    return [row[-1] for row in sql(f"EXPLAIN QUERY PLAN {query}")]


@pytest.mark.parametrize("view", ["solutions", "hint_grid", "hint_pairs", "ranks"])
def test_a_view_goes_straight_to_one_honeycomb(built_in, view):
    steps = plan(f"SELECT * FROM {view} WHERE letters = 'achiort' AND center = 'c'")
    assert {step for step in steps if step.startswith("SCAN")} <= {f"SCAN {view}", "SCAN beedb_info"}
    assert view == "ranks" or "SEARCH w USING COVERING INDEX ix_words_mask (mask=?)" in steps


def test_top_reads_from_the_index_on_score(built_in):
    assert "SCAN honeycombs USING INDEX ix_honeycombs_score" in plan(run("top --show-sql").stdout)


def test_solutions_can_start_from_a_word(built_in):
    steps = plan("SELECT letters, center FROM solutions WHERE word = 'chariot'")
    assert steps[0].startswith("SEARCH w")
    assert not [step for step in steps if step.startswith(("SCAN h", "SCAN w"))]


def test_solve_looks_masks_up_in_the_index(built_in):
    assert any("ix_words_mask (mask=?)" in step for step in plan(run("solve c ahiort --show-sql").stdout))


def test_the_file_works_in_the_sqlite3_shell_and_survives_a_dump(small):
    shell = program("sqlite3")
    dump = subprocess.run([shell, "bee.db", ".dump"], capture_output=True, check=True).stdout
    subprocess.run([shell, "copy.db"], input=dump, check=True)
    assert lines("top --db copy.db") == lines("top")
    pasted = subprocess.run(
        [shell, "-tabs", "bee.db"], input=run("top --with c --show-sql").stdout_bytes, capture_output=True
    )
    assert pasted.stdout.decode() == run("top --with c").stdout


def test_the_file_opens_in_pandas_which_cannot_replace_words_unnoticed(small):
    pandas = pytest.importorskip("pandas")
    with closing(sqlite3.connect("bee.db")) as connection:
        assert pandas.read_sql("SELECT * FROM solutions WHERE center = 'c'", connection).score.sum() == 74
        words = pandas.read_sql("SELECT * FROM words WHERE word != 'taco'", connection)
        words.to_sql("words", connection, if_exists="replace", index=False)
    assert "stale" in error("top")
    run("precompute")
    assert as_json("top --center c")[0]["score"] == 73


def test_the_file_opens_in_datasette(small):
    datasette = pytest.importorskip("datasette.app").Datasette(["bee.db"])
    response = asyncio.run(datasette.client.get("/bee/solutions.json?center=c&_shape=array"))
    assert sum(row["score"] for row in response.json()) == 74


def test_the_public_views_give_the_same_rows_in_duckdb():
    duckdb = pytest.importorskip("duckdb")
    run("build", write_list(invented_words(700, "abcdefghi")))
    run("generate --days 1 --series s --max-words 999 --max-score 9999 --max-pangrams 99")
    for date, typed in (("2001-01-01", ""), ("2999-01-01", ""), ("2999-01-02", "/giveup")):
        run(f"archive set {date} a bcdefg --series s --force")
        run(f"play --date {date}", input=f"{lines('solve a bcdefg')[0]}\n{typed}")
    # DuckDB downloads its SQLite reader, so the tables are copied, and the views are made from their own
    # text.
    with duckdb.connect() as other:
        for (name,) in sql("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"):
            types = {"INTEGER": "BIGINT", "DOUBLE": "DOUBLE"}
            columns = [f'"{row[1]}" {types.get(row[2], "TEXT")}' for row in sql(f"PRAGMA table_info({name})")]
            other.execute(f"CREATE TABLE {name} ({', '.join(columns)})")
            quoted = " || ',' || ".join(f"quote({column.split()[0]})" for column in columns)
            if rows := sql(f"SELECT {quoted} FROM {name}"):
                other.execute(f"INSERT INTO {name} VALUES ({'), ('.join(row[0] for row in rows)})")
        for view in VIEWS:
            other.execute(sql("SELECT sql FROM sqlite_master WHERE name = ?", view)[0][0])
            query = f"SELECT * FROM {view}"
            assert sorted(other.execute(query).fetchall()) == sorted(sql(query)) != []
