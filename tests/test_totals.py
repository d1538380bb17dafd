"""The stored totals, the views and a naive scorer all agree."""

import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import beedb
from beedb import kernel
from beedb.game.alphabet import LANGUAGES
from tests import naive
from tests.helpers import as_json, invented_words, lines, run, shared, sql, write_list

WIDEST = "".join(map(chr, range(0x4E00, 0x4E00 + 63)))


def assert_agrees_with_naive(words, order, rules, banned):
    expected = naive.honeycombs(words, order, rules, banned)
    assert set(sql("SELECT * FROM honeycombs")) == expected
    solutions = [
        (letters, center, word, len(word), naive.score(word, rules), len(set(word)) == rules["size"])
        for letters, center, *_ in expected
        for word in naive.answers(words, letters, center, rules)
    ]
    assert sorted(sql("SELECT * FROM solutions")) == sorted(solutions)
    grid = Counter((letters, center, word[0], len(word)) for letters, center, word, *_ in solutions)
    assert {row[:4]: row[4] for row in sql("SELECT * FROM hint_grid")} == grid
    pairs = Counter((letters, center, word[:2]) for letters, center, word, *_ in solutions)
    assert {row[:3]: row[3] for row in sql("SELECT * FROM hint_pairs")} == pairs


RULES = st.sampled_from([naive.NYT, naive.MAGAZINE]) | st.fixed_dictionaries(
    {
        "size": st.integers(5, 9),
        "shortest": st.integers(2, 6),
        "points": st.dictionaries(st.integers(2, 9), st.integers(1, 20), max_size=3),
        "other": st.sampled_from(["length", 1, 6]),
        "pangram": st.tuples(st.sampled_from(["adds", "worth"]), st.integers(1, 30)),
    }
)


@settings(max_examples=80)
@given(data=st.data(), rules=RULES, banned=st.sampled_from(["", "s", "sz"]), allow_s=st.booleans())
def test_small_random_lists_under_random_rules(data, rules, banned, allow_s):
    size, letters = rules["size"], "abcertyxwsz"
    word = (
        st.text(letters[:size] + "s", min_size=1, max_size=12)
        | st.builds(str.__mul__, st.sampled_from("abs"), st.integers(1, 6))
        | st.permutations(letters[:size] + "sz").map(lambda drawn: "".join(drawn[:size]))
    )
    words = [*data.draw(st.lists(word, max_size=40)), letters[:size] + "a", "aaaaaa"]
    points = "".join(
        f"{length} = {n}\n" for length, n in {**rules["points"], "other": repr(rules["other"])}.items()
    )
    Path("rules.toml").write_text(
        f"size = {size}\nshortest = {rules['shortest']}\nbanned = '{banned}'\n[points]\n{points}"
        "[pangram]\n{} = {}".format(*rules["pangram"])
    )
    late = data.draw(st.sets(st.sampled_from(sorted(naive.playable(words, rules))), max_size=3)) - {words[-2]}
    beedb.build(
        "bee.db", words=[word for word in words if word not in late], rules="rules.toml", allow_s=allow_s
    )
    with beedb.open(writable=True) as db:
        db.words.add(late)
        assert_agrees_with_naive(words, LANGUAGES["en"].letters, rules, "" if allow_s else banned)
        assert not [finding for finding in db.verify() if finding.problems]
        db.words.reset(late)
        fresh = db.solve(letters[:size])
        sql("UPDATE beedb_info SET totals = 'stale'")
        assert db.solve(letters[:size]) == fresh


@pytest.mark.parametrize("name", [*sorted(LANGUAGES.keys() - {"en", "en-GB"}), WIDEST])
def test_every_alphabet(name):
    order = LANGUAGES[name].letters if name in LANGUAGES else name
    own = [letter for letter in order if not letter.isascii()]
    letters = "".join(dict.fromkeys([order[-1], order[0], *(["s"] if "s" in order else []), *own, *order]))[
        :9
    ]
    words = invented_words(150, letters)
    run(f"build {write_list(words)}", "--lang" if name in LANGUAGES else "--alphabet", name)
    assert_agrees_with_naive(words, order, naive.NYT, banned="")
    assert sql("SELECT letter, bit FROM alphabet ORDER BY bit") == [(c, 1 << n) for n, c in enumerate(order)]
    best = as_json("top 1")[0]
    answers = naive.answers(words, best["letters"], best["center"])
    in_order = sorted(answers, key=lambda word: [order.index(letter) for letter in word])
    assert lines("solve", best["center"], best["letters"].replace(best["center"], "")) == in_order
    run("verify")


