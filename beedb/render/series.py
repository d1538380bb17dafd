"""A series: its span, its review, what a refresh changed, and how the word list compares with it."""

import datetime
from collections import Counter
from collections.abc import Iterable, Iterator

from beedb.game.honeycomb import Honeycomb
from beedb.phrases import counted, listed
from beedb.read.learn import Comparison
from beedb.read.review import Review
from beedb.read.series import Span
from beedb.render.rows import json_text, table_lines
from beedb.render.style import bold, escaped, flowed, gold
from beedb.write.results import Refreshed


def span_line(series: str, span: Span) -> str:
    left = (span.last - datetime.date.today()).days
    gaps = (span.last - span.first).days + 1 - span.days
    line = f"{escaped(series)}: {counted(span.days, 'day')} from {span.first}"
    line += f", with {counted(gaps, 'day')} missing" if gaps else ""
    return line + (
        f"; runs out after {span.last}, in {counted(left, 'day')}"
        if left >= 0
        else f"; ran out after {span.last}"
    )


def review_table(days: Iterable[Review]) -> Iterator[str]:
    def cells(day: Review) -> tuple[object, ...]:
        ease = "" if day.ease is None else f"{day.ease:.2f}"
        marked = gold(escaped(" ".join(day.flagged))) if day.flagged else ""
        return (
            day.date,
            str(Honeycomb(day.letters, day.center)),
            day.word_count,
            ease,
            day.pangrams,
            day.rarest,
            marked,
        )

    return table_lines(
        ("date", "letters", "words", "ease", "pangrams", "rarest", "flagged"), map(cells, days)
    )


def refreshed_lines(refreshed: Refreshed) -> Iterator[str]:
    for old, new in refreshed.changed:
        gained, lost = set(new.words) - set(old.words), set(old.words) - set(new.words)
        moves = [f"+{word}" for word in sorted(gained)] + [f"-{word}" for word in sorted(lost)]
        yield escaped(
            f"{old.date}  {old.honeycomb}  {old.score} to {new.score} points  {listed(moves)}".rstrip()
        )


def _commonest(words: Counter[str], count: int) -> list[tuple[str, int]]:
    return sorted(words.items(), key=lambda item: (-item[1], item[0]))[:count]


def comparison_lines(series: str, comparison: Comparison, count: int, size: int) -> Iterator[str]:
    yield f"The word list against {counted(comparison.days, 'day')} of {escaped(series)}:"
    yield f"  Precision  {comparison.precision:.3f}"
    yield f"  Recall     {comparison.recall:.3f}"
    yield f"  F1         {comparison.f1:.3f}"
    yield f"  Exact days {comparison.exact_days:,}"
    for title, words in (
        ("Missing from the list", comparison.missing),
        ("Extra in the list", comparison.extra),
    ):
        yield ""
        yield bold(f"{title}: {counted(len(words), 'word')}") + (
            " (most often, with days)" if words and count else ""
        )
        items = (f"{escaped(word)} {days}" for word, days in _commonest(words, count))
        yield from ("  " + line for line in flowed(items, size - 2, "  "))


def comparison_json(series: str, comparison: Comparison, count: int) -> str:
    words = {
        name: [{"word": word, "days": days} for word, days in _commonest(counts, count)]
        for name, counts in (("missing", comparison.missing), ("extra", comparison.extra))
    }
    return json_text({"series": series, **vars(comparison), **words})
