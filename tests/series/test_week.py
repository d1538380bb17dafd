"""The editor's week: changing days, and approving words."""

import csv
import io
from pathlib import Path

import pytest

from tests.helpers import (
    as_json,
    contents,
    error,
    import_records,
    lines,
    record,
    run,
    sql,
    stored,
    workbook,
    write_list,
)
from tests.series.helpers import answers, calendar, day, pangrams


def test_a_reroll_follows_the_plan_and_changes_no_other_day(invented):
    run("generate --series s --days 5 --avoid a --seed 1")
    seen = set()
    for _ in range(8):
        before = calendar()
        seen.update(letters for letters, _ in before.values())
        run("archive reroll", day(3), day(1), day(2), day(1))
        changed = dict(calendar().items() - before.items())
        assert sorted(changed) == [day(1), day(2), day(3)]
        assert not [letters for letters, _ in changed.values() if letters in seen or "a" in letters]
    run("verify")


@pytest.mark.parametrize("how", ["reroll tomorrow", "remove tomorrow", "set tomorrow c ahiort --replace"])
def test_dropped_letters_do_not_return_even_when_others_do(built_in, how):
    few = "--with q --min-pangram-zipf 0 --min-words 10 --min-score 0"
    run(f"generate --series s --days 2 --repeat-after 5 --seed 1 {few}")
    letters, center = calendar()[day(1)]
    run(f"archive {how}")
    run("generate --to", day(300))
    used = [letters for letters, _ in calendar().values()]
    assert (letters in used, len(set(used)) < len(used)) == (False, True)
    run(f"archive set {day(400)} {center} {letters.replace(center, '')}")


def test_a_replaced_day_drops_its_letters_only_if_it_gets_others(small):
    import_records(record(day(1)))
    import_records(record(day(1), "a", answers=["chariot"]), options="--replace")
    assert sql("SELECT * FROM beedb_dropped_letters") == []
    import_records(record(day(1), "g", "aeginrt", ["granite"]), options="--replace")
    assert sql("SELECT * FROM beedb_dropped_letters") == [("nyt", "achiort")]


@pytest.mark.parametrize(
    ("command", "cause", "code"),
    [
        (f"reroll {day(2)} today", "--force", 1),
        (f"swap {day(2)} yesterday", "--force", 1),
        (f"reroll {day(2)} {day(9)}", f"no puzzle on {day(9)}", 1),
        (f"swap {day(2)} {day(9)}", f"no puzzle on {day(9)}", 1),
        (f"swap tomorrow {day(1)}", "two different dates", 2),
        ("remove", "either the dates", 2),
        ("remove tomorrow --from today", "either the dates", 2),
        (f"remove --from {day(9)}", "no puzzle from", 1),
        ("approve --to yesterday", "earlier --from", 2),
    ],
)
def test_a_change_that_is_refused_changes_nothing(invented, command, cause, code):
    run("generate --series s --days 5 --start yesterday")
    before = contents()
    assert cause in error(f"archive {command}", code=code)
    assert contents() == before


def test_a_reroll_with_no_other_puzzle_keeps_the_day(small):
    run("generate --series s --days 1 --with c --min-words 0 --min-score 0")
    before = contents()
    assert "No honeycomb" in error("archive reroll today --force")
    assert contents() == before


def test_a_swap_moves_all_that_the_days_have(built_in):
    run("words add crème")
    run("generate --series s --days 1 --featuring", write_list(["creme"]))
    run("generate --days 3 --keep-sensitive")
    tables = [
        "puzzles",
        "puzzle_answers",
        "beedb_puzzle_spellings",
        "beedb_fitted_days",
        "beedb_featured_words",
    ]
    before = contents(tables=tables)
    run("archive swap --force today", day(3))
    other = {day(0): day(3), day(3): day(0)}
    for table, rows in contents(tables=tables).items():
        assert (
            {(series, other.get(date, date), *rest) for series, date, *rest in rows} == before[table] != set()
        )


