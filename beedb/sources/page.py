"""The published game's hints page, as a player pastes it. Its sums check the reading."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from beedb.errors import SourceError, UsageError
from beedb.game.alphabet import LANGUAGES, Alphabet
from beedb.game.assist import Page
from beedb.game.hints import Cell
from beedb.game.honeycomb import parse_honeycomb
from beedb.game.rulebook import DEFAULT_RULES, PRESETS, preset, resized
from beedb.game.rules import SIZE_NAMES, USUAL_SIZE, Rules
from beedb.sources.pasted import Pasted, pasted_words
from beedb.terms import arg

_SUM = r"(?i:[Σ∑]|tot(?:al)?s?|sum)"
_HEADER = rf"\s*(?:\d\d?\s+)*\d\d?(?:\s+{_SUM}:?)?\s*"
_ROW = rf"\s*({_SUM}|[^\W\d_]) ?:?((?:\s+(?:\d{{1,4}}|[-–—.·]))*\s*)"
_AGAIN = "Copy the whole page again."


class Grid(NamedTuple):
    cells: Counter[Cell]  # with the letters as they were written
    start: int  # its lines
    end: int


def _read_grid(lines: Sequence[str]) -> Grid:
    filled = [number for number, line in enumerate(lines) if line.strip()]
    for place, start in enumerate(filled[:-1]):
        if re.fullmatch(_HEADER, lines[start]) and re.fullmatch(_ROW, lines[filled[place + 1]]):
            break
    else:
        raise SourceError(
            "it has no grid. The grid is a line of word lengths, such as 4 5 6 7, "
            f"with a row for each letter below it. {_AGAIN}"
        )
    lengths = list(map(int, re.findall(r"\d+", lines[start])))
    if lengths != sorted(set(lengths)):
        raise SourceError(f"the lengths above its grid ({lines[start].strip()}) are not in order. {_AGAIN}")
    cells, end = Counter[Cell](), start
    for number in filled[place + 1 :]:
        if not (row := re.fullmatch(_ROW, lines[number])):
            break
        name, end = row[1], number
        counts = _counts(row, lines[start])
        counts, total = counts[: len(lengths)], counts[len(lengths) :]
        if total and total != [sum(counts)]:
            raise SourceError(f"row {name.upper()} adds up to {sum(counts)}, but says {total[0]}. {_AGAIN}")
        if not re.fullmatch(_SUM, name):
            cells.update(
                {(name, length): count for length, count in zip(lengths, counts, strict=True) if count}
            )
            continue
        for length, count in zip(lengths, counts, strict=True):
            if (found := sum(n for (_, other), n in cells.items() if other == length)) != count:
                raise SourceError(
                    f"row {name.upper()} says {count} words of {length} letters, "
                    f"but the rows have {found}. {_AGAIN}"
                )
        break
    return Grid(cells, start, end)


def _counts(row: re.Match[str], header: str) -> list[int]:
    """A figure for each heading. Blank cells are placed by tabs or, failing those, by alignment."""
    headings, cells = list(re.finditer(r"\S+", header)), row[2].split()
    if len(cells) != len(headings) and "\t" in row[2]:
        cells = [cell.strip() for cell in row[2].rstrip().split("\t")[1:]]
        cells += [""] * (len(headings) - len(cells))
    elif len(cells) < len(headings):
        written = list(re.finditer(r"\S+", row.string))[-len(cells) :] if cells else []
        under = ([c[0] for c in written if c.end() == h.end() or c.start() == h.start()] for h in headings)
        placed = ["".join(found[:1]) for found in under]
        cells = placed if list(filter(None, placed)) == cells else cells
    if len(cells) != len(headings):
        raise SourceError(
            f"row {row[1].upper()} has {len(cells)} cells under {len(headings)} headings. {_AGAIN}"
        )
    return [int(cell) if cell.isdecimal() else 0 for cell in cells]


_LETTERS = r"\s*(?:[^\W\d_]\s+){4,8}[^\W\d_]\s*"
_PAIR = r"([^\W\d_]{2}) ?[-–—xX×:] ?(\d{1,4})"
_TOTAL = r"(?i)\b(word|point|pangram)s?:\s*(\d+)|\((\d+) (perfect)\)"


def read_page(
    text: str, letters: str | None, alphabets: Sequence[Alphabet], rules: Sequence[Rules], has_guesses: bool
) -> tuple[Page, Pasted]:
    """The page, and the player's words beside it. These alphabets and rules are tried before the presets."""
    lines = re.sub(
        r"[^\S\t\n]", " ", unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")
    )
    rows = lines.replace("*", "").replace("|", "\t").split("\n")
    grid = _read_grid(rows)
    above = [n for n in range(grid.start) if re.fullmatch(_LETTERS, rows[n])]
    if not (above or letters):
        raise SourceError(
            "it has no line of letters. "
            f"Give the letters with the center first, as in {arg('letters', 'cahiort')}."
        )
    written = rows[above[-1]] if above else letters or ""
    bare = "".join(written.split())
    size = len(bare) if len(bare) in SIZE_NAMES else USUAL_SIZE
    known = (*alphabets, *map(Alphabet, LANGUAGES))
    alphabet = next((a for a in known if a.holds(a.lower(bare))), None) or Alphabet(
        "".join(sorted(set(bare.lower())))
    )
    honeycomb = parse_honeycomb(written, alphabet, size)
    if letters and parse_honeycomb(letters, alphabet, size) != honeycomb:
        raise UsageError(
            f"The page is for '{honeycomb}', and not {arg('letters', letters)}. Leave that option out."
        )

    cells = Counter({(alphabet.lower(letter), length): n for (letter, length), n in grid.cells.items()})
    listing = [
        n for n in range(grid.end + 1, len(rows)) if re.fullmatch(rf"(.*list:)?(\s*{_PAIR},?)+\s*", rows[n])
    ]
    pairs = Counter[str]()
    for pair, count in re.findall(_PAIR, " ".join(rows[n].rpartition("list:")[2] for n in listing)):
        pairs[alphabet.lower(pair)] += int(count)
    pairs = +pairs
    _check_pairs(cells, pairs, honeycomb.letters, alphabet)

    stating = [n for n in range(above[-1] if above else 0, grid.start) if re.search(_TOTAL, rows[n])]
    found = re.findall(_TOTAL, " ".join(rows[n] for n in stating))
    if any(len(figure or count) > 6 for _, figure, count, _ in found):
        raise SourceError(f"its line of totals has a number that is far too large. {_AGAIN}")
    totals = {(name or perfect).lower(): int(figure or count) for name, figure, count, perfect in found}
    if totals.get("word", cells.total()) != cells.total():
        raise SourceError(f"it says {totals['word']} words, but its rows add up to {cells.total()}. {_AGAIN}")
    pages = (
        Page(honeycomb, alphabet, scoring, (cells, pairs), pangrams, totals.get("perfect"))
        for scoring in _rule_sets(rules, size, min((length for _, length in cells), default=4))
        for pangrams in (
            [totals.get("pangram")]
            if "pangram" in totals or "point" not in totals
            else range(cells.total() + 1)
        )
        if (pangrams or 0) <= sum(n for (_, length), n in cells.items() if length >= len(bare))
    )
    page = next((page for page in pages if totals.get("point") in (None, page.points())), None)
    if page is None:
        raise SourceError(
            f"its line of totals does not add up: the grid cannot have those points and pangrams. {_AGAIN}"
        )

    used = {*above[-1:], *stating, *listing, *range(grid.start, grid.end + 1)}
    return page, pasted_words(rows, used, page, has_guesses)


def _rule_sets(given: Sequence[Rules], size: int, shortest: int) -> Iterator[Rules]:
    """Those that a page of this size and with such short words may be under, likeliest first."""
    for rules in chain(given, (resized(preset(name), size, None) for name in PRESETS)):
        if rules.size == size and rules.shortest <= shortest:
            yield rules
    if 2 <= shortest < 4:
        yield resized(preset(DEFAULT_RULES), size, shortest)


def _check_pairs(
    cells: Counter[tuple[str, int]], pairs: Counter[str], letters: str, alphabet: Alphabet
) -> None:
    for letter in dict.fromkeys([*(first for first, _ in cells), *"".join(pairs)]):
        name = alphabet.upper(letter)
        if letter not in letters:
            raise SourceError(
                f"its tables have the letter {name}, which is not one of {alphabet.upper(letters)}. {_AGAIN}"
            )
        in_row = sum(n for (first, _), n in cells.items() if first == letter)
        if (in_list := sum(n for pair, n in pairs.items() if pair[0] == letter)) != in_row:
            raise SourceError(
                f"row {name} has {in_row} words, but the two-letter list has {in_list} for {name}. {_AGAIN}"
            )
