"""Reading a list of frequencies: the zipf of each word, and a report on what was read."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from heapq import nlargest
from typing import NamedTuple

from beedb.errors import SourceError
from beedb.game.alphabet import Alphabet
from beedb.sources.entries import Reading, looks_like_word, mostly
from beedb.sources.formats.table import cell_at, label
from beedb.sources.frequencies.columns import NO_COUNTS, are_ranks, choose_columns, name_of
from beedb.sources.frequencies.numbers import is_number, values_of
from beedb.sources.frequencies.rows import Table, read_table
from beedb.sources.locate import label_of
from beedb.sources.options import FrequencyList, FrequencyOptions, FrequencyReport, ReadOptions
from beedb.sources.sifter import trimmed
from beedb.sources.text import naming
from beedb.terms import arg

_HIGHEST = 9  # the zipf of a word that is the whole text
_SUSPECT = 8.2  # one word in six: no language has a word so common
_TOTALS = """total totals grandtotal sum summe gesamt gesamtergebnis totale totaal suma summa yhteensä toplam
    razem итого всього""".split()
_ENOUGH_FOR_A_SUM = 10  # rows, among which one that equals all the others together is no chance


class _Count(NamedTuple):
    line: int
    word: str
    value: float


def read_frequencies(path: str, alphabet: Alphabet, options: FrequencyOptions) -> FrequencyList:
    reading, name = Reading(ReadOptions(options.encoding), looks_like_word), label_of(path)
    with naming(name):
        table = read_table(path, reading)
        if not table.rows:
            raise SourceError(NO_COUNTS)
        words, numbers = choose_columns(table, options.count_column)
        heading, column = cell_at(table.header, numbers), name_of(numbers, table)
        cells = list(_cells(table, words, numbers, reading))
        texts = [(line, text) for line, _, text in cells]
        values = values_of(texts, options.decimal_mark, "point" if table.has_points else None, reading)
        if not any(values):
            raise SourceError(NO_COUNTS)
        if options.scale != "zipfs" and are_ranks(heading, values):
            raise SourceError(
                f"column {column} holds ranks, which put words in order but do not say how common they are. "
                "Use a column or a file that counts how often each word is used."
            )
        counts = [
            _Count(line, alphabet.lower(word), n) for (line, word, _), n in zip(cells, values, strict=True)
        ]
        scale = options.scale or _scale(heading, column, values)
        zipfs = (
            _as_given(counts, reading) if scale == "zipfs" else _of_shares(_without_total(counts, reading))
        )
    commonest = {word: zipfs[word] for word in nlargest(3, zipfs, key=zipfs.__getitem__)}
    columns = f"words in column {name_of(words, table)}, {scale} in column {column}"
    del reading.counts["blank line"]
    report = FrequencyReport(name, columns, len(zipfs), commonest, tuple(reading.notes()))
    word, zipf = next(iter(commonest.items()))
    warning = (
        f"'{word}' has {10 ** (zipf - _HIGHEST):.0%} of all the counts in {name}, so its words will seem "
        "commoner than they are. Give the counts of a whole body of text."
    )
    return FrequencyList(zipfs, report, (warning,) if scale == "counts" and zipf > _SUSPECT else ())


def _cells(table: Table, words: int, numbers: int, reading: Reading) -> Iterator[tuple[int, str, str]]:
    """The line, word and number of each row that is about one word."""
    rows = []
    for line, cells in table.rows:
        word = trimmed(cell_at(cells, words).rstrip(":"))
        if is_number(word) or len(word.split()) > 1 or not any(map(str.isalpha, word)):
            reading.pass_over("row with no single word", line, " ".join(filter(None, cells)))
        else:
            rows.append((line, word, cells))
    size = len(table.header) or max(min((len(cells) for *_, cells in rows), default=0), numbers + 1)
    for line, word, cells in rows:
        if any(map(is_number, cells[size:])):
            raise SourceError(
                f"{reading.unit} {line:,} has more numbers than there are columns, so one may be split "
                "at its comma or space. Write each number without those, and use a point for decimals."
            )
        yield line, word, cell_at(cells, numbers).rstrip(":")


def _scale(heading: str, column: str, values: Sequence[float]) -> str:
    name = label(heading)
    if "zipf" in name:
        return "zipfs"
    if name.startswith(("log", "lg")):
        raise SourceError(
            f"column {column} holds logarithms, and not counts. Choose another with {arg('count_column')}, "
            f"or use {arg('scale', 'zipfs')} if they are zipfs."
        )
    known = [value for value in values if value]
    are_like_zipfs = max(known) <= _HIGHEST and mostly(n >= 1 for n in known) and any(n % 1 for n in known)
    if are_like_zipfs and not re.search("(?i)count|million|percent|share|%", heading):
        raise SourceError(
            f"the numbers in column {column} may be zipfs, since none is above {_HIGHEST}. Use "
            f"{arg('scale', 'zipfs')} if they are, or {arg('scale', 'counts')} if they are counts or shares."
        )
    return "counts"


def _as_given(counts: Sequence[_Count], reading: Reading) -> dict[str, float]:
    """A word that comes twice has the higher zipf, as one with two spellings does."""
    zipfs: dict[str, float] = {}
    for line, word, zipf in counts:
        if zipf > _HIGHEST:
            raise SourceError(
                f"{reading.unit} {line:,} has {zipf:g}, but a zipf is at most {_HIGHEST}. "
                f"Correct it, or use {arg('scale', 'counts')} if the numbers are counts."
            )
        zipfs[word] = max(zipf, zipfs.get(word, 0))
    return zipfs


def _without_total(counts: list[_Count], reading: Reading) -> list[_Count]:
    """A spreadsheet's sum is known by its label or, in any language, by being exact."""
    largest = max(counts, key=lambda count: count.value)
    rest = math.fsum(count.value for count in counts if count is not largest)
    is_labelled = label(largest.word) in _TOTALS and largest.value > 0.99 * rest > 0
    if is_labelled or (len(counts) > _ENOUGH_FOR_A_SUM and math.isclose(largest.value, rest, rel_tol=1e-6)):
        reading.pass_over("total", largest.line, largest.word)
        counts.remove(largest)
    return counts


def _of_shares(counts: Sequence[_Count]) -> dict[str, float]:
    uses: dict[str, float] = defaultdict(float)
    for _, word, count in counts:
        uses[word] += count
    scale = _HIGHEST - math.log10(sum(uses.values()))
    return {word: max(0.0, round(math.log10(count) + scale, 2)) for word, count in uses.items() if count}
