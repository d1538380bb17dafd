import os
import subprocess

import click
import pytest
import wcwidth

import beedb
from beedb.render.style import gold, width
from tests.helpers import ANSWERS, PROGRAM, as_json, error, lines, needed, run, spawn, sql, terminal

FILTERS = {
    "--center Q": lambda row: row["center"] == "q",
    "--with zq": lambda row: {"z", "q"} <= set(row["letters"]),
    "--without ae --without i": lambda row: not set("aei") & set(row["letters"]),
    "--min-words 30 --max-words 31": lambda row: 30 <= row["word_count"] <= 31,
    "--min-score 99 --max-score 100": lambda row: 99 <= row["score"] <= 100,
    "--min-pangrams 9 --max-pangrams 10": lambda row: 9 <= row["pangram_count"] <= 10,
    "--bingo --perfect": lambda row: row["is_bingo"] and row["perfect_count"],
}


def test_each_filter_of_top_keeps_just_the_rows_that_it_should(built_in):
    everything = as_json("top 99999999999999999999")
    assert everything == sorted(everything, key=lambda row: (-row["score"], row["letters"], row["center"]))
    for options, test in FILTERS.items():
        assert as_json(f"top 50 {options}") == list(filter(test, everything))[:50] != []
    assert as_json("top --by words") == sorted(everything, key=lambda row: -row["word_count"])[:10]
    assert as_json("top --by pangrams") == sorted(everything, key=lambda row: -row["pangram_count"])[:10]
    assert as_json("top --bottom") == sorted(everything, key=lambda row: row["score"])[:10]


@pytest.mark.parametrize(
    "options", ["--center ab", "--with 1", "--min-words 5 --max-words 4", "--by luck", "-- -1"]
)
def test_bad_filters_are_usage_errors(small, options):
    assert "Error" in error(f"top {options}", code=2)


def test_best_center_keeps_the_best_that_passes_of_each_letter_set(built_in):
    for options, key in (("", "score"), ("--max-words 40", "score"), ("--by words", "word_count")):
        best = {}
        for row in as_json(f"top 99999 {options}"):
            best.setdefault(row["letters"], row)
        assert as_json(f"top 99999 --best-center {options}") == list(best.values())
        assert as_json(f"top 1 --best-center --bottom {options}")[0][key] == min(
            r[key] for r in best.values()
        )


@pytest.mark.parametrize("command", ["top --with s", "top --center S", "generate --with as"])
def test_asking_for_an_s_mentions_allow_s(small, command):
    assert "--allow-s" in run(command, code=command.startswith("generate")).stderr
    run("precompute --allow-s")
    assert "--allow-s" not in run(command + " --min-words 0 --min-score 0").stderr


def test_any_integer_is_a_bound(small):
    assert lines("top --max-score -99999999999999999999") == []
    assert lines("top --min-score -99999999999999999999") == lines("top")
    assert lines("solve c ahiort --length 99999999999999999999") == []


@pytest.mark.parametrize("command", ["--help", "--version", "top --help", "top", "completion bash"])
def test_output_that_cannot_be_written_is_explained(small, command):
    with needed("/dev/full").open("w") as full:
        done = subprocess.run([*PROGRAM, *command.split()], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr.count("\n"), "No space" in done.stderr) == (1, 1, True)


def test_the_four_formats(small):
    assert lines("top 1 --center c") == ["achiort\tc\t74\t12\t2\t1\t0"]
    assert lines("top 1 --center c --format csv")[1] == "achiort,c,74,12,2,1,0"
    assert as_json("pangrams c ahiort")[0] == {
        "word": "chariot",
        "length": 7,
        "score": 14,
        "is_pangram": True,
    }
    assert as_json("top --center z") == []
    assert lines("top 1 --center c --format table")[1].split() == "achiort c 74 12 2 1 chariot".split()


