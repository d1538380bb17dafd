"""The library as it is used in a notebook: results that feed the next call, draw themselves, and pickle."""

import collections
import html.parser
import inspect
import json
import pickle
import re
import sys

import numpy
import pytest

import beedb
from tests.helpers import ANSWERS, WORDS, import_records, invented_words, record, run, sql, write_list

SMALL = {"min_words": 0, "min_score": 0}


@pytest.fixture
def db(small):
    """It has a stored day whose answers are not those of the word list."""
    import_records(record("2023-01-01", answers=["chariot", "coat"]))
    heard = []
    with beedb.open(writable=True, warn=heard.append) as database:
        database.heard = heard
        yield database


@pytest.mark.parametrize(
    "result",
    [
        lambda db: db.top(1, center="c")[0],
        lambda db: db.profiles(1, center="c")[0],
        lambda db: db.pick(center="c", **SMALL),
        lambda db: db.solve("c ahiort").honeycomb,
        lambda db: db.hints("c ahiort"),
        lambda db: collections.UserString("c ahiort"),
        lambda db: db.sql("SELECT * FROM honeycombs WHERE center = 'c'")[0],
    ],
)
def test_a_result_stands_for_its_honeycomb_in_every_call(db, result):
    given, text = result(db), "c ahiort"
    for call in (db.solve, db.hints, db.pangrams, db.ranks, db.export, db.sheet, db.site):
        assert call(given) == call(text)
    filters = {"starts": "ch", "length": 7, "guesses": ["taco"], "placed": True}
    assert db.answers(given, **filters) == db.answers(text, **filters)
    assert db.hints_left(given, guesses=["itch"]) == db.hints_left(text, guesses=["itch"])
    assert db.game(given).puzzle == db.play(given).puzzle == db.solve(text)
    assert db.series("s").set("2090-01-01", given).words == ANSWERS
    assert db.heard == []


@pytest.mark.parametrize(
    "result",
    [
        lambda db: db.solve(date="2023-01-01"),
        lambda db: db.series().list()[0],
        lambda db: db.series().review()[0],
        lambda db: db.sql("SELECT * FROM puzzles WHERE series = 'nyt'")[0],
    ],
)
def test_a_stored_day_keeps_its_own_answers_and_date(db, result):
    db.series("another").set("2023-01-01", "c ahiort")
    day = result(db)
    for call in (db.solve, db.hints, db.ranks, db.export, db.sheet):
        assert call(day) == call(date="2023-01-01")
    assert db.solve(day).words == ["chariot", "coat"]
    assert [puzzle.words for puzzle in db.series().remove(day)] == [["chariot", "coat"]]


def test_a_day_that_is_no_longer_stored_is_not_quietly_solved_from_the_word_list(db):
    (day,) = db.series().list()
    db.series().set(day.date, "r aegint", replace=True)
    with pytest.raises(beedb.BeedbError, match="no stored puzzle 'c ahiort' on 2023-01-01"):
        db.solve(day)


def test_a_row_that_could_be_a_day_of_two_series_needs_its_series(db):
    db.series("another").set("2023-01-01", "c ahiort")
    (row,) = db.sql("SELECT DISTINCT date, letters, center FROM puzzles")
    with pytest.raises(beedb.UsageError, match="another, nyt have"):
        db.solve(row)
    assert [len(db.solve(row, series=name)) for name in ("nyt", db.series("another"))] == [2, 12]
    assert db.heard == []


def test_a_game_and_a_listing_stand_for_their_puzzle(db):
    day = db.solve(date="2023-01-01")
    assert db.solve(db.game(day)) == db.solve(db.answers(day, starts="co")) == day


def test_numpy_numbers_mean_what_pythons_own_do(built_in):
    def results(db, whole, share):
        return (
            db.top(whole(2), min_words=whole(30), max_words=whole(40), min_ease=share(0.75)),
            db.pick(seed=1, max_words=whole(30)),
            db.answers("c ahiort", length=whole(7)),
            db.word("chariot", whole(1)),
            db.sql("SELECT count(*) FROM words WHERE length = ?", [whole(7)]),
            db.sql("SELECT count(*) FROM words WHERE length = :n", {"n": whole(7)}),
        )

    with beedb.open() as db:
        assert results(db, numpy.int64, numpy.float32) == results(db, int, float)


def test_pandas_columns_and_frames_give_their_words_and_dates(db):
    pandas = pytest.importorskip("pandas")
    frame = db.sql("SELECT word, length, score FROM words WHERE word IN ('itch', 'taco')").to_pandas()
    assert db.pick(featuring=frame.word, **SMALL).honeycomb.letters == "achiort"
    assert [edit.word for edit in db.words.remove(frame).edits] == ["itch", "taco"]
    labelled = pandas.Series(["word", "hair"], index=["word", "hair"])
    assert [edit.word for edit in db.words.remove(labelled).edits] == ["word", "hair"]
    assert len(db.series().remove(pandas.date_range("2023-01-01", periods=1))) == 1


