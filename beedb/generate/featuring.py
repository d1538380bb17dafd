"""The words to feature: which of them a honeycomb has, and why no puzzle can have the others."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache

from beedb.errors import TooFew
from beedb.game.honeycomb import Honeycomb
from beedb.generate.candidates import Candidates
from beedb.generate.wishes import Wishes, why_no_answer
from beedb.read.snapshot import Snapshot
from beedb.read.words import word_finder
from beedb.terms import arg


class Featuring:
    """The words that puzzles should feature. `unused` are those that the series has not had yet."""

    def __init__(self, snapshot: Snapshot, wishes: Wishes, series: str | None, search: Candidates) -> None:
        self._search = search
        words = map(snapshot.alphabet.normalise, wishes.featuring or ())
        self._reasons = {word: why_no_answer(snapshot, word, search.withheld) for word in words}
        answers = (word for word, reason in self._reasons.items() if not reason)
        self.held_by = cache(word_finder(answers, snapshot))
        sql = "SELECT 1 FROM puzzle_answers WHERE word = :word AND series = :series LIMIT 1"
        self.unused = {word for word in self._reasons if not snapshot.value(sql, word=word, series=series)}
        if wishes.featuring is not None and all(self._reasons.values()):
            said = f"None of the words in {arg('featuring')} can be an answer."
            if any(" " in word for word in self._reasons):
                said += f" If there are several words on a line, use {arg('layout', 'inline')}."
            with self.explaining():
                raise TooFew(said)

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """Add to any `TooFew` error the words that fit nowhere."""
        try:
            yield
        except TooFew as error:
            error.details += tuple(self.warnings(()))
            raise

    def best(self, candidates: list[Honeycomb]) -> list[Honeycomb]:
        """The candidates with the most unused words, and of those, the ones with the most words."""
        if not self._reasons:
            return candidates
        held = {h: (len(self.unused.intersection(self.held_by(h))), len(self.held_by(h))) for h in candidates}
        most = max(held.values())
        return [honeycomb for honeycomb in candidates if held[honeycomb] == most]

    def warnings(self, candidates: Iterable[Honeycomb]) -> list[str]:
        """A sentence for each word that fits nowhere. Those in `candidates` are known to fit."""
        if not self._reasons:
            return []
        placed = {word for honeycomb in candidates for word in self.held_by(honeycomb)}
        reasons = {
            word: known or self._search.why_none_holds(word)
            for word, known in self._reasons.items()
            if word not in placed
        }
        return [f"'{word}' cannot be featured: {reason}." for word, reason in reasons.items() if reason]
