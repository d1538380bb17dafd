"""Why some letters make no valid honeycomb."""

from beedb.terms import call


def with_article(letter: str) -> str:
    """`an S`, `a Q`."""
    return f"{'an' if letter in 'aefhilmnorsx' else 'a'} {letter.upper()}"


def why_not_valid(letters: str, banned: str, has_pangram: bool) -> str | None:
    """The reason that no valid honeycomb has these letters, or None if one does."""
    if found := [letter for letter in banned if letter in letters]:
        return (
            f"it has {with_article(found[0])}, which the rules ban until {call('precompute', allow_s=True)}"
        )
    return None if has_pangram else "no pangram has its letters"
