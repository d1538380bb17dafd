"""A new reader on a desktop, in each of the three engines."""

import os
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.helpers import program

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
        driver.set_window_rect(width=1100, height=800)
        yield Firefox(driver)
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
    with subprocess.Popen(
        [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"],
        stdout=subprocess.PIPE,
        text=True,
    ) as screen:
        try:
            env = {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}"}
            with webdriver.WebKitGTK(options, Service(path, env=env)) as driver:
                driver.set_window_size(1100, 800)
                yield WebKit(driver)
        finally:
            screen.terminate()


class Reader:
    """Real clicks, and real keys that go wherever the page has put the focus."""

    def until(self, expression, value=True):
        for _ in range(300):
            if (found := self.value(expression)) == value:
                return
            time.sleep(0.05)
        pytest.fail(f"{expression} is {found!r}, and not {value!r}")

    def says(self, selector, text):
        self.until(f"document.querySelector({selector!r})?.textContent", text)

    def click(self, selector):
        self.until(f"document.querySelector({selector!r})?.getClientRects().length > 0")
        box = self.value(f"document.querySelector({selector!r}).getBoundingClientRect().toJSON()")
        self.click_at(round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2))


class Chromium(Reader):
    def __init__(self, page):
        self.page, self.open, self.value, self.click_at = page, page.goto, page.evaluate, page.mouse.click

    def press(self, keys):
        for key in keys:
            self.page.keyboard.press({ENTER: "Enter", ESCAPE: "Escape"}.get(key, key))


class Driven(Reader):
    def __init__(self, driver):
        self.driver = driver

    def value(self, expression):
        return self.driver.execute_script(f"return {expression}")


class Firefox(Driven):
    def open(self, url):
        self.driver.navigate(url)

    def click_at(self, x, y):
        mouse = self.driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(x, y).click().perform()

    def press(self, keys):
        self.driver.actions.sequence("key", "keyboard").send_keys(keys).perform()


class WebKit(Driven):
    def open(self, url):
        self.driver.get(url)

    def actions(self):
        from selenium.webdriver import ActionChains

        return ActionChains(self.driver, duration=0)

    def click_at(self, x, y):
        actions = self.actions()
        actions.w3c_actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def press(self, keys):
        self.actions().send_keys(keys).perform()
