"""Telling a player's own words from the article that was pasted with a hints page."""

import re
from collections.abc import Iterable, Iterator, Sequence, Set
from itertools import groupby
from typing import NamedTuple

from beedb.game.guesses import FOUND, misfit, promised_count, split_guesses
from beedb.game.page import Page

_OWN_LABEL = r"(?i)\W*(my \w+|mine|(words )?(i )?found|guesses|words|(found )?so far)\W*"
_COMMENTS = r"(?i)\W*(\d+ |readers?'? )?comments\W*\d*\W*"
_BUTTONS = frozenset("Comment Comments Share Save Reply Recommend Delete Enter Shuffle Advertisement".split())


class Pasted(NamedTuple):
    words: list[str]
    doubtful_lines: list[int]  # that may have words of the player's, and were not taken


class _Line(NamedTuple):
    number: int
    paragraph: int
    words: list[str]  # none, on a line of the page or of the game's list
    is_prose: bool = False
    is_parted: bool = False  # by commas
    is_someones: bool = False  # under a reader's name, or a label that may be one
    is_lower: bool = False

    @property
    def kind(self) -> tuple[object, ...]:
        """What the lines of one list have in common. Capitals may be a heading, so a gap ends those."""
        paragraph = None if self.is_lower else self.paragraph
        return bool(self.words), self.is_prose, self.is_someones, paragraph


def pasted_words(rows: Sequence[str], used: Set[int], page: Page, has_guesses: bool) -> Pasted:
    """The game's own list and, unless there are other guesses, any list beside the page or at either end.

    `used` are the rows of the page itself.
    """
    words, listing = _games_list(rows, page)
    lines = _with_phone_capitals(_lines(rows, used | set(listing), page), page)
    blocks = [list(block) for _, block in groupby(lines, lambda line: line.kind)]
    page_places = {place for place, block in enumerate(blocks) if not block[0].words}

    def is_beside_page(first: int, last: int) -> bool:
        return first - 1 in page_places or last + 1 in page_places

    def is_list(place: int) -> bool:
        return not has_guesses and _is_list(blocks[place], page, is_beside_page(place, place), bool(listing))

    left: list[_Line] = []
    for are_lists, group in groupby(range(len(blocks)), is_list):
        places = list(group)
        first, last = places[0], places[-1]
        found = (line for place in places for line in blocks[place])
        is_at_an_end = first == 0 or last == len(blocks) - 1
        # Amid the article, a list is a reader's comment.
        if are_lists and (is_at_an_end or is_beside_page(first, last)):
            words += (word for line in found for word in line.words)
        else:
            left += found
    taken = _fitting(words, page)

    def is_doubtful(line: _Line) -> bool:
        missed = _fitting(line.words, page) - taken
        return bool(missed) and (not line.is_prose or len(missed) * 3 >= len(line.words))

    return Pasted(words, [line.number for line in left if is_doubtful(line)])


def _games_list(rows: Sequence[str], page: Page) -> tuple[list[str], range]:
    """The words under "You have found", and their rows. A reader may quote that heading too."""
    fallback: tuple[list[str], range] = [], range(0)
    stop = len(rows)
    for start in reversed(range(len(rows))):
        heading = re.match(r"\W*" + FOUND, rows[start], re.I)
        if not heading:
            continue
        count = promised_count(heading)
        texts = [rows[start][heading.end() :], *rows[start + 1 : stop]]
        found: dict[str, str] = {}
        end = start
        for place, text in enumerate(texts, start):
            words = _words_of(text)
            if len(found) >= count or (len(words) > 1 and not _mostly_resemble(words, page)):
                break
            found |= {word.lower(): word for word in words}
            end = place
        stop = start
        words = list(found.values())
        if _mostly_resemble(words, page):
            return words, range(start, end + 1)
        # Another day's words are rejected one by one, which shows the player the mistake.
        if not (_fitting(words, page) or fallback[0]):
            fallback = words, range(start, end + 1)
    return fallback


def _words_of(text: str) -> list[str]:
    """The words of a line, without its ticks, boxes and bees."""
    return [word for word in split_guesses(re.sub(r"\[[ xX]\]", "", text)) if any(map(str.isalpha, word))]


def _lines(rows: Sequence[str], anchors: Set[int], page: Page) -> Iterator[_Line]:
    """The lines with something on them, but for a label such as "Two letter list:"."""
    paragraph = 1
    has_comments = is_in_comment = False
    for place, row in enumerate(rows):
        label, _, text = row.rpartition(":")
        is_own = bool(label) and bool(re.fullmatch(_OWN_LABEL, label[:40]))
        if place in anchors:
            has_comments = is_in_comment = False
            yield _Line(place + 1, paragraph, [])
            continue
        words = _words_of(text)
        if not words:
            paragraph += 1
            is_in_comment = has_comments and bool(label) and not is_own
        else:
            items = re.split("[,;]", text)
            is_parted = len(items) > 1 and all(len(_words_of(item)) < 2 for item in filter(None, items))
            # A phone types a full stop for two spaces.
            share = 0.99 if re.search(r"[^\W\d][.!?]", text) else 0.5
            is_prose = not (len(words) == 1 or is_parted or _mostly_resemble(words, page, share))
            is_someones = (bool(label) or is_in_comment) and not is_own
            is_lower = "".join(words).islower()
            yield _Line(place + 1, paragraph, words, is_prose, is_parted, is_someones, is_lower)
            has_comments = has_comments or bool(re.fullmatch(_COMMENTS, row[:40]))
            is_in_comment = is_in_comment or (has_comments and (is_prose or not _fitting(words, page)))


def _with_phone_capitals(lines: Iterable[_Line], page: Page) -> Iterator[_Line]:
    """The lines, with every guess in a typed column marked as lower case. A capital there is no heading."""

    def column_of(line: _Line) -> int | None:
        is_guess = len(line.words) == 1 and line.words[0] not in _BUTTONS
        if is_guess and (line.is_lower or _mostly_resemble(line.words, page)):
            return line.paragraph
        return None

    for paragraph, group in groupby(lines, column_of):
        column = list(group)
        if paragraph is not None and any(line.is_lower for line in column):
            column = [line._replace(is_lower=True) for line in column]
        yield from column


def _is_list(block: Sequence[_Line], page: Page, is_beside_page: bool, has_games_list: bool) -> bool:
    words = [word for line in block for word in line.words]
    fitting = len(_fitting(words, page))
    first = block[0]
    if first.is_prose or (first.is_someones and not (is_beside_page and fitting > 1)):
        return False
    if first.is_lower:
        return fitting > 1 or (fitting == 1 and is_beside_page)
    # With capitals, they may be headings, or the buttons of the game.
    is_likely = any(line.is_parted for line in block) or _mostly_resemble(words, page)
    return fitting > 1 and is_likely and not has_games_list


def _fitting(words: Sequence[str], page: Page) -> set[str]:
    played = map(page.alphabet.normalise, words)
    return {word for word in played if not misfit(word, page.honeycomb, page.rules, page.alphabet)}


def _mostly_resemble(words: Sequence[str], page: Page, share: float = 0.5) -> bool:
    """Whether most words are made of the puzzle's letters, as even a wrong guess is and prose is not."""
    played = map(page.alphabet.normalise, words)
    alike = [word for word in played if len(word) > 2 and not word.strip(page.honeycomb.letters)]
    return len(alike) > share * len(words)
