import json
import os
import re
from pathlib import Path

import click
import pexpect
import pytest

from tests.helpers import ANSWERS, as_json, error, lines, run, shared, spawn, sql, terminal, write_list

pytestmark = pytest.mark.usefixtures("small")


def test_check_judges_each_word_and_fails_if_any_is_rejected():
    assert lines("check c ahiort TACO chariot") == ["taco\t1\tAccepted", "chariot\t14\tPangram"]
    assert lines("check ahiCort taco hair taco", code=1)[1:] == [
        "hair\t0\tMissing center letter",
        "taco\t0\tAlready found",
    ]
    assert "one or more words" in error("check c ahiort", code=2)


def test_a_seven_letter_pangram_is_14_and_any_four_letters_are_1():
    assert as_json("check g aeinrt granite")[0]["score"] == 14
    assert as_json("check q uizabc quiz")[0]["score"] == 1


@pytest.mark.parametrize(
    "saved",
    [
        b"taco\nhatch\n",
        b"Taco, HATCH",
        b"\xef\xbb\xbftaco hatch\r\n",
        "taco\r\nhatch".encode("utf-16"),
        b"taco\rhatch\r",
    ],
)
def test_a_guesses_file_is_read_as_typed_and_each_word_appended_once(saved):
    Path("g.txt").write_bytes(saved)
    run("check c ahiort hatch itch itch cccc --guesses g.txt", code=1)
    assert Path("g.txt").read_bytes().startswith(saved)
    assert as_json("score c ahiort --guesses g.txt")["words"] == ["taco", "hatch", "itch"]
    assert as_json("score c ahiort --guesses g.txt")["rejected"] == []


@pytest.mark.parametrize(
    "pasted",
    [
        "Spelling Bee\nAttic\nYou have found 2 words\nChariot\nTaco\nDelete\nCOCOA GAMES\nitch\n",
        '1. “Chariot”\n2. "taco",\n- itch.',
    ],
)
def test_a_paste_gives_just_its_guesses(pasted):
    found = as_json("score c ahiort --guesses -", input=pasted)
    assert (found["words"], found["rejected"]) == (["chariot", "taco", "itch"], [])


@pytest.mark.parametrize("command", ["hints", "solve"])
def test_guesses_that_count_for_nothing_are_named(command):
    assert "coat (not in word list)" in run(f"{command} c ahiort --guesses -", input="taco coat").stderr


def test_piped_play_reads_utf_8_in_any_locale():
    done = spawn(
        "play c ahiort", input="hätch\n", encoding="utf-8", env={**os.environ, "PYTHONIOENCODING": "latin-1"}
    )
    assert "hatch: +5" in done.stdout


def test_guesses_may_be_piped():
    assert lines("check c ahiort taco,itch --guesses -", input="taco", code=1)[0] == "taco\t0\tAlready found"
    assert not Path("-").exists()


def test_a_guesses_file_that_cannot_be_used_is_named():
    assert "g.txt: there is no such file" in error("score c ahiort --guesses g.txt")
    assert "cannot be saved" in error("check c ahiort taco --guesses nowhere/g.txt")
    before = Path("bee.db").read_bytes()
    assert "binary" in error("check c ahiort taco --guesses bee.db")
    assert Path("bee.db").read_bytes() == before


def test_score():
    assert as_json("score c ahiort chitchat taco taco cat") == {
        "score": 9,
        "max_score": 74,
        "word_count": 2,
        "max_word_count": 12,
        "pangram_count": 0,
        "max_pangram_count": 2,
        "rank": "Good",
        "next_rank": "Solid",
        "points_to_next_rank": 2,
        "points_to_genius": 43,
        "bonus_count": 0,
        "words": ["chitchat", "taco"],
        "bonus_words": [],
        "rejected": [{"word": "cat", "reason": "Too short"}],
    }
    assert "23 of 74" in run("score c ahiort chitchat taco chariot").stdout


def test_the_maximum_is_the_sum_of_the_listed_words():
    total = sum(row["score"] for row in as_json("solve c ahiort"))
    done = as_json("score c ahiort", *lines("solve c ahiort"))
    assert (done["score"], done["max_score"], done["rank"]) == (total, total, "Queen Bee")
    assert as_json("ranks c ahiort")[-1] == {"rank": "Queen Bee", "score": total}


def test_hints_and_solve_cover_only_what_is_left():
    write_list([word for word in ANSWERS if word not in ("thoracic", "hooch")], "g.txt")
    assert lines("solve c ahiort --guesses g.txt") == ["hooch", "thoracic"]
    assert as_json("hints c ahiort --guesses g.txt")["pairs"] == {"ho": 1, "th": 1}
    assert as_json("hints c ahiort --guesses g.txt --nudge") == {"prefix": "ho", "length": 5}
    write_list(ANSWERS, "g.txt")
    assert "WORDS: 0" in run("hints c ahiort --guesses g.txt").stdout
    assert "no word left" in run("hints c ahiort --guesses g.txt --nudge").stdout


