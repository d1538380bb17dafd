"""Putting honeycombs in an order that makes a good calendar."""

import hashlib
import math
import os
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import pairwise

from beedb.game.honeycomb import Honeycomb

_NEW_LETTERS = 3  # that a day has, and the day before it has not
NEIGHBOURS = (
    "each day needs a different center from the day before, "
    f"and at least {_NEW_LETTERS} letters that it did not have"
)
DIFFICULTIES = ("easy", "medium", "hard")
_ATTEMPTS = 5

Ends = tuple[Honeycomb | None, Honeycomb | None]  # the puzzles before and after a run of days


def seed_of(given: str | int | None) -> str:
    return os.urandom(16).hex() if given is None else str(given)


def go_together(first: Honeycomb | None, second: Honeycomb | None) -> bool:
    """Whether they are different enough for neighbouring days. None is a day with no puzzle."""
    if first is None or second is None:
        return True
    return (
        first.center != second.center
        and len(set(first.letters) & set(second.letters)) <= len(first.letters) - _NEW_LETTERS
    )


def bands(honeycombs: Sequence[Honeycomb], count: int) -> list[list[Honeycomb]]:
    """The honeycombs in equal runs. If there are too few, neighbouring runs share, so that none is empty."""
    starts = [len(honeycombs) * n // count for n in range(count + 1)]
    return [list(honeycombs[start : max(end, start + 1)]) for start, end in pairwise(starts)]


def lot_of(seed: str, text: str) -> bytes:
    """A key to shuffle by. It is a hash, because `random.shuffle` may change between versions of Python."""
    return hashlib.sha256(f"{seed} {text}".encode(errors="replace")).digest()


def shuffled(honeycombs: Iterable[Honeycomb], seed: str) -> list[list[Honeycomb]]:
    """The honeycombs of each letter set, so that a set with many good centers is no likelier than another."""
    lot = partial(lot_of, seed)
    sets: dict[str, list[Honeycomb]] = {}
    for honeycomb in sorted(honeycombs, key=lambda honeycomb: lot(str(honeycomb))):
        sets.setdefault(honeycomb.letters, []).append(honeycomb)
    return [sets[letters] for letters in sorted(sets, key=lot)]


def schedule(
    honeycombs: Sequence[Honeycomb], days: int, seed: str, before: Honeycomb | None, after: Honeycomb | None
) -> list[Honeycomb]:
    """Up to `days` honeycombs, of different letter sets, to stand between two days that are fixed."""
    return _best_attempt(lambda lot: _arrange(shuffled(honeycombs, lot), days, before, after), days, seed)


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


def fill(
    pools: Sequence[Sequence[Honeycomb]],
    slots: Sequence[int],
    seed: str,
    ends: Ends,
    featured: Callable[[Honeycomb], list[str]],
    unused: set[str],
) -> list[Honeycomb]:
    """A honeycomb for each day, from the pool in its slot, with the most featured words, unused first."""
    chances = Counter(word for pool in pools for honeycomb in pool for word in featured(honeycomb))

    def attempt(lot: str, wants_most: bool) -> list[Honeycomb]:
        queues = [[honeycomb for choices in shuffled(pool, lot) for honeycomb in choices] for pool in pools]
        if wants_most and chances:
            queues = [sorted(queue, key=lambda honeycomb: -len(featured(honeycomb))) for queue in queues]
        run: list[Honeycomb] = []
        taken: set[str] = set()
        waiting = unused & chances.keys()

        def place(honeycomb: Honeycomb) -> tuple[float, ...]:
            """A sort key. In a tie, the word with the fewest honeycombs goes first, before they are taken."""
            new = waiting.intersection(featured(honeycomb))
            urgency = min((chances[word] for word in new), default=math.inf)
            if wants_most:
                return -len(new), -len(featured(honeycomb)), urgency
            return (urgency,)

        before = ends[0]
        for day, slot in enumerate(slots, 1):
            after = ends[1] if day == len(slots) else None
            free = (honeycomb for honeycomb in queues[slot] if honeycomb.letters not in taken)
            fitting = (one for one in free if go_together(one, before) and go_together(one, after))
            chosen = min(fitting, key=place, default=None) if waiting else next(fitting, None)
            if not chosen:
                break
            run.append(chosen)
            before = chosen
            taken.add(chosen.letters)
            waiting.difference_update(featured(chosen))
        return run

    best = _best_attempt(partial(attempt, wants_most=True), len(slots), seed)
    if chances and len(best) < len(slots):
        # The fullest honeycombs are alike, so they can leave no letters for the next day.
        return max(best, _best_attempt(partial(attempt, wants_most=False), len(slots), seed), key=len)
    return best


def _best_attempt(attempt: Callable[[str], list[Honeycomb]], days: int, seed: str) -> list[Honeycomb]:
    best: list[Honeycomb] = []
    for number in range(_ATTEMPTS):
        best = max(best, attempt(seed + "+" * number), key=len)
        if len(best) == days:
            break
    return best
