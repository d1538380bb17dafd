import json
import random
import re
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import beedb
from tests import naive
from tests.helpers import (
    ANSWERS,
    ROOT,
    WORDS,
    as_json,
    error,
    invented_words,
    lines,
    run,
    shared,
    sql,
    terminal,
    write_list,
)

STYLES = {
    "gap": ["\t", " ", "\u00a0 ", "\t  ", "aligned"],
    "case": [str.upper, str.lower],
    "total": ["Σ", "TOT", ""],
    "blank": ["-", "0", ""],
    "colon": [":", ""],
    "pair": ["-", " x"],
    "every_length": [False, True],
    "totals": ["words points pangrams", "points", "pangrams", ""],
    "article": ["", "Hello! Our 3 tips for today's puzzle, with 12 comments.\n\nAdvertisement\n\n"],
}


def page_of(words, honeycomb="cahiort", **chosen):
    """A hints page, written with none of beedb's code."""
    style = {name: choices[0] for name, choices in STYLES.items()} | chosen
    case, gap, total = style["case"], style["gap"], style["total"]
    blank = style["blank"] or ("" if "\t" in gap or gap == "aligned" else "-")
    lengths = sorted(set(map(len, words)))
    lengths = range(lengths[0], lengths[-1] + 1) if style["every_length"] else lengths

    def row(label, cells):
        return (
            "".join(f"{c:>5}" for c in [label, *cells])
            if gap == "aligned"
            else gap.join([label, *map(str, cells)])
        )

    def counts(label, some):
        cells = [sum(len(word) == n for word in some) or blank for n in lengths]
        return row(label + style["colon"], cells + [len(some)] * bool(total))

    pangrams = [word for word in words if len(set(word)) == 7]
    perfect = sum(len(word) == 7 for word in pangrams)
    figures = {
        "words": len(words),
        "points": sum(map(naive.score, words)),
        "pangrams": f"{len(pangrams)}" + f" ({perfect} Perfect)" * bool(perfect) + ", BINGO",
    }
    firsts = sorted({word[0] for word in words})
    pairs = sorted(Counter(word[:2] for word in words).items())
    return style["article"].join(
        [
            "",
            "\n".join(
                [
                    case(" ".join(honeycomb)),
                    "",
                    ", ".join(f"{name.upper()}: {figures[name]}" for name in style["totals"].split()),
                    row("", [*lengths, total] if total else lengths),
                    *(counts(case(first), [word for word in words if word[0] == first]) for first in firsts),
                    *([counts(total, words)] if total else []),
                    "Two letter list:",
                    *(
                        " ".join(f"{case(p)}{style['pair']}{n}" for p, n in pairs if p[0] == first)
                        for first in firsts
                    ),
                    "\n",
                ]
            ),
            "",
        ]
    )


@pytest.fixture(autouse=True)
def page():
    Path("page.txt").write_text(page_of(ANSWERS), "utf-8")


@settings(max_examples=400)
@given(
    seed=st.integers(0, 10**6),
    style=st.fixed_dictionaries({k: st.sampled_from(v) for k, v in STYLES.items()}),
)
def test_any_puzzle_in_any_layout_is_read_back_and_every_fact_is_true(seed, style):
    chance = random.Random(seed)
    words = naive.answers(
        ["chariot", *invented_words(chance.randint(1, 150), "achiort", seed)], "achiort", "c"
    )
    guessed = chance.sample(words, chance.randint(0, len(words)))
    left = sorted(set(words) - set(guessed))
    found = beedb.assist(page_of(words, **style), guessed)
    cells = Counter({(first, n): count for first, row in found.grid.items() for n, count in row.items()})
    assert (cells, found.pairs) == (Counter((w[0], len(w)) for w in left), Counter(w[:2] for w in left))
    assert (found.words, found.rejected) == (guessed, {})
    if style["totals"] or found.score is not None:
        assert (found.score, found.pangram_count) == (
            sum(map(naive.score, left)),
            sum(len(set(w)) == 7 for w in left),
        )
    for fact in found.facts:
        true = sum(word.startswith(fact.prefix) and len(word) == fact.length for word in left)
        assert true == fact.count if fact.is_exact else true >= fact.count


