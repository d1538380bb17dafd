"""A static host for the working folder, on loopback, that can fail as real ones do."""

import functools
import gzip
import threading
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class Handler(SimpleHTTPRequestHandler):
    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self):
        host = self.server
        host.asked.append(self.path.partition("?")[0])
        if host.cookie and host.cookie not in self.headers.get("Cookie", ""):
            self.send_error(401)
            return
        if host.fault and host.faulty_path in self.path:
            if host.fault == "silent":
                host.closing.wait(60)
            elif host.fault == "error":
                self.send_error(503)
            return
        # The date of a file is only good to the second, and a test republishes faster than that.
        del self.headers["If-Modified-Since"]
        super().do_GET()

    def end_headers(self):
        for name, value in self.server.headers.items():
            self.send_header(name, value)
        super().end_headers()

    def copyfile(self, source, destination):
        data = source.read()
        self.server.gzipped_bytes += len(gzip.compress(data, 6))
        destination.write(data)

    def log_message(self, *arguments):
        pass


class Host(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), functools.partial(Handler, directory=Path.cwd()))
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.other_site = f"http://localhost:{self.server_port}/"
        # Many hosts let a browser keep every file, whatever the manual says.
        self.headers = {"Cache-Control": "max-age=86400"}
        self.asked, self.gzipped_bytes = [], 0
        self.fault, self.faulty_path, self.has_failed = None, "", False
        self.cookie = ""  # that a reader must have, as behind a login
        self.closing = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,)).start()

    def fail(self, fault="down", path=""):
        """From now on, requests that have `path` in them find it "down" or "silent", or get an "error"."""
        self.fault, self.faulty_path, self.has_failed = fault, path, True

    def mend(self):
        self.fault = None

    def __exit__(self, *error):
        self.closing.set()
        self.shutdown()
        super().__exit__(*error)
