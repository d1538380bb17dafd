"""The site on a bad network, and offline."""

from pathlib import Path

import pytest

from tests.helpers import run
from tests.site.reader import (
    assert_is_accessible,
    come_back,
    expect,
    found,
    go_offline,
    go_online,
    guess,
    is_kept_offline,
    loaded,
    open_day,
    publish,
    refresh_with_coat,
    reload,
    set_clock,
    set_days,
    shows,
    wait_until,
)

FAILED = "The puzzle could not be loaded."


def test_a_silent_host_shows_loading_then_a_failure_then_the_day(daily, visit, host):
    page = visit()
    host.fail("silent", "2027-03-01")
    page.evaluate("location.hash = '2027-03-01'")
    expect(page.locator("#closed")).to_have_text("Loading the puzzle…")
    wait_until(page, "document.querySelector('script[src*=\"2027-03-01\"]')")
    page.clock.fast_forward("00:11")
    expect(page.locator("#closed p")).to_contain_text(FAILED)
    assert_is_accessible(page)
    host.mend()
    page.clock.fast_forward("00:30")
    shows(page, 1)


def test_a_slow_host_is_given_longer_the_next_time(daily, visit, host):
    page = visit()
    host.fail("silent", "2027-03-01")
    page.evaluate("location.hash = '2027-03-01'")
    asking = "document.querySelector('script[src*=\"2027-03-01\"]')"
    wait_until(page, asking)
    page.clock.fast_forward("00:11")
    expect(page.locator("#closed p")).to_contain_text(FAILED)
    wait_until(page, asking)
    page.clock.fast_forward("00:15")
    assert page.evaluate(f"Boolean({asking})")


def test_yesterday_keeps_trying_too(daily, visit, host):
    page = visit()
    host.fail()
    page.click("#open-yesterday")
    expect(page.locator("#panel")).to_contain_text(FAILED)
    host.mend()
    page.clock.fast_forward("00:05")
    expect(page.locator("#panel li")).to_have_count(5)


def test_a_new_page_is_never_run_with_the_kept_script_of_an_old_one(daily, visit, host):
    page = visit()
    is_kept_offline(page, 2)
    html, script = Path("public/index.html"), Path("public/beedb.js")
    html.write_text(html.read_text("utf-8").replace("beedb.js?", "beedb.js?new"), "utf-8")
    script.write_text("window.isNew = true;" + script.read_text("utf-8"), "utf-8")
    assert reload(page).evaluate("window.isNew")


def test_a_day_is_not_denied_while_the_host_cannot_be_asked(daily, visit, host):
    page = visit()
    go_offline(page, host)
    set_days("g aeinrt", 3)
    publish()
    set_clock(page, "2027-03-03T08:00")
    expect(page.locator("#closed p")).to_contain_text(FAILED)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)  # so that no timer does the asking
    go_online(page, host)
    shows(page, 3)


@pytest.mark.parametrize("fault", ["down", "error", "silent"])
def test_after_one_visit_it_opens_offline(daily, visit, host, fault):
    host.headers = {"Cache-Control": "no-store"}
    page = visit()
    guess(page, "taco")
    is_kept_offline(page, 2)
    host.fail(fault)
    page.goto(page.url + "index.html?from=mail", wait_until="commit")
    assert (found(loaded(page)), guess(page, "itch")[:8]) == (["taco"], "itch: +1")


def test_offline_it_has_the_next_days_and_those_opened_and_no_other(daily, visit, host):
    set_days("c ahiort", 5, 6, 7)
    run("archive set 2027-02-28 j bekoux --series daily --force")
    publish()
    page = visit()
    open_day(page, 1)
    is_kept_offline(page, 1, 2, 4, 5, 6)
    go_offline(page, host)
    for day in (2, 4, 5, 6):
        shows(come_back(page, day), day)
    open_day(page, 1)
    assert FAILED in come_back(page, 7).text_content("#closed")
    page.evaluate("location.hash = '2027-02-28'")
    expect(page.locator("#date")).to_have_text("February 28, 2027")
    expect(page.locator("#closed p")).to_contain_text(FAILED)


def test_old_answers_go_as_soon_as_the_network_is_back(daily, visit, host):
    page = visit()
    is_kept_offline(page, 2)
    go_offline(page, host)
    refresh_with_coat()
    publish("--title Renamed")
    assert guess(reload(page), "coat") == "coat: Bonus word: no points"
    page.keyboard.type("ta")
    go_online(page, host)
    expect(page.locator("#found li")).to_have_text(["coat"])
    assert guess(page, "co").startswith("taco: +1")
    assert reload(page).title() == "Renamed"
    go_offline(page, host)
    assert (reload(page).title(), found(page)) == ("Renamed", ["coat", "taco"])


def test_the_publishers_own_worker_and_files_are_left_alone(daily, visit, host):
    Path("public/theirs.js").write_text("")
    Path("public/about.html").write_text('<link rel="icon" href="data:,"><iframe></iframe>')
    page = visit("public/about.html")
    page.evaluate(
        "navigator.serviceWorker.register('theirs.js').then(() => navigator.serviceWorker.ready) && 0"
    )
    wait_until(page, "navigator.serviceWorker.getRegistration().then(r => Boolean(r?.active))")
    page.goto(host.url + "public/")
    loaded(page).wait_for_timeout(500)
    assert "/public/beedb-offline.js" not in host.asked

    page = visit()
    is_kept_offline(page, 2)
    with page.expect_response("**/about.html") as answer:
        page.goto(host.url + "public/about.html")
    assert not answer.value.from_service_worker


def test_tomorrows_link_does_not_keep_tomorrow_out_of_the_offline_copy(daily, visit, host):
    page = visit("public/#2027-03-02", now="2027-03-01T12:00")
    is_kept_offline(page, 1, 2, 4)
    go_offline(page, host)
    shows(come_back(page, 2), 2)