@pytest.mark.parametrize(
    ("honeycomb", "words", "standing"),
    [
        ("c ahiort", ANSWERS, "Position 1 of 14"),
        ("g aeinrt", ["grain", "granite", "great", "tearing", "tiger"], "Position 8 of 14"),
        ("r aegint", ["grain", "granite", "great", "tearing", "tiger"], "Position 9 of 14"),
        ("s aeilrt", ["saltier"], "has an S"),
        ("m bcdfgh", ["mmmm"], "no pangram"),
        ("x bcdfgh", [], "no pangram"),
    ],
)
def test_solve_takes_any_seven_letters(small, honeycomb, words, standing):
    assert lines(f"solve {honeycomb}") == words
    assert standing in lines(f"solve {honeycomb} --format table")[-1]


def test_a_terminal_gets_scores_marks_and_colour_unless_it_declines(small):
    shown = terminal("solve c ahiort").read()
    assert "\x1b[" in shown
    assert all(part in click.unstyle(shown) for part in ("chariot  14 *", "12 words, 74 points, 2 pangrams"))
    assert "\x1b" not in terminal("solve c ahiort", NO_COLOR="1").read()


def test_hints_are_laid_out_as_players_know_them(small):
    run("words add orca")
    assert run("hints c ahiort").stdout == (
        "C A H I O R T\n\nWORDS: 13, POINTS: 75, PANGRAMS: 2 (1 Perfect), BINGO\n\n"
        "     4   5   6   7   8   Σ\n"
        "A:   -   2   -   -   -   2\n"
        "C:   -   1   -   1   1   3\n"
        "H:   -   3   -   -   -   3\n"
        "I:   1   -   -   -   -   1\n"
        "O:   1   -   -   -   -   1\n"
        "R:   -   1   -   -   -   1\n"
        "T:   1   -   -   -   1   2\n"
        "Σ:   3   7   -   1   2  13\n\n"
        "Two-letter list:\nAC-1 AT-1\nCH-2 CO-1\nHA-1 HI-1 HO-1\nIT-1\nOR-1\nRO-1\nTA-1 TH-1\n"
    )
    hints = as_json("hints c ahiort")
    assert (hints["is_bingo"], hints["grid"]["t"], hints["pairs"]["ch"]) == (True, {"4": 1, "8": 1}, 2)


@pytest.mark.parametrize(
    ("word", "code", "said"),
    [
        ("Chariot", 0, "14 points, as a pangram"),
        ("quiz", 0, "scores 1 point."),
        ("snakes", 0, "it has an S"),
        ("cat", 1, "fewer than 4"),
        ("xylophones", 1, "9 different"),
        ("coat", 1, "not in the word list"),
        ("b2b", 1, "'2' is not"),
    ],
)
def test_word_gives_a_score_or_a_reason(small, word, code, said):
    assert said in run("word", word, code=code).stdout


def test_word_finds_the_honeycombs_that_the_view_does(built_in):
    facts = as_json("word tact")
    holding = sql(
        "SELECT letters, center FROM solutions JOIN honeycombs AS h USING (letters, center) "
        "WHERE word = 'tact' ORDER BY h.score DESC, letters, center"
    )
    assert facts["honeycomb_count"] == len(holding)
    assert [(row["letters"], row["center"]) for row in facts["honeycombs"]] == holding[:5]


@pytest.mark.parametrize(
    "command",
    [
        "top 3 --with ch --without e --center t --bottom",
        "solve c ahiort --starts h --length 5",
        "pangrams s aeilrt",
        "ranks c ahiort",
    ],
)
def test_shown_sql_gives_the_commands_own_rows(small, command):
    assert sql(run(f"{command} --show-sql").stdout) == [tuple(row.values()) for row in as_json(command)] != []


@pytest.mark.parametrize("is_stale", [False, True])
@pytest.mark.parametrize(
    "command",
    ["solve c ahiort --starts h", "pangrams c ahiort", "hints c ahiort", "ranks c ahiort", "word taco"],
)
def test_shown_sql_is_what_sqlite_is_given(small, command, is_stale, monkeypatch):
    def spying(*arguments):
        connection = connect(*arguments)
        connection.set_trace_callback(lambda statement: executed.append(statement.strip() + ";"))
        return connection

    if is_stale:
        sql("INSERT INTO words (word) VALUES ('haricot')")
    shown = run(f"{command} --show-sql").stdout.strip().split("\n\n")
    executed, connect = [], beedb.read.connection.connect
    monkeypatch.setattr(beedb.read.connection, "connect", spying)
    run(command)
    assert set(shown) <= set(executed)


