"""What every call that publishes does: choose the puzzles and their look, and deliver the files."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from beedb.api import PathName
from beedb.api.connection import Date
from beedb.api.solve import Solving, require_answers
from beedb.errors import BeedbError, UsageError
from beedb.game.puzzle import DEFAULT_SERIES, Puzzle, optional_date
from beedb.read.snapshot import Snapshot
from beedb.terms import arg

if TYPE_CHECKING:
    from beedb.api.files import Published
    from beedb.api.solve import Letters
    from beedb.sources.theme import Theme

PICTURE_FORMATS = ("png", "svg")
_NEVER_WRITTEN = """.pdf .eps .png .jpg .jpeg .gif .webp .svg .bmp .tif .tiff .heic .avif
    .doc .docx .odt .rtf .pages .ppt .pptx .odp .xls .xlsx .ods .numbers""".split()


class Delivering(Solving):
    def _select(
        self,
        snapshot: Snapshot,
        honeycomb: Letters | list[Letters] | None,
        date: Date | None,
        series: str | None,
        first: Date | None,
        last: Date | None,
        keep_sensitive: bool,
        for_readers: bool = True,
    ) -> list[Puzzle]:
        """Stored days as they are, and other puzzles fit to print."""
        from beedb.game.edits import how_to_refresh
        from beedb.read.fit import fitted, lost_pangrams
        from beedb.read.series import require_puzzles, series_named

        day, start, end = map(optional_date, (date, first, last))
        if (day or not is_absent(honeycomb)) and (start or end):
            raise UsageError(
                f"{arg('first')} and {arg('last')} choose days of a series. "
                f"Leave out the honeycomb and {arg('date')}."
            )
        if honeycomb is not None and not is_absent(honeycomb):
            if series:
                raise UsageError(f"Give a honeycomb or a {arg('series')}, but not both.")
            given = honeycomb if isinstance(honeycomb, list) else [honeycomb]
            if not given:
                raise UsageError("The list of puzzles is empty. Give at least one.")
            puzzles, stored = [], dict[str | None, list[Puzzle]]()
            for each in (self._find(snapshot, one, None, None) for one in given):
                exact = puzzle = each.puzzle()
                if exact.date:
                    stored.setdefault(each.series, []).append(exact)
                else:
                    puzzle = fitted(snapshot, exact, keep_sensitive or bool(exact.keeps_sensitive))
                    self._warn_of(lost_pangrams(exact, puzzle))
                puzzles.append(require_answers(puzzle))
            for name, days in stored.items():
                self._check_days(snapshot, days, name, for_readers)
            return [puzzle.on(day) if day else puzzle for puzzle in puzzles]
        if not (day or series or start or end):
            raise UsageError(f"Give a honeycomb, such as 'c ahiort', a {arg('date')}, or a {arg('series')}.")
        series = series_named(snapshot, series or DEFAULT_SERIES)
        puzzles = require_puzzles(snapshot, series, day or start, day or end)
        without = [str(puzzle.date) for puzzle in puzzles if puzzle.keeps_sensitive is False]
        if keep_sensitive and without:
            raise UsageError(
                f"{arg('keep_sensitive', True)} is for a honeycomb, since a stored day goes out as it is. "
                f"Leave it out, or first run {how_to_refresh(series, without, keep_sensitive=True)}."
            )
        self._check_days(snapshot, puzzles, series, for_readers)
        return puzzles

    def _check_days(
        self, snapshot: Snapshot, days: list[Puzzle], series: str | None, for_readers: bool = True
    ) -> None:
        """An export is also how days are copied and kept, so it takes any."""
        from beedb.read.behind import unfit_answers, unrefreshed_warning

        if (problem := unfit_answers(snapshot, days, series)) and for_readers:
            raise BeedbError(problem)
        self._warn_of(problem, series and unrefreshed_warning(snapshot, days, series))

    def _deliver(self, text: str, out: PathName | None, force: bool, puzzles: list[Puzzle]) -> Published:
        from beedb.api.files import Published

        return (
            Published(puzzles, [], text)
            if out is None
            else self._write({os.fspath(out): text}, force, puzzles)
        )

    def _write(
        self, texts: Mapping[str, str | bytes], force: bool, puzzles: list[Puzzle], folder: str | None = None
    ) -> Published:
        from beedb.api.files import Published, write_files

        write_files(texts, force, self.path, folder)
        return Published(puzzles, list(texts), folder=folder)


def is_absent(honeycomb: object) -> bool:
    return honeycomb is None or (isinstance(honeycomb, str) and not honeycomb)


def is_one_puzzle(honeycomb: object, date: Date | None) -> bool:
    return date is not None if is_absent(honeycomb) else not isinstance(honeycomb, list)


def names_a_folder(path: str | None) -> bool:
    return path is not None and (os.path.isdir(path) or path.endswith(("/", os.sep)))


def refuse_other_formats(out: PathName | None, reason: str) -> None:
    if out is not None and (suffix := os.path.splitext(out)[1].lower()) in _NEVER_WRITTEN:
        raise UsageError(f"{arg('out')} cannot be a {suffix} file, because {reason}")


def read_look(theme: PathName | None) -> Theme:
    from beedb.sources.theme import Theme, read_theme

    return Theme() if theme is None else read_theme(os.fspath(theme))


def own_text(
    path: PathName | None, title: str | None, theme: Theme, snapshot: Snapshot, puzzles: list[Puzzle]
) -> dict[str, Any]:
    """The wording that depends on the file, then the theme's title, and then the user's own."""
    from beedb.read.origins import is_for_children, scores_dictionary_forms
    from beedb.render.text import check_text
    from beedb.sources.settings import read_toml
    from beedb.sources.text import naming

    own = {}
    if path is not None:
        own = read_toml(os.fspath(path))
        with naming(os.fspath(path)):
            check_text(own, dict.fromkeys([*(puzzle.rules for puzzle in puzzles), snapshot.rules]))
    known = {}
    if not scores_dictionary_forms(snapshot):
        known["rule_forms"] = ""
    if is_for_children(snapshot):
        known["dictionary"] = ""  # a dictionary for adults has every sense of a word
    if theme.title:
        known["title"] = theme.title
    return known | own | ({} if title is None else {"title": title})
