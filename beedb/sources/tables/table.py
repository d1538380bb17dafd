"""A table, and finding its columns by their role."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from beedb.errors import SourceError
from beedb.phrases import listed, shortened
from beedb.sources import limits
from beedb.sources.entries import Reading
from beedb.sources.tables import roles
from beedb.sources.tables.cells import Row, columns_of, word_columns
from beedb.terms import arg


@dataclass
class Table:
    kind: str  # its format, as a report names it
    header: list[str]  # empty, if it has none
    rows: list[Row]  # the first ones, or all once it is loaded
    rest: Iterator[Row]
    delimiter: str = ""  # none, in a workbook or JSON

    def __iter__(self) -> Iterator[Row]:
        return chain(self.rows, self.rest)

    def load(self, most: int) -> None:
        self.rows = list(limits.bounded(self, most))

    @property
    def sample(self) -> list[Row]:
        """Rows from all through those that are loaded, since a file may start with a hundred odd ones."""
        return self.rows[:: len(self.rows) // limits.SAMPLE + 1]

    def heading(self, place: int) -> str:
        return self.header[place] if place < len(self.header) else ""

    def name(self, place: int) -> str:
        return repr(self.heading(place) or place + 1)

    def choices(self, places: Sequence[int]) -> str:
        """These columns for a message, each with its first cell."""
        firsts = {n: next((row.at(n) for row in self.rows if row.at(n)), "") for n in places[:20]}
        return ", ".join(f"{self.name(n)} ({shortened(cell, 25)})" for n, cell in firsts.items())

    def places(self, role: roles.Role) -> list[int]:
        return roles.places_of(role, self.header)

    def fields(self, wanted: Mapping[str, roles.Role]) -> dict[str, int]:
        """The place of each of these roles that the header has."""
        return {name: place for name, role in wanted.items() for place in self.places(role)[:1]}

    def named(self, name: str, option: str) -> list[int]:
        """The columns with this heading, or else the one of this number. `option` is where it was given."""
        size = max([len(self.header), *(len(row.cells) for row in self.sample)])
        for names in (self.header, [str(place + 1) for place in range(size)]):
            if places := [place for place, known in enumerate(names) if known.casefold() == name.casefold()]:
                return places
        choices = f"a name ({listed(list(filter(None, self.header)), 10)}) or " if self.header else ""
        raise SourceError(
            f"it has no column '{shortened(name)}'. Give {arg(option)} {choices}a number from 1 to {size}."
        )

    def headed_words(self, reading: Reading) -> list[int]:
        """The columns that the user or the header calls words."""
        if reading.options.column is not None:
            return self.named(reading.options.column, "column")
        if plain := self.places(["word", "words"]):
            return sorted(plain)
        named = self.places(roles.WORD)
        # A column headed `text` may name the same book on every row.
        wordy = word_columns(self.sample) if named else []
        likely = [place for place in named if place in wordy]
        if not reading.is_word_list:
            return (likely or named)[:1]
        if texts := [place for place in self.places(["text"]) if place in likely]:
            return texts
        # A row of plain words can pass for a header, so a column with an unknown heading is a rival too.
        others = {n for n, name in enumerate(self.header) if roles.is_heading(name)}
        rivals = set(wordy) - (others - {*named, *self.places(roles.OTHER_WORDS)})
        first = (likely or named)[:1]
        return first if rivals.issubset(first) else []

    def words(self, reading: Reading) -> list[int]:
        """The columns of words: those so headed, or else the only one that has words in it."""
        if headed := self.headed_words(reading):
            return headed
        columns = columns_of(self.sample)
        found = word_columns(self.sample) if len(columns) > 1 else [0]
        if found and all(columns[place] == columns[found[0]] for place in found[1:]):
            return found[:1]
        by_hand = "Give the right one the heading word."
        if not found:
            remedy = reading.advice(f"Choose one with {arg('column')}.", by_hand)
            raise SourceError(f"none of its columns holds mostly single words. {remedy}")
        layout = arg("layout", "groups" if self.kind.startswith("JSON") else "inline")
        choose = f"Use {layout} to take them all, or choose one, as in {arg('column', str(found[0] + 1))}."
        raise SourceError(
            f"several columns hold words: {self.choices(found)}. {reading.advice(choose, by_hand)}"
        )

    def text(self, row: Row, place: int, size: int) -> str:
        """A cell of prose in a table of `size` columns. It is whole, though its commas may have no quotes."""
        cell, mark = row.at(place), self.delimiter
        if mark in (",", ";") and row.typed and any(row.cells[place + 1 :]):
            typed = row.typed.split(mark, place)[-1].rstrip(mark + " ")
            in_prose = r" |(?<=\d,)\d{3}\b"  # what follows a comma there
            is_prose = typed.lstrip().startswith(cell) and not re.search(f"{mark}(?!{in_prose})", typed)
            is_parted = cell and re.match(rf"{re.escape(cell)}{mark}(?: +[^\s\"]|(?<=\d,)\d{{3}} )", typed)
            if place == size - 1 and is_prose:
                cell = typed.strip()
            elif is_parted or any(row.cells[size:]):
                raise SourceError(
                    f"line {row.number:,} has more cells than there are columns, or a '{mark}' that cuts a "
                    f"text in two. Put double quotes round any text that has '{mark}' in it."
                )
        # A spreadsheet hides the apostrophe that keeps a cell from being a formula.
        return cell[1:] if cell.startswith(("'=", "'+", "'-", "'@")) else cell
