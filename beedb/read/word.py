"""All that the file knows about one word."""

from dataclasses import dataclass, field, replace

from beedb.game.edits import Edit
from beedb.game.honeycomb import why_not_valid
from beedb.read.bonus import is_bonus
from beedb.read.definitions import definition_edits, definitions_of
from beedb.read.history import IS_OPEN, today
from beedb.read.missed import times_met
from beedb.read.snapshot import Query, Snapshot, bindable
from beedb.read.spellings import spellings_of
from beedb.read.top import COLUMNS, Totals, as_totals
from beedb.read.words import histories_of, stored_among, zipfs_of


@dataclass(frozen=True)
class WordFacts:
    """All that the file knows about a word, whether or not it is an answer."""

    word: str
    is_playable: bool
    reason: str | None  # why not
    score: int | None
    is_pangram: bool
    edits: tuple[Edit, ...]
    last_accepted: dict[str, str]  # each series to a date
    honeycomb_count: int | None  # None without current totals
    honeycombs: list[Totals]
    unused_because: str | None = None  # why a playable word is in no honeycomb
    is_bonus: bool = False
    zipf: float | None = None
    spellings: tuple[str, ...] = ()
    definition: str | None = None
    headword: str | None = None  # the word that the definition is of: dun, for dunned
    times_accepted: dict[str, int] = field(default_factory=dict)  # each series to a number of days
    times_found: int = 0  # by the player
    times_missed: int = 0


def word_facts(snapshot: Snapshot, text: str, count: int) -> WordFacts:
    word = snapshot.alphabet.normalise(text.strip())
    accepted = _accepted(snapshot, word)
    found, missed = times_met(snapshot, word)
    if not (accepted or found or missed):
        snapshot.require_words()
    reason = snapshot.rules.fault(word, snapshot.alphabet)
    bonus = False
    if reason is None and not stored_among(snapshot, [word]):
        reason = "it is not in the word list"
        if is_bonus(snapshot, word):
            bonus, reason = True, "it is a bonus word"
    headword, definition = definitions_of(snapshot, [word]).get(word, (None, None))
    facts = WordFacts(
        word=word,
        is_playable=not reason,
        reason=reason,
        score=None,
        is_pangram=not reason and snapshot.rules.is_pangram(word),
        edits=histories_of(snapshot, [word])[word].edits + tuple(definition_edits(snapshot, word)),
        last_accepted={series: date for series, date, _ in accepted},
        honeycomb_count=0,
        honeycombs=[],
        is_bonus=bonus,
        zipf=zipfs_of(snapshot, [word]).get(word),
        spellings=tuple(spellings_of(snapshot, [word]).get(word, ())),
        definition=definition,
        headword=headword,
        times_accepted={series: count for series, _, count in accepted},
        times_found=found,
        times_missed=missed,
    )
    if reason:
        return facts
    facts = replace(facts, score=snapshot.rules.score(word))
    best = _best_holding(snapshot, word, count)
    if snapshot.totals_problem:
        return replace(facts, honeycomb_count=None)
    holding = _holding_count(snapshot, word)
    unused = why_not_valid(word, snapshot.banned, has_pangram=holding > 0)
    return replace(facts, honeycomb_count=holding, honeycombs=best, unused_because=unused)


def _best_holding(snapshot: Snapshot, word: str, count: int) -> list[Totals]:
    sql = f"""
SELECT {COLUMNS}
FROM honeycombs
WHERE letters IN (SELECT letters FROM letter_sets WHERE mask & :mask = :mask)
  AND instr(:word, center) > 0
ORDER BY score DESC, letters, center
LIMIT :count"""
    parameters: dict[str, int | str] = {
        "mask": snapshot.alphabet.mask(word),
        "word": word,
        "count": bindable(count),
    }
    return as_totals(Query(sql, parameters).rows(snapshot))


def _holding_count(snapshot: Snapshot, word: str) -> int:
    """How many honeycombs have the word. In a set that it fits, any of its letters can be the center."""
    sql = "SELECT count(*) FROM letter_sets WHERE mask & :mask = :mask"
    return int(snapshot.value(sql, mask=snapshot.alphabet.mask(word))) * len(set(word))


def _accepted(snapshot: Snapshot, word: str) -> list[tuple[str, str, int]]:
    """Each series that had the word, the last day that it did, and how many.

    Days to come are left out, and so is today until its game is over, so as not to spoil them.
    """
    sql = f"""
        SELECT series, max(date), count(*) FROM puzzle_answers
        WHERE word = :word AND (date < :today OR (date = :today AND series IN (
          SELECT series FROM games WHERE date = :today AND NOT {IS_OPEN})))
        GROUP BY series ORDER BY series"""
    return snapshot.rows(sql, word=word, today=today())
