"""What is measured, against what, and the ratio that it must stay under.

A ratio drifts by about a fifth between runs, so each bound on a time is about a third above the usual ratio.
"""

import datetime
import gzip
import itertools
import random
import re
import shutil
import sqlite3
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

import resvg_py

import beedb
from beedb.game.alphabet import LANGUAGES
from benchmarks.bench import BEEDB, Bench, Result, needed
from benchmarks.desk import desk
from benchmarks.history import history
from benchmarks.measure import Work, call, interleaved, on_one_core, process

INSANE = Path("/usr/share/dict/american-english-insane")
HUNSPELL = Path("/usr/share/hunspell")
POLISH = Path("/usr/share/dict/polish")


def build(bench: Bench) -> Iterator[Result]:
    took = bench.seconds(
        reference=bench.reference(bench.enable),
        enable=bench.build(bench.enable, name="enable.db"),
        built_in=bench.build(),
        nine=bench.build(bench.enable, "--size", 9),
    )
    yield Result("`build` on ENABLE", "`reference.py top 10`", took["enable"], took["reference"], 1.1)
    yield Result(
        "`build` on the built-in list, graded", "`build` on ENABLE", took["built_in"], took["enable"], 2.5
    )
    yield Result("`build --size 9` on ENABLE", "`build` on ENABLE", took["nine"], took["enable"], 1.6)
    yield Result("the ENABLE file", "14 MB", (bench.scratch / "enable.db").stat().st_size, 14e6, 1.0, "MB")


def against(bench: Bench) -> Iterator[Result]:
    """Builds and queries, in turns with another beedb, such as the one before a change."""
    if bench.other is None:
        return
    path, built = bench.scratch / "new.db", bench.built(bench.enable)
    builds: dict[str, tuple[object, ...]] = {"on ENABLE": (bench.enable,), "on the built-in list": ()}
    for name, sources in builds.items():
        ours, theirs = (
            process(program, "build", *sources, "--db", path, before=lambda: path.unlink(missing_ok=True))
            for program in (BEEDB, bench.other)
        )
        took = bench.seconds(ours=ours, theirs=theirs)
        yield Result(f"`build` {name}", "the other beedb", took["ours"], took["theirs"], 1.15)
    # The other beedb may not know this one's format.
    path.unlink()
    process(bench.other, "build", bench.enable, "--db", path)()
    their_queries = _queries(bench, path)
    for name, arguments in _queries(bench, built).items():
        ours, theirs = process(BEEDB, *arguments), process(bench.other, *their_queries[name])
        took = bench.seconds(5, ours=ours, theirs=theirs)
        yield Result(f"`{name}`", "the other beedb", took["ours"], took["theirs"], 1.15)


def insane(bench: Bench) -> Iterator[Result]:
    words = bench.scratch / "insane.txt"
    words.write_text("".join(re.findall(r"(?m)^[a-z]+\n", needed(INSANE).read_text("utf-8"))))
    took = bench.seconds(reference=bench.reference(words), build=bench.build(words))
    yield Result(
        "`build` on `wamerican-insane`", "`reference.py top 10`", took["build"], took["reference"], 0.75
    )


def solutions(bench: Bench) -> Iterator[Result]:
    sql = "SELECT * FROM solutions WHERE letters = ? AND center = ?"
    with closing(sqlite3.connect(bench.built(bench.enable))) as connection, on_one_core():
        took = bench.seconds(
            10,
            awk=process("awk", "/^[achiort]*c[achiort]*$/ && length >= 4", bench.enable),
            view=call(lambda: connection.execute(sql, ("achiort", "c")).fetchall(), times=50),
        )
    yield Result("a puzzle's rows from `solutions`", "`awk` on the list", took["view"], took["awk"], 1 / 40)


def _queries(bench: Bench, path: Path) -> dict[str, tuple[object, ...]]:
    """The arguments of each query, by its name."""
    page = bench.scratch / "page.txt"
    page.write_bytes(subprocess.check_output([BEEDB, "hints", "cahiort", "--db", path]))
    commands = ("top 10", "solve c ahiort", "hints c ahiort", "check c ahiort chariot")
    return {name: (*name.split(), "--db", path) for name in commands} | {"assist": ("assist", page)}


def queries(bench: Bench) -> Iterator[Result]:
    works = {
        name: process(BEEDB, *given) for name, given in _queries(bench, bench.built(bench.enable)).items()
    }
    took = bench.seconds(5, python=_start_up(), **works)
    for name in works:
        bound = 2.0 if name.startswith(("check", "assist")) else 1.7
        yield Result(f"`{name}`", "`import click, sqlite3`", took[name], took["python"], bound)


