"""What a column of numbers measures: uses, zipfs, or something that would only pass for them."""

import re
from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from beedb.errors import SourceError
from beedb.lexicon.frequencies import HIGHEST_ZIPF
from beedb.sources.entries import mostly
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


def are_ranks(heading: str, values: Sequence[float]) -> bool:
    """Whether the heading says so, or they run 1, 2, 3, even with gaps, with ties or in another order."""
    if names_ranks(heading) or len(values) < 3 or names_zipfs(heading):
        return names_ranks(heading)
    ordered = sorted(values)
    steps = [after - before for before, after in pairwise(ordered) if not after % 1]
    share_of_ones = steps.count(1) / (len(values) - 1)
    if ordered == list(values) and (share_of_ones > 0.5 or ordered[:3] == [1, 2, 3]):
        return True
    if len(values) < _MANY:  # a few true counts may happen to be 4, 3, 2 and 1
        return share_of_ones == 1 and not _says(heading, _USES + "|freq|frequency|n")
    # Counts that lie close together have ties. Ranks have none, or else a gap after each.
    is_untied = steps.count(1) >= _MANY and 0 not in steps
    has_gaps = ordered[0] == 1 < ordered[-1] and all(
        n in (place, ordered[place - 2]) for place, n in enumerate(ordered, 1)
    )
    return share_of_ones > 0.8 or is_untied or has_gaps


def scale_of(heading: str, column: str, values: Sequence[float], given: str | None) -> str:
    """`counts` or `zipfs`. What the user says outranks all but a heading of ranks."""
    if names_ranks(heading) or (not given and are_ranks(heading, values)):
        raise SourceError(
            f"column {column} holds ranks, which put words in order but do not say how common they are. "
            "Use a column or a file that counts how often each word is used."
        )
    if given or names_zipfs(heading):
        return given or "zipfs"
    if _says(heading, _LOGARITHMS):
        raise SourceError(
            f"column {column} holds logarithms, and not counts. Choose another with {arg('count_column')}, "
            f"or use {arg('scale', 'zipfs')} if they are zipfs."
        )
    known = [value for value in values if value]
    is_in_range = max(known) <= HIGHEST_ZIPF and mostly(n >= 1 for n in known)
    if (
        is_in_range
        and (len(known) >= _MANY or any(n % 1 for n in known))
        and not ("%" in heading or _says(heading, _USES))
    ):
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
