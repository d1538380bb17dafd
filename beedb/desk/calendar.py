"""The Calendar page: a month of a series, its plan, and its holidays."""

import datetime
from calendar import Calendar
from collections.abc import Iterable
from typing import Any

from flask import g, request

from beedb.desk import fields
from beedb.desk.pages import Shown, ask, calendar_of, page, say, stored_days
from beedb.desk.terms import option_label
from beedb.game.calendar import PlayedDays
from beedb.phrases import counted

_KEEP = "Keep them, and use the plan for new days"
_DIFFICULTIES = {"": "Any", "easy": "Easy", "medium": "Medium", "hard": "Hard"}
# The options of a plan that have fields of their own, here or on the Publish page.
_WITH_FIELDS = (*fields.SIZES, "weekdays", "skip", "difficulty", "ramp", "family", "repeat_after")
_PUBLISHING = ("out", "theme", "title", "text", "ahead", "last")


def _fill(shown: Shown) -> None:
    first = fields.date_range("first", "last")[0] if fields.text("first") else None
    if puzzles := g.series.generate(start=first, last=fields.date("last")):
        say(f"Chose puzzles for {counted(len(puzzles), 'day')}:", [puzzle.date for puzzle in puzzles])
    else:
        say("There were no days to add. Choose a later last day.")


def _change_plan(shown: Shown) -> None:
    wishes = fields.sizes() | {
        "difficulty": fields.choice("difficulty", _DIFFICULTIES) or None,
        "ramp": fields.is_ticked("ramp") or None,
        "family": fields.is_ticked("family") or None,
    }
    wishes |= dict.fromkeys(shown["others"].keys() - request.form.getlist("keep"))
    options = wishes | {"repeat_after": fields.number("repeat_after")}
    if fields.weekdays() != ",".join(shown["weekdays"]):  # or else a week that starts on Sunday stays so
        options["weekdays"] = fields.weekdays()
    _replan("Saved the plan.", options, [name for name, value in options.items() if value is None])
    if shown["coming"] and any(shown["plan"].get(name) != value for name, value in wishes.items()):
        question = (
            "The days after today have puzzles already. New ones would follow the new plan, "
            "and would replace any that you chose yourself."
        )
        if ask(question, _KEEP, "Choose new puzzles") != _KEEP:
            dates = g.series.replan(renew=True).replaced
            say(f"Chose new puzzles for {counted(len(dates), 'day')}:", dates)


def _add_holiday(shown: Shown) -> None:
    last = "holiday_to" if fields.text("holiday_to") else "holiday_from"
    _replan("Added the holiday.", {"skip": "{}..{}".format(*fields.date_range("holiday_from", last))})


def _drop_holiday(shown: Shown) -> None:
    others = [skip for skip in shown["plan"].get("skip", ()) if skip != fields.text("skip")]
    _replan("Took the holiday away.", {"skip": others}, ["skip"])
    if not g.series.span or str(g.series.span.last) < fields.text("skip")[-10:]:
        say("To give puzzles to the days after the series’ last, use “Add days”.")


def _replan(said: str, options: dict[str, Any], forget: Iterable[str] = ()) -> None:
    done = g.series.replan(forget=forget, **options)
    if done.removed:
        question = f"This takes away the puzzles of {counted(len(done.removed), 'day')}:"
        if done.removed[0] == datetime.date.today():
            question = "Readers may have played today already. " + question
        ask(question, "Take them away", days=done.removed)
    say(said)
    for verb, dates in (("Emptied", done.removed), ("Filled", done.added)):
        if dates:
            say(f"{verb} {counted(len(dates), 'day')}:", dates)


@page("/calendar", fill=_fill, plan=_change_plan, holiday=_add_holiday, unholiday=_drop_holiday)
def calendar() -> Shown:
    today, plan, span = datetime.date.today(), g.series.plan, g.series.span
    now = max(today, span.first if span else today)
    # A week that is in two months opens the later one, which has more to come.
    month = fields.month("month") or (fields.monday_of(now) + datetime.timedelta(6)).replace(day=1)
    weeks = Calendar().monthdatescalendar(month.year, month.month)
    coming = [day for day in stored_days() if day.date > str(today)]
    played = PlayedDays(plan.get("weekdays")).weekdays
    others = {name: plan[name] for name in plan if name not in (*_WITH_FIELDS, *_PUBLISHING)}
    return {
        "facts": (plan, coming),
        "month": month,
        "earlier": calendar_of(month - datetime.timedelta(1)),
        "later": calendar_of(month + datetime.timedelta(31)),
        "slots": g.series.slots(weeks[0][0], weeks[-1][-1]),
        "span": span,
        "gaps": g.series.gaps,
        "next_end": max(today, span.last if span else today) + datetime.timedelta(28),
        "plan": plan,
        "coming": len(coming),
        "weekdays": [day for number, day in enumerate(fields.WEEKDAYS) if number in played],
        "difficulties": _DIFFICULTIES if g.db.is_graded else None,
        "others": {name: option_label(name, value) for name, value in others.items()},
    }