def article(bench: Bench) -> Iterator[Result]:
    page = subprocess.check_output([BEEDB, "hints", "cahiort", "--db", bench.built(bench.enable)], text=True)
    comments = "Today's puzzle took me an hour.\nchart\ntaco, coat\nYou have found 9 words\n" * 500
    took = bench.seconds(
        short=call(lambda: beedb.assist(page + comments)),
        long=call(lambda: beedb.assist(page + comments * 10)),
    )
    yield Result(
        "`assist` with 360 kB of comments", "with 36 kB, both in process", took["long"], took["short"], 15.0
    )


def edits(bench: Bench) -> Iterator[Result]:
    path = str(bench.built(bench.enable))
    with closing(sqlite3.connect(path)) as connection:
        words = [word for (word,) in connection.execute("SELECT word FROM words ORDER BY word")]
    # A word with S touches no honeycomb, and would flatter the median.
    chosen = itertools.cycle(random.Random(1).sample([word for word in words if "s" not in word], 2000))

    def edit() -> None:
        db.words.remove([next(chosen)])

    with beedb.open(path, writable=True) as db:
        took = bench.seconds(precompute=call(db.precompute), edit=call(edit, times=21))
    Path(path).unlink()
    yield Result("the median edit", "`precompute`, both in process", took["edit"], took["precompute"], 0.1)


def calendar(bench: Bench) -> Iterator[Result]:
    built, path = bench.built(), bench.scratch / "calendar.db"
    generate = ("generate", "--days", 1826, "--start", "2027-01-01", "--series", "site", "--db", path)
    took = bench.seconds(
        build=bench.build(), days=process(BEEDB, *generate, before=lambda: shutil.copy(built, path))
    )
    yield Result(
        "`generate` for five years", "`build` on the built-in list", took["days"], took["build"], 1.8
    )


def site(bench: Bench) -> Iterator[Result]:
    path, out = bench.built(), bench.scratch / "public"
    with beedb.open(path, writable=True) as db:
        db.series("site").generate(1826, start="2027-01-01", seed=1)

    def publish(*command: str) -> Work:
        arguments = ("--series", "site", "--out", out, "--db", path)
        return process(BEEDB, *command, *arguments, before=lambda: shutil.rmtree(out, ignore_errors=True))

    # The ratio is about 1.5 where writing files is slow, and 3 where it is fast.
    took = bench.seconds(export=publish("export", "--per-day"), site=publish("site"))
    yield Result("`site` for five years", "`export --per-day`", took["site"], took["export"], 4.0)
    on_request = {out / "beedb-icon-512.png", out / "beedb-credits.txt"}
    fetched = {*out.glob("*.*"), *out.glob("days/2027-01-0[1-4].js")} - on_request
    first_load = sum(len(gzip.compress(file.read_bytes(), 6)) for file in fetched)
    yield Result("its first load, gzipped", "60 kB", first_load, 60e3, 1.0, "MB")


def publish(bench: Bench) -> Iterator[Result]:
    """A night's run on a series that is five years old. Each round adds the same one day."""
    path, out, copy = bench.built(), bench.scratch / "nightly", bench.scratch / "copy"
    earlier = bench.scratch / "last night"
    with beedb.open(path, writable=True, warn=lambda warning: None) as db:
        start = datetime.date.today() - datetime.timedelta(1826 - 30)
        db.series("site").generate(1826, start=start, seed=1, ramp=True, avoid="er", repeat_after=730)
        db.series("site").publish(out=out, ahead=29)
    shutil.copy(path, bench.scratch / "last night.db")
    shutil.copytree(out, earlier)

    def last_night() -> None:
        shutil.copy(bench.scratch / "last night.db", path)
        shutil.rmtree(out)
        shutil.copytree(earlier, out)

    took = bench.seconds(
        site=process(BEEDB, "site", "--out", copy, "--force", "--db", path),
        publish=process(BEEDB, "publish", "--ahead", 30, "--db", path, before=last_night),
    )
    yield Result("`publish` of one new day, after five years", "`site`", took["publish"], took["site"], 1.5)
    # A copy keeps a file's time, so one that was written again has a later one.
    times = {file.relative_to(earlier): file.stat().st_mtime_ns for file in earlier.rglob("*.*")}
    written = [
        file for file in out.rglob("*.*") if file.stat().st_mtime_ns != times.get(file.relative_to(out))
    ]
    yield Result("the files that it writes", "five", len(written), 5, 1.0, "files")


