import hashlib
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from beedb.lexicon import named
from beedb.sources import download
from tests.helpers import ANSWERS, WORDS, as_json, error, lines, run, terminal
from tests.sources.test_hunspell import AFF, DIC

BODY = "\n".join(WORDS).encode()


@pytest.fixture
def site():
    """A loopback server, whose `pages` a test may change."""
    finished = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if self.path == "/slow":
                finished.wait(30)
                return
            body = server.pages.get(self.path)
            self.send_response({"/moved": 302, "/busy.aff": 429}.get(self.path, 404 if body is None else 200))
            self.send_header("Location", "/list")
            if self.path == "/chunked":
                self.send_header("Transfer-Encoding", "chunked")
            else:
                self.send_header("Content-Length", len(body or b"") + 50 * (self.path == "/cut"))
            self.end_headers()
            self.wfile.write(body or b"")

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.pages = {
            "/list": BODY,
            "/cut": BODY,
            "/chunked": b"fff\r\n" + BODY,
            "/page": b"<!doctype html>" + BODY,
        }
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        finished.set()
        server.shutdown()


def test_a_redirect_is_followed_and_the_checksum_recorded(site):
    run(f"ingest {site.url}/moved")
    assert lines("solve c ahiort") == ANSWERS
    (source,) = as_json("info")["sources"]
    assert (source["name"], source["sha256"]) == (f"{site.url}/moved", hashlib.sha256(BODY).hexdigest())


def test_enable_is_a_name_for_its_url(site, monkeypatch):
    assert named.NAMED_URLS == {"enable": "https://norvig.com/ngrams/enable1.txt"}
    monkeypatch.setitem(named.NAMED_URLS, "enable", f"{site.url}/list")
    run("ingest enable")
    assert lines("solve c ahiort") == ANSWERS


def test_the_cache_serves_until_a_refresh_succeeds(site):
    run(f"ingest {site.url}/list")
    site.pages["/list"] = site.pages["/page"]
    error(f"ingest {site.url}/list --refresh")
    assert "cache" in run(f"ingest {site.url}/list").stderr
    assert lines("solve c ahiort") == ANSWERS
    site.pages["/list"] = b"taco"
    run(f"ingest {site.url}/list --refresh")
    assert lines("solve c ahiort") == ["taco"]


@pytest.mark.parametrize(
    ("page", "cause"),
    [("gone", "404"), ("cut", "cut off"), ("chunked", "cut off"), ("page", "HTML"), ("slow", "timed out")],
)
def test_a_bad_download_is_named_and_kept_nowhere(site, page, cause, monkeypatch):
    if page == "slow":
        monkeypatch.setattr(download, "TIMEOUT_SECONDS", 0.1)
    assert cause in error(f"ingest {site.url}/{page}")
    assert not Path("bee.db").exists()
    assert not download.is_cached(f"{site.url}/{page}")


def test_a_dictionary_brings_its_affix_file(site):
    site.pages = {"/x.dic": DIC.encode(), "/x.aff": AFF.encode()}
    for _ in ("downloaded", "cached"):
        run(f"ingest {site.url}/x.dic")
        assert as_json("word untidied")["is_playable"]
        site.pages = {}


@pytest.mark.parametrize(("name", "cause"), [("busy", "429 .* try again later"), ("gone", "404")])
def test_an_affix_file_that_cannot_be_fetched_is_named(site, name, cause):
    site.pages = {f"/{name}.dic": DIC.encode(), "/plain.dic": BODY}
    assert re.search(f"aff file could not be fetched.*{cause}", error(f"ingest {site.url}/{name}.dic"))
    run(f"ingest {site.url}/plain.dic")


def test_a_terminal_shows_progress(site):
    shown = terminal(f"build {site.url}/list").read()
    assert all(stage in shown for stage in ("Downloading", "Reading", "Computing totals"))
