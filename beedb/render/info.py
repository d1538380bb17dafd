"""A summary of the file."""

from collections.abc import Iterator
from dataclasses import astuple

from beedb.phrases import counted
from beedb.read.info import Info
from beedb.render.series import span_line
from beedb.render.style import bold, escaped, gold

_BAR_WIDTH = 40


def info_lines(info: Info) -> Iterator[str]:
    fields = [("File", f"{escaped(info.path)} (format {info.revision})")]
    for source in info.sources:
        fields += [
            ("Source", escaped(f"{source.name} ({source.format})")),
            ("SHA-256", escaped(source.sha256)),
        ]
    fields += [
        (
            "Rules",
            escaped(
                f"{info.rules} ({info.definition['size']} letters, "
                f"words of {info.definition['shortest']} or more)"
            ),
        ),
        (
            "Alphabet",
            escaped(info.letters if info.alphabet == info.letters else f"{info.alphabet} ({info.letters})"),
        ),
        ("Words", f"{info.word_count:,}, with {counted(info.pangram_count, 'pangram')}"),
        ("Bonus words", f"{info.bonus_count:,}"),
        ("Grades", escaped(f"from {info.graded_by}") if info.graded_by else "none"),
        ("Edits", f"{info.edit_count:,}"),
        ("Totals", escaped(f"{info.totals}. {info.totals_problem}" if info.totals_problem else info.totals)),
    ]
    if info.totals == "current":
        banned = " or ".join(info.banned.upper())
        rule = banned and (f", {banned} allowed" if info.allow_s else f", none with {banned}")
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
        for low, high, count in map(astuple, info.histogram):
            bar = "█" * round(_BAR_WIDTH * count / most) or "▏" * (count > 0)
            figures = f"{low:>{digits}} to {high:>{digits}}  {count:>{len(f'{most:,}')},}"
            yield f"{figures}  {gold(bar)}" if bar else figures
