"""Writing puzzles out for other people."""

from __future__ import annotations

import datetime
import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from beedb.api import PathName
from beedb.api.connection import Date
from beedb.api.solve import Solving, require_answers
from beedb.errors import BeedbError, UsageError
from beedb.game.puzzle import DEFAULT_SERIES, Puzzle, none_defined, optional_date
from beedb.phrases import listed
from beedb.read.snapshot import Snapshot
from beedb.terms import arg, call

if TYPE_CHECKING:
    from beedb.api.files import Published
    from beedb.api.solve import Letters

EXPORT_FORMATS = ("json", "csv")
_NEVER_WRITTEN = """.pdf .eps .png .jpg .jpeg .gif .webp .svg .bmp .tif .tiff .heic .avif
    .doc .docx .odt .rtf .pages .ppt .pptx .odp .xls .xlsx .ods .numbers""".split()


class Publishing(Solving):
    """Each call takes a honeycomb, a `date`, or a `series` that `first` and `last` can narrow.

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
        force: bool = False,
    ) -> Published:
        """Puzzles in the published game's JSON shape, or as CSV. With no `out`, the result has the text."""
        from beedb.render.export import export_csv, export_json

        _refuse_other_formats(out, "an export is JSON or CSV. Use a name that ends in .json or .csv.")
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
            return self._deliver(text_of(puzzles, not _is_one_puzzle(honeycomb, date)), path, force, puzzles)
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
        hints: bool = False,
        answers: bool = False,
        clues: bool = False,
        force: bool = False,
    ) -> Published:
        """One HTML file to print, with a page for each puzzle. With no `out`, the result has the text."""
        from beedb.read.definitions import definitions_of
        from beedb.read.words import zipfs_of
        from beedb.render.sheet import sheet_html

        _refuse_other_formats(
            out,
            "a sheet is an HTML page. Use a name that ends in .html, and open that file in a browser. "
            "For a PDF, choose Print and then Save as PDF. For a picture, take a screenshot.",
        )
        with self._reading() as snapshot:
            puzzles = self._select(snapshot, honeycomb, date, series, first, last)
            own = _own_text(text, title, snapshot, puzzles)
            words = {word for puzzle in puzzles for word in puzzle.words}
            zipfs, defined = zipfs_of(snapshot, words), definitions_of(snapshot, words if clues else ())
        if clues and not defined:
            raise BeedbError("There are no clues. " + none_defined("these answers"))
        if clues and (lacking := sorted(words - defined.keys())):
            self._warn_of(
                f"These answers have no definition, so they get boxes and no clue: {listed(lacking, 10)}. "
                f"To write one, run {call('words.define', 'WORD', 'TEXT')}."
            )
        return self._deliver(sheet_html(puzzles, zipfs, own, hints, answers, defined), out, force, puzzles)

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
        from beedb.read.definitions import definitions_of
        from beedb.read.series import honeycombs_of, series_named
        from beedb.render.site import DAY_MARK, DAYS, single_page, site_files

        if isinstance(honeycomb, list):
            raise UsageError(f"A site cannot be made from a list. Use one puzzle, or a {arg('series')}.")
        if is_one_puzzle := _is_one_puzzle(honeycomb, date):
            _refuse_other_formats(out, "the game is an HTML page. Use a name that ends in .html.")
        with self._reading() as snapshot:
            puzzles = self._select(snapshot, honeycomb, date, series, first, last)
            own = _own_text(text, title, snapshot, puzzles)
            pairs = [with_bonus(snapshot, puzzle) for puzzle in puzzles]
            defined = definitions_of(
                snapshot, {w for puzzle, bonus in pairs for w in (*puzzle.words, *bonus)}
            )
            days = [(puzzle, bonus, defined) for puzzle, bonus in pairs]
            name = series_named(snapshot, series or DEFAULT_SERIES)
            dates = [] if is_one_puzzle else list(honeycombs_of(snapshot, name))
        if is_one_puzzle:
            page = single_page(days[0], name if _is_absent(honeycomb) else None, own)
            return self._deliver(page, out, force, puzzles)
        if out is None or os.path.isfile(out):
            raise UsageError(
                f"The site of a series is a folder. Use {arg('out')} to name a folder and not a file, "
                f"or {arg('date')} to get one day in one file."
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
        honeycomb: Letters | list[Letters] | None,
        date: Date | None,
        series: str | None,
        first: Date | None,
        last: Date | None,
    ) -> list[Puzzle]:
        from beedb.read.review import offensive_answers_warning
        from beedb.read.series import require_puzzles, series_named

        day, start, end = map(optional_date, (date, first, last))
        if (day or not _is_absent(honeycomb)) and (start or end):
            raise UsageError(
                f"{arg('first')} and {arg('last')} choose days of a series. "
                f"Leave out the honeycomb and {arg('date')}."
            )
        if honeycomb is not None and not _is_absent(honeycomb):
            if series:
                raise UsageError(f"Give a honeycomb or a {arg('series')}, but not both.")
            given = honeycomb if isinstance(honeycomb, list) else [honeycomb]
            if not given:
                raise UsageError("The list of puzzles is empty. Give at least one.")
            found = [self._find(snapshot, each, None, None) for each in given]
            puzzles = [require_answers(each.puzzle()) for each in found]
            self._warn_of(offensive_answers_warning(puzzles, found[0].series))
            return [puzzle.on(day) if day else puzzle for puzzle in puzzles]
        if not (day or series or start or end):
            raise UsageError(f"Give a honeycomb, such as 'c ahiort', a {arg('date')}, or a {arg('series')}.")
        series = series_named(snapshot, series or DEFAULT_SERIES)
        puzzles = require_puzzles(snapshot, series, day or start, day or end)
        self._warn_of(offensive_answers_warning(puzzles, series))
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


def _is_absent(honeycomb: object) -> bool:
    return honeycomb is None or (isinstance(honeycomb, str) and not honeycomb)


def _is_one_puzzle(honeycomb: object, date: Date | None) -> bool:
    return date is not None if _is_absent(honeycomb) else not isinstance(honeycomb, list)


def _refuse_other_formats(out: PathName | None, reason: str) -> None:
    if out is not None and (suffix := os.path.splitext(out)[1].lower()) in _NEVER_WRITTEN:
        raise UsageError(f"{arg('out')} cannot be a {suffix} file, because {reason}")


def _own_text(
    path: PathName | None, title: str | None, snapshot: Snapshot, puzzles: list[Puzzle]
) -> dict[str, Any]:
    """The wording that depends on the file, and then the user's own."""
    from beedb.read.origins import credits_of, scores_dictionary_forms
    from beedb.render.text import check_text
    from beedb.sources.settings import read_toml
    from beedb.sources.text import naming

    own = {}
    if path is not None:
        own = read_toml(os.fspath(path))
        with naming(os.fspath(path)):
            check_text(own, dict.fromkeys([*(puzzle.rules for puzzle in puzzles), snapshot.rules]))
    known = {"credits": " · ".join(credit.credit for credit in credits_of(snapshot))}
    if not scores_dictionary_forms(snapshot):
        known["rule_forms"] = ""
    return known | own | ({} if title is None else {"title": title})
