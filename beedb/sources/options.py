"""What a user can say about a list of words or of frequencies, and the reports that come back."""

import codecs
from collections.abc import Set
from dataclasses import dataclass
from typing import NamedTuple

from beedb.errors import UsageError
from beedb.game.puzzle import Defined
from beedb.terms import arg

CAPITALS = ("keep", "skip")
HYPHENS = ("skip", "join")
DATE_ORDERS = ("dmy", "mdy")
LAYOUTS = ("lines", "definitions", "wrapped", "inline", "keys", "groups")
DECIMAL_MARKS = ("point", "comma")
SCALES = ("counts", "zipfs")


def _check_choice(name: str, value: str | None, choices: tuple[str, ...]) -> None:
    if value is not None and value not in choices:
        raise UsageError(f"'{value}' is not a choice for {arg(name)}. Choose from {', '.join(choices)}.")


@dataclass(frozen=True)
class ReadOptions:
    """How to read a word list, where the file alone does not show it."""

    encoding: str | None = None
    capitals: str | None = None
    column: str | None = None
    sheet: str | None = None
    layout: str | None = None
    refresh: bool = False
    header: bool | None = None
    skip_lines: int = 0
    keep_nosuggest: bool = False

    def __post_init__(self) -> None:
        _check_choice("capitals", self.capitals, CAPITALS)
        _check_choice("layout", self.layout, LAYOUTS)
        if self.layout and self.column:
            raise UsageError(
                f"{arg('layout')} and {arg('column')} both say where the words are. Give one of them."
            )
        if self.skip_lines < 0:
            raise UsageError(
                f"{arg('skip_lines', self.skip_lines)} is not a number of lines. Give 0 or more."
            )
        if self.encoding is not None:
            try:
                "".encode(self.encoding)  # unlike a look-up, this refuses codecs such as base64
                codecs.getincrementaldecoder(self.encoding)
            except (LookupError, ValueError):
                raise UsageError(
                    f"There is no text encoding called '{self.encoding}'. Try latin-1, cp1252 or iso-8859-2."
                ) from None


@dataclass(frozen=True)
class FrequencyOptions:
    """How to read a list of frequencies, where the file alone does not show it."""

    encoding: str | None = None
    count_column: str | None = None
    decimal_mark: str | None = None
    scale: str | None = None

    def __post_init__(self) -> None:
        _check_choice("decimal_mark", self.decimal_mark, DECIMAL_MARKS)
        _check_choice("scale", self.scale, SCALES)


@dataclass(frozen=True)
class FrequencyReport:
    """What was read from a list of frequencies."""

    name: str
    columns: str
    word_count: int
    commonest: dict[str, float]  # three words, with their zipfs
    notes: tuple[str, ...]


class FrequencyList(NamedTuple):
    zipfs: dict[str, float]  # of words as they are written, in lower case
    report: FrequencyReport
    warnings: tuple[str, ...]


class GlossaryOptions(NamedTuple):
    file: ReadOptions = ReadOptions()
    are_its_own: bool = False  # or else the file options are a word list's, and only the encoding applies
    meaning_column: str | None = None


@dataclass(frozen=True)
class GlossaryReport:
    """How many of a glossary's words the database has, and which it does not."""

    name: str
    matched: int
    unmatched: tuple[str, ...]  # as they are written. The built-in definitions name none
    replaced: int  # definitions that the words had from an earlier source
    notes: tuple[str, ...]
    replaced_words: tuple[str, ...]


class Glossary(NamedTuple):
    name: str
    defined: Defined
    written: dict[str, str]  # the words to quote if they are not matched, each as the file has it
    notes: tuple[str, ...] = ()

    def report(self, stored: Set[str], earlier: Defined) -> GlossaryReport:
        unmatched = tuple(way for word, way in self.written.items() if word not in stored)
        matched = stored & self.defined.keys()
        replaced = sorted(word for word in matched if earlier.get(word) not in (None, self.defined[word]))
        return GlossaryReport(self.name, len(matched), unmatched, len(replaced), self.notes, tuple(replaced))


class Skipped(NamedTuple):
    entries: int
    examples: tuple[str, ...]


class SourceReport(NamedTuple):
    """What was read from one word list, and what was skipped."""

    name: str
    sha256: str
    format: str
    encoding: str
    capitals: str
    entries: int
    kept: int
    skipped: dict[str, Skipped]
    notes: tuple[str, ...]
    warnings: tuple[str, ...]
