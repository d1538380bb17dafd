"""The Day page: one puzzle, its words, and the ways to change it."""

import datetime

from flask import g, url_for

import beedb
from beedb.desk import fields
from beedb.desk.edits import WORD_CHANGES, refresh
from beedb.desk.find import offer_back, usual_size
from beedb.desk.pages import Shown, ask, ask_if_begun, digest, page, require_current, say, stored_days


def _reroll(shown: Shown) -> None:
    ask_if_begun(shown["date"])
    (puzzle,) = g.series.reroll(shown["date"], force=True)
    say(f"This day has another puzzle, with {puzzle.summary}.")
    offer_back(shown["slot"])


def _fill(shown: Shown) -> None:
    if not fields.is_near(shown["date"]):
        raise beedb.UsageError("This day is too far from today to have a puzzle.")
    if shown["date"] < datetime.date.today():
        ask("This day is over. A puzzle would join the readers’ archive.", "Choose one anyway")
    for puzzle in g.series.generate(start=shown["date"], last=shown["date"]):
        say(f"Chose a puzzle with {puzzle.summary}.")


def _swap(shown: Shown) -> None:
    require_current("other_days", shown["other_days"])
    other = fields.date("other")
    if other == shown["date"] or not g.series.slots(other, other)[0].proof:
        raise fields.refusal("other", "needs another day that has a puzzle.")
    ask_if_begun(shown["date"], other)
    say("Swapped this day’s puzzle with that of", [other])
    g.series.swap(shown["date"], other, force=True)


def _choose_center(shown: Shown) -> None:
    letters = shown["proof"].puzzle.honeycomb.letters
    ask_if_begun(shown["date"])
    honeycomb = beedb.Honeycomb(letters, fields.choice("center", list(letters)))
    puzzle = g.series.set(shown["date"], honeycomb, replace=True, force=True)
    say(f"The center is now {puzzle.face[0]}, with {puzzle.summary}.")


def _refresh(shown: Shown) -> None:
    ask_if_begun(shown["date"])
    refresh(g.series.name, [str(shown["date"])])


@page(
    "/day/<date:date>",
    reroll=_reroll,
    fill=_fill,
    swap=_swap,
    center=_choose_center,
    refresh=_refresh,
    **WORD_CHANGES,
)
def day(date: datetime.date) -> Shown:
    (slot,) = g.series.slots(date, date)
    days = stored_days()
    centers, fresh = [], None  # `fresh` is what the day would have if it were stored now
    if slot.proof and g.db.has_words:
        centers, center = g.series.centers(slot.proof.puzzle), slot.proof.puzzle.honeycomb.center
        fresh = next((one.puzzle for one in centers if one.puzzle.honeycomb.center == center), None)
    return {
        "facts": (slot, fresh),
        "fresh": fresh,
        "find": url_for("desk.find", day=date, **usual_size()),
        "date": date,
        "first": date,
        "last": date,
        "slot": slot,
        "proof": slot.proof,
        "centers": centers,
        "earlier": max((day.date for day in days if day.date < str(date)), default=None),
        "later": min((day.date for day in days if day.date > str(date)), default=None),
        "other_days": digest(days),
    }
