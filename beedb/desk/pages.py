"""How a page is shown, and how one of its forms makes a change: once, and only if it is not out of date.

A form is sent to its own page, which always answers with a redirect. So Reload and Back send nothing.
"""

import datetime
import hashlib
import threading
from collections.abc import Callable, Iterable, Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from urllib.parse import quote, unquote, urlencode, urlsplit

from flask import Blueprint, current_app, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict
from werkzeug.exceptions import BadRequest

import beedb
from beedb.errors import NoDatabase

routes: Blueprint = Blueprint("desk", __name__)

Shown = dict[str, Any]  # what fills a template. Its `facts` are what the page's forms rely on
Change = Callable[[Shown], str | None]  # it may give the address of the next page
Dates = Iterable[datetime.date | str]

_SEARCHES = ("search", "check")  # they change nothing, and are sent only because they can have an upload
# Publishing writes its files after its own commit, and the others make or move the file.
_OWN_TRANSACTION = ("publish", "start", "again")


class Note(NamedTuple):
    text: str
    days: Sequence[str] = ()
    series: str | None = None  # that the days belong to
    link: str | None = None  # where the text leads, if it is an offer


@dataclass
class Question(Exception):
    """Raised to ask before a change, which is undone until the form comes back with an answer."""

    note: Note
    choices: tuple[str, ...]

    @property
    def key(self) -> str:
        return digest(self)


@dataclass
class Reply:
    """What the next page says about a form."""

    form: str = ""
    typed: MultiDict[str, str] = field(default_factory=MultiDict)
    notes: list[Note] = field(default_factory=list)
    error: str = ""
    question: Question | None = None


@dataclass
class State:
    """All that a desk remembers between requests."""

    path: str
    lock: threading.Lock = field(default_factory=threading.Lock)  # held for each change
    replies: dict[str, Reply] = field(default_factory=dict)  # by the path of the page that will show each
    done: dict[str, tuple[str, Reply]] = field(default_factory=dict)  # each form's digest, to what came of it
    progress: tuple[str, int, int | None] | None = None  # of the first build, while it runs
    finished: tuple[str, Reply] | None = None  # where that build leads, until the browser goes there


def state() -> State:
    found: State = current_app.config["STATE"]
    return found


def digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:20]


def say(text: str, days: Dates = (), series: str | None = None) -> None:
    g.reply.notes.append(Note(text, sorted(map(str, days)), series))


def offer(text: str, address: str) -> None:
    g.reply.notes.append(Note(text, link=address))


def ask(text: str, *choices: str, days: Dates = (), series: str | None = None) -> str:
    """The user's answer to this very question. If the form has none yet, the change stops here."""
    question = Question(Note(text, sorted(map(str, days)), series), choices)
    for choice in choices:
        if f"{question.key} {choice}" in request.form.getlist("answer"):
            return choice
    raise question


def ask_if_begun(*dates: datetime.date) -> None:
    if begun := [date for date in dates if date <= datetime.date.today()]:
        ask("This changes a day that readers may have played already:", "Change it", days=begun)


def here(**changes: object) -> str:
    """The address of this page, with some of its parameters changed or, with None, left out."""
    values = {**request.args, "do": None, "token": None, **changes}
    if "series" in g:
        values.setdefault("series", g.series.name)
    query = urlencode({name: value for name, value in values.items() if value is not None})
    return f"{quote(request.path)}?{query}"


def calendar_of(date: datetime.date) -> str:
    return url_for("desk.calendar", month=date.isoformat()[:7])


def open_series() -> bool:
    """Set `g.db` and `g.series` for this request, and say whether there is a series."""
    g.db = beedb.open(state().path, writable=request.method == "POST", create=True, warn=say)
    with suppress(NoDatabase):
        g.names = g.db.own_series
    name = request.args.get("series") or next(iter(g.names), None)
    if name in g.names:
        g.series = g.db.series(name)
    return name in g.names


def stored_days() -> list[beedb.Day]:
    series: beedb.Series = g.series
    return series.list() if series.span else []


def page(rule: str, **changes: Change) -> Callable[[Callable[..., Shown]], Callable[..., Shown]]:
    """Serve a view with the template of its name. Each keyword is a form, and the change that it makes."""

    def register(view: Callable[..., Shown]) -> Callable[..., Shown]:
        name = view.__name__

        def respond(**arguments: Any) -> ResponseReturnValue:
            if state().progress:
                return redirect(url_for("desk.progress"))
            if not open_series() and name != "start":
                return redirect(url_for("desk.home"))
            if request.method == "POST":
                if request.args.get("do") not in changes:
                    raise BadRequest
                return _answer(request.args["do"], changes, lambda: view(**arguments))
            g.reply = state().replies.pop(request.path, g.reply)
            shown = view(**arguments)
            return render_template(f"{name}.html", seen=digest(shown["facts"]), **shown)

        routes.add_url_rule(rule, name, respond, methods=["GET", "POST"])
        return view

    return register


def _answer(form: str, changes: dict[str, Change], view: Callable[[], Shown]) -> ResponseReturnValue:
    try:
        if form in _SEARCHES:
            return go_to(changes[form]({}) or here(), g.reply)
        # Each copy of a page has its own field `once`, so only the same form sent again has the same key.
        key = digest((request.full_path, request.form, request.files))
        with state().lock:
            if key in state().done:
                address, reply = state().done[key]
                again = Note("That was sent twice, and it was done only once.")
                return go_to(address, Reply(notes=[*reply.notes, again]))
            state().done[key] = _change(form, changes[form], view), g.reply
        return go_to(*state().done[key])
    except Question as question:
        return go_to(here() + "#question", Reply(form, request.form, question=question))
    except beedb.BeedbError as error:
        message = error.message
        if request.files.get("logo") and "Logo" not in message:  # a browser cannot be given it back
            message += " Then choose the logo again."
        return refuse(here(), request.form.get("form", form), message)  # a form may have several buttons


def _change(form: str, change: Change, view: Callable[[], Shown]) -> str:
    """Check and change in one transaction, so that no command can come between. Returns the next address."""
    with nullcontext() if form in _OWN_TRANSACTION else g.db.transaction():
        shown = view()
        require_current("seen", digest(shown["facts"]))
        address = change(shown)
        if form not in ("approve", *_OWN_TRANSACTION) and "out" in g.series.plan:
            say("Readers will see this when you next publish.")
    return address or here()


def require_current(name: str, now: str) -> None:
    """Refuse a form whose digest of this name has changed since its page was shown."""
    if request.form.get(name) != now:
        raise beedb.BeedbError(
            "That page was out of date, because of a command or another tab, so nothing was changed. "
            "It is up to date now. Check it, and try again."
        )


def go_to(address: str, reply: Reply) -> ResponseReturnValue:
    state().replies[unquote(urlsplit(address).path)] = reply
    return redirect(address, 303)


def refuse(address: str, form: str, message: str) -> ResponseReturnValue:
    """Go back to a form, with the error beside it and with what was typed."""
    return go_to(address + "#error", Reply(form, MultiDict(request.values), error=message))


def typed(form: str, name: str, stored: list[str]) -> list[str]:
    """What a field shows: what was typed if its form was refused, or else what is stored.

    A field that the user left alone shows what is stored, as a command may have changed that.
    """
    sent = g.reply.typed
    if g.reply.form != form or sent.get(f"was {name}") == " ".join(sent.getlist(name)):
        return stored
    return list(sent.getlist(name))
