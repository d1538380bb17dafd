"""What a generated puzzle must be like, as tests on honeycombs. Each is keyed by the argument that asks."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field, fields, replace
from typing import Any

from beedb.errors import BeedbError, UsageError
from beedb.game.alphabet import LANGUAGES, Alphabet
from beedb.game.honeycomb import submasks, why_not_valid
from beedb.game.rulebook import DEFAULT_RULES, JUNIOR
from beedb.game.rules import SIZE_NAMES, USUAL_SIZE
from beedb.lexicon.editorial import flagged
from beedb.phrases import as_list
from beedb.read.bonus import is_bonus
from beedb.read.snapshot import Query, Snapshot
from beedb.read.solve import solve
from beedb.read.top import (
    Filters,
    GradeFilters,
    Totals,
    conditions,
    grade_conditions,
    honeycomb_count,
    letters_in,
    with_keywords,
)
from beedb.read.words import barred_words, spelled_out, stored_among, word_finder
from beedb.terms import Argument, arg, call

# The middle 90% of published puzzles.
USUAL = {"words": (24, 64), "score": (90, 321), "pangrams": (1, 3)}
USUAL_FOR_CHILDREN = {"words": (10, 35), "pangrams": (1, 3)}
USUAL_PANGRAM_ZIPF = 2.0

Test = Callable[[Totals], bool]


@dataclass(frozen=True)
class Wishes:
    """What a generated puzzle must be like.

    Where `filters` sets no limit on the words, points or pangrams, that of most published puzzles applies.
    """

    filters: Filters = field(default_factory=Filters)
    grades: GradeFilters = field(default_factory=GradeFilters)
    pangrams: Sequence[str] = ()
    max_endings: Mapping[str, float] = field(default_factory=dict)  # each to its greatest share of answers
    avoid: Sequence[str] = ()  # groups of letters that must not all be there
    family: bool = False
    difficulty: str | None = None
    ramp: bool = False
    featuring: Sequence[str] | None = None
    repeat_after: int | None = None  # days, after which a series may use a letter set again
    keep_sensitive: bool = False  # as answers, where they would be bonus words


def as_wishes(given: Wishes | Filters | None, keywords: Mapping[str, Any]) -> Wishes:
    """The wishes, with each keyword in place of the wish or the filter of its name."""
    if isinstance(given, Filters):
        given = Wishes(given)
    wishes = given or Wishes()
    names = [wish.name for wish in fields(Wishes)]
    wishes = replace(wishes, **{name: keywords[name] for name in names if keywords.get(name) is not None})
    filters, grades = with_keywords(wishes.filters, wishes.grades, keywords, names)
    if wishes.featuring is not None:
        wishes = replace(wishes, featuring=as_list(wishes.featuring))
    pangrams, avoid = as_list(wishes.pangrams), as_list(wishes.avoid)
    return replace(wishes, filters=filters, grades=grades, pangrams=pangrams, avoid=avoid)


def as_keywords(wishes: Wishes) -> dict[str, Any]:
    """Every wish and filter, by the keyword that asks for it."""
    named = vars(wishes) | {"pangrams": list(wishes.pangrams), "avoid": list(wishes.avoid)}
    del named["filters"], named["grades"]
    return named | wishes.filters._asdict() | wishes.grades._asdict()


def usual_bounds(snapshot: Snapshot) -> dict[str, tuple[int, int]]:
    """The bounds of published puzzles if they suit the rules, or else the middle half of the file's own."""
    rules = snapshot.rules
    if rules.name.startswith(JUNIOR):
        return USUAL_FOR_CHILDREN
    if rules.size == USUAL_SIZE and rules.shortest >= 4:
        # The published scores mean nothing under other rules.
        return {
            measure: bounds
            for measure, bounds in USUAL.items()
            if measure != "score" or rules.name == DEFAULT_RULES
        }
    count = honeycomb_count(snapshot)

    def quartile(column: str, number: int) -> int:
        sql = f"SELECT {column} FROM honeycombs ORDER BY {column} LIMIT 1 OFFSET :place"
        return int(snapshot.value(sql, place=count * number // 4) or 0)

    return {
        "words": (quartile("word_count", 1), quartile("word_count", 3)),
        "pangrams": (1, max(USUAL["pangrams"][1], quartile("pangram_count", 3))),
    }


def with_usual_bounds(filters: Filters, usual: Mapping[str, tuple[int, int]]) -> Filters:
    bounds = filters._asdict()
    for measure, (least, most) in usual.items():
        low, high = bounds[f"min_{measure}"], bounds[f"max_{measure}"]
        # A usual bound gives way to a chosen one that it would contradict.
        if low is None and (high is None or high >= least):
            bounds[f"min_{measure}"] = least
        if high is None and (low is None or low <= most):
            bounds[f"max_{measure}"] = most
    return Filters(**bounds)


def sql_tests(snapshot: Snapshot, wishes: Wishes, usual: Iterable[str]) -> dict[Argument, Query]:
    alphabet = snapshot.alphabet
    bounds = {measure: both for measure, both in usual_bounds(snapshot).items() if measure in usual}
    found = conditions(with_usual_bounds(wishes.filters, bounds), alphabet)
    graded = grade_conditions(wishes.grades)
    if graded or wishes.difficulty or wishes.ramp:
        snapshot.require_grades()
    return found | graded


def other_tests(snapshot: Snapshot, wishes: Wishes, withheld: Set[str]) -> dict[Argument, Test]:
    alphabet = snapshot.alphabet
    found = {
        arg("max_endings", {end: cap}): _ending_test(snapshot, end, cap, withheld)
        for end, cap in wishes.max_endings.items()
    }
    found |= {arg("avoid", [text]): _avoid_test(alphabet, text) for text in wishes.avoid}
    if wishes.family:
        if alphabet.name not in LANGUAGES:
            raise UsageError(
                f"{arg('family', True)} knows only the languages of {arg('lang')}, "
                "and this database has an alphabet of its own. Leave it out."
            )
        holding = word_finder(spelled_out(snapshot, flagged(alphabet)), snapshot)
        found[arg("family", True)] = lambda row: not holding(row.honeycomb)
    if wishes.filters.bingo:
        found[arg("bingo", True)] = _bingo_test(snapshot, withheld)
    if wishes.featuring is not None:
        words = stored_among(snapshot, map(alphabet.normalise, wishes.featuring))
        featured = word_finder(words - withheld, snapshot)
        found[arg("featuring")] = lambda row: bool(featured(row.honeycomb))
    return found


def _bingo_test(snapshot: Snapshot, withheld: Set[str]) -> Test:
    """A test for a bingo as published. A withheld word may have been the only one with its first letter."""
    holding = word_finder(withheld, snapshot)

    def starts(row: Totals) -> set[str]:
        return {word[0] for word in solve(snapshot, row.honeycomb).words if word not in withheld}

    return lambda row: row.is_bingo and (not holding(row.honeycomb) or starts(row) == set(row.letters))


def _avoid_test(alphabet: Alphabet, text: str) -> Test:
    letters = set(letters_in(text, alphabet))
    if not letters:
        raise UsageError(f"{arg('avoid')} is empty. Give letters that must not come together, such as er.")
    return lambda row: not letters.issubset(row.letters)


def why_no_answer(snapshot: Snapshot, word: str, withheld: Set[str]) -> str | None:
    """Why no valid honeycomb can have this normalised word as an answer, as far as the word alone tells."""
    if reason := snapshot.rules.fault(word, snapshot.alphabet):
        return reason
    if not stored_among(snapshot, [word]):
        if word in flagged(snapshot.alphabet):
            return "it is offensive or sensitive, and the word list does not have it as an answer"
        kind = "a bonus word" if is_bonus(snapshot, word) else "not in the word list"
        return f"it is {kind}. To make it an answer, run {call('words.add', word)}"
    if word in withheld:
        return f"it is offensive or sensitive. To make it an answer even so, run {call('words.add', word)}"
    return why_not_valid(word, snapshot.banned, has_pangram=True)


def named_pangrams(snapshot: Snapshot, texts: Sequence[str], withheld: Set[str]) -> dict[str, str]:
    """Each word that puzzles are to be built on, with its letters."""
    alphabet, found = snapshot.alphabet, {}
    for text in texts:
        word = alphabet.normalise(text.strip())
        if not snapshot.rules.is_pangram(word):
            raise BeedbError(
                f"'{text}' cannot be a pangram, because it has {len(set(word))} different letters. "
                f"Choose a word of exactly {SIZE_NAMES[snapshot.rules.size]} different letters."
            )
        if reason := why_no_answer(snapshot, word, withheld):
            raise BeedbError(f"No puzzle can be built on '{word}': {reason}.")
        if word in barred_words(snapshot):
            raise BeedbError(
                f"'{word}' is barred as a pangram. "
                f"Choose another word, or run {call('words.reset', word)} to allow it again."
            )
        found[word] = alphabet.in_order(word)
    return found


def _ending_test(snapshot: Snapshot, text: str, cap: float, withheld: Set[str]) -> Test:
    alphabet = snapshot.alphabet
    sql = "SELECT mask, count(*) FROM words WHERE substr(word, -length(:ending)) = :ending GROUP BY mask"
    ending = alphabet.parse_letters(text)
    if not (ending and 0 <= cap <= 1):
        raise UsageError(
            f"{arg('max_endings', {text: cap})} is not valid. Give an ending, and a share from 0 to 1."
        )
    counts = Counter(dict(snapshot.rows(sql, ending=ending)))
    counts.subtract(alphabet.mask(word) for word in withheld if word.endswith(ending))
    needs = alphabet.mask(ending)

    def test(row: Totals) -> bool:
        letters, required = alphabet.mask(row.letters), needs | alphabet.bits[row.center]
        if required & ~letters:
            return True
        with_ending: int = sum(counts.get(rest | required, 0) for rest in submasks(letters & ~required))
        return with_ending / row.word_count <= cap

    return test
