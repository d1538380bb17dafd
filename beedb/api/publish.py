"""Writing puzzles out for other people."""

from __future__ import annotations

import datetime
import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from beedb.api.connection import Date, Letters, PathName
from beedb.api.solve import Solving, require_answers
from beedb.errors import UsageError
from beedb.game.puzzle import DEFAULT_SERIES, Puzzle, optional_date
from beedb.read.snapshot import Snapshot
from beedb.terms import arg

if TYPE_CHECKING:
    from beedb.api.files import Published

EXPORT_FORMATS = ("json", "csv")


class Publishing(Solving):
    """Each call takes a honeycomb, a `date`, or a `series` that `first` and `last` can narrow."""

    def export(
        self,
        honeycomb: Letters | None = None,
        *,
        date: Date | None = None,
        series: str | None = None,
        first: Date | None = None,
        last: Date | None = None,
        out: PathName | None = None,
        per_day: bool = False,
        format: str | None = None,
        force: bool = False,
    ) -> Published:
        """Puzzles in the published game's JSON shape, or as CSV. With no `out`, the result has the text."""
        from beedb.render.export import export_csv, export_json

        path = None if out is None else os.fspath(out)
        format = format or ("csv" if path and path.lower().endswith(".csv") else "json")
        if format not in EXPORT_FORMATS:
            raise UsageError(f"'{format}' is not a choice for {arg('format')}. Choose json or csv.")
        with self._reading() as snapshot:
            selected = self._select(snapshot, honeycomb, date, series, first, last)
        puzzles = [puzzle.on(puzzle.date or datetime.date.today()) for puzzle in selected]

        def text_of(some: list[Puzzle], as_array: bool) -> str:
            return export_csv(some) if format == "csv" else export_json(some, as_array)

        if not (per_day or (path and (os.path.isdir(path) or path.endswith(("/", os.sep))))):
            return self._deliver(text_of(puzzles, honeycomb is None and date is None), path, force, puzzles)
        if not path or os.path.isfile(path):
            raise UsageError(
                f"{arg('per_day', True)} writes many files. Name a folder for them with {arg('out')}."
            )
        texts = {
            os.path.join(path, f"{puzzle.date}.{format}"): text_of([puzzle], False) for puzzle in puzzles
        }
        return self._write(texts, force, puzzles, folder=path)

    def sheet(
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
        hints: bool = False,
        answers: bool = False,
        force: bool = False,
    ) -> Published:
        """One HTML file to print, with a page for each puzzle. With no `out`, the result has the text."""
        from beedb.read.words import zipfs_of
        from beedb.render.sheet import sheet_html

        own = _own_text(text, title)
        with self._reading() as snapshot:
            puzzles = self._select(snapshot, honeycomb, date, series, first, last)
            zipfs = zipfs_of(snapshot, {word for puzzle in puzzles for word in puzzle.words})
        return self._deliver(sheet_html(puzzles, zipfs, own, hints, answers), out, force, puzzles)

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
        force: bool = False,
    ) -> Published:
        """A game to play in a browser: a folder for a series, or one HTML file for a honeycomb or a date."""
        from beedb.api.files import remove_drafts, remove_strays
        from beedb.read.bonus import with_bonus
        from beedb.read.series import honeycombs_of, series_named
        from beedb.render.site import DAY_MARK, DAYS, single_page, site_files

        own = _own_text(text, title)
        with self._reading() as snapshot:
            puzzles = self._select(snapshot, honeycomb, date, series, first, last)
            days = [with_bonus(snapshot, puzzle) for puzzle in puzzles]
            name = series_named(snapshot, series or DEFAULT_SERIES)
            dates = [] if honeycomb or date else list(honeycombs_of(snapshot, name))
        if honeycomb or date:
            return self._deliver(single_page(days[0], None if honeycomb else name, own), out, force, puzzles)
        if out is None or os.path.isfile(out):
            raise UsageError(
                f"A series makes a folder. Name one with {arg('out')}, or choose one {arg('date')}."
            )
        folder = os.fspath(out)
        files = site_files(days, name, dates, own)
        texts = {os.path.join(folder, file): content for file, content in files.items()}
        published = self._write(texts, force, puzzles, folder)
        remove_strays(os.path.join(folder, DAYS), texts, DAY_MARK)
        remove_drafts(folder)
        remove_drafts(os.path.join(folder, DAYS))
        return published

    def _select(
        self,
        snapshot: Snapshot,
        honeycomb: Letters | None,
        date: Date | None,
        series: str | None,
        first: Date | None,
        last: Date | None,
    ) -> list[Puzzle]:
        from beedb.read.review import offence
        from beedb.read.series import require_puzzles, series_named

        day, start, end = map(optional_date, (date, first, last))
        if (honeycomb or day) and (start or end):
            raise UsageError(
                f"{arg('first')} and {arg('last')} choose days of a series. "
                f"Leave out the honeycomb and {arg('date')}."
            )
        if honeycomb:
            if series:
                raise UsageError(f"Give a honeycomb or a {arg('series')}, but not both.")
            puzzle = require_answers(self._ask(snapshot, honeycomb, None, DEFAULT_SERIES).solved(snapshot))
            self._warn_of(offence([puzzle], None))
            return [puzzle.on(day) if day else puzzle]
        if not (day or series or start or end):
            raise UsageError(f"Give a honeycomb, such as 'c ahiort', a {arg('date')}, or a {arg('series')}.")
        series = series_named(snapshot, series or DEFAULT_SERIES)
        puzzles = require_puzzles(snapshot, series, day or start, day or end)
        self._warn_of(offence(puzzles, series))
        return puzzles

    def _deliver(self, text: str, out: PathName | None, force: bool, puzzles: list[Puzzle]) -> Published:
        from beedb.api.files import Published

        return (
            Published(puzzles, [], text)
            if out is None
            else self._write({os.fspath(out): text}, force, puzzles)
        )

    def _write(
        self, texts: Mapping[str, str], force: bool, puzzles: list[Puzzle], folder: str | None = None
    ) -> Published:
        from beedb.api.files import Published, write_files

        write_files(texts, force, self.path, folder)
        return Published(puzzles, list(texts), folder=folder)


def _own_text(path: PathName | None, title: str | None) -> dict[str, Any]:
    from beedb.render.text import check_text
    from beedb.sources.settings import read_toml
    from beedb.sources.text import naming

    own = {}
    if path is not None:
        own = read_toml(os.fspath(path))
        with naming(os.fspath(path)):
            check_text(own)
    return own if title is None else {**own, "title": title}
