"""The reader's record: what is kept, and what it adds up to."""

import json
import shutil

import pytest

from tests.helpers import ANSWERS, ROOT, run
from tests.site.reader import (
    archive,
    close_panel,
    come_back,
    expect,
    found,
    give_up,
    guess,
    new_tab,
    open_day,
    publish,
    reload,
    set_days,
    standing,
    statistics,
    storage,
)

COUNT_WRITES = """
window.writes = 0;
for (const name of ["setItem", "removeItem"]) {
  const real = Storage.prototype[name];
  Storage.prototype[name] = function (...values) { window.writes++; return real.apply(this, values) };
}"""
# A tab's view of storage lags what another tab writes. This one's lags until `catchUp()`.
LAG = """() => {
  const real = localStorage;
  const view = {...real};
  const methods = {
    getItem: (key) => view[key] ?? null,
    setItem: (key, value) => real.setItem(key, view[key] = value),
    removeItem: (key) => (delete view[key], real.removeItem(key)),
  };
  let shown = Object.setPrototypeOf(view, methods);
  Object.defineProperty(window, "localStorage", {get: () => shown});
  window.catchUp = () => { shown = real };
}"""


def test_idle_tabs_write_nothing_and_ask_for_nothing(daily, visit, host):
    tabs = [visit(script=COUNT_WRITES)]
    tabs.append(new_tab(tabs[0]))
    guess(tabs[0], "taco")
    expect(tabs[1].locator("#found li")).to_have_text(["taco"])
    tabs[0].wait_for_timeout(500)
    before = [tab.evaluate("writes") for tab in tabs], host.asked.count("/public/beedb-series.js")
    tabs[0].clock.run_for("10:00")
    tabs[0].wait_for_timeout(500)
    assert ([tab.evaluate("writes") for tab in tabs], host.asked.count("/public/beedb-series.js")) == before
    assert before[0][1] == 0


def test_words_entered_in_two_tabs_by_turns_are_all_kept(daily, visit):
    tabs = [visit()]
    tabs.append(new_tab(tabs[0]))
    for turn, word in enumerate(ANSWERS[:6]):
        guess(tabs[turn % 2], word)
    for tab in tabs:
        expect(tab.locator("#found li")).to_have_text(ANSWERS[:6])
    assert found(reload(tabs[0])) == ANSWERS[:6]


def test_a_tab_that_has_not_seen_anothers_word_cannot_overwrite_it(daily, visit):
    first = visit()
    guess(first, "actor")
    second = new_tab(first)
    second.evaluate(LAG)
    guess(first, "taco")
    guess(second, "itch")
    assert found(second) == ["actor", "itch"]
    expect(first.locator("#found li")).to_have_text(["actor", "itch", "taco"])
    second.evaluate("catchUp()")
    guess(second, "roach")
    assert found(reload(second)) == ["actor", "itch", "roach", "taco"]
    assert len([key for key in storage(second) if "2027-03-02" in key]) == 1


def test_a_republished_day_keeps_every_word_and_the_rank_once_reached(daily, visit):
    page = visit()
    guess(page, "coat", *ANSWERS)
    close_panel(page)
    for command in (
        "words remove hooch",
        "words add coat tacit",
        "archive refresh 2027-03-02 --series daily",
    ):
        run(command)
    publish()
    reload(page)
    assert (standing(page), "coat" in found(page)) == (("Genius", 70), True)
    assert page.text_content("#found p") == "Bonus words: hooch"
    assert (archive(page)[0], statistics(page)["Queen Bee"]) == ("March 2, 2027 Queen Bee", 1)


def test_an_added_word_is_a_bonus_word_on_a_day_that_was_not_refreshed(daily, visit):
    run("words add coat")
    publish()
    assert guess(visit(), "coat") == "coat: Bonus word: no points"


def test_a_replaced_day_says_so_once_and_still_lists_the_earlier_words(daily, visit):
    page = visit()
    guess(page, "taco", "chariot")
    set_days("g aeinrt", 2)
    publish()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#verdict")).to_contain_text("This puzzle was changed.")
    assert page.text_content("#found") == "Words for the earlier letters: taco, chariot"
    assert (reload(page).text_content("#verdict"), "taco" in page.text_content("#found")) == ("", True)
    set_days("j bekoux", 2)
    publish()
    assert [reload(page).text_content("#verdict")[:11] for _ in range(2)] == ["This puzzle", ""]


def test_a_folder_on_disk_can_be_moved(daily, visit):
    page = visit(from_disk=True)
    guess(page, "taco")
    shutil.move("public", "moved")
    assert found(new_tab(page, page.url.replace("public/", "moved/"))) == ["taco"]


def test_words_of_the_first_format_still_count_after_their_day_is_replaced(daily, visit):
    old = json.dumps({"words": ["grain", "tiger"], "gaveUp": "", "rank": "Solid", "toTop": 5, "count": 2})
    page = visit(script=f"if (location.host) localStorage.setItem('beedb:daily:2027-03-02', {old!r})")
    guess(page, "taco", "coat")
    assert statistics(page)["Words"] == 3


def test_two_sites_of_one_series_name_keep_their_own_records(daily, visit):
    run("site --series daily --out public/other")
    page = visit()
    guess(page, "chariot")
    other = new_tab(page, page.url.replace("public/", "public/other/"))
    assert (found(other), statistics(other)["Puzzles played"]) == ([], 0)
    give_up(other)
    assert (found(reload(page)), archive(page)[0]) == (["chariot"], "March 2, 2027 Solid")


