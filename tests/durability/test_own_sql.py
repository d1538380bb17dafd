"""People change the file with their own SQL, and keep their own things in it."""

from pathlib import Path

import pytest

from tests.helpers import (
    ANSWERS,
    WORDS,
    contents,
    error,
    follow,
    import_records,
    lines,
    record,
    run,
    sql,
    write_list,
)

pytestmark = pytest.mark.usefixtures("small")
TOTALS = ("words", "honeycombs", "letter_sets")


@pytest.mark.parametrize(
    ("statement", "gained", "lost", "named"),
    [
        ("DELETE FROM words WHERE word = 'taco'", [], ["taco"], ""),
        ("INSERT INTO words (word) VALUES ('haricot')", ["haricot"], [], "haricot"),
        ("INSERT INTO words VALUES ('coat', 1, 9, 'x', 1)", ["coat"], [], "coat"),
        ("UPDATE words SET word = 'coat' WHERE word = 'hatch'", ["coat"], ["hatch"], "coat"),
        ("UPDATE words SET score = 99 WHERE word = 'taco'", [], [], "taco"),
        ("INSERT INTO words (word) VALUES ('Jukebox'), ('TACO')", ["jukebox"], [], "'TACO'"),
        ("INSERT INTO words (word) VALUES ('cat'), ('x y'), (''), (x'ff')", [], [], "'cat'"),
        ("DELETE FROM honeycombs WHERE center = 'c'", [], [], ""),
        ("DROP TRIGGER beedb_words_insert", [], [], ""),
    ],
)
def test_the_file_knows_that_it_is_stale_and_precompute_mends_it(statement, gained, lost, named):
    sql(statement)
    assert "stale" in error("top")
    assert "stale" in error("generate")
    for command in ("word chariot", "sql SELECT*FROM[solutions]", "solve c ahiort"):
        assert "stale" in run(command).stderr
    run("verify", code=1)
    before = lines("solve c ahiort --format csv")

    assert named in run("precompute").stderr
    run("verify")
    run("build --db fresh.db", write_list([word for word in WORDS if word not in lost] + gained))
    assert contents(tables=TOTALS) == contents("fresh.db", TOTALS)
    assert before == lines("solve c ahiort --format csv")


def test_the_remedy_keeps_allow_s():
    run("precompute --allow-s")
    sql("DELETE FROM words WHERE word = 'taco'")
    follow(error("top"))
    assert lines("top --with s")


def test_peoples_own_tables_views_indexes_and_triggers_survive_every_command():
    sql("CREATE TABLE notes (word REFERENCES words ON DELETE CASCADE, note)")
    sql("INSERT INTO notes VALUES ('taco', 'mine')")
    sql("CREATE VIEW noted AS SELECT note FROM notes JOIN solutions USING (word) WHERE center = 'c'")
    sql("CREATE INDEX by_length ON words (length)")
    sql("CREATE TRIGGER watch AFTER DELETE ON words BEGIN SELECT 1; END")
    sql("ALTER TABLE words ADD COLUMN rating")
    before = contents()["schema"]
    import_records(record("2023-01-01"))
    write_list(WORDS)
    for command in (
        "ingest list.txt",
        "precompute",
        "build list.txt",
        "words add coat",
        "archive learn",
        "migrate",
        "verify",
    ):
        run(command)
    assert contents()["schema"] == before
    assert sql("SELECT * FROM noted") == [("mine",)]


def test_verify_names_a_trigger_that_has_lost_its_table():
    sql("CREATE TRIGGER log AFTER INSERT ON Word_Edits BEGIN INSERT INTO my_log VALUES (1); END")
    assert "trigger that fails" in error("words add coat")
    sql(run("verify", code=1).stdout.partition("remove it with: ")[2].splitlines()[0])
    run("words add coat")


def test_a_write_that_someones_own_trigger_forbids_is_explained():
    sql("CREATE TRIGGER keep BEFORE DELETE ON words BEGIN SELECT raise(ABORT, 'hands off'); END")
    assert "hands off" in error("words remove taco")
    assert lines("solve c ahiort") == ANSWERS


@pytest.mark.parametrize(
    ("statement", "named"),
    [
        ("UPDATE words SET mask = 1 WHERE word = 'quiz'", "words: quiz: mask is 1"),
        ("UPDATE words SET score = 2 WHERE word = 'quiz'", "words: quiz: score is 2, not 1"),
        ("INSERT INTO words (word) VALUES ('cat')", "words: cat should not be there"),
        ("UPDATE honeycombs SET score = 1 WHERE center = 'c'", "achiort c: score is 1, not 74"),
        ("UPDATE honeycombs SET is_bingo = 1 WHERE center = 'c'", "achiort c: is_bingo is 1"),
        ("DELETE FROM honeycombs WHERE center = 'c'", "achiort c is missing"),
        ("UPDATE letter_sets SET bit7 = 0", "letter_sets: achiort: bit7"),
        ("DELETE FROM subsets WHERE center = 1", "subsets"),
        ("UPDATE alphabet SET bit = 3 WHERE letter = 'a'", "alphabet: a"),
        ("DROP VIEW hint_grid", "hint_grid is missing"),
        ("DROP TABLE puzzle_answers", "no such table"),
        ("DELETE FROM puzzle_answers WHERE word = 'taco'", "puzzles: nyt 2023-01-01: score is 74, not 73"),
    ],
)
def test_verify_names_what_is_wrong_even_if_the_file_claims_to_be_current(statement, named):
    import_records(record("2023-01-01"))
    sql(statement)
    sql("UPDATE beedb_info SET totals = 'current'")
    assert named in run("verify", code=1).stdout


def test_verify_gives_a_remedy_for_a_puzzle_that_works():
    import_records(record("2023-01-01"))
    sql("UPDATE puzzles SET score = 1")
    assert "beedb archive remove" in run("verify", code=1).stdout
    run("archive remove 2023-01-01")
    import_records(record("2023-01-01"))
    run("verify")


def test_a_puzzle_with_a_bad_date_is_named():
    import_records(record("2023-01-01"))
    sql("UPDATE puzzles SET date = '1 Jan'")
    assert "'1 Jan'" in error("archive list")
    assert "1 Jan should not be there" in run("verify", code=1).stdout


def test_precompute_mends_what_verify_says_that_it_will():
    sql("UPDATE words SET mask = 1, score = 9 WHERE word = 'taco'")
    sql("UPDATE beedb_info SET totals = 'current'")
    assert "taco" in run("precompute").stderr
    run("verify")


def test_verify_finds_damage_to_sqlites_own_structures():
    ((page,),) = sql("SELECT rootpage FROM sqlite_master WHERE name = 'ix_words_mask'")
    ((size,),) = sql("PRAGMA page_size")
    data = Path("bee.db").read_bytes()
    place = data.index(b"chariot", (page - 1) * size)
    Path("bee.db").write_bytes(data[:place] + b"x" + data[place + 1 :])
    assert "ix_words_mask" in run("verify", code=1).stdout
