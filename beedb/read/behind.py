"""The stored days that need a refresh: edits have not reached them, or they are not fit to print."""

import datetime
from collections import defaultdict
from collections.abc import Collection, Sequence

from beedb.game.edits import how_to_refresh
from beedb.game.honeycomb import Honeycomb
from beedb.game.puzzle import DEFAULT_SERIES, Puzzle
from beedb.lexicon.editorial import flagged
from beedb.phrases import listed
from beedb.read.bonus import bonus_among
from beedb.read.fit import withheld
from beedb.read.origins import is_for_children
from beedb.read.snapshot import Snapshot
from beedb.read.words import stored_among, word_finder
from beedb.terms import call

Days = dict[str, list[str]]  # dates, by series

# An imported day of the default series, unless that runs past today, is the published game's own.
_DAYS = """
SELECT series, date, letters, center, rules, coalesce(keeps_sensitive, 0)
FROM puzzles LEFT JOIN beedb_fitted_days USING (series, date)
WHERE alphabet = :alphabet
  AND (series != :published OR keeps_sensitive IS NOT NULL
       OR :today < (SELECT max(date) FROM puzzles WHERE series = :published))
ORDER BY series, date"""


def days_out_of_step(snapshot: Snapshot, words: Collection[str]) -> tuple[Days, Days]:
    """The days from today on that a refresh would change for these words, and earlier ones that keep one.

    An earlier day counts only for a removed word. Every series with days to come is a key of the first.
    """
    today = str(datetime.date.today())
    days = snapshot.rows(_DAYS, today=today, published=DEFAULT_SERIES, alphabet=snapshot.alphabet.name)
    if not days:
        return {}, {}
    stored = defaultdict(set)
    for series, date, word in snapshot.rows_among(
        "SELECT series, date, word FROM puzzle_answers WHERE word IN (...)", words
    ):
        stored[series, date].add(word)
    answers = stored_among(snapshot, words)
    fitting = word_finder(answers - withheld(snapshot, answers, keep_sensitive=False), snapshot)
    fitting_with_sensitive = word_finder(answers - withheld(snapshot, answers, keep_sensitive=True), snapshot)
    # That an ordinary word has become a bonus word is no reason to change the scores of a day that is over.
    bonus = bonus_among(snapshot, words)
    gone = set(words) - answers - (bonus - flagged(snapshot.alphabet).among(bonus))
    coming: Days = {}
    earlier = defaultdict(list)
    for series, date, letters, center, rules, keeps_sensitive in days:
        has = stored[series, date]
        if date < today:
            if has & gone:
                earlier[series].append(date)
            continue
        dates = coming.setdefault(series, [])
        if rules != snapshot.rules.name:
            wanted = has - gone
        elif keeps_sensitive:
            wanted = set(fitting_with_sensitive(Honeycomb(letters, center)))
        else:
            wanted = set(fitting(Honeycomb(letters, center)))
        if has != wanted:
            dates.append(date)
    return coming, dict(earlier)


def unrefreshed_warning(snapshot: Snapshot, puzzles: Sequence[Puzzle], series: str) -> str | None:
    """A warning, if these stored days are about to go out without the user's edits."""
    edited = snapshot.column("SELECT word FROM word_edits WHERE origin = 'user' AND action != 'bar'")
    if not edited:
        return None
    behind = {date for days in days_out_of_step(snapshot, edited) for date in days.get(series, ())}
    dates = sorted(behind.intersection(str(puzzle.date) for puzzle in puzzles))
    if not dates:
        return None
    return (
        f"Your edits have not reached the answers of {listed(dates)}. "
        f"Run {how_to_refresh(series, dates)}, and then publish again."
    )


def can_refresh(snapshot: Snapshot, day: Puzzle) -> bool:
    return (day.alphabet, day.rules.name) == (snapshot.alphabet, snapshot.rules.name)


def unfit_answers(snapshot: Snapshot, days: Sequence[Puzzle], series: str | None) -> str | None:
    """What is wrong and how to mend it, if stored days have answers that no option would publish."""
    judged = ((day, withheld(snapshot, day.words, True, day.alphabet)) for day in days)
    found = [(day, words) for day, words in judged if words]
    if not found:
        return None
    kind = "not for children" if is_for_children(snapshot) else "offensive"
    dated = {word: day.date for day, words in found for word in words}
    examples = [f"{word} ({dated[word]})" for word in sorted(dated)]
    said = [f"Some stored answers are {kind}: {listed(examples)}."]
    series = series or "NAME"
    if dates := [str(day.date) for day, _ in found if can_refresh(snapshot, day)]:
        said.append(
            "To take those days' answers from the word list again, without such words, "
            f"run {how_to_refresh(series, dates)}."
        )
    if dates := [str(day.date) for day, _ in found if not can_refresh(snapshot, day)]:
        said.append(
            "A day with another language or other rules than the word list cannot be refreshed. "
            f"To take such days out, run {call('series.remove', *dates, series=series)}."
        )
    return f"{' '.join(said)} To publish one as it is, run {call('words.add', 'WORD')}."
