"""The manual's cron line and workflow, run as they would be."""

import datetime
import os
import random
import re
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import time_machine

from tests.helpers import program, run, sql
from tests.series.helpers import MONDAY, answers, calendar, day, hosted, pangrams, write_theme
from tests.test_docs import blocks

CRON = blocks("docs/nightly.md", "crontab")[0].split(maxsplit=5)[5]
WORKFLOW = blocks("docs/nightly.md", "yaml")[0]


def test_a_year_of_nights_with_some_missed_leaves_no_day_empty_and_none_changed(invented, clock):
    (nightly,) = {*re.findall(r"beedb (\w+) 2>", CRON), *re.findall(r"run: beedb (.*)", WORKFLOW)}
    run("archive plan --series s --repeat-after 200 --seed 1")
    run("publish --out public")
    chance, seen, runs = random.Random(1), {}, 0
    for night in range(366):
        clock(MONDAY + datetime.timedelta(night))
        seen[day(night)] = Path(f"public/days/{day(night)}.js").read_bytes()
        if night % 20 == 0:
            ahead = day(night + chance.randint(1, 3))
            run("words remove", *pangrams(ahead), min(answers(ahead), key=len), min(answers(day(night))))
        is_missed = 100 < night < 130 or (night not in (100, 130) and night % 20 and chance.random() < 0.8)
        if not is_missed:
            run(nightly)
            runs += 1
            assert hosted() == list(map(day, range(night + 31)))
            assert {date: Path(f"public/days/{date}.js").read_bytes() for date in seen} == seen
    assert runs > 70
    assert sql("SELECT min(pangram_count) FROM puzzles") == [(1,)]
    run("verify")


def shell(script, folder, check=True):
    tools = str(Path(sys.executable).parent)
    env = {**os.environ, "PATH": tools + os.pathsep + os.environ["PATH"]}
    return subprocess.run(
        ["sh", "-ec", script], cwd=folder, env=env, capture_output=True, text=True, check=check
    )


def publish_until_yesterday():
    """Other processes have the real date, so this leaves them one day to add."""
    write_theme()
    real = time_machine.escape_hatch.datetime.datetime.now()
    with time_machine.travel((real - datetime.timedelta(1)).timestamp()):
        run("publish --series s --theme theme.toml --out public --ahead 2")


def test_the_cron_line_prints_only_when_something_is_wrong(invented):
    publish_until_yesterday()
    os.symlink(Path(sys.executable).parents[1], ".venv")
    line = CRON.replace("/srv/hive", os.getcwd())
    done = shell(line, "/")
    assert (done.stdout + done.stderr, len(hosted())) == ("", 4)
    os.remove("logo.png")
    assert "logo.png" in shell(line, "/").stdout


def test_the_workflow_keeps_the_database_from_one_clone_to_the_next(invented):
    program("git")
    publish_until_yesterday()
    shell(
        """git init -qb main; git add bee.db theme.toml logo.png
        git -c user.name=Editor -c user.email=editor@example.org commit -qm Start
        git clone -q --bare . origin.git""",
        ".",
    )
    steps = re.findall(r"run: (beedb .*)", WORKFLOW)
    steps += map(textwrap.dedent, re.findall(r"run: \|\n((?: {10}.*\n)+)", WORKFLOW))
    (folder,) = re.findall(r"path: (.*)", WORKFLOW)
    sites = []
    for _ in range(2):
        shutil.rmtree("runner", ignore_errors=True)
        shell("git clone -q origin.git runner", ".")
        shell("\n".join(steps), "runner")
        sites.append((hosted(f"runner/{folder}"), calendar("runner/bee.db")))
    assert (sites[0], len(sites[0][0])) == (sites[1], 4)
    assert shell("git rev-list --count main", "origin.git").stdout == "2\n"
