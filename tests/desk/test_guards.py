"""Only its own user gets in, and what they type or upload does no harm."""

import io
import os
import re
import signal
import socket
import subprocess
import zipfile
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from werkzeug.datastructures import FileStorage

import beedb
from tests.desk.visitor import Visitor, file_bytes
from tests.helpers import LOGO, PROGRAM, error, run, write_list
from tests.series.helpers import day

PAGES = (
    "/calendar",
    f"/day/{day(1)}",
    "/words",
    "/suggestions",
    "/edits",
    "/find",
    "/find/cahiort",
    "/publish",
)
OTHERS = ("/", "/start", "/progress", "/site", f"/day/{day(1)}/play", "/static/desk.css", "/nowhere")


def upload(name, content):
    return FileStorage(io.BytesIO(content), name)


def test_the_command_prints_its_address_opens_it_and_stops_at_ctrl_c():
    Path("browser").write_text('#!/bin/sh\necho "$1"')
    Path("browser").chmod(0o755)
    env = {**os.environ, "BROWSER": os.path.abspath("browser")}
    with subprocess.Popen([*PROGRAM, "desk"], stdout=subprocess.PIPE, text=True, env=env) as desk:
        try:
            printed, opened = desk.stdout.readline(), desk.stdout.readline()
            assert re.fullmatch(r"http://127\.0\.0\.1:\d+/\?token=[\w-]{32}\n", printed)
            assert (opened, "Start a series" in Visitor(printed.strip()).page.text) == (printed, True)
        finally:
            desk.send_signal(signal.SIGINT)
    assert (desk.returncode, os.listdir()) == (0, ["browser"])


def test_it_listens_on_loopback_alone_and_frees_its_port(monkeypatch):
    bound, create = [], socket.create_server
    monkeypatch.setattr(socket, "create_server", lambda address: bound.append(address) or create(address))
    with beedb.open_desk() as first:
        port = urlsplit(first.url).port
        assert "Leave out --port" in error(f"desk --no-browser --port {port}")
    with beedb.open_desk(port=port) as second:
        assert second.url != first.url
        assert Visitor(first.url).page.status == 403
    assert {host for host, _ in bound} == {"127.0.0.1"}


def test_a_file_that_is_no_database_is_refused_at_once():
    assert "list.txt" in error("desk --no-browser --db", write_list(["taco"] * 100))


def test_no_page_opens_without_the_token_or_with_another_host(daily, desk, user):
    stranger = Visitor(desk.url.replace("token=", "token=é".encode().hex()))
    for address in PAGES + OTHERS:
        assert stranger.get(address).status == 403
        assert user.get(address, Host="example.org").status == 403
        assert user.get(address).status == (404 if address == "/nowhere" else 200)
    assert "Set-Cookie" not in stranger.get(desk.url, Host="example.org").headers


def test_no_form_is_taken_without_its_csrf_token_or_by_a_get(daily, user):
    before, tried = file_bytes(), set()
    for address in (*PAGES, "/start"):
        page = user.get(address)
        for form, (action, _) in page.forms.items():
            tried.add(form)
            assert user.send(form, page=page, csrf_token="").status == 400
            user.get(action)
    assert {"reroll", "remove", "plan", "look", "start"} < tried
    assert (file_bytes(), os.listdir()) == (before, ["bee.db"])


def test_users_text_stays_text(daily, user):
    text = '"><script>alert(1)</script>{{ 7 * 7 }}'
    run("words define taco", text, "--reason", text)
    run("archive set tomorrow c ahiort --series", text)
    user.get("/publish?series=daily")
    pages = [user.send("look", title=text), user.send("look", url=text)]
    pages += [user.get(address + "?series=daily&words=%3Cscript%3Ealert") for address in PAGES]
    pages += [
        user.send("look", logo=upload(text + ".png", b"no picture")),
        user.get("/find?center=%3Cscript%3Ealert"),
    ]
    assert [page.url for page in pages if "<script>alert" in page.html or page.status != 200] == []
    assert text in user.get(f"/day/{day(1)}?series=daily").text


def test_a_file_goes_beside_the_database_whatever_it_or_its_series_is_called(daily):
    os.mkdir("home")
    os.rename("bee.db", "home/bee.db")
    run("archive set today c ahiort --series ../up --db home/bee.db")
    with beedb.open_desk("home/bee.db") as desk:
        user = Visitor(desk.url)
        user.get("/publish?series=../up")
        user.send("look", logo=upload("../../logo.svg", LOGO.encode()), out="..", theme="../theme.toml")
        user.send("look", do="publish", out="..")
    assert os.listdir() == ["home"]
    assert sorted(os.listdir("home")) == ["bee.db", "up-logo.png", "up-site", "up-theme.toml"]


def test_a_path_in_the_place_of_an_upload_is_not_read(daily, user):
    user.get("/suggestions")
    assert "has no words" in user.send("check", list=os.path.abspath(write_list(["taco"]))).error


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ({"list": ("list.txt", 1_000_001)}, "“Or upload a list” takes a file of up to 1 MB"),
        ({"list": ("list.txt", 50_000_001)}, "far too much to send"),
        ({"words": " ".join(f"word{n}" for n in range(501))}, "“Words” takes up to 500"),
    ],
)
def test_too_much_is_refused(daily, user, typed, said):
    if "list" in typed:
        typed = {"list": upload(typed["list"][0], b"a" * typed["list"][1])}
    user.get("/suggestions")
    assert said in user.send("check", **typed).error


def test_the_zip_never_has_the_database(daily, user):
    run("publish --out . --ahead 0")
    names = zipfile.ZipFile(io.BytesIO(user.get("/site").content)).namelist()
    assert ("index.html" in names, "bee.db" in names) == (True, False)
