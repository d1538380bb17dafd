"""What the tests of a player's history share. Day 0 is today, unless a test moves the clock."""

import datetime
import json
import os
from pathlib import Path

from tests.helpers import ANSWERS, as_json, import_records, record, run, write_list
from tests.series.helpers import MONDAY


def day(offset):
    return MONDAY + datetime.timedelta(offset)


def play(options, *typed, code=0):
    return run(f"play {options}", input="\n".join(typed), code=code)


def state(offset, *words, **data):
    return {"puzzleId": str(offset), "printDate": str(day(offset)), "data": {"answers": list(words), **data}}


def import_states(*states, options="", code=0):
    Path("state.json").write_text(json.dumps({"states": states}))
    return run(f"history import state.json {options}", code=code)


def played(offset, *, missing=(), answers=ANSWERS, options=""):
    """A stored day, in which the player found all but these words."""
    import_records(record(day(offset), answers=answers), options=options)
    import_states(state(offset, *(word for word in answers if word not in missing)), options=options)


def save_page(date, *words, options="", code=0):
    """Save the page of `c ahiort`, which is made from the word list the first time."""
    if not Path("page.txt").exists():
        Path("page.txt").write_text(run("hints c ahiort").stdout, "utf-8")
    return run(f"assist page.txt --save {date} {options} --guesses", write_list(words, "mine.txt"), code=code)


def games(*columns):
    return [tuple(game[name] for name in columns) for game in as_json("history list")]


def missed(options=""):
    return [row["word"] for row in as_json(f"history missed {options}")]


def old_save(name, *words):
    """A file of the data folder, as releases with no history wrote it."""
    folder = Path(os.environ["XDG_DATA_HOME"], "beedb", "games")
    folder.mkdir(parents=True, exist_ok=True)
    return Path(write_list(words, folder / f"{name}.txt"))
