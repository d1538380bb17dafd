"""A day's official answers, as a player pastes them. The hints page checks the reading."""

import re
from collections.abc import Sequence

from beedb.errors import SourceError
from beedb.game.assist import assist
from beedb.game.guesses import misfit
from beedb.game.page import Page
from beedb.game.puzzle import Puzzle
from beedb.phrases import counted, listed
from beedb.sources.guesses import is_json
from beedb.terms import call

_LABELS = frozenset("answers yesterday today pangram pangrams perfect close".split())


def read_answers(text: str, page: Page) -> tuple[Puzzle, list[str]]:
    """The puzzle whose answers fill the page exactly, and the other words of the text."""
    if not text.strip():
        raise SourceError("the text is empty. Copy them again.")
    if is_json(text):
        raise SourceError(f"it is JSON, and not a list of words. Use {call('history.import_', 'FILE')}.")
    alphabet, honeycomb = page.alphabet, page.honeycomb
    # Ticks, stars and numbers are no part of a word.
    lines = [re.findall(r"[^\W\d_](?:[^\s,;:|/()]*[^\W\d_])?", line) for line in text.splitlines()]
    played = [list(map(alphabet.normalise, line)) for line in lines]

    def fits(word: str) -> bool:
        return not misfit(word, honeycomb, page.rules, alphabet)

    # A heading or a definition may have a word that fits, so a line's words count if it has only such words.
    in_lists = [word for line in played if all(fits(w) or w in _LABELS for w in line) for word in line]
    # The puzzle's own letters may stand above the answers, where they look like a pangram.
    heading = [word for word in in_lists if sorted(word) == sorted(honeycomb.letters)][:1]
    readings = [
        [word for word in in_lists if word not in _LABELS and word not in heading],
        [word for word in in_lists if word not in _LABELS],
        in_lists,
        [word for line in played for word in line[:1]],
        [word for line in played for word in line],
    ]
    tries = [assist(page, filter(fits, reading)) for reading in readings]
    for found in tries:
        if not (found.word_count or found.rejected):
            others = (word for line in lines for word in line if len(word) >= page.rules.shortest)
            rest = [word for word in others if alphabet.normalise(word) not in found.words]
            return found.puzzle(), list(dict.fromkeys(rest))
    nearest = min(tries, key=lambda found: found.word_count + len(found.rejected))
    lacking = [
        f"{counted(count, 'word')} of {length} letters starting with {alphabet.upper(letter)}"
        for (letter, length), count in sorted(nearest.page.cells.items())
    ]
    raise SourceError(_mismatch(page, nearest.words, lacking, list(nearest.rejected)))


def _mismatch(page: Page, fitting: Sequence[str], lacking: Sequence[str], extra: Sequence[str]) -> str:
    if not fitting:
        return f"none of its words fits the page of '{page.honeycomb}'. Check that they are of the same day."
    said = [f"they do not match the page of '{page.honeycomb}', so nothing was changed."]
    if lacking:
        more = " and more" if len(lacking) > 3 else ""
        said.append(f"They lack {', '.join(lacking[:3])}{more}.")
    if extra:
        said.append(f"The page has no room for {listed(extra)}.")
    return " ".join([*said, "Copy all the answers again, and nothing else."])
