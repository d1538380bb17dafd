"""What a column of numbers measures: uses, zipfs, or something that would only pass for them."""

import re
from collections.abc import Sequence
from statistics import median

from beedb.errors import SourceError
from beedb.lexicon.frequencies import HIGHEST_ZIPF
from beedb.sources.tables.cells import mostly
from beedb.terms import arg

_RANKS = r"(freq\w*|word)?rank(s|ing)?|rango?|platz|id|index|position|place|order|band|\w*klasse"
_LOGARITHMS = r"(log|lg|ln)(freq\w*|count|wf|cd)?"
_USES = r"\w*count|counts|occurrences|million|percent|share|pmw?|fpm"
_MANY = 20  # numbers, among which a pattern is no chance


def _says(heading: str, pattern: str) -> bool:
    """Whether a word of the heading matches: `FreqRank` has two words, and `Frankfurt` one."""
    words = re.findall(r"[^\W\d_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", heading).lower())
    return any(re.fullmatch(pattern, word) for word in words)


def names_ranks(heading: str) -> bool:
    return _says(heading, _RANKS)


def names_zipfs(heading: str) -> bool:
    return "zipf" in heading.lower() and not names_ranks(heading)


def scale_of(heading: str, column: str, values: Sequence[float], given: str | None) -> str:
    """`counts` or `zipfs`. What the user says outranks all but a heading of ranks."""
    known = sorted(value for value in values if value)
    no_ranks = "Ranks do not say how common a word is, so use a column or a file that counts its uses."
    if names_ranks(heading):
        raise SourceError(f"column {column} holds ranks. {no_ranks}")
    if given or names_zipfs(heading):
        return given or "zipfs"
    if len(known) < _MANY:
        may_be_ranks = known[:3] == [1, 2, 3] and not _says(heading, _USES)
    else:
        may_be_ranks = known[:3] == [1, 2, 3] or known[0] == 1 < known[-1] < 3 * min(
            median(known), len(known)
        )
    if may_be_ranks:
        raise SourceError(
            f"column {column} may hold ranks, since its numbers run up from 1. {no_ranks} "
            f"If they are counts, use {arg('scale', 'counts')}."
        )
    if _says(heading, _LOGARITHMS):
        raise SourceError(
            f"column {column} holds logarithms, and not counts. Choose another with {arg('count_column')}, "
            f"or use {arg('scale', 'zipfs')} if they are zipfs."
        )
    is_in_range = max(known) <= HIGHEST_ZIPF and mostly(n >= 1 for n in known)
    are_few_whole_numbers = len(known) < _MANY and not any(n % 1 for n in known)
    if is_in_range and not (are_few_whole_numbers or "%" in heading or _says(heading, _USES)):
        raise SourceError(
            f"the numbers in column {column} may be zipfs, since none is above {HIGHEST_ZIPF}. Use "
            f"{arg('scale', 'zipfs')} if they are, or {arg('scale', 'counts')} if they are counts or shares."
        )
    return "counts"


def doubts(name: str, zipfs: dict[str, float]) -> tuple[str, ...]:
    """A warning, if zipfs that come from counts are not spread as those of any language are."""
    word = max(zipfs, key=zipfs.__getitem__)
    if (share := 10 ** (zipfs[word] - HIGHEST_ZIPF)) > 1 / 6:
        return (
            f"'{word}' has {share:.0%} of all the counts in {name}. If it is a total, remove its row. "
            "If not, every word will seem commoner than it is, so give the counts of a whole body of text.",
        )
    if len(zipfs) > 100 and zipfs[word] - median(zipfs.values()) < 1:
        return (
            f"The numbers in {name} are too even to be counts: the highest, for '{word}', is under ten times "
            "the usual one. If they are ranks, levels or logarithms, the grades are wrong.",
        )
    return ()
