"""Reading a list of frequencies: the zipf of each word, and a report on what was read."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from heapq import nlargest
from typing import NamedTuple

from beedb.errors import SourceError
from beedb.game.alphabet import Alphabet
from beedb.lexicon.frequencies import HIGHEST_ZIPF
from beedb.sources.entries import Reading, looks_like_word
from beedb.sources.formats.table import cell_at
from beedb.sources.frequencies.columns import NO_COUNTS, choose_columns, name_of
from beedb.sources.frequencies.numbers import is_number, values_of
from beedb.sources.frequencies.rows import Table, read_table
from beedb.sources.frequencies.scale import doubts, names_zipfs, scale_of
from beedb.sources.locate import label_of
from beedb.sources.options import FrequencyList, FrequencyOptions, FrequencyReport, ReadOptions
from beedb.sources.sifter import trimmed
from beedb.sources.text import naming
from beedb.terms import arg

_TOTALS = frozenset(
    """total totals grandtotal sum summe gesamt gesamtergebnis totale totaal suma summa yhteensä toplam
    razem итого всього""".split()
)
_ROUNDING = 0.01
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
        # A zipf has no thousands.
        likely = "decimals" if options.scale == "zipfs" or names_zipfs(heading) else table.likely
        values = values_of(texts, options.decimal_mark, likely, reading)
        if not any(values):
            raise SourceError(NO_COUNTS)
        scale = scale_of(heading, column, values, options.scale)
        counts = [
            _Count(line, alphabet.lower(word), n) for (line, word, _), n in zip(cells, values, strict=True)
        ]
        zipfs = (
            _as_given(counts, reading) if scale == "zipfs" else _of_shares(_without_total(counts, reading))
        )
    commonest = {word: zipfs[word] for word in nlargest(3, zipfs, key=zipfs.__getitem__)}
    columns = f"words in column {name_of(words, table)}, {scale} in column {column}"
    del reading.counts["blank line"]
    report = FrequencyReport(name, columns, len(zipfs), commonest, tuple(reading.notes()))
    return FrequencyList(zipfs, report, doubts(name, zipfs) if scale == "counts" else ())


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


def _as_given(counts: Sequence[_Count], reading: Reading) -> dict[str, float]:
    """A word that comes twice has the higher zipf, as one with two spellings does."""
    zipfs: dict[str, float] = {}
    for line, word, zipf in counts:
        if zipf > HIGHEST_ZIPF:
            raise SourceError(
                f"{reading.unit} {line:,} has {zipf:g}, but a zipf is at most {HIGHEST_ZIPF}. "
                f"Correct it, or use {arg('scale', 'counts')} if the numbers are counts."
            )
        zipfs[word] = max(zipf, zipfs.get(word, 0))
    return zipfs


def _without_total(counts: list[_Count], reading: Reading) -> list[_Count]:
    """A spreadsheet's sum is known by its label or, in any language, by its size."""
    labelled = [count for count in counts if count.word in _TOTALS]
    rest = math.fsum(count.value for count in counts if count.word not in _TOTALS)
    totals = [count for count in labelled if count.value > (1 - _ROUNDING) * rest > 0]
    largest = max(counts, key=lambda count: count.value)
    others = math.fsum(count.value for count in counts if count is not largest)
    is_sum = math.isclose(largest.value, others, rel_tol=_ROUNDING if largest is counts[-1] else 1e-6)
    if not totals and is_sum and len(counts) > _ENOUGH_FOR_A_SUM:
        totals = [largest]
    for total in totals:
        reading.pass_over("total", total.line, total.word)
    return [count for count in counts if count not in totals]


def _of_shares(counts: Sequence[_Count]) -> dict[str, float]:
    uses: dict[str, float] = defaultdict(float)
    for _, word, count in counts:
        uses[word] += count
    scale = HIGHEST_ZIPF - math.log10(sum(uses.values()))
    return {word: max(0.0, round(math.log10(count) + scale, 2)) for word, count in uses.items() if count}