def test_it_needs_no_database_gives_the_true_rank_and_spoils_nothing():
    write_list(
        ["chariot", "taco", "hatch", "hair", "hatch", "touch", "coat", "tacit", "haricot", "acorn"], "g.txt"
    )
    found = as_json("assist page.txt --guesses g.txt")
    keys = "score word_count pangram_count found_score max_score rank points_to_next_rank points_to_genius"
    assert [found[key] for key in keys.split()] == [54, 9, 1, 20, 74, "Nice", 10, 32]
    assert {row["word"]: row["reason"] for row in found["rejected"]} == {
        "hair": "Missing center letter",
        "touch": "Bad letters",
        "acorn": "Bad letters",
        "coat": "No room for 4 letters starting with C",
        "tacit": "No room for 5 letters starting with T",
        "haricot": "No room for 7 letters starting with H",
    }
    shown = run("assist page.txt --guesses g.txt").stdout
    assert "One word starts with TH and has 8 letters." in shown
    assert "can be reached without four-letter words" in shown
    assert not [word for word in ANSWERS if word in shown and word not in ("chariot", "taco", "hatch")]
    assert not Path("bee.db").exists()


def test_genius_without_fours_leaves_out_the_four_letter_words_already_found():
    fours = "cart chat coat itch arch char chit rich taco".split()
    page = page_of(["chariot", *fours])  # Genius takes 16 of its 23 points, and the pangram has only 14
    assert [beedb.assist(page, found).genius_without_fours for found in ([], fours)] == [False, False]
    page = page_of(["chariot", "chart", *fours])  # now 20 of 28, and the longer words have 19
    assert not beedb.assist(page, fours[:1]).genius_without_fours
    assert beedb.assist(page_of(["chariot", "chitchat", *fours]), ["chitchat"]).genius_without_fours


def test_a_guess_needs_room_in_its_pair_and_may_not_take_a_pangrams_place():
    rejected = beedb.assist(page_of(ANSWERS), ["cacti", "chitach", "thoracic"]).rejected
    assert ("with CA" in rejected["cacti"], "pangram" in rejected["chitach"], len(rejected)) == (
        True,
        True,
        2,
    )
    assert not beedb.assist(page_of(["taco", "coat", "itch", "arch", "hatch"])).genius_without_fours


@pytest.mark.parametrize(
    "words", ["You have found 2 words\nTaco\nHatch\nEnter\n", "taco\nhatch\n", "Mine: taco, hatch\n"]
)
def test_one_paste_may_hold_the_words_too(words):
    text = page_of(ANSWERS, article="A chat about the attic, and other rooms.\n\n")
    for paste in (f"{text}{words}", f"{words}\n{text}"):
        found = as_json("assist -", input=paste)
        assert (found["words"], found["rejected"]) == (["taco", "hatch"], [])


ARTICLE = "A chat about the attic, and other rooms.\n"


@pytest.mark.parametrize(
    "prose",
    [
        "Chart\n",
        "CHART\n",
        "Share\nChart\nSave\n",
        "Chart\n\nCoach\n",
        "Comments\n\nhatch\n",
        "Hint for H5: hatch\n",
        "A rich chat, Otto.\n",
        "Comments\n\nAnn, Ohio\nMy last two were\nhatch, taco\n",
        "12 comments\n\nAnn:\nhatch\ntaco\n",
        "Thanks for reading.\ngames, chart, puzzles\n",
        "Comments\nAnn\nYou have found 11 words\nReply\nBob\nhatch\nReply\n",
        "Thanks, Coach!\n",
        "i got hatch and taco today\n",
        "Comments\n\nReader 7: hatch, taco\n",
        f"{ARTICLE}\ntaco, hatch\n\n{ARTICLE}",
        "If you have found 2 words such as taco and hatch, good.\n",
        "You have found 2 words that we had not heard of.\nTaco is one.\n",
    ],
)
def test_no_word_is_taken_from_prose(prose):
    for paste in (f"{page_of(ANSWERS)}{prose}", f"{ARTICLE}\n{prose}\n{ARTICLE}{page_of(ANSWERS)}"):
        found = beedb.assist(paste)
        assert (found.words, found.rejected, found.pasted) == ([], {}, [])


