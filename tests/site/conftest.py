import datetime
import re
from pathlib import Path

import pytest

from tests.helpers import WORDS, chromium, run, write_list
from tests.site.host import Host

SCREENS = {
    "phone": {"viewport": {"width": 320, "height": 568}, "is_mobile": True, "has_touch": True},
    "desktop": {"viewport": {"width": 1200, "height": 800}},
}


def make_daily():
    write_list(["coat"], "bonus.txt")
    run("build --bonus bonus.txt", write_list([*WORDS, "jukebox"]))
    for date, honeycomb in (("01", "g aeinrt"), ("02", "c ahiort"), ("04", "j bekoux")):
        run(f"archive set 2027-03-{date} {honeycomb} --series daily")
    run("site --series daily --out public")


@pytest.fixture
def daily(made_once):
    """./bee.db and ./public, with a series of 1, 2 and 4 March 2027. The 2nd is `c ahiort`."""
    made_once(make_daily)


# Playwright keeps an event loop running, which would be in the way of other tests' `asyncio.run`.
@pytest.fixture(scope="package")
def browser():
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium())


@pytest.fixture
def host():
    with Host() as server:
        yield server


@pytest.fixture
def visit(browser, host):
    """Opens a page for a new reader, at a time of their clock, and clicks Play as they would.

    A script error or an outside request fails the test. So does a failed load, on a host that works.
    """
    from tests.site.reader import ZONE, close_panel, loaded

    contexts, faults, disk = [], [], Path.cwd().as_uri() + "/"

    def note(message):
        is_expected = host.has_failed and re.search("Failed to load|when fetching the script", message.text)
        # A browser asks for an icon for a text file.
        if message.type == "error" and not is_expected and "favicon" not in message.location["url"]:
            faults.append(message.text)

    def open_page(
        path="public/",
        now="2027-03-02T12:00",
        screen="desktop",
        from_disk=False,
        script="",
        help=False,
        **more,
    ):
        # Far from Greenwich, so that a date taken from UTC would show.
        context = browser.new_context(**SCREENS[screen] | more, timezone_id="Etc/GMT-13")
        contexts.append(context)
        context.set_default_timeout(10_000)
        context.clock.install(time=datetime.datetime.fromisoformat(now + ZONE))
        context.add_init_script(script)
        context.on("console", note)
        context.on("weberror", lambda error: faults.append(error.error))
        own = (host.url, host.other_site, disk, "blob:", "mailto:")
        context.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
        page = context.new_page()
        page.goto(disk + path + "index.html" * path.endswith("/") if from_disk else host.url + path)
        loaded(page)
        if not help:
            close_panel(page)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