def test_a_record_follows_its_series_and_not_the_spelling_of_the_address(daily, visit):
    page = visit()
    guess(page, "taco")
    assert found(new_tab(page, page.url + "index.html?from=mail")) == ["taco"]
    run("archive set 2027-03-02 c ahiort --series weekly")
    shutil.rmtree("public")
    run("site --series weekly --out public")
    assert (found(reload(page)), statistics(page)["Puzzles played"]) == ([], 0)
    shutil.rmtree("public")
    publish()
    assert found(reload(page)) == ["taco"]


@pytest.mark.parametrize("from_disk", [False, True])
def test_progress_from_a_site_that_the_release_wrote_opens_whole(daily, visit, host, from_disk):
    host.headers = {"Cache-Control": "no-cache"}
    shutil.rmtree("public")
    shutil.copytree(ROOT / "tests/fixtures/site-0007", "public")
    page = visit(now="2027-03-04T12:00", from_disk=from_disk)
    for day, words in ((4, ["jukebox"]), (1, ["tiger", "grain"]), (2, ["taco", "coat", "chariot"])):
        open_day(page, day)
        guess(page, *words)
        page.keyboard.press("Escape")  # a click would leave that release's keyboard dead
    give_up(page)
    before, stored = statistics(page), storage(page)
    assert list(before.values()) == [3, 3, 3, 5, 1, 1]

    publish("--from 2027-03-04")
    come_back(page, 4)
    assert (page.is_visible("#panel"), statistics(page)) == (False, before)
    days = ["March 4, 2027 Queen Bee", "March 2, 2027 Gave up Solid", "March 1, 2027 Solid"]
    assert archive(page) == days
    publish()
    open_day(page, 2)
    assert [word for word in found(page) if "✓" in word] == ["chariot✓", "taco✓"]
    assert (page.text_content("#found p"), page.is_disabled("#entry")) == ("Bonus words: coat", True)
    open_day(page, 1)
    guess(page, "great")
    assert reload(page).text_content("#latest").split() == ["great", "grain", "tiger"]
    assert (statistics(page), stored.items() <= storage(page).items()) == (before | {"Words": 6}, True)


@pytest.mark.parametrize(
    ("chosen", "key"),
    [("c ahiort", "beedb:cahiort:"), ("--series daily --date 2027-03-02", "beedb:daily:2027-03-02")],
)
def test_progress_in_a_single_file_of_the_release_opens_and_follows_the_file(daily, visit, chosen, key):
    run(f"site {chosen} --out game.html")
    old = json.dumps({"words": ["taco"], "gaveUp": "", "rank": "Good Start", "toTop": 8, "count": 1})
    page = visit("game.html", script=f"if (location.host) localStorage.setItem({key!r}, {old!r})")
    guess(page, "itch")
    shutil.move("game.html", "public/moved.html")
    assert found(new_tab(page, page.url.replace("game", "public/moved"))) == ["itch", "taco"]


def test_entries_that_are_not_a_record_are_passed_over_and_left(daily, visit):
    page = visit()
    guess(page, "taco")
    (key,) = (key for key in storage(page) if "2027-03-02" in key)
    strange = {key + "a": "{", key + "b": '{"scored": 3}', "beedb:daily:2027-03-01": "null"}
    page.evaluate("entries => Object.assign(localStorage, entries) && 0", strange)
    guess(reload(page), "itch")
    assert (found(page), statistics(page)["Words"]) == (["itch", "taco"], 2)
    assert strange.items() <= storage(page).items()


def test_with_storage_blocked_it_plays_and_says_so(daily, visit):
    page = visit(
        script="Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }})"
    )
    assert guess(page, "taco", "taco") == "taco: Already found"
    assert (found(page), page.is_visible("#unsaved")) == (["taco"], True)


def test_with_storage_full_nothing_is_lost_and_the_next_save_catches_up(daily, visit):
    page = visit()
    guess(page, "taco")
    page.evaluate("for (let n = 2 ** 23; n >= 1; n /= 2) try { localStorage[n] = 'x'.repeat(n) } catch {}")
    guess(page, "itch")
    assert (found(page), page.is_visible("#unsaved")) == (["itch", "taco"], True)
    page.evaluate("Object.keys(localStorage).filter(Number).forEach(key => delete localStorage[key])")
    guess(page, "roach")
    assert (page.is_visible("#unsaved"), found(reload(page))) == (False, ["itch", "roach", "taco"])


def test_the_browser_is_asked_to_keep_the_record_only_when_the_reader_looks_at_it(daily, visit):
    page = visit(
        script="window.asks = 0; if (navigator.storage) navigator.storage.persist = async () => ++asks"
    )
    statistics(page)
    guess(page, "taco", "itch")
    assert page.evaluate("asks") == 0
    for _ in range(2):
        statistics(page)
    assert page.evaluate("asks") == 1


def test_a_record_of_format_0010_opens_whole(daily, visit):
    day = {"scored": ["taco"], "others": ["coat"], "count": 1, "gaveUp": [], "rank": "Good Start", "toTop": 8}
    old = json.dumps(day | {"onTime": True, "previous": "2027-03-01", "waitedUntil": ""})
    key = "beedb/%2Fpublic%2F/daily/2027-03-02/1-2"
    page = visit(script=f"if (location.host && !localStorage.length) localStorage[{key!r}] = {old!r}")
    guess(page, "itch")
    assert (found(reload(page)), page.text_content("#found p")) == (["itch", "taco"], "Bonus words: coat")
    assert list(statistics(page).values()) == [1, 1, 1, 2, 0, 0]
