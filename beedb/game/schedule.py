"""Putting honeycombs in an order that makes a good calendar."""

import hashlib
import os
from collections.abc import Iterable, Sequence

from beedb.game.honeycomb import Honeycomb

MOST_SHARED_LETTERS = 4
_ATTEMPTS = 5


def seed_of(given: str | int | None) -> str:
    return os.urandom(16).hex() if given is None else str(given)


def go_together(first: Honeycomb | None, second: Honeycomb | None) -> bool:
    """Whether they are different enough for neighbouring days. None is a day with no puzzle."""
    if first is None or second is None:
        return True
    return (
        first.center != second.center and len(set(first.letters) & set(second.letters)) <= MOST_SHARED_LETTERS
    )


def shuffled(honeycombs: Iterable[Honeycomb], seed: str) -> list[list[Honeycomb]]:
    """The honeycombs of each letter set, so that a set with many good centers is no likelier than another.

    A hash decides the order, because `random.shuffle` may change between versions of Python.
    """

    def lot(text: str) -> bytes:
        return hashlib.sha256(f"{seed} {text}".encode(errors="replace")).digest()

    sets: dict[str, list[Honeycomb]] = {}
    for honeycomb in sorted(honeycombs, key=lambda honeycomb: lot(str(honeycomb))):
        sets.setdefault(honeycomb.letters, []).append(honeycomb)
    return [sets[letters] for letters in sorted(sets, key=lot)]


def schedule(
    honeycombs: Sequence[Honeycomb], days: int, seed: str, before: Honeycomb | None, after: Honeycomb | None
) -> list[Honeycomb]:
    """Up to `days` honeycombs, of different letter sets, to stand between two days that are fixed."""
    best: list[Honeycomb] = []
    for attempt in range(_ATTEMPTS):
        best = max(best, _arrange(shuffled(honeycombs, seed + "+" * attempt), days, before, after), key=len)
        if len(best) == days:
            break
    return best


def _arrange(
    waiting: list[list[Honeycomb]], days: int, before: Honeycomb | None, after: Honeycomb | None
) -> list[Honeycomb]:
    """Slot each letter set into the latest gap that suits it. One that suits none yet gets another turn."""
    run = [before, after]
    while True:
        unplaced = []
        for choices in waiting:
            if len(run) - 2 < days and not _slot_in(run, choices):
                unplaced.append(choices)
        if len(unplaced) in (0, len(waiting)):
            return [honeycomb for honeycomb in run[1:-1] if honeycomb]
        waiting = unplaced


def _slot_in(run: list[Honeycomb | None], choices: list[Honeycomb]) -> bool:
    for gap in range(len(run) - 1, 0, -1):
        for honeycomb in choices:
            if go_together(run[gap - 1], honeycomb) and go_together(honeycomb, run[gap]):
                run.insert(gap, honeycomb)
                return True
    return False
