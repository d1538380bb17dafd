"""Every Spelling Bee puzzle that a word list allows, in one SQLite file.

The names in `__all__` are the public API. All else is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from beedb.api.assist import assist, read_guesses, read_text
    from beedb.api.build import BuildReport, build
    from beedb.api.database import Database, open
    from beedb.api.files import Published
    from beedb.api.saved import SavedGame
    from beedb.api.series import Series
    from beedb.api.words import Words, read_words
    from beedb.errors import BeedbError, TooFew, UsageError
    from beedb.game.assist import Assistance
    from beedb.game.clues import Clue
    from beedb.game.edits import Edit
    from beedb.game.hints import Hints
    from beedb.game.honeycomb import Honeycomb
    from beedb.game.nudges import Nudge
    from beedb.game.play import Game, Standing, Verdict
    from beedb.game.puzzle import Answer, Puzzle
    from beedb.game.ranks import Rank
    from beedb.generate.wishes import Wishes
    from beedb.read.info import Info
    from beedb.read.learn import Comparison
    from beedb.read.profiles import HintsLeft, Listing, Profile
    from beedb.read.review import Review
    from beedb.read.series import Calendar, Day
    from beedb.read.sql import Rows
    from beedb.read.top import Filters, GradeFilters, Totals
    from beedb.read.verify import Finding
    from beedb.read.word import WordFacts
    from beedb.sources.options import FrequencyReport, GlossaryReport, ReadOptions, SourceReport
    from beedb.write.results import Imported, Migration, Outcome, Refreshed

__version__ = "0.1.0"
__all__ = [
    "Answer",
    "Assistance",
    "BeedbError",
    "BuildReport",
    "Calendar",
    "Clue",
    "Comparison",
    "Database",
    "Day",
    "Edit",
    "Filters",
    "Finding",
    "FrequencyReport",
    "Game",
    "GlossaryReport",
    "GradeFilters",
    "Hints",
    "HintsLeft",
    "Honeycomb",
    "Imported",
    "Info",
    "Listing",
    "Migration",
    "Nudge",
    "Outcome",
    "Profile",
    "Published",
    "Puzzle",
    "Rank",
    "ReadOptions",
    "Refreshed",
    "Review",
    "Rows",
    "SavedGame",
    "Series",
    "SourceReport",
    "Standing",
    "TooFew",
    "Totals",
    "UsageError",
    "Verdict",
    "Wishes",
    "WordFacts",
    "Words",
    "assist",
    "build",
    "open",
    "read_guesses",
    "read_text",
    "read_words",
]

# Every command imports this package first, so it loads nothing until a name is asked for.
_HOMES = {
    "api.assist": "assist read_guesses read_text",
    "api.build": "BuildReport build",
    "api.database": "Database open",
    "api.files": "Published",
    "api.saved": "SavedGame",
    "api.series": "Series",
    "api.words": "Words read_words",
    "errors": "BeedbError TooFew UsageError",
    "game.assist": "Assistance",
    "game.clues": "Clue",
    "game.edits": "Edit",
    "game.hints": "Hints",
    "game.honeycomb": "Honeycomb",
    "game.nudges": "Nudge",
    "game.play": "Game Standing Verdict",
    "game.puzzle": "Answer Puzzle",
    "game.ranks": "Rank",
    "read.info": "Info",
    "read.learn": "Comparison",
    "read.profiles": "HintsLeft Listing Profile",
    "read.review": "Review",
    "read.series": "Calendar Day",
    "read.sql": "Rows",
    "read.top": "Filters GradeFilters Totals",
    "read.verify": "Finding",
    "generate.wishes": "Wishes",
    "read.word": "WordFacts",
    "sources.options": "FrequencyReport GlossaryReport ReadOptions SourceReport",
    "write.results": "Imported Migration Outcome Refreshed",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names.split():
                return getattr(import_module(f"beedb.{home}"), name)
        raise AttributeError(f"module 'beedb' has no attribute '{name}'")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
