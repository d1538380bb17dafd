"""Telling a table's header from its first word."""

from collections.abc import Sequence

from beedb.errors import SourceError
from beedb.sources.entries import Reading, case_of, looks_like_number, looks_like_word, mostly
from beedb.sources.formats.table import Row, cell_at, label
from beedb.terms import arg

WORD_LABELS = ("word", "words", "text")
HEADINGS = frozenset(WORD_LABELS).union(
    """answer answers author back category class clue comment count date deck definition definitions
    description english entries entry example examples freq frequency front gloss grade group headword
    hint id index info language lemma length lesson level meaning meta metadata n name no note notes
    number partofspeech pos pronunciation question rank score sense sentence source spelling synonyms
    tag tags term terms title topic translation type unit version vocab vocabulary week wordlist mot
    palabra wort""".split()
)


def is_header(row: Row, body: Sequence[list[str]], is_sheet: bool, reading: Reading) -> bool:
    """Where it could as well be a word, this stops. In a sheet, even a lone column may have a heading."""
    if reading.options.header is not None:
        return reading.options.header
    number, cells = row
    filled = {place: cell for place, cell in enumerate(cells) if cell}
    known = [place for place, cell in filled.items() if label(cell) in HEADINGS]
    named = [place for place in known if label(cells[place]) in WORD_LABELS]
    columns = {place: [cell for other in body if (cell := cell_at(other, place))] for place in filled}
    has_own_case = all(case_of(cell) != "lower" for cell in filled.values()) and any(
        mostly((looks_like_word(cell) and cell.islower() for cell in column), 0.75)
        for column in columns.values()
    )
    if len(filled) == 1:
        (column,) = columns.values()
        if not (named or (known and is_sheet)):
            return False
        if (named and is_sheet) or has_own_case:
            return True
        if column and [*filled.values(), *column] == sorted([*filled.values(), *column]):
            return False
    else:
        if any(
            looks_like_number(cell) or (cell in columns[p] and p not in known) for p, cell in filled.items()
        ):
            return False
        above_numbers = any(
            cell.lower() not in ("nan", "inf", "na", "null")
            and mostly(map(looks_like_number, columns[place]), 0.9)
            for place, cell in filled.items()
        )
        is_terse = all(" " not in cell or place in known for place, cell in filled.items())
        if above_numbers or len(known) > 1 or (known and (has_own_case or (named and is_terse))):
            return True
        if not any(reading.is_playable(cells[place]) for place in known):
            return False
    raise SourceError(
        f"{reading.quote(number, ', '.join(filled.values()))} may be a header or a word. "
        f"Use {arg('header', True)} if it is a header, or {arg('header', False)} if it is a word."
    )
