"""`info`, `verify`, `migrate` and `completion`."""

from collections.abc import Iterable, Iterator
from dataclasses import astuple

import click

import beedb
from beedb.cli.base import command, database
from beedb.cli.output import report_format_option, show, span_line, tell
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
    show([json_text(found)] if output == "json" else _info_lines(found), colour=output == "table")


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
    for source in info.sources:
        fields += [("Source", f"{source.name} ({source.format})"), ("SHA-256", source.sha256)]
    fields += [
        ("Rules", f"{info.rules} ({size} letters, words of {shortest} or more)"),
        ("Alphabet", info.letters if info.alphabet == info.letters else f"{info.alphabet} ({info.letters})"),
        ("Built with", " ".join(arg(*setting) for setting in settings if setting[1] is not None)),
        ("Words", f"{info.word_count:,}, with {counted(info.pangram_count, 'pangram')}"),
        ("Bonus words", f"{info.bonus_count:,}"),
        ("Definitions", f"{info.definition_count:,}"),
        ("Grades", grades),
        ("Edits", f"{info.edit_count:,}"),
        ("Totals", f"{info.totals}. {info.totals_problem}" if info.totals_problem else info.totals),
    ]
    if info.totals == "current":
        banned = " or ".join(info.banned.upper())
        rule = banned and (f", {banned} allowed" if info.allow_s else f", none with {banned}")
        sets = counted(info.letter_set_count, "letter set")
        fields.append(("Honeycombs", f"{info.honeycomb_count:,} in {sets}{rule}"))
    fields += [("Series", span_line(*item)) for item in info.series.items()]
    fields += [("Credit", credit) for credit in info.credits]
    yield from (f"{bold(f'{label:<11}')} {escaped(text)}" for label, text in fields)

    if info.histogram:
        yield from ("", bold("Honeycombs by score"))
        most, digits = max(bar.honeycomb_count for bar in info.histogram), len(str(info.histogram[-1].high))
        for low, high, count in map(astuple, info.histogram):
            bar = "█" * round(_BAR_WIDTH * count / most) or ("▏" if count else "")
            figures = f"{low:>{digits}} to {high:>{digits}}  {count:>{len(f'{most:,}')},}"
            yield f"{figures}  {gold(bar)}" if bar else figures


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
    if failed := [finding.subject for finding in findings if finding.problems]:
        raise DatabaseError(f"{db.path} has problems with: {', '.join(failed)}. The report says what to do.")


_PROBLEMS_SHOWN = 20


def _finding_lines(findings: Iterable[beedb.Finding]) -> Iterator[str]:
    for finding in findings:
        problems = finding.problems
        yield f"{finding.subject}: {counted(len(problems), 'problem') if problems else 'ok'}"
        yield from (f"  {escaped(problem)}" for problem in problems[:_PROBLEMS_SHOWN])
        if len(problems) > _PROBLEMS_SHOWN:
            yield f"  and {len(problems) - _PROBLEMS_SHOWN:,} more"
        if problems:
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
    from click.shell_completion import shell_complete

    shell_complete(
        click.get_current_context().find_root().command, {}, "beedb", "_BEEDB_COMPLETE", f"{shell}_source"
    )