@pytest.mark.parametrize("case", [str.lower, str.upper, str.title])
@pytest.mark.parametrize("gap", [", ", ";", " ", "\n", ",\n", "\t"])
def test_a_list_is_taken_whole_however_many_of_its_guesses_are_wrong(case, gap):
    words = ["taco", "cat", "lemon", "hatch", "hair", "melon", "art"]
    paste = page_of(ANSWERS) + case(gap.join(words)) + "\n\nAdvertisement\n\n" + ARTICLE
    found = beedb.assist(paste)
    assert (found.pasted, found.words, len(found.rejected)) == (words, ["taco", "hatch"], 5)


@pytest.mark.parametrize(
    "typed",
    [
        "Taco hatch itch.",
        "Taco. Hatch. Itch.",
        "Taco\nhatch\nITCH\nComment",
        "- [x] taco\n☑ hatch\nitch 🐝",
        "Comments\n\nAnn: a hard one!\n\ntaco, hatch, itch",
        'You have found 3 words\nTaco\nHatch\nItch\n\n"You have found 40 words" and no Genius!',
    ],
)
def test_words_are_taken_as_people_type_them(typed):
    assert beedb.assist(page_of(ANSWERS) + typed).pasted == ["taco", "hatch", "itch"]


def test_the_games_list_for_another_day_is_rejected_and_not_passed_over():
    found = beedb.assist(page_of(ANSWERS) + "You have found 2 words\nLemon\nMelon\n")
    assert found.rejected == {"lemon": "Bad letters", "melon": "Bad letters"}


def test_with_guesses_only_the_games_own_list_is_taken_from_the_page():
    paste = (
        page_of(ANSWERS)
        + "actor, attic\n\nYou have found 2 words\nTaco\nHatch\nCoach\nChart\n\nsee the roach\n"
    )
    assert beedb.assist(paste).words == ["taco", "hatch", "actor", "attic"]
    for guesses in ([], ["itch"]):
        found = as_json("assist - --guesses", write_list(guesses), input=paste)
        assert (found["pasted"], found["words"]) == (["taco", "hatch"], ["taco", "hatch", *guesses])
    assert paste.split("\n")[found["doubtful_lines"][0] - 1] == "actor, attic"


@pytest.mark.parametrize("options", ["", "--nudge", "--format json"])
def test_it_says_what_it_took_and_asks_for_accepted_words_only_if_a_guess_is_in_doubt(options):
    paste = page_of(ANSWERS) + f"taco, hatch\n\n{ARTICLE}\nCoach\n"
    said = run(f"assist - {options}", input=paste).output
    assert "as your words:\ntaco  hatch\n" in said
    assert f"No words were taken from line {paste.count(chr(10))} " in said
    assert "only words that the game accepted" not in said
    said = run(f"assist - {options} --guesses", write_list(["taco", "hair"]), input=page_of(ANSWERS)).output
    assert "only words that the game accepted" in said


