"""What a reader does and sees, in Chromium."""

import datetime

import pytest

from tests.helpers import run, write_list

expect = pytest.importorskip("playwright.sync_api").expect
AXE = pytest.importorskip("axe_playwright_python.sync_playwright").Axe().axe_script
expect.set_options(timeout=10_000)

ZONE = "+13:00"
# A word for each day of `daily`.
WORD_OF = {1: "grain", 2: "taco", 4: "jukebox"}
# Those of some elements that are outside the window, squashed, or under something else.
OUT_OF_VIEW = """selectors => [...document.querySelectorAll(selectors)].filter(element => {
  const {left, top, right, bottom} = element.getBoundingClientRect();
  const over = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
  const isCovered = element.matches("button") && !element.contains(over);
  return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight || bottom - top < 15 || isCovered;
}).map(element => element.outerHTML.slice(0, 60))"""
VIOLATIONS = """axe.run({resultTypes: ["violations"]})
  .then(({violations}) => violations.map(({id, nodes}) => [id, nodes.map(node => node.html)]))"""
BOARD = "#entry, #verdict span, #hive button, #delete, #enter, nav > :not([hidden])"
SCROLLS = "(d => d.scrollHeight > innerHeight || d.scrollWidth > innerWidth)(document.documentElement)"


def publish(options=""):
    run(f"site --series daily --out public --force {options}")


def publish_themed(**keys):
    publish("--theme " + write_list([f'{key} = "{value}"' for key, value in keys.items()], "theme.toml"))


def set_days(honeycomb, *days):
    for day in days:
        run(f"archive set 2027-03-{day:02} {honeycomb} --series daily --replace --force")


def refresh_with_coat():
    run("words add coat")
    run("archive refresh 2027-03-02 --series daily")
    publish()


def loaded(page):
    page.locator("#game:visible, #closed p:not(.loading), iframe").first.wait_for()
    return page


def reload(page):
    page.reload()
    return loaded(page)


def new_tab(page, url=None):
    tab = page.context.new_page()
    tab.goto(url or page.url)
    close_panel(loaded(tab))
    return tab


def close_panel(page):
    """With a click on Play or on the cross. Escape would put the caret back, and so hide a dead keyboard."""
    if page.is_visible("#panel"):
        page.locator("#panel-foot button, #panel-close").last.click()
    wait_until(page, "!document.querySelector('#panel[open]') && !history.state?.panel")


def wait_until(page, condition):
    """Unlike `wait_for_function`, this takes a promise, and needs neither the page's clock nor `eval`."""
    for _ in range(400):
        if page.evaluate(condition):
            return
        page.wait_for_timeout(25)
    pytest.fail(f"Never true: {condition}")


def set_clock(page, moment):
    page.clock.set_system_time(datetime.datetime.fromisoformat(moment + ZONE))


def stop_clock(page):
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)


def come_back(page, day, time="12:00"):
    """Open the site afresh on a day of March 2027."""
    url = page.url.partition("#")[0]
    page.goto("about:blank")
    set_clock(page, f"2027-03-{day:02}T{time}")
    page.goto(url)
    return loaded(page)


def open_day(page, day):
    page.evaluate(f"location.hash = '2027-03-{day:02}'")
    shows(page, day)


def shows(page, day):
    expect(page.locator("#date")).to_have_text(f"March {day}, 2027")
    expect(page.locator("#game")).to_be_visible()


def is_kept_offline(page, *days):
    files = ["beedb-series.js", *(f"days/2027-03-{day:02}.js" for day in days)]
    wait_until(page, "navigator.serviceWorker.getRegistration().then(r => r?.active?.state === 'activated')")
    wait_until(page, f"Promise.all({files}.map(file => caches.match(file))).then(all => all.every(Boolean))")


def go_offline(page, host):
    host.fail()
    page.context.set_offline(True)


def go_online(page, host):
    host.mend()
    page.context.set_offline(False)


def guess(page, *words):
    """Type words, and return what a screen reader is told of the last."""
    for word in words:
        page.keyboard.type(word)
        page.keyboard.press("Enter")
    return page.text_content("#said")


def give_up(page):
    page.click("#open-give-up")
    page.locator("#panel").get_by_role("button", name="Give up").click()


def tap(page, word):
    for letter in word:
        page.tap(f"#hive button[value={letter}]")


def middle(page, selector):
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def standing(page):
    return page.text_content("#rank"), int(page.text_content("#track"))


def found(page):
    return page.locator("#found li").all_text_contents()


def statistics(page):
    close_panel(page)
    page.click("#open-statistics")
    names, figures = (page.locator(f"#panel {tag}").all_text_contents() for tag in ("dt", "dd"))
    close_panel(page)
    return dict(zip(names, map(int, figures), strict=True))


def streaks(page):
    figures = statistics(page)
    return figures["Streak"], figures["Best streak"]


def play_on(page, *days):
    for day in days:
        guess(come_back(page, day), WORD_OF.get(day, "taco"))


def archive(page):
    close_panel(page)
    page.click("#open-archive")
    rows = [" ".join(row.split()) for row in page.locator("#panel li").all_inner_texts()]
    close_panel(page)
    return rows


def storage(page):
    return page.evaluate("({...localStorage})")


def assert_is_accessible(page):
    # `Axe.run` would send the whole script each time, and fetch the results of the rules that passed too.
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    assert page.evaluate(VIOLATIONS) == []
    assert page.evaluate("document.documentElement.scrollWidth <= document.documentElement.clientWidth")
