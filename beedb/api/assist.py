"""What a player pastes: the published game's hints page, and files of guesses."""

import os
from collections.abc import Iterable, Sequence

from beedb.api import PathName
from beedb.game import assist as game
from beedb.game.alphabet import Alphabet
from beedb.game.guesses import split_guesses
from beedb.game.rules import Rules
from beedb.phrases import as_list
from beedb.sources.page import read_page
from beedb.sources.text import naming, small_text


def assist(page: str, guesses: Iterable[str] = (), *, letters: str | None = None) -> game.Assistance:
    """What is left of a hints page, given as its text, after these guesses and any that the text holds."""
    return assist_with(page, guesses, letters, (), ())


def assist_with(
    text: str,
    guesses: Iterable[str],
    letters: str | None,
    alphabets: Sequence[Alphabet],
    rules: Sequence[Rules],
) -> game.Assistance:
    with naming("The hints page"):
        page, pasted = read_page(text, letters, alphabets, rules)
    return game.assist(page, pasted + as_list(guesses))


def read_text(path: PathName) -> str:
    """The text of a small file, or of standard input for `-`."""
    return small_text(os.fspath(path))


def read_guesses(path: PathName) -> list[str]:
    """The words in a file of guesses, or in standard input for `-`."""
    return split_guesses(read_text(path))
