"""A sheet to print."""

from beedb.api.arguments import PathName
from beedb.api.files import Published
from beedb.api.outputs import Selection, deliver, refuse_other_formats, select
from beedb.api.theme import own_text, theme_from
from beedb.api.transactions import OpenFile
from beedb.errors import BeedbError
from beedb.game.puzzle import Defined, none_defined
from beedb.phrases import listed
from beedb.read.definitions import definitions_of
from beedb.read.snapshot import Snapshot
from beedb.read.words import zipfs_of
from beedb.render.sheet import sheet_html
from beedb.terms import call


def sheet(
    file: OpenFile,
    selection: Selection,
    out: PathName | None,
    title: str | None,
    text: PathName | None,
    theme_file: PathName | None,
    hints: bool,
    answers: bool,
    clues: bool,
    force: bool,
) -> Published:
    refuse_other_formats(
        out,
        "a sheet is an HTML page. Use a name that ends in .html, and open that file in a browser. "
        f"For a PDF, choose Print and then Save as PDF. For a picture, use {call('picture')}.",
    )
    theme = theme_from(theme_file)
    with file.reading() as snapshot:
        puzzles = select(file, snapshot, selection)
        own = own_text(text, title, theme, snapshot, puzzles)
        words = {word for puzzle in puzzles for word in puzzle.words}
        zipfs = zipfs_of(snapshot, words)
        defined = _clues(file, snapshot, words) if clues else {}
    html = sheet_html(puzzles, zipfs, own, theme, hints, answers, defined)
    return deliver(file, html, out, force, puzzles)


def _clues(file: OpenFile, snapshot: Snapshot, words: set[str]) -> Defined:
    """The definitions of these answers. It is an error if there are none at all."""
    defined = definitions_of(snapshot, words)
    if not defined:
        raise BeedbError("There are no clues. " + none_defined("these answers"))
    if lacking := sorted(words - defined.keys()):
        file.warn(
            f"These answers have no definition, so they get boxes and no clue: {listed(lacking, 10)}. "
            f"To write one, run {call('words.define', 'WORD', 'TEXT')}."
        )
    return defined
