"""The theme and the wording of a sheet, a site or a picture."""

import os
from typing import Any, NamedTuple

from beedb.api.arguments import PathName
from beedb.game.puzzle import Puzzle
from beedb.read.origins import is_for_children, scores_dictionary_forms
from beedb.read.plan import Plan, following, plan_of
from beedb.read.snapshot import Snapshot
from beedb.render.text import check_text
from beedb.sources.settings import read_toml
from beedb.sources.text import naming
from beedb.sources.theme import read_theme
from beedb.theme import Theme


class Look(NamedTuple):
    """The arguments that say how puzzles look."""

    theme: PathName | None = None
    title: str | None = None
    text: PathName | None = None

    def under(self, plan: Plan) -> "Look":
        """This look, with the plan's for whatever it leaves out."""
        return Look(*(plan.get(name) if value is None else value for name, value in self._asdict().items()))


def styled(
    snapshot: Snapshot, series: str | None, given: Look, puzzles: list[Puzzle]
) -> tuple[Theme, dict[str, Any]]:
    """The theme and the wording for these puzzles, of this series if they have one."""
    plan = plan_of(snapshot, series) if series else {}
    look = given.under(plan)
    with following(series, plan, [name for name in ("theme", "text") if getattr(given, name) is None]):
        theme = Theme() if look.theme is None else read_theme(os.fspath(look.theme))
        return theme, _own_text(look.text, look.title, theme, snapshot, puzzles)


def _own_text(
    path: PathName | None, title: str | None, theme: Theme, snapshot: Snapshot, puzzles: list[Puzzle]
) -> dict[str, Any]:
    """The wording that replaces the default. `title` wins over the text file, and that over the theme."""
    wording: dict[str, Any] = {}
    if not scores_dictionary_forms(snapshot):
        wording["rule_forms"] = ""
    if is_for_children(snapshot):
        wording["dictionary"] = ""  # a dictionary for adults has every sense of a word
    if theme.title:
        wording["title"] = theme.title
    if path is not None:
        own = read_toml(os.fspath(path))
        rule_sets = [puzzle.rules for puzzle in puzzles] + [snapshot.rules]
        with naming(os.fspath(path)):
            check_text(own, dict.fromkeys(rule_sets))
        wording |= own
    if title is not None:
        wording["title"] = title
    return wording
