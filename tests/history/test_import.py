"""Games from the published game's saved state, and from a site's record."""

import base64
import gzip
import json
import textwrap
from pathlib import Path

import pytest

from tests.helpers import ANSWERS, contents, error, import_records, lines, record, run, shared, sql, stored
from tests.history.helpers import day, games, import_states, missed, play, save_page, state

STATE, PUZZLE = state(-1, "taco", "Chariot"), record(day(-1)) | {"id": -1}
SERVED = {"game": "spelling_bee", "print_date": STATE["printDate"], "game_data": STATE["data"]}
OTHER = {"game": "other", "print_date": STATE["printDate"], "game_data": {"answers": ["itch"]}}
ACCOUNT = "987654321"


def code_of(days, series="daily"):
    blank = {"scored": [], "others": [], "gaveUp": []}
    parcel = {
        "series": series,
        "address": "",
        "days": {str(day(n)): blank | saved for n, saved in days.items()},
    }
    return f"beedb1:{base64.b64encode(gzip.compress(json.dumps(parcel).encode())).decode()}:end"


@pytest.mark.parametrize(
    "saved",
    [
        {"states": [STATE], "today": PUZZLE},
        {"user_id": ACCOUNT, "states": [SERVED | {"user_id": ACCOUNT}, OTHER], "puzzles": [PUZZLE]},
        {
            f"games-state-spelling_bee/{ACCOUNT}": json.dumps({"states": [STATE]}),
            f"games-state-other/{ACCOUNT}": json.dumps({"states": [state(-1, "itch")]}),
            "gameData": {"today": PUZZLE, "pastPuzzles": {"today": PUZZLE}},
        },
        json.dumps([STATE, PUZZLE]),
        [STATE | {"printDate": ""}, PUZZLE],
        [state(-1, "taco"), state(-1, "chariot"), state(-2), PUZZLE],
    ],
)
def test_each_shape_gives_the_words_found_and_the_puzzle_and_no_account(saved):
    Path("saved.json").write_text(json.dumps(saved))
    said = run("history import saved.json").output
    assert games("date", "series", "score", "max_score", "word_count") == [(str(day(-1)), "nyt", 15, 74, 2)]
    assert lines("solve --date yesterday") == ANSWERS
    assert ACCOUNT not in said
    assert ACCOUNT.encode() not in Path("bee.db").read_bytes()
    run("verify")


@pytest.mark.parametrize("name", ["state-two-days", "state-with-puzzle", "service"])
def test_the_shared_states(name):
    run("history import", shared(f"cases/games/{name}.json"))
    run("archive import", shared("cases/games/puzzle.json"))
    assert games("date", "score", "max_score", "word_count")[0] == ("2027-01-01", 2, 31, 2)


def test_a_state_may_come_in_a_markdown_fence():
    run("history import -", input=f"```json\n{json.dumps(STATE)}\n```\n")
    assert stored("found_words") == {"taco", "chariot"}


def test_importing_again_only_adds():
    import_records(record(day(-1)))
    import_states(state(-1, "taco", "itch"))
    before = contents()
    assert "0 updated, 1 unchanged" in import_states(state(-1, "taco")).stderr
    assert contents() == before
    assert "1 updated" in import_states(state(-1, "hooch")).stderr
    assert stored("found_words") == {"taco", "itch", "hooch"}


@pytest.mark.parametrize("way", ["archive", "history", "page", "play"])
def test_a_day_with_no_puzzle_is_named_and_keeps_its_words_until_one_comes(small, way):
    assert f"{day(-2)}, {day(-1)}" in import_states(state(-1, "taco", "tacc"), state(-2, "grain")).stderr
    assert (games("word_count", "max_score", "rank"), missed()) == ([(1, None, None), (2, None, None)], [])
    if way == "page":
        save_page("yesterday")
    elif way == "play":
        run("archive set yesterday c ahiort --series nyt")
        play("--date yesterday", "taco", "/giveup")
    else:
        Path("puzzle.json").write_text(json.dumps(PUZZLE))
        run(f"{way} import puzzle.json")
    assert games("word_count", "max_score") == [(1, None), (1, 74)]
    assert len(missed()) == 11