def test_a_list_of_results_makes_one_sheet_or_one_export(db):
    rows = db.top(3)
    assert db.sheet(rows).text.count('<section class="puzzle"') == 3
    assert [day["centerLetter"] for day in json.loads(db.export(rows).text)] == [row.center for row in rows]
    for call, cause in (
        (lambda: db.export(rows, out="days", per_day=True), "same date"),
        (lambda: db.site(rows), "from a list"),
        (lambda: db.sheet([]), "empty"),
        (lambda: db.solve(rows), "is not a honeycomb"),
        (lambda: db.solve(7), "int is not a honeycomb"),
    ):
        with pytest.raises(beedb.UsageError, match=cause):
            call()


def test_a_result_with_a_word_stands_for_that_word(db):
    puzzle, pangrams = db.solve("c ahiort"), db.pangrams("c ahiort")
    assert db.word(pangrams[0]).score == 14
    assert db.word("taco") in puzzle
    assert db.game(puzzle, guesses=puzzle).standing.rank == "Queen Bee"
    assert db.game(puzzle).guess(pangrams[0]).verdict == "Pangram"
    assert db.words.remove(pangrams[0]).removed == ["chariot"]
    assert db.words.bonus(db.sql("SELECT word FROM words WHERE word LIKE 'hi%'")).bonus_added == ["hitch"]
    assert db.words.reset(db.words.list()).added == ["chariot", "hitch"]


def test_filters_as_keywords_give_what_their_objects_give(built_in):
    filters, grades = beedb.Filters(max_words=40), beedb.GradeFilters(min_ease=0.75)
    wishes = beedb.Wishes(filters, grades, avoid=["er"], family=True)
    keywords = {"max_words": 40, "min_ease": 0.75}
    with beedb.open(writable=True) as db:
        assert db.top(5, **keywords) == db.top(5, filters, grades=grades) != db.top(5, filters)
        assert db.profiles(5, **keywords) == db.profiles(5, filters, grades=grades)
        assert db.top(5, beedb.Filters("q", max_words=9), max_words=20) == db.top(5, center="q", max_words=20)
        assert db.pick(seed=1, avoid="er", family=True, **keywords) == db.pick(wishes, seed=1)
        by_keywords = db.series("a").generate(9, seed=1, avoid=["er"], family=True, **keywords)
        assert by_keywords == db.series("b").generate(9, wishes, seed=1) != db.series("c").generate(9, seed=1)


def test_wrong_filters_raise_errors_that_can_be_caught_by_name(db):
    for call in (db.top, db.profiles, db.pick, lambda **more: db.series("s").generate(1, **more)):
        with pytest.raises(beedb.UsageError, match=r"no filter called `max_word`.*max_words"):
            call(max_word=40)
    with pytest.raises(beedb.TooFew, match=r"lower min_words \(now 50\)"):
        db.pick(min_words=50, min_score=0)


def test_a_series_beside_a_honeycomb_is_an_error(db):
    for call in (db.solve, db.hints, db.ranks, db.game):
        with pytest.raises(beedb.UsageError, match="only says where to look for a date"):
            call("c ahiort", series="x")


def every_result(db):
    run("grade")
    page = run("hints c ahiort").stdout
    game, series = db.game("c ahiort"), db.series()
    counts, glossary = write_list(["taco 5"], "counts.txt"), write_list(["taco: Lunch"], "glossary.txt")
    report = beedb.build("other.db", words=WORDS, frequencies=counts, definitions=glossary)
    db.words.define("taco", "Lunch")
    listing, left = db.answers("c ahiort", placed=True), db.hints_left("c ahiort")
    values = [
        *(db.top(1)[0], db.profiles(1)[0], db.word("taco"), db.info(), db.verify()[0], db.migrate()),
        *(listing, listing.puzzle, listing.puzzle.honeycomb, listing.answers[0], db.ranks("c ahiort")[0]),
        *(left, left.hints, left.nudge, game.guess("taco"), game.standing, db.assist(page)),
        *(db.calendar(), series.list()[0], series.review()[0], series.compare(), series.refresh()),
        *(series.import_("days.json"), db.words.add("coat"), db.words.list()[0], db.export("c ahiort")),
        *(db.sql("SELECT word, max(score) FROM words"), report, report.sources[0], report.frequencies),
        *(beedb.Filters(), beedb.GradeFilters(), beedb.Wishes(), beedb.ReadOptions()),
        *(db.clue("c ahiort"), report.glossaries[0], series.words("2000-01-01")[0]),
    ]
    db.series("daily").set("today", "c ahiort")
    values.append(db.series("daily").publish(out="public", ahead=0))
    daily = db.series("daily")
    (slot,) = daily.slots("today", "today")
    values += [
        slot,
        slot.proof,
        slot.proof.words[0],
        daily.find()[0],
        daily.replan(),
        *db.words.check("taco"),
    ]
    with beedb.open_desk() as desk:
        played = db.play("c ahiort")
    played.give_up()
    run("build --db drills.db", write_list(invented_words(4500)))
    run("play --db drills.db", input="/giveup")
    with beedb.open("drills.db") as other:
        values.append(other.history.drill())
    history = db.history
    values += [history.summary(), history.list()[0], history.missed()[0], history.import_("days.json")]
    return values, [db, db.words, desk, history, series, game, db.play("c ahiort")]


