"""An open database. Its methods hand their work to the module of each feature."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Any, Self

from beedb import api
from beedb.api.arguments import PICTURE_WIDTH, Date, PathName, Warn
from beedb.api.transactions import OpenFile
from beedb.progress import Progress, unwatched

if TYPE_CHECKING:
    from beedb.api.arguments import Letters
    from beedb.api.files import Published
    from beedb.api.history import History
    from beedb.api.saved import SavedGame
    from beedb.api.series import Series
    from beedb.api.words import Words
    from beedb.game.assist import Assistance
    from beedb.game.clues import Clue
    from beedb.game.hints import Hints
    from beedb.game.play import Game
    from beedb.game.puzzle import Answer, Puzzle
    from beedb.game.ranks import Rank
    from beedb.generate.wishes import Wishes
    from beedb.read.info import Info
    from beedb.read.profiles import HintsLeft, Listing, Profile
    from beedb.read.series import Calendar
    from beedb.read.sql import Parameters, Rows, Statement
    from beedb.read.top import Filters, GradeFilters, Totals
    from beedb.read.verify import Finding
    from beedb.read.word import WordFacts
    from beedb.write.results import Migration

ORDERS = ("score", "words", "pangrams", "ease")


class Database:
    """A beedb file. Each call is one transaction, and sees the file as it is at that moment.

    `export`, `sheet`, `site` and `picture` take a honeycomb, a `date`, or a `series` that `first` and `last`
    can narrow. A honeycomb is made fit to print, and `keep_sensitive` keeps its sensitive words as answers.
    `export` and `sheet` also take a list of honeycombs or puzzles. The days of a series have the look
    that is in its plan.
    """

    def __init__(
        self,
        path: PathName | None = None,
        *,
        writable: bool = False,
        create: bool = False,
        warn: Warn | None = None,
    ) -> None:
        self._file = OpenFile(path, writable, create, warn)

    def __repr__(self) -> str:
        return f"<Database {self.path!r}, {self._file.state}>"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the file. Any later call is an error."""
        self._file.close()

    @property
    def path(self) -> str:
        """The file, as it was named if that name still leads to it."""
        return self._file.path

    def trace(self) -> AbstractContextManager[list[str]]:
        """Collect the statements that give the calls' results, fit to paste into the `sqlite3` shell."""
        return self._file.trace()

    def transaction(self) -> AbstractContextManager[None]:
        """Make one write of the calls in a `with` block. An exception undoes all that they stored."""
        return self._file.transaction()

    @property
    def own_series(self) -> list[str]:
        """The names of the series, even those with no days yet, but not the published game's."""
        return api.days.own_series(self._file)

    @property
    def has_words(self) -> bool:
        """Whether it has a word list, and not just puzzles."""
        with self._file.reading() as snapshot:
            return snapshot.has_words

    @property
    def is_graded(self) -> bool:
        """Whether it knows how common each word is, and so how easy each honeycomb."""
        with self._file.reading() as snapshot:
            return bool(snapshot.graded_by)

    @property
    def words(self) -> Words:
        """The edits to the word list."""
        return api.words.Words(self._file)

    @property
    def history(self) -> History:
        """The player's games."""
        return api.history.History(self._file)

    def series(self, name: str | None = None) -> Series:
        """The dated puzzles under this name. With none, they are the file's only series, or else `nyt`."""
        return api.series.Series(self._file, name)

    def calendar(
        self, series: str | None = None, first: Date | None = None, last: Date | None = None
    ) -> Calendar:
        """The days of one series or of all, and when each series starts and ends."""
        return api.days.calendar(self._file, series, first, last)

    # Questions about the word list

    def top(
        self,
        count: int | None = 10,
        filters: Filters | None = None,
        *,
        by: str = "score",
        bottom: bool = False,
        best_center: bool = False,
        grades: GradeFilters | None = None,
        **keywords: Any,
    ) -> list[Totals]:
        """The best honeycombs by `score`, `words`, `pangrams` or `ease`, or with `bottom` the worst.

        A `count` of None gives all. `best_center` keeps one honeycomb of each letter set. Any field of
        `Filters` or `GradeFilters` can be a keyword, as in `top(5, max_words=40, min_ease=0.7)`.
        """
        return api.top.top(self._file, count, filters, by, bottom, best_center, grades, keywords)

    def profiles(
        self,
        count: int | None = 10,
        filters: Filters | None = None,
        *,
        by: str = "score",
        bottom: bool = False,
        best_center: bool = False,
        grades: GradeFilters | None = None,
        **keywords: Any,
    ) -> list[Profile]:
        """As `top`, with a pangram and any grades for each honeycomb."""
        return api.profiles.profiles(self._file, count, filters, by, bottom, best_center, grades, keywords)

    def pick(
        self,
        wishes: Wishes | Filters | None = None,
        *,
        seed: str | int | None = None,
        series: str | None = None,
        **keywords: Any,
    ) -> Puzzle:
        """One good puzzle, fit to print, with letters that the series has not used.

        Any field of `Wishes`, `Filters` or `GradeFilters` can be a keyword, as in `pick(family=True)`.
        """
        return api.generate.pick(self._file, wishes, seed, series, keywords)

    def word(self, word: str, limit: int = 5) -> WordFacts:
        """All that the file knows of a word, with the best `limit` honeycombs that it is an answer in."""
        return api.word.word(self._file, word, limit)

    def define(self, word: str) -> str | None:
        """What a word means, or None if the file has no definition of it."""
        return api.word.define(self._file, word)

    def sql(
        self, query: str, parameters: Parameters = (), *, attach: Mapping[str, PathName] | None = None
    ) -> Rows:
        """The rows of one read-only statement.

        `attach` gives names to other databases. With `{"old": "old.db"}`, the query can read `old.words`.
        """
        return api.sql.sql(self._file, query, parameters, attach)

    def stream(
        self, query: str, parameters: Parameters = (), *, attach: Mapping[str, PathName] | None = None
    ) -> AbstractContextManager[Statement]:
        """As `sql`, with plain tuples that are read one by one while the block lasts."""
        return api.sql.stream(self._file, query, parameters, attach)

    # Questions about one puzzle

    def solve(
        self, honeycomb: Letters | None = None, *, date: Date | None = None, series: str | None = None
    ) -> Puzzle:
        """The answers to any letters, or to the stored puzzle of a date."""
        return api.solve.solve(self._file, honeycomb, date, series)

    def answers(
        self,
        honeycomb: Letters | None = None,
        *,
        date: Date | None = None,
        series: str | None = None,
        starts: str = "",
        length: int | None = None,
        pangrams: bool = False,
        guesses: Iterable[str] = (),
        placed: bool = False,
        define: bool = False,
    ) -> Listing:
        """The answers that pass these filters and are not among the guesses.

        `placed` adds the position, and `define` the definitions.
        """
        return api.answers.answers(
            self._file, honeycomb, date, series, starts, length, pangrams, guesses, placed, define
        )

    def pangrams(
        self, honeycomb: Letters | None = None, *, date: Date | None = None, series: str | None = None
    ) -> list[Answer]:
        """The answers that use every letter."""
        return self.answers(honeycomb, date=date, series=series, pangrams=True).answers

    def hints(
        self, honeycomb: Letters | None = None, *, date: Date | None = None, series: str | None = None
    ) -> Hints:
        """The totals, the grid and the two-letter list of what `solve` finds."""
        return api.solve.hints(self._file, honeycomb, date, series)

    def hints_left(
        self,
        honeycomb: Letters | None = None,
        *,
        date: Date | None = None,
        series: str | None = None,
        guesses: Iterable[str] = (),
        number: int = 1,
        step: int = 1,
    ) -> HintsLeft:
        """The hints for the answers that are not among the guesses, and a nudge, as `Game.nudge` gives."""
        return api.profiles.hints_left(self._file, honeycomb, date, series, guesses, number, step)

    def clue(
        self,
        honeycomb: Letters | None = None,
        *,
        date: Date | None = None,
        series: str | None = None,
        guesses: Iterable[str] = (),
        number: int = 1,
    ) -> Clue | None:
        """A clue to an answer that is not among the guesses, as `Game.clue` gives."""
        return api.clues.clue(self._file, honeycomb, date, series, guesses, number)

    def ranks(
        self, honeycomb: Letters | None = None, *, date: Date | None = None, series: str | None = None
    ) -> list[Rank]:
        """The score that a player needs for each rank."""
        return api.solve.ranks(self._file, honeycomb, date, series)

    # Playing

    def game(
        self,
        honeycomb: Letters | None = None,
        *,
        date: Date | None = None,
        series: str | None = None,
        guesses: Iterable[str] = (),
        guesses_file: PathName | None = None,
    ) -> Game:
        """A game to check and score guesses, with these made already.

        The words in `guesses_file` count as found too, and each word found later is added to it.
        """
        return api.check.game(self._file, honeycomb, date, series, guesses, guesses_file)

    def play(
        self,
        honeycomb: Letters | None = None,
        *,
        date: Date | None = None,
        series: str | None = None,
        guesses_file: PathName | None = None,
        new: bool = False,
    ) -> SavedGame:
        """A game that is saved as it goes: in `guesses_file`, in a writable database, or in the data folder.

        A `series` alone gives its latest day that has not been played. With no puzzle named, this picks one,
        and returns to it until it is over or `new` is true.
        """
        return api.play.play(self._file, honeycomb, date, series, guesses_file, new)

    def assist(
        self, page: str, guesses: Iterable[str] | None = None, *, letters: str | None = None
    ) -> Assistance:
        """As `beedb.assist`, with the likeliest missing answers from this file's words."""
        return api.likely.assist(self._file, page, guesses, letters)

    def unknown_words(self, words: Iterable[str]) -> list[str]:
        """Those of these playable words that are neither answers nor bonus words."""
        return api.likely.unknown_words(self._file, words)

    # Publishing

    def export(
        self,
        honeycomb: Letters | list[Letters] | None = None,
        *,
        date: Date | None = None,
        series: str | None = None,
        first: Date | None = None,
        last: Date | None = None,
        out: PathName | None = None,
        per_day: bool = False,
        format: str | None = None,
        keep_sensitive: bool = False,
        force: bool = False,
    ) -> Published:
        """Puzzles in the published game's JSON shape, or as CSV. With no `out`, the result has the text."""
        selection = api.outputs.Selection(honeycomb, date, series, first, last, keep_sensitive)
        return api.export.export(self._file, selection, out, per_day, format, force)

    def sheet(
        self,
        honeycomb: Letters | list[Letters] | None = None,
        *,
        date: Date | None = None,
        series: str | None = None,
        first: Date | None = None,
        last: Date | None = None,
        out: PathName | None = None,
        title: str | None = None,
        text: PathName | None = None,
        theme: PathName | None = None,
        hints: bool = False,
        answers: bool = False,
        clues: bool = False,
        max_clues: int | None = None,
        keep_sensitive: bool = False,
        force: bool = False,
    ) -> Published:
        """One HTML file to print, with a page for each puzzle. With no `out`, the result has the text."""
        selection = api.outputs.Selection(honeycomb, date, series, first, last, keep_sensitive)
        look = api.theme.Look(theme, title, text)
        return api.sheet.sheet(self._file, selection, out, look, hints, answers, clues, max_clues, force)

    def site(
        self,
        honeycomb: Letters | None = None,
        *,
        date: Date | None = None,
        series: str | None = None,
        first: Date | None = None,
        last: Date | None = None,
        out: PathName | None = None,
        title: str | None = None,
        text: PathName | None = None,
        theme: PathName | None = None,
        keep_sensitive: bool = False,
        force: bool = False,
    ) -> Published:
        """A game to play in a browser: a folder for a series, or one HTML file for a honeycomb or a date.

        If the database is writable, a series remembers the look of its folder.
        """
        selection = api.outputs.Selection(honeycomb, date, series, first, last, keep_sensitive)
        return api.site.site(self._file, selection, out, api.theme.Look(theme, title, text), force)

    def picture(
        self,
        honeycomb: Letters | None = None,
        *,
        date: Date | None = None,
        series: str | None = None,
        first: Date | None = None,
        last: Date | None = None,
        out: PathName | None = None,
        title: str | None = None,
        text: PathName | None = None,
        theme: PathName | None = None,
        width: int = PICTURE_WIDTH,
        format: str | None = None,
        yesterday: bool = False,
        keep_sensitive: bool = False,
        force: bool = False,
        progress: Progress = unwatched,
    ) -> Published:
        """A PNG or SVG file for one puzzle, or a folder of them for a series, with their alternative texts.

        For one puzzle and no `out`, the result has the text of an SVG, or with `format="png"` the bytes
        of a PNG as its `png`.
        """
        selection = api.outputs.Selection(honeycomb, date, series, first, last, keep_sensitive)
        look = api.theme.Look(theme, title, text)
        return api.picture.picture(
            self._file, selection, out, look, width, format, yesterday, force, progress
        )

    # Looking after the file

    def info(self) -> Info:
        """The sources, rules, counts, state of the totals, series, and a histogram of scores."""
        return api.upkeep.info(self._file)

    def verify(self) -> list[Finding]:
        """A finding for each part of the file. One with no problems is sound."""
        return api.upkeep.verify(self._file)

    def precompute(self, *, allow_s: bool | None = None, progress: Progress = unwatched) -> int:
        """Store the totals of every valid honeycomb, and return their number.

        By default, `allow_s` stays as it was last given.
        """
        return api.precompute.precompute(self._file, allow_s, progress)

    def grade(
        self,
        frequencies: PathName | None = None,
        *,
        encoding: str | None = None,
        count_column: str | int | None = None,
        decimal_mark: str | None = None,
        scale: str | None = None,
        progress: Progress = unwatched,
    ) -> int:
        """Grade every word and honeycomb, and return how many honeycombs.

        `frequencies` is a file of them, or "wordfreq". By default, the database keeps those that it has.
        """
        return api.precompute.grade(
            self._file, frequencies, encoding, count_column, decimal_mark, scale, progress
        )

    def migrate(self) -> Migration:
        """Upgrade the file to the newest format. Every other write does so too."""
        return api.precompute.migrate(self._file)


def open(
    path: PathName | None = None, *, writable: bool = False, create: bool = False, warn: Warn | None = None
) -> Database:
    """Open a database, by default `BEEDB_DB` or `./bee.db`, and check that it is one.

    With `create`, there need be no file until puzzles are stored in it. Warnings go to `warn`, or
    else to the logger `beedb`.
    """
    database = Database(path, writable=writable, create=create, warn=warn)
    if not create:
        database._file.check_format()
    return database