def test_guesses_that_the_word_list_does_not_know_are_named_before_they_are_stored():
    run("build --bonus", write_list(["roach"], "bonus.txt"), write_list(set(WORDS) - {"roach"}))
    write_list([word.replace("taco", "tacc") for word in ANSWERS])
    for options in ("", "--reveal", "--nudge"):
        done = run(f"assist page.txt --guesses list.txt {options}")
        assert "does not know tacc. " in done.stderr
        assert "only words that the game accepted" in done.output
    assert as_json("assist page.txt --guesses list.txt")["unknown"] == ["tacc"]
    assert as_json("assist page.txt --guesses list.txt --save 2027-01-02")["unknown"] == ["tacc"]
    said = run("assist page.txt --guesses list.txt --save 2027-01-01").stderr
    assert said.index("does not know tacc") < said.index("archive remove 2027-01-01") < said.index("Stored")
    Path("bee.db").write_text("not a database")
    assert "unknown" not in as_json("assist page.txt --guesses list.txt")


@pytest.mark.parametrize("old", ["12", "74", "(1", "2 words"])
def test_a_number_of_thousands_of_digits_gets_a_message(old):
    text = page_of(ANSWERS) + "You have found 2 words\n"
    assert "Copy " in error("assist -", input=text.replace(old, re.sub(r"\d+", "9" * 5000, old)))


def test_the_shared_pages_with_words_around_them():
    assert as_json("assist", shared("cases/pages/with-comments.txt"))["words"] == []
    found = as_json("assist", shared("cases/pages/with-wrong-guesses.txt"))
    assert (found["words"], found["found_score"], len(found["rejected"])) == (["taco", "chart", "coat"], 7, 4)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("H:\t-\t3", "H:\t-\t2", "row H adds up to 2, but says 3"),
        ("I:\t1\t-\t-\t-\t1\n", "", "row Σ says 2 words of 4 letters"),
        ("TA-1 TH-1", "TA-1", "row T has 2 words, but the two-letter list has 1"),
        ("WORDS: 12", "WORDS: 13", "13 words"),
        ("POINTS: 74", "POINTS: 75", "totals does not add up"),
        ("C A H I O R T", "", "--letters"),
        ("C A H I O R T", "C A H I O R N", "the letter T"),
        ("\t4\t5", "", "row A has 5 cells"),
    ],
)
def test_an_inconsistent_paste_is_refused_by_its_row(old, new, cause):
    assert cause in error("assist -", input=page_of(ANSWERS).replace(old, new))


def test_a_paste_that_is_cut_off_anywhere_is_refused():
    text = page_of(ANSWERS).rstrip()
    for end in range(len(text)):
        with pytest.raises(beedb.BeedbError):
            beedb.assist(text[:end])


@pytest.mark.parametrize("options", ["", "--rules magazine", "--lang es"])
def test_the_output_of_hints_is_a_page(options):
    honeycomb = "ñ aelopu" if "es" in options.split() else "c ahiort"
    run(f"build {write_list([*WORDS, 'pañuelo', 'paño'])} {options}")
    hints, found = as_json(f"hints {honeycomb}"), as_json("assist -", input=run(f"hints {honeycomb}").stdout)
    keys = ("letters", "center", "score", "word_count", "pangram_count", "grid", "pairs")
    assert [found[key] for key in keys] == [hints[key] for key in keys]


def test_the_shared_pages():
    expected = beedb.assist(page_of(shared("data/achiort-60.txt").read_text().split()))
    for name in ("padded-tabs", "lower-case", "tot-column"):
        assert beedb.assist(beedb.read_text(shared(f"cases/pages/{name}.txt"))) == expected
    bare = beedb.assist(beedb.read_text(shared("cases/pages/blank-cells.txt")), letters="cahiort")
    assert (bare.grid, bare.pairs, bare.max_score) == (expected.grid, expected.pairs, None)
    assert as_json("assist", shared("cases/pages/missing-column.txt"))["grid"] == {
        "c": {"5": 1, "7": 1},
        "t": {"4": 1},
    }


