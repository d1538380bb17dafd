import datetime
import shutil

import pytest
import time_machine

import beedb
from tests.helpers import invented_words
from tests.series.helpers import MONDAY


@pytest.fixture(autouse=True)
def clock():
    """It is noon on `MONDAY`. Call this to go to another date."""

    def noon(date):
        return datetime.datetime.combine(date, datetime.time(12)).timestamp()

    with time_machine.travel(noon(MONDAY)) as traveller:
        yield lambda date: traveller.move_to(noon(date))


@pytest.fixture(scope="session")
def invented_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("invented") / "bee.db"
    beedb.build(path, words=invented_words(4500))
    return path


@pytest.fixture
def invented(invented_file):
    """./bee.db, with a few hundred letter sets that make good puzzles. It is quick, and not graded."""
    shutil.copy(invented_file, "bee.db")
