"""What an editor wants to see of puzzles before they go out."""

import datetime
from dataclasses import dataclass, field

from beedb.game.alphabet import shown
from beedb.game.honeycomb import with_article
from beedb.game.puzzle import Puzzle, ease_of
from beedb.lexicon.editorial import flagged
from beedb.read.bonus import bonus_among
from beedb.read.definitions import definition_texts
from beedb.read.fit import withheld
from beedb.read.snapshot import Snapshot
from beedb.read.spellings import spellings_of
from beedb.read.words import rare_among, stored_among, zipfs_of

_RAREST = 3


@dataclass(frozen=True)
class Review:
    """What an editor checks of one day. `flagged` has its offensive and sensitive answers."""

    date: str
    letters: str
    center: str
    score: int
    word_count: int
    ease: float | None  # None, and no word is rarest, in a file that is not graded
    pangrams: list[str]
    rarest: list[str]
    flagged: list[str]
    definitions: dict[str, str] = field(default_factory=dict)  # of the rarest answers that have one


def review(snapshot: Snapshot, puzzle: Puzzle) -> Review:
    zipfs = zipfs_of(snapshot, puzzle.words)
    ease = ease_of(puzzle, zipfs)
    rarest = sorted(zipfs, key=lambda word: (zipfs[word], word))[:_RAREST]
    return Review(
        str(puzzle.date),
        *puzzle.honeycomb,
        score=puzzle.score,
        word_count=len(puzzle),
        ease=ease and round(ease, 3),
        pangrams=list(map(puzzle.spelled, puzzle.pangrams)),
        rarest=list(map(puzzle.spelled, rarest)),
        flagged=sorted(flagged(puzzle.alphabet).among(puzzle.words)),
        definitions={puzzle.spelled(word): text for word, text in definition_texts(snapshot, rarest).items()},
    )


@dataclass(frozen=True)
class NewWord:
    """An answer that the editor has not approved. `first_date` and `days` are within the days asked for."""

    word: str
    first_date: str
    days: int
    zipf: float | None
    definition: str | None
    spelled: str  # as it is really written
    is_rare: bool


_UNAPPROVED = """
SELECT word, min(date), count(*) FROM puzzle_answers
WHERE series = :series AND date BETWEEN :first AND :last
  AND word NOT IN (SELECT word FROM beedb_approved_words WHERE series = :series)
  AND word NOT IN (SELECT word FROM word_edits WHERE origin = 'user' AND action IN ('remove', 'bonus'))
GROUP BY word"""


def new_words(snapshot: Snapshot, series: str, first: datetime.date, last: datetime.date) -> list[NewWord]:
    """The answers of these days that are neither approved nor taken out by an edit, rarest first."""
    rows = snapshot.rows(_UNAPPROVED, series=series, first=str(first), last=str(last))
    words = [word for word, _, _ in rows]
    zipfs, texts = zipfs_of(snapshot, words), definition_texts(snapshot, words)
    spellings, rare = spellings_of(snapshot, words), rare_among(snapshot, zipfs)
    found = [
        NewWord(word, date, days, zipfs.get(word), texts.get(word), shown(word, spellings), word in rare)
        for word, date, days in rows
    ]
    return sorted(found, key=lambda new: (new.zipf or 0, snapshot.alphabet.sort_key(new.word)))


def count_new_words(snapshot: Snapshot, series: str, first: datetime.date) -> int:
    sql = f"SELECT count(*) FROM ({_UNAPPROVED})"
    return int(snapshot.value(sql, series=series, first=str(first), last=str(datetime.date.max)))


@dataclass(frozen=True)
class Suggestion:
    """What the word list makes of a word.

    `kind` is answer, bonus, removed, unknown, unplayable, or withheld: an answer that is not fit to print.
    """

    word: str
    written: str  # as it was given, in lower case
    kind: str
    fault: str | None  # why it is unplayable
    is_flagged: bool  # offensive or sensitive
    definition: str | None


def suggestions(snapshot: Snapshot, texts: list[str]) -> list[Suggestion]:
    alphabet = snapshot.alphabet
    written: dict[str, str] = {}
    for text in texts:
        written.setdefault(alphabet.normalise(text.strip()), alphabet.lower(text.strip()))
    words = list(written)
    sql = "SELECT word FROM word_edits WHERE action = 'remove' AND origin = 'user' AND word IN (...)"
    kinds = dict.fromkeys(snapshot.words_among(sql, words), "removed")
    kinds |= dict.fromkeys(bonus_among(snapshot, words), "bonus")
    kinds |= dict.fromkeys(stored_among(snapshot, words), "answer")
    answers = [word for word in words if kinds.get(word) == "answer"]
    kinds |= dict.fromkeys(withheld(snapshot, answers, keep_sensitive=False), "withheld")
    unfit, definitions = flagged(alphabet), definition_texts(snapshot, words)
    found = []
    for word in words:
        fault = snapshot.rules.fault(word, alphabet)
        if banned := [letter for letter in snapshot.banned if letter in word]:
            fault = fault or f"it has {with_article(banned[0])}, which no generated puzzle has"
        kind = "unplayable" if fault else kinds.get(word, "unknown")
        found.append(Suggestion(word, written[word], kind, fault, word in unfit, definitions.get(word)))
    return found
