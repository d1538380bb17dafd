"""A summary of the file."""

from dataclasses import dataclass

from beedb.read.bonus import bonus_count
from beedb.read.definitions import definition_count, definition_edits, definition_sources
from beedb.read.origins import credits_of
from beedb.read.plan import Plan, plan_of, planned_series
from beedb.read.series import Span, gaps, spans
from beedb.read.settings import bonus_sources, frequency_report, min_zipf_of
from beedb.read.snapshot import Snapshot
from beedb.read.top import honeycomb_count
from beedb.sources.options import FrequencyReport

_MOST_BARS = 10


@dataclass(frozen=True)
class Source:
    name: str
    sha256: str
    format: str
    encoding: str


@dataclass(frozen=True)
class Bar:
    low: int
    high: int
    honeycomb_count: int


@dataclass(frozen=True)
class Info:
    """What a database holds: its sources, rules, counts and series."""

    path: str
    revision: str
    sources: list[Source]
    rules: str
    alphabet: str
    letters: str
    word_count: int
    pangram_count: int
    edit_count: int
    totals: str
    totals_problem: str | None
    allow_s: bool
    letter_set_count: int
    honeycomb_count: int
    histogram: list[Bar]
    series: dict[str, Span]
    bonus_count: int
    graded_by: str | None
    definition: dict[str, object]  # of the rules
    banned: str  # by the rules, in this alphabet
    hyphens: str
    min_zipf: float | None
    bonus_sources: list[str]
    frequencies: FrequencyReport | None  # if it is graded by a list of the user's
    credits: list[str]
    definition_count: int
    definition_sources: list[str]  # those that were named at the build
    gaps: dict[str, int]  # the days that each series lacks
    plans: dict[str, Plan]


def info(snapshot: Snapshot) -> Info:
    sources = snapshot.rows("SELECT name, sha256, format, encoding FROM sources ORDER BY id")
    series = spans(snapshot)
    plans = {name: plan_of(snapshot, name) for name in sorted({*series, *planned_series(snapshot)})}
    return Info(
        path=snapshot.path,
        revision=snapshot.revision,
        sources=[Source(*row) for row in sources],
        rules=snapshot.rules.name,
        alphabet=snapshot.alphabet.name,
        letters=snapshot.alphabet.letters,
        word_count=snapshot.value("SELECT count(*) FROM words"),
        pangram_count=snapshot.value("SELECT count(*) FROM words WHERE is_pangram"),
        edit_count=snapshot.value("SELECT count(*) FROM word_edits") + len(definition_edits(snapshot)),
        totals=snapshot.totals,
        totals_problem=snapshot.totals_problem,
        allow_s=not snapshot.banned,
        letter_set_count=snapshot.value("SELECT count(*) FROM letter_sets"),
        honeycomb_count=honeycomb_count(snapshot),
        histogram=_histogram(snapshot),
        series=series,
        bonus_count=bonus_count(snapshot),
        graded_by=snapshot.graded_by,
        definition=snapshot.rules.definition,
        banned=snapshot.rules.banned_in(snapshot.alphabet),
        hyphens=snapshot.setting("hyphens") or "skip",
        min_zipf=min_zipf_of(snapshot),
        bonus_sources=bonus_sources(snapshot),
        frequencies=frequency_report(snapshot),
        credits=[credit.credit for credit in credits_of(snapshot)],
        definition_count=definition_count(snapshot),
        definition_sources=definition_sources(snapshot),
        gaps=gaps(snapshot, series),
        plans={name: plan for name, plan in plans.items() if plan or name in series},
    )


def _histogram(snapshot: Snapshot) -> list[Bar]:
    if snapshot.totals_problem:
        return []
    highest = snapshot.value("SELECT max(score) FROM honeycombs")
    if highest is None:
        return []
    round_numbers = (digit * 10**power for power in range(18) for digit in (1, 2, 5))
    step = next(step for step in round_numbers if highest < step * _MOST_BARS)
    counts = dict(snapshot.rows("SELECT score / :step, count(*) FROM honeycombs GROUP BY 1", step=step))
    return [Bar(n * step, (n + 1) * step - 1, counts.get(n, 0)) for n in range(min(counts), max(counts) + 1)]
