"""Someone at the desk, without a browser: they follow redirects, keep cookies, and fill in its forms."""

import html
import re
import time
import urllib.request
from html.parser import HTMLParser
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urljoin

from werkzeug.datastructures import MultiDict
from werkzeug.test import encode_multipart


def file_bytes():
    """A change that is refused or undone leaves even these as they were."""
    return Path("bee.db").read_bytes()


class Page(HTMLParser):
    def __init__(self, response):
        super().__init__()
        self.url, self.status, self.headers = response.url, response.status, response.headers
        self.content = response.read()
        self.html = self.content.decode(errors="replace")
        self.forms, self._fields, self._select = {}, MultiDict(), None
        if response.headers.get_content_type() == "text/html":
            self.feed(self.html)

    def handle_starttag(self, tag, pairs):
        given = dict(pairs)
        if tag == "form" and "id" in given:
            self._fields = MultiDict()
            self.forms[given["id"].removesuffix("-form")] = (given["action"], self._fields)
        elif tag == "select":
            self._select = given["name"]
        elif tag == "option" and "selected" in given:
            self._fields.add(self._select, given["value"])
        elif tag == "input" and (
            given.get("type") not in ("checkbox", "radio", "file") or "checked" in given
        ):
            self._fields.add(given.get("name"), given.get("value", "on"))

    def text_of(self, pattern):
        found = re.search(f"(?s){pattern}", self.html)
        return " ".join(html.unescape(re.sub("<.*?>", "", found[1] if found else "")).split())

    @property
    def text(self):
        return self.text_of("<main>(.*)</main>")

    @property
    def error(self):
        return self.text_of('<p id="error".*?>(.*?)</p>')

    @property
    def question(self):
        return self.text_of('<p id="asked">(.*?)</p>')

    @property
    def notes(self):
        return self.text_of('<div role="status">(.*?)</div>')


class Visitor:
    def __init__(self, url):
        self.url = url
        self._opener = urllib.request.build_opener(urllib.request.HTTPCookieProcessor())
        self.page = self.get(url)

    def get(self, address, data=None, **headers):
        request = urllib.request.Request(urljoin(self.url, address), data, headers)
        try:
            response = self._opener.open(request)
        except HTTPError as refusal:
            response = refusal
        with response:
            self.page = Page(response)
        return self.page

    def send(self, form, do=None, page=None, **typed):
        """Send a form of the page as it stands, but for what is typed. None leaves a field out."""
        action, fields = (page or self.page).forms[form]
        fields = fields.copy()
        for name, value in typed.items():
            fields.setlist(name, value if isinstance(value, list) else [value])
        if do:
            action = re.sub(r"do=\w+", f"do={do}", action)
        boundary, body = encode_multipart(fields)
        return self.get(action, body, **{"Content-Type": f'multipart/form-data; boundary="{boundary}"'})

    def answer(self, choice):
        (value,) = re.findall(f'name="answer" value="(\\w+ {choice})"', self.page.html)
        return self.send("question", answer=[*self.page.forms["question"][1].getlist("answer"), value])

    def wait(self):
        """Follow the page that shows progress."""
        while "Refresh" in self.page.headers:
            time.sleep(0.05)
            self.get(self.page.url)
        return self.page
