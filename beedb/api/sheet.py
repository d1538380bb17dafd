"""A sheet to print."""

from beedb.api.arguments import PathName
from beedb.api.files import Published
from beedb.api.outputs import Selection, deliver, refuse_other_formats, select
from beedb.api.theme import Look, styled
from beedb.api.transactions import OpenFile
from beedb.errors import BeedbError, UsageError
from beedb.game.clues import words_to_clue
from beedb.game.puzzle import none_defined
from beedb.phrases import listed
from beedb.read.definitions import definitions_of
from beedb.read.plan import featured_on
from beedb.read.words import zipfs_of
from beedb.render.sheet import sheet_html
from beedb.terms import arg, call


def sheet(
    file: OpenFile,
    selection: Selection,
    out: PathName | None,
    look: Look,
    hints: bool,
    answers: bool,
    clues: bool,
    max_clues: int | None,
    force: bool,
) -> Published:
    refuse_other_formats(
        out,
        "a sheet is an HTML page. Use a name that ends in .html, and open that file in a browser. "
        f"For a PDF, choose Print and then Save as PDF. For a picture, use {call('picture')}.",
    )
    if max_clues is not None and max_clues < 1:
        raise UsageError(f"{arg('max_clues', max_clues)} is too few clues. Ask for 1 or more.")
    with file.reading() as snapshot:
        puzzles = select(file, snapshot, selection)
        series = selection.series_in(snapshot)
        theme, own = styled(snapshot, series, look, puzzles)
        words = {word for puzzle in puzzles for word in puzzle.words}
        zipfs = zipfs_of(snapshot, words)
        defined = {}
        clued: list[set[str]] = [set() for _ in puzzles]
        if clues or max_clues:
            defined = definitions_of(snapshot, words)
            if not defined:
                raise BeedbError("There are no clues. " + none_defined("these answers"))
            clued = [
                words_to_clue(puzzle, max_clues, featured_on(snapshot, series, puzzle), defined, zipfs)
                for puzzle in puzzles
            ]
    if lacking := sorted(set().union(*clued) - defined.keys()):
        file.warn(
            f"These answers have no definition, so they get boxes and no clue: {listed(lacking, 10)}. "
            f"To write one, run {call('words.define', 'WORD', 'TEXT')}."
        )
    html = sheet_html(puzzles, zipfs, own, theme, hints, answers, defined, clued)
    return deliver(file, html, out, force, puzzles)
