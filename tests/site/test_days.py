"""The right day: at midnight, from a link, and from a cache."""

from pathlib import Path

import pytest

from tests.helpers import ANSWERS, run
from tests.site.reader import (
    archive,
    assert_is_accessible,
    close_panel,
    come_back,
    expect,
    found,
    give_up,
    guess,
    is_kept_offline,
    loaded,
    publish,
    refresh_with_coat,
    reload,
    set_clock,
    set_days,
    shows,
    standing,
    statistics,
)


def at_the_last_minute(visit, **settings):
    """The 1st, with the clock held a second before midnight."""
    page = visit(now="2027-03-01T23:50", **settings)
    page.clock.pause_at(page.evaluate("new Date(2027, 2, 1, 23, 59, 59).getTime()") / 1000)
    return page


@pytest.mark.parametrize("from_disk", [False, True])
def test_a_page_left_open_asks_the_host_for_the_new_day(daily, visit, from_disk):
    publish("--to 2027-03-01")
    page = visit(now="2027-03-01T12:00", from_disk=from_disk)
    publish("--to 2027-03-02")
    set_clock(page, "2027-03-02T08:00")
    shows(page, 2)
    expect(page.locator("#verdict")).to_contain_text("Here is a new puzzle")


def test_a_cached_page_gets_new_days_and_new_answers(daily, visit, host):
    publish("--to 2027-03-01")
    page = visit(now="2027-03-01T12:00", service_workers="block")
    publish()
    assert guess(come_back(page, 2), "coat") == "coat: Bonus word: no points"
    refresh_with_coat()
    assert (found(come_back(page, 2)), host.asked.count("/public/")) == (["coat"], 1)


def test_a_cached_page_of_an_older_beedb_is_fetched_again_once(daily, browser, host):
    def open_site():
        page.goto("about:blank")
        page.goto(host.url + "public/")
        return loaded(page).locator("h1")

    old = Path("public/index.html")
    old.write_text(old.read_text("utf-8").replace('"edition"', '"unknown"'), "utf-8")
    # The clock of `visit` would hide from the page how it was opened.
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        expect(open_site()).to_have_text("Spelling Bee")
        publish("--title Newer")
        expect(open_site()).to_have_text("Newer")
        expect(open_site()).to_have_text("Newer")
    assert host.asked.count("/public/") == 3


def test_a_page_left_open_can_draw_a_day_of_another_alphabet_and_size(daily, visit):
    page = visit()
    Path("es.txt").write_text("niño\nñoño\ntiñon", "utf-8")
    run("build es.txt --lang es --size 5")
    set_days("ñ inot", 3)
    publish()
    set_clock(page, "2027-03-03T08:00")
    shows(page, 3)
    assert (page.locator("#hive button").count(), page.text_content("#hive .center")) == (5, "Ñ")


def test_a_late_day_appears_when_it_reaches_the_host(daily, visit):
    publish("--to 2027-03-01")
    page = visit()
    expect(page.locator("#closed p")).to_have_text("The puzzle for March 2, 2027 is not out yet.")
    publish()
    page.clock.fast_forward("01:01")
    shows(page, 2)


def test_a_late_day_comes_to_a_reader_who_is_playing_the_latest(daily, visit):
    publish("--to 2027-03-01")
    page = visit()
    page.get_by_text("Play the latest puzzle").click()
    shows(page, 1)
    page.keyboard.type("tig")
    publish()
    page.clock.fast_forward("01:01")
    is_kept_offline(page, 2, 4)
    assert guess(page, "er").startswith("tiger: +5")
    page.keyboard.type("t")
    page.clock.fast_forward("01:01")
    shows(page, 2)


def test_a_day_that_has_left_the_host_is_not_called_the_time_before_the_first(daily, visit):
    publish("--from 2027-03-04")
    said = "There is no puzzle for March 2, 2027. The next one is on March 4, 2027."
    assert visit("public/").text_content("#closed p") == said


def test_midnight_waits_for_a_half_typed_word_and_shows_its_result(daily, visit):
    page = at_the_last_minute(visit)
    page.keyboard.type("tig")
    page.clock.run_for("00:30")
    guess(page, "er")
    page.clock.run_for(2000)
    assert (page.text_content("#date"), page.text_content("#verdict")) == ("March 1, 2027", "+5")
    page.clock.run_for(2000)
    shows(page, 2)
    page.clock.resume()
    assert (standing(page), statistics(page)["Streak"]) == (("Beginner", 0), 1)
    page.click("#open-yesterday")
    expect(page.locator("#panel li")).to_have_text(["grain", "granite", "great", "tearing", "tiger✓"])


def test_a_stray_letter_holds_the_old_day_for_a_minute_and_yesterday_spoils_nothing(daily, visit):
    run("archive set 2027-02-28 j bekoux --series daily --force")
    publish()
    page = at_the_last_minute(visit)
    page.keyboard.type("t")
    page.clock.run_for("00:55")
    page.click("#open-yesterday")
    expect(page.locator("#panel li")).to_have_text(["jukebox"])
    page.clock.run_for("00:07")
    shows(page, 2)
    assert (page.input_value("#entry"), page.is_visible("#panel")) == ("", False)


