"""The honeycombs that would make good puzzles and, when there are too few, what is in the way."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property
from itertools import combinations

from beedb.errors import TooFew, UsageError
from beedb.game.honeycomb import Honeycomb
from beedb.generate.schedule import DIFFICULTIES, bands
from beedb.generate.wishes import USUAL_PANGRAM_ZIPF, Test, Wishes, named_pangrams, other_tests, sql_tests
from beedb.lexicon.editorial import flagged
from beedb.phrases import counted
from beedb.read.snapshot import Query, Snapshot, joined
from beedb.read.top import COLUMNS, GRADED_HONEYCOMBS, Totals, banned_letter_warning
from beedb.read.words import barred_words, stored_among
from beedb.terms import arg

# Letter sets, grouped by the arguments that one of their honeycombs fails.
Obstacles = dict[frozenset[str], set[str]]


class Candidates:
    """`usual` names the measures that take the usual bounds where none is given."""

    def __init__(self, snapshot: Snapshot, wishes: Wishes, usual: Iterable[str]) -> None:
        if wishes.difficulty not in (None, *DIFFICULTIES):
            raise UsageError(
                f"{arg('difficulty', wishes.difficulty)} is not a choice. Use easy, medium or hard."
            )
        snapshot.require_totals()
        self._snapshot, self._wishes = snapshot, wishes
        self._is_graded = bool(snapshot.graded_by)
        self._filters = sql_tests(snapshot, wishes, usual)
        self._tests = other_tests(snapshot, wishes)
        self._named = named_pangrams(snapshot, wishes.pangrams)
        self._has_usable_pangram = (
            self._graded_pangram_test() if self._is_graded else self._unbarred_pangram_test()
        )

    def _unbarred_pangram_test(self) -> Test:
        barred = stored_among(self._snapshot, barred_words(self._snapshot))
        counts = Counter(map(self._snapshot.alphabet.in_order, barred))
        return lambda row: row.pangram_count > counts[row.letters]

    def _graded_pangram_test(self) -> Test:
        """A puzzle needs a pangram that is neither barred nor flagged, and that is common enough."""
        alphabet = self._snapshot.alphabet
        unfit = barred_words(self._snapshot) | flagged(alphabet)
        sql = (
            "SELECT word, mask, zipf FROM words JOIN word_frequencies USING (word) "
            "WHERE is_pangram ORDER BY zipf"
        )
        zipfs = {mask: zipf for word, mask, zipf in self._snapshot.rows(sql) if word not in unfit}
        least = self._wishes.grades.min_pangram_zipf
        if least is None:
            least = 0 if self._named else USUAL_PANGRAM_ZIPF
        self._tests[arg("min_pangram_zipf", least)] = lambda row: zipfs[alphabet.mask(row.letters)] >= least
        return lambda row: alphabet.mask(row.letters) in zipfs

    def _rows(self, columns: Iterable[Query], where: Iterable[Query]) -> list[tuple[Totals, list[int]]]:
        """The honeycombs that have a usable pangram, easiest first, each with some more columns."""
        scope = {f"set{n}": letters for n, letters in enumerate(self._named.values())}
        named = Query(f"letters IN (:{', :'.join(scope)})" if scope else "1", scope)
        select, condition = joined([Query(COLUMNS, {}), *columns], ", "), joined([named, *where], " AND ")
        source, order = (GRADED_HONEYCOMBS, "ease DESC, ") if self._is_graded else ("honeycombs", "")
        sql = f"SELECT {select.sql} FROM {source} WHERE {condition.sql} ORDER BY {order}letters, center"
        width = len(Totals._fields)
        rows = self._snapshot.rows(sql, **{**select.parameters, **condition.parameters})
        return [
            (totals, row[width:])
            for row in rows
            if self._has_usable_pangram(totals := Totals._make(row[:width]))
        ]

    def qualifying(self, needed: int, used: Iterable[Honeycomb]) -> list[Honeycomb]:
        """Every honeycomb that will do, easiest first, if they come to `needed` unused letter sets."""
        rows = self._rows((), self._filters.values())
        passing = found = [
            row.honeycomb for row, _ in rows if all(test(row) for test in self._tests.values())
        ]
        if self._wishes.difficulty:
            found = bands(found, len(DIFFICULTIES))[DIFFICULTIES.index(self._wishes.difficulty)]
        self._other_thirds = set(passing).difference(found)
        taken = self._taken = {frozenset(honeycomb.letters) for honeycomb in used}
        found = [honeycomb for honeycomb in found if frozenset(honeycomb.letters) not in taken]
        sets = {honeycomb.letters for honeycomb in found}
        if len(sets) >= needed and sets.issuperset(self._named.values()):
            return found

        for word, letters in self._named.items():
            if letters not in sets:
                raise TooFew(f"No puzzle can be built on '{word}': {self.why_none_holds(word)}.")
        obstacles: Obstacles = defaultdict(set)
        for honeycomb, failed in self._failures.items():
            obstacles[failed].add(honeycomb.letters)
        raise TooFew(
            f"{counted(len(sets), 'unused letter set' if taken else 'letter set')} "
            f"({counted(len(found), 'honeycomb')}) {'qualifies' if len(sets) == 1 else 'qualify'}, "
            f"which is too few for {counted(needed, 'puzzle')}. "
            + (
                banned_letter_warning(self._snapshot, self._wishes.filters)
                or _advice(obstacles, needed, bool(self._named))
            )
        )

    @cached_property
    def _failures(self) -> dict[Honeycomb, frozenset[str]]:
        """Each unused honeycomb, with the arguments that it fails. This is slow, and only explains."""
        found = {}
        for row, verdicts in self._rows(self._filters.values(), ()):
            if frozenset(row.letters) not in self._taken:
                failed = [name for name, passed in zip(self._filters, verdicts, strict=True) if not passed]
                failed += [name for name, test in self._tests.items() if not test(row)]
                if row.honeycomb in self._other_thirds:
                    failed.append(arg("difficulty", self._wishes.difficulty))
                found[row.honeycomb] = frozenset(failed)
        return found

    def why_none_holds(self, word: str) -> str:
        """For a word that is in none of the honeycombs that `qualifying` gave."""
        if ways := [sorted(failed) for honeycomb, failed in self._failures.items() if honeycomb.admits(word)]:
            fewest = min(ways, key=lambda way: (len(way), way))
            return f"no honeycomb with it passes the filters. Loosen {' and '.join(fewest)}"
        if any(letters.issuperset(word) for letters in self._taken):
            return "the series has used its letters already. Use another series"
        return "it fits no honeycomb, or only those whose pangrams are all barred or sensitive"


def _advice(obstacles: Obstacles, needed: int, has_pangrams: bool) -> str:
    """Name the fewest options that would have to go."""

    def without(options: Iterable[str]) -> int:
        dropped = set(options)
        return len(set().union(*(sets for failed, sets in obstacles.items() if failed <= dropped)))

    options = sorted(set().union(*obstacles))
    if (most := without(options)) < needed:
        if has_pangrams:
            return (
                f"Each word of {arg('pangrams')} makes one day, because a series never repeats its letters. "
                "Give a word for every day, or leave that option out."
            )
        widest = sorted(options, key=lambda option: -without([option]))[:1]
        remedy = f"Loosen {widest[0]} and ask" if widest else "Ask"
        return (
            f"Even with no filter there are only {most:,}. "
            f"{remedy} for fewer days, or use a larger word list."
        )
    choices = (max(combinations(options, size), key=without) for size in range(1, len(options) + 1))
    best = next(choice for choice in choices if without(choice) >= needed)
    return (
        f"Loosen {' and '.join(best)}: without {'it' if len(best) == 1 else 'them'}, "
        f"{counted(without(best), 'letter set')} would qualify."
    )
