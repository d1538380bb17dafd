"""The Words pages: approving new words, judging readers' suggestions, and undoing edits."""

import datetime
from collections.abc import Callable
from functools import partial

from flask import g, request

import beedb
from beedb.desk import fields
from beedb.desk.edits import WORD_CHANGES, update_days
from beedb.desk.pages import Shown, ask, digest, here, page, say
from beedb.phrases import counted, listed

_WEEKS = (1, 2, 4, 8)
_EDITS_ON_A_PAGE = 100


@page("/words", **WORD_CHANGES)
def words() -> Shown:
    span, weeks = g.series.span, request.args.get("weeks", 0, int)
    if weeks not in _WEEKS:
        weeks = 2
    first = datetime.date.today()
    if span:
        first = max(first, span.first)
    last = first + datetime.timedelta(7 * weeks - 1)
    new = g.series.words(first, last) if span else []
    return {"facts": new, "new": new, "first": first, "last": last, "weeks": weeks, "spans": _WEEKS}


def _check(shown: Shown) -> str:
    if not (found := fields.words()):
        raise fields.refusal("words", "has no words. Paste some, or upload a list.")
    return here(words="\n".join(found))


def _add(shown: Shown, as_bonus: bool) -> None:
    ticked = [one for one in shown["checked"] if one.word in request.form.getlist("ticked")]
    if not ticked:
        raise fields.refusal("ticked", "has none ticked. Tick the words that you want.")
    if flagged := [one.written for one in ticked if one.is_flagged]:
        ask(
            f"Readers would see these offensive or sensitive words: {listed(flagged, 20)}.", "Add them anyway"
        )
    add: Callable[..., beedb.Outcome] = g.db.words.bonus if as_bonus else g.db.words.add
    written = [one.written for one in ticked]
    outcome = add(written, reason="suggested")
    say(f"Added {counted(len(written), 'bonus word' if as_bonus else 'answer')}: {listed(written, 10)}.")
    update_days(outcome, written)


@page("/suggestions", check=_check, add=partial(_add, as_bonus=False), bonus=partial(_add, as_bonus=True))
def suggestions() -> Shown:
    checked = g.db.words.check(request.args.get("words", "").splitlines()[: fields.MOST_WORDS])
    checked.sort(key=lambda one: one.kind in ("answer", "unplayable"))  # those that can be added come first
    return {"facts": checked, "checked": checked}


def _undo(shown: Shown) -> None:
    edit = shown["edits"][fields.choice("edit", shown["edits"])]
    say(f"Undid the edit of '{edit.word}'.")
    update_days(g.db.words.undo(edit), [edit.word])


@page("/edits", undo=_undo)
def edits() -> Shown:
    # The user's own come first, since one series can teach thousands.
    every = sorted(g.db.words.list(), key=lambda edit: edit.origin != "user")
    skip = fields.skipped()
    shown = {digest(edit): edit for edit in every[skip : skip + _EDITS_ON_A_PAGE]}
    return {"facts": shown, "edits": shown, "count": len(every), "skip": skip, "step": _EDITS_ON_A_PAGE}
