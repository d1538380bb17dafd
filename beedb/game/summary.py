"""A player's history in figures."""

from dataclasses import dataclass
from typing import NamedTuple

from beedb.phrases import counted


@dataclass(frozen=True)
class Month:
    """The games of a month, added up. Each `max_` figure is that of the whole puzzles."""

    month: str
    game_count: int
    score: int
    max_score: int
    pangram_count: int
    max_pangram_count: int


@dataclass(frozen=True)
class Length:
    """How many answers of this length came up, and how many of them the player missed."""

    length: int
    seen: int
    missed: int


class Bar(NamedTuple):
    share: float  # of its full length
    figure: str
    note: str = ""  # after the figure


class Chart(NamedTuple):
    """Rows of bars, for a terminal and a notebook to draw alike."""

    headings: list[str]  # of the labels, and then of each bar
    rows: dict[str, list[Bar]]  # by label


@dataclass(frozen=True)
class Summary:
    """What a player's games add up to. Drills count only in `drill_count`."""

    days_played: int
    game_count: int
    open_count: int  # these games are in no month or length yet
    uncertain_count: int  # these are over, but their answers are not known
    drill_count: int
    streak: int
    best_streak: int
    ranks: dict[str, int]  # how many games have each, the highest first
    months: list[Month]
    lengths: list[Length]

    def facts(self) -> dict[str, str]:
        games = counted(self.game_count, "game")
        if self.open_count:
            games += f", of which {self.open_count:,} still open"
        facts = {
            "Played": f"{counted(self.days_played, 'day')} ({games})",
            "Streak": f"{counted(self.streak, 'day')} (your best is {self.best_streak:,})",
        }
        if self.drill_count:
            facts["Drills"] = f"{self.drill_count:,}"
        return facts

    def charts(self) -> list[Chart]:
        most = max(self.ranks.values(), default=0)
        ranks = {rank: [Bar(count / most, f"{count:,}")] for rank, count in self.ranks.items()}
        months = {
            month.month: [
                _share(month.score, month.max_score),
                _share(month.pangram_count, month.max_pangram_count),
            ]
            for month in self.months
        }
        lengths = {
            f"{row.length} letters": [_share(row.missed, row.seen)._replace(note=f"of {row.seen:,}")]
            for row in self.lengths
        }
        charts = [
            Chart(["Rank", "Games"], ranks),
            Chart(["Month", "Points found", "Pangrams found"], months),
            Chart(["Length", "Words missed"], lengths),
        ]
        return [chart for chart in charts if chart.rows]

    def _repr_html_(self) -> str:
        from beedb.game.notebook import chart_html, summary_html  # `history` starts faster without `html`

        return summary_html(self.facts(), [chart_html(*chart) for chart in self.charts()])


def _share(part: int, whole: int) -> Bar:
    if not whole:
        return Bar(0, "-")
    return Bar(part / whole, f"{part / whole:.0%}")
