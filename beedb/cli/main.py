"""The `beedb` group. It loads only the command that is called, and turns every error into a message."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

import click

import beedb
from beedb.cli.base import Group
from beedb.cli.output import prepare_streams
from beedb.cli.terms import CommandTerms
from beedb.errors import BeedbError, UsageError
from beedb.render.style import escaped
from beedb.terms import speaking

# Each section of the help, with each of its commands and the module that has it.
SECTIONS = {
    "Build": {"build": "build", "ingest": "build", "precompute": "build", "grade": "build"},
    "Ask": {
        "top": "top",
        "solve": "solve",
        "pangrams": "solve",
        "hints": "hints",
        "word": "word",
        "sql": "sql",
    },
    "Play": {
        "assist": "assist",
        "play": "play",
        "history": "history",
        "check": "check",
        "score": "check",
        "ranks": "check",
    },
    "Edit and publish": {
        "desk": "desk",
        "words": "words",
        "archive": "series",
        "generate": "generate",
        "publish": "publish",
        **dict.fromkeys(("export", "sheet", "site", "picture"), "outputs"),
    },
    "Look after the database": dict.fromkeys(("info", "verify", "migrate", "completion"), "upkeep"),
}
_MODULES = {name: module for section in SECTIONS.values() for name, module in section.items()}


class Failure(click.ClickException):
    def __init__(self, message: str, exit_code: int = 1, details: tuple[str, ...] = ()) -> None:
        super().__init__("\n  ".join(map(escaped, [message, *details])))
        self.exit_code = exit_code  # type: ignore[misc]


@contextmanager
def _explained() -> Iterator[None]:
    """Turn each error that a user can cause into a message and an exit status."""
    prepare_streams()
    try:
        yield
    except UsageError as error:
        raise Failure(error.message, 2, error.details) from error
    except BeedbError as error:
        raise Failure(error.message, 1, error.details) from error
    except UnicodeEncodeError as error:
        raise Failure("An argument is not valid UTF-8 text. Check the terminal's encoding.", 2) from error
    except KeyboardInterrupt:
        raise Failure("Interrupted. Nothing was left half written.") from None
    except MemoryError:
        raise Failure("Out of memory. Nothing was left half written. Use a smaller list or query.") from None
    except OSError as error:
        if error.errno == errno.EPIPE:
            raise  # click makes a closed pipe quiet
        if error.filename:
            raise Failure(
                f"{error.filename}: {error.strerror}. Check the path and its permissions."
            ) from error
        # Python would try the unwritten output again as it exits, and complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise Failure(f"Input or output failed ({error.strerror}). Check where it is sent.") from error


class Root(Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        command: click.Command = getattr(import_module(f"beedb.cli.{_MODULES[cmd_name]}"), cmd_name)
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in _MODULES and not args[0].startswith("-") and not ctx.resilient_parsing:
            from difflib import get_close_matches  # only a mistake needs it

            message = f"No such command {args[0]!r}."
            closest = get_close_matches(args[0], _MODULES, 1)
            if closest:
                message += f" Did you mean '{closest[0]}'?"
            ctx.fail(message)
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, section in SECTIONS.items():
            commands = filter(None, (self.get_command(ctx, name) for name in section))
            with formatter.section(title):
                formatter.write_dl(
                    [(f"{c.name:<10}", c.get_short_help_str(formatter.width - 14)) for c in commands]
                )

    def make_context(
        self, info_name: str | None, args: list[str], parent: click.Context | None = None, **extra: Any
    ) -> click.Context:
        with _explained():  # the help and the version are printed while the options are parsed
            return super().make_context(info_name, args, parent, **extra)

    def invoke(self, ctx: click.Context) -> Any:
        with _explained(), speaking(CommandTerms()):
            return super().invoke(ctx)


@click.group(cls=Root, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(beedb.__version__, prog_name="beedb", message="%(prog)s %(version)s")
def cli() -> None:
    """Every Spelling Bee puzzle that a word list allows, in one SQLite file.

    A honeycomb is a puzzle's seven letters. Write it with its center letter first, as 'c ahiort'
    or 'cahiort', or with the center as the only capital, as 'ahiCort'. A pangram is a word that
    uses all seven.

    Start with 'beedb build', or with 'beedb desk' to make puzzles in your browser. For help with
    any command, put --help after it.

    \b
    Examples:
      beedb build
      beedb top 10
      beedb solve c ahiort
      beedb assist hints-page.txt --guesses mine.txt
      beedb publish --series daily --out public
    """
