"""Reading what someone typed or pasted."""

import os

from beedb.api.paths import PathName
from beedb.game.guesses import split_guesses
from beedb.sources.naming import small_text


def read_text(path: PathName) -> str:
    """The text of a small file, or of standard input for `-`."""
    return small_text(os.fspath(path))


def read_guesses(path: PathName) -> list[str]:
    """The words in a file of guesses, or in standard input for `-`."""
    return split_guesses(read_text(path))
