"""A table, and finding its columns by their role."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from beedb.errors import SourceError
from beedb.phrases import listed, shortened
from beedb.sources import limits
from beedb.sources.entries import Reading
from beedb.sources.tables import roles
from beedb.sources.tables.cells import Row, columns_of, word_columns
from beedb.terms import arg

_IN_PROSE = (",", ";")
_FORMULAS = ("'=", "'+", "'-", "'@")  # a spreadsheet hides the apostrophe that keeps these from being run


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

    @cached_property
    def size(self) -> int:
        """How many columns it has. With no header, a comma and a space may be prose, and are not counted."""
        if any(self.header):
            return max(place for place, heading in enumerate(self.header) if heading) + 1
        sizes = [len(row.cells) for row in self.sample if row.filled[1:]]
        if self.delimiter in _IN_PROSE:
            typed = (len(re.split(f"{self.delimiter}(?! )", row.typed)) for row in self.sample)
            sizes += (size for size in typed if size > 1)
        return min(sizes, default=0)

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
            is_in_doubt = any("word" in roles.label(self.heading(n)) for n in wordy if n not in named)
            return [] if is_in_doubt else (likely or self.places(roles.THE_WORD))[:1]
        if texts := [place for place in self.places(["text"]) if place in likely]:
            return texts
        # A row of plain words can pass for a header, so a column with an unknown heading is a rival too.
        others = {n for n, name in enumerate(self.header) if roles.is_heading(name)}
        rivals = set(wordy) - (others - {*named, *self.places(roles.EITHER)})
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

    def mended(self, row: Row, prose: Collection[int]) -> Row:
        """A row whose columns of prose are whole, though their commas may have had no quotes."""
        cells, mark, last = row.cells, self.delimiter, self.size - 1
        if last in prose and any(cells[self.size :]):
            if mark.startswith(" "):
                cells = [*cells[:last], " ".join(cells[last:])]
            elif mark in _IN_PROSE:
                typed = row.typed.split(mark, last)[-1].strip(mark + " ")
                if typed.startswith(cells[last]) and not re.search(rf"{mark}(?! |(?<=\d,)\d{{3}}\b)", typed):
                    cells = [*cells[:last], typed]
        is_long = mark in _IN_PROSE and any(cells[self.size :])
        if is_long or any(self._is_cut(Row(row.number, cells, row.typed), place) for place in prose):
            raise self._ragged(row)
        return Row(row.number, [cell[1:] if cell.startswith(_FORMULAS) else cell for cell in cells])

    def _is_cut(self, row: Row, place: int) -> bool:
        """Whether a text runs on into the next cell, or in TSV into the next line."""
        cell, mark = row.at(place), self.delimiter
        if mark == "\t":
            return cell.startswith('"') and cell.count('"') == 1
        if not (cell and mark in _IN_PROSE and row.at(place + 1)):
            return False
        typed = row.typed.split(mark, place)[-1]
        runs_on = re.compile(rf"{mark}(?: +[^\s\"]|(?<=\d,)\d{{3}} )")
        return typed.startswith(cell) and bool(runs_on.match(typed, len(cell)))

    def _ragged(self, row: Row) -> SourceError:
        remedy = "Keep each text in one cell, on one line."
        if self.delimiter in _IN_PROSE:
            remedy = f"Put double quotes round any text that has '{self.delimiter}' in it."
        return SourceError(
            f"line {row.number:,} has more cells than columns, or a text that is cut in two. {remedy}"
        )

    def records(
        self, fields: Mapping[str, roles.Role], prose: Collection[str]
    ) -> Iterator[tuple[int, dict[str, str]]]:
        """Each row's number, and its cell for each of these fields. Those in `prose` may have commas."""
        places = {name: place for name, role in fields.items() for place in self.places(role)[:1]}
        if twice := [self.header[n] for n in places.values() if self.header.count(self.header[n]) > 1]:
            raise SourceError(
                f"it has several columns headed '{twice[0]}'. Put the lists one below the other."
            )
        texts = [place for name, place in places.items() if name in prose]
        for row in self.rows:
            whole = self.mended(row, texts)
            # With spaces for a delimiter, there is no telling where one text ends and the next starts.
            is_unclear = self.delimiter == " " and len(texts) > 1 and any(row.cells[self.size :])
            if is_unclear or any(whole.cells[self.size :]):
                raise self._ragged(row)
            yield row.number, dict.fromkeys(fields, "") | {name: whole.at(n) for name, n in places.items()}