def test_words_of_another_puzzle_are_named_and_not_scored():
    import_records(record(day(-1)), record(day(-2)))
    import_states(state(-1, "taco"))
    said = import_states(state(-1, "grain", "coat"), state(-2, "grain")).stderr
    assert (f"grain ({day(-1)}), coat" in said, f"played on {day(-2)}" in said) == (True, True)
    assert games("score", "max_score") == [(5, None), (1, 74)]


def test_a_revealed_game_was_given_up():
    import_records(record(day(0)))
    import_states(state(0, "taco", isRevealed=True))
    assert (games("state"), len(missed())) == ([("gave up",)], 11)


def test_a_sites_record_joins_its_series_without_the_words_that_came_late():
    import_records(*(record(day(n)) for n in (-3, -2, -1, 0)), options="--series daily")
    code = code_of(
        {
            -3: {"others": ["itch"]},  # the first format did not say which words scored
            -2: {"seen": ["cahiort"]},
            -1: {"scored": ["taco"], "others": ["coat", "itch"], "late": ["itch"]},
            0: {"gaveUp": ["cahiort"]},
        }
    )
    mail = "Here it is:\n" + textwrap.indent(textwrap.fill(code, 30), "> ") + "\nBye"
    run("history import -", input=mail)
    assert games("series", "word_count", "state") == [("daily", 1, "over")] * 2 + [("daily", 0, "gave up")]
    assert sql("SELECT word, score FROM found_words WHERE played_on = ? ORDER BY word", str(day(-1))) == [
        ("coat", 0),
        ("taco", 1),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("taco\nchart\n", "neither"),
        (json.dumps([STATE])[:-9], "not valid JSON"),
        ("[" * 99, "nested"),
        (json.dumps({"answers": ["taco"]}), "no Spelling Bee game"),
        (json.dumps([OTHER]), "no Spelling Bee game"),
        (json.dumps([STATE | {"printDate": "soon"}]), "'soon' is not a date"),
        (json.dumps([STATE | {"printDate": None}]), "no printDate"),
        (json.dumps([STATE | {"data": {"answers": "taco"}}]), "not a list"),
        (json.dumps([state(-1, "taco", 7)]), "7 is not a word"),
        (json.dumps([state(-1, *["taco"] * 10_001)]), "10,000"),
        (json.dumps([PUZZLE | {"answers": ["grain"]}]), "'grain' cannot be an answer"),
        (json.dumps([{"printDate": "2020-01-01", "centerLetter": "c"}]), "no answers"),
        (code_of({-1: {"scored": ["taco"]}})[:-12] + ":end", "not a whole record"),
        (code_of({-1: {"scored": ["taco"]}}, series=None), "not a whole record"),
        (code_of({-1: {"scored": ["taco"]}}) + code_of({}), "2 records"),
        ("beedb1:" + base64.b64encode(gzip.compress(b" " * (17 << 20))).decode() + ":end", "not a whole"),
    ],
    ids=lambda value: value[:12],  # any longer, and a code would show the time that gzip puts in it
)
def test_a_bad_file_is_refused_by_name_and_the_good_one_before_it_is_not_stored(text, cause):
    Path("good.json").write_text(json.dumps([state(-5, "taco")]))
    Path("bad.json").write_text(text)
    message = error("history import good.json bad.json")
    assert ("bad.json: " in message, cause in message) == (True, True)
    assert not Path("bee.db").exists()


def test_a_different_puzzle_needs_replace_and_changes_no_game():
    import_records(record(day(-1), answers=["chariot", "taco"]))
    import_states(state(-1, "taco"))
    before = contents()
    Path("saved.json").write_text(json.dumps([STATE, PUZZLE]))
    assert "--replace" in error("history import saved.json")
    assert contents() == before
    run("history import saved.json --replace")
    assert games("score", "max_score") == [(15, 15)]
