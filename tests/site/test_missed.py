"""The words that a reader missed."""

from pathlib import Path

from tests.helpers import ANSWERS, as_json, run
from tests.site.reader import (
    assert_is_accessible,
    close_panel,
    come_back,
    expect,
    guess,
    open_day,
    publish,
    set_days,
    storage,
)


def open_missed(page):
    close_panel(page)
    page.click("#open-statistics")
    page.get_by_role("button", name="Words you missed").click()
    expect(page.locator("#panel .loading")).to_have_count(0)
    return [" ".join(row.split()) for row in page.locator("#panel li").all_inner_texts()]


def test_the_most_missed_come_first_with_their_meanings_and_today_is_not_spoiled(daily, visit):
    run("words define hooch", "Strong <b>drink</b>")
    set_days("c ahiort", 3)
    publish()
    page = visit(screen="phone")
    guess(page, *(word for word in ANSWERS if word not in ("hooch", "itch")))
    assert open_missed(page) == []
    expect(page.locator("#panel")).to_contain_text("No missed words yet")
    guess(come_back(page, 3), *(word for word in ANSWERS if word != "hooch"))
    guess(come_back(page, 4), "jukebo")
    before = storage(page)
    assert open_missed(page) == [
        "hooch: Strong <b>drink</b> Times missed: 2 of 2",
        "itch: Look up itch Times missed: 1 of 2",
    ]
    assert_is_accessible(page)
    assert storage(page) == before


def test_it_loads_the_last_30_days_played_and_only_when_it_is_opened(daily, visit):
    dates = [f"2027-{month:02}-{day:02}" for month in (1, 2) for day in range(1, 18)]
    for date in dates:
        run(f"archive set {date} c ahiort --series daily --force")
    publish()
    page = visit()
    for date in dates[:-1]:
        page.evaluate(f"location.hash = '{date}'")
        expect(page.locator("#date")).to_contain_text(f" {int(date[-2:])},")
        expect(page.locator("#game")).to_be_visible()
        guess(page, "taco")
    open_day(page, 2)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.click("#open-statistics")
    assert [url for url in asked if "/days/2027-0" in url and "2027-03" not in url] == []
    assert open_missed(page)[0].endswith("30 of 30")
    assert sorted(url.partition("/days/")[2][:10] for url in asked if "2027-03" not in url) == dates[3:-1]


def test_a_day_that_cannot_be_loaded_is_owned_up_to(daily, visit, host):
    page = visit(now="2027-03-01T12:00")
    guess(page, "grain")
    guess(come_back(page, 2), "taco")
    come_back(page, 4)
    page.evaluate("caches.open('beedb').then(cache => cache.delete('days/2027-03-01.js'))")
    host.fail()
    assert len(open_missed(page)) == 11
    expect(page.locator("#panel")).to_contain_text("could not be loaded")
    host.mend()
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("#panel")).to_contain_text("granite")


def test_the_record_that_a_reader_saves_goes_into_the_history(daily, visit):
    page = visit()
    guess(page, "taco", "coat", "chariot")
    page.click("#open-statistics")
    page.get_by_role("button", name="Move your record").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Save as a file").click()
    run("history import", Path(download.value.path()))
    (game,) = as_json("history list")
    assert (game["series"], game["date"], game["score"], game["max_score"]) == ("daily", "2027-03-02", 15, 74)
