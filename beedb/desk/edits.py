"""Editing words from any page, and bringing each edit to the days that it affects."""

import datetime

from flask import g

import beedb
from beedb.desk import fields
from beedb.desk.pages import Change, Shown, ask, here, say
from beedb.phrases import counted

_LEAVE = "Change only the coming days"


def _remove(shown: Shown) -> None:
    say(f"Removed '{fields.text('word')}'. The game no longer accepts it.")
    update_days(g.db.words.remove([fields.text("word")]), shown.get("date"))


def _make_bonus(shown: Shown) -> None:
    say(f"Made '{fields.text('word')}' a bonus word. The game accepts it, but it scores nothing.")
    update_days(g.db.words.bonus([fields.text("word")]), shown.get("date"))


def _reword(shown: Shown) -> str:
    word = fields.text("reword")
    if not fields.text("definition"):
        raise fields.refusal("definition", "is empty. Write what the word means, without using the word.")
    say(f"Saved the meaning of '{word}', which is also its clue.")
    g.db.words.define(word, fields.text("definition"))
    if days := g.series.list("today", with_word=word):
        say(f"From today on, it is on {counted(len(days), 'day')}:", [day.date for day in days])
    return here(reword=None)


WORD_CHANGES: dict[str, Change] = {"remove": _remove, "bonus": _make_bonus, "reword": _reword}


def update_days(outcome: beedb.Outcome, open_day: datetime.date | None = None) -> None:
    """Refresh the days from today on that an edit affects, in any series, and the day that is being read."""
    affected = {name: set(dates) for name, dates in outcome.days_to_refresh.items() if dates}
    if open_day:
        affected.setdefault(g.series.name, set()).add(str(open_day))
    today = str(datetime.date.today())
    for name, dates in affected.items():
        if begun := {date for date in dates if date <= today}:
            question = f"This affects a day{_of(name)} that readers may have played already:"
            if ask(question, "Change that day too", _LEAVE, days=begun, series=name) == _LEAVE:
                dates -= begun
        if dates:
            refresh(name, sorted(dates))
    if not any(affected.values()):
        say("No coming day changes.")
    if earlier := set(outcome.earlier_days.get(g.series.name, ())) - affected.get(g.series.name, set()):
        say(f"It stays in {counted(len(earlier), 'earlier day')}.")


def refresh(name: str, dates: list[str]) -> None:
    series = g.db.series(name)
    done = series.refresh(dates)
    if changed := [new.date for _, new in done.changed]:
        say(f"Updated {counted(len(changed), 'day')}{_of(name)}:", changed, name)
    if broken := [puzzle.date for puzzle in done.broken]:
        days = counted(len(broken), "day") + _of(name)
        ask(f"That leaves {days} with no pangram:", "Take another puzzle", days=broken, series=name)
        series.reroll(broken, force=True)
        say(f"Chose another puzzle for {days}:", broken, name)
    if unlike := [puzzle.date for puzzle in done.unlike]:
        say("These days have another language or other rules, so they keep their answers:", unlike, name)


def _of(name: str) -> str:
    if name == g.series.name:
        return ""
    return f" of the series '{name}'"
