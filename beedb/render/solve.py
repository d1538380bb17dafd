"""A puzzle's answers as a table, with where it stands."""

from collections.abc import Iterator

from beedb.read.answers import Listing
from beedb.render.puzzle import answer_columns, letters_line, puzzle_totals_line
from beedb.render.style import dim
from beedb.terms import call


def listing_lines(listing: Listing, size: int) -> Iterator[str]:
    puzzle, answers = listing.puzzle, listing.answers
    yield from (letters_line(puzzle.honeycomb, puzzle.alphabet), "")
    if answers:
        yield from (*answer_columns(puzzle.with_answers(answers), size), "")
    totals = puzzle_totals_line(puzzle) + " (*)" * bool(puzzle.pangrams)
    yield totals if len(answers) == len(puzzle) else f"Showing {len(answers):,} of {totals}"
    yield dim(_standing(listing))


def _standing(listing: Listing) -> str:
    placing = listing.placing
    if placing is None:
        return f"The puzzle of {listing.puzzle.date}."
    if placing.fault:
        return f"Not a valid honeycomb: {placing.fault}."
    if placing.position is None:
        return f"Run {call('precompute')} to see its position among all honeycombs."
    return f"Position {placing.position:,} of {placing.honeycomb_count:,} honeycombs."
