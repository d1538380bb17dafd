"""Editing words from any page, and bringing each edit to the days that it affects."""

import datetime

from flask import g, url_for

import beedb
from beedb.desk import fields
from beedb.desk.pages import Change, Shown, ask, ask_if_begun, here, offer, say
from beedb.phrases import counted

_LEAVE = "Change only the coming days"


def _remove(shown: Shown) -> None:
    word = fields.text("word")
    say(f"Removed '{word}'. The game no longer accepts it.")
    update_days(g.db.words.remove(word), [word], shown.get("date"))
    offer("Undo this on the page of edits", url_for("desk.edits"))


def _make_bonus(shown: Shown) -> None:
    word = fields.text("word")
    say(f"Made '{word}' a bonus word. The game accepts it, but it scores nothing.")
    update_days(g.db.words.bonus(word), [word], shown.get("date"))


def _reword(shown: Shown) -> str:
    word = fields.text("reword")
    if not fields.text("definition"):
        raise fields.refusal("definition", "is empty. Write what the word means, without using the word.")
    say(f"Saved the meaning of '{word}', which is also its clue.")
    update_days(g.db.words.define(word, fields.text("definition")), [word], shown.get("date"))
    return here(reword=None)


def _approve(shown: Shown) -> None:
    approved = g.series.approve(first=shown["first"], last=shown["last"])
    say(f"Approved {counted(len(approved), 'word')}.")


WORD_CHANGES: dict[str, Change] = {
    "approve": _approve,
    "remove": _remove,
    "bonus": _make_bonus,
    "reword": _reword,
}


def update_days(outcome: beedb.Outcome, words: list[str], open_day: datetime.date | None = None) -> None:
    """Bring an edit of these words to the days from today on, in each series, and to the day being read."""
    today, opened = str(datetime.date.today()), {str(open_day)} if open_day else set()
    if outcome.defined or outcome.undefined:  # a day stores no meanings, so it has the new one already
        days = g.series.list(today, with_word=words[0]) if g.series.span else []
        dates = opened | {day.date for day in days}
        ask_if_begun(*map(datetime.date.fromisoformat, dates))
        say(f"It is on {counted(len(dates), 'day')}:" if dates else "No coming day has it.", dates)
        return
    affected = {name: set(outcome.days_to_refresh.get(name, ())) for name in g.names}
    affected[g.series.name] |= opened
    for name, dates in affected.items():
        if begun := {date for date in dates if date <= today}:
            question = f"This affects a day{_of(name)} that readers may have played already:"
            if ask(question, "Change that day too", _LEAVE, days=begun, series=name) == _LEAVE:
                dates -= begun
        if dates:
            refresh(name, sorted(dates), words)
    if not any(affected.values()):
        say("No coming day changes.")
    if earlier := set(outcome.earlier_days.get(g.series.name, ())) - affected[g.series.name]:
        say(f"It stays in {counted(len(earlier), 'earlier day')}.")


def refresh(name: str, dates: list[str], words: list[str] | None = None) -> None:
    series = g.db.series(name)
    done = series.refresh(dates, words=words)
    if changed := [new.date for _, new in done.changed]:
        say(f"Updated {counted(len(changed), 'day')}{_of(name)}:", changed, name)
    if broken := [puzzle.date for puzzle in done.broken]:
        days = counted(len(broken), "day") + _of(name)
        ask(
            f"That leaves {days} with no pangram:", "Go on, and take another puzzle", days=broken, series=name
        )
        series.reroll(broken, force=True)
        say(f"Chose another puzzle for {days}:", broken, name)
    if unlike := [puzzle.date for puzzle in done.unlike]:
        say("These days have another language or other rules, so they keep their answers:", unlike, name)


def _of(name: str) -> str:
    if name == g.series.name:
        return ""
    return f" of the series '{name}'"
