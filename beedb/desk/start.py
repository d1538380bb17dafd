"""The Start page: a word list and a first series."""

import datetime
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from flask import g, render_template, request, url_for
from flask.typing import ResponseReturnValue

import beedb
from beedb.desk import fields
from beedb.desk.pages import Note, Reply, Shown, ask, go_to, here, page, routes, say, state
from beedb.desk.terms import DeskTerms
from beedb.errors import NoDatabase
from beedb.game.alphabet import LANGUAGES
from beedb.game.calendar import PlayedDays
from beedb.phrases import counted
from beedb.progress import Progress
from beedb.terms import speaking

# Each built-in list, with whom it is for.
_READERS = {
    "built-in": "Readers of a paper or a website",
    "children": "Children, from about eight years old",
    "learners-a2": "Adults learning English: elementary (A2)",
    "learners-b1": "Adults learning English: intermediate (B1)",
    "learners-b2": "Adults learning English: upper intermediate (B2)",
}
_OWN = "own"
_FOR_A_CLASS = {"max_words": 16, "max_endings": {"s": 0.25}, "repeat_after": 60}
_FOR_A_PAPER = {"repeat_after": 730}


def _begin(shown: Shown) -> str:
    readers = fields.choice("readers", shown["readers"])
    lang = None
    if readers != _OWN:
        lang = fields.choice("lang", LANGUAGES)
        if readers != "built-in" and not lang.startswith("en"):
            raise fields.refusal("lang", "has to be English for children and learners.")
    name = fields.text("name")
    if g.names and not (name and name.isprintable()):
        raise fields.refusal("name", "needs a few letters or words.")
    if g.names and (name in shown["info"].plans or name in g.names):
        raise fields.refusal("name", "needs a name that no other series has.")
    first, last = fields.date_range("first", "last")
    days = {"weekdays": fields.weekdays(), "start": first, "last": last}
    if not any(PlayedDays(fields.weekdays()).between(first, last)):
        raise fields.refusal("last", "comes before any of the days that you ticked. Choose a later one.")
    if _OWN in shown["readers"] and readers != _OWN:
        words = counted(shown["info"].word_count, "word")
        ask(f"This file has a list of {words}, and a built-in list would take its place.", "Replace the list")

    desk, form, page_address = state(), request.form, here()

    def progress(stage: str, done: int, total: int | None) -> None:
        desk.progress = stage, done, total

    def work() -> None:
        try:
            with speaking(DeskTerms()):
                if readers != _OWN:
                    beedb.build(desk.path, readers, lang=lang, fresh=True, progress=progress)
                desk.finished = _first_days(desk.path, name, days, progress)
        except beedb.BeedbError as error:
            desk.finished = page_address + "#error", Reply("start", form, error=error.message)
        finally:
            desk.progress = None

    progress("Starting", 0, None)
    threading.Thread(target=work, daemon=True).start()
    return url_for("desk.progress")


def _first_days(path: str, name: str, days: dict[str, Any], progress: Progress) -> tuple[str, Reply]:
    """Fill a new series. Returns the address of its calendar, and what to say there."""
    with beedb.open(path, writable=True) as db:
        info = db.info()
        if info.totals_problem:
            db.precompute(progress=progress)
        progress("Choosing the puzzles", 0, None)
        plan: dict[str, Any]
        if info.rules.startswith("junior"):
            is_for_children = any(source.name.endswith("for children") for source in info.sources)
            name, plan = name or "class", _FOR_A_CLASS | {"family": is_for_children}
        else:
            name, plan = name or "daily", _FOR_A_PAPER | {"ramp": db.is_graded}
            if info.alphabet.startswith("en"):
                plan["avoid"] = "er"
        try:
            count = counted(len(db.series(name).generate(**days, **plan)), "puzzle")
            reply = Reply(notes=[Note(f"Chose {count}. Click a day to read its words, or to change it.")])
        except beedb.TooFew as error:
            # It has a calendar even so, where its limits can be changed.
            db.series(name).change_plan(weekdays=days["weekdays"])
            reply = Reply(error=f"No puzzles were chosen. {error.message} Save a plan below, and add days.")
    return "/calendar?" + urlencode({"series": name}), reply


@routes.get("/progress")
def progress() -> ResponseReturnValue:
    desk = state()
    if now := desk.progress:
        return render_template("progress.html", progress=now), {"Refresh": "1"}
    finished, desk.finished = desk.finished, None
    return go_to(*finished or (url_for("desk.home"), Reply()))


def _begin_again(shown: Shown) -> str:
    path = Path(state().path)
    kept = path.with_stem(f"{path.stem}-{datetime.datetime.now():%Y-%m-%d-%H%M%S}")
    ask(
        "The desk would set all your series and edits aside, in a file of their own, and start empty.",
        "Start again",
    )
    g.db.close()
    try:
        path.rename(kept)
    except OSError as error:
        raise beedb.BeedbError(f"{path.name} cannot be set aside ({error.strerror}).") from error
    say(f"Your earlier work is in the file {kept}.")
    return "/start"


@page("/start", start=_begin, again=_begin_again)
def start() -> Shown:
    info, readers = None, _READERS
    with suppress(NoDatabase):
        if g.db.has_words or g.names:
            info = g.db.info()
    if info and g.db.has_words:
        own = {_OWN: f"The readers of this file’s own list, of {counted(info.word_count, 'word')}"}
        readers = own if g.names else own | _READERS  # another list would change the other series
    languages = {code: language.name for code, language in LANGUAGES.items()}
    return {
        "facts": info and (info.sources, g.names),
        "info": info,
        "readers": readers,
        "languages": languages | {"en": "American English"},
        "lang": request.accept_languages.best_match(LANGUAGES, "en"),
        "last": datetime.date.today() + datetime.timedelta(30),
    }
