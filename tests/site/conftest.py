import datetime
import functools
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from tests.helpers import WORDS, program, run, write_list

SCREENS = {
    "phone": {"viewport": {"width": 320, "height": 568}, "is_mobile": True, "has_touch": True},
    "desktop": {"viewport": {"width": 1200, "height": 800}},
}


@pytest.fixture
def daily():
    """./bee.db and ./public, with a series of 1, 2 and 4 March 2027. The 2nd is `c ahiort`."""
    write_list(["coat"], "bonus.txt")
    run("build --bonus bonus.txt", write_list([*WORDS, "jukebox"]))
    for date, honeycomb in (("01", "g aeinrt"), ("02", "c ahiort"), ("04", "j bekoux")):
        run(f"archive set 2027-03-{date} {honeycomb} --series daily")
    run("site --series daily --out public")


@pytest.fixture(scope="module")
def browser():
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program("chromium"))


@pytest.fixture
def host():
    """The working folder on a loopback server."""

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Handler, directory=Path.cwd())) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture
def visit(browser, host):
    """Opens a page at a time of a reader's clock. Any console error or outside request fails the test."""
    contexts, faults, disk = [], [], Path.cwd().as_uri() + "/"

    def open_page(
        path="public/", now="2027-03-02T12:00", screen="desktop", from_disk=False, script="", **settings
    ):
        # Far from Greenwich, so that a date taken from UTC would show.
        context = browser.new_context(**SCREENS[screen], timezone_id="Etc/GMT-13", **settings)
        contexts.append(context)
        context.set_default_timeout(10_000)
        context.clock.install(time=datetime.datetime.fromisoformat(now + "+13:00"))
        context.add_init_script(script)
        context.on("console", lambda message: message.type == "error" and faults.append(message.text))
        context.on("weberror", lambda error: faults.append(error.error))
        context.on(
            "request", lambda request: request.url.startswith((host, disk)) or faults.append(request.url)
        )
        page = context.new_page()
        page.goto(disk + path + "index.html" * path.endswith("/") if from_disk else host + path)
        page.locator("#hive button, #closed p, iframe").first.wait_for()
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
