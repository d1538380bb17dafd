"""Why some letters make no valid honeycomb."""

from beedb.game.alphabet import Alphabet
from beedb.terms import call


def banned_letters(alphabet: Alphabet, allow_s: bool) -> str:
    """The letters that no valid honeycomb has: S, and only in English, where it makes plurals."""
    return "s" if alphabet.name == "en" and not allow_s else ""


def why_not_valid(letters: str, banned: str, has_pangram: bool) -> str | None:
    """The reason that no valid honeycomb has these letters, or None if one does."""
    if found := [letter for letter in banned if letter in letters]:
        return f"it has an {found[0].upper()}, which needs {call('precompute', allow_s=True)}"
    return None if has_pangram else "no pangram has its letters"
