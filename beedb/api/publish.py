"""Writing puzzles out for other people."""

from __future__ import annotations

import datetime
import os
from typing import TYPE_CHECKING

from beedb.api import PathName
from beedb.api.connection import Date
from beedb.api.outputs import (
    Delivering,
    is_absent,
    is_one_puzzle,
    names_a_folder,
    own_text,
    read_look,
    refuse_other_formats,
)
from beedb.errors import BeedbError, UsageError
from beedb.game.puzzle import DEFAULT_SERIES, Puzzle, none_defined
from beedb.phrases import listed
from beedb.progress import Progress, unwatched
from beedb.terms import arg, call

if TYPE_CHECKING:
    from beedb.api.files import Published
    from beedb.api.solve import Letters

EXPORT_FORMATS = ("json", "csv")
PICTURE_WIDTH = 1200


class Publishing(Delivering):
    """Each call takes a honeycomb, a `date`, or a `series` that `first` and `last` can narrow.

    A honeycomb is made fit to print, and `keep_sensitive` keeps its sensitive words as answers.
    `export` and `sheet` also take a list of honeycombs or puzzles.
    """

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
        from beedb.render.export import export_csv, export_json

        refuse_other_formats(out, "an export is JSON or CSV. Use a name that ends in .json or .csv.")
        path = None if out is None else os.fspath(out)
        format = format or ("csv" if path and path.lower().endswith(".csv") else "json")
        if format not in EXPORT_FORMATS:
            raise UsageError(f"'{format}' is not a choice for {arg('format')}. Choose json or csv.")
        with self._reading() as snapshot:
            selected = self._select(
                snapshot, honeycomb, date, series, first, last, keep_sensitive, for_readers=False
            )
        puzzles = [puzzle.on(puzzle.date or datetime.date.today()) for puzzle in selected]

        def text_of(some: list[Puzzle], as_array: bool) -> str:
            return export_csv(some) if format == "csv" else export_json(some, as_array)

        if not (per_day or names_a_folder(path)):
            return self._deliver(text_of(puzzles, not is_one_puzzle(honeycomb, date)), path, force, puzzles)
        if not path or os.path.isfile(path):
            raise UsageError(
                f"{arg('per_day', True)} writes many files. Name a folder for them with {arg('out')}."
            )
        texts = {
            os.path.join(path, f"{puzzle.date}.{format}"): text_of([puzzle], False) for puzzle in puzzles
        }
        if len(texts) < len(puzzles):
            raise UsageError(
                "Some of these puzzles have the same date, so they cannot each have a file. "
                f"Use {arg('out')} to name one file for them all."
            )
        return self._write(texts, force, puzzles, folder=path)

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
        keep_sensitive: bool = False,
        force: bool = False,
    ) -> Published:
        """One HTML file to print, with a page for each puzzle. With no `out`, the result has the text."""
        from beedb.read.definitions import definitions_of
        from beedb.read.words import zipfs_of
        from beedb.render.sheet import sheet_html

        refuse_other_formats(
            out,
            "a sheet is an HTML page. Use a name that ends in .html, and open that file in a browser. "
            f"For a PDF, choose Print and then Save as PDF. For a picture, use {call('picture')}.",
        )
        look = read_look(theme)
        with self._reading() as snapshot:
            puzzles = self._select(snapshot, honeycomb, date, series, first, last, keep_sensitive)
            own = own_text(text, title, look, snapshot, puzzles)
            words = {word for puzzle in puzzles for word in puzzle.words}
            zipfs, defined = zipfs_of(snapshot, words), definitions_of(snapshot, words if clues else ())
        if clues and not defined:
            raise BeedbError("There are no clues. " + none_defined("these answers"))
        if clues and (lacking := sorted(words - defined.keys())):
            self._warn_of(
                f"These answers have no definition, so they get boxes and no clue: {listed(lacking, 10)}. "
                f"To write one, run {call('words.define', 'WORD', 'TEXT')}."
            )
        return self._deliver(
            sheet_html(puzzles, zipfs, own, look, hints, answers, defined), out, force, puzzles
        )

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
        """A game to play in a browser: a folder for a series, or one HTML file for a honeycomb or a date."""
        from beedb.api.files import remove_drafts, remove_file, remove_strays
        from beedb.read.bonus import with_bonus
        from beedb.read.definitions import definitions_of
        from beedb.read.origins import notices_of
        from beedb.read.series import honeycombs_of, series_named
        from beedb.render.site import DAYS, OPTIONAL_FILES, single_page, site_files
        from beedb.render.site_days import DAY_MARK, DayWriter

        if isinstance(honeycomb, list):
            raise UsageError(f"A site cannot be made from a list. Use one puzzle, or a {arg('series')}.")
        if is_single := is_one_puzzle(honeycomb, date):
            refuse_other_formats(out, "the game is an HTML page. Use a name that ends in .html.")
        look = read_look(theme)
        with self._reading() as snapshot:
            puzzles = self._select(snapshot, honeycomb, date, series, first, last, keep_sensitive)
            own = own_text(text, title, look, snapshot, puzzles)
            days = [with_bonus(snapshot, puzzle) for puzzle in puzzles]
            words = set().union(*(puzzle.words for puzzle in puzzles), *(bonus for _, bonus in days))
            writer = DayWriter(own, definitions_of(snapshot, words))
            name = series_named(snapshot, series or DEFAULT_SERIES)
            dates = [] if is_single else list(honeycombs_of(snapshot, name))
            notices = notices_of(snapshot)
        if is_single:
            page = single_page(days[0], name if is_absent(honeycomb) else None, writer, look, notices)
            return self._deliver(page, out, force, puzzles)
        if out is None or os.path.isfile(out):
            raise UsageError(
                f"The site of a series is a folder. Use {arg('out')} to name a folder and not a file, "
                f"or {arg('date')} to get one day in one file."
            )
        folder = os.fspath(out)
        files = site_files(days, name, dates, writer, look, notices)
        texts = {os.path.join(folder, file): content for file, content in files.items()}
        published = self._write(texts, force, puzzles, folder)
        remove_strays(os.path.join(folder, DAYS), texts, DAY_MARK)
        for file in OPTIONAL_FILES - files.keys() if force else ():
            remove_file(os.path.join(folder, file))
        remove_drafts(folder)
        remove_drafts(os.path.join(folder, DAYS))
        return published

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

        For one puzzle and no `out`, the result has the text of an SVG.
        """
        from dataclasses import replace

        from beedb.api.files import Published
        from beedb.api.pictures import check_width, days_before, destination
        from beedb.read.series import series_named
        from beedb.render.canvas import rasterised
        from beedb.render.picture import Painter
        from beedb.render.text import Text

        if isinstance(honeycomb, list):
            raise UsageError(f"Pictures cannot be made from a list. Use one puzzle, or a {arg('series')}.")
        check_width(width, yesterday)
        look = read_look(theme)
        with self._reading() as snapshot:
            puzzles = self._select(snapshot, honeycomb, date, series, first, last, keep_sensitive)
            own = own_text(text, title, look, snapshot, puzzles)
            name = series_named(snapshot, series or DEFAULT_SERIES) if is_absent(honeycomb) else None
            earlier, warning = days_before(snapshot, name, puzzles) if yesterday else ({}, None)
            dates = {puzzle.date for puzzle in puzzles}
            if unchecked := [day for day in earlier.values() if day.date not in dates]:
                self._check_days(snapshot, unchecked, name)
        path, folder, format = destination(out, format, is_one_puzzle(honeycomb, date))
        self._warn_of(warning)
        painter = Painter(look, width, format == "png")
        drawn = [painter.picture(p, earlier.get(p.date), Text(p.alphabet, own)) for p in puzzles]
        alt_texts = [picture.alt_text for picture in drawn]
        if path is None:
            return Published(puzzles, [], drawn[0].svg, alt_texts=alt_texts)
        paths = [os.path.join(path, f"{p.date or 'picture'}.{format}") for p in puzzles] if folder else [path]
        files: dict[str, str | bytes] = {}
        for name, picture in zip(paths, drawn, strict=True):
            progress("Drawing", len(files), len(paths))
            files[name] = rasterised(picture.svg) if format == "png" else picture.svg
        return replace(self._write(files, force, puzzles, folder), alt_texts=alt_texts)
