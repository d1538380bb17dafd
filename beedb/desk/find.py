"""The Find page: searching the stored honeycombs, and putting one on a day."""

import datetime

from flask import g, request, url_for
from werkzeug.exceptions import NotFound

import beedb
from beedb.desk import fields
from beedb.desk.pages import Reply, Shown, ask, page, say, stored_days

_ON_A_PAGE = 24
_LETTERS = ("center", "with_letters", "without_letters")
_TICKS = ("bingo", "perfect", "best_center")
_EASES = ("min_ease", "max_ease")
# Each is what to order by, and then a minus for the lowest first.
_ORDERS = {
    "score": "Most points",
    "score-": "Fewest points",
    "words": "Most words",
    "words-": "Fewest words",
    "pangrams": "Most pangrams",
}
_BY_EASE = {"ease": "Easiest", "ease-": "Hardest"}


def _search(shown: Shown) -> str:
    names = (*_LETTERS, *fields.SIZES, *_EASES, *_TICKS, "order", "day")
    asked: Shown = {name: fields.text(name) for name in names} | {"words": "\n".join(fields.words())}
    return url_for("desk.find", **{name: value for name, value in asked.items() if value})


def _matches(skip: int) -> list[beedb.Match]:
    filters: Shown = fields.sizes() | {name: fields.text(name) or None for name in _LETTERS}
    filters |= {name: fields.is_ticked(name) for name in _TICKS}
    for name in _EASES:
        if (percent := fields.number(name, 100)) is not None:
            filters[name] = percent / 100
    by, minus, _ = (fields.text("order") or "score").partition("-")
    series: beedb.Series = g.series
    return series.find(_ON_A_PAGE + 1, words=fields.words(), skip=skip, by=by, bottom=bool(minus), **filters)


@page("/find", search=_search)
def find() -> Shown:
    skip, matches = fields.skipped(), []
    if request.method == "GET":
        try:
            matches = _matches(skip)
        except beedb.BeedbError as error:
            g.reply = Reply("search", request.args, error=error.message)
    return {
        "facts": None,
        "matches": matches[:_ON_A_PAGE],
        "count": skip + len(matches),
        "skip": skip,
        "step": _ON_A_PAGE,
        "usual": {day.word_count for day in stored_days()},
        "is_graded": g.db.is_graded,
        "orders": _ORDERS | _BY_EASE if g.db.is_graded else _ORDERS,
    }


def _put(shown: Shown) -> str:
    date, puzzle = fields.date("day"), shown["proof"].puzzle
    (slot,) = g.series.slots(date, date)
    g.series.set(date, puzzle.honeycomb, replace=True, force=True, featuring=fields.text("words").split())
    doubts = [note.text for note in g.reply.notes]  # the rules that it bends
    if slot.proof:
        doubts.insert(0, f"This would take the place of '{slot.proof.pangram}' on {date}.")
    if not slot.is_played:
        doubts.insert(0, f"The plan has no puzzles on days such as {date}.")
    if date < datetime.date.today() or (date == datetime.date.today() and slot.proof):
        doubts.insert(0, "Readers may have played that day already.")
    if doubts:
        ask(" ".join(doubts), "Put it there")
    g.reply.notes.clear()
    say(f"This day now has a puzzle with {puzzle.summary}.")
    return url_for("desk.day", date=date)


@page("/find/<letters>", put=_put)
def put(letters: str) -> Shown:
    """`letters` has the center first."""
    centers, span = g.series.centers(letters), g.series.span
    proof = next((proof for proof in centers if proof.puzzle.honeycomb.center == letters[0]), None)
    if proof is None:
        raise NotFound
    last = max(datetime.date.today(), span.last if span else datetime.date.min)
    after = g.series.slots(last + datetime.timedelta(1), last + datetime.timedelta(7))
    return {
        "facts": (proof, stored_days()),
        "proof": proof,
        "free": next((slot.date for slot in after if slot.is_played), ""),
    }
