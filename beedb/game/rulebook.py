"""Rules from their definitions: the presets, a user's file, or what a database has stored."""

import json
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
    points = dict(_table("points", definition["points"]))
    pangram = _table("pangram", definition["pangram"])
    other = points.pop("other", "length")
    for key in points:
        if not (key.isascii() and key.isdecimal() and 0 < int(key) <= LONGEST_WORD):
            raise UsageError(f"points.{key} is not known. Use a word length, or 'other'.")
    if pangram.keys() not in ({"adds"}, {"worth"}):
        raise UsageError(f"pangram has {', '.join(pangram) or 'nothing in it'}. Give either adds or worth.")
    banned = _banned(definition["banned"])
    ranks = _ranks(definition["ranks"])
    size = _number("size", definition["size"], *_BOUNDS["size"])
    shortest = _number("shortest", definition["shortest"], *_BOUNDS["shortest"])
    by_length = {int(key): _number(f"points.{key}", value, 1, _MOST_POINTS) for key, value in points.items()}
    other_points = worth = None
    if other != "length":
        other_points = _number("points.other", other, 1, _MOST_POINTS, ', or "length"')
    if "worth" in pangram:
        worth = _number("pangram.worth", pangram["worth"], 1, _MOST_POINTS)
    adds = _number("pangram.adds", pangram.get("adds", 0), 0, _MOST_POINTS)
    lengths = tuple(sorted(by_length.items()))
    return Rules(name, size, shortest, lengths, other_points, adds, worth, banned, ranks)


def _banned(given: object) -> tuple[tuple[str, str], ...]:
    table = {"*": given} if isinstance(given, str) else _table("banned", given)
    for key, letters in table.items():
        is_letters = isinstance(letters, str) and (letters == "" or letters.isalpha())
        if key not in ("*", *LANGUAGES) or not is_letters:
            raise UsageError(f"banned is {given!r}. Give letters, or letters for each language code.")
    return tuple(sorted((key, letters) for key, letters in table.items() if letters))


def _ranks(given: object) -> tuple[tuple[str, int], ...]:
    percents = {rank: _number(f"ranks.{rank}", n, 0, 100) for rank, n in _table("ranks", given).items()}
    if len(set(percents.values())) < len(percents) or not {0, 100} <= set(percents.values()):
        raise UsageError("ranks has the wrong percents. Use a different one for each rank, from 0 up to 100.")
    if not all(rank.strip() and rank.isprintable() for rank in percents):
        raise UsageError("ranks has a name that cannot be printed. Change it.")
    return tuple(sorted(percents.items(), key=lambda item: item[1]))


@cache
def preset(name: str) -> Rules:
    import tomllib  # a query reads its rules from the database, and starts faster without this

    with open(os.path.join(os.path.dirname(__file__), "presets", f"{name}.toml"), "rb") as file:
        definition = tomllib.load(file)
    if name != DEFAULT_RULES:
        definition = preset(DEFAULT_RULES).definition | definition
    return rules_from(name, definition)


def custom_rules(definition: Mapping[str, Any]) -> Rules:
    """The rules of a definition that says where it differs from the default ones."""
    return _named(rules_from("", {**preset(DEFAULT_RULES).definition, **definition}))


def resized(rules: Rules, size: int | None, shortest: int | None) -> Rules:
    """The rules with another size or shortest word, where one is given."""
    changed = rules
    if size is not None:
        changed = changed._replace(size=_number(arg("size"), size, *_BOUNDS["size"]))
    if shortest is not None:
        changed = changed._replace(shortest=_number(arg("min_length"), shortest, *_BOUNDS["shortest"]))
    return rules if changed == rules else _named(changed)


def widest(rules: Rules) -> Rules:
    """The rules, widened to allow every word that any rules could play."""
    return rules._replace(size=_BOUNDS["size"][1], shortest=_BOUNDS["shortest"][0])


def _named(rules: Rules) -> Rules:
    """The rules, named after their content, so that one name never means two rule sets in a file."""
    for base in map(preset, PRESETS):
        if rules._replace(name=base.name, size=base.size, shortest=base.shortest) == base:
            name = base.name
            if rules.size != base.size:
                name += f"-size{rules.size}"
            if rules.shortest != base.shortest:
                name += f"-min{rules.shortest}"
            return rules._replace(name=name)
    import hashlib  # queries start faster without it

    digest = hashlib.sha256(repr(rules.definition).encode()).hexdigest()
    return rules._replace(name=f"custom-{digest[:8]}")


def rules_named(name: str) -> Rules | None:
    """A preset, at its own size or another."""
    found = re.fullmatch(rf"({'|'.join(PRESETS)})(?:-size(\d))?(?:-min(\d\d?))?", name)
    if not found:
        return None
    size = int(found[2]) if found[2] else None
    shortest = int(found[3]) if found[3] else None
    return resized(preset(found[1]), size, shortest)


def stored_rules(name: str, text: object) -> Rules | None:
    """The rules of a definition in JSON, if it is a valid one."""
    try:
        return rules_from(name, json.loads(str(text)))
    except (UsageError, ValueError, AttributeError, RecursionError):
        return None
