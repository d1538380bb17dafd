"""Telling a player's own words from the article that was pasted with a hints page."""

import re
from collections.abc import Container, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from beedb.game.assist import Page
from beedb.game.guesses import FOUND, misfit, promised_count, split_guesses

_OWN_LABEL = r"(?i)\W*(my \w+|mine|(words )?(i )?found|guesses|words|(found )?so far)\W*"


class Pasted(NamedTuple):
    words: list[str]
    doubtful_lines: list[int]  # that may have words of the player's, and were not taken


class _Line(NamedTuple):
    number: int
    paragraph: int
    words: list[str] | None  # None for prose, and empty for a line of the page or of the game's list
    is_parted: bool = False  # by commas
    is_someones: bool = False  # under a label that may be a reader's name

    @property
    def is_lower(self) -> bool:
        return "".join(self.words or ()).islower()

    @property
    def kind(self) -> tuple[object, ...]:
        """Lines of one kind in a row make one list. Capitals may be a heading, so a gap ends those."""
        return (self.is_lower or -self.paragraph, self.is_someones) if self.words else (self.words,)


def pasted_words(rows: Sequence[str], used: Container[int], page: Page, has_guesses: bool) -> Pasted:
    """The game's own list and, unless there are other guesses, any list beside the page or at either end.

    `used` are the rows of the page itself.
    """
    words, listing = _games_list(rows, page)
    lines = _lines(rows, {n for n in range(len(rows)) if n in used or n in listing}, page)
    blocks = [list(block) for _, block in groupby(lines, lambda line: line.kind)]
    is_page = [False, *(block[0].words == [] for block in blocks), False]
    is_list = [
        not has_guesses and _is_list(block, page, is_page[place] or is_page[place + 2], bool(listing))
        for place, block in enumerate(blocks)
    ]
    doubtful: list[int] = []
    for are_lists, group in groupby(range(len(blocks)), is_list.__getitem__):
        places = list(group)
        first, last = places[0], places[-1]
        found = (line for place in places for line in blocks[place] if line.words)
        # Amid the article, a list is a reader's comment.
        if are_lists and (first == 0 or last == len(blocks) - 1 or is_page[first] or is_page[last + 2]):
            words += (word for line in found for word in line.words or ())
        else:
            doubtful += (line.number for line in found if _fitting(line.words or (), page))
    return Pasted(words, doubtful)


def _games_list(rows: Sequence[str], page: Page) -> tuple[list[str], range]:
    """The words under the last "You have found", and their rows. The heading says how many there are."""
    headings = [
        (n, heading) for n, row in enumerate(rows) if (heading := re.match(r"\W*" + FOUND, row, re.I))
    ]
    if not headings:
        return [], range(0)
    start, heading = headings[-1]
    count, end = promised_count(heading), start
    found: dict[str, str] = {}
    for number, row in enumerate([rows[start][heading.end() :], *rows[start + 1 :]], start):
        words = split_guesses(row)
        if len(found) >= count or (len(words) > 1 and not _mostly_resemble(words, page)):
            break
        found |= {word.lower(): word for word in words}
        end = number
    return list(found.values()), range(start, end + 1)


def _lines(rows: Sequence[str], anchors: Container[int], page: Page) -> Iterator[_Line]:
    """Those with something on them, but for a label such as "Two letter list:"."""
    paragraph = 1
    for place, row in enumerate(rows):
        label, _, text = re.sub(r"(?i)\(pangram\)", "", row).rpartition(":")
        if place in anchors:
            yield _Line(place + 1, paragraph, [])
        elif not (text and (words := split_guesses(text))):
            paragraph += 1
        else:
            items = re.split("[,;]", text)
            is_parted = len(items) > 1 and all(len(split_guesses(item)) < 2 for item in filter(None, items))
            is_someones = bool(label) and not re.fullmatch(_OWN_LABEL, label[:40])
            is_sentence = re.search(r"[^\W\d][.!?]", text)
            is_listed = len(words) == 1 or is_parted or (not is_sentence and _mostly_resemble(words, page))
            yield _Line(place + 1, paragraph, words if is_listed else None, is_parted, is_someones)


def _is_list(block: Sequence[_Line], page: Page, is_beside_page: bool, has_games_list: bool) -> bool:
    words = [word for line in block for word in line.words or ()]
    fitting = _fitting(words, page)
    if not fitting or (block[0].is_someones and not (is_beside_page and len(fitting) > 1)):
        return False
    if block[0].is_lower:
        return len(words) > 1 or is_beside_page
    # With capitals, they may be headings, or the buttons of the game.
    is_likely = any(line.is_parted for line in block) or _mostly_resemble(words, page)
    return len(fitting) > 1 and is_likely and not has_games_list


def _fitting(words: Sequence[str], page: Page) -> set[str]:
    played = map(page.alphabet.normalise, words)
    return {word for word in played if not misfit(word, page.honeycomb, page.rules)}


def _mostly_resemble(words: Sequence[str], page: Page) -> bool:
    """A wrong guess is still made of the puzzle's letters, as few words of prose are."""
    played = map(page.alphabet.normalise, words)
    return sum(len(word) > 2 and not word.strip(page.honeycomb.letters) for word in played) * 2 > len(words)
