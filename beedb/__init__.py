"""Every Spelling Bee puzzle that a word list allows, in one SQLite file.

The names in `__all__` are the public API. All else is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from beedb.api import Database, open
    from beedb.builder import BuildReport, build
    from beedb.errors import BeedbError
    from beedb.hints import Hints
    from beedb.puzzle import Answer, Puzzle
    from beedb.read.honeycombs import Filters, Totals

__version__ = "0.1.0"
__all__ = [
    "Answer",
    "BeedbError",
    "BuildReport",
    "Database",
    "Filters",
    "Hints",
    "Puzzle",
    "Totals",
    "build",
    "open",
]

# Every command imports this package first, so it loads nothing until a name is asked for.
_HOMES = {
    "Answer": "puzzle",
    "BeedbError": "errors",
    "BuildReport": "builder",
    "Database": "api",
    "Filters": "read.honeycombs",
    "Hints": "hints",
    "Puzzle": "puzzle",
    "Totals": "read.honeycombs",
    "build": "builder",
    "open": "api",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'beedb' has no attribute '{name}'")
        return getattr(import_module(f"beedb.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
