"""A series' plan: laying a call's arguments over it, and taking its wishes from it."""

import datetime
import operator
import os
from collections.abc import Iterable, Mapping
from typing import Any

from beedb.errors import UsageError
from beedb.game.calendar import skip_text
from beedb.game.puzzle import NEAR_DAYS, parse_date
from beedb.generate.wishes import Wishes, as_keywords, as_wishes
from beedb.phrases import as_list
from beedb.read.plan import MOST_AHEAD, PATHS, PUBLISHING, Plan, path_from, played_days
from beedb.read.snapshot import native
from beedb.read.top import Filters
from beedb.terms import arg

# No two days in a row have one center, so a plan with a center could not be followed.
ONE_RUN = ("pangrams", "featuring", "center")

_USUAL = as_keywords(Wishes())
WISHES = tuple(name for name in _USUAL if name not in ONE_RUN)
GENERATING = ("weekdays", "skip", *WISHES, "seed")
OPTIONS = (*GENERATING, *PUBLISHING)


def given_wishes(wishes: Wishes | Filters | None, keywords: Mapping[str, Any]) -> dict[str, Any]:
    """The wishes that a call asks for. A keyword counts even if it only turns a wish off."""
    asked = as_keywords(as_wishes(wishes, keywords))
    return {
        name: value
        for name, value in asked.items()
        if value != _USUAL[name] or keywords.get(name) is not None
    }


def changed(plan: Plan, given: Mapping[str, Any], fresh: bool = False, forget: Iterable[str] = ()) -> Plan:
    """The plan with the given options in it. Each takes the place of its earlier value, but `skip` adds."""
    forget = as_list(forget)
    if strange := [name for name in (*given, *forget) if name not in OPTIONS]:
        raise UsageError(f"A plan has no {arg(strange[0])}. It can have {', '.join(map(arg, OPTIONS))}.")
    new = {}
    if not fresh:
        new = {name: value for name, value in plan.items() if name not in forget}
    for name, value in given.items():
        if value is False:
            new.pop(name, None)
        elif name == "skip" and value is not None:
            new[name] = sorted({*new.get(name, ()), *_skips(value)})
        elif value is not None:
            new[name] = _as_kept(name, value)
    played_days(new)  # this refuses weekdays that cannot be read
    return {name: new[name] for name in OPTIONS if new.get(name) not in (None, [], _USUAL.get(name))}


def _skips(given: Any) -> list[str]:
    if isinstance(given, str | datetime.date):
        given = [given]
    return [skip_text(each) for each in given]


def _as_kept(name: str, value: Any) -> Any:
    """A value in the form that JSON gives back."""
    if name in PATHS:
        return _path(name, os.fspath(value))
    if name == "weekdays":
        return ",".join(as_list(value))
    if name == "avoid":
        return as_list(value)
    if name == "max_endings":
        return {ending: float(share) for ending, share in value.items()}
    if name in ("seed", "title"):
        return str(value)
    if name == "last":
        if str(value).lower() in NEAR_DAYS:  # it moves on each night
            return value.lower()
        return str(parse_date(value))
    if name == "ahead" and not 0 <= operator.index(value) <= MOST_AHEAD:
        raise UsageError(f"{arg(name, value)} is out of range. Give 0 to {MOST_AHEAD:,} days.")
    return native(value)


def _path(name: str, path: str) -> str:
    if name == "out" and (path in ("", "-") or os.path.isfile(path)):
        raise UsageError(
            f"The site of a series is a folder. Use {arg('out')} to name a folder and not a file."
        )
    if name != "out" and not os.path.isfile(path):
        raise UsageError(f"There is no file '{path}' for {arg(name)}. Give the name of a file.")
    return path_from(os.curdir, path)


def wishes_of(plan: Plan, one_run: Mapping[str, Any] | None = None) -> Wishes:
    return as_wishes(None, {name: plan[name] for name in WISHES if name in plan} | dict(one_run or {}))
