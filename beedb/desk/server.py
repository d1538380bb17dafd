"""The desk's server, which lets in only the user who started it."""

import datetime
import logging
import os
import secrets
import socket
import threading
import time
from contextlib import suppress
from typing import Any, Self

from flask import Flask, Response, g, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError, CSRFProtect
from waitress import wasyncore
from waitress.server import create_server
from werkzeug.exceptions import Forbidden, HTTPException, RequestEntityTooLarge, SecurityError
from werkzeug.routing import BaseConverter, ValidationError

import beedb
from beedb.desk import calendar, day, fields, find, pages, publish, start, terms, words  # noqa: F401
from beedb.errors import NoDatabase
from beedb.game.honeycomb import flower
from beedb.phrases import counted, listed
from beedb.render.palette import palette_css
from beedb.terms import arg, speaking

_HOST = "127.0.0.1"
_MOST_BYTES = 50 * 10**6  # in one request. Each upload has a smaller limit of its own
_HEADERS = {
    "Cache-Control": "no-store",  # so that Back shows a page as it is now
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Desk:
    """A desk that is open. Its `url` has the token that lets a browser in."""

    def __init__(self, path: str, listener: socket.socket) -> None:
        token, self._port = secrets.token_urlsafe(24), listener.getsockname()[1]
        self.url = f"http://{_HOST}:{self._port}/?token={token}"
        self._is_open = True
        self._thread = threading.Thread(
            target=self._serve, args=(_app(path, self._port, token), listener), daemon=True
        )
        self._thread.start()

    def _serve(self, app: Flask, listener: socket.socket) -> None:
        def in_own_terms(environ: Any, start_response: Any) -> Any:
            with speaking(terms.DeskTerms()):
                return app(environ, start_response)

        logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a short wait is no news to the user
        channels: dict[int, Any] = {}
        server = create_server(
            in_own_terms, channels, sockets=[listener], threads=8, max_request_body_size=4 * _MOST_BYTES
        )
        while self._is_open:  # the server's own `run` can be ended only by Ctrl-C
            wasyncore.loop(0.1, map=channels, count=1)
        server.task_dispatcher.shutdown()
        wasyncore.close_all(channels)

    def __repr__(self) -> str:
        return f"<Desk on port {self._port}>"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def wait(self) -> None:
        """Wait for Ctrl-C, or for another thread to close the desk."""
        with suppress(KeyboardInterrupt):
            while self._is_open:
                time.sleep(0.2)

    def close(self) -> None:
        self._is_open = False
        self._thread.join()


def open_desk(path: str | os.PathLike[str] | None = None, *, port: int = 0) -> Desk:
    """Serve the desk from a thread of its own, by default on any free port. The database need not exist."""
    with beedb.open(path, create=True) as db, suppress(NoDatabase):
        whole_path = os.path.abspath(db.path)
        db.calendar()  # this refuses a file that is no database
    try:
        return Desk(whole_path, socket.create_server((_HOST, port)))
    except (OSError, OverflowError) as error:
        raise beedb.BeedbError(
            f"The desk cannot use port {port}. It may be open already, or another program may have that "
            f"port. Leave out {arg('port')}, and it will find a free one."
        ) from error


class _Date(BaseConverter):
    regex = r"(?:19|2\d)\d\d-\d\d-\d\d"

    def to_python(self, value: str) -> datetime.date:
        try:
            return datetime.date.fromisoformat(value)
        except ValueError:
            raise ValidationError from None


def _app(path: str, port: int, token: str) -> Flask:
    app = Flask("beedb.desk")
    app.config.update(
        STATE=pages.State(path),
        SECRET_KEY=secrets.token_bytes(32),
        TRUSTED_HOSTS=[_HOST],
        SESSION_COOKIE_NAME=f"beedb-desk-{port}",  # a browser shares its cookies between ports
        SESSION_COOKIE_SAMESITE="Lax",
        MAX_CONTENT_LENGTH=_MOST_BYTES,
        WTF_CSRF_TIME_LIMIT=None,  # a page may stay open all day
    )
    app.url_map.converters["date"] = _Date
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.filters.update(counted=counted, listed=listed, day_name=terms.day_name, worded=terms.worded)
    app.jinja_env.globals.update(
        fields=fields,
        labels=terms.LABELS,
        flower=flower,
        here=pages.here,
        typed=pages.typed,
        once=secrets.token_hex,
        today=datetime.date.today,
        file_name=os.path.basename(path),
    )

    @app.before_request
    def admit() -> None:
        if isinstance(request.routing_exception, SecurityError):  # another Host
            raise Forbidden
        if secrets.compare_digest(request.args.get("token", "").encode(), token.encode()):
            session["is_owner"] = True
        if not session.get("is_owner"):
            raise Forbidden
        g.reply, g.names = pages.Reply(), []

    CSRFProtect(app)
    app.register_blueprint(pages.routes)
    app.register_error_handler(HTTPException, _explain)
    app.register_error_handler(beedb.BeedbError, _explain)
    app.after_request(_guard)
    app.teardown_request(_close)
    return app


@pages.routes.get("/")
def home() -> ResponseReturnValue:
    pages.open_series()
    return redirect(url_for("desk.calendar" if g.names else "desk.start"))


@pages.routes.get("/palette.css")
def palette() -> Response:
    return Response(palette_css(None), mimetype="text/css")


@pages.routes.url_defaults
def _stay_in_series(endpoint: str, values: dict[str, Any]) -> None:
    if "series" in g and not values.get("series"):
        values["series"] = g.series.name


def _explain(error: Exception) -> ResponseReturnValue:
    if isinstance(error, Forbidden):
        text = "This desk is not open to you. Use the whole address that was printed when it last started.\n"
        return Response(text, 403, mimetype="text/plain")
    if isinstance(error, RequestEntityTooLarge):
        reply = pages.Reply(error="That is far too much to send. Choose a smaller file, or paste less.")
        return pages.go_to(pages.here() + "#error", reply)
    message, status = "The desk has no such page.", 404
    if isinstance(error, beedb.BeedbError):
        message, status = error.message, 409
    elif isinstance(error, CSRFError):
        message, status = "That form did not come from this desk, so nothing was changed.", 400
    elif isinstance(error, HTTPException) and error.code == 500:
        message, status = "The desk has a fault. The window that it was started from has the details.", 500
    return render_template("error.html", message=message), status


def _guard(response: Response) -> Response:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
    return response


def _close(error: BaseException | None) -> None:
    if "db" in g:
        g.db.close()
