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
class Recipe:
    """The lists and settings of one build, and what became of the earlier settings."""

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
        said = []
        if self.dropped:
            lost = " ".join(arg(*item) for item in self.dropped.items())
            said.append(f"This drops {lost}, which the last build had.")
        if self.loses_grades:
            said.append(
                "The database is no longer graded, because beedb has no word frequencies for this alphabet. "
                f"Give your own with {arg('frequencies')}."
            )
        return tuple(said)


def recipe_for(request: Request, stored: Choices | None) -> Recipe:
    """The recipe for a request, on a file that was built with the `stored` choices or is new."""
    given = request.given
    earlier = Choices()
    if stored and not request.fresh:
        earlier = stored
    joined = stored if request.append else None  # the choices of the words that the new ones join

    language = given.alphabet or earlier.alphabet or ENGLISH.name
    sources = request.sources
    if sources is None:
        sources = _own_sources(request, earlier, language)
    earlier = _still_holding(earlier, language, sources, request.append)
    chosen = _laid_over(earlier, given)
    chosen = replace(chosen, **_grading(given, chosen, language, any(map(named.is_ready, sources))))

    base = chosen.rule_set or preset(DEFAULT_RULES)
    if _becomes_easy(earlier, sources) and not chosen.rules and not joined:
        base = preset(JUNIOR)
    rules = resized(base, chosen.size, chosen.min_length)
    alphabet = Alphabet(language, joins_hyphens=chosen.hyphens == "join")
    chosen = replace(chosen, lists=(), rule_set=rules)

    kept, dropped = _kept_and_dropped(request, stored, earlier, chosen)
    loses_grades = bool(earlier.grade and not chosen.grade and given.grade is None)
    if joined:
        _refuse_changes(joined, rules, alphabet)
        chosen = replace(chosen, capitals=joined.capitals)
    return Recipe(sources, chosen, rules, alphabet, request.append, kept, dropped, loses_grades)


def without(names: Sequence[str], others: Sequence[str]) -> list[str]:
    """The names that are not among the others, however their paths are written."""
    paths = set(map(os.path.normpath, others))
    return [name for name in names if os.path.normpath(name) not in paths]


def _still_holding(earlier: Choices, language: str, sources: list[str], append: bool) -> Choices:
    """The earlier choices, without those that belong to another language or to other lists."""
    if language != (earlier.alphabet or ENGLISH.name):
        earlier = replace(earlier, bonus=(), frequencies=None, definitions=())
    # What the capitals mean is a fact about the lists that it was given for.
    new_sources = without(sources, [named.source_of(label) for label in earlier.lists])
    if append or new_sources or not sources:
        earlier = replace(earlier, capitals=None)
    return earlier


def _laid_over(earlier: Choices, given: Choices) -> Choices:
    """The earlier choices, with each given one in its place. Bonus lists and glossaries add up."""
    changes = {name: value for name, value in vars(given).items() if value is not None}
    changes["bonus"] = (*without(earlier.bonus, given.bonus), *given.bonus)
    changes["definitions"] = (*without(earlier.definitions, given.definitions), *given.definitions)
    return replace(earlier, **changes)


def _becomes_easy(earlier: Choices, sources: Sequence[str]) -> bool:
    is_now = any(source in named.EASY and named.is_packaged(source) for source in sources)
    return is_now and named.FOR_JUNIOR_RULES.isdisjoint(earlier.lists)


def _kept_and_dropped(
    request: Request, stored: Choices | None, earlier: Choices, chosen: Choices
) -> tuple[dict[str, Any], dict[str, Any]]:
    """The last build's arguments that were not given again: those that still hold, and those that do not."""
    if request.fresh or stored is None:
        return {}, {}
    before, asked, now = _arguments(stored), _arguments(request.given), _arguments(chosen)
    kept = {name: old for name, old in before.items() if now.get(name) == old and name not in asked}
    dropped = {name: old for name, old in before.items() if name not in now | asked and name in _LOSABLE}
    for name in ("bonus", "definitions"):
        left = without(before.get(name, ()), asked.get(name, ()))
        if left and getattr(earlier, name):
            kept[name] = left
        elif left:
            dropped[name] = left
    return kept, dropped


