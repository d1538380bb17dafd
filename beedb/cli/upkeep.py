"""`info`, `verify`, `migrate` and `completion`."""

from collections.abc import Iterable, Iterator
from dataclasses import astuple

import click

import beedb
from beedb.cli.base import command, database
from beedb.cli.output import report_format_option, show, tell
from beedb.cli.summaries import plan_lines, span_line
from beedb.errors import DatabaseError
from beedb.phrases import counted
from beedb.render.rows import json_text
from beedb.render.style import bold, escaped, gold
from beedb.terms import arg


@command()
@report_format_option
def info(output: str) -> None:
    """Describe the database: its source, rules, counts and scores.

    \b
    Example:
      beedb info
    """
    found = database().info()
    if output == "json":
        show([json_text(found)])
    else:
        show(_info_lines(found), colour=output == "table")


_BAR_WIDTH = 40


def _info_lines(info: beedb.Info) -> Iterator[str]:
    size, shortest = info.definition["size"], info.definition["shortest"]
    fields = [("File", f"{info.path} (format {info.revision})")]
    settings = [
        ("hyphens", info.hyphens),
        ("bonus", info.bonus_sources or None),
        ("definitions", info.definition_sources or None),
        ("min_zipf", info.min_zipf),
    ]
    grades = f"from {info.graded_by}" if info.graded_by else "none"
    if info.frequencies:
        grades += f" ({counted(info.frequencies.word_count, 'word')})"
    alphabet = info.alphabet
    if alphabet != info.letters:
        alphabet += f" ({info.letters})"
    totals: str = info.totals
    if info.totals_problem:
        totals += f". {info.totals_problem}"
    for source in info.sources:
        fields += [("Source", f"{source.name} ({source.format})"), ("SHA-256", source.sha256)]
    fields += [
        ("Rules", f"{info.rules} ({size} letters, words of {shortest} or more)"),
        ("Alphabet", alphabet),
        ("Built with", " ".join(arg(name, value) for name, value in settings if value is not None)),
        ("Words", f"{info.word_count:,}, with {counted(info.pangram_count, 'pangram')}"),
        ("Bonus words", f"{info.bonus_count:,}"),
        ("Definitions", f"{info.definition_count:,}"),
        ("Grades", grades),
        ("Edits", f"{info.edit_count:,}"),
        ("Totals", totals),
    ]
    if info.totals == "current":
        banned = " or ".join(info.banned.upper())
        honeycombs = f"{info.honeycomb_count:,} in {counted(info.letter_set_count, 'letter set')}"
        if banned and info.allow_s:
            honeycombs += f", {banned} allowed"
        elif banned:
            honeycombs += f", none with {banned}"
        fields.append(("Honeycombs", honeycombs))
    for series, plan in info.plans.items():
        if series in info.series:
            fields.append(("Series", span_line(series, info.series[series], info.gaps[series])))
        fields += [("Plan", line) for line in plan_lines(series, plan)]
    fields += [("Credit", credit) for credit in info.credits]
    for label, text in fields:
        yield f"{bold(label.ljust(11))} {escaped(text)}"
    if info.histogram:
        yield from ("", bold("Honeycombs by score"))
        yield from _histogram_lines(info)


def _histogram_lines(info: beedb.Info) -> Iterator[str]:
    most = max(bar.honeycomb_count for bar in info.histogram)
    score_width = len(str(info.histogram[-1].high))
    count_width = len(f"{most:,}")
    for low, high, count in map(astuple, info.histogram):
        line = f"{low:>{score_width}} to {high:>{score_width}}  {count:>{count_width},}"
        if count:
            blocks = "█" * round(_BAR_WIDTH * count / most)
            line += "  " + gold(blocks or "▏")
        yield line


@command()
def verify() -> None:
    """Check the database for damage and wrong totals.

    This checks that SQLite can read the whole file. Then it works out every score and total again,
    in a different way, and compares them. The exit status is 1 if anything is wrong.

    \b
    Example:
      beedb verify
    """
    db = database()
    findings = db.verify()
    show(_finding_lines(findings))
    failed = [finding.subject for finding in findings if finding.problems]
    if failed:
        raise DatabaseError(f"{db.path} has problems with: {', '.join(failed)}. The report says what to do.")


_PROBLEMS_SHOWN = 20


def _finding_lines(findings: Iterable[beedb.Finding]) -> Iterator[str]:
    for finding in findings:
        problems = finding.problems
        if not problems:
            yield f"{finding.subject}: ok"
            continue
        yield f"{finding.subject}: {counted(len(problems), 'problem')}"
        yield from (f"  {escaped(problem)}" for problem in problems[:_PROBLEMS_SHOWN])
        if len(problems) > _PROBLEMS_SHOWN:
            yield f"  and {len(problems) - _PROBLEMS_SHOWN:,} more"
        yield f"  {finding.remedy}"


@command()
def migrate() -> None:
    """Upgrade a database that an older beedb made.

    You seldom need this, because any command that changes the database upgrades it too.

    \b
    Example:
      beedb migrate
    """
    db = database(writable=True)
    done = db.migrate()
    if done.before == done.after:
        tell(f"{db.path} is up to date (format {done.after}).")
    else:
        tell(f"Upgraded {db.path} from format {done.before} to {done.after}.")


@command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
def completion(shell: str) -> None:
    """Print a script that lets the Tab key complete commands.

    \b
    Examples, for the shell's start-up file:
      eval "$(beedb completion bash)"
      beedb completion fish | source
    """
    from click.shell_completion import shell_complete  # `info` shares this module, and is a query

    shell_complete(
        click.get_current_context().find_root().command, {}, "beedb", "_BEEDB_COMPLETE", f"{shell}_source"
    )
