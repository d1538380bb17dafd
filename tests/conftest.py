import gc
import os
import random
import shutil
import signal
from contextlib import chdir
from functools import cache
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.helpers")

import beedb  # noqa: E402
from tests.helpers import WORDS, shared, write_list  # noqa: E402

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# NumPy starts a thread for each core in every process, and they spin. beedb has no work for them.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

# A background job starts with SIGINT ignored, and would pass that on to the processes that get Ctrl-C.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_finish():
    """Collect garbage as seldom as the program does, and never look again at the modules and the tests."""
    gc.set_threshold(200_000)
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs all that the tests need, so a skip there is a fault."""
    report = yield
    if report.skipped and os.environ.get("BEEDB_TEST_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"Nothing may be skipped: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def own_folder(tmp_path, tmp_path_factory, monkeypatch):
    """Each test has an empty working folder, and a home that is not the user's."""
    monkeypatch.chdir(tmp_path)
    home = tmp_path_factory.mktemp("home")
    for name in ("HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(home))
    for name in ("BEEDB_DB", "BEEDB_TIMEOUT", "NO_COLOR", "COLUMNS", "LINES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("no_proxy", "*")


@pytest.fixture(autouse=True)
def same_luck(monkeypatch):
    """Calls that give no seed still differ from each other, but are the same in every run of a test."""
    monkeypatch.setattr("beedb.generate.schedule.os", SimpleNamespace(urandom=random.Random(1).randbytes))


@pytest.fixture(scope="session")
def made_once(tmp_path_factory):
    """Copies here the files that a function makes in an empty folder, and returns its result.

    The function is run only for the first test that asks.
    """

    @cache
    def made(make, *arguments):
        with chdir(folder := tmp_path_factory.mktemp("made")):
            return folder, make(*arguments)

    def copy(make, *arguments):
        folder, result = made(make, *arguments)
        shutil.copytree(folder, ".", copy_function=shutil.copy, dirs_exist_ok=True)
        return result

    return copy


def _built(factory, *sources):
    path = factory.mktemp("built") / "bee.db"
    beedb.build(path, sources or None)
    return path


@pytest.fixture(scope="session")
def small_file(tmp_path_factory):
    return _built(tmp_path_factory, write_list(WORDS, tmp_path_factory.mktemp("list") / "list.txt"))


@pytest.fixture(scope="session")
def built_in_file(tmp_path_factory):
    return _built(tmp_path_factory)


@pytest.fixture(scope="session")
def unedited_file(tmp_path_factory):
    return _built(tmp_path_factory, "hunspell-en")


@pytest.fixture(scope="session")
def enable_file(tmp_path_factory):
    return _built(tmp_path_factory, shared("data/enable1.txt"))


@pytest.fixture
def small(small_file):
    """./bee.db, built from `WORDS`."""
    shutil.copy(small_file, "bee.db")


@pytest.fixture
def built_in(built_in_file):
    shutil.copy(built_in_file, "bee.db")


@pytest.fixture
def unedited(unedited_file):
    """./bee.db, built from the dictionary under the built-in list, and not graded."""
    shutil.copy(unedited_file, "bee.db")


@pytest.fixture
def enable(enable_file):
    shutil.copy(enable_file, "bee.db")
