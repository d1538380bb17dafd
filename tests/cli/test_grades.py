import collections
import datetime
import itertools
import math
import random
from pathlib import Path

import pytest
import wordfreq

from beedb.lexicon.editorial import editorial
from tests import naive
from tests.cli.test_generate import ANY_SIZE, assert_is_a_good_calendar
from tests.helpers import (
    WORDS,
    as_json,
    contents,
    error,
    invented_words,
    lines,
    run,
    sql,
    terminal,
    write_list,
)

GRADES = ("words", "bonus_words", "word_frequencies", "honeycomb_grades")


def ease_of(answers, zipf):
    found = sum(naive.score(w) / (1 + math.exp(-(0.42 * zipf(w) - 0.24 * len(w) + 1.56))) for w in answers)
    return found / sum(map(naive.score, answers))


def assert_grades_follow(zipf):
    words = [word for (word,) in sql("SELECT word FROM words")]
    rows = sql("SELECT * FROM honeycomb_grades")
    assert {row[:2] for row in rows} == set(sql("SELECT letters, center FROM honeycombs"))
    for letters, center, ease, pangram_zipf in rows:
        answers = naive.answers(words, letters, center)
        assert ease == pytest.approx(ease_of(answers, zipf), abs=1e-8)
        assert pangram_zipf == max(zipf(word) for word in answers if len(set(word)) == 7)
    run("verify")


def test_grades_follow_the_formula_and_wordfreq_through_edits_and_rebuilds(small):
    assert "beedb grade" in error("top --by ease")
    assert "beedb grade" in error("top --grades")
    for command in ("grade", "words add coat jukebox", "words bonus chariot", "build --append", "precompute"):
        run(command, *[write_list(["haricot"])] * ("append" in command))
        assert_grades_follow(lambda word: wordfreq.zipf_frequency(word, "en"))
    assert as_json("word taco")["zipf"] == wordfreq.zipf_frequency("taco", "en")
    run("build list.txt --no-grade")
    assert (as_json("info")["graded_by"], sql("SELECT * FROM word_frequencies")) == (None, [])


def test_a_file_of_counts_grades_words_that_come_later_too():
    words, chance = invented_words(200, "abcdefgh"), random.Random(1)
    counts = {word: chance.randint(1, 10**6) for word in words[5:]}
    Path("counts.csv").write_text("word,count\n" + "".join(f"{word},{n}\n" for word, n in counts.items()))
    run("build --alphabet abcdefgh", write_list(words[::2]))
    assert "--frequencies" in error("grade", code=2)
    run("grade --frequencies counts.csv")
    Path("counts.csv").unlink()
    run("words add", *naive.playable(words[1:60:2]))
    run("words remove", *naive.playable(words[:20]))
    total = sum(counts.values())
    assert_grades_follow(
        lambda word: round(math.log10(counts[word] / total * 1e9), 2) if word in counts else 0
    )
    edited = contents(tables=GRADES)
    run("build list.txt --alphabet abcdefgh")
    assert contents(tables=GRADES) == edited


def zipfs():
    return dict(sql("SELECT * FROM word_frequencies WHERE zipf"))


def test_a_stored_list_is_reported_kept_and_can_be_left(small):
    Path("counts.csv").write_text("Word,Count\nthe,900\ntaco,70\nchariot,20\nhatch,10\nGrand Total,1000\n")
    said = run("grade --frequencies counts.csv").stderr
    for part in (
        "column 'Word', counts in column 'Count'",
        "4 words",
        "the (zipf 8.95), taco",
        "Grand Total",
    ):
        assert part in said
    assert "the file counts.csv (4 words)" in run("info").stdout
    before = contents()
    assert "counts.csv" in run("grade").stderr
    assert contents() == before
    assert "none of the words" in error("grade --frequencies -", input="casa,5\nperro,9")
    assert contents() == before
    for command in ("grade", f"build {write_list(WORDS)}"):
        run("grade --frequencies counts.csv")
        run(f"{command} --frequencies wordfreq")
        assert (zipfs()["taco"], as_json("info")["frequencies"]) == (
            wordfreq.zipf_frequency("taco", "en"),
            None,
        )
    assert "--frequencies" in error("grade --count-column 2", code=2)