@pytest.mark.parametrize(
    "command",
    ["check c ahiort itch", "score c ahiort", "hints c ahiort", "hints c ahiort --nudge", "play c ahiort"],
)
def test_nothing_is_spoiled_and_the_database_is_not_written(command):
    before = Path("bee.db").read_bytes()
    write_list(["taco"], "g.txt")
    shown = run(
        f"{command} --guesses g.txt", input="/hints\n/nudge\n/words\n/ranks\n/help\n/g\n"
    ).output.lower()
    assert set(re.findall(r"\w+", shown)) & set(ANSWERS) <= {"taco", "itch"}
    assert Path("bee.db").read_bytes() == before


def test_guesses_are_normalised_by_the_files_alphabet():
    run("ingest --lang tr", write_list(["ışık", "kişi"]))
    assert [row["word"] for row in as_json("check K IİŞABC IŞIK KİŞİ")] == ["ışık", "kişi"]


def test_play_from_a_pipe_resumes_with_the_same_score_and_hints():
    first = run("play c ahiort", input="taco, chariot\nzzzz\n/hints\n").stdout
    assert all(
        part in first
        for part in ("[C]", "chariot: Pangram! +14", "zzzz: Bad letters", "WORDS: 10, POINTS: 59")
    )
    second = run("play cahiort", input="taco\n/hints\n/giveup\n").stdout
    assert all(
        part in second for part in ("15 of 74", "Already found", "WORDS: 10, POINTS: 59", "thoracic 15 *")
    )
    assert "\x1b" not in first + second


def test_play_ends_when_every_word_is_found():
    assert "Queen Bee!" in run("play c ahiort", input="\n".join(ANSWERS)).stdout


@pytest.mark.parametrize("options", ["", "--guesses g.txt"])
def test_play_picks_a_playable_size_and_returns_to_it(built_in, options):
    def board(typed=""):
        return lines(f"play {options}", input=typed)[:12]

    first = board()
    assert 24 <= int(re.search(r"Found 0 of (\d+)", first[-1])[1]) <= 64
    assert board() == first


def test_play_does_not_pick_a_puzzle_for_someone_elses_guesses_or_from_too_small_a_list():
    assert "another puzzle" in error("play --guesses", write_list(["taco"]), code=2)
    assert "24 to 64 words" in error("play")


def test_play_picks_anew_after_giving_up(built_in):
    run("play", input="/giveup\n")
    assert not list(Path.home().rglob("picked.txt"))


@pytest.mark.parametrize(
    "leave", [lambda game: game.sendintr(), lambda game: game.sendeof(), lambda game: game.sendline("/quit")]
)
def test_play_on_a_terminal_saves_each_word_and_loses_nothing(leave):
    game = terminal("play c ahiort --guesses g.txt")
    game.expect_exact("> ")
    game.sendline("Chariot")
    game.expect_exact("Pangram! +14")
    assert Path("g.txt").read_text() == "chariot\n"
    game.expect_exact("> ")
    leave(game)
    game.expect(pexpect.EOF)
    assert "saved in g.txt" in game.before
    game.close()
    assert game.exitstatus == 0
    assert sql("SELECT count(*) FROM word_edits") == [(0,)]


def test_play_fits_a_narrow_terminal_with_no_colour_and_shuffles():
    game = terminal("play c ahiort", columns=24, NO_COLOR="1")
    screens = []
    for typed in ("", "/hints", "/help", "chitchat", "/quit"):
        game.expect_exact("> ")
        screens.append(game.before)
        game.sendline(typed)
    assert not re.search(r"\x1b\[[0-9;]*[mJ]", "".join(screens))
    assert max(len(click.unstyle(line)) for screen in screens for line in screen.splitlines()) <= 24
    before, after = (re.findall(r"/ (\w) \\", screen) for screen in screens[:2])
    assert before != after
    assert sorted(before) == sorted(after) == list("AHIORT")


STATE = json.dumps({"game": {"answers": ["taco"]}, "puzzle": {"answers": ANSWERS}})


@pytest.mark.parametrize(
    "command", ["check c ahiort hatch", "score c ahiort", "hints c ahiort", "play c ahiort"]
)
@pytest.mark.parametrize("text", [STATE, json.dumps(ANSWERS), json.dumps(STATE), f"\ufeff{STATE[:70]}"])
def test_a_guesses_file_that_is_json_is_refused_and_left_whole(command, text):
    Path("state.txt").write_text(text, "utf-8")
    assert "it is JSON" in error(f"{command} --guesses state.txt")
    assert Path("state.txt").read_text("utf-8") == text


@pytest.mark.parametrize("name", ["state-two-days", "state-with-puzzle", "service"])
def test_the_published_games_saved_states_are_refused(name):
    state, page = shared(f"cases/games/{name}.json"), shared("cases/games/page.txt")
    assert "it is JSON" in error("score c ahiort --guesses", state)
    assert "it is JSON" in error("assist", page, "--guesses", state)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_guess_is_added_in_the_byte_order_of_its_file(small, encoding):
    Path("mine.txt").write_bytes("\ufeffitch\r\n".encode(encoding))
    run("check c ahiort taco --guesses mine.txt")
    assert Path("mine.txt").read_bytes() == "\ufeffitch\r\ntaco\r\n".encode(encoding)
