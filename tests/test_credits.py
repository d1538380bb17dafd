"""Credits travel with the data."""

import html
import shutil
from pathlib import Path

import pytest

from beedb.game.alphabet import LANGUAGES
from tests.helpers import ROOT, WORDS, as_json, run, sql, write_list


def credited():
    return {name for (name,) in sql("SELECT name FROM credits")}


def test_the_file_info_and_the_site_credit_the_english_list_and_its_grades(built_in):
    notices = dict(sql("SELECT name, notice FROM credits"))
    assert notices.keys() == {"SCOWL", "wordfreq"}
    assert "Permission to use, copy, modify, distribute and sell" in notices["SCOWL"]
    for text in (run("info --format table").stdout, str(as_json("info")), run("site c ahiort").stdout):
        assert [name for name in ("Kevin Atkinson", "Robyn Speer", "SUBTLEX") if name not in text] == []


@pytest.mark.parametrize(
    ("command", "names"),
    [
        ("build list.txt", set()),
        ("build list.txt --bonus hunspell-en", {"SCOWL"}),
        ("ingest children", {"SCOWL", "wordfreq"}),
        ("grade", {"wordfreq"}),
    ],
)
def test_the_credits_follow_what_the_file_holds(small, command, names):
    write_list(WORDS)
    run(command)
    assert credited() == names
    run("build list.txt --fresh")
    assert (credited(), as_json("info")["credits"]) == (set(), [])
    assert "Speer" not in run("site c ahiort").stdout


def test_an_upgrade_adds_the_credits_that_an_old_file_owes():
    shutil.copy(ROOT / "tests" / "fixtures" / "format-0007.db", "bee.db")
    sql("UPDATE sources SET name = 'built-in English list'")
    before = as_json("info")["credits"]
    assert "Permission to use, copy" in run("site c ahiort").stdout
    run("migrate")
    assert "SCOWL" in credited()
    assert as_json("info")["credits"] == before != []


def test_a_site_has_each_notice_in_full_for_as_long_as_it_is_owed(built_in):
    run("archive set 2027-01-01 c ahiort --series s")
    run("site --series s --out public")
    copies = [Path("public/beedb-credits.txt").read_text("utf-8"), html.unescape(run("site c ahiort").stdout)]
    notices = [notice.strip() for (notice,) in sql("SELECT notice FROM credits")]
    assert [notice in copy for copy in copies for notice in notices] == [True] * 4
    run("build --fresh", write_list(WORDS))
    run("site --series s --out public --force")
    assert not Path("public/beedb-credits.txt").exists()
    assert 'href="beedb-credits.txt"' not in Path("public/index.html").read_text("utf-8")


def test_each_language_has_its_own_terms_and_an_older_notice_is_corrected():
    run("build", write_list(WORDS))
    sql("INSERT INTO credits VALUES ('simplemma', 'simplemma', 'An older notice')")
    marks = {
        "pl": "Institute of Computer Science",
        "tr": "Bilgin",
        "ca": "Barcelona",
        "de": "a German dictionary",
    }
    for code in sorted(set(LANGUAGES) - {"en", "en-GB"}):
        sql("UPDATE sources SET name = ?", f"built-in {LANGUAGES[code].name} list")
        page = html.unescape(run("site c ahiort").stdout)
        run("migrate")
        ((notice,),) = sql("SELECT notice FROM credits WHERE name = 'simplemma'")
        assert notice.strip() in page
        assert all(term in notice for term in ("share alike", "offer everyone", LANGUAGES[code].name))
        assert [other for other, mark in marks.items() if mark in notice] == [code] * (code in marks)
