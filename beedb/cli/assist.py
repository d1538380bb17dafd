"""`assist`."""

import dataclasses
import datetime
import os
from collections.abc import Iterator
from contextlib import suppress

import click

import beedb
from beedb.cli.base import PATH, a_date, command, database, database_path, series_option
from beedb.cli.check import goals, rejected_lines, rejected_records
from beedb.cli.hints import show_clue, show_nudge
from beedb.cli.output import report_format_option, show, tell, warn, width_of
from beedb.cli.selection import define_option, guesses_option, hint_option, nudge_options, read_guesses
from beedb.errors import DatabaseError, UsageError
from beedb.game.assist import Assistance, Fact, unknown_warning
from beedb.game.honeycomb import Honeycomb
from beedb.game.puzzle import DEFAULT_SERIES, none_defined, totals_line
from beedb.phrases import counted, listed
from beedb.render.hints import tables_lines
from beedb.render.puzzle import defined_lines, letters_line
from beedb.render.rows import json_text
from beedb.render.style import bold, escaped, flowed
from beedb.terms import call

_NOT_IN_JSON = ("page", "whole_page", "knows_answers", "defined")


@command()
@click.argument("page", type=PATH, required=False)
@guesses_option("A file of the words that the game has accepted, if they are not in PAGE.")
@click.option("--letters", metavar="HONEYCOMB", help="The letters, center first, if the page lacks them.")
@nudge_options
@click.option(
    "--reveal",
    is_flag=True,
    help="Give up, and see the words in the database that are most likely to be the missing answers.",
)
@define_option("With --reveal, say what each of those words means.")
@click.option(
    "--save",
    type=a_date,
    metavar="DATE",
    help="Keep the page and your words in your history, under this date: 2027-01-31, or today.",
)
@click.option(
    "--date",
    type=a_date,
    metavar="DATE",
    help="Go on with the game that you saved under this date, and add any --guesses to it. It needs no PAGE.",
)
@series_option(f"The series of the game.  [default: {DEFAULT_SERIES}]")
@click.option(
    "--replace",
    is_flag=True,
    help="Overwrite a different puzzle of that date. With --save, start its game again.",
)
@report_format_option
def assist(
    page: str | None,
    guesses: str | None,
    letters: str | None,
    nudge: bool,
    clue: bool,
    number: int | None,
    step: int | None,
    reveal: bool,
    define: bool,
    save: datetime.date | None,
    date: datetime.date | None,
    series: str | None,
    replace: bool,
    output: str,
) -> None:
    """Show what is left of a published puzzle, from its hints page.

    Copy the text of the game's hints page into a file, and give that file as PAGE, or use - to
    paste it. The file may hold your words too. This needs no database, and it shows no word that
    you have not found unless you ask.

    Give only words that the game accepted. The page cannot show that a guess which fits it is wrong.

    \b
    Examples:
      beedb assist page.txt --guesses mine.txt
      beedb assist page.txt --guesses mine.txt --clue
      beedb assist page.txt --guesses mine.txt --save today
      beedb assist --date today --nudge --step 2
    """
    if date and (page or save or letters):
        raise UsageError(
            "--date goes on with a page that you saved. To save this one, use --save in its place."
        )
    if page == guesses == "-":
        raise UsageError("Standard input can be read only once. Paste the page and your words together.")
    single = hint_option(nudge, clue, number, step)
    if reveal and single:
        raise UsageError(
            f"--reveal gives away what a {single.removeprefix('--')} would. Leave one of them out."
        )
    if define and not reveal:
        raise UsageError("--define explains the words that --reveal shows. Add --reveal, or use --clue.")
    needs_words = reveal or bool(single)
    if date:
        found = _resumed(date, read_guesses(guesses), series, reveal, replace)
    elif page:
        found = _pasted(page, guesses, letters, reveal, needs_words)
    else:
        raise UsageError("Give a file with the hints page as PAGE, or the --date of one that you saved.")
    if save:
        found = _saved(save, found, series, reveal, replace)
    if not needs_words:
        found = dataclasses.replace(found, likely=None, unfilled=None)
    # Storing a finished day has its own warning.
    if found.unknown and (found.word_count or not (save or date)):
        warn(unknown_warning(found.unknown))
    if (save or date) and found.word_count and found.crowded_out:
        again = call("history.save", "PAGE", save=save or date, series=series, replace=True)
        tell(f"If a word that you saved was wrong, correct your words and run {again}.")
    if single or output == "json":
        show(_guess_notes(found, width_of(output)), err=True)
    if clue:
        show_clue(found.clue(number or 1), output)
    elif single:
        show_nudge(found.nudge(number or 1, step or 1), found.alphabet, output)
    elif output == "json":
        show([_as_json(found, define)])
    else:
        show(_assistance_lines(found, width_of(output), define), colour=output == "table")
    if define and found.likely and not found.definitions:
        warn(none_defined("these words"))


def _pasted(
    page: str, guesses: str | None, letters: str | None, reveal: bool, needs_words: bool
) -> Assistance:
    text = beedb.read_text(page)
    made = beedb.read_guesses(guesses) if guesses else None
    if reveal or (needs_words and os.path.exists(database_path()) and database().has_words):
        return database().assist(text, made, letters=letters)
    found = beedb.assist(text, made, letters=letters)
    return _with_unknown(found) if found.words else found


