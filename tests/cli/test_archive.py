import datetime
import json
import os
from pathlib import Path

import pytest

from tests.helpers import (
    ANSWERS,
    ROOT,
    as_json,
    contents,
    error,
    import_records,
    lines,
    record,
    run,
    shared,
    sql,
    workbook,
    write_list,
)

pytestmark = pytest.mark.usefixtures("small")
PUZZLES = ("puzzles", "puzzle_answers")
DAYS = [record("2023-01-01"), record("2023-01-02", "s", "aeilrst", ["saltier", "sire"])]


@pytest.mark.parametrize(
    "files",
    [
        {"a.json": json.dumps(DAYS, indent=1)},
        {"a.jsonl": "\ufeff" + "\r\n\r\n".join(map(json.dumps, DAYS))},
        {"a.json": json.dumps({**DAYS[0], "id": 7}), "2023/b.json": json.dumps(DAYS[1]), "notes.txt": "x"},
    ],
)
def test_every_wrapping_gives_the_same_puzzles(files):
    os.makedirs("in/2023")
    for name, text in files.items():
        Path("in", name).write_text(text, "utf-8")
    run("archive import in")
    assert lines("archive list") == [
        "nyt\t2023-01-01\tachiort\tc\t74\t12\t2",
        "nyt\t2023-01-02\taeilrst\ts\t15\t2\t1",
    ]


def test_importing_twice_changes_nothing_and_a_conflict_needs_replace():
    import_records(*DAYS)
    before = Path("bee.db").read_bytes()
    assert "2 unchanged" in import_records(*DAYS).stderr
    other = [record("2023-01-01", answers=["taco"]), record("2023-01-03")]
    assert "--replace" in import_records(*other, code=1).stderr
    assert Path("bee.db").read_bytes() == before
    import_records(*other, options="--replace")
    assert lines("solve --date 2023-01-01") == ["taco"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"printDate": "2023-02-30"}, "not a date"),
        ({"centerLetter": None}, "no centerLetter"),
        ({"outerLetters": list("ahior")}, "seven letters"),
        ({"outerLetters": list("ahiorñ")}, "--lang"),
        ({"answers": 7}, "on 2023-01-02, '7' cannot be an answer"),
        ({"answers": ["hair"]}, "does not fit"),
        ({"answers": ["cat"]}, "fewer than 4"),
        ({"printDate": "2023-01-01", "answers": ["taco"]}, "another puzzle in days.jsonl, line 1"),
    ],
)
def test_a_bad_record_is_named_by_file_and_line_and_nothing_is_stored(change, cause):
    Path("days.jsonl").write_text(json.dumps(DAYS[0]) + "\n\n" + json.dumps(record("2023-01-02") | change))
    message = error("archive import days.jsonl")
    assert "days.jsonl: line 3: " in message
    assert cause in message
    assert sql("SELECT * FROM puzzles") == []


def test_a_bad_record_in_an_array_and_a_cut_off_one_are_placed_too():
    Path("days.json").write_text(f"[\n{json.dumps(DAYS[0])},\n7\n]")
    assert "line 3" in error("archive import days.json")
    Path("days.json").write_text(f"[\n{json.dumps(DAYS[0])}")
    assert "not valid JSON" in error("archive import days.json")


DAY = {
    "centerLetter": "c",
    "outerLetters": list("ahiort"),
    "pangrams": ["chariot"],
    "answers": ["itch", "taco"],
}
SERVED = {
    "center_letter": "c",
    "outer_letters": "ahiort",
    "pangrams": ["chariot"],
    "answers": ["itch", "taco"],
}
DATED = {**DAY, "printDate": "2031-02-14"}