def test_shown_sql_of_hints_and_word(small):
    grid, pairs = run("hints c ahiort --show-sql").stdout.split("\n\n")
    hints = as_json("hints c ahiort")
    assert sql(grid) == [
        (letter, int(n), count) for letter, row in hints["grid"].items() for n, count in row.items()
    ]
    assert dict(sql(pairs)) == hints["pairs"]
    assert sql(run("word taco --show-sql").stdout) == [
        tuple(r.values()) for r in as_json("word taco")["honeycombs"]
    ]


def test_info(small):
    info = as_json("info")
    assert (info["word_count"], info["honeycomb_count"], info["totals"]) == (25, 14, "current")
    assert sum(bar["honeycomb_count"] for bar in info["histogram"]) == 14
    assert "█" in run("info").stdout


@pytest.mark.parametrize(
    ("text", "columns"),
    [("мёд", 3), ("蜂蜜", 4), ("cafe\u0301", 4), ("🐝", 2), ("👩\u200d🔬", 2), ("❤\ufe0f", 2), ("🇫🇮", 2)],
)
def test_a_table_lines_up_wide_combining_and_emoji_text(small, text, columns):
    table = lines("sql --format table", f"SELECT '{text}' AS heading, 'x' AS n")
    assert table == ["heading  n", text + " " * (7 - columns) + "  x"]
    assert width(gold(text)) == columns


def test_each_printable_character_is_as_wide_as_wcwidth_says():
    characters = list(filter(str.isprintable, map(chr, range(0x3100))))
    assert list(map(width, characters)) == list(map(wcwidth.wcswidth, characters))


def test_a_control_character_gives_no_negative_width():
    assert width("é\x85→") == 3


@pytest.mark.parametrize(
    ("command", "is_loaded"),
    [
        ("top", False),
        ("solve c ahiort", False),
        ("hints c ahiort", False),
        ("sql VALUES('mél','мёд','μέλι')", False),
        ("sql VALUES('蜜')", True),
    ],
)
def test_only_text_that_may_be_wide_loads_wcwidth(small, command, is_loaded):
    done = spawn(f"{command} --format table", env={**os.environ, "PYTHONPROFILEIMPORTTIME": "1"})
    assert (done.returncode, "wcwidth" in done.stderr) == (0, is_loaded)


def test_output_is_utf_8_in_any_locale(small):
    assert (
        "Σ"
        in spawn("hints c ahiort", env={**os.environ, "PYTHONIOENCODING": "ascii"}, encoding="utf-8").stdout
    )


@pytest.mark.parametrize(
    "command", ["word", "solve", "sql", "words add", "solve --date today --series", "check c ahiort"]
)
def test_bytes_that_are_not_text_give_no_traceback(small, command):
    done = spawn(command, os.fsdecode(b"caf\xe9"))
    assert done.returncode in (1, 2)
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("descriptor", [0, 1, 2])
def test_a_closed_stream_is_no_error(small, descriptor):
    assert (
        spawn("play c ahiort", stdin=subprocess.DEVNULL, preexec_fn=lambda: os.close(descriptor)).returncode
        == 0
    )


def test_version_completion_and_a_mistyped_command():
    assert lines("--version") == [f"beedb {beedb.__version__}"]
    assert "_BEEDB_COMPLETE" in run("completion bash").stdout
    env = {
        **os.environ,
        "_BEEDB_COMPLETE": "bash_complete",
        "COMP_WORDS": "beedb archive le",
        "COMP_CWORD": "2",
    }
    assert spawn("", env=env).stdout.split() == ["plain,learn"]
    assert "Did you mean 'solve'" in error("slove", code=2)
