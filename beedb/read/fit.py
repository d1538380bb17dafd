"""Making a puzzle fit to print: which answers of the word list it leaves out."""

from collections.abc import Collection, Sequence

from beedb.game.alphabet import Alphabet
from beedb.game.edits import how_to_refresh
from beedb.game.honeycomb import Honeycomb
from beedb.game.puzzle import Puzzle
from beedb.lexicon.editorial import Marked, flagged, offensive
from beedb.phrases import listed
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
    return found.difference(word for (word,) in snapshot.rows_among(_NAMED, found))


def withheld(
    snapshot: Snapshot, words: Collection[str], keep_sensitive: bool, alphabet: Alphabet | None = None
) -> set[str]:
    """Those of these words that are no answers in a published puzzle."""
    kind = offensive if keep_sensitive and not is_for_children(snapshot) else flagged
    return unnamed(snapshot, kind(alphabet or snapshot.alphabet), words)


def fitted(snapshot: Snapshot, puzzle: Puzzle, keep_sensitive: bool) -> Puzzle:
    out = withheld(snapshot, puzzle.words, keep_sensitive, puzzle.alphabet)
    fit = puzzle.with_answers(answer for answer in puzzle if answer.word not in out)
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


def can_refresh(snapshot: Snapshot, day: Puzzle) -> bool:
    return (day.alphabet, day.rules.name) == (snapshot.alphabet, snapshot.rules.name)


def unfit_answers(snapshot: Snapshot, days: Sequence[Puzzle], series: str | None) -> str | None:
    """What is wrong and how to mend it, if stored days have answers that no option would publish."""
    found = [(day, words) for day in days if (words := withheld(snapshot, day.words, True, day.alphabet))]
    if not found:
        return None
    kind = "not for children" if is_for_children(snapshot) else "offensive"
    dated = {word: day.date for day, words in found for word in words}
    said = [f"Some stored answers are {kind}: {listed([f'{w} ({dated[w]})' for w in sorted(dated)])}."]
    series = series or "NAME"
    if dates := [str(day.date) for day, _ in found if can_refresh(snapshot, day)]:
        said.append(
            "To take those days' answers from the word list again, without such words, "
            f"run {how_to_refresh(series, dates)}."
        )
    if dates := [str(day.date) for day, _ in found if not can_refresh(snapshot, day)]:
        said.append(
            "A day with another language or other rules than the word list cannot be refreshed. "
            f"To take such days out, run {call('series.remove', *dates, series=series)}."
        )
    return f"{' '.join(said)} To publish one as it is, run {call('words.add', 'WORD')}."