def saved(date, separator=","):
    rows = ["sep=" + separator, "My days,,,", "ANSWERS,Center Letter,outerletters,PrintDate", ",,,"]
    return (
        "\r\n".join([*rows, '"chariot itch taco",C,A H I O R T,"@"'])
        .replace(",", separator)
        .replace("@", date)
    )


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(
            {"today": DATED, "yesterday": DATED, "pastPuzzles": {"thisWeek": [DATED], "lastWeek": []}}
        ),
        json.dumps({"today": 0, "puzzles": [{**SERVED, "print_date": "2031-02-14", "id": 7}]}),
        json.dumps(
            {"20310214": {"center": "c", "others": "ahiort", "solutions": ["chariot", "itch", "taco"]}}
        ),
        "date,center,others,# answers,answers\n2031-02-14,c,ahiort,3,chariot, itch, taco\n",
        *(saved("2031-02-14", separator) for separator in ";\t|"),
        *map(
            saved,
            [
                "14.02.2031",
                "2/14/31",
                "2031/2/14",
                "14-Feb-31",
                "February 14, 2031",
                "2031-02-14 00:00:00",
                "47893",
            ],
        ),
    ],
)
def test_every_real_shape_gives_the_same_day(text):
    Path("days").write_text(text)
    assert "Warning" not in run("archive import days").stderr
    assert lines("archive list") == ["nyt\t2031-02-14\tachiort\tc\t16\t3\t1"]


def test_day_against_month_is_decided_by_another_date_or_else_by_an_option():
    Path("days.csv").write_text(saved("01/02/2031"))
    assert "--date-order dmy if the day is first, or --date-order mdy" in error("archive import days.csv")
    run("archive import days.csv --date-order mdy --series us")
    Path("days.csv").write_text(saved("01/02/2031") + "\nchariot,c,ahiort,13/02/2031")
    run("archive import days.csv")
    assert [day["date"] for day in as_json("archive list")] == ["2031-02-01", "2031-02-13", "2031-01-02"]


@pytest.mark.parametrize(
    "text", ['{"letters": "cahiort", "words": ["taco"]}', "day,letters\n1,cahiort", "[]"]
)
def test_another_shape_is_refused_with_the_fields_that_are_needed(text):
    Path("days").write_text(text)
    assert "printDate, centerLetter, outerLetters, answers" in error("archive import days")


def test_a_day_with_no_pangram_gets_a_warning():
    assert "pangram on 2023-01-01" in import_records(record("2023-01-01", answers=["taco"])).stderr


def test_a_sheet_of_puzzles_that_is_not_read_is_named():
    day = ["c", "ahiort", " ".join(ANSWERS)]
    may = [["date", "center", "others", "answers"], ["2024-05-01", *day]]
    Path("days.xlsx").write_bytes(workbook(May=may, June=[["2024-06-01", *day]]))
    assert "days.xlsx: passed over 1 sheet (June)." in run("archive import days.xlsx").stderr
    assert len(lines("archive list")) == 1


def test_the_shared_cases():
    for path in shared("cases/puzzles").iterdir():
        run("archive import", path)
        assert lines("archive list") == ["nyt\t2030-01-13\tachiort\tc\t20\t3\t1"]


def test_spaces_around_a_name_make_no_new_series_but_an_old_one_keeps_them():
    for date, letters, name in (("2027-01-01", "c ahiort", "club"), ("2027-01-02", "g aeinrt", " club ")):
        run(f"archive set {date} {letters} --series", name)
    assert list(as_json("info")["series"]) == ["club"]
    for table in PUZZLES:
        sql(f"UPDATE {table} SET series = 'club ' WHERE date = '2027-01-01'")
    assert lines("solve --date 2027-01-01 --series", "club ") == ANSWERS


def test_a_stored_puzzle_outlives_edits_and_any_ingest():
    import_records(*DAYS)
    before = contents(tables=PUZZLES)
    run("words remove taco")
    run("ingest --lang ru --rules magazine", write_list(["слово"]))
    assert contents(tables=PUZZLES) == before
    assert lines("check --date 2023-01-01 TACO") == ["taco\t1\tAccepted"]
    run("verify")


