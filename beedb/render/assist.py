"""What is left of a hints page."""

from collections.abc import Iterator

from beedb.game.assist import Assistance, Fact
from beedb.game.honeycomb import Honeycomb
from beedb.phrases import counted
from beedb.render.hints import tables_lines
from beedb.render.puzzle import letters_line
from beedb.render.rows import json_text
from beedb.render.style import bold, escaped, flowed


def assistance_json(found: Assistance) -> str:
    hidden = ("page",) if found.likely is not None else ("page", "likely", "unfilled")
    rejected = [{"word": word, "reason": reason} for word, reason in found.rejected.items()]
    return json_text(
        {key: value for key, value in vars(found).items() if key not in hidden} | {"rejected": rejected}
    )


def assistance_lines(found: Assistance, size: int) -> Iterator[str]:
    alphabet = found.alphabet
    yield from (letters_line(Honeycomb(found.letters, found.center), alphabet), "")
    yield from _standing(found)
    for number, (word, reason) in enumerate(found.rejected.items()):
        yield f"{'' if number else 'Rejected:':<11}{escaped(word)} ({reason})"
    yield from tables_lines(found.grid, found.pairs, alphabet, size)
    if found.facts:
        yield from ("", "For certain:")
        yield from (_fact(fact, alphabet.upper(fact.prefix)) for fact in found.facts)
    if found.likely:
        yield from ("", "Probably, from the word list:", *flowed(found.likely, min(size, 100), "  "))
    if found.unfilled:
        cells = [
            f"{alphabet.upper(letter)}{length}" + f" ({count})" * (count > 1)
            for letter, row in found.unfilled.items()
            for length, count in row.items()
        ]
        yield from (
            "",
            "The word list has nothing more for these first letters and lengths:",
            *flowed(cells, size, "  "),
        )


def _standing(found: Assistance) -> Iterator[str]:
    left = counted(found.word_count, "word")
    yield f"Found:     {counted(len(found.words), 'word')}, {counted(found.found_score, 'point')}" + (
        f" of {found.max_score}" if found.max_score else ""
    )
    if found.score is None or found.pangram_count is None:
        yield f"Left:      {left}. The page gives no points or pangrams, so the rank is unknown."
        return
    yield f"Left:      {left}, {counted(found.score, 'point')}, {counted(found.pangram_count, 'pangram')}"
    yield f"Rank:      {bold(str(found.rank))}"
    genius = found.page.rules.ranks[-2][0]
    goals = {found.next_rank: found.points_to_next_rank, genius: found.points_to_genius}
    if found.word_count:
        yield "Next:      " + ", ".join(f"{counted(n, 'point')} to {rank}" for rank, n in goals.items() if n)
    if found.points_to_genius:
        yield (
            f"{genius + ':':<10} {'can' if found.genius_without_fours else 'cannot'} be had without "
            "four-letter words"
        )


def _fact(fact: Fact, prefix: str) -> str:
    words = "one word starts" if fact.count == 1 else f"{fact.count} words start"
    line = (
        f"{'' if fact.is_exact else 'at least '}{words} with {prefix} and "
        f"{'has' if fact.count == 1 else 'have'}"
    )
    return f"{line[0].upper()}{line[1:]} {fact.length} letters."
