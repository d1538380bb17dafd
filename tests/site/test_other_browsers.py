"""One short game in Firefox and in WebKit, each through its own driver."""

import datetime
import os
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.helpers import WORDS, program, run, write_list

ENTER, ESCAPE = "\ue007", "\ue00c"


@contextmanager
def firefox():
    marionette = pytest.importorskip("marionette_driver.marionette")
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    driver = marionette.Marionette(
        port=port,
        bin=program("firefox-esr"),
        headless=True,
        gecko_log=str(Path("gecko.log").absolute()),
        prefs={"network.dns.disabled": True},  # so that it can reach nothing but the host's bare address
    )
    try:
        driver.start_session()
        driver.get = driver.navigate
        yield driver
    finally:
        driver.cleanup()


@contextmanager
def webkit():
    webdriver = pytest.importorskip("selenium.webdriver")
    from selenium.webdriver.webkitgtk.service import Service

    path = program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with subprocess.Popen([program("Xvfb"), "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            env = {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}"}
            with webdriver.WebKitGTK(options, Service(path, env=env)) as driver:
                yield driver
        finally:
            screen.terminate()


class Page:
    """The little that the two drivers have in common."""

    def __init__(self, driver):
        self.driver = driver

    def element(self, selector):
        self.until(f"document.querySelector({selector!r})?.getClientRects().length > 0")
        return self.driver.find_element("css selector", selector)

    def until(self, expression, value=True):
        for _ in range(300):
            if (found := self.driver.execute_script(f"return {expression}")) == value:
                return
            time.sleep(0.1)
        pytest.fail(f"{expression} is {found!r}, and not {value!r}")

    def says(self, selector, text):
        self.until(f"document.querySelector({selector!r})?.textContent", text)


@pytest.mark.parametrize("start", [firefox, webkit])
def test_a_short_game(host, start):
    run("build", write_list(WORDS))
    today = datetime.date.today()
    # A link to one day, so that a real midnight cannot change the board.
    run(f"archive set {today} c ahiort --series daily")
    run("site --series daily --out public")
    host.headers = {"Content-Security-Policy": "default-src 'self'", "Cache-Control": "no-store"}
    with start() as driver:
        page = Page(driver)
        driver.get(f"{host.url}public/#{today}")
        page.says("#panel-title", "How to play")
        page.element("#panel-close").click()
        page.until("history.state", None)
        for letter in "taco":
            page.element(f"#hive [value={letter}] .reach").click()
        page.element("#enter").click()
        page.element("#entry").send_keys(f"zz{ESCAPE}Chariot{ENTER}")
        page.says("#said", "chariot: Pangram! +14. Solid")
        page.until("document.querySelector('#enter').getBoundingClientRect().bottom <= innerHeight")

        page.element("#open-statistics").click()
        page.says("#panel dd", "1")
        page.element("#panel-body button").click()
        code = page.element("textarea[readonly]").get_property("value")
        driver.execute_script("localStorage.clear()")
        flipped = "A" if code[-14] != "A" else "B"  # in the checksum, which alone shows the damage
        for typed, said in (
            (code[:-14] + flipped + code[-13:], "That is not a whole record"),
            (code, "The record was added"),
        ):
            driver.execute_script(f"document.querySelector('textarea:not([readonly])').value = {typed!r}")
            page.element("textarea:not([readonly]) + div button").click()
            page.until(f"document.querySelector('#panel .notice')?.textContent.startsWith({said!r})")
        driver.execute_script("history.back()")
        page.until("document.querySelector('#panel').open", False)

        driver.execute_script("navigator.serviceWorker.ready.then(() => document.title = 'kept')")
        page.until("document.title", "kept")
        for _ in ("online", "offline"):
            driver.get("about:blank")  # a driver's own refresh goes past the worker
            driver.get(f"{host.url}public/#{today}")
            page.says("#found", "chariottaco")
            host.fail()
