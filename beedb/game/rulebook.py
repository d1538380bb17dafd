"""Rules from their definitions: the presets, a user's file, or what a database has stored."""

import os
import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from beedb.errors import UsageError
from beedb.game.alphabet import LANGUAGES
from beedb.game.rules import LONGEST_WORD, SIZE_NAMES, Rules
from beedb.terms import arg

DEFAULT_RULES = "nyt"
JUNIOR = "junior"
PRESETS = (DEFAULT_RULES, "magazine", "paraulogic", JUNIOR)
_KEYS = ("size", "shortest", "banned", "points", "pangram", "ranks")
_BOUNDS = {"size": (min(SIZE_NAMES), max(SIZE_NAMES)), "shortest": (2, 20)}
_MOST_POINTS = 1000


def _number(key: str, value: object, least: int, most: int, also: str = "") -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        raise UsageError(f"{key} is {value!r}. Give a whole number from {least} to {most}{also}.")
    return value


def _table(key: str, value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise UsageError(f"{key} is {value!r}. Make it a table, under the heading [{key}].")
    return value


def rules_from(name: str, definition: Mapping[str, Any]) -> Rules:
    """The rules of a whole definition. A fault is named by its key."""
    if unknown := [key for key in definition if key not in _KEYS]:
        raise UsageError(f"the key '{unknown[0]}' is not known. Use {', '.join(_KEYS)}.")
    if missing := [key for key in _KEYS if key not in definition]:
        raise UsageError(f"the key '{missing[0]}' is missing. Add it.")
    points, pangram = dict(_table("points", definition["points"])), _table("pangram", definition["pangram"])
    other = points.pop("other", "length")
    for key in points:
        if not (key.isascii() and key.isdecimal() and 0 < int(key) <= LONGEST_WORD):
            raise UsageError(f"points.{key} is not known. Use a word length, or 'other'.")
    if pangram.keys() not in ({"adds"}, {"worth"}):
        raise UsageError(f"pangram has {', '.join(pangram) or 'nothing in it'}. Give either adds or worth.")
    banned = {"*": definition["banned"]} if isinstance(definition["banned"], str) else definition["banned"]
    for key, letters in _table("banned", banned).items():
        if key not in ("*", *LANGUAGES) or not isinstance(letters, str) or not (letters + "a").isalpha():
            raise UsageError(
                f"banned is {definition['banned']!r}. Give letters, or letters for each language code."
            )
    percents = {
        rank: _number(f"ranks.{rank}", n, 0, 100) for rank, n in _table("ranks", definition["ranks"]).items()
    }
    if len(set(percents.values())) < len(percents) or not {0, 100} <= set(percents.values()):
        raise UsageError("ranks has the wrong percents. Use a different one for each rank, from 0 up to 100.")
    if not all(rank.strip() and rank.isprintable() for rank in percents):
        raise UsageError("ranks has a name that cannot be printed. Change it.")
    return Rules(
        name,
        size=_number("size", definition["size"], *_BOUNDS["size"]),
        shortest=_number("shortest", definition["shortest"], *_BOUNDS["shortest"]),
        by_length=tuple(
            sorted({int(n): _number(f"points.{n}", p, 1, _MOST_POINTS) for n, p in points.items()}.items())
        ),
        other_points=None
        if other == "length"
        else _number("points.other", other, 1, _MOST_POINTS, ', or "length"'),
        pangram_adds=_number("pangram.adds", pangram.get("adds", 0), 0, _MOST_POINTS),
        pangram_worth=_number("pangram.worth", pangram["worth"], 1, _MOST_POINTS)
        if "worth" in pangram
        else None,
        banned=tuple(sorted((key, letters) for key, letters in banned.items() if letters)),
        ranks=tuple(sorted(percents.items(), key=lambda item: item[1])),
    )


@cache
def preset(name: str) -> Rules:
    import tomllib

    with open(os.path.join(os.path.dirname(__file__), "presets", f"{name}.toml"), "rb") as file:
        return rules_from(
            name, ({} if name == DEFAULT_RULES else preset(DEFAULT_RULES).definition) | tomllib.load(file)
        )


def custom_rules(definition: Mapping[str, Any]) -> Rules:
    """The rules of a definition that says where it differs from the default ones."""
    return _named(rules_from("", {**preset(DEFAULT_RULES).definition, **definition}))


def resized(rules: Rules, size: int | None, shortest: int | None) -> Rules:
    size = rules.size if size is None else _number(arg("size"), size, *_BOUNDS["size"])
    shortest = (
        rules.shortest if shortest is None else _number(arg("min_length"), shortest, *_BOUNDS["shortest"])
    )
    changed = rules._replace(size=size, shortest=shortest)
    return rules if changed == rules else _named(changed)


def widest(rules: Rules) -> Rules:
    """With every word playable that any rules could play."""
    return rules._replace(size=_BOUNDS["size"][1], shortest=_BOUNDS["shortest"][0])


def _named(rules: Rules) -> Rules:
    """A name comes from the content alone, so that one name never means two rule sets in a file."""
    for base in map(preset, PRESETS):
        if rules._replace(name=base.name, size=base.size, shortest=base.shortest) == base:
            size = f"-size{rules.size}" if rules.size != base.size else ""
            shortest = f"-min{rules.shortest}" if rules.shortest != base.shortest else ""
            return rules._replace(name=base.name + size + shortest)
    import hashlib

    return rules._replace(name=f"custom-{hashlib.sha256(repr(rules.definition).encode()).hexdigest()[:8]}")


def rules_named(name: str) -> Rules | None:
    """A preset, at its own size or another."""
    found = re.fullmatch(rf"({'|'.join(PRESETS)})(?:-size(\d))?(?:-min(\d\d?))?", name)
    if not found:
        return None
    size, shortest = (None if number is None else int(number) for number in found.groups()[1:])
    return resized(preset(found[1]), size, shortest)


def stored_rules(name: str, text: object) -> Rules | None:
    """The rules of a definition in JSON, if it is a valid one."""
    import json

    try:
        return rules_from(name, json.loads(str(text)))
    except (UsageError, ValueError, AttributeError, RecursionError):
        return None
