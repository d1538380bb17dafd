"""A game to play in a browser: one page, or the folder of a daily site."""

import os

from beedb.api.arguments import PathName
from beedb.api.files import Published, remove_drafts, remove_file, remove_strays
from beedb.api.outputs import Selection, deliver, deliver_files, refuse_other_formats, select
from beedb.api.theme import own_text, theme_from
from beedb.api.transactions import OpenFile
from beedb.errors import UsageError
from beedb.read.bonus import with_bonus
from beedb.read.definitions import definitions_of
from beedb.read.origins import notices_of
from beedb.read.series import honeycombs_of
from beedb.render.site import DAYS, OPTIONAL_FILES, single_page, site_files
from beedb.render.site_days import DAY_MARK, DayWriter
from beedb.terms import arg


def site(
    file: OpenFile,
    selection: Selection,
    out: PathName | None,
    title: str | None,
    text: PathName | None,
    theme_file: PathName | None,
    force: bool,
) -> Published:
    if isinstance(selection.honeycomb, list):
        raise UsageError(f"A site cannot be made from a list. Use one puzzle, or a {arg('series')}.")
    if selection.is_one_puzzle:
        refuse_other_formats(out, "the game is an HTML page. Use a name that ends in .html.")
    theme = theme_from(theme_file)
    with file.reading() as snapshot:
        puzzles = select(file, snapshot, selection)
        own = own_text(text, title, theme, snapshot, puzzles)
        days = [with_bonus(snapshot, puzzle) for puzzle in puzzles]
        words = {word for puzzle in puzzles for word in puzzle.words}
        for _, bonus in days:
            words.update(bonus)
        writer = DayWriter(own, definitions_of(snapshot, words))
        notices = notices_of(snapshot)
        series = selection.series_in(snapshot)
        dates = []
        if series is not None and not selection.is_one_puzzle:
            dates = list(honeycombs_of(snapshot, series))
    if series is None or selection.is_one_puzzle:
        return deliver(file, single_page(days[0], series, writer, theme, notices), out, force, puzzles)

    if out is None or os.path.isfile(out):
        raise UsageError(
            f"The site of a series is a folder. Use {arg('out')} to name a folder and not a file, "
            f"or {arg('date')} to get one day in one file."
        )
    folder = os.fspath(out)
    files = site_files(days, series, dates, writer, theme, notices)
    contents = {os.path.join(folder, name): content for name, content in files.items()}
    published = deliver_files(file, contents, force, puzzles, folder)

    # Remove what an earlier run left, and this one did not write again.
    remove_strays(os.path.join(folder, DAYS), contents, DAY_MARK)
    if force:
        for name in OPTIONAL_FILES - files.keys():
            remove_file(os.path.join(folder, name))
    remove_drafts(folder)
    remove_drafts(os.path.join(folder, DAYS))
    return published
