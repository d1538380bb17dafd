"""The published game's hints page, as a player pastes it. Its sums check the reading."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from beedb.errors import SourceError, UsageError
from beedb.game.alphabet import LANGUAGES, Alphabet
from beedb.game.hints import Cell
from beedb.game.honeycomb import parse_honeycomb
from beedb.game.page import Page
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


def _grid_start(lines: Sequence[str], filled: Sequence[int]) -> int:
    """The first line of word lengths that has a row below it."""
    for header, below in pairwise(filled):
        if re.fullmatch(_HEADER, lines[header]) and re.fullmatch(_ROW, lines[below]):
            return header
    raise SourceError(
        "it has no grid. The grid is a line of word lengths, such as 4 5 6 7, "
        f"with a row for each letter below it. {_AGAIN}"
    )


def _read_grid(lines: Sequence[str]) -> Grid:
    filled = [number for number, line in enumerate(lines) if line.strip()]
    start = _grid_start(lines, filled)
    lengths = list(map(int, re.findall(r"\d+", lines[start])))
    if lengths != sorted(set(lengths)):
        raise SourceError(f"the lengths above its grid ({lines[start].strip()}) are not in order. {_AGAIN}")
    cells = Counter[Cell]()
    end = start
    for number in filled[filled.index(start) + 1 :]:
        row = re.fullmatch(_ROW, lines[number])
        if not row:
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
            found = sum(n for (_, other), n in cells.items() if other == length)
            if found != count:
                raise SourceError(
                    f"row {name.upper()} says {count} words of {length} letters, "
                    f"but the rows have {found}. {_AGAIN}"
                )
        break
    return Grid(cells, start, end)


def _counts(row: re.Match[str], header: str) -> list[int]:
    """A figure for each heading. Blank cells are placed by tabs or, failing those, by alignment."""
    headings = list(re.finditer(r"\S+", header))
    cells = row[2].split()
    if len(cells) != len(headings) and "\t" in row[2]:
        cells = [cell.strip() for cell in row[2].rstrip().split("\t")[1:]]
        cells += [""] * (len(headings) - len(cells))
    elif 0 < len(cells) < len(headings):
        written = list(re.finditer(r"\S+", row.string))[-len(cells) :]
        placed = [_cell_under(heading, written) for heading in headings]
        if list(filter(None, placed)) == cells:
            cells = placed
    elif not cells:
        cells = [""] * len(headings)
    if len(cells) != len(headings):
        raise SourceError(
            f"row {row[1].upper()} has {len(cells)} cells under {len(headings)} headings. {_AGAIN}"
        )
    return [int(cell) if cell.isdecimal() else 0 for cell in cells]


def _cell_under(heading: re.Match[str], cells: Sequence[re.Match[str]]) -> str:
    """The cell that starts or ends in the same column as a heading, or else a blank."""
    for cell in cells:
        if cell.start() == heading.start() or cell.end() == heading.end():
            return cell[0]
    return ""


_LETTERS = r"\s*(?:[^\W\d_]\s+){4,8}[^\W\d_]\s*"
_PAIR = r"([^\W\d_]{2}) ?[-–—xX×:] ?(\d{1,4})"
_TOTAL = r"(?i)\b(word|point|pangram)s?:\s*(\d+)|\((\d+) (perfect)\)"


def read_page(
    text: str, letters: str | None, alphabets: Sequence[Alphabet], rules: Sequence[Rules], has_guesses: bool
) -> tuple[Page, Pasted]:
    """The page, and the player's words beside it. These alphabets and rules are tried before the presets."""
    text = unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")
    text = re.sub(r"[^\S\t\n]", " ", text)
    rows = text.replace("*", "").replace("|", "\t").split("\n")
    grid = _read_grid(rows)
    above = [n for n in range(grid.start) if re.fullmatch(_LETTERS, rows[n])]
    if above:
        top = above[-1]
        written = rows[top]
    elif letters:
        top = 0
        written = letters
    else:
        raise SourceError(
            "it has no line of letters. "
            f"Give the letters with the center first, as in {arg('letters', 'cahiort')}."
        )
    bare = "".join(written.split())
    size = len(bare) if len(bare) in SIZE_NAMES else USUAL_SIZE
    alphabet = _alphabet_of(bare, alphabets)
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
    pairs = +pairs  # drops the counts of 0
    _check_pairs(cells, pairs, honeycomb.letters, alphabet)

    stating = [n for n in range(top, grid.start) if re.search(_TOTAL, rows[n])]
    totals = _totals(" ".join(rows[n] for n in stating), cells.total())
    shortest = min((length for _, length in cells), default=4)
    most_pangrams = sum(n for (_, length), n in cells.items() if length >= len(bare))
    used = {*above[-1:], *stating, *listing, *range(grid.start, grid.end + 1)}
    for scoring in _rule_sets(rules, size, shortest):
        for pangrams in _pangram_counts(totals, most_pangrams):
            page = Page(honeycomb, alphabet, scoring, (cells, pairs), pangrams, totals.get("perfect"))
            if totals.get("point") in (None, page.points()):
                return page, pasted_words(rows, used, page, has_guesses)
    raise SourceError(
        f"its line of totals does not add up: the grid cannot have those points and pangrams. {_AGAIN}"
    )


def _alphabet_of(letters: str, given: Sequence[Alphabet]) -> Alphabet:
    """The first alphabet that has these letters, or else one made of them."""
    for alphabet in (*given, *map(Alphabet, LANGUAGES)):
        if alphabet.holds(alphabet.lower(letters)):
            return alphabet
    return Alphabet("".join(sorted(set(letters.lower()))))


def _totals(text: str, word_count: int) -> dict[str, int]:
    """The figures that a page states, under the keys word, point, pangram and perfect."""
    totals = {}
    for name, figure, perfect_count, perfect in re.findall(_TOTAL, text):
        digits = figure or perfect_count
        if len(digits) > 6:
            raise SourceError(f"its line of totals has a number that is far too large. {_AGAIN}")
        totals[(name or perfect).lower()] = int(digits)
    if totals.get("word", word_count) != word_count:
        raise SourceError(f"it says {totals['word']} words, but its rows add up to {word_count}. {_AGAIN}")
    return totals


def _pangram_counts(totals: dict[str, int], most: int) -> Sequence[int | None]:
    """The numbers of pangrams that a page may have. None means that nothing tells."""
    if "pangram" in totals:
        if totals["pangram"] > most:
            return []
        return [totals["pangram"]]
    if "point" in totals:
        return range(most + 1)
    return [None]


def _rule_sets(given: Sequence[Rules], size: int, shortest: int) -> Iterator[Rules]:
    """The rules that a page of this size and with such short words may be under, likeliest first."""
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
        in_list = sum(n for pair, n in pairs.items() if pair[0] == letter)
        if in_list != in_row:
            raise SourceError(
                f"row {name} has {in_row} words, but the two-letter list has {in_list} for {name}. {_AGAIN}"
            )
