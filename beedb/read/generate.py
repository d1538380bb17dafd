"""The honeycombs that would make good puzzles and, when there are too few, what is in the way."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import combinations

from beedb.errors import BeedbError, TooFew, UsageError
from beedb.game.honeycomb import Honeycomb, submasks
from beedb.game.rules import NYT, Rules, is_pangram
from beedb.game.schedule import shuffled
from beedb.game.validity import why_not_valid
from beedb.phrases import counted
from beedb.read.query import Query, joined
from beedb.read.snapshot import Snapshot
from beedb.read.top import COLUMNS, Filters, Totals, as_totals, banned_wish, conditions
from beedb.read.words import barred_words, stored_among
from beedb.terms import arg, call

# The middle 90% of published puzzles.
USUAL = {"words": (24, 64), "score": (90, 321), "pangrams": (1, 3)}

Test = Callable[[Totals], bool]


@dataclass(frozen=True)
class Wishes:
    """What a generated puzzle must be like. A size that `filters` leaves open takes the usual bounds."""

    filters: Filters = field(default_factory=Filters)
    pangram: str | None = None
    max_endings: Mapping[str, float] = field(
        default_factory=dict
    )  # each to its greatest share of the answers


def as_wishes(given: Wishes | Filters | None) -> Wishes:
    return Wishes(given) if isinstance(given, Filters) else given or Wishes()


def _with_usual_bounds(filters: Filters, usual: Iterable[str], rules: Rules) -> Filters:
    bounds = filters._asdict()
    for measure in usual:
        if measure == "score" and rules != NYT:
            continue  # the published scores mean nothing under other rules
        least, most = USUAL[measure]
        low, high = bounds[f"min_{measure}"], bounds[f"max_{measure}"]
        # A usual bound gives way to a chosen one that it would contradict.
        if low is None and (high is None or high >= least):
            bounds[f"min_{measure}"] = least
        if high is None and (low is None or low <= most):
            bounds[f"max_{measure}"] = most
    return Filters(**bounds)


def pick(
    snapshot: Snapshot,
    wishes: Wishes,
    seed: str,
    used: Iterable[Honeycomb] = (),
    usual: Iterable[str] = USUAL,
) -> Honeycomb:
    """One honeycomb that will do. `usual` names the measures that take the usual bounds."""
    return shuffled((row.honeycomb for row in qualifying(snapshot, wishes, 1, used, usual)), seed)[0][0]


def qualifying(
    snapshot: Snapshot,
    wishes: Wishes,
    needed: int,
    used: Iterable[Honeycomb] = (),
    usual: Iterable[str] = USUAL,
) -> list[Totals]:
    """Every honeycomb that will do, if they come to `needed` letter sets besides the used ones."""
    snapshot.require_totals()
    filters = conditions(_with_usual_bounds(wishes.filters, usual, snapshot.rules), snapshot.alphabet)
    endings = {
        arg("max_endings", {text: cap}): _ending_test(snapshot, text, cap)
        for text, cap in wishes.max_endings.items()
    }
    scope = _pangram_scope(snapshot, wishes.pangram)
    taken = {frozenset(honeycomb.letters) for honeycomb in used}
    barred = Counter(
        snapshot.alphabet.in_order(word) for word in stored_among(snapshot, barred_words(snapshot))
    )

    def is_free(row: Totals) -> bool:
        return row.pangram_count > barred[row.letters] and frozenset(row.letters) not in taken

    where = joined([scope, *filters.values()], " AND ")
    sql = f"SELECT {COLUMNS} FROM honeycombs WHERE {where.sql} ORDER BY letters, center"
    rows = filter(is_free, as_totals(snapshot.rows(sql, **where.parameters)))
    found = [row for row in rows if all(test(row) for test in endings.values())]
    count = len({row.letters for row in found})
    if count >= needed:
        return found
    sets = counted(count, "unused letter set" if taken else "letter set")
    raise TooFew(
        f"{sets} ({counted(len(found), 'honeycomb')}) {'qualifies' if count == 1 else 'qualify'}, "
        f"too few for {counted(needed, 'puzzle')}. "
        + (
            banned_wish(snapshot, wishes.filters)
            or _advice(_obstacles(snapshot, scope, filters, endings, is_free), needed, wishes.pangram)
        )
    )


def _pangram_scope(snapshot: Snapshot, text: str | None) -> Query:
    if text is None:
        return Query("1", {})
    alphabet = snapshot.alphabet
    word = alphabet.normalise(text)
    if not (alphabet.holds(word) and is_pangram(word)):
        raise BeedbError(f"'{text}' cannot be a pangram. Choose a word of exactly seven different letters.")
    if not stored_among(snapshot, [word]):
        raise BeedbError(f"'{word}' is not in the word list. Add it with {call('words.add', word)}.")
    if word in barred_words(snapshot):
        raise BeedbError(
            f"'{word}' is barred as a pangram. Choose another, or run {call('words.reset', word)}."
        )
    if reason := why_not_valid(word, snapshot.banned, has_pangram=True):
        raise BeedbError(f"No honeycomb here has '{word}': {reason}.")
    return Query("letters = :letters", {"letters": alphabet.in_order(word)})


def _ending_test(snapshot: Snapshot, text: str, cap: float) -> Test:
    alphabet = snapshot.alphabet
    sql = "SELECT mask, count(*) FROM words WHERE substr(word, -length(:ending)) = :ending GROUP BY mask"
    ending = alphabet.parse_letters(text)
    if not (ending and 0 <= cap <= 1):
        raise UsageError(f"{arg('max_endings', {text: cap})} is not an ending and a share from 0 to 1.")
    counts = dict(snapshot.rows(sql, ending=ending))
    needs = alphabet.mask(ending)

    def test(row: Totals) -> bool:
        letters, required = alphabet.mask(row.letters), needs | alphabet.bits[row.center]
        if required & ~letters:
            return True
        return bool(
            sum(counts.get(rest | required, 0) for rest in submasks(letters & ~required)) / row.word_count
            <= cap
        )

    return test


def _obstacles(
    snapshot: Snapshot, scope: Query, filters: dict[str, Query], endings: dict[str, Test], is_free: Test
) -> dict[frozenset[str], set[str]]:
    """Letter sets, grouped by the options that one of their honeycombs fails."""
    checks = joined([Query(COLUMNS, scope.parameters), *filters.values()], ", ")
    width = len(Totals._fields)
    groups = defaultdict(set)
    for values in snapshot.rows(
        f"SELECT {checks.sql} FROM honeycombs WHERE {scope.sql}", **checks.parameters
    ):
        if is_free(row := Totals(*values[:width])):
            failed = [option for option, passed in zip(filters, values[width:], strict=True) if not passed]
            failed += [option for option, test in endings.items() if not test(row)]
            groups[frozenset(failed)].add(row.letters)
    return groups


def _advice(obstacles: dict[frozenset[str], set[str]], needed: int, pangram: str | None) -> str:
    """Name the fewest options that would have to go."""

    def without(options: Iterable[str]) -> int:
        dropped = set(options)
        return len(set().union(*(sets for failed, sets in obstacles.items() if failed <= dropped)))

    options = sorted(set().union(*obstacles))
    if (most := without(options)) < needed:
        if pangram:
            return f"{arg('pangram')} gives one letter set, and a series uses each only once. Leave it out."
        widest = sorted(options, key=lambda option: -without([option]))[:1]
        remedy = f"Loosen {widest[0]} and ask" if widest else "Ask"
        return f"Even with no filter there are only {most:,}. {remedy} for fewer days, or use a larger list."
    choices = (max(combinations(options, size), key=without) for size in range(1, len(options) + 1))
    best = next(choice for choice in choices if without(choice) >= needed)
    return (
        f"Loosen {' and '.join(best)}: without {'it' if len(best) == 1 else 'them'}, "
        f"{counted(without(best), 'letter set')} would qualify."
    )
