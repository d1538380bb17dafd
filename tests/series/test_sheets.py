"""A term of sheets."""

import re
from pathlib import Path

import pytest

import beedb
from tests.cli.test_publish import printed
from tests.helpers import as_json, run, sql, write_list
from tests.series.helpers import answers, day, pangrams, write_theme


def clued(html):
    """The words that the key numbers, and how many clues there are."""
    return re.findall(r"<td>\d+\.</td><td>(\w+)", html), html.count('class="boxes"')


def test_the_clues_go_to_the_featured_words_then_a_pangram_then_the_commonest(built_in):
    spellings = write_list(["natant", "atilt", "jukebox"])
    run(
        "generate --series s --days 1 --start tomorrow --max-words 200 --max-score 900 --featuring", spellings
    )
    run("generate --days 1")
    # The series remembers them through a refresh, a swap and a rebuild.
    run("words remove", max(answers(day(1)) - {"natant", "atilt", *pangrams(day(1))}))
    for command in ("archive refresh", f"archive swap {day(1)} {day(2)}", "build"):
        run(command)
    zipfs = dict(sql("SELECT word, zipf FROM word_frequencies"))
    ranked = sorted(sorted(answers(day(2))), key=lambda word: (-zipfs[word], len(word)))
    pangram = next(word for word in ranked if word in pangrams(day(2)))
    order = list(dict.fromkeys(["natant", "atilt", pangram, *ranked]))
    for most in (2, 3, 8, 500):
        html = run(f"sheet --date {day(2)} --clues --answers --max-clues {most}").stdout
        words, count = clued(html)
        assert (set(words), count) == (set(order[:most]), min(most, len(order)))
        assert list(map(len, words)) == sorted(map(len, words))
        assert (html.count("<small>"), "<hr>" in html) == (len(order), most < 500)
    with beedb.open("bee.db") as db:
        sheet = db.sheet(db.series().list(day(2)), max_clues=2, answers=True)
        assert clued(sheet.text) == (["atilt", "natant"], 2)
        with pytest.raises(beedb.UsageError, match="too few"):
            db.sheet("c ahiort", max_clues=0)
    assert "featured atilt, natant" in run("archive reroll", day(2)).stderr
    assert sql("SELECT * FROM beedb_featured_words") == []
    assert "archive reroll" in run(f"generate --to {day(2)} --featuring", spellings).stderr
    assert f"{day(1)} features natant, atilt" in run("archive reroll tomorrow --featuring", spellings).stderr
    assert len(sql("SELECT * FROM beedb_featured_words")) == 2


def test_a_word_with_no_definition_is_not_among_the_few(built_in):
    run("words add carrara")  # a name, and so commoner than some answers
    said = run("sheet c ahiort --answers --max-clues", len(as_json("export c ahiort")["answers"]) - 1)
    assert ("carrara" in clued(said.stdout)[0], said.stderr) == (False, "")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_keys_share_pages_and_every_page_has_its_title_and_date(built_in, paper):
    write_theme()
    run("generate --series s --days 12 --seed 1")
    run("generate --days 1 --min-words 130 --max-score 2000 --max-pangrams 20")
    for options in ("--clues --hints", "--max-clues 9 --hints"):
        pages = printed(paper, "--theme", "theme.toml", "--answers", *options.split())
        assert [page for page in pages if not re.search(r"Harbour Hive\s+March \d+, 2027", page)] == []
        keys = [page.count("A star marks") for page in pages if "A star marks" in page]
        assert (sum(keys), len(keys) <= 7) == (13, True)
        sections = Path("sheet.html").read_text("utf-8").count('<section class="puzzle')
        assert len(pages) - len(keys) == sections
    assert sum("First two letters" in page for page in pages) == 13
