"""Timing things side by side."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple


class Cost(NamedTuple):
    seconds: float
    peak_bytes: float = 0


Work = Callable[[], Cost]


def process(*command: object, before: Callable[[], object] = lambda: None) -> Work:
    """A whole process, with its output read from a pipe. `before` is not timed."""

    def run() -> Cost:
        before()
        start = time.perf_counter()
        with subprocess.Popen(
            list(map(str, command)), stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        ) as child:
            assert child.stdout
            output = child.stdout.read()
            _, status, usage = os.wait4(child.pid, 0)
            child.returncode = os.waitstatus_to_exitcode(status)
        seconds = time.perf_counter() - start
        if child.returncode:
            raise SystemExit(f"{' '.join(map(str, command))} failed:\n{output.decode()}")
        return Cost(seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024))

    return run


def call(function: Callable[[], object], times: int = 1) -> Work:
    """The median of some calls in this process."""

    def once() -> float:
        start = time.perf_counter()
        function()
        return time.perf_counter() - start

    return lambda: Cost(statistics.median(once() for _ in range(times)))


def interleaved(runs: int, works: Mapping[str, Work]) -> dict[str, Cost]:
    """Medians, after one run to warm up. Taking turns spreads the machine's moods over all sides."""
    rounds = [{name: work() for name, work in works.items()} for _ in range(runs + 1)][1:]
    return {
        name: Cost(*map(statistics.median, zip(*(r[name] for r in rounds), strict=True))) for name in works
    }


@contextmanager
def on_one_core() -> Iterator[None]:
    """Keep children on this process's core. On a shared host, two cores can differ twofold for a while."""
    if sys.platform != "linux":
        yield
        return
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)
