"""A change is made once, only on what the user saw, and only after any question."""

import datetime
import io
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from werkzeug.datastructures import FileStorage

import beedb
from tests.desk.visitor import file_bytes
from tests.helpers import ROOT, WORDS, import_records, record, run, sql, stored, write_list
from tests.series.helpers import answers, calendar, day, plan

TODAY, TOMORROW = f"/day/{day(0)}", f"/day/{day(1)}"


def test_a_form_that_is_sent_again_changes_nothing_more(daily, user):
    page = user.get(TOMORROW)
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda _: user.send("swap", page=page, other=day(3)), range(2)))
    assert calendar()[day(3)] == ("achiort", "c")
    run(f"archive swap {day(1)} {day(3)}")  # the page is true again, and its form is still spent
    assert "done only once" in user.send("swap", page=page, other=day(3)).notes
    assert calendar()[day(1)] == ("achiort", "c")


@pytest.mark.parametrize(
    ("address", "form", "typed", "command"),
    [
        (TOMORROW, "reroll", {}, f"archive set {day(1)} h aciort --replace"),
        (TOMORROW, "swap", {"other": day(3)}, f"archive set {day(3)} g aeinrt --replace"),
        (TOMORROW, "remove", {"do": "bonus", "word": "taco"}, "words remove taco"),
        (TOMORROW + "?reword=taco", "reword", {"definition": "Lunch"}, "words define taco Supper"),
        ("/words", "approve", {}, f"archive set {day(2)} g aeinrt"),
        ("/suggestions?words=cacio", "add", {"ticked": "cacio"}, "words remove cacio"),
        ("/calendar", "plan", {"repeat_after": "90"}, "archive plan --repeat-after 30"),
        ("/find/gaeinrt", "put", {"day": day(2)}, f"archive set {day(2)} l abeimt"),
        ("/publish", "look", {"title": "Mine"}, "archive plan --title Theirs"),
    ],
)
def test_a_form_that_a_command_has_outdated_is_refused(daily, user, address, form, typed, command):
    user.get(address)
    run(command)
    before = file_bytes()
    assert "out of date" in user.send(form, **typed).error
    assert (file_bytes(), list(Path().glob("*.toml"))) == (before, [])


def test_after_a_refusal_a_form_has_what_was_typed_and_what_the_command_changed(daily, user):
    user.get("/calendar")
    run("archive plan --repeat-after 30 --weekdays mon-sat")
    user.send("plan", max_words="50")
    user.send("plan")
    user.answer("Keep them, and use the plan for new days")
    assert plan("daily") == {"weekdays": "mon-sat", "max_words": 50, "repeat_after": 30}


def test_a_days_page_approves_that_days_words_alone(daily, user):
    user.get(TOMORROW)
    user.send("approve")
    assert stored("beedb_approved_words") == answers(day(1))


def test_a_command_about_another_day_outdates_nothing(daily, user):
    user.get(TOMORROW)
    run(f"archive set {day(2)} g aeinrt")
    assert "The center is now H" in user.send("center", center="h").notes


@pytest.mark.parametrize(
    ("address", "form", "typed", "choice"),
    [
        (TODAY, "reroll", {}, "Change it"),
        (f"/day/{day(-1)}", "center", {"center": "a"}, "Change it"),
        (TOMORROW, "swap", {"other": day(0)}, "Change it"),
        (TOMORROW, "remove", {"word": "taco"}, "Change that day too"),
        ("/calendar", "holiday", {"holiday_from": day(0)}, "Take them away"),
        ("/find/gaeinrt", "put", {"day": day(-2)}, "Put it there"),
    ],
)
def test_changing_today_or_earlier_asks_first(daily, user, address, form, typed, choice):
    before, begun = file_bytes(), f"SELECT * FROM puzzles WHERE date <= '{day(0)}'"
    days = sql(begun)
    user.get(address)
    assert ("may have played" in user.send(form, **typed).question, file_bytes()) == (True, before)
    user.answer(choice)
    assert sql(begun) != days


def test_rewording_a_clue_of_todays_puzzle_asks_first(daily, user):
    user.get(TOMORROW + "?reword=taco")
    assert user.send("reword", definition="Lunch").question.endswith("Mon 1 Mar")
    assert "It is on 3 days: Mon 1 Mar, Tue 2 Mar, Thu 4 Mar" in user.answer("Change it").notes


def test_an_edit_changes_no_other_word_and_no_published_puzzle(daily, user):
    published = ["chariot", "cirri", "chitchat", "cocoa"]
    import_records(record(day(1), answers=published))
    import_records(record(day(1), answers=published), options="--series mine")
    user.get(TOMORROW + "?series=daily")
    assert "'mine'" in user.send("remove", word="chitchat").notes
    found = sql("SELECT series, count(*) FROM puzzle_answers WHERE series != 'daily' GROUP BY 1")
    assert found == [("mine", 3), ("nyt", 4)]