def test_an_archive_needs_no_word_list():
    os.remove("bee.db")
    import_records(*DAYS)
    assert lines("solve --date 2023-01-01") == ANSWERS
    assert "no word list" in error("archive compare")


@pytest.mark.parametrize(
    "command", ["solve", "pangrams", "hints", "ranks", "check {} taco", "score {} taco", "play"]
)
def test_a_date_takes_the_place_of_a_honeycomb(command):
    import_records(record(datetime.date.today()), options="--series mine")
    command = command if "{}" in command else command + " {}"
    assert lines(command.format("--date today --series mine")) == lines(command.format("c ahiort"))


def test_a_wrong_date_or_series_is_explained():
    import_records(*DAYS)
    assert "2023-01-01 to 2023-01-02" in error("solve --date 2020-01-01")
    assert "choose from: nyt" in error("solve --date 2023-01-01 --series other")
    assert "not a date" in error("solve --date soon", code=2)
    assert "not both" in error("solve c ahiort --date 2023-01-01", code=2)


def test_word_says_when_it_was_last_accepted_and_spoils_no_future_day():
    import_records(record("2023-01-01"), record("2023-05-05"), record("2999-01-01"))
    assert "Last accepted by nyt on 2023-05-05." in lines("word taco")


def test_compare():
    import_records(record("2023-01-01", answers=[*ANSWERS[3:], "coat"]))
    found = as_json("archive compare")
    assert (found["precision"], found["recall"], found["f1"]) == pytest.approx((9 / 12, 9 / 10, 18 / 22))
    assert found["missing"] == [{"word": "coat", "days": 1}]
    assert "actor 1  attic 1  chariot 1" in run("archive compare").stdout


def test_learning_follows_the_latest_verdict_yields_to_the_user_and_can_be_undone():
    run("words add hooch")
    run("words remove itch")
    run("words bar thoracic")
    import_records(
        record("2023-01-02", answers=["chariot", "taco", "arch", "itch"]),
        record("2023-01-01", answers=["chariot", "coat", "hatch"]),
    )
    before = contents()
    run("archive learn --dry-run")
    assert contents() == before
    run("archive learn")
    learned = contents()
    assert lines("solve c ahiort") == ["arch", "chariot", "hooch", "taco", "thoracic"]
    assert "ratio" in lines("solve r achiot")  # it lacks the center, so no day judged it
    run("verify")
    run("archive learn")
    assert contents() == learned
    run("archive learn --to 2023-01-01")
    assert lines("solve c ahiort") == ["chariot", "coat", "hatch", "hooch", "thoracic"]
    run("archive learn --undo")
    assert contents() == before


def test_resetting_a_users_edit_lets_the_learned_one_show():
    import_records(record("2023-01-01", answers=["chariot"]))
    run("archive learn")
    run("words add taco")
    run("words reset taco")
    assert lines("solve c ahiort") == ["chariot"]
    run("words reset taco")
    assert lines("solve c ahiort") == ["chariot", "taco"]


@pytest.mark.parametrize(("fixture", "label"), [("unedited", "`hunspell-en`"), ("built_in", "Built-in")])
def test_the_published_archive_and_the_figures_in_the_docs(request, fixture, label):
    def row():
        found = as_json("archive compare --from 2024-03-26")
        assert found["days"] == 150
        return (
            f" | {found['precision']:.3f} | {found['recall']:.3f} | {found['f1']:.3f} | "
            f"{found['exact_days']} |"
        )

    request.getfixturevalue(fixture)
    run("archive import", shared("data/nyt-puzzles.jsonl"))
    assert sql("SELECT count(*), sum(word_count), sum(score) FROM puzzles") == [(600, 25_514, 117_227)]
    assert "WORDS: 43, POINTS: 147" in run("hints --date 2023-01-01").stdout
    table = (ROOT / "docs" / "curation.md").read_text("utf-8").splitlines()
    assert f"| {label}{row()}" in table
    run("archive learn --to 2024-03-25")
    assert f"| {label}, after learning{row()}" in table
    run("verify")
