"""`info`, `verify`, `migrate` and `completion`."""

from collections.abc import Iterable, Iterator
from dataclasses import astuple

import click

import beedb
from beedb.cli.base import command, database
from beedb.cli.output import report_format_option, show, tell
from beedb.cli.series import span_line
from beedb.errors import DatabaseError
from beedb.phrases import counted
from beedb.render.rows import json_text
from beedb.render.style import bold, escaped, gold


@command
@report_format_option
def info(output: str) -> None:
    """Describe the file: its source, rules, counts and scores.

    \b
    Example:
      beedb info
    """
    found = database().info()
    show([json_text(found)] if output == "json" else info_lines(found), colour=output == "table")


_BAR_WIDTH = 40


def info_lines(info: beedb.Info) -> Iterator[str]:
    fields = [("File", f"{escaped(info.path)} (format {info.revision})")]
    for source in info.sources:
        fields += [
            ("Source", escaped(f"{source.name} ({source.format})")),
            ("SHA-256", escaped(source.sha256)),
        ]
    fields += [
        (
            "Rules",
            escaped(
                f"{info.rules} ({info.definition['size']} letters, "
                f"words of {info.definition['shortest']} or more)"
            ),
        ),
        (
            "Alphabet",
            escaped(info.letters if info.alphabet == info.letters else f"{info.alphabet} ({info.letters})"),
        ),
        ("Words", f"{info.word_count:,}, with {counted(info.pangram_count, 'pangram')}"),
        ("Bonus words", f"{info.bonus_count:,}"),
        ("Grades", escaped(f"from {info.graded_by}") if info.graded_by else "none"),
        ("Edits", f"{info.edit_count:,}"),
        ("Totals", escaped(f"{info.totals}. {info.totals_problem}" if info.totals_problem else info.totals)),
    ]
    if info.totals == "current":
        banned = " or ".join(info.banned.upper())
        rule = banned and (f", {banned} allowed" if info.allow_s else f", none with {banned}")
        fields.append(
            (
                "Honeycombs",
                f"{info.honeycomb_count:,} in {counted(info.letter_set_count, 'letter set')}{rule}",
            )
        )
    fields += [("Series", span_line(*item)) for item in info.series.items()]
    yield from (f"{bold(f'{label:<11}')} {text}" for label, text in fields)

    if info.histogram:
        yield from ("", bold("Honeycombs by score"))
        most, digits = max(bar.honeycomb_count for bar in info.histogram), len(str(info.histogram[-1].high))
        for low, high, count in map(astuple, info.histogram):
            bar = "█" * round(_BAR_WIDTH * count / most) or "▏" * (count > 0)
            figures = f"{low:>{digits}} to {high:>{digits}}  {count:>{len(f'{most:,}')},}"
            yield f"{figures}  {gold(bar)}" if bar else figures


@command
def verify() -> None:
    """Check the file, and exit 1 if anything in it is wrong.

    This checks SQLite's own structures, then every mask, score and stored total, by other code
    than computed them.

    \b
    Example:
      beedb verify
    """
    db = database()
    findings = db.verify()
    show(finding_lines(findings))
    if failed := [finding.subject for finding in findings if finding.problems]:
        raise DatabaseError(f"{db.path} has problems with: {', '.join(failed)}.")


_PROBLEMS_SHOWN = 20


def finding_lines(findings: Iterable[beedb.Finding]) -> Iterator[str]:
    for finding in findings:
        problems = finding.problems
        yield f"{finding.subject}: {counted(len(problems), 'problem') if problems else 'ok'}"
        yield from (f"  {escaped(problem)}" for problem in problems[:_PROBLEMS_SHOWN])
        if len(problems) > _PROBLEMS_SHOWN:
            yield f"  and {len(problems) - _PROBLEMS_SHOWN:,} more"
        if problems:
            yield f"  {finding.remedy}"


@command
def migrate() -> None:
    """Upgrade a file that an older beedb made.

    Every command that writes does this too, in the same transaction.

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


@command
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
def completion(shell: str) -> None:
    """Print the script that completes commands in a shell.

    \b
    Examples, for the shell's start-up file:
      eval "$(beedb completion bash)"
      beedb completion fish | source
    """
    from click.shell_completion import shell_complete

    shell_complete(
        click.get_current_context().find_root().command, {}, "beedb", "_BEEDB_COMPLETE", f"{shell}_source"
    )
