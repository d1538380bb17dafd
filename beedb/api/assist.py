"""What a player pastes: the published game's hints page, and files of guesses."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace

from beedb.api.arguments import PathName
from beedb.game import assist as game
from beedb.game.alphabet import Alphabet
from beedb.game.guesses import split_guesses
from beedb.game.rules import Rules
from beedb.phrases import as_list
from beedb.sources.guesses import unless_json
from beedb.sources.page import read_page
from beedb.sources.text import name_of, naming, small_text


def assist(page: str, guesses: Iterable[str] | None = None, *, letters: str | None = None) -> game.Assistance:
    """What is left of a hints page, given as its text, after the words that the game has accepted.

    Those are `guesses`, and any under "You have found". With no `guesses`, a plain list there counts too.
    """
    return assist_with(page, guesses, letters, (), ())


def assist_with(
    text: str,
    guesses: Iterable[str] | None,
    letters: str | None,
    alphabets: Sequence[Alphabet],
    rules: Sequence[Rules],
) -> game.Assistance:
    """What is left of a hints page, which may be in one of these alphabets and rules."""
    with naming("The hints page"):
        page, pasted = read_page(text, letters, alphabets, rules, guesses is not None)
    given = [] if guesses is None else as_list(guesses)
    found = game.assist(page, pasted.words + given)
    taken = dict.fromkeys(map(page.alphabet.normalise, pasted.words))
    return replace(found, pasted=list(taken), doubtful_lines=pasted.doubtful_lines)


def read_text(path: PathName) -> str:
    """The text of a small file, or of standard input for `-`."""
    return small_text(os.fspath(path))


def read_guesses(path: PathName) -> list[str]:
    """The words in a file of guesses, or in standard input for `-`."""
    text = read_text(path)
    with naming(name_of(os.fspath(path))):
        return split_guesses(unless_json(text))