def test_publishing_asks_before_it_replaces_a_day(daily, user):
    user.get("/publish")
    run("words remove jukebox")
    assert user.send("look", do="publish").question.endswith("with no pangram: Fri 5 Mar")
    assert (calendar()[day(4)], Path("daily-site").exists()) == (("bejkoux", "j"), False)


def test_a_broken_theme_leaves_the_rest_of_the_page_and_is_not_overwritten(daily, user):
    run("archive plan --theme", write_list(['title = "Hive"'], "theme.toml"))
    Path("theme.toml").write_text("title = Hive")
    assert "not valid TOML" in user.get("/publish").text
    assert "not valid TOML" in user.send("look", title="Other").error
    assert Path("theme.toml").read_text() == "title = Hive"


def test_an_answer_holds_only_for_the_question_that_was_asked(daily, user, clock):
    user.get(f"/day/{day(3)}")
    user.send("remove", word="taco")
    assert user.page.question.endswith("Mon 1 Mar")
    clock(datetime.date.fromisoformat(day(1)))
    assert user.answer("Change that day too").question.endswith("Tue 2 Mar")
    assert "taco" in stored("words")


def test_an_edit_reaches_the_coming_days_of_every_series_and_its_undoing_does_too(daily, user):
    run(f"archive set {day(5)} t achior --series other")
    user.get("/words?series=daily")
    user.send("remove", word="taco")
    notes = user.answer("Change only the coming days").notes
    assert "Updated 2 days: Tue 2 Mar, Thu 4 Mar Updated 1 day of the series 'other': Sat 6 Mar" in notes
    assert [n for n in range(-1, 6) if "taco" in answers(day(n))] == [-1, 0]
    user.get("/edits?series=daily")
    user.send("undo", edit=user.page.text_of('name="edit" value="(.*?)"'))
    assert [n for n in range(-1, 6) if "taco" in answers(day(n))] == [-1, 0, 1, 3, 5]


def test_a_day_that_would_lose_its_pangram_gets_another_puzzle_only_if_the_user_agrees(daily, user):
    before = file_bytes()
    user.get(f"/day/{day(4)}")
    assert "no pangram" in user.send("remove", word="jukebox").question
    assert file_bytes() == before
    user.answer("Go on, and take another puzzle")
    assert (calendar()[day(4)][0] != "bejkoux", "jukebox" in stored("words")) == (True, False)


def test_a_day_shows_an_edit_that_has_not_reached_it(daily, user):
    run("words bonus taco")
    assert ("taco taken out" in user.get(TOMORROW).text, "would lose taco" in user.page.text) == (True, True)
    user.send("refresh")
    assert "taco" not in answers(day(1))


def test_a_flagged_suggestion_is_added_only_after_a_question(daily, user):
    user.get("/suggestions?words=shit")
    assert "offensive or sensitive words: shit" in user.send("add", ticked="shit").question
    assert "shit" not in stored("words")


@pytest.mark.parametrize(
    ("address", "form", "typed", "said"),
    [
        ("/calendar", "plan", {"max_words": "many"}, "“Most words” needs a whole number"),
        ("/calendar", "plan", {"weekdays": []}, "“Days of the week” has no day ticked"),
        ("/calendar", "fill", {"last": "9999-01-01"}, "“Last day” needs a date within 10 years"),
        ("/calendar", "holiday", {"holiday_from": day(9), "holiday_to": day(8)}, "“Last day off” is before"),
        (TOMORROW, "swap", {"other": day(2)}, "“Swap with” needs another day that has a puzzle"),
        (
            "/find",
            "search",
            {"min_words": "9", "max_words": "8"},
            "“Fewest words” (9) is above “Most words” (8)",
        ),
        ("/find", "search", {"center": "ab"}, "“Center” is 'ab', which is not one letter"),
        ("/publish", "look", {"title": "Hive", "url": "here"}, "“Web address”: 'here' is not a web address"),
    ],
)
def test_an_error_is_in_its_form_names_its_field_and_keeps_what_was_typed(
    daily, user, address, form, typed, said
):
    user.get(address)
    page = user.send(form, **typed)
    assert said in page.text_of(f'<form id="{form}-form"(.*?)</form>')
    for name, value in typed.items():
        assert page.forms[form][1].getlist(name) == (value if isinstance(value, list) else [value])


def test_advice_names_only_what_the_desk_has(daily, user):
    user.get("/calendar")
    assert user.send("plan", min_words="400").error.endswith("lower “Fewest words” (now 400).")
    user.get("/publish")
    logo = FileStorage(io.BytesIO(b"no picture"), "crest.png")
    assert user.send("look", logo=logo).error.startswith("“Logo”, crest.png: it is not a whole SVG")
    user.get("/suggestions")
    said = user.send("check", list=FileStorage(io.BytesIO(b"caf\xe9\n"), "week.txt")).error
    assert ("not valid UTF-8" in said, "encoding" in said, "paste them in the box" in said) == (
        True,
        False,
        True,
    )