def test_reveal_takes_answers_then_bonus_words_and_names_what_it_cannot_fill():
    answers = [word for word in ANSWERS if word not in ("actor", "attic", "roach")]
    write_list(["actor", "attic", "hicht", "acari"], "bonus.txt")
    run("build --grade --bonus bonus.txt", write_list(answers))
    found = as_json("assist page.txt --reveal --guesses -", input="taco")
    assert found["likely"] == [word for word in ANSWERS if word not in ("taco", "roach")]
    assert found["unfilled"] == {"r": {"5": 1}}
    run("words apply -", input="attic\tremove\tarchive\n")
    assert ("attic",) in sql("SELECT word FROM bonus_words")
    assert "attic" not in as_json("assist page.txt --reveal")["likely"]


def test_save_stores_a_day_that_fills_the_page_exactly_and_makes_the_file():
    assert "no room for acari" in error(
        "assist page.txt --save 2027-01-01 --guesses", write_list([*ANSWERS, "acari"])
    )
    assert not Path("bee.db").exists()
    assert "Queen Bee" in run("assist page.txt --save 2027-01-01 --guesses", write_list(ANSWERS)).stdout
    assert lines("solve --date 2027-01-01") == ANSWERS
    run("verify")


def test_nudges_go_on_to_other_words_and_give_more_step_by_step(small):
    steps = [
        "Try a word of 4 letters that starts with TA.",
        "Try a word of 4 letters that starts with TAC.",
        "Try a word of 4 letters that starts with TAC, from the letters A C O T.",
        "The word is TACO.",
    ]
    assert [lines(f"hints c ahiort --word 2 --step {n}")[0] for n in (1, 2, 3, 4)] == steps
    assert as_json("hints c ahiort --word 14 --step 3") == {"prefix": "tac", "length": 4, "jumble": "acot"}
    played = lines("play c ahiort", input="/nudge\n/nudge\n/more\n/more\n/more\ntaco\n/more\n")
    said = [line for line in played if line.startswith(("Try", "The word"))]
    assert said == [steps[0].replace("TA", "IT"), *steps, "Try a word of 5 letters that starts with AC."]


def test_a_nudge_from_the_list_says_probably_and_one_from_the_page_does_not(small):
    assert lines("assist page.txt --nudge") == ["Try a word of 4 letters that starts with IT."]
    assert lines("assist page.txt --word 2") == ["There is probably a word of 4 letters that starts with TA."]
    assert lines("assist page.txt --step 4") == ["The word is probably ITCH."]
    assert "probably" not in "".join(
        run(f"assist page.txt --word {n} --db no.db").stdout for n in range(1, 14)
    )
    assert "beedb build" in error("assist page.txt --step 2 --db no.db")


@pytest.mark.parametrize("command", ["hints", "score"])
def test_a_terminal_is_told_where_the_figures_come_from(small, command):
    assert "beedb assist" in terminal(f"{command} c ahiort").read()
    assert "assist" not in run(f"{command} c ahiort").output


def test_the_figures_of_reveal_in_the_guide():
    path = shared("data/nyt-puzzles.jsonl")
    days = [json.loads(line) for line in path.read_text().splitlines()[450:]]
    beedb.build("bee.db", bonus=shared("data/enable1.txt"))
    rows = []
    with beedb.open(writable=True) as db:
        db.series().import_(path)
        for label in ("No learning", "After learning from the 450 days before"):
            likely = [
                db.assist(page_of(d["answers"], d["centerLetter"] + "".join(d["outerLetters"]))).likely
                for d in days
            ]
            sets = [(set(ours), set(day["answers"])) for ours, day in zip(likely, days, strict=True)]
            f1 = 2 * sum(len(a & b) for a, b in sets) / sum(len(a) + len(b) for a, b in sets)
            rows.append(f"| {label} | {f1:.3f} | {sum(a == b for a, b in sets)} |")
            db.series().learn(last="2024-03-25")
    assert "\n".join(rows) in (ROOT / "docs" / "playing.md").read_text("utf-8"), rows
