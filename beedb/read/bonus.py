"""Questions about bonus words."""

from collections.abc import Iterable

from beedb.game.honeycomb import submasks
from beedb.game.puzzle import Puzzle
from beedb.lexicon.editorial import flagged, offensive
from beedb.read.fit import unnamed
from beedb.read.origins import is_for_children
from beedb.read.snapshot import Snapshot
from beedb.read.spellings import spellings_of

_ANSWERS = "SELECT word FROM words WHERE mask IN (...)"
_BONUS = "SELECT word FROM bonus_words WHERE mask IN (...)"
_ADDED_BY_USER = """
SELECT word FROM words CROSS JOIN word_edits USING (word)
WHERE mask IN (...) AND action = 'add' AND origin = 'user'"""
_LEARNED_FROM_BONUS = """
SELECT word FROM words CROSS JOIN word_edits USING (word) CROSS JOIN beedb_bonus_list USING (word)
WHERE mask IN (...) AND action = 'add' AND NOT in_list"""


def bonus_count(snapshot: Snapshot) -> int:
    return int(snapshot.value("SELECT count(*) FROM bonus_words"))


def is_bonus(snapshot: Snapshot, word: str) -> bool:
    sql = "SELECT 1 FROM bonus_words WHERE word = :word"
    return bool(snapshot.value(sql, word=word))


def bonus_among(snapshot: Snapshot, words: Iterable[str]) -> set[str]:
    return snapshot.words_among("SELECT word FROM bonus_words WHERE word IN (...)", words)


def bonus_words_of(snapshot: Snapshot, puzzle: Puzzle) -> frozenset[str]:
    """The bonus words that fit the puzzle. Even a stored day takes those that the file has now."""
    alphabet, honeycomb = snapshot.alphabet, puzzle.honeycomb
    if not alphabet.holds(honeycomb.letters):
        return frozenset()
    masks = [mask | alphabet.bits[honeycomb.center] for mask in submasks(alphabet.mask(honeycomb.outer))]

    def fitting(sql: str) -> set[str]:
        return {word for word in snapshot.words_among(sql, masks) if len(word) >= puzzle.rules.shortest}

    answers = set()
    if puzzle.date:
        # A day that was stored before a word became an answer lacks the word, but must not refuse it.
        answers = fitting(_ADDED_BY_USER) | fitting(_LEARNED_FROM_BONUS)
    if puzzle.keeps_sensitive is False:
        answers |= flagged(alphabet).among(fitting(_ANSWERS))
    words = fitting(_BONUS)
    if answers:
        words |= answers - unnamed(snapshot, offensive(alphabet), answers)
    if is_for_children(snapshot):
        words -= unnamed(snapshot, flagged(alphabet), words)
    return frozenset(words.difference(puzzle.words))


def with_bonus(snapshot: Snapshot, puzzle: Puzzle) -> tuple[Puzzle, frozenset[str]]:
    """The puzzle, knowing the spellings of its bonus words too, and those words."""
    bonus = bonus_words_of(snapshot, puzzle)
    spelled = spellings_of(snapshot, bonus)
    if spelled:
        puzzle = puzzle.with_spellings({**spelled, **puzzle.spellings})
    return puzzle, bonus
