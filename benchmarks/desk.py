"""The desk's pages, for a series of five years."""

import datetime
import subprocess
import urllib.request
from collections.abc import Iterator
from functools import partial
from urllib.parse import urljoin

import beedb
from benchmarks.bench import BEEDB, Bench, Result
from benchmarks.measure import call, process

DAYS = 1826
SPELLINGS = "night light right tight chair train think thing laugh enough through taught".split()


def desk(bench: Bench) -> Iterator[Result]:
    path, today = bench.built(), datetime.date.today()
    with beedb.open(path, writable=True) as db:
        series, start = db.series("daily"), today - datetime.timedelta(DAYS // 2)
        series.generate(DAYS, start=start, seed=1, repeat_after=730)
        series.approve(first=start, last=today)
    pages = {
        "the desk's Calendar": "/calendar",
        "its Day page": f"/day/{today}",
        "its Find page": "/find",
        "Find, by ease and size": "/find?order=ease&max_words=40&best_center=on",
        "Find, for 12 spellings": "/find?words=" + "+".join(SPELLINGS),
    }
    with subprocess.Popen(
        [BEEDB, "desk", "--no-browser", "--db", path], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as server:
        assert server.stdout
        url = server.stdout.readline().decode().strip()
        browser = urllib.request.build_opener(
            urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor()
        )

        def fetch(address: str) -> None:
            with browser.open(urljoin(url, address)) as response:
                response.read()

        try:
            fetch(url)
            works = {name: call(partial(fetch, address)) for name, address in pages.items()}
            took = bench.seconds(5, top=process(BEEDB, "top", 10, "--db", path), **works)
        finally:
            server.terminate()
    for name in pages:
        yield Result(name, "`top 10`", took[name], took["top"], 2.0)
