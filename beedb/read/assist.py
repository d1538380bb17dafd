"""The words that a hints page is likeliest to be counting."""

from beedb.game.page import Page
from beedb.read.bonus import bonus_words_of
from beedb.read.grades import zipfs_of
from beedb.read.snapshot import Snapshot
from beedb.read.solve import solve


def likeliest_first(snapshot: Snapshot, page: Page) -> list[str]:
    """Answers before bonus words, and commoner before rarer. None that an edit removed."""
    snapshot.require_words()
    if not snapshot.alphabet.holds(page.honeycomb.letters):
        return []
    puzzle = solve(snapshot, page.honeycomb)
    bonus = bonus_words_of(snapshot, puzzle)
    removed = snapshot.rows_among(
        "SELECT word FROM word_edits WHERE action = 'remove' AND word IN (...)", bonus
    )
    groups = (puzzle.words, bonus.difference(word for (word,) in removed))
    zipfs = zipfs_of(snapshot, [*puzzle.words, *bonus])
    return [word for group in groups for word in sorted(group, key=lambda word: (-zipfs.get(word, 0), word))]
