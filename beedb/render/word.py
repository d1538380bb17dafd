"""What is known of a word."""

from collections.abc import Iterator

from beedb.phrases import counted
from beedb.read.word import WordFacts
from beedb.render.style import bold, escaped
from beedb.render.top import totals_table
from beedb.terms import call

_DONE = {"add": "Added", "remove": "Removed", "bar": "Barred as a pangram", "bonus": "Made a bonus word"}


def word_lines(facts: WordFacts) -> Iterator[str]:
    word = bold(escaped("/".join(facts.spellings) or facts.word))
    if facts.is_bonus:
        yield f"{word} is a bonus word: it is thanked, but is no answer and scores nothing."
    elif facts.score is None:
        yield f"{word} cannot be played: {escaped(str(facts.reason))}."
    else:
        yield f"{word} scores {counted(facts.score, 'point')}{', as a pangram' * facts.is_pangram}."
    if facts.zipf is not None:
        uses = (
            f"about {float(f'{10**facts.zipf:.1g}'):,.0f} uses in a billion words"
            if facts.zipf
            else "too rare to count"
        )
        yield f"Its zipf is {facts.zipf:g}: {uses}."
    for edit in facts.edits:
        by = call("series.learn") if edit.origin == "archive" else "an edit"
        yield f"{_DONE[edit.action]} by {by}{escaped(edit.reason and f': {edit.reason}')}."
    yield from (
        f"Last accepted by {escaped(series)} on {date}." for series, date in facts.last_accepted.items()
    )
    if facts.honeycomb_count:
        yield f"It is an answer in {counted(facts.honeycomb_count, 'honeycomb')}."
    elif facts.unused_because:
        yield f"It is in no valid honeycomb: {facts.unused_because}."
    if facts.honeycombs:
        yield ""
        yield from totals_table(facts.honeycombs)
