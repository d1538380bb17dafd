"""A reader's first game in Chromium, Firefox and WebKit: empty storage, real clicks and real keys."""

import datetime
from contextlib import ExitStack, chdir
from functools import cache

import pytest

from tests.helpers import ANSWERS, WORDS, program, run, write_list
from tests.site.engines import ENTER, ESCAPE, Chromium, firefox, webkit

IS_OPEN = "document.querySelector('#panel').open"


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    """Starts Firefox or WebKit once. Each test's host is a new origin, so its storage is empty."""
    with ExitStack() as running:

        @cache
        def start(engine):
            with chdir(tmp_path_factory.mktemp("engine")):
                return running.enter_context(engine())

        yield start


@pytest.fixture(params=["chromium", "firefox", "webkit"])
def reader(request, started, host):
    """At How to play, by a link to an earlier day, so that a real midnight cannot change the board."""
    run("build", write_list(WORDS))
    day = datetime.date.today() - datetime.timedelta(1)
    run(f"archive set {day} c ahiort --series daily --force")
    run("site --series daily --out public")
    host.headers = {"Content-Security-Policy": "default-src 'self'", "Cache-Control": "no-store"}

    def arrived(reader):
        reader.url = f"{host.url}public/#{day}"
        reader.open(reader.url)
        reader.says("#panel-title", "How to play")
        return reader

    if request.param == "chromium":
        # The whole browser, where the other tests may have only its headless shell.
        launch = request.getfixturevalue("browser").browser_type.launch
        with launch(executable_path=program("chromium")) as whole:
            yield arrived(Chromium(whole.new_page()))
    else:
        yield arrived(started({"firefox": firefox, "webkit": webkit}[request.param]))


def assert_keys_type(reader):
    reader.until(f"{IS_OPEN} || Boolean(history.state)", False)
    reader.press("ta")
    reader.says("#typed", "TA")
    reader.press(ESCAPE)


def test_keys_type_after_a_panel_is_closed_in_any_way(reader):
    def after_reading(close):
        return lambda: (reader.click("#panel-title"), close())

    reader.click("#panel-foot button")
    assert_keys_type(reader)
    ways = [
        lambda: reader.click("#panel-close"),
        lambda: reader.click_at(5, 300),
        after_reading(lambda: reader.press(ESCAPE)),
        after_reading(lambda: reader.value("history.back()")),
    ]
    for close in ways:
        for name in ("help", "ranks", "share", "give-up"):
            reader.click(f"#open-{name}")
            reader.until(IS_OPEN)
            close()
            assert_keys_type(reader)


@pytest.mark.parametrize("way", ["click", "enter", "letter"])
def test_keys_type_after_how_to_play_and_after_genius(reader, way):
    def go_on():
        if way == "click":
            reader.click("#panel .main")
        else:
            reader.click("#panel-title")
            reader.press(ENTER if way == "enter" else "t")
            reader.says("#typed", "Type or tap" if way == "enter" else "T")
            reader.press(ESCAPE)
        assert_keys_type(reader)

    go_on()
    for word in sorted(ANSWERS, key=len, reverse=True)[:6]:
        reader.press(word + ENTER)
    reader.says("#panel-title", "You have reached Genius!")
    reader.until(IS_OPEN)
    go_on()


def test_a_short_game_is_kept_moved_and_opened_offline(reader, host):
    reader.click("#panel-close")
    for letter in "taco":
        reader.click(f"#hive [value={letter}]")
    reader.click("#enter")
    reader.press(f"zz{ESCAPE}Chariot{ENTER}")
    reader.says("#said", "chariot: Pangram! +14. Solid")
    reader.until("document.querySelector('#enter').getBoundingClientRect().bottom <= innerHeight")

    reader.click("#open-statistics")
    reader.says("#panel dd", "1")
    reader.click("#panel-body button")
    reader.until("Boolean(document.querySelector('textarea[readonly]'))")
    code = reader.value("document.querySelector('textarea[readonly]').value")
    reader.value("localStorage.clear()")
    flipped = "A" if code[-14] != "A" else "B"  # in the checksum, which alone shows the damage
    for typed, said in (
        (code[:-14] + flipped + code[-13:], "That is not a whole record"),
        (code, "The record was added"),
    ):
        reader.value(f"document.querySelector('textarea:not([readonly])').value = {typed!r}")
        reader.click("textarea:not([readonly]) + div button")
        reader.until(f"document.querySelector('#panel .notice')?.textContent.startsWith({said!r})")
    reader.value("history.back()")
    reader.until(IS_OPEN, False)

    reader.value("void navigator.serviceWorker.ready.then(() => document.title = 'kept')")
    reader.until("document.title", "kept")
    for _ in ("online", "offline"):
        reader.open("about:blank")  # a driver's own refresh goes past the worker
        reader.open(reader.url)
        reader.says("#found", "chariottaco")
        host.fail()