@pytest.mark.parametrize("output", ["csv", "json", "plain --scale zipfs"])
def test_the_zipfs_that_beedb_prints_can_be_read_back(small, output):
    run("grade")
    before, (output, *options) = contents(tables=GRADES), output.split()
    run(
        "grade --frequencies -",
        *options,
        input=run(f"sql SELECT*FROM[word_frequencies] --format {output}").stdout,
    )
    assert contents(tables=GRADES) == before


@pytest.mark.parametrize("command", ["grade", "precompute"])
def test_a_warning_waits_for_the_progress_bar_to_go(command):
    run("build --grade", write_list(WORDS))
    sql("INSERT INTO words (word) VALUES ('Coat!')")
    shown = terminal(command).read()
    assert shown.rindex("━") < shown.index("Warning")


def test_a_file_tells_apart_the_words_that_wordfreq_cannot():
    write_list(["masse 900", "Maße 90", "Busse 10"], "counts.txt")
    run("ingest --lang de --frequencies counts.txt", write_list(["masse", "maße", "buße"]))
    assert zipfs() == {"masse": 8.95, "maße": 7.95}


def test_a_joined_word_has_the_frequency_of_its_spelling():
    write_list(["linja-auto 9", "kuorma 1"], "counts.txt")
    build = f"build {write_list(['linja-auto', 'kuorma', 'kuormaaja'])} --lang fi --size 8 --hyphens join"
    run(f"{build} --frequencies counts.txt")
    assert zipfs() == {"linjaauto": 8.95, "kuorma": 8.0}
    run(f"{build} --frequencies wordfreq --min-zipf 2")
    assert as_json("word linja-auto")["zipf"] == wordfreq.zipf_frequency("linja-auto", "fi") > 2


def test_an_edit_that_adds_or_undoes_a_hyphen_regrades_its_word():
    run("build --grade --hyphens join", write_list([*WORDS, "hotcoat"]))
    plain = contents(tables=GRADES)
    run("words add hot-coat cat-chat")
    assert zipfs()["hotcoat"] == wordfreq.zipf_frequency("hot-coat", "en") > 0
    edited = contents(tables=GRADES)
    run("precompute")
    assert contents(tables=GRADES) == edited
    run("words reset hot-coat cat-chat")
    assert contents(tables=GRADES) == plain


@pytest.mark.parametrize(
    ("statement", "named"),
    [
        ("UPDATE honeycomb_grades SET ease = ease + 0.001 WHERE center = 'c'", "achiort c: ease is"),
        ("DELETE FROM honeycomb_grades WHERE center = 'c'", "achiort c is missing"),
        ("UPDATE word_frequencies SET zipf = 7 WHERE word = 'chariot'", "pangram_zipf"),
        ("DELETE FROM word_frequencies WHERE word = 'quiz'", "quiz is missing"),
    ],
)
def test_someones_own_sql_makes_grades_stale_and_verify_finds_it(statement, named):
    run("build --grade", write_list(WORDS))
    before = contents()
    sql(statement)
    assert "stale" in error("top --grades")
    sql("UPDATE beedb_info SET totals = 'current'")
    assert named in run("verify", code=1).stdout
    run("precompute")
    assert contents() == before


def test_min_zipf_makes_bonus_words_of_the_rarer_ones():
    run("build --min-zipf 3.2", write_list(WORDS))
    rare = {word for word in naive.playable(WORDS) if wordfreq.zipf_frequency(word, "en") < 3.2}
    assert {word for (word,) in sql("SELECT word FROM bonus_words")} == rare != set()
    assert {word for (word,) in sql("SELECT word FROM words")} == naive.playable(WORDS) - rare


def test_top_orders_and_filters_by_grades_and_shows_them_only_when_asked(built_in):
    rows = as_json("top 99999 --grades")
    assert as_json("top --by ease --grades") == sorted(rows, key=lambda row: -row["ease"])[:10]
    passing = [row for row in rows if 0.7 <= row["ease"] <= 0.71 and row["pangram_zipf"] >= 4]
    plain = [dict(itertools.islice(row.items(), 7)) for row in passing[:10]]
    assert as_json("top --min-ease 0.7 --max-ease 0.71 --min-pangram-zipf 4") == plain != []
    assert "0 to 1" in error("top --min-ease 70", code=2)


def answers_by_day():
    days = collections.defaultdict(set)
    for date, word in sql("SELECT date, word FROM puzzle_answers"):
        days[date].add(word)
    return days


