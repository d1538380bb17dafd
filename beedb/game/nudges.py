"""Hints about one word, from its first letters to the whole of it."""

from collections.abc import Iterable
from dataclasses import dataclass

from beedb.errors import UsageError
from beedb.terms import arg

LAST_STEP = 4


@dataclass(frozen=True)
class Nudge:
    """A hint about one word: how it starts and its length, then its letters jumbled, then the word."""

    prefix: str
    length: int | None  # None only where a hints page does not show it
    jumble: str | None = None
    word: str | None = None
    is_certain: bool = True


def check_nudge(number: int, step: int) -> None:
    if number < 1 or not 1 <= step <= LAST_STEP:
        raise UsageError(
            f"There is no such nudge. Use 1 or more for {arg('number')}, "
            f"and 1 to {LAST_STEP} for {arg('step')}."
        )


def in_nudging_order(words: Iterable[str]) -> list[str]:
    """The words, shortest first, since a short answer is the gentlest to give away."""
    return sorted(words, key=len)


def nudge_at(word: str, step: int) -> Nudge:
    """The nudge at this step: the length and two letters, a third letter, a jumble, and then the word."""
    if step == 1:
        return Nudge(word[:2], len(word))
    if step == 2:
        return Nudge(word[:3], len(word))
    jumble = "".join(sorted(word))
    if jumble == word:
        jumble = jumble[::-1]
    if step == 3:
        return Nudge(word[:3], len(word), jumble)
    return Nudge(word[:3], len(word), jumble, word)


def nudge_for(words: Iterable[str], number: int = 1, step: int = 1) -> Nudge | None:
    """The nudge for the word of this number, if there is any word. After the last comes the first."""
    check_nudge(number, step)
    ordered = in_nudging_order(words)
    if not ordered:
        return None
    return nudge_at(ordered[(number - 1) % len(ordered)], step)
