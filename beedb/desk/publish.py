"""The Publish page: a series' look and its site, and the games, sheets and pictures to take away."""

import datetime
import io
import os
import re
import tempfile
import zipfile
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from pathlib import Path
from statistics import median
from typing import Any

from flask import Response, g, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

import beedb
from beedb.desk import fields
from beedb.desk.pages import Shown, ask, open_series, page, refuse, routes, say, state, stored_days
from beedb.phrases import counted
from beedb.render.palette import palette

_KEYS = ("title", "accent", "url", "suggest")
_MOST_FOR_CLUES = 30  # answers in a usual day, for sheets to have clues unless the user says otherwise
_SUBJECT = "?subject={word}"
# The game and the sheet have their scripts and styles within them.
_SELF_CONTAINED = {"Content-Security-Policy": "frame-ancestors 'none'"}


def _save_look(shown: Shown) -> None:
    keys = {name: fields.text(name) for name in _KEYS if fields.text(name) != shown["look"].get(name, "")}
    if re.fullmatch(r"[^\s:/]+@[^\s/]+", keys.get("suggest", "")):
        keys["suggest"] = f"mailto:{keys['suggest']}{_SUBJECT}"
    elif keys.get("suggest") and ":" not in keys["suggest"]:
        raise fields.refusal("suggest", "needs an email address, such as puzzles@example.org.")
    if re.match(r"[\w-]+\.[\w.-]+(/|$)", keys.get("url", "")):  # as people write an address
        keys["url"] = "https://" + keys["url"]
    forget = [name for name in keys if not keys[name]]
    if fields.is_ticked("no_logo"):
        forget.append("logo")
    with fields.upload("logo", fields.MOST_LOGO_MB) as logo:
        if logo or keys or forget:
            g.series.change_theme(logo=logo, forget=forget, **{k: keys[k] for k in keys if keys[k]})
            say("Saved the look.")


def _publish(shown: Shown) -> None:
    if g.series.span and g.db.has_words and (broken := g.series.refresh(dry_run=True).broken):
        if request.files.get("logo"):  # it could not come back with the answer
            raise fields.refusal("logo", "has to be saved first. Choose it again, and save the look.")
        question = f"Your edits have left {counted(len(broken), 'day')} with no pangram:"
        ask(question, "Take another puzzle, and publish", days=[puzzle.date for puzzle in broken])
    _save_look(shown)  # the button sends that form, so that no change is left behind
    done = g.series.publish(out=g.series.folder)
    g.reply.error = done.problem or ""
    g.reply.notes = [note for note in g.reply.notes if note.text != done.problem]
    say(f"Published {counted(len(done.puzzles), 'day')} in the folder {os.path.abspath(done.folder)}.")
    for text, puzzles in (
        ("Chose puzzles, to stay ahead, for", done.added),
        ("Brought your edits to", [new for _, new in done.refreshed]),
        ("Chose other puzzles, for want of a pangram, for", [new for _, new in done.replaced]),
    ):
        if puzzles:
            say(f"{text} {counted(len(puzzles), 'day')}:", [puzzle.date for puzzle in puzzles])
    if gaps := g.series.gaps:
        say(f"Readers will have no puzzle on {counted(len(gaps), 'day')}, until you add days:", gaps)
    elif done.puzzles:
        say("Readers have puzzles up to", [done.puzzles[-1].date])
    if done.unapproved:
        say(f"You have still to approve {counted(done.unapproved, 'word')}, on the Words page.")


@page("/publish", look=_save_look, publish=_publish)
def publish() -> Shown:
    plan, today = g.series.plan, datetime.date.today()
    look = {"accent": palette(None)["accent"]}
    with suppress(beedb.BeedbError):  # the preview says what is wrong with the theme
        look |= g.series.theme
    if look.get("suggest", "").endswith(_SUBJECT):
        look["suggest"] = look["suggest"].removeprefix("mailto:").removesuffix(_SUBJECT)
    days = stored_days()
    dates = [datetime.date.fromisoformat(day.date) for day in days]
    weeks = Counter(map(fields.monday_of, dates))
    sample = next((date for date in dates if date >= today), max(dates, default=None))
    proof = g.series.slots(sample, sample)[0].proof if sample else None
    return {
        "facts": (look, plan),
        "look": look,
        "plan": plan,
        "folder": os.path.abspath(g.series.folder),
        "sample": sample,
        "preview": lambda: _preview(sample),
        "weeks": {str(day): f"{day.day} {day:%B %Y}: {counted(n, 'puzzle')}" for day, n in weeks.items()},
        "has_clues": proof and any(word.definition for word in proof.words),
        "is_small": bool(days) and median(day.word_count for day in days) <= _MOST_FOR_CLUES,
        "this_week": sample and fields.monday_of(sample),
    }


def _preview(date: datetime.date | None) -> beedb.Published | str:
    """The day's picture, or why there is none."""
    db: beedb.Database = g.db
    try:
        return db.picture(date=date, series=g.series.name, width=600)
    except beedb.BeedbError as error:
        return error.message


def _output(rule: str) -> Callable[[Callable[..., Response]], object]:
    """Serve something to take away. An error, or a warning, waits for the user on the Publish page."""

    def register(make: Callable[..., Response]) -> object:
        @wraps(make)
        def respond(**arguments: Any) -> ResponseReturnValue:
            if not open_series():
                raise beedb.BeedbError("There is no such series.")
            try:
                response = make(**arguments)
            except beedb.BeedbError as error:
                return refuse(url_for("desk.publish"), make.__name__, error.message)
            if g.reply.notes:
                state().replies["/publish"] = g.reply
            return response

        return routes.get(rule)(respond)

    return register


def _week() -> dict[str, Any]:
    first = fields.date("week")
    return {"series": g.series.name, "first": first, "last": first + datetime.timedelta(6)}


@_output("/day/<date:date>/play")
def play(date: datetime.date) -> Response:
    return Response(g.db.site(date=date, series=g.series.name).text, headers=_SELF_CONTAINED)


@_output("/day/<date:date>/picture")
def picture(date: datetime.date) -> Response:
    png = g.db.picture(date=date, series=g.series.name, format="png").png
    return send_file(io.BytesIO(png), as_attachment=True, download_name=f"{date}.png")


@_output("/sheets")
def sheets() -> Response:
    parts = {part: part in request.args.getlist("parts") for part in ("clues", "hints", "answers")}
    most = fields.number("max_clues") if parts["clues"] else None
    html = g.db.sheet(**_week(), **parts, max_clues=most).text
    return Response(
        html.replace("</body>", render_template("print.html") + "</body>"), headers=_SELF_CONTAINED
    )


@_output("/pictures")
def pictures() -> Response:
    format, yesterday = fields.choice("format", ("png", "svg")), fields.is_ticked("yesterday")
    with tempfile.TemporaryDirectory() as folder:
        done = g.db.picture(**_week(), out=folder, format=format, yesterday=yesterday)
        Path(folder, "alternative-text.txt").write_text("\n\n".join(done.alt_texts) + "\n", "utf-8")
        return _zipped(folder, f"pictures-{fields.text('week')}.zip")


@_output("/site")
def site() -> Response:
    # It is made afresh, since the site's own folder may have other files, such as the database.
    with tempfile.TemporaryDirectory() as folder:
        g.db.site(series=g.series.name, out=folder)
        return _zipped(folder, "site.zip")


def _zipped(folder: str, name: str) -> Response:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in sorted(Path(folder).rglob("*")):
            archive.write(path, path.relative_to(folder))
    content.seek(0)
    return send_file(content, as_attachment=True, download_name=name)
