"""Help with the published game's puzzle, from its hints page."""

from collections.abc import Iterable, Sequence

from beedb.game import assist as game
from beedb.game.alphabet import Alphabet
from beedb.game.rules import Rules
from beedb.phrases import as_list
from beedb.sources.naming import naming
from beedb.sources.page import read_page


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
