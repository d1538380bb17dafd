"""What the user has asked of a file's builds, which a later build keeps."""

import json
import re
from dataclasses import dataclass
from typing import Any

from beedb.game.alphabet import ENGLISH
from beedb.game.rulebook import DEFAULT_RULES
from beedb.game.rules import Rules
from beedb.lexicon.frequencies import WORDFREQ
from beedb.lexicon.named import BONUS_MARK, FOR_CHILDREN, FROM_SCOWL
from beedb.read.definitions import definition_sources
from beedb.read.origins import is_for_children, scores_dictionary_forms
from beedb.read.settings import bonus_sources, min_zipf_of
from beedb.read.snapshot import Snapshot

CHOICES = "choices"  # the setting that has those of them that the rest of the file does not show
RECORDED = ("rules", "size", "min_length", "capitals", "grade")


@dataclass(frozen=True)
class Choices:
    """The options of a build, most named as its arguments. Each is None, or empty, if it was not given."""

    lists: tuple[str, ...] = ()  # as the table `sources` calls them
    alphabet: str | None = None
    rules: str | None = None  # a preset or a file, as it was named
    rule_set: Rules | None = None
    size: int | None = None
    min_length: int | None = None
    allow_s: bool | None = None
    hyphens: str | None = None
    capitals: str | None = None
    grade: bool | None = None
    min_zipf: float | None = None
    frequencies: str | None = None
    bonus: tuple[str, ...] = ()
    definitions: tuple[str, ...] = ()


def choices_of(snapshot: Snapshot) -> Choices | None:
    """The choices that the file was built with, or None if it has never been built."""
    if not snapshot.has_words:
        return None
    names = snapshot.column("SELECT name FROM sources ORDER BY id")
    recorded, graded_by = snapshot.setting(CHOICES), snapshot.graded_by
    found: dict[str, Any] = {"min_zipf": min_zipf_of(snapshot)}
    if recorded:
        found |= json.loads(recorded)
    else:
        found |= _deduced(snapshot)
    if graded_by:
        found["grade"] = True
        if graded_by != WORDFREQ:
            found["frequencies"] = graded_by.removeprefix("the file ")
    if snapshot.alphabet != ENGLISH:
        found["alphabet"] = snapshot.alphabet.name
    return Choices(
        lists=tuple(dict.fromkeys(name for name in names if not name.endswith(BONUS_MARK))),
        rule_set=snapshot.rules,
        allow_s=snapshot.allow_s or None,
        hyphens=snapshot.setting("hyphens"),
        bonus=tuple(bonus_sources(snapshot)),
        definitions=tuple(definition_sources(snapshot)),
        **found,
    )


def _deduced(snapshot: Snapshot) -> dict[str, Any]:
    """The choices of a file that was built before they were recorded, as far as its contents show them."""
    rules = snapshot.rules
    found: dict[str, Any] = {}
    base = re.sub(r"-(size|min)\d+", "", rules.name)
    if base != DEFAULT_RULES or is_for_children(snapshot):
        found["rules"] = base
    if "-size" in rules.name:
        found["size"] = rules.size
    if "-min" in rules.name:
        found["min_length"] = rules.shortest
    # An edited list is graded unless the user says otherwise.
    sources = snapshot.rows("SELECT name, format FROM sources")
    edited = [name for name, format in sources if format.endswith(", edited") or name in FOR_CHILDREN]
    if any(not name.endswith(BONUS_MARK) for name in edited):
        found["grade"] = False
    # If the list is known to have rare words, or bonus words came from no list, the rarest answer shows
    # where the line was drawn.
    sql = """
        SELECT min(zipf) FROM word_frequencies JOIN words USING (word)
        WHERE word NOT IN (SELECT word FROM word_edits) AND EXISTS (SELECT 1 FROM beedb_bonus_list)"""
    has_a_cause = bonus_sources(snapshot) or scores_dictionary_forms(snapshot)
    has_rare_words = any(name in FROM_SCOWL for name, _ in sources)
    if (
        min_zipf_of(snapshot) is None
        and not is_for_children(snapshot)
        and (has_rare_words or not has_a_cause)
    ):
        found["min_zipf"] = snapshot.value(sql) or None
    return found
