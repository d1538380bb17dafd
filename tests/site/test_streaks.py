"""What the reader's record adds up to."""

import pytest

from tests.helpers import run
from tests.site.reader import (
    WORD_OF,
    archive,
    close_panel,
    come_back,
    expect,
    found,
    go_offline,
    go_online,
    guess,
    is_kept_offline,
    open_day,
    play_on,
    publish,
    reload,
    set_clock,
    set_days,
    shows,
    statistics,
    streaks,
)


def test_statistics_count_words_and_the_two_highest_ranks(daily, visit):
    page = visit(now="2027-03-01T12:00")
    guess(page, "granite", "tearing", "grain")
    guess(come_back(page, 2), "taco", "coat")
    guess(come_back(page, 4), "jukebox")
    figures = {"Puzzles played": 3, "Streak": 3, "Best streak": 3, "Words": 5, "Genius": 2, "Queen Bee": 1}
    assert statistics(page) == figures
    assert statistics(come_back(page, 20)) == figures


@pytest.mark.parametrize("change", ["from", "replace", "remove", "fill the gap"])
def test_statistics_do_not_follow_what_is_published(daily, visit, change):
    page = visit(now="2027-03-01T12:00")
    play_on(page, 1, 2, 4)
    before = statistics(page)
    if change == "replace":
        set_days("j bekoux", 2)
    elif change == "fill the gap":
        set_days("c ahiort", 3)
    elif change == "remove":
        run("archive remove 2027-03-01 2027-03-02 --series daily")
    publish("--from 2027-03-04" if change == "from" else "")
    reload(page)
    if change == "replace":
        open_day(page, 2)
        assert found(page) == []
    assert (statistics(page), before["Streak"]) == (before, 3)
    assert "March 2, 2027 Good Start" in archive(page)


def test_a_gap_keeps_the_streak_on_a_site_that_has_only_the_day_itself(daily, visit):
    page = visit(now="2027-03-01T12:00")
    for day in (1, 2, 4):
        publish(f"--from 2027-03-0{day} --to 2027-03-0{day}")
        play_on(page, day)
    assert streaks(page) == (3, 3)


def test_a_missed_day_ends_the_streak_and_playing_it_later_does_not_mend_it(daily, visit):
    set_days("c ahiort", 5, 6, 7)
    publish()
    page = visit(now="2027-03-01T12:00")
    play_on(page, 1, 2)
    assert streaks(come_back(page, 4)) == (2, 2)  # the 3rd has no puzzle, and the 4th is not over
    assert streaks(come_back(page, 5)) == (0, 2)
    guess(page, "taco")
    assert streaks(page) == (1, 2)
    open_day(page, 4)
    guess(page, "jukebox")
    assert (streaks(page), statistics(page)["Puzzles played"]) == ((1, 2), 4)


def test_days_from_the_archive_make_no_streak(daily, visit):
    page = visit(now="2027-03-05T12:00")
    for day, word in WORD_OF.items():
        open_day(page, day)
        guess(page, word)
        close_panel(page)
    assert (streaks(page), statistics(page)["Puzzles played"]) == ((0, 0), 3)


@pytest.mark.parametrize(("came_on", "due"), [([4, 5], (3, 3)), ([], (1, 2))])
def test_a_late_upload_keeps_the_streak_of_a_reader_who_came_for_it(daily, visit, came_on, due):
    set_days("c ahiort", 5, 6, 7)
    publish("--to 2027-03-02")
    page = visit(now="2027-03-01T12:00")
    play_on(page, 1, 2)
    for day in came_on:
        assert streaks(come_back(page, day)) == (2, 2)
    publish()
    play_on(page, 5)
    assert (streaks(page), streaks(come_back(page, 7))[0]) == (due, 0)


@pytest.mark.parametrize(
    ("fault", "came_on", "due"),
    [
        (("error", "days/"), [5, 6], 4),
        (("down",), [5, 6], 4),
        (("down",), [5], 1),
        (("error", "series"), [6], 1),
    ],
)
def test_a_day_that_could_not_be_loaded_keeps_the_streak_of_a_reader_who_came(
    daily, visit, host, fault, came_on, due
):
    set_days("c ahiort", 5, 6, 7)
    publish("--to 2027-03-04")
    page = visit(now="2027-03-01T12:00")
    play_on(page, 1, 2, 4)
    is_kept_offline(page, 4)
    page.goto("about:blank")
    publish()
    host.fail(*fault)
    for day in came_on:
        set_clock(page, f"2027-03-0{day}T12:00")
        page.goto(host.url + "public/")
        expect(page.locator("#closed p")).to_contain_text("could not be loaded")
    host.mend()
    play_on(page, 7)
    assert streaks(page) == (due, max(due, 3))


def test_a_reader_who_leaves_a_silent_host_came_too(daily, visit, host):
    publish("--to 2027-03-01")
    page = visit(now="2027-03-01T12:00", service_workers="block")
    play_on(page, 1)
    host.fail("silent", "series")
    set_clock(page, "2027-03-02T12:00")
    expect(page.locator("#closed")).to_have_text("Loading the puzzle…")
    page.goto("about:blank")
    host.mend()
    publish()
    set_clock(page, "2027-03-04T12:00")
    page.goto(host.url + "public/")
    play_on(page, 4)
    assert streaks(page) == (2, 2)


@pytest.mark.parametrize("is_offline", [False, True])
def test_a_series_that_ended_and_was_filled_in_later_keeps_the_streak(daily, visit, host, is_offline):
    page = visit(now="2027-03-01T12:00")
    play_on(page, 1, 2, 4)
    is_kept_offline(page, 4)
    if is_offline:
        go_offline(page, host)
    for day in (5, 6):
        assert streaks(come_back(page, day)) == (3, 3)
    set_days("c ahiort", 5, 6, 7, 8)
    publish()
    go_online(page, host)
    assert streaks(come_back(page, 7)) == (3, 3)
    guess(page, "taco")
    assert (streaks(page), streaks(come_back(page, 9))) == ((4, 4), (0, 4))


def test_a_reader_who_came_by_an_old_link_while_the_host_was_down_came_too(daily, visit, host):
    page = visit(now="2027-03-04T12:00")
    play_on(page, 4)
    is_kept_offline(page, 4)
    page.goto("about:blank")
    host.fail("error")
    set_clock(page, "2027-03-05T12:00")
    page.goto(host.url + "public/#2027-03-04")
    shows(page, 4)
    set_days("c ahiort", 5, 6)
    publish()
    host.mend()
    play_on(page, 6)
    assert streaks(page) == (2, 2)


def test_a_failure_after_a_gap_still_counts_when_the_gap_is_filled(daily, visit, host):
    set_days("c ahiort", 5)
    publish("--to 2027-03-02")
    page = visit(now="2027-03-01T12:00")
    play_on(page, 1, 2)
    is_kept_offline(page, 2)
    go_offline(page, host)
    come_back(page, 4)
    publish()
    go_online(page, host)
    play_on(page, 5)
    set_days("c ahiort", 3)
    publish()
    assert streaks(reload(page)) == (3, 3)
