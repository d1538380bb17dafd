"""What a build will do: that which is asked now, laid over that which was asked before."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from beedb.errors import UsageError
from beedb.game.alphabet import ENGLISH, LANGUAGES, Alphabet
from beedb.game.rulebook import DEFAULT_RULES, JUNIOR, preset, resized
from beedb.game.rules import Rules
from beedb.lexicon import named
from beedb.lexicon.frequencies import WORDFREQ
from beedb.read.choices import Choices
from beedb.sources.options import HYPHENS
from beedb.terms import arg, call

_LOSABLE = ("min_zipf", "frequencies")  # by naming something else: another language, or no grades


class Request(NamedTuple):
    """The arguments of one build."""

    path: str
    sources: list[str] | None
    given: Choices
    append: bool
    fresh: bool
    precompute: bool

    def check(self) -> None:
        given = self.given
        if self.append and self.fresh:
            raise UsageError(
                f"{arg('append', True)} keeps the words and settings, and {arg('fresh', True)} drops them. "
                "Give one of them."
            )
        if given.grade is False and (given.frequencies is not None or given.min_zipf is not None):
            raise UsageError(
                f"{arg('frequencies')} and {arg('min_zipf')} need a graded file. "
                f"Leave out {arg('grade', False)}."
            )
        if given.min_zipf is not None and not 0 <= given.min_zipf <= 9:
            raise UsageError(f"{arg('min_zipf', given.min_zipf)} is out of range. Give a number from 0 to 9.")
        if given.hyphens not in (None, *HYPHENS):
            raise UsageError(f"{arg('hyphens', given.hyphens)} is not a choice. Use skip or join.")


@dataclass(frozen=True)
class Plan:
    sources: list[str]
    choices: Choices
    rules: Rules
    alphabet: Alphabet
    append: bool
    kept: dict[str, Any]  # the earlier arguments that hold, though they were not given again
    dropped: dict[str, Any]
    loses_grades: bool

    @property
    def has_ready_list(self) -> bool:
        return any(map(named.is_ready, self.sources))

    @property
    def warnings(self) -> tuple[str, ...]:
        lost = " ".join(arg(*item) for item in self.dropped.items())
        said = [f"This drops {lost}, which the last build had."] if lost else []
        if self.loses_grades:
            said.append(
                "The database is no longer graded, because beedb has no word frequencies for this alphabet. "
                f"Give your own with {arg('frequencies')}."
            )
        return tuple(said)


def plan_build(request: Request, stored: Choices | None) -> Plan:
    given, earlier = request.given, Choices() if request.fresh or stored is None else stored
    language = given.alphabet or earlier.alphabet or ENGLISH.name
    if language != (earlier.alphabet or ENGLISH.name):
        earlier = replace(earlier, bonus=(), frequencies=None, definitions=())
    sources = _own_sources(request, earlier, language) if request.sources is None else request.sources
    # What the capitals mean is a fact about the lists that it was given for.
    known = {os.path.normpath(named.source_of(label)) for label in earlier.lists}
    if request.append or not (sources and known.issuperset(map(os.path.normpath, sources))):
        earlier = replace(earlier, capitals=None)

    chosen = replace(earlier, **{name: value for name, value in vars(given).items() if value is not None})
    chosen = replace(
        chosen,
        bonus=(*without(earlier.bonus, given.bonus), *given.bonus),
        definitions=(*without(earlier.definitions, given.definitions), *given.definitions),
        **_grading(given, chosen, language, any(map(named.is_ready, sources))),
    )
    becomes_for_children = _for_children(sources) and named.FOR_CHILDREN.isdisjoint(earlier.lists)
    is_junior = becomes_for_children and not chosen.rules and not (request.append and stored)
    base = preset(JUNIOR) if is_junior else chosen.rule_set or preset(DEFAULT_RULES)
    rules = resized(base, chosen.size, chosen.min_length)
    alphabet = Alphabet(language, joins_hyphens=chosen.hyphens == "join")
    if request.append and stored:
        _refuse_changes(stored, rules, alphabet)

    chosen = replace(chosen, lists=(), rule_set=rules)
    before, asked, now = _arguments(stored or Choices()), _arguments(given), _arguments(chosen)
    kept = {name: old for name, old in before.items() if now.get(name) == old and name not in asked}
    dropped = {name: old for name, old in before.items() if name not in now | asked and name in _LOSABLE}
    loses_grades = bool(earlier.grade and not chosen.grade and given.grade is None)
    for name in ("bonus", "definitions"):
        if left := without(before.get(name, ()), asked.get(name, ())):
            (kept if getattr(earlier, name) else dropped)[name] = left
    if request.fresh:
        kept, dropped = {}, {}
    elif request.append and stored:
        chosen = replace(chosen, capitals=stored.capitals)
    return Plan(sources, chosen, rules, alphabet, request.append, kept, dropped, loses_grades)


def without(names: Sequence[str], others: Sequence[str]) -> list[str]:
    """Those that are not among the others, however their paths are written."""
    paths = set(map(os.path.normpath, others))
    return [name for name in names if os.path.normpath(name) not in paths]


def _for_children(sources: Sequence[str]) -> bool:
    return any(source == named.CHILDREN and named.is_packaged(source) for source in sources)


def _own_sources(request: Request, earlier: Choices, language: str) -> list[str]:
    """What to read when no list is named."""
    sources = list(dict.fromkeys(map(named.source_of, earlier.lists))) or [named.Packaged(named.BUILT_IN)]
    command = "build" if request.precompute else "ingest"
    if not all(isinstance(source, named.Packaged) for source in sources):
        asked = _arguments(request.given) | ({"grade": True} if request.given.grade else {})
        raise UsageError(
            f"{request.path} has a word list of your own, so name its lists to build it again: "
            f"{call(command, *sources, path=request.path, **asked)}. To leave its words as they are, use "
            f"{arg('append', True)}. To start again from the built-in list for adults, "
            f"use {arg('fresh', True)}."
        )
    if language not in LANGUAGES:
        afresh = f" To start again from the defaults, use {arg('fresh', True)}." if earlier.lists else ""
        raise UsageError(
            "There is no built-in word list for an alphabet of your own. Name a list, "
            f"or choose a language with {arg('lang')}.{afresh}"
        )
    if Alphabet(language).language != "en" and (english := sorted(set(sources) - {named.BUILT_IN})):
        raise UsageError(
            f"{request.path} has the list '{english[0]}', which is only in English. To start again from "
            f"the {named.packaged_label(named.BUILT_IN, language)}, which is for adults, "
            f"add {arg('fresh', True)}."
        )
    return sources


def _grading(given: Choices, chosen: Choices, language: str, has_ready_list: bool) -> dict[str, Any]:
    if given.grade is False:
        return {"min_zipf": None, "frequencies": None}
    frequencies = None if chosen.frequencies == WORDFREQ else chosen.frequencies
    if given.grade or given.frequencies or given.min_zipf is not None:
        return {"grade": True, "frequencies": frequencies}
    if language in LANGUAGES or frequencies:
        return {"grade": (has_ready_list or None) if chosen.grade is None else chosen.grade}
    if chosen.min_zipf is not None:
        raise UsageError(
            f"The database has {arg('min_zipf', chosen.min_zipf)}, and beedb has no word frequencies for "
            f"this alphabet. Give your own with {arg('frequencies')}, or use {arg('grade', False)}."
        )
    return {"grade": None if chosen.grade else chosen.grade}


def _refuse_changes(stored: Choices, rules: Rules, alphabet: Alphabet) -> None:
    """Appended words take the settings of the words that they join."""
    for kind, old, new in (
        ("rules", (stored.rule_set or rules).name, rules.name),
        ("alphabet", stored.alphabet or ENGLISH.name, alphabet.name),
        ("hyphens", stored.hyphens or "skip", "join" if alphabet.joins_hyphens else "skip"),
    ):
        if old != new:
            raise UsageError(
                f"{arg('append', True)} cannot change the database's {kind} from {old} to {new}. "
                f"To change that, build from all the lists again, without {arg('append')}."
            )


def _arguments(choices: Choices) -> dict[str, Any]:
    """As a build would be given them."""
    found = {name: list(value) if type(value) is tuple else value for name, value in vars(choices).items()}
    del found["lists"], found["rule_set"]
    if not choices.rules and choices.rule_set and choices.rule_set.name.startswith(JUNIOR):
        found["rules"] = JUNIOR
    if choices.grade:
        del found["grade"]  # every build says whether it is graded
    if choices.alphabet in LANGUAGES:
        found = {"lang": found.pop("alphabet")} | found
    return {name: value for name, value in found.items() if value is not None and value != []}