def test_chunk_boundaries_change_nothing(monkeypatch):
    monkeypatch.setattr(kernel, "WORDS_AT_ONCE", 7)
    monkeypatch.setattr(kernel, "SETS_AT_ONCE", 3)
    words = invented_words(300, "abcdefghi")
    beedb.build("bee.db", write_list(words))
    assert_agrees_with_naive(words, "abcdefghi", naive.NYT, "")


def test_enable_gives_the_published_figures(enable):
    assert sql("SELECT count(*), sum(word NOT LIKE '%s%') FROM words") == [(98_141, 44_585)]
    sums = "count(DISTINCT letters), count(*), sum(score), sum(word_count), sum(perfect_count), sum(is_bingo)"
    assert sql(f"SELECT {sums} FROM honeycombs") == [(7_986, 55_902, 27_972_532, 5_579_329, 24_150, 39_629)]
    assert lines("top 1")[0].split()[:5] == ["aeginrt", "r", "3898", "537", "50"]
    jukebox = dict(sql("SELECT center, score FROM honeycombs WHERE letters = 'bejkoux'"))
    assert jukebox == {"j": 26, "u": 32, "k": 26, "e": 37, "b": 49, "o": 39, "x": 15}
    assert "WORDS: 43, POINTS: 153, PANGRAMS: 0" in lines("hints g ameplx")
    assert Path("bee.db").stat().st_size <= 14_000_000

    run("precompute --allow-s")
    assert sql("SELECT count(*) FROM honeycombs") == [(109_193,)]
    assert lines("top 1")[0].split()[:5] == ["aeinrst", "e", "8681", "1179", "86"]


@pytest.mark.parametrize(
    ("options", "count", "total", "best"),
    [
        ("--size 5", 21_525, 1_789_697, "adert e 883 125"),
        ("--size 6", 40_362, 8_513_266, "adeprt e 1651 262"),
        ("--size 8", 53_240, 60_510_490, "adeginrt e 8028 1158"),
        ("--size 9", 40_725, 97_619_638, "adegilnrt e 14019 2051"),
        ("--min-length 3", 55_902, 28_839_523, "aeginrt r 3920 559"),
        ("--rules paraulogic", 109_193, 86_526_518, "aeinrst e 9055 1213"),
    ],
)
def test_enable_under_other_rules(options, count, total, best):
    run(f"build {options}", shared("data/enable1.txt"))
    assert sql("SELECT count(*), sum(score) FROM honeycombs") == [(count, total)]
    assert lines("top 1")[0].split()[:4] == best.split()


def test_every_enable_row_equals_the_reference(enable):
    command = [sys.executable, shared("tools/reference.py"), shared("data/enable1.txt"), "all"]
    expected = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    assert [line.rsplit("\t", 2)[0] for line in lines("top 100000")] == expected


def test_the_awk_tutorial_puzzle():
    run("build", write_list([*shared("data/achiort-60.txt").read_text().split(), "cat", "riot", "touch"]))
    assert lines("pangrams c ahiort") == ["chariot", "thoracic"]
    assert lines("solve c ahiort --starts h --length 5") == ["hatch", "hitch", "hooch"]
    hints = [" ".join(line.split()) for line in lines("hints c ahiort")]
    assert hints[2] == "WORDS: 60, POINTS: 311, PANGRAMS: 2 (1 Perfect)"
    assert hints[4:12] == [
        "4 5 6 7 8 9 Σ",
        "A: 1 3 3 2 - 1 10",
        "C: 7 12 7 3 2 1 32",
        "H: - 3 1 - - - 4",
        "I: 1 - - - - - 1",
        "R: 1 1 1 1 - - 4",
        "T: 2 3 2 1 1 - 9",
        "Σ: 12 22 14 7 3 2 60",
    ]
    assert " ".join(hints[14:]) == (
        "AC-3 AR-4 AT-3 CA-10 CH-11 CI-2 CO-6 CR-3 HA-1 HI-1 HO-2 IT-1 RI-2 RO-2 TA-4 TH-2 TO-1 TR-2"
    )


def test_the_unedited_dictionary_is_the_same_everywhere(unedited):
    assert sql("SELECT count(*) FROM words") == [(48_285,)]
    words = {word for (word,) in sql("SELECT word FROM words")}
    assert {"walked", "happier", "untied", "cities"} <= words
    assert not {"paris", "aaron", "shit", "shitting"} & words