def eases(series="s"):
    """Of the stored days' own answers, which lack the sensitive words."""
    days = collections.defaultdict(list)
    for date, word in sql("SELECT date, word FROM puzzle_answers WHERE series = ? ORDER BY date", series):
        days[date].append(word)
    zipf = dict(sql("SELECT * FROM word_frequencies")).get
    return [(date, ease_of(words, zipf)) for date, words in days.items()]


def test_every_day_has_a_common_pangram_that_is_neither_barred_nor_sensitive(built_in):
    barred = [
        word for (word,) in sql("SELECT word FROM word_frequencies WHERE zipf > 4 AND length(word) = 7")
    ]
    run("words bar", *barred)
    assert "Tip" not in run("generate --days 1800 --series s --seed 1").stderr
    unfit = editorial("en", "sensitive").union(barred)
    for words in answers_by_day().values():
        assert any(len(set(w)) == 7 and wordfreq.zipf_frequency(w, "en") >= 2 for w in words - unfit)
    assert "sensitive" in error("generate --pangram homophobic --min-words 0 --min-score 0")


def test_an_ungraded_file_gets_a_tip(small):
    assert "beedb grade" in run(f"generate {ANY_SIZE}").stderr


def test_the_difficulties_are_thirds_in_order(built_in):
    spans = []
    for level in ("hard", "medium", "easy"):
        run(f"generate --days 40 --series {level} --difficulty {level} --seed 1")
        spans += sorted(ease for _, ease in eases(level))
    assert spans == sorted(spans)


def test_a_ramp_gets_harder_through_every_week(built_in):
    run("generate --days 370 --start 2027-01-06 --series s --ramp --seed 1")
    assert_is_a_good_calendar(370)
    for (_, ease), (date, next_ease) in itertools.pairwise(eases()):
        assert (next_ease > ease) == (datetime.date.fromisoformat(date).weekday() == 0)


def test_avoid_and_family(built_in):
    run("generate --days 200 --series s --avoid er --avoid ing --family --seed 1")
    days = sql("SELECT letters, center FROM puzzles")
    assert not [day for day in days if set("er") <= set(day[0]) or set("ing") <= set(day[0])]
    assert any("e" in letters for letters, _ in days)
    assert not [
        day
        for day in days
        if naive.answers(editorial("en", "offensive") | editorial("en", "sensitive"), *day)
    ]


def test_a_class_list_is_featured_unused_words_first_with_reasons_for_the_rest(built_in):
    fitting = ["apple", "pencil", "window", "butter", "rabbit"]
    write_list([*fitting, "garden", "cat", "horses", "xylophone", "ilia", "zzzt"])
    said = run("generate --days 3 --series s --featuring list.txt --seed 1").stderr
    run("generate --days 2 --series s --featuring list.txt --seed 1")
    days = answers_by_day()
    assert all(words.intersection(fitting) for words in days.values())
    assert set(fitting) <= set().union(*days.values())
    assert f"{min(days)} features {next(w for w in fitting if w in days[min(days)])}" in said
    reasons = {
        "garden": "raise --max-",
        "cat": "fewer than 4",
        "horses": "an S",
        "xylophone": "8 different",
        "ilia": "bonus",
        "zzzt": "not in",
    }
    for word, reason in reasons.items():
        assert reason in said.split(f"'{word}' cannot be featured")[1].splitlines()[0]


def test_each_named_pangram_gets_a_day(built_in):
    run("generate --days 2 --series s --pangram jamboree --pangram nobility")
    assert {"jamboree", "nobility"} <= set().union(*answers_by_day().values())
    assert "'jamboree': the series has used" in error(
        "generate --series s --pangram boutique --pangram jamboree"
    )


def test_review(built_in):
    run("archive set 2027-01-01 t beioqu --series s --keep-sensitive")
    (day,) = as_json("archive review --series s")
    answers = sorted(lines("solve t beioqu"), key=lambda word: (wordfreq.zipf_frequency(word, "en"), word))
    assert (day["pangrams"], day["rarest"], day["flagged"]) == (["boutique"], answers[:3], ["butt"])
    assert day["ease"] == round(eases()[0][1], 3)
    assert lines("archive review --series s --format csv")[1].endswith(
        f"boutique,{' '.join(answers[:3])},butt"
    )
