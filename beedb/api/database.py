"""An open database, with every call that it answers."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Any

from beedb.api import PathName
from beedb.api.connection import Date, Warn
from beedb.api.play import Playing
from beedb.api.publish import Publishing
from beedb.errors import UsageError
from beedb.game.puzzle import Puzzle, optional_date
from beedb.progress import Progress, unwatched
from beedb.read.connection import Reader
from beedb.terms import arg

if TYPE_CHECKING:
    from beedb.api.series import Series
    from beedb.api.words import Words
    from beedb.generate.wishes import Wishes
    from beedb.read.info import Info
    from beedb.read.profiles import Profile
    from beedb.read.series import Calendar
    from beedb.read.sql import Parameters, Rows, Statement
    from beedb.read.top import Filters, GradeFilters, Totals
    from beedb.read.verify import Finding
    from beedb.read.word import WordFacts
    from beedb.write.results import Migration

ORDERS = ("score", "words", "pangrams", "ease")


class Database(Playing, Publishing):
    """A beedb file. Each call is one transaction, and sees the file as it is at that moment."""

    @property
    def words(self) -> Words:
        """The edits to the word list."""
        from beedb.api.words import Words

        return Words(self)

    def series(self, name: str | None = None) -> Series:
        """The dated puzzles under this name, by default `nyt`."""
        from beedb.api.series import Series

        return Series(self, None if name is None else self._series_name(name))

    def calendar(
        self, series: str | None = None, first: Date | None = None, last: Date | None = None
    ) -> Calendar:
        """The days of one series or of all, and when each series starts and ends."""
        from beedb.read.series import calendar

        series = series and self._series_name(series)
        with self._reading() as snapshot:
            return calendar(snapshot, series, optional_date(first), optional_date(last))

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
        from beedb.read.top import banned_letter_warning, top, with_keywords

        filters, grades = with_keywords(filters, grades, keywords)
        with self._reading() as snapshot:
            rows = top(snapshot, count, filters, grades, by, bottom, best_center)
            self._warn_of(banned_letter_warning(snapshot, filters))
        return rows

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
        from beedb.read.profiles import profile
        from beedb.read.top import banned_letter_warning, top, with_keywords

        filters, grades = with_keywords(filters, grades, keywords)
        with self._reading() as snapshot:
            rows = top(snapshot, count, filters, grades, by, bottom, best_center)
            self._warn_of(banned_letter_warning(snapshot, filters))
            return [profile(snapshot, row) for row in rows]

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
        from beedb.generate.choice import pick
        from beedb.generate.schedule import seed_of
        from beedb.generate.wishes import as_wishes

        series = series and self._series_name(series)
        with self._reading() as snapshot:
            puzzle, warnings = pick(snapshot, as_wishes(wishes, keywords), seed_of(seed), series)
        self._warn_of(*warnings)
        return puzzle

    def word(self, word: str, limit: int = 5) -> WordFacts:
        """All that the file knows of a word, with the best `limit` honeycombs that it is an answer in."""
        from beedb.read.word import word_facts

        if limit < 0:
            raise UsageError(f"{arg('limit', limit)} is not a number of honeycombs. Give 0 or more.")
        with self._reading() as snapshot:
            facts = word_facts(snapshot, getattr(word, "word", word), limit)
        self._warn_of(snapshot.totals_problem)
        return facts

    def define(self, word: str) -> str | None:
        """What a word means, or None if the file has no definition of it."""
        from beedb.read.definitions import meanings_of

        with self._reading() as snapshot:
            played = snapshot.alphabet.normalise(getattr(word, "word", word).strip())
            return meanings_of(snapshot, [played]).get(played)

    def sql(self, query: str, parameters: Parameters = ()) -> Rows:
        """The rows of one read-only statement."""
        from beedb.read.sql import Rows

        with self.stream(query, parameters) as statement:
            return Rows(statement.columns, statement)

    @contextmanager
    def stream(self, query: str, parameters: Parameters = ()) -> Iterator[Statement]:
        """As `sql`, with plain tuples that are read one by one while the block lasts."""
        from beedb.read.sql import Statement

        self._require_open()
        with closing(Reader(self.path)) as reader, reader.snapshot() as snapshot:
            statement = Statement(snapshot, query, parameters)
            if statement.tables_read & {"honeycombs", "letter_sets", "honeycomb_grades"}:
                self._warn_of(snapshot.totals_problem)
            yield statement

    def info(self) -> Info:
        """The sources, rules, counts, state of the totals, series, and a histogram of scores."""
        from beedb.read.info import info

        with self._reading() as snapshot:
            return info(snapshot)

    def verify(self) -> list[Finding]:
        """A finding for each part of the file. One with no problems is sound."""
        from beedb.read.verify import verify

        with self._reading() as snapshot:
            return verify(snapshot)

    def precompute(self, *, allow_s: bool | None = None, progress: Progress = unwatched) -> int:
        """Store the totals of every valid honeycomb, and return their number.

        By default, `allow_s` stays as it was last given.
        """
        from beedb.write.precompute import precompute

        with self._writing() as transaction:
            if allow_s is not None:
                transaction.record(allow_s=bool(allow_s))
            count, warnings = precompute(transaction, progress)
            progress("Saving", 0, None)
        self._warn_of(*warnings)
        return count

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
        from beedb.api.build_steps import frequency_list
        from beedb.write.precompute import regrade

        with self._writing() as transaction:
            given = frequency_list(
                frequencies, transaction.alphabet, encoding, count_column, decimal_mark, scale
            )
            count, warnings = regrade(transaction, given, frequencies is None, progress)
        self._warn_of(*warnings)
        return count

    @property
    def has_words(self) -> bool:
        """Whether it has a word list, and not just puzzles."""
        with self._reading() as snapshot:
            return snapshot.has_words

    @property
    def is_graded(self) -> bool:
        """Whether it knows how common each word is, and so how easy each honeycomb."""
        with self._reading() as snapshot:
            return bool(snapshot.graded_by)

    def migrate(self) -> Migration:
        """Upgrade the file to the newest format. Every other write does so too."""
        from beedb.write.results import Migration

        with self._writing() as transaction:
            return Migration(str(transaction.opened_at), transaction.revision)


def open(
    path: PathName | None = None, *, writable: bool = False, create: bool = False, warn: Warn | None = None
) -> Database:
    """Open a database, by default `BEEDB_DB` or `./bee.db`, and check that it is one.

    With `create`, there need be no file until puzzles are stored in it. Warnings go to `warn`, or
    else to the logger `beedb`.
    """
    database = Database(path, writable=writable, create=create, warn=warn)
    if create:
        return database
    try:
        with database._reading(any_format=writable):
            return database
    except BaseException:
        database.close()
        raise
