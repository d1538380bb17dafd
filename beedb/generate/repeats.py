"""Going on with a series once its letter sets are used up, by letting them return."""

import bisect
import datetime
from collections import defaultdict
from collections.abc import Mapping, Sequence

from beedb.game.honeycomb import Honeycomb
from beedb.generate.schedule import Ends, go_together, lot_of

Calendar = Mapping[datetime.date, Honeycomb]


def with_repeats(
    pools: Sequence[Sequence[Honeycomb]],
    slots: Mapping[datetime.date, int],
    calendar: Calendar,
    ends: Ends,
    gap: int,
    seed: str,
) -> list[Honeycomb]:
    """A honeycomb for each date, from the pool that it names, for as long as one will do.

    The sets that have been used least go first, in a new order each time round. None comes within `gap` days
    of its other uses, earlier or later.
    """
    uses: dict[frozenset[str], dict[int, str]] = defaultdict(dict)  # each day's ordinal, to its center
    for date, honeycomb in calendar.items():
        uses[frozenset(honeycomb.letters)][date.toordinal()] = honeycomb.center
    choices: dict[str, list[tuple[Honeycomb, int]]] = defaultdict(list)
    for slot, pool in enumerate(pools):
        for honeycomb in pool:
            choices[honeycomb.letters].append((honeycomb, slot))
    history = {letters: uses[frozenset(letters)] for letters in choices}

    def turn(letters: str) -> tuple[int, bytes]:
        return len(history[letters]), lot_of(seed, f"{letters} {len(history[letters])}")

    def best(letters: str, day: int, slot: int, neighbours: Sequence[Honeycomb | None]) -> Honeycomb | None:
        used = history[letters]
        if any(abs(day - other) < gap for other in used):
            return None
        fresh = choices[letters]
        if used:
            nearest = min(used, key=lambda other: abs(day - other))
            fresh = [(h, pool) for h, pool in fresh if h.center != used[nearest]] or fresh
        fitting = (h for h, pool in fresh if pool == slot and all(go_together(h, n) for n in neighbours))
        return min(fitting, key=lambda h: (h.center in used.values(), lot_of(seed, str(h))), default=None)

    queue = sorted(choices, key=turn)
    run: list[Honeycomb] = []
    before, last = ends[0], max(slots)
    for date, slot in slots.items():
        after = ends[1] if date == last else None
        found = (best(letters, date.toordinal(), slot, (before, after)) for letters in queue)
        chosen = next(filter(None, found), None)
        if not chosen:
            break
        run.append(chosen)
        before = chosen
        queue.remove(chosen.letters)
        history[chosen.letters][date.toordinal()] = chosen.center
        bisect.insort(queue, chosen.letters, key=turn)
    return run


def exact_repeats(calendar: Calendar, chosen: Sequence[Honeycomb]) -> list[str]:
    """A warning, if any of the new days is a puzzle that the series has had."""
    count = len(chosen) - len(set(chosen).difference(calendar.values()))
    if not count:
        return []
    return [
        f"The series has {count:,} of these puzzles on another day too, with the same center, because their "
        "letters have no unused center that passes the filters. Looser filters would give fewer."
    ]
