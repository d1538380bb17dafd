"""Run the benchmarks, and print a Markdown table."""

import compileall
import os
import platform
import sqlite3
import tempfile
from pathlib import Path

import click

from benchmarks.bench import Bench, Result
from benchmarks.cases import CASES

ROOT = Path(__file__).resolve().parent.parent


def _figure(value: float, unit: str) -> str:
    if unit == "files":
        return str(value)
    if unit == "MB":
        return f"{value / 1e6:.3g} MB" if value < 1e9 else f"{value / 1e6:,.0f} MB"
    return f"{value:.2f} s" if value >= 0.2 else f"{value * 1000:.3g} ms"


def _ratio(ratio: float) -> str:
    return f"{ratio:.2f}" if ratio >= 0.05 else f"1/{1 / ratio:.0f}"


def _row(result: Result) -> str:
    value, baseline = _figure(result.value, result.unit), _figure(result.baseline_value, result.unit)
    return f"| {result.work} | {value} | {result.baseline} | {baseline} | {_ratio(result.ratio)} |"


@click.command()
@click.argument("cases", nargs=-1, type=click.Choice(list(CASES)))
@click.option("--runs", default=9, show_default=True, help="Rounds for each median; quick cases take more.")
@click.option(
    "--shared", type=Path, default=ROOT.parent / "shared", help="Has data/enable1.txt, tools/reference.py."
)
@click.option("--against", type=Path, help="Another `beedb` program, for the case `against`.")
def main(cases: tuple[str, ...], runs: int, shared: Path, against: Path | None) -> None:
    """Measure the named cases, or all of them. The exit status is 1 if any is past its bound."""
    # An installed package has its bytecode, and a checkout may not.
    for folder in ("beedb", "migrations"):
        compileall.compile_dir(ROOT / folder, quiet=1)
    click.echo(
        f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}, {os.cpu_count()} cores\n"
    )
    click.echo("| Work | Measured | Baseline | Baseline's | Ratio |\n|---|--:|---|--:|--:|")
    slow = []
    with tempfile.TemporaryDirectory() as scratch:
        for name in (name for name in CASES if name in (cases or CASES)):
            try:
                for result in CASES[name](Bench(shared, Path(scratch), runs, against)):
                    click.echo(_row(result))
                    if result.ratio > result.bound:
                        slow.append(f"{result.work} is past its bound of {_ratio(result.bound)}.")
            except FileNotFoundError as error:
                click.echo(f"Skipped {name}, for want of {error.filename or error}", err=True)
    if slow:
        raise SystemExit("\n".join(slow))


if __name__ == "__main__":
    main()
