"""Questions about bonus words, which a file of an early format has no table of."""

from beedb.game.honeycomb import submasks
from beedb.game.puzzle import Puzzle
from beedb.read.snapshot import GRADES_FROM, Snapshot
from beedb.read.spellings import spellings_of

_BONUS = "SELECT word FROM bonus_words WHERE mask IN (...)"
_ADDED_BY_USER = """
SELECT word FROM words CROSS JOIN word_edits USING (word)
WHERE mask IN (...) AND action = 'add' AND origin = 'user'"""
_LEARNED_FROM_BONUS = """
SELECT word FROM words CROSS JOIN word_edits USING (word) CROSS JOIN beedb_bonus_list USING (word)
WHERE mask IN (...) AND action = 'add' AND NOT in_list"""


def bonus_count(snapshot: Snapshot) -> int:
    return int(snapshot.revision >= GRADES_FROM and snapshot.value("SELECT count(*) FROM bonus_words"))


def is_bonus(snapshot: Snapshot, word: str) -> bool:
    sql = "SELECT 1 FROM bonus_words WHERE word = :word"
    return snapshot.revision >= GRADES_FROM and bool(snapshot.value(sql, word=word))


def bonus_words_of(snapshot: Snapshot, puzzle: Puzzle) -> frozenset[str]:
    """Those that fit the puzzle and are not its answers. They are the file's own, even for a stored day."""
    alphabet, honeycomb = snapshot.alphabet, puzzle.honeycomb
    if not alphabet.holds(honeycomb.letters):
        return frozenset()
    has_bonus = snapshot.revision >= GRADES_FROM
    queries = [_BONUS] if has_bonus else []
    if puzzle.date:
        # A day that was stored before a word became an answer lacks the word, but must not refuse it.
        queries += [_ADDED_BY_USER, _LEARNED_FROM_BONUS] if has_bonus else [_ADDED_BY_USER]
    masks = [mask | alphabet.bits[honeycomb.center] for mask in submasks(alphabet.mask(honeycomb.outer))]
    words = {word for sql in queries for (word,) in snapshot.rows_among(sql, masks)}
    return frozenset(word for word in words if len(word) >= puzzle.rules.shortest).difference(puzzle.words)


def with_bonus(snapshot: Snapshot, puzzle: Puzzle) -> tuple[Puzzle, frozenset[str]]:
    """The puzzle, knowing the spellings of its bonus words too, and those words."""
    bonus = bonus_words_of(snapshot, puzzle)
    spelled = spellings_of(snapshot, bonus)
    return puzzle.with_spellings({**spelled, **puzzle.spellings}) if spelled else puzzle, bonus
