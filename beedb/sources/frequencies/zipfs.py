"""Reading a list of frequencies: the zipf of each word, and a report on what was read."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from heapq import nlargest
from typing import NamedTuple

from beedb.errors import SourceError
from beedb.game.alphabet import Alphabet
from beedb.lexicon.frequencies import HIGHEST_ZIPF
from beedb.sources.entries import Reading
from beedb.sources.frequencies.numbers import Written, values_of
from beedb.sources.frequencies.rows import NO_COUNTS, choose_columns, read_table
from beedb.sources.frequencies.scale import doubts, names_zipfs, scale_of
from beedb.sources.locate import label_of
from beedb.sources.options import FrequencyList, FrequencyOptions, FrequencyReport, ReadOptions
from beedb.sources.sifter import trimmed
from beedb.sources.tables.cells import looks_like_number, looks_like_word
from beedb.sources.tables.table import Table
from beedb.sources.text import naming
from beedb.terms import arg

_TOTALS = """total totals grandtotal sum summe gesamt gesamtergebnis totale totaal suma summa yhteensä toplam
    razem итого всього""".split()


class _Count(NamedTuple):
    line: int
    word: str
    value: float


def read_frequencies(path: str, alphabet: Alphabet, options: FrequencyOptions) -> FrequencyList:
    reading = Reading(ReadOptions(options.encoding), looks_like_word, is_word_list=False, takes_options=False)
    reading.other_column, name = options.count_column, label_of(path)
    with naming(name):
        table = read_table(path, reading)
        words, numbers = choose_columns(table, reading)
        heading, column = table.heading(numbers), table.name(numbers)
        rows = list(_written(table, words, numbers, reading))
        likely = None
        if not table.delimiter or options.scale == "zipfs" or names_zipfs(heading):  # a zipf has no thousands
            likely = "decimals"
        elif table.delimiter == "," and any("," in row.number for row in rows):  # quoted for its thousands
            likely = "thousands"
        values = values_of(rows, options.decimal_mark, likely, reading)
        if not any(values):
            raise SourceError(NO_COUNTS)
        scale = scale_of(heading, column, values, options.scale)
        counts = [_Count(row.line, alphabet.lower(row.word), n) for row, n in zip(rows, values, strict=True)]
        if scale == "zipfs":
            zipfs = _as_given(counts, reading)
        else:
            zipfs = _of_shares(_without_totals(counts, bool(options.scale), reading))
    commonest = {word: zipfs[word] for word in nlargest(3, zipfs, key=zipfs.__getitem__)}
    columns = f"words in column {table.name(words)}, {scale} in column {column}"
    report = FrequencyReport(name, columns, len(zipfs), commonest, tuple(reading.notes()))
    return FrequencyList(zipfs, report, doubts(name, zipfs) if scale == "counts" else ())


def _written(table: Table, words: int, numbers: int, reading: Reading) -> Iterator[Written]:
    """The rows that are about one word."""
    rows = []
    for row in table.rows:
        word = trimmed(row.at(words).rstrip(":"))
        if looks_like_number(word) or len(word.split()) > 1 or not any(map(str.isalpha, word)):
            reading.pass_over("row with no single word", row.number, " ".join(row.filled))
        else:
            rows.append((word, row))
    size = len(table.header) or max(min((len(row.cells) for _, row in rows), default=0), numbers + 1)
    for word, row in rows:
        if any(map(looks_like_number, row.cells[size:])):
            raise SourceError(
                f"{reading.unit} {row.number:,} has more numbers than there are columns, so one may be split "
                "at its comma or space. Write each number without those, and use a point for decimals."
            )
        yield Written(row.number, word, row.at(numbers).rstrip(":"))


def _as_given(counts: Sequence[_Count], reading: Reading) -> dict[str, float]:
    """The zipfs of a list that gives them. A word that comes twice has the higher one."""
    zipfs: dict[str, float] = {}
    for line, word, zipf in counts:
        if zipf > HIGHEST_ZIPF:
            raise SourceError(
                f"{reading.unit} {line:,} has {zipf:g}, but a zipf is at most {HIGHEST_ZIPF}. "
                f"Correct it, or use {arg('scale', 'counts')} if the numbers are counts."
            )
        zipfs[word] = max(zipf, zipfs.get(word, 0))
    return zipfs


def _without_totals(counts: list[_Count], are_sure: bool, reading: Reading) -> list[_Count]:
    """The counts without a row that is labelled as their sum. `are_sure` if the user says they are counts."""
    rest = math.fsum(count.value for count in counts if count.word not in _TOTALS)
    totals = [count for count in counts if count.word in _TOTALS and count.value > 0.99 * rest > 0]
    for total in totals:
        reading.pass_over("total", total.line, total.word)
    largest = max(counts, key=lambda count: count.value)
    if len(counts) > 10 and math.isclose(largest.value * 2, rest, rel_tol=1e-4) and not (are_sure or totals):
        raise SourceError(
            f"{reading.quote(largest.line, largest.word)} has half of all the counts. If it is their total, "
            f"remove it. If it is a word, use {arg('scale', 'counts')}."
        )
    return [count for count in counts if count not in totals]


def _of_shares(counts: Sequence[_Count]) -> dict[str, float]:
    uses: dict[str, float] = defaultdict(float)
    for _, word, count in counts:
        uses[word] += count
    scale = HIGHEST_ZIPF - math.log10(sum(uses.values()))
    return {word: max(0.0, round(math.log10(count) + scale, 2)) for word, count in uses.items() if count}
