"""What `info` and `word` say."""

import datetime
from collections.abc import Iterator

from beedb.phrases import counted
from beedb.read.info import Info
from beedb.read.puzzles import Span
from beedb.read.word import WordFacts
from beedb.render.puzzle import totals_table
from beedb.render.style import bold, escaped, gold

_BAR_WIDTH = 40
_DONE = {"add": "Added", "remove": "Removed", "bar": "Barred as a pangram"}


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


def info_lines(info: Info) -> Iterator[str]:
    fields = [("File", f"{escaped(info.path)} (format {info.revision})")]
    for source in info.sources:
        fields += [
            ("Source", escaped(f"{source.name} ({source.format})")),
            ("SHA-256", escaped(source.sha256)),
        ]
    fields += [
        ("Rules", info.rules),
        (
            "Alphabet",
            escaped(info.letters if info.alphabet == info.letters else f"{info.alphabet} ({info.letters})"),
        ),
        ("Words", f"{info.word_count:,}, with {counted(info.pangram_count, 'pangram')}"),
        ("Edits", f"{info.edit_count:,}"),
        ("Totals", escaped(f"{info.totals}. {info.totals_problem}" if info.totals_problem else info.totals)),
    ]
    if info.totals == "current":
        rule = "" if info.alphabet != "en" else ", S allowed" if info.allow_s else ", none with S"
        fields.append(
            (
                "Honeycombs",
                f"{info.honeycomb_count:,} in {counted(info.letter_set_count, 'letter set')}{rule}",
            )
        )
    fields += [("Series", span_line(*item)) for item in info.series.items()]
    yield from (f"{bold(f'{label:<11}')} {text}" for label, text in fields)

    if info.histogram:
        yield from ("", bold("Honeycombs by score"))
        most, digits = max(bar.honeycomb_count for bar in info.histogram), len(str(info.histogram[-1].high))
        for low, high, count in info.histogram:
            bar = "█" * round(_BAR_WIDTH * count / most) or "▏" * (count > 0)
            figures = f"{low:>{digits}} to {high:>{digits}}  {count:>{len(f'{most:,}')},}"
            yield f"{figures}  {gold(bar)}" if bar else figures


def word_lines(facts: WordFacts, has_banned_s: bool) -> Iterator[str]:
    word = bold(escaped(facts.word))
    if facts.score is None:
        yield f"{word} cannot be played: {escaped(str(facts.reason))}."
    else:
        yield f"{word} scores {counted(facts.score, 'point')}{', as a pangram' * facts.is_pangram}."
    for edit in facts.edits:
        by = "'beedb archive learn'" if edit.origin == "archive" else "an edit"
        yield f"{_DONE[edit.action]} by {by}{escaped(edit.reason and f': {edit.reason}')}."
    yield from (
        f"Last accepted by {escaped(series)} on {date}." for series, date in facts.last_accepted.items()
    )
    if facts.honeycomb_count:
        yield f"It is an answer in {counted(facts.honeycomb_count, 'honeycomb')}."
    elif facts.is_playable and facts.honeycomb_count == 0:
        why = (
            "it has an S, and the totals were made without --allow-s"
            if has_banned_s
            else "no pangram has its letters"
        )
        yield f"It is in no valid honeycomb: {why}."
    if facts.honeycombs:
        yield ""
        yield from totals_table(facts.honeycombs)
