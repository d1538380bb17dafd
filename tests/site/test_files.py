"""What `beedb site` writes."""

import gzip
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import beedb
from tests.helpers import ANSWERS, ROOT, error, run, spawn_on_a_full_disk


def files():
    return {
        str(path.relative_to("public")): path.read_bytes()
        for path in Path("public").rglob("*")
        if path.is_file()
    }


def test_no_answer_shows_in_the_source_and_to_keeps_days_off_the_host(daily):
    assert sorted(files()) == [
        *"beedb-icon-192.png beedb-icon-512.png beedb-manifest.json".split(),
        *"beedb-offline.js beedb-series.js beedb.css beedb.js beedb.svg".split(),
        *"days/2027-03-01.js days/2027-03-02.js days/2027-03-04.js index.html".split(),
    ]
    source = b"".join(files().values()).decode(errors="ignore") + run("site c ahiort").stdout
    assert not set(re.findall(r"\w+", source.lower())) & {*ANSWERS, "coat"}
    run("site --series daily --to 2027-03-01 --out early")
    assert os.listdir("early/days") == ["2027-03-01.js"]


def test_force_updates_the_folder_and_leaves_other_peoples_files(daily):
    theirs = {"CNAME": b"mine", "days/notes.js": b"beedbDay(", "days/2020-01-01.js": b"// mine"}
    for name, data in theirs.items():
        Path("public", name).write_bytes(data)
    before = files()
    run("archive remove 2027-03-04 --series daily")
    assert "--force" in error("site --series daily --out public")
    assert files() == before
    run("site --series daily --out public --force")
    assert files().keys() == before.keys() - {"days/2027-03-04.js"}
    assert theirs.items() <= files().items()


def test_a_failure_leaves_the_old_site_whole(daily):
    before = files()
    run("archive remove 2027-03-04 --series daily")
    run("archive set 2027-03-02 t achior --series daily --replace")
    done = spawn_on_a_full_disk("site --series daily --out public --force", 9000)
    assert (done.returncode, "cannot be written" in done.stderr, files()) == (1, True, before)


def killed(command):
    """Run beedb, and kill it just before its temporary files get their real names."""
    script = "import os, beedb.__main__ as m; os.replace = lambda *_: os.kill(os.getpid(), 9); m.main()"
    assert subprocess.run([sys.executable, "-c", script, *command.split()]).returncode == -9


def test_the_next_run_removes_what_a_killed_one_left(daily):
    Path("public/.beedb-notes.tmp").write_text("mine")
    before = files()
    killed("site --series daily --out public --force")
    assert (len(files()), before.items() <= files().items()) == (2 * len(before) - 1, True)
    run("site --series daily --to 2027-03-02 --out public --force")
    assert files().keys() == before.keys() - {"days/2027-03-04.js"}


@pytest.mark.parametrize("command", ["site", "sheet", "export"])
def test_a_single_file_clears_its_own_temporary_file_and_no_other(daily, command):
    os.mkdir("out")
    killed(f"{command} c ahiort --out out/theirs")
    (theirs,) = os.listdir("out")
    killed(f"{command} c ahiort --out out/mine")
    run(f"{command} c ahiort --out out/mine")
    assert sorted(os.listdir("out")) == [theirs, "mine"]


@pytest.mark.parametrize("out", ["", "--out bee.db --force", "--out -"])
def test_a_series_needs_a_folder(daily, out):
    assert "is a folder" in error(f"site --series daily {out}", code=2)


def test_the_first_load_is_small_however_long_the_series(built_in):
    run("generate --days 1826 --series daily --start 2027-01-01")
    run("site --series daily --out public")
    sizes = {name: len(gzip.compress(data, 6)) for name, data in files().items()}
    days = sorted(size for name, size in sizes.items() if name.startswith("days"))
    # These are fetched only when a reader installs the game, or asks for them.
    others = sum(sizes.values()) - sum(days) - sizes["beedb-icon-512.png"] - sizes["beedb-credits.txt"]
    assert (len(days), others + sum(days[-4:]) < 60_000) == (1826, True)


def test_the_scripts_and_styles_are_published_as_they_are_written(daily):
    for name, source in (("beedb.js", "js/record.js"), ("beedb.css", "site.css")):
        assert (ROOT / "beedb/render/templates" / source).read_bytes() in files()[name]


def test_a_title_that_is_not_valid_text_still_gives_a_page(daily):
    with beedb.open("bee.db") as db:
        assert b'"title":"caf?"' in db.site("c ahiort", title="caf\udce9").text.encode()
