"""Dated puzzles under one name."""

from __future__ import annotations

import builtins
import datetime
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from beedb import api
from beedb.api.arguments import Date, PathName
from beedb.api.days import series_name, usual_series
from beedb.api.transactions import OpenFile
from beedb.game.puzzle import DEFAULT_SERIES, Puzzle, optional_date
from beedb.game.rulebook import DEFAULT_RULES
from beedb.read import series as read
from beedb.read.learn import Comparison, comparable_puzzles, compare
from beedb.read.plan import MOST_AHEAD as MOST_AHEAD
from beedb.read.plan import PUBLISHING as PUBLISHING
from beedb.read.plan import USUAL_AHEAD as USUAL_AHEAD
from beedb.read.plan import plan_of
from beedb.read.review import NewWord, Review, review
from beedb.read.series import Span as Span
from beedb.read.series import how_to_add_puzzles as how_to_add_puzzles
from beedb.read.snapshot import Snapshot
from beedb.sources.options import DATE_ORDERS as DATE_ORDERS

if TYPE_CHECKING:
    from beedb.api.arguments import Dated, Dates, Letters
    from beedb.api.proofs import Match
    from beedb.game.assist import Assistance
    from beedb.generate.wishes import Wishes
    from beedb.read.proofs import Proof, Slot
    from beedb.read.top import Filters
    from beedb.write.results import Imported, Outcome, Publication, Refreshed, Replanned


