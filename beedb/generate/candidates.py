"""The honeycombs that would make good puzzles and, when there are too few, what is in the way."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Set
from functools import cached_property
from itertools import combinations

from beedb.errors import TooFew, UsageError
from beedb.game.honeycomb import Honeycomb
from beedb.generate.published import published_totals
from beedb.generate.schedule import DIFFICULTIES, bands
from beedb.generate.wishes import USUAL_PANGRAM_ZIPF, Test, Wishes, named_pangrams, other_tests, sql_tests
from beedb.lexicon.editorial import flagged
from beedb.phrases import counted
from beedb.read.snapshot import Query, Snapshot, joined
from beedb.read.top import COLUMNS, Totals, banned_letter_warning
from beedb.read.words import barred_words, stored_among
from beedb.terms import Argument, arg, setting


class Candidates:
    """A search for the honeycombs that meet some wishes, each judged without the `withheld` answers.

    `usual` names the measures that take the usual bounds where none is given.
    """

    def __init__(self, snapshot: Snapshot, wishes: Wishes, usual: Iterable[str], withheld: Set[str]) -> None:
        if wishes.difficulty not in (None, *DIFFICULTIES):
            raise UsageError(
                f"{arg('difficulty', wishes.difficulty)} is not a choice. Use easy, medium or hard."
            )
        snapshot.require_totals()
        self._snapshot, self._wishes, self.withheld = snapshot, wishes, withheld
        self._is_graded = bool(snapshot.graded_by)
        self._filters = sql_tests(snapshot, wishes, usual)
        self._tests = other_tests(snapshot, wishes, withheld)
        self._named = named_pangrams(snapshot, wishes.pangrams, withheld)
        self._totals = published_totals(snapshot, withheld)
        if self._is_graded:
            self._has_usable_pangram = self._graded_pangram_test()
        else:
            self._has_usable_pangram = self._unbarred_pangram_test()

    def _unbarred_pangram_test(self) -> Test:
        barred = stored_among(self._snapshot, barred_words(self._snapshot)) - self.withheld
        counts = Counter(map(self._snapshot.alphabet.in_order, barred))
        return lambda row: row.pangram_count > counts[row.letters]

    def _graded_pangram_test(self) -> Test:
        """A test for a pangram that is neither barred nor flagged. How common it is joins the other tests."""
        alphabet = self._snapshot.alphabet
        barred, rude = barred_words(self._snapshot), flagged(alphabet)
        sql = (
            "SELECT word, mask, zipf FROM words JOIN word_frequencies USING (word) "
            "WHERE is_pangram ORDER BY zipf"
        )
        rows = self._snapshot.rows(sql)
        zipfs = {mask: zipf for word, mask, zipf in rows if word not in barred and word not in rude}
        least = self._wishes.grades.min_pangram_zipf
        if least is None:
            least = 0 if self._named else USUAL_PANGRAM_ZIPF
        self._tests[arg("min_pangram_zipf", least)] = lambda row: zipfs[alphabet.mask(row.letters)] >= least
        return lambda row: alphabet.mask(row.letters) in zipfs

    def _rows(self, columns: Iterable[Query], where: Iterable[Query]) -> list[tuple[Totals, list[int]]]:
        """The honeycombs that have a usable pangram, easiest first, each with some more columns."""
        scope = {f"set{n}": letters for n, letters in enumerate(self._named.values())}
        named = Query("1", {})
        if scope:
            named = Query(f"letters IN (:{', :'.join(scope)})", scope)
        select = joined([Query(COLUMNS, {}), *columns], ", ")
        condition = joined([named, *where], " AND ")
        order = "letters, center"
        if self._is_graded:
            order = f"ease DESC, {order}"
        sql = f"SELECT {select.sql} FROM {self._totals} WHERE {condition.sql} ORDER BY {order}"
        width = len(Totals._fields)
        found = []
        for row in self._snapshot.rows(sql, **{**select.parameters, **condition.parameters}):
            totals = Totals._make(row[:width])
            if self._has_usable_pangram(totals):
                found.append((totals, row[width:]))
        return found

    @cached_property
    def _passing(self) -> list[Honeycomb]:
        rows = self._rows((), self._filters.values())
        return [row.honeycomb for row, _ in rows if all(test(row) for test in self._tests.values())]

    def qualifying(self, needed: int, used: Iterable[str], may_repeat: bool = False) -> list[Honeycomb]:
        """Every honeycomb that will do, easiest first, if they come to `needed` letter sets not `used`."""
        found = passing = self._passing
        if self._wishes.difficulty:
            found = bands(found, len(DIFFICULTIES))[DIFFICULTIES.index(self._wishes.difficulty)]
        self._other_thirds = set(passing).difference(found)
        self._taken = set(map(frozenset, used))
        found = [honeycomb for honeycomb in found if frozenset(honeycomb.letters) not in self._taken]
        sets = {honeycomb.letters for honeycomb in found}
        if len(sets) >= needed and sets.issuperset(self._named.values()):
            return found

        for word, letters in self._named.items():
            if letters not in sets:
                raise TooFew(f"No puzzle can be built on '{word}': {self.why_none_holds(word)}.")
        said = [self._shortfall(found, needed)]
        if may_repeat and len({honeycomb.letters for honeycomb in passing}) > 1:
            said.append(how_to_repeat())
        said.append(banned_letter_warning(self._snapshot, self._wishes.filters) or self._advice(needed))
        raise TooFew(" ".join(said))

    def _shortfall(self, found: list[Honeycomb], needed: int) -> str:
        unused = " that the series has not used" if self._taken else ""
        if not found:
            return f"No honeycomb{unused} passes the filters."
        sets = {honeycomb.letters for honeycomb in found}
        return (
            f"The filters leave {counted(len(sets), 'letter set')}{unused} "
            f"({counted(len(found), 'honeycomb')}), and you asked for {counted(needed, 'puzzle')}."
        )

    @cached_property
    def _usual(self) -> set[Argument]:
        """The limits that the caller did not set, and may not know of."""
        return self._filters.keys() - sql_tests(self._snapshot, self._wishes, ()).keys()

    @cached_property
    def _failures(self) -> dict[Honeycomb, frozenset[Argument]]:
        """Each unused honeycomb, with the arguments that it fails. This is slow, and only explains."""
        found = {}
        for row, verdicts in self._rows(self._filters.values(), ()):
            if frozenset(row.letters) not in self._taken:
                failed = self._failed(row, verdicts)
                if row.honeycomb in self._other_thirds:
                    failed.append(arg("difficulty", self._wishes.difficulty))
                found[row.honeycomb] = frozenset(failed)
        return found

    def _failed(self, row: Totals, verdicts: list[int]) -> list[Argument]:
        failed = [name for name, passed in zip(self._filters, verdicts, strict=True) if not passed]
        return failed + [name for name, test in self._tests.items() if not test(row)]

    def failed_by(self, honeycomb: Honeycomb) -> list[Argument]:
        """The wishes that one honeycomb fails, but for difficulty, which is a place among the others."""
        this = Query(
            "letters = :own AND center = :own_center",
            {"own": honeycomb.letters, "own_center": honeycomb.center},
        )
        return [name for row in self._rows(self._filters.values(), [this]) for name in self._failed(*row)]

    @cached_property
    def _failures_by_letters(self) -> dict[int, list[tuple[str, frozenset[Argument]]]]:
        found = defaultdict(list)
        for honeycomb, failed in self._failures.items():
            found[self._snapshot.alphabet.mask(honeycomb.letters)].append((honeycomb.center, failed))
        return found

    def why_none_holds(self, word: str) -> str | None:
        """Why no honeycomb that will do has this answer, or None if one does. Ask after `qualifying`."""
        alphabet = self._snapshot.alphabet
        sql = "SELECT mask FROM letter_sets WHERE mask & :mask = :mask"
        masks = self._snapshot.column(sql, mask=alphabet.mask(word))
        if not masks:
            return "no pangram contains all of its letters, so it fits no honeycomb"
        holding = (one for mask in masks for one in self._failures_by_letters.get(mask, ()))
        if ways := {tuple(sorted(failed)) for center, failed in holding if center in word}:
            fewest = min(ways, key=lambda way: (len(set(way) - self._usual), len(way), way))
            if not fewest:
                return None
            return f"no honeycomb with it passes the filters. To get one, {_loosen(fewest)}"
        if self._named and not any(set(word) <= set(letters) for letters in self._named.values()):
            return f"it cannot be made from the letters of {arg('pangrams')}"
        if any(letters.issuperset(word) for letters in self._taken):
            return "the series has used its letters already. Use another series"
        if word in self._named and word in flagged(alphabet):
            return (
                "it is offensive or sensitive, so it cannot be a puzzle's only pangram. Choose another word"
            )
        return "every pangram that contains its letters is barred, offensive or sensitive"

    def _advice(self, needed: int) -> str:
        """Name the fewest filters that would have to go, and first the usual limits if those would do."""
        obstacles = defaultdict(set)  # letter sets, by the arguments that one of their honeycombs fails
        for honeycomb, failed in self._failures.items():
            obstacles[failed].add(honeycomb.letters)

        def without(options: Iterable[Argument]) -> int:
            dropped = set(options)
            return len(set().union(*(sets for failed, sets in obstacles.items() if failed <= dropped)))

        def fewest(options: list[Argument]) -> tuple[Argument, ...]:
            choices = (max(combinations(options, size), key=without) for size in range(1, len(options) + 1))
            return next((choice for choice in choices if without(choice) >= needed), ())

        options = sorted(set().union(*obstacles))
        most = without(options)
        if most >= needed:
            ways = dict.fromkeys([fewest([o for o in options if o in self._usual]), fewest(options)])
            return " ".join(
                f"To get up to {counted(without(way), 'letter set')}, {_loosen(way)}." for way in ways if way
            )
        if self._named:
            return (
                f"Each word of {arg('pangrams')} makes one day, because a series never repeats its letters. "
                "Give a word for every day, or leave that option out."
            )
        remedy = "Ask for fewer days"
        if options:
            widest = max(options, key=lambda option: without([option]))
            remedy += f" and {_loosen([widest])}"
        return f"Even with no filter there are only {most:,}. {remedy}, or use a larger word list."


def how_to_repeat() -> str:
    return f"To let letter sets return after some time, use {arg('repeat_after', 'DAYS')}."


def _loosen(options: Iterable[Argument]) -> str:
    """What to do to each, such as `raise max_words (now 64) and leave out family=True`."""
    steps = []
    for option in options:
        if verb := {"max": "raise", "min": "lower"}.get(option.name[:3]):
            steps.append(f"{verb} {setting(option)}")
        elif option == arg("featuring"):
            steps.append(f"add more words to {option}")
        else:
            steps.append(f"leave out {option}")
    return " and ".join(steps)