def pictures(bench: Bench) -> Iterator[Result]:
    path, out = bench.built(), bench.scratch / "pictures"
    with beedb.open(path, writable=True, warn=lambda warning: None) as db:
        db.series("site").generate(31, start="2027-01-01", seed=1)
        drawn = db.picture(series="site", yesterday=True, width=600, format="svg", out=bench.scratch / "svg")
    svgs = [Path(file).read_text("utf-8") for file in drawn.paths]
    command = ("picture", "--series", "site", "--yesterday", "--width", 600, "--out", out, "--db", path)
    works = {
        "pictures": process(BEEDB, *command, before=lambda: shutil.rmtree(out, ignore_errors=True)),
        "resvg": call(lambda: [resvg_py.svg_to_bytes(svg, skip_system_fonts=True) for svg in svgs]),
    }
    cost = interleaved(min(bench.runs, 3), works)
    yield Result("`picture` for a month", "resvg alone", cost["pictures"].seconds, cost["resvg"].seconds, 2.0)


def polish(bench: Bench) -> Iterator[Result]:
    with needed(POLISH).open("rb") as whole, (bench.scratch / "tenth.txt").open("wb") as tenth:
        tenth.writelines(itertools.islice(whole, 0, None, 10))
    lists = {"all": POLISH, "tenth": bench.scratch / "tenth.txt"}
    works = {name: bench.build(words, "--lang", "pl", name=f"{name}.db") for name, words in lists.items()}
    path = bench.scratch / "all.db"
    cost = interleaved(min(bench.runs, 3), works | {"verify": process(BEEDB, "verify", "--db", path)})
    growth = _rows_stored(path) / _rows_stored(bench.scratch / "tenth.db")
    baseline = "every tenth line"
    yield Result("`build` on `wpolish`", baseline, cost["all"].seconds, cost["tenth"].seconds, growth * 1.3)
    yield Result("its peak memory", baseline, cost["all"].peak_bytes, cost["tenth"].peak_bytes, growth, "MB")
    yield Result("`verify` on Polish", "`build` on it", cost["verify"].seconds, cost["all"].seconds, 2.6)
    took = bench.seconds(5, python=_start_up(), top=process(BEEDB, "top", 10, "--db", path))
    yield Result("`top 10` on Polish", "`import click, sqlite3`", took["top"], took["python"], 1.5)


def languages(bench: Bench) -> Iterator[Result]:
    load = (
        "import gc, sys; gc.disable(); import simplemma.strategies as s, wordfreq; code = sys.argv[1]; "
        "s.DefaultDictionaryFactory().get_dictionary(code); wordfreq.get_frequency_list(code); gc.freeze()"
    )
    peaks = []
    for code in sorted(code for code in LANGUAGES if not code.startswith("en")):
        works = {
            "build": bench.build("--lang", code),
            "load": process(sys.executable, "-c", load, code),
            "enable": bench.build(bench.enable),
        }
        cost = interleaved(min(bench.runs, 3), works)
        allowed = 2 * cost["load"].seconds + cost["enable"].seconds
        yield Result(f"`build --lang {code}`", "two loads and ENABLE", cost["build"].seconds, allowed, 1.7)
        peaks.append(cost["build"].peak_bytes)
    yield Result("their highest peak of memory", "1 GB", max(peaks), 1e9, 1.0, "MB")


def hunspell(bench: Bench) -> Iterator[Result]:
    names = {"ca": "ca.dic", "es": "es_ES.dic"}
    works = {
        lang: bench.build(needed(HUNSPELL / name), "--lang", lang, name=f"{lang}.db")
        for lang, name in names.items()
    }
    each = {}
    for lang, cost in interleaved(min(bench.runs, 3), works).items():
        with beedb.open(bench.scratch / f"{lang}.db") as db:
            each[lang] = cost.seconds / db.info().word_count * 1000
    yield Result("`build` on `ca.dic`, for 1,000 words kept", "on `es_ES.dic`", each["ca"], each["es"], 2.0)


def _start_up() -> Work:
    return process(sys.executable, "-c", "import click, sqlite3")


def _rows_stored(path: Path) -> int:
    with closing(sqlite3.connect(path)) as connection:
        counts = (
            connection.execute(f"SELECT count(*) FROM {t}") for t in ("words", "honeycombs", "letter_sets")
        )
        return sum(cursor.fetchone()[0] for cursor in counts)


# A child's peak memory starts from this process's own, so the cases that measure it go before any build
# in this process.
CASES: dict[str, Callable[[Bench], Iterator[Result]]] = {
    case.__name__: case
    for case in (
        polish,
        languages,
        build,
        insane,
        hunspell,
        solutions,
        queries,
        article,
        edits,
        history,
        desk,
        calendar,
        site,
        publish,
        pictures,
        against,
    )
}
