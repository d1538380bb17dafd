"""The Find page: searching the stored honeycombs, and putting one on a day."""

import datetime
from contextlib import suppress

from flask import g, request, url_for
from werkzeug.exceptions import NotFound

import beedb
from beedb.desk import fields
from beedb.desk.pages import Reply, Shown, ask, ask_if_begun, calendar_of, offer, page, say, stored_days
from beedb.desk.terms import option_label
from beedb.phrases import listed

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


def _spread(shown: Shown) -> str:
    monday, words = fields.monday_of(fields.date("monday")), fields.words()
    dates = [slot.date for slot in g.series.slots(monday, monday + datetime.timedelta(6)) if slot.proof]
    if not dates:
        raise fields.refusal("monday", "needs a week that has puzzles.")
    ask("These days would get other puzzles, with as many of your words as fit:", "Choose them", days=dates)
    ask_if_begun(*dates)
    chosen = {}
    for date in dates:  # one at a time, as a small plan may have too few puzzles for them all
        with suppress(beedb.TooFew):
            (chosen[date],) = g.series.reroll(date, featuring=words, force=True)
    advice = "For more, raise “Most words” in the plan, or choose a larger puzzle yourself on the Find page."
    if not chosen:
        raise beedb.BeedbError(f"No unused puzzle that suits the plan has any of these words. {advice}")
    g.reply.notes.clear()
    for date, puzzle in chosen.items():
        say(f"{listed([word for word in words if word in puzzle], 20)}:", [date])
    if left := [word for word in words if not any(word in puzzle for puzzle in chosen.values())]:
        say(f"These did not fit: {listed(left, 20)}. {advice}")
    if kept := set(dates) - chosen.keys():
        say("These days keep their puzzles:", kept)
    return calendar_of(dates[-1])


def usual_size() -> Shown:
    limits = g.series.limits
    return {"min_words": limits.min_words, "max_words": limits.max_words}


@page("/find", search=_search, spread=_spread)
def find() -> Shown:
    skip, matches, today = fields.skipped(), [], datetime.date.today()
    if request.method == "GET":
        try:
            matches = _matches(skip)
        except beedb.BeedbError as error:
            g.reply = Reply("search", request.args, error=error.message)
    return {
        "facts": stored_days(),
        "matches": matches[:_ON_A_PAGE],
        "count": skip + len(matches),
        "skip": skip,
        "step": _ON_A_PAGE,
        "usual": usual_size(),
        "next_monday": fields.monday_of(today) + datetime.timedelta(7),
        "is_graded": g.db.is_graded,
        "orders": _ORDERS | _BY_EASE if g.db.is_graded else _ORDERS,
    }


def _put(shown: Shown) -> str:
    date, today, puzzle = fields.date("day"), datetime.date.today(), shown["proof"].puzzle
    (slot,) = g.series.slots(date, date)
    doubts = []
    if date < today or (date == today and slot.proof):
        doubts.append("Readers may have played that day already.")
    if slot.proof:
        doubts.append(f"This would take the place of '{slot.proof.pangram}' on {date}.")
    if not slot.is_played:
        doubts.append(f"The plan has {date} as a day off.")
    if unmet := g.series.unmet(puzzle.honeycomb):
        limits = "; ".join(option_label(name, value) for name, value in unmet.items())
        doubts.append(f"With {puzzle.summary}, it is outside the plan ({limits}).")
    g.series.set(date, puzzle.honeycomb, replace=True, force=True, featuring=fields.words())
    doubts += [note.text for note in g.reply.notes]  # the rules that it bends
    if doubts:
        ask(" ".join(doubts), "Put it there")
    g.reply.notes.clear()
    say(f"This day now has a puzzle with {puzzle.summary}.")
    offer_back(slot)
    if fields.words():
        offer("Find another puzzle for your words", url_for("desk.find", words=fields.text("words")))
    return url_for("desk.day", date=date)


def offer_back(old: beedb.Slot) -> None:
    if old.proof:
        honeycomb = old.proof.puzzle.honeycomb
        address = url_for("desk.put", letters=honeycomb.center + honeycomb.outer, day=old.date)
        offer(f"Put '{old.proof.pangram}' back", address)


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
