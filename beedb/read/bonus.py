"""Questions about bonus words. A file of a format before them has none."""

from beedb.game.honeycomb import submasks
from beedb.game.puzzle import Puzzle
from beedb.read.snapshot import GRADES_FROM, Snapshot
from beedb.read.spellings import spellings_of


def bonus_count(snapshot: Snapshot) -> int:
    return int(snapshot.revision >= GRADES_FROM and snapshot.value("SELECT count(*) FROM bonus_words"))


def is_bonus(snapshot: Snapshot, word: str) -> bool:
    sql = "SELECT 1 FROM bonus_words WHERE word = :word"
    return snapshot.revision >= GRADES_FROM and bool(snapshot.value(sql, word=word))


def bonus_words_of(snapshot: Snapshot, puzzle: Puzzle) -> frozenset[str]:
    """Those that fit the puzzle and are not its answers. They are the file's own, and never frozen."""
    alphabet, honeycomb = snapshot.alphabet, puzzle.honeycomb
    if snapshot.revision < GRADES_FROM or not alphabet.holds(honeycomb.letters):
        return frozenset()
    masks = (mask | alphabet.bits[honeycomb.center] for mask in submasks(alphabet.mask(honeycomb.outer)))
    rows = snapshot.rows_among("SELECT word FROM bonus_words WHERE mask IN (...)", masks)
    return frozenset(word for (word,) in rows if len(word) >= puzzle.rules.shortest).difference(puzzle.words)


def with_bonus(snapshot: Snapshot, puzzle: Puzzle) -> tuple[Puzzle, frozenset[str]]:
    """The puzzle, knowing the spellings of its bonus words too, and those words."""
    bonus = bonus_words_of(snapshot, puzzle)
    return puzzle.with_spellings({**spellings_of(snapshot, bonus), **puzzle.spellings}), bonus