def test_every_public_class_says_what_it_is_and_every_value_pickles(db):
    values, handles = every_result(db)
    classes = {value for name in beedb.__all__ if inspect.isclass(value := getattr(beedb, name))}
    assert classes - {*map(type, values + handles)} == {beedb.BeedbError, beedb.TooFew, beedb.UsageError}
    # Python gives a dataclass or a named tuple its signature as a docstring.
    assert [c for c in classes if not c.__doc__ or c.__doc__.startswith(c.__name__ + "(")] == []
    with db.stream("SELECT 1") as statement:
        assert [text for text in map(repr, [*values, *handles, statement]) if " at 0x" in text] == []
    assert pickle.loads(pickle.dumps(values)) == values


def test_rows_keep_their_names_through_pickling(db):
    rows = pickle.loads(pickle.dumps(db.sql("SELECT word, max(score) FROM words")))
    assert (type(rows), rows.columns, rows[0].word) == (beedb.Rows, ["word", "max(score)"], "thoracic")
    assert pickle.loads(pickle.dumps(rows[0]))._asdict() == {"word": "thoracic", "max(score)": 15}
    assert pickle.loads(pickle.dumps(db.sql("SELECT word FROM words WHERE 0"))).columns == ["word"]


def test_rows_keep_their_columns_in_pandas_even_if_there_are_none(db):
    pytest.importorskip("pandas")
    query = "SELECT word, score + 1 FROM words WHERE word = ?"
    assert db.sql(query, ["taco"]).to_pandas().to_dict("list") == {"word": ["taco"], "score + 1": [2]}
    assert db.sql(query, ["none"]).to_pandas().to_dict("list") == {"word": [], "score + 1": []}


def test_rows_say_how_to_get_pandas(db, monkeypatch):
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(beedb.BeedbError, match="pip install pandas"):
        db.sql("SELECT 1").to_pandas()


def drawn(result):
    """The tags of its HTML, and the text."""
    parser, tags, texts = html.parser.HTMLParser(), [], []
    parser.handle_starttag, parser.handle_data = lambda tag, _: tags.append(tag), texts.append
    parser.feed(result._repr_html_())
    return tags, " ".join(" ".join(texts).split())


def test_a_puzzle_and_its_hints_draw_themselves(db):
    tags, text = drawn(db.solve(date="2023-01-01"))
    assert text == "c ahiort on 2023-01-01: 2 words, 15 points, 1 pangram C A H I O R T chariot , coat"
    assert (tags.count("polygon"), tags.count("b")) == (7, 2)
    _, text = drawn(db.hints(date="2023-01-01"))
    assert text.endswith("4 5 6 7 Σ C 1 - - 1 2 Σ 1 - - 1 2 CH-1 CO-1")
    assert "0 words" in drawn(db.hints("z bfjkvx"))[1]


def test_what_is_drawn_stays_text(db):
    markup = "<script>alert(1)</script>"
    sql("UPDATE puzzle_answers SET word = ? WHERE word = 'coat'", markup)
    for result in (db.solve(date="2023-01-01"), db.sql(f'SELECT ? AS "{markup}"', [markup])):
        tags, text = drawn(result)
        assert ("script" in tags, markup in text) == (False, True)
    assert "<S-1" in drawn(db.hints(date="2023-01-01"))[1]


def test_many_rows_are_drawn_in_part(db):
    tags, text = drawn(db.sql("SELECT * FROM solutions, alphabet"))
    assert tags.count("tr") == 61
    assert re.search(r"[\d,]+ rows, of which the first 60 are shown$", text)


def test_a_drawing_follows_the_alphabet_and_the_size():
    run("build --lang tr --size 5", write_list(["kitap", "tapi"]))
    with beedb.open() as db:
        for result in (db.solve("i katp"), pickle.loads(pickle.dumps(db.hints("i katp")))):
            tags, text = drawn(result)
            assert (tags.count("polygon"), "İ A K P T" in text) == (5, True)