def _saved(
    date: datetime.date, found: Assistance, series: str | None, reveal: bool, replace: bool
) -> Assistance:
    db, name = database(writable=True, create=True), DEFAULT_SERIES if series is None else series
    found = db.history.save(date, found, series=name, replace=replace)
    if not found.word_count:
        tell(f"Stored '{found.page.honeycomb}' as {date} of series '{name}' in {db.path}.")
    elif reveal:
        db.history.assist(date, series=name, give_up=True)
        tell(f"Saved in {db.path}, as a game that you gave up.")
    else:
        tell(f"Saved in {db.path}. To go on, run {call('assist', date=date, series=series)}.")
    return found


def _resumed(
    date: datetime.date, made: list[str], series: str | None, reveal: bool, replace: bool
) -> Assistance:
    db = database(writable=True)
    found = db.history.assist(date, made, series=series, give_up=reveal, replace=replace)
    if made and not found.word_count:
        tell(f"You have found every word of {date}.")
    return found


def _with_unknown(found: Assistance) -> Assistance:
    """The result with the words that the word list lacks. With no readable database, it stays as it is."""
    if os.path.exists(database_path()):
        with suppress(DatabaseError):
            db = database()
            if db.has_words:
                return dataclasses.replace(found, unknown=db.unknown_words(found.words))
    return found


def _guess_notes(found: Assistance, size: int) -> Iterator[str]:
    if found.pasted:
        yield "Taken from the page as your words:"
        yield from flowed(map(escaped, found.pasted), min(size, 100), "  ")
    if found.doubtful_lines:
        numbers = [str(number) for number in found.doubtful_lines]
        noun = "line" if len(numbers) == 1 else "lines"
        yield (
            f"No words were taken from {noun} {listed(numbers)} of the page. "
            "If that left out words of yours, give them with --guesses."
        )
    if found.words and (found.unknown or _has_doubtful_guess(found)):
        yield "Give only words that the game accepted. One wrong guess that fits can make these hints false."


def _has_doubtful_guess(found: Assistance) -> bool:
    """Whether a guess cannot have been accepted. If one was not, then others that fit may not have been."""
    return bool(found.rejected) and not found.knows_answers


def _as_json(found: Assistance, define: bool) -> str:
    record = {key: value for key, value in vars(found).items() if key not in _NOT_IN_JSON}
    for key in ("likely", "unfilled", "unknown"):
        if record[key] is None:
            del record[key]
    record["rejected"] = rejected_records(found.rejected)
    if define:
        record["definitions"] = found.definitions
    return json_text(record)


def _assistance_lines(found: Assistance, size: int, define: bool) -> Iterator[str]:
    alphabet = found.alphabet
    yield from (letters_line(Honeycomb(found.letters, found.center), alphabet), "")
    yield from _standing(found)
    yield from rejected_lines(found.rejected)
    if notes := list(_guess_notes(found, size)):
        yield from ("", *notes)
    yield from tables_lines(found.grid, found.pairs, alphabet, size)
    if found.facts:
        yield from ("", "For certain:")
        yield from (_fact(fact, alphabet.upper(fact.prefix)) for fact in found.facts)
    if found.likely:
        yield from (
            "",
            "The answers that are left:" if found.knows_answers else "Probably, from the word list:",
        )
        if define:
            yield from defined_lines([(word, found.definitions.get(word, "")) for word in found.likely], size)
        else:
            yield from flowed(found.likely, min(size, 100), "  ")
    if found.unfilled:
        yield from ("", "The word list has nothing more for these first letters and lengths:")
        cells = []
        for letter, row in found.unfilled.items():
            for length, count in row.items():
                cell = f"{alphabet.upper(letter)}{length}"
                if count > 1:
                    cell += f" ({count})"
                cells.append(cell)
        yield from flowed(cells, size, "  ")


def _standing(found: Assistance) -> Iterator[str]:
    points = counted(found.found_score, "point")
    if found.max_score:
        points += f" of {found.max_score}"
    yield f"Found:     {counted(len(found.words), 'word')}, {points}"
    if found.score is None or found.pangram_count is None:
        left = counted(found.word_count, "word")
        yield f"Left:      {left}. The page gives no points or pangrams, so the rank is unknown."
        return
    yield f"Left:      {totals_line(found.word_count, found.score, found.pangram_count)}"
    yield f"Rank:      {bold(str(found.rank))}"
    if found.word_count:
        yield f"Next:      {', '.join(goals(found, found.page.rules))}"
    if found.points_to_genius:
        genius = found.page.rules.ranks[-2][0]
        verb = "can" if found.genius_without_fours else "cannot"
        yield f"{genius + ':':<10} {verb} be reached without four-letter words"


def _fact(fact: Fact, prefix: str) -> str:
    if fact.count == 1:
        claim = f"one word starts with {prefix} and has {fact.length} letters."
    else:
        claim = f"{fact.count} words start with {prefix} and have {fact.length} letters."
    if not fact.is_exact:
        return f"At least {claim}"
    return claim[0].upper() + claim[1:]