def test_a_busy_file_keeps_the_form_and_the_advice_that_can_be_taken(daily, user, monkeypatch):
    monkeypatch.setenv("BEEDB_TIMEOUT", "0")
    user.get(TOMORROW)
    with beedb.open(writable=True) as db, db.transaction():
        assert user.send("reroll").error.endswith("Try again when that has finished.")
    assert "another puzzle" in user.send("reroll").notes


def test_the_start_page_keeps_a_files_own_list_unless_told_twice(invented, user):
    words = stored("words")
    user.send("start", readers="children")
    assert "would take its place" in user.page.question
    user.get("/start")
    user.send("start", last=day(4))
    assert "Chose 5 puzzles" in user.wait().notes
    user.get("/start")
    assert "no other series has" in user.send("start", name="daily").error
    user.send("start", name="Room 12", last=day(1))
    assert "Chose 2 puzzles" in user.wait().notes
    assert (stored("words"), len(sql("SELECT 1 FROM puzzles"))) == (words, 7)


def test_starting_again_keeps_the_old_file_whole(daily, user):
    before = file_bytes()
    user.get("/start")
    user.send("again")
    assert "Who are the puzzles for?" in user.answer("Start again").text
    (kept,) = Path().glob("*.db")
    assert (kept.name.startswith("bee-2027-03-01-"), kept.read_bytes()) == (True, before)


def test_the_language_is_first_that_of_the_browser(user):
    for asked, lang in (
        ("en-GB,en;q=0.9", "en-GB"),
        ("en-US,en;q=0.9", "en"),
        ("de-AT,de;q=0.9", "de"),
        ("ja", "en"),
    ):
        assert user.get("/start", **{"Accept-Language": asked}).forms["start"][1]["lang"] == lang


def test_publishing_saves_the_look_and_names_the_gaps_that_readers_will_meet(daily, user):
    run("archive plan --ahead 0")
    user.get("/publish")
    assert (
        "no puzzle on 1 day, until you add days: Wed 3 Mar"
        in user.send("look", do="publish", title="Hive").notes
    )
    assert "<title>Hive" in Path("daily-site/index.html").read_text("utf-8")


def test_a_choice_outside_the_plan_is_questioned_and_the_old_puzzle_is_offered_back(daily, user):
    run("archive plan --avoid er")
    user.get("/find/gaeinrt")
    assert "; Never E with R)" in user.send("put", day=day(4)).question
    assert "Most words: 64" in user.page.question
    user.get(user.answer("Put it there").text_of('<a href="([^"]*)">Put &#39;jukebox&#39; back'))
    user.send("put")
    user.answer("Put it there")
    assert calendar()[day(4)] == ("bejkoux", "j")


def test_a_spelling_list_is_spread_over_a_week(daily, user):
    run(f"generate --start {day(7)} --days 2")
    user.get("/find?words=night%0Aoval%0Acomic%0Atoga")
    user.send("spread", monday=day(9))
    assert "Tue 9 Mar" in user.answer("Choose them").notes
    assert all(answers(day(n)) & {"night", "oval", "comic", "toga"} for n in (7, 8))
    user.get("/find?words=viewable%0Aknowledge")  # the first fits one set of letters, and the second none
    user.send("spread", monday=day(7))
    assert user.answer("Choose them").notes.startswith("viewable: Mon 8 Mar These did not fit: knowledge.")
    assert user.page.notes.endswith("keep their puzzles: Tue 9 Mar")


def test_the_published_games_archive_is_no_series_to_edit(small, desk, user):
    import_records(record("2023-01-01"))
    assert "Start a series" in user.get("/calendar?series=nyt").text


def test_a_list_with_too_few_puzzles_leads_to_the_plan(user):
    run("ingest", write_list(WORDS))
    user.get("/start")
    user.send("start", weekdays="mon")
    assert ("“Fewest words”" in user.wait().error, plan("daily")) == (True, {"weekdays": "mon"})
    user.send("plan", min_words="1", min_score="1")
    assert "Chose puzzles for 1 day" in user.send("fill", last=day(6)).notes


def test_a_build_that_fails_goes_back_to_the_form(user):
    assert "has to be English" in user.send("start", readers="children", lang="es").error
    Path("bee.db").mkdir()
    assert "folder" in user.get("/start").text


@pytest.mark.parametrize("path", sorted(ROOT.glob("tests/fixtures/format-*.db")), ids=lambda path: path.name)
def test_looking_changes_no_file_of_any_format(path, user):
    shutil.copy(path, "bee.db")
    pages = [user.get(address) for address in ("/", "/calendar", "/words", "/edits", "/publish", "/find")]
    if "search" in user.page.forms:
        pages.append(user.send("search", words="taco"))
    assert {page.status for page in pages} == {200}
    assert Path("bee.db").read_bytes() == path.read_bytes()
