"""What every case is given, and what it gives back."""

import sys
from pathlib import Path
from typing import NamedTuple

import beedb
from benchmarks.measure import Work, interleaved, process

BEEDB = Path(sys.executable).with_name("beedb")


class Result(NamedTuple):
    work: str
    baseline: str
    value: float
    baseline_value: float
    bound: float
    unit: str = "s"

    @property
    def ratio(self) -> float:
        return self.value / self.baseline_value


class Bench(NamedTuple):
    shared: Path
    scratch: Path
    runs: int
    other: Path | None

    @property
    def enable(self) -> Path:
        return needed(self.shared / "data" / "enable1.txt")

    def reference(self, words: Path) -> Work:
        return process(sys.executable, needed(self.shared / "tools" / "reference.py"), words, "top", 10)

    def build(self, *arguments: object, name: str = "new.db") -> Work:
        path = self.scratch / name
        return process(BEEDB, "build", *arguments, "--db", path, before=lambda: path.unlink(missing_ok=True))

    def built(self, *sources: Path) -> Path:
        (path := self.scratch / "built.db").unlink(missing_ok=True)
        beedb.build(path, sources or None)
        return path

    def seconds(self, scale: int = 1, **works: Work) -> dict[str, float]:
        return {name: cost.seconds for name, cost in interleaved(self.runs * scale, works).items()}


def needed(path: Path) -> Path:
    if not path.exists():
        raise FileNotFoundError(path)
    return path
