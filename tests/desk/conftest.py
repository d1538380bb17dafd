import datetime
import shutil

import pytest
import time_machine

import beedb
from tests.desk.visitor import Visitor
from tests.series.conftest import clock, invented, invented_file  # noqa: F401
from tests.series.helpers import MONDAY, day
from tests.site.conftest import browser  # noqa: F401

# Yesterday, today, tomorrow, and then a gap. `taco` is in all of them but the last.
DAYS = {-1: "c aeinot", 0: "t acinor", 1: "c ahiort", 3: "o acfrty", 4: "j bekoux"}


@pytest.fixture(scope="session")
def daily_file(tmp_path_factory, built_in_file):
    path = shutil.copy(built_in_file, tmp_path_factory.mktemp("daily"))
    noon = datetime.datetime.combine(MONDAY, datetime.time(12)).timestamp()
    with time_machine.travel(noon), beedb.open(path, writable=True) as db, db.transaction():
        for offset, honeycomb in DAYS.items():
            db.series("daily").set(day(offset), honeycomb)
    return path


@pytest.fixture
def daily(daily_file):
    """./bee.db, with the built-in list and a series of `DAYS`."""
    shutil.copy(daily_file, "bee.db")


@pytest.fixture
def desk(monkeypatch):
    monkeypatch.setattr("beedb.api.scheduling.seed_of", str)  # the same puzzles in every run
    with beedb.open_desk() as opened:
        yield opened


@pytest.fixture
def user(desk):
    return Visitor(desk.url)


@pytest.fixture
def page(browser, desk):  # noqa: F811
    """A first visit to the desk. A script error, a failed load or an outside request fails the test."""
    context, faults = browser.new_context(viewport={"width": 1200, "height": 800}), []
    context.set_default_timeout(30_000)
    context.on(
        "console",
        lambda said: (
            said.type == "error" and "favicon" not in str(said.location) and faults.append(said.text)
        ),
    )
    context.on("weberror", lambda error: faults.append(error.error))
    own = (desk.url.partition("?")[0], "data:", "blob:")
    context.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
    tab = context.new_page()
    tab.goto(desk.url)
    yield tab
    context.close()
    assert faults == []