def test_a_new_day_is_not_hidden_behind_the_word_list_or_a_panel(daily, visit):
    page = visit(now="2027-03-01T12:00", screen="phone")
    page.tap("summary")
    page.tap("#open-give-up")
    set_clock(page, "2027-03-02T08:00")
    shows(page, 2)
    assert (page.is_visible("#open-share"), page.is_visible("#panel")) == (False, False)


@pytest.mark.parametrize("name", ["Share", "Move your record"])
def test_midnight_waits_for_a_panel_that_is_being_copied_from(daily, visit, name):
    page = visit(now="2027-03-01T23:00")
    guess(page, "grain")
    if name != "Share":
        page.click("#open-statistics")
    page.get_by_role("button", name=name).click()
    expect(page.locator("#panel-title")).to_have_text(name)
    page.clock.fast_forward("05:00:00")
    page.clock.run_for(3000)
    assert (page.is_visible("#panel"), page.text_content("#date")) == (True, "March 1, 2027")
    close_panel(page)
    shows(page, 2)


@pytest.mark.parametrize("from_disk", [False, True])
@pytest.mark.parametrize("way", ["left open", "reloaded"])
def test_a_link_to_today_is_a_visit_to_today(daily, visit, way, from_disk):
    page = visit("public/index.html#2027-03-01", now="2027-03-01T12:00", from_disk=from_disk)
    guess(page, "grain")
    assert ("#" in page.url, page.is_visible("#earlier-day")) == (False, False)
    set_clock(page, "2027-03-02T08:00")
    shows(reload(page) if way == "reloaded" else page, 2)


def test_a_link_that_came_a_day_early_moves_on_too(daily, visit):
    page = visit("public/#2027-03-01", now="2027-02-28T12:00")
    for day in (1, 2):
        set_clock(page, f"2027-03-0{day}T08:00")
        shows(page, day)


def test_an_earlier_day_says_so_and_stays_at_midnight_with_its_half_typed_word(daily, visit):
    page = visit("public/#2027-03-01", now="2027-03-03T12:00")
    expect(page.get_by_text("This is not today’s puzzle.")).to_be_in_viewport()
    assert not page.is_visible("#today")  # the 3rd has no puzzle
    page.keyboard.type("tig")
    set_clock(page, "2027-03-04T08:00")
    expect(page.locator("#today")).to_be_visible()
    assert guess(page, "er").startswith("tiger: +5")
    assert_is_accessible(page)
    assert statistics(page)["Best streak"] == 0
    page.click("#today")
    shows(page, 4)
    assert not page.is_visible("#earlier-day")
    page.go_back()
    shows(page, 1)


@pytest.mark.parametrize(("path", "day"), [("public/#2027-03-04", 2), ("public/", 3)])
def test_play_the_latest_does_not_pin_the_address(daily, visit, path, day):
    page = visit(path, now=f"2027-03-0{day}T12:00")
    page.get_by_text("Play the latest puzzle").click()
    shows(page, 2)
    shows(reload(page), 2)
    set_clock(page, "2027-03-04T08:00")
    shows(page, 4)
    assert "2027" not in page.url


@pytest.mark.parametrize(
    ("now", "link", "said", "latest"),
    [
        ("02-20", "", "The first puzzle is on March 1, 2027.", None),
        ("03-02", "#2027-03-04", "The puzzle for March 4, 2027 is not out yet.", "C"),
        ("03-03", "", "There is no puzzle for March 3, 2027. The next one is on March 4, 2027.", "C"),
        ("03-04", "#2027-03-03", "There is no puzzle for March 3, 2027.", "J"),
        ("06-01", "", "There is no puzzle for June 1, 2027. The series ended on March 4, 2027.", "J"),
    ],
)
def test_a_day_with_no_puzzle_says_why_and_offers_what_there_is(daily, visit, now, link, said, latest):
    page = visit(f"public/{link}", now=f"2027-{now}T09:00")
    assert (page.text_content("#closed p"), page.locator("#closed a").count()) == (said, bool(latest))
    assert_is_accessible(page)
    if latest:
        page.click("#closed a")
        expect(page.locator("#hive .center")).to_have_text(latest)


def test_the_archive_goes_by_month_and_has_no_day_before_its_date(daily, visit):
    for date in ("2026-12-31", "2027-02-27", "2027-02-28"):
        run(f"archive set {date} c ahiort --series daily --force")
    publish()
    page = visit()
    guess(page, "taco")
    assert archive(page) == ["March 2, 2027 Good Start", "March 1, 2027"]
    page.click("#open-archive")
    assert page.locator("option").all_text_contents() == ["March 2027", "February 2027", "December 2026"]
    page.get_by_label("Month", exact=True).select_option("2026-12")
    expect(page.locator("#panel li")).to_have_text(["December 31, 2026"])
    page.get_by_label("Later month").click()
    page.get_by_text("February 27, 2027").click()
    expect(page.locator("#game")).to_be_visible()
    guess(page, ANSWERS[2])
    give_up(page)
    assert archive(page) == ["February 28, 2027", "February 27, 2027 Gave up Solid"]
    assert page.url.endswith("#2027-02-27")
    page.go_back()
    shows(page, 2)


def test_a_dated_single_file_opens_before_its_date(daily, visit):
    run("site --series daily --date 2027-03-02 --out game.html")
    page = visit("game.html", now="2027-02-01T12:00", from_disk=True)
    shows(page, 2)
    assert guess(page, "taco").startswith("taco: +1")