def _own_sources(request: Request, earlier: Choices, language: str) -> list[str]:
    """The lists to read when none is named."""
    sources = list(dict.fromkeys(map(named.source_of, earlier.lists))) or [named.Packaged(named.BUILT_IN)]
    command = "build" if request.precompute else "ingest"
    if not all(isinstance(source, named.Packaged) for source in sources):
        asked = _arguments(request.given)
        if request.given.grade:
            asked["grade"] = True
        raise UsageError(
            f"{request.path} has a word list of your own, so name its lists to build it again: "
            f"{call(command, *sources, path=request.path, **asked)}. To leave its words as they are, use "
            f"{arg('append', True)}. To start again from the built-in list for adults, "
            f"use {arg('fresh', True)}."
        )
    if language not in LANGUAGES:
        problem = (
            "There is no built-in word list for an alphabet of your own. Name a list, "
            f"or choose a language with {arg('lang')}."
        )
        if earlier.lists:
            problem += f" To start again from the defaults, use {arg('fresh', True)}."
        raise UsageError(problem)
    english = sorted(set(sources) - {named.BUILT_IN})
    if english and Alphabet(language).language != "en":
        raise UsageError(
            f"{request.path} has the list '{english[0]}', which is only in English. To start again from "
            f"the {named.packaged_label(named.BUILT_IN, language)}, which is for adults, "
            f"add {arg('fresh', True)}."
        )
    return sources


def _grading(given: Choices, chosen: Choices, language: str, has_ready_list: bool) -> dict[str, Any]:
    """The changes to the choices that settle whether the file is graded, and by what."""
    if given.grade is False:
        return {"min_zipf": None, "frequencies": None}
    frequencies = chosen.frequencies
    if frequencies == WORDFREQ:  # the default, and no file of the user's
        frequencies = None
    if given.grade or given.frequencies or given.min_zipf is not None:
        return {"grade": True, "frequencies": frequencies}
    if language in LANGUAGES or frequencies:
        if chosen.grade is None and has_ready_list:
            return {"grade": True}
        return {}
    if chosen.min_zipf is not None:
        raise UsageError(
            f"The database has {arg('min_zipf', chosen.min_zipf)}, and beedb has no word frequencies for "
            f"this alphabet. Give your own with {arg('frequencies')}, or use {arg('grade', False)}."
        )
    if chosen.grade:
        return {"grade": None}  # there is nothing to grade by
    return {}


def _refuse_changes(stored: Choices, rules: Rules, alphabet: Alphabet) -> None:
    """Refuse to change a setting while appending, since new words take those of the words that they join."""
    hyphens = "join" if alphabet.joins_hyphens else "skip"
    for kind, old, new in (
        ("rules", (stored.rule_set or rules).name, rules.name),
        ("alphabet", stored.alphabet or ENGLISH.name, alphabet.name),
        ("hyphens", stored.hyphens or "skip", hyphens),
    ):
        if old != new:
            raise UsageError(
                f"{arg('append', True)} cannot change the database's {kind} from {old} to {new}. "
                f"To change that, build from all the lists again, without {arg('append')}."
            )


def _arguments(choices: Choices) -> dict[str, Any]:
    """The choices as the arguments of a build, without those that were not given."""
    found = vars(choices) | {"bonus": list(choices.bonus), "definitions": list(choices.definitions)}
    del found["lists"], found["rule_set"]
    if not choices.rules and choices.rule_set and choices.rule_set.name.startswith(JUNIOR):
        found["rules"] = JUNIOR
    if choices.grade:
        del found["grade"]  # every build says whether it is graded
    if choices.alphabet in LANGUAGES:
        found = {"lang": found.pop("alphabet")} | found
    return {name: value for name, value in found.items() if value is not None and value != []}
