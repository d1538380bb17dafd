"""Making a puzzle fit to print: which answers of the word list it leaves out."""

from collections.abc import Collection

from beedb.game.alphabet import Alphabet
from beedb.game.honeycomb import Honeycomb
from beedb.game.puzzle import Puzzle
from beedb.lexicon.editorial import Marked, flagged, offensive
from beedb.read.origins import is_for_children
from beedb.read.snapshot import Snapshot
from beedb.read.solve import solve
from beedb.terms import call

_NAMED = """
SELECT word FROM word_edits
WHERE word IN (...) AND action = 'add' AND origin = 'user'
  AND word NOT IN (SELECT word FROM beedb_filed_words)"""


def unnamed(snapshot: Snapshot, marked: Marked, words: Collection[str]) -> set[str]:
    """The marked ones among these words, but for those that the user added by name."""
    found = marked.among(words)
    return found - snapshot.words_among(_NAMED, found)


def withheld(
    snapshot: Snapshot, words: Collection[str], keep_sensitive: bool, alphabet: Alphabet | None = None
) -> set[str]:
    """Those of these words that are no answers in a published puzzle."""
    alphabet = alphabet or snapshot.alphabet
    if keep_sensitive and not is_for_children(snapshot):
        return unnamed(snapshot, offensive(alphabet), words)
    return unnamed(snapshot, flagged(alphabet), words)


def fitted(snapshot: Snapshot, puzzle: Puzzle, keep_sensitive: bool) -> Puzzle:
    out = withheld(snapshot, puzzle.words, keep_sensitive, puzzle.alphabet)
    fit = puzzle.without(out)
    fit.spellings = {word: ways for word, ways in puzzle.spellings.items() if word not in out}
    fit.keeps_sensitive = keep_sensitive
    return fit


def solve_to_publish(snapshot: Snapshot, honeycomb: Honeycomb, keep_sensitive: bool) -> Puzzle:
    return fitted(snapshot, solve(snapshot, honeycomb), keep_sensitive)


def lost_pangrams(exact: Puzzle, fit: Puzzle) -> str | None:
    """What to do, if the puzzle had a pangram until it was made fit to print."""
    if fit.pangrams or not exact.pangrams:
        return None
    return (
        f"Every pangram of '{fit.honeycomb}' is offensive or sensitive, which leaves the puzzle with none. "
        f"Choose other letters, or allow one with {call('words.add', exact.pangrams[0])}."
    )
