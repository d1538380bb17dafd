"""The theme and the wording of a sheet, a site or a picture."""

import os
from typing import Any

from beedb.api.arguments import PathName
from beedb.game.puzzle import Puzzle
from beedb.read.origins import is_for_children, scores_dictionary_forms
from beedb.read.snapshot import Snapshot
from beedb.render.text import check_text
from beedb.sources.settings import read_toml
from beedb.sources.text import naming
from beedb.sources.theme import read_theme
from beedb.theme import Theme


def theme_from(path: PathName | None) -> Theme:
    """The theme in this file, or the default one."""
    if path is None:
        return Theme()
    return read_theme(os.fspath(path))


def own_text(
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
