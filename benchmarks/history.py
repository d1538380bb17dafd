"""A player's history, with ten years of games."""

import datetime
import itertools
import json
import random
from collections.abc import Iterator
from pathlib import Path

import beedb
from benchmarks.bench import BEEDB, Bench, Result, needed
from benchmarks.measure import call, process

DAYS = 3653
SHARE_FOUND = 0.7


def _ten_years(bench: Bench) -> Path:
    """A saved state with the published puzzles over and over, up to yesterday, and random words found."""
    published = needed(bench.shared / "data" / "nyt-puzzles.jsonl").read_text("utf-8").splitlines()
    chance, saved = random.Random(1), []
    for age, line in zip(range(DAYS, 0, -1), itertools.cycle(published)):
        date = str(datetime.date.today() - datetime.timedelta(age))
        puzzle = json.loads(line) | {"printDate": date}
        found = [word for word in puzzle["answers"] if chance.random() < SHARE_FOUND]
        saved += [puzzle, {"printDate": date, "data": {"answers": found}}]
    path = bench.scratch / "state.json"
    path.write_text(json.dumps(saved))
    return path


def history(bench: Bench) -> Iterator[Result]:
    path = bench.built()
    process(BEEDB, "history", "import", _ten_years(bench), "--db", path)()
    commands = ("top 10", "history", "history missed")
    took = bench.seconds(5, **{name: process(BEEDB, *name.split(), "--db", path) for name in commands})
    for name in commands[1:]:
        yield Result(f"`{name}`, after ten years", "`top 10`", took[name], took["top 10"], 3.0)

    with beedb.open(path, writable=True) as db:
        games = [db.play(row) for row in db.top(bench.runs + 1, best_center=True)]
        guesses = ((game, word) for game in games for word in game.puzzle.words[:21])

        def guess() -> None:
            game, word = next(guesses)
            game.guess(word)

        took = bench.seconds(
            precompute=call(db.precompute),
            drill=call(db.history.drill),
            guess=call(guess, times=21),
            top=process(BEEDB, "top", 10, "--db", path),
        )
    yield Result("choosing a drill", "`precompute`, both in process", took["drill"], took["precompute"], 1.0)
    yield Result("saving a word in `play`", "`top 10`", took["guess"], took["top"], 0.5)