class Series:
    """A series of a database. It need not have any days yet. `first` and `last` are inclusive.

    With no name, it is the file's only series. But `import_`, `save` and `learn` then mean `nyt`.
    """

    def __init__(self, file: OpenFile, name: str | None) -> None:
        self._file = file
        self._given = None if name is None else series_name(file, name)
        self._or_default = DEFAULT_SERIES if self._given is None else self._given

    @property
    def name(self) -> str:
        return usual_series(self._file) if self._given is None else self._given

    @property
    def plan(self) -> dict[str, Any]:
        """The keywords of `generate` and `publish` that the series remembers, with their values."""
        with self._file.reading(any_format=True) as snapshot:
            return plan_of(snapshot, self._name_in(snapshot))

    def _name_in(self, snapshot: Snapshot) -> str:
        return read.series_named(snapshot, self._given)

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<Series {self.name!r} of {self._file.path!r}>"

    @property
    def span(self) -> Span | None:
        """How many days it has, with the first and the last. It is None if there are none."""
        with self._file.reading() as snapshot:
            return read.spans(snapshot).get(self._name_in(snapshot))

    @property
    def gaps(self) -> builtins.list[datetime.date]:
        """The played days from today to its last that have no puzzle."""
        with self._file.reading() as snapshot:
            return read.gaps_from(snapshot, self._name_in(snapshot), datetime.date.today())

    @property
    def limits(self) -> Filters:
        """The filters that its new days pass: those of its plan, and the usual limits where it has none."""
        return api.proofs.limits(self._file, self._given)

    @property
    def folder(self) -> str:
        """The folder that it is published in or, if it has none yet, an unused name beside the database."""
        return str(self.plan.get("out") or api.files.unused_path(self._file.path, self.name, "site"))

    @property
    def theme(self) -> dict[str, str]:
        """The keys of its theme file. The title is the one that readers see, and the accent is in hex."""
        return api.theme_file.theme_keys(self._file, self._given)

    def list(
        self, first: Date | None = None, last: Date | None = None, *, with_word: str | None = None
    ) -> builtins.list[read.Day]:
        """The days, with their totals. `with_word` keeps those that have this answer."""
        with self._file.reading() as snapshot:
            name = self._name_in(snapshot)
            read.require_series(snapshot, name)
            return read.days_between(snapshot, name, optional_date(first), optional_date(last), with_word)

    def slots(self, first: Date, last: Date) -> builtins.list[Slot]:
        """Every date from `first` to `last`, with any puzzle that it has as an editor would read it."""
        return api.proofs.slots(self._file, self._given, first, last)

    def centers(self, honeycomb: Letters) -> builtins.list[Proof]:
        """What `set` would store for these letters, with each of them as the center."""
        return api.proofs.centers(self._file, self._given, honeycomb)

    def unmet(self, honeycomb: Letters) -> dict[str, object]:
        """The limits and wishes of the plan that this honeycomb fails, each with its value."""
        return api.proofs.unmet(self._file, self._given, honeycomb)

    def find(
        self,
        count: int = 10,
        *,
        words: Iterable[str] = (),
        skip: int = 0,
        by: str = "score",
        bottom: bool = False,
        best_center: bool = False,
        **filters: Any,
    ) -> builtins.list[Match]:
        """As `Database.profiles`, after the first `skip`, with the days on which the series has the letters.

        With `words`, it finds the honeycombs that have any of them, and those with most come first.
        """
        order = (by, bottom, best_center)
        return api.proofs.find(self._file, self._given, count, skip, words, order, filters)

    def puzzles(self, first: Date | None = None, last: Date | None = None) -> builtins.list[Puzzle]:
        """The days, with their answers."""
        with self._file.reading() as snapshot:
            return read.require_puzzles(
                snapshot, self._name_in(snapshot), optional_date(first), optional_date(last)
            )

    def review(self, first: Date | None = None, last: Date | None = None) -> builtins.list[Review]:
        """Each day's pangrams, ease, rarest answers, and offensive or sensitive words."""
        with self._file.reading() as snapshot:
            puzzles = read.require_puzzles(
                snapshot, self._name_in(snapshot), optional_date(first), optional_date(last)
            )
            return [review(snapshot, puzzle) for puzzle in puzzles]

    def words(self, first: Date | None = None, last: Date | None = None) -> builtins.list[NewWord]:
        """The answers that are not approved yet, rarest first. `first` is today by default."""
        return api.approval.words(self._file, self._given, first, last)

    def approve(self, *, last: Date, first: Date | None = None) -> builtins.list[str]:
        """Approve the words that `words` gives for these days, and return them."""
        return api.approval.approve(self._file, self._given, first, last)

    def compare(self, first: Date | None = None, last: Date | None = None) -> Comparison:
        """Measure the word list against these days' answers."""
        with self._file.reading() as snapshot:
            puzzles = comparable_puzzles(
                snapshot, self._name_in(snapshot), optional_date(first), optional_date(last)
            )
            return compare(snapshot, puzzles)

    def import_(
        self,
        paths: PathName | Iterable[PathName],
        *,
        replace: bool = False,
        encoding: str | None = None,
        date_order: str | None = None,
        rules: PathName = DEFAULT_RULES,
    ) -> Imported:
        """Store the published puzzles in these files or folders. A day that differs needs `replace`."""
        return api.importing.import_(
            self._file, self._or_default, paths, replace, encoding, date_order, rules
        )

    def save(self, date: Date, assistance: Assistance, *, replace: bool = False) -> Puzzle:
        """Store a day from its hints page, once the guesses fill it exactly."""
        return api.importing.save(self._file, self._or_default, date, assistance, replace)

    def generate(
        self,
        days: int | None = None,
        wishes: Wishes | Filters | None = None,
        *,
        start: Date | None = None,
        last: Date | None = None,
        seed: str | int | None = None,
        weekdays: str | None = None,
        skip: Date | Iterable[Date] | None = None,
        fresh: bool = False,
        **keywords: Any,
    ) -> builtins.list[Puzzle]:
        """Store puzzles under the plan: so many `days` after the last, or one on each empty day up to `last`.

        The keywords are those of `Database.pick`. They join the plan, as do `seed`, `weekdays` and `skip`.
        """
        given = api.plan.given_wishes(wishes, keywords) | {"seed": seed, "weekdays": weekdays, "skip": skip}
        return api.scheduling.generate(self._file, self._given, days, start, last, fresh, given)

    def publish(
        self,
        *,
        out: PathName | None = None,
        theme: PathName | None = None,
        title: str | None = None,
        text: PathName | None = None,
        ahead: int | None = None,
        last: Date | None = None,
        fresh: bool = False,
        dry_run: bool = False,
    ) -> Publication:
        """Fill the series `ahead` days from today, refresh its coming days, and bring its site up to date.

        Its arguments join the plan. If readers may go without a puzzle, the result's `problem` says why.
        """
        given = {"out": out, "theme": theme, "title": title, "text": text, "ahead": ahead, "last": last}
        return api.publish.publish(self._file, self._given, given, fresh, dry_run)

    def change_plan(
        self, *, fresh: bool = False, forget: Iterable[str] = (), **options: Any
    ) -> dict[str, Any]:
        """Put keywords of `generate` and `publish` in the plan, or `forget` some by name, and return it."""
        return api.scheduling.change_plan(self._file, self._given, fresh, forget, options)

    def replan(self, *, forget: Iterable[str] = (), renew: bool = False, **options: Any) -> Replanned:
        """Change the plan, and bring the days from today to the series' end in line with it.

        Days that it newly leaves out are emptied, and those that it newly plays are filled. With `renew`,
        the other days after today get new puzzles too.
        """
        return api.changing.replan(self._file, self._given, forget, renew, options)

    def change_theme(self, *, logo: PathName | None = None, forget: Iterable[str] = (), **keys: str) -> str:
        """Set or `forget` keys of its theme file, and return the file's path. All else in the file stays.

        A series with no theme gets a file beside the database. A `logo` is copied there too.
        """
        return api.theme_file.change_theme(self._file, self._given, keys, logo, forget)

    def set(
        self,
        date: Date,
        honeycomb: Letters,
        *,
        replace: bool = False,
        force: bool = False,
        keep_sensitive: bool | None = None,
        featuring: Iterable[str] = (),
    ) -> Puzzle:
        """Give a day this honeycomb, with its answers from the word list.

        `force` allows letters that the series has used, and a honeycomb whose pangrams are all barred.
        By default, `keep_sensitive` is as it was for the day that is replaced, or else as in the plan.
        `featuring` has the words that the day was chosen for, which get a sheet's first clues.
        """
        return api.changing.set_(
            self._file, self._given, date, honeycomb, replace, force, keep_sensitive, featuring
        )

    def reroll(
        self,
        dates: Dates,
        *,
        featuring: Iterable[str] | None = None,
        pangrams: Iterable[str] = (),
        force: bool = False,
    ) -> builtins.list[Puzzle]:
        """Give these days other puzzles under the plan. Today and earlier days need `force`."""
        one_run = {"featuring": featuring, "pangrams": pangrams}
        return api.changing.reroll(self._file, self._given, dates, one_run, force)

    def swap(self, one: Dated, other: Dated, *, force: bool = False) -> builtins.list[Puzzle]:
        """Exchange two days, and return their new puzzles. Today and earlier days need `force`."""
        return api.changing.swap(self._file, self._given, one, other, force)

    def remove(
        self, dates: Dates | None = None, *, first: Date | None = None, last: Date | None = None
    ) -> builtins.list[Puzzle]:
        """Remove these days, or those from `first` to `last`, and return their puzzles."""
        return api.changing.remove(self._file, self._given, dates, first, last)

    def refresh(
        self,
        dates: Dates = (),
        *,
        keep_sensitive: bool | None = None,
        words: Iterable[str] | None = None,
        dry_run: bool = False,
    ) -> Refreshed:
        """Take the answers of these days, or else of those after today, from the word list again.

        By default, `keep_sensitive` stays as it was for each day. With `words`, no other answer changes.
        """
        return api.changing.refresh(self._file, self._given, dates, keep_sensitive, words, dry_run)

    def learn(
        self,
        first: Date | None = None,
        last: Date | None = None,
        *,
        undo: bool = False,
        dry_run: bool = False,
    ) -> Outcome:
        """Edit the word list to agree with these days, in the place of all that was learned before."""
        return api.editing.learn(self._file, self._or_default, first, last, undo, dry_run)
