"""Exporting puzzles as JSON or CSV, for other programs."""

import datetime
import os

from beedb.api.arguments import PathName, optional_path
from beedb.api.files import Published
from beedb.api.outputs import Selection, deliver, deliver_files, names_a_folder, refuse_other_formats, select
from beedb.api.transactions import OpenFile
from beedb.errors import UsageError
from beedb.game.puzzle import Puzzle
from beedb.render.export import export_csv, export_json
from beedb.terms import arg

EXPORT_FORMATS = ("json", "csv")


def export(
    file: OpenFile, selection: Selection, out: PathName | None, per_day: bool, format: str | None, force: bool
) -> Published:
    refuse_other_formats(out, "an export is JSON or CSV. Use a name that ends in .json or .csv.")
    path = optional_path(out)
    format = format or _format_of(path)
    if format not in EXPORT_FORMATS:
        raise UsageError(f"'{format}' is not a choice for {arg('format')}. Choose json or csv.")
    with file.reading() as snapshot:
        selected = select(file, snapshot, selection, for_readers=False)
    puzzles = [puzzle.on(puzzle.date or datetime.date.today()) for puzzle in selected]

    fills_folder = per_day or (path is not None and names_a_folder(path))
    if not fills_folder:
        text = _text(puzzles, format, as_array=not selection.is_one_puzzle)
        return deliver(file, text, path, force, puzzles)
    if not path or os.path.isfile(path):
        raise UsageError(
            f"{arg('per_day', True)} writes many files. Name a folder for them with {arg('out')}."
        )
    texts = {
        os.path.join(path, f"{puzzle.date}.{format}"): _text([puzzle], format, as_array=False)
        for puzzle in puzzles
    }
    if len(texts) < len(puzzles):
        raise UsageError(
            "Some of these puzzles have the same date, so they cannot each have a file. "
            f"Use {arg('out')} to name one file for them all."
        )
    return deliver_files(file, texts, force, puzzles, folder=path)


def _format_of(path: str | None) -> str:
    if path and path.lower().endswith(".csv"):
        return "csv"
    return "json"


def _text(puzzles: list[Puzzle], format: str, as_array: bool) -> str:
    if format == "csv":
        return export_csv(puzzles)
    return export_json(puzzles, as_array)
