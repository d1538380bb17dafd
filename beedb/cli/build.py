"""`build`, `ingest`, `precompute` and `grade`."""

from typing import Any

import click

import beedb
from beedb.api.build import CAPITALS, DECIMAL_MARKS, HYPHENS, LAYOUTS, SCALES
from beedb.cli.base import (
    PATH,
    command,
    database,
    database_path,
    dry_run_option,
    encoding_option,
    options,
    whole_number,
)
from beedb.cli.output import progress_bar, show, tell, warn
from beedb.cli.reports import frequency_lines, show_build
from beedb.game.alphabet import LANGUAGES
from beedb.game.rulebook import PRESETS
from beedb.phrases import counted

file_options = options(
    encoding_option,
    click.option(
        "--column",
        metavar="NAME|N",
        help="The column that has the words, by name or number, or the JSON key.",
    ),
    click.option("--sheet", metavar="NAME", help="The sheet of a spreadsheet that has the words."),
    click.option(
        "--layout",
        type=click.Choice(LAYOUTS),
        metavar="NAME",
        help="Where the words are: lines (one on each), definitions (first on each line), wrapped (before "
        "definitions that run on to more lines), inline (several on a line), "
        "keys (of a JSON object) or groups (in several JSON lists).",
    ),
    click.option("--header/--no-header", default=None, help="Whether the first row names the columns."),
    click.option(
        "--skip-lines",
        type=whole_number(0, 10**6),
        default=0,
        metavar="N",
        help="Ignore the first N lines, such as a title.",
    ),
    click.option(
        "--keep-nosuggest",
        is_flag=True,
        help="Keep the words that a Hunspell dictionary marks as taboo or rare.",
    ),
)
FILE_OPTIONS = "--encoding --column --sheet --layout --header --skip-lines --keep-nosuggest"


def take_file_options(given: dict[str, Any]) -> dict[str, Any]:
    """Remove the values of `file_options` from those of a command, and return them."""
    names = (option.removeprefix("--").replace("-", "_") for option in FILE_OPTIONS.split())
    return {name: given.pop(name) for name in names}


_frequencies_options = options(
    click.option(
        "--frequencies",
        type=PATH,
        metavar="FILE",
        help="Use your own word frequencies: a file with a word and a count on each row. The database "
        "keeps them. To go back to the usual ones, give 'wordfreq' in place of a file.",
    ),
    click.option(
        "--count-column",
        metavar="NAME|N",
        help="The column of that file that has the counts, by name or number.",
    ),
    click.option(
        "--decimal-mark",
        type=click.Choice(DECIMAL_MARKS),
        help="Whether that file writes a half as 0.5 (point) or as 0,5 (comma).",
    ),
    click.option(
        "--scale",
        type=click.Choice(SCALES),
        help="Whether that file's numbers count uses, or are zipfs already.",
    ),
)
_allow_s = click.option(
    "--allow-s/--no-allow-s",
    default=None,
    help="Whether to allow honeycombs with a letter that the rules ban. In English, that is S.",
)
_ingest_options = options(
    click.argument("sources", nargs=-1, type=PATH, metavar="[SOURCE]..."),
    click.option(
        "--lang",
        metavar="CODE",
        help=f"The language of the words: {', '.join(sorted(LANGUAGES))}.  [default: en]",
    ),
    click.option("--append", is_flag=True, help="Keep the words that it has, and add those of any SOURCE."),
    click.option("--fresh", is_flag=True, help="Forget the earlier settings, and start from the defaults."),
    click.option(
        "--bonus",
        type=PATH,
        multiple=True,
        metavar="SOURCE",
        help="A list of bonus words, which a game accepts but gives no points for.",
    ),
    click.option(
        "--definitions",
        type=PATH,
        multiple=True,
        metavar="SOURCE",
        help="What the words mean: a table, lines of 'word: definition', or 'built-in' for any English "
        "list. Repeat it for more, and the later one wins.",
    ),
    dry_run_option,
    click.option(
        "--rules",
        metavar="NAME|FILE",
        help=f"The rules of the game: {', '.join(PRESETS)}, or a TOML file of your own.  "
        "[default: nyt, or junior for the children's and learners' lists]",
    ),
    click.option("--size", type=int, metavar="5..9", help="Change the number of letters in a honeycomb."),
    click.option("--min-length", type=int, metavar="N", help="Change the length of the shortest word."),
    click.option(
        "--grade/--no-grade",
        default=None,
        help="Whether to store how common each word is, and how easy each puzzle.  "
        "[default: only for a built-in list, or if the database is graded already]",
    ),
    _frequencies_options,
    click.option(
        "--min-zipf",
        type=float,
        metavar="ZIPF",
        help="Turn words that are rarer than this into bonus words. 2 is 'hurtled', and 3.7 is 'dolphin'.",
    ),
    click.option(
        "--capitals",
        type=click.Choice(CAPITALS),
        help="What to do with a word that has a capital letter: keep it, or skip it as a name.",
    ),
    click.option(
        "--hyphens",
        type=click.Choice(HYPHENS),
        help="What to do with a word such as co-op: skip it, or join it into coop.  [default: skip]",
    ),
    click.option(
        "--alphabet",
        metavar="LETTERS",
        help="For a language that --lang lacks: all of its letters, in order.",
    ),
    file_options,
    click.option(
        "--meaning-column",
        metavar="NAME|N",
        help="The column of a glossary that has the definitions, by name or number.",
    ),
    click.option("--refresh", is_flag=True, help="Download a URL again, even if an earlier copy was saved."),
)
_HEADINGS = {
    "Everyday options": "--lang --append --fresh --bonus --definitions --dry-run",
    "Rules of the game": "--rules --size --min-length",
    "Difficulty": "--grade --min-zipf --frequencies --count-column --decimal-mark --scale",
    "Which words to keep": "--capitals --hyphens --alphabet --keep-nosuggest",
    "How to read a file, if beedb asks": "--encoding --column --meaning-column --sheet --layout --header "
    "--skip-lines",
}


