"""What many tests share."""

import io
import itertools
import json
import os
import random
import re
import resource
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import openpyxl
import pexpect
import pytest
from click.testing import CliRunner

from beedb.cli.main import cli
from beedb.game.rulebook import preset

NYT, MAGAZINE = preset("nyt"), preset("magazine")
ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"
PROGRAM = [sys.executable, "-m", "beedb"]

# `c ahiort` has the first 12, for 74 points. The rest make two more letter sets, one with an S.
WORDS = (
    "actor attic chariot chitchat cocoa hatch hitch hooch itch roach taco thoracic "
    "hair ratio tooth granite tearing grain great tiger mmmm quiz quiet quartzite saltier snakes"
).split()
ANSWERS = WORDS[:12]
LOGO = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 10" onload="alert(1)"><script>alert(2)</script>'
    '<rect width="30" height="10" fill="#ff00ff"/></svg>'
)


def needed(path):
    if not Path(path).exists():
        pytest.skip(f"{path} is absent")
    return Path(path)


def shared(name):
    return needed(SHARED / name)


def program(name):
    return shutil.which(name) or pytest.skip(f"{name} is not installed")


def chromium():
    """The headless shell is the same engine without a browser's windows, which are most of a page's cost."""
    return shutil.which("chromium-headless-shell") or program("chromium")


def run(command, *more, code=0, input=None):
    """Run beedb in this process. Arguments with spaces in them go in `more`."""
    result = CliRunner().invoke(cli, [*command.split(), *map(str, more)], input=input, catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result


def lines(command, *more, **settings):
    return run(command, *more, **settings).stdout.splitlines()


def as_json(command, *more, **settings):
    return json.loads(run(command, *more, "--format", "json", **settings).stdout)


def error(command, *more, code=1, **settings):
    result = run(command, *more, code=code, **settings)
    assert not result.stdout
    return result.stderr


def follow(message):
    """Run the commands that a message advises."""
    commands = re.findall(r"'beedb (.*?)'", message)
    assert commands
    for command in commands:
        run(command)


def spawn(command, *more, prefix=(), **settings):
    """Run beedb as a real process."""
    arguments = [*prefix, *PROGRAM, *command.split(), *map(str, more)]
    return subprocess.run(arguments, capture_output=True, text=True, timeout=120, **settings)


def spawn_on_a_full_disk(command, size):
    """No file may grow past `size`. That goes for bytecode too, which Python would leave cut off."""
    env = {**os.environ, "PYTHONDONTWRITEBYTECODE": "1"}
    return spawn(command, env=env, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size)))


def terminal(command, columns=100, **variables):
    """Run beedb on a real pseudo-terminal."""
    env = {**os.environ, "TERM": "xterm", **variables}
    arguments = [*PROGRAM[1:], *command.split()]
    return pexpect.spawn(
        PROGRAM[0], arguments, env=env, dimensions=(40, columns), encoding="utf-8", timeout=60
    )


def sql(statement, *values, path="bee.db"):
    """Someone's own SQL."""
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def stored(table):
    return {word for (word,) in sql(f"SELECT word FROM {table}")}


def contents(path="bee.db", tables=None):
    """Every row of these tables, or of all but SQLite's own and the schema besides."""
    found = {}
    with closing(sqlite3.connect(path)) as connection:
        if tables is None:
            found["schema"] = schema = set(connection.execute("SELECT type, name, sql FROM sqlite_master"))
            tables = [name for kind, name, _ in schema if kind == "table" and not name.startswith("sqlite_")]
        return found | {table: set(connection.execute(f"SELECT * FROM {table}")) for table in tables}


def write_list(words, name="list.txt"):
    Path(name).write_text("\n".join(words) + "\n", "utf-8")
    return name


def workbook(**sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def invented_words(count, letters="abcdefghilmnort", seed=1):
    """Enough words over few enough letters that honeycombs come out at a playable size."""
    chance = random.Random(seed)
    made = ("".join(chance.choices(letters, k=chance.randint(4, 8))) for _ in itertools.count())
    return sorted(set(itertools.islice(made, count)))


def record(date, center="c", letters="achiort", answers=ANSWERS):
    outer = [letter for letter in letters if letter != center]
    return {"printDate": str(date), "centerLetter": center, "outerLetters": outer, "answers": list(answers)}


def import_records(*records, options="", code=0):
    Path("days.json").write_text(json.dumps(records))
    return run(f"archive import days.json {options}", code=code)


def without_privilege():
    """A prefix that makes a process obey file permissions, as root otherwise does not."""
    return [program("setpriv"), "--bounding-set", "-dac_override"] if os.geteuid() == 0 else []
