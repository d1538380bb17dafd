"""Results that say more of a puzzle than its answers: its position, its grades, and what is left of it."""

from dataclasses import dataclass, field

from beedb.game.alphabet import Alphabet, shown
from beedb.game.hints import Hints
from beedb.game.honeycomb import Honeycomb, why_not_valid
from beedb.game.nudges import Nudge
from beedb.game.puzzle import Answer, Puzzle
from beedb.lexicon.editorial import flagged
from beedb.read.snapshot import Snapshot
from beedb.read.spellings import spellings_of
from beedb.read.top import Totals, honeycomb_count, position
from beedb.read.words import zipfs_of


@dataclass(frozen=True)
class Profile:
    """A honeycomb's totals, with one of its pangrams and its grades."""

    totals: Totals
    pangram: str  # one to recognise the letters by
    ease: float | None  # these two are None in a file that is not graded
    pangram_zipf: float | None

    @property
    def honeycomb(self) -> Honeycomb:
        return self.totals.honeycomb


def profile(snapshot: Snapshot, totals: Totals) -> Profile:
    """A honeycomb's profile. Its pangram is the commonest that is fit to show or, ungraded, the shortest."""
    sql = "SELECT word FROM words WHERE mask = :mask ORDER BY length, word"
    pangrams = snapshot.column(sql, mask=snapshot.alphabet.mask(totals.letters))
    zipfs, unfit = zipfs_of(snapshot, pangrams), flagged(snapshot.alphabet)
    pangram = min(pangrams, key=lambda word: (word in unfit, -zipfs.get(word, 0)))
    sql = "SELECT ease, pangram_zipf FROM honeycomb_grades WHERE letters = :letters AND center = :center"
    grades = snapshot.rows(sql, **totals.honeycomb._asdict())
    ease = pangram_zipf = None
    if snapshot.graded_by and grades:
        ease, pangram_zipf = grades[0]
    return Profile(totals, shown(pangram, spellings_of(snapshot, [pangram])), ease, pangram_zipf)


@dataclass(frozen=True)
class Placing:
    """A honeycomb's position in `top`. It has none if it is not valid, or if the totals are not current."""

    position: int | None
    honeycomb_count: int
    fault: str | None  # why it is not valid


@dataclass(frozen=True)
class Listing:
    """A whole puzzle, and those of its answers that were asked for."""

    puzzle: Puzzle
    answers: list[Answer]
    placing: Placing | None
    definitions: dict[str, str] = field(default_factory=dict)  # of those answers, if they were asked for


def placing(snapshot: Snapshot, puzzle: Puzzle) -> Placing:
    fault = why_not_valid(puzzle.honeycomb.letters, snapshot.banned, bool(puzzle.pangrams))
    place = None
    if not snapshot.totals_problem:
        place = position(snapshot, puzzle.honeycomb)
    return Placing(place, honeycomb_count(snapshot), fault)


@dataclass(frozen=True)
class HintsLeft:
    """The hints for the words that a player has still to find, and a nudge towards one of them."""

    hints: Hints
    nudge: Nudge | None
    alphabet: Alphabet