def test_a_swap_warns_of_a_neighbour_that_is_too_alike(built_in):
    for offset, letters in enumerate(["c ahiort", "g aeinrt", "c aeinrt"], 1):
        run(f"archive set {day(offset)} {letters} --series s")
    assert f"The day before {day(2)} is 'c ahiort'" in run("archive swap", day(2), day(3)).stderr


def test_a_range_of_days_is_removed(invented):
    run("generate --series s --days 7")
    run(f"archive remove --from {day(2)} --to {day(3)}")
    run(f"archive remove --from {day(6)}")
    run("archive remove --to today")
    assert list(calendar()) == [day(1), day(4), day(5)]


def test_the_words_to_approve_are_those_of_the_coming_days_rarest_first(built_in):
    run("generate --series s --days 21 --start yesterday --seed 1")
    rows = as_json("archive words --to", day(9))
    expected = sql(
        """SELECT word, min(date), count(*), zipf, definition, ''
        FROM puzzle_answers JOIN word_frequencies USING (word) JOIN definitions USING (word)
        WHERE date BETWEEN ? AND ? GROUP BY word ORDER BY zipf, word""",
        day(0),
        day(9),
    )
    assert list(rows[0]) == ["word", "first_date", "days", "zipf", "definition", "action"]
    assert [tuple(row.values()) for row in rows] == expected

    assert f"Approved {len(rows)} words" in run("archive approve --to", day(9)).stderr
    later = set().union(*(answers(day(n)) for n in range(10, 20)))
    assert {row["word"] for row in as_json("archive words")} == later - {row["word"] for row in rows} != later
    run("build")
    assert lines("archive words --to", day(9)) == []
    run("generate --series other --days 10 --start yesterday --seed 1")
    assert len(lines("archive words --series other --to", day(8))) > 300


def saved(rows, how):
    """The rows, as a spreadsheet saves them."""
    if how == "xlsx":
        Path("words.xlsx").write_bytes(workbook(Words=[[cell or None for cell in row] for row in rows]))
        return "words.xlsx"
    delimiter, encoding = {"Excel": (",", "utf-8-sig"), "German": (";", "utf-8"), "text": ("\t", "utf-16")}[
        how
    ]
    if how == "German":
        rows = [
            rows[0],
            *([w, "01.03.27", days, zipf.replace(".", ","), *rest] for w, _, days, zipf, *rest in rows[1:]),
        ]
    with open("words.csv", "w", encoding=encoding, newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows(rows)
    return "words.csv"


@pytest.mark.parametrize("how", ["Excel", "German", "text", "xlsx"])
def test_the_list_comes_back_from_a_spreadsheet_with_just_the_edits_that_were_made(built_in, how):
    run("generate --series s --days 9 --seed 1")
    rows = list(csv.reader(io.StringIO(run("archive words --format csv").stdout)))
    assert "Read 0 edits, and passed over" in run("words apply", saved(rows, how)).stderr
    gone, bonus, defined, forgotten = rows[1], rows[2], rows[200], rows[-1]
    gone[5], bonus[5] = "Remove", "bonus "
    defined[4:] = "Mine, and new", "define"
    forgotten[4] = "No action"
    said = run("words apply", saved(rows, how)).stderr
    assert {(edit["word"], edit["action"]) for edit in as_json("words list")} == {
        (gone[0], "remove"),
        (bonus[0], "bonus"),
        (defined[0], "define"),
    }
    assert f"passed over {len(rows) - 4} rows" in said
    assert [row["word"] for row in as_json("archive words")] == [row[0] for row in rows[3:]]
    assert f"a new definition but no action, so they were passed over: {forgotten[0]}." in said


def test_a_plain_list_of_words_is_still_no_file_of_edits(small):
    Path("edits.txt").write_text("taco\ncoat\n")
    assert "is not an action" in error("words apply edits.txt")
    assert "taco" in stored("words")


def test_a_day_that_was_forced_despite_its_barred_pangrams_is_not_replaced(built_in):
    run("archive set tomorrow c ahiort --series s")
    run("words bar", *pangrams(day(1)))
    error("archive refresh")
    run("archive set tomorrow c ahiort --replace --force")
    run("publish --out public --ahead 1")
    assert calendar()[day(1)] == ("achiort", "c")
