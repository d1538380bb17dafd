"""What the calls that write give back. They stand apart from the writers, which are slow to import."""

import datetime
from dataclasses import dataclass, field
from typing import Any

from beedb.game.edits import Edit
from beedb.game.puzzle import Puzzle
from beedb.sources.options import SourceReport


@dataclass(frozen=True)
class Move:
    """A honeycomb's score before and after an edit. None means that it was not, or is no longer, valid."""

    letters: str
    center: str
    before: int | None
    after: int | None


@dataclass(frozen=True)
class Outcome:
    """What some edits did to the word list."""

    added: list[str]
    removed: list[str]
    absent: list[str]  # edited words that are not answers now
    dormant: list[str]  # edited words that cannot be played with these rules and this alphabet
    moves: list[Move]
    totals_problem: str | None
    bonus_added: list[str]
    bonus_removed: list[str]
    edits: list[Edit] = field(default_factory=list)  # those that were made
    sources: list[SourceReport] = field(default_factory=list)  # on each file of words
    days: int = 0  # that were learned from
    defined: list[str] = field(default_factory=list)  # words that the user gave a definition
    undefined: list[str] = field(default_factory=list)  # words whose definition by the user was undone
    # Each series with days from today on, to those of them that a refresh would change for these words.
    days_to_refresh: dict[str, list[str]] = field(default_factory=dict)
    earlier_days: dict[str, list[str]] = field(default_factory=dict)  # that still have a removed word
    unfit: list[str] = field(default_factory=list)  # offensive or sensitive words that were not let in
    allowed: list[str] = field(default_factory=list)  # such words that were added by name
    edited_before: list[str] = field(default_factory=list)  # words that keep an earlier edit
    passed_over: int = 0  # rows of a file of edits that had no action


@dataclass(frozen=True)
class Imported:
    """How many of the imported days were new, replaced a different puzzle, or were stored already."""

    new: int
    replaced: int
    unchanged: int


@dataclass(frozen=True)
class ImportedGames:
    """How many of the imported games were new, gained words or answers, or were in the history already."""

    new: int
    updated: int
    unchanged: int
    new_puzzles: int
    waiting: dict[str, list[str]]  # each series, to the dates whose games have no puzzle yet


@dataclass(frozen=True)
class Refreshed:
    """What a refresh did to the stored days."""

    checked: int
    changed: list[tuple[Puzzle, Puzzle]]  # each as it was and as it is
    broken: list[Puzzle]  # left as they were, because they would have had no pangram
    unlike: list[Puzzle]  # left as they were, because the word list has another alphabet or other rules


@dataclass(frozen=True)
class Replanned:
    """The dates that a change of plan emptied, filled, and gave other puzzles."""

    removed: list[datetime.date]
    added: list[datetime.date]
    replaced: list[datetime.date]


@dataclass(frozen=True)
class Publication:
    """What one run of `publish` did, or in a dry run would do."""

    series: str
    folder: str
    plan: dict[str, Any]
    earlier_plan: dict[str, Any]
    added: list[Puzzle]
    refreshed: list[tuple[Puzzle, Puzzle]]  # each as it was and as it is
    replaced: list[tuple[Puzzle, Puzzle]]  # the same, for the days that had lost their pangrams
    puzzles: list[Puzzle]  # all that the site has
    paths: list[str]  # of the files that were written
    removed: list[str]  # the paths of those that the site no longer has
    unapproved: int  # how many words await approval
    problem: str | None  # why readers may go without a puzzle


@dataclass(frozen=True)
class Migration:
    """The format of the file before and after an upgrade."""

    before: str
    after: str