@command(headings=_HEADINGS | {"Rules of the game": _HEADINGS["Rules of the game"] + " --allow-s"})
@_ingest_options
@_allow_s
def build(**chosen: Any) -> None:
    """Make the database from a word list.

    With no SOURCE, this uses the database's built-in list. A SOURCE is a file, a URL, - for
    standard input, 'children' for the English words that a nine-year-old knows, 'learners-a2',
    'learners-b1' or 'learners-b2' for adults who are learning English, or 'enable' for the public
    ENABLE list. A file may be text, CSV, .xlsx, JSON or a Hunspell dictionary, and may be in
    a gzip or zip file.

    If the database exists, its words are replaced. It keeps your edits, your stored puzzles, and
    each setting that you gave before and leave out now.

    \b
    Examples:
      beedb build
      beedb build --lang es
      beedb build children --lang en-GB
      beedb build learners-b1
      beedb build dictionary.xlsx --grade --definitions built-in
      beedb build /usr/share/dict/ngerman --lang de --capitals keep
    """
    _build(precompute=True, **chosen)


@command(headings=_HEADINGS)
@_ingest_options
def ingest(**chosen: Any) -> None:
    """Load a word list: the first half of build.

    This takes the same sources as 'beedb build', and replaces the words. It is enough for solve
    and hints. For top, generate and play, run 'beedb precompute' afterwards.

    \b
    Examples:
      beedb ingest /usr/share/dict/words
      beedb ingest vocabulary.csv --column term --dry-run
    """
    _build(precompute=False, **chosen)


@command()
@_allow_s
def precompute(allow_s: bool | None) -> None:
    """Score every honeycomb: the second half of build.

    This stores the totals of each valid honeycomb: its points, words and pangrams. If you have
    changed the table of words with your own SQL, it first corrects any wrong rows.

    \b
    Example:
      beedb precompute --allow-s
    """
    warnings: list[str] = []  # held until the bar has gone
    db = database(writable=True, warn=warnings.append)
    with progress_bar() as progress:
        count = db.precompute(allow_s=allow_s, progress=progress)
    warn(*warnings)
    if allow_s is None and (info := db.info()).allow_s and info.banned:
        tell("Kept from before: --allow-s. To drop it, use --no-allow-s.")
    tell(f"Stored the totals of {counted(count, 'honeycomb')} in {database_path()}.")


@command()
@_frequencies_options
@encoding_option
def grade(**chosen: Any) -> None:
    """Work out how common each word is, and how easy each puzzle.

    The word frequencies come from the wordfreq package, unless you give your own. After this the
    database is graded, and it keeps its frequencies through edits and rebuilds.

    \b
    Examples:
      beedb grade
      beedb grade --frequencies counts.csv
      beedb grade --frequencies wordfreq
    """
    warnings: list[str] = []  # held until the bar has gone
    db = database(writable=True, warn=warnings.append)
    with progress_bar() as progress:
        count = db.grade(**chosen, progress=progress)
    show(frequency_lines(db.info().frequencies), err=True)
    warn(*warnings)
    tell(f"Graded {counted(count, 'honeycomb')} in {database_path()}.")


def _build(sources: tuple[str, ...], **chosen: Any) -> None:
    path = database_path()
    with progress_bar() as progress:
        report = beedb.build(path, sources or None, **chosen, progress=progress)
    show_build(report, path, chosen["dry_run"])
