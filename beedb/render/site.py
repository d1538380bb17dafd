"""A game to play in a browser. Python works out all that the rules decide, and the page looks it up."""

import datetime
import hashlib
import json
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import chain
from typing import Any
from urllib.parse import urljoin

from beedb.game.alphabet import Alphabet
from beedb.game.honeycomb import flower
from beedb.game.puzzle import Puzzle
from beedb.render.canvas import data_uri, png_of
from beedb.render.html import asset, template, within_a_page
from beedb.render.icons import PREVIEW, icon, preview
from beedb.render.palette import palette, palette_css
from beedb.render.site_days import Day, DayWriter, key_of
from beedb.render.text import Text
from beedb.theme import Theme

PAGE = "index.html"
DAYS = "days"
SERIES_FILE = "beedb-series.js"
_STYLE, _LOGO, _PREVIEW = "beedb-theme.css", "beedb-logo.png", "beedb-preview.png"
_CREDITS = "beedb-credits.txt"
MANIFEST = "beedb-manifest.json"
THEME_FILES = (_STYLE, _LOGO, _PREVIEW)
OPTIONAL_FILES = {*THEME_FILES, _CREDITS}
_LOADED = {"beedb.js", "beedb.css", "beedb.svg", _STYLE, _LOGO}  # the worker keeps these
_LOGO_PIXELS = 112  # high
_UTF8 = "\N{BYTE ORDER MARK}"  # a browser then reads a file as UTF-8, whatever the host says

Files = dict[str, str | bytes]
Notices = Mapping[str, str]  # each credit, and its terms in full

_SCRIPTS = (
    "config dom sight letters calendar host record choices game definitions board panel history taps panels "
    "missed statistics transfer archive nudges arrows hints keys day main"
).split()
# Latin, Greek, Cyrillic and Hebrew, and the ligatures, hyphens and unseen signs that get pasted.
_TYPEABLE = (range(0x20, 0x5F0), range(0x1E00, 0x2070), range(0xFB00, 0xFB07), range(0xFEFF, 0xFF5B))


def single_page(day: Day, series: str | None, writer: DayWriter, theme: Theme, notices: Notices) -> str:
    """The whole game for one puzzle."""
    puzzle, _ = day
    letters = puzzle.honeycomb.center + puzzle.honeycomb.outer
    only = {"date": str(puzzle.date or ""), "letters": letters, "data": ".".join(writer.data(day))}
    described = _series(series or letters, [puzzle])
    return _page(writer.text(puzzle.alphabet), theme, described, only, _loaded_files(theme), notices)


def site_files(
    days: Sequence[Day],
    series: str,
    dates: Sequence[datetime.date],
    writer: DayWriter,
    theme: Theme,
    notices: Notices,
) -> Files:
    """The files of a site, in the order to write them. `dates` are those of the whole series.

    The days come first, so that none is offered before it is there.
    """
    puzzles = [puzzle for puzzle, _ in days]
    text = writer.text(puzzles[-1].alphabet)
    files = {f"{DAYS}/{day[0].date}.js": writer.file(day) for day in days}
    described = _series(series, puzzles) | {
        "runs": _runs(dates),
        "first": str(puzzles[0].date),
        "last": str(puzzles[-1].date),
        "version": _digest(files.values()),
        "topRanks": [rank.rank for rank in text.ranks(puzzles[-1])[-2:]],
    }
    data = json.dumps(described, ensure_ascii=False, separators=(",", ":"))
    others = _loaded_files(theme) | _app_files(theme, text, puzzles[-1].rules.size)
    if notices:
        others[_CREDITS] = _UTF8 + _in_full(notices)
    return {
        **files,
        SERIES_FILE: f"{_UTF8}beedbSeries({data});\n",
        **others,
        "beedb-offline.js": asset("worker/offline.js"),
        PAGE: _page(text, theme, _series(series, []), None, others, notices),
    }


def series_in(text: str) -> str | None:
    """The name of the series in a site's `SERIES_FILE`. A site of format 0007 has it in its page."""
    found = re.search(
        r'(?:^\W*beedbSeries\(\{"name":|"only": null, "runs": .*?"series": )("(?:[^"\\]|\\.)*")', text
    )
    return str(json.loads(found[1])) if found else None


def title_in(manifest: str | bytes) -> str | None:
    try:
        return str(json.loads(manifest)["name"])
    except (ValueError, LookupError, TypeError):
        return None


def _page(
    text: Text,
    theme: Theme,
    series: dict[str, Any],
    only: dict[str, str] | None,
    files: Files,
    notices: Notices,
) -> str:
    """The game's HTML. With an `only` puzzle, it has the `files` within it.

    In a folder, each file has an address that changes with its content.
    """
    addresses = {}
    if not only:
        addresses = {name: f"{name}?{_digest([content])}" for name, content in files.items()}
    config = {
        "series": series,
        "only": only,
        "assets": {name: address for name, address in addresses.items() if name in _LOADED},
        "text": {key: value for key, value in text.all.items() if isinstance(value, str)},
        "months": text.all["months"],
        "edition": _digest([_script()]),
        "url": theme.url,
        "suggest": theme.suggest,
    }
    logo = files.get(_LOGO)
    logo_address = addresses.get(_LOGO)
    if only and isinstance(logo, bytes):
        logo_address = data_uri(logo)
    link_preview = None
    if _PREVIEW in addresses:
        link_preview = (urljoin(theme.url, addresses[_PREVIEW]), *PREVIEW)
    page = template("site.html").render(
        text=text,
        config=config,
        direction=_direction(text("how_to_play")),
        files=files,
        addresses=addresses,
        logo=logo_address,
        own_style=within_a_page(theme.stylesheet),
        preview=link_preview,
        paper=palette(theme.accent)["paper"],
        credits={"names": " · ".join(notices), "notices": _in_full(notices)},
    )
    return page.encode(errors="replace").decode()  # a title from the command line may not be valid text


def _in_full(notices: Notices) -> str:
    return "\n\n".join(f"{credit}\n\n{notice.strip()}\n" for credit, notice in notices.items())


@cache
def _script() -> str:
    script = "\n".join(asset(f"js/{name}.js") for name in _SCRIPTS)
    return f'(() => {{\n"use strict";\n\n{script}}})();\n'


def _loaded_files(theme: Theme) -> Files:
    """What the page needs. In a folder they stand apart, as a strict host forbids them within a page."""
    files: Files = {
        "beedb.js": _script().replace("{edition}", _digest([_script()])),
        "beedb.css": "\n".join([palette_css(theme.accent), asset("site.css"), asset("panels.css")]),
        "beedb.svg": template("icon.svg").render(accent=palette(theme.accent)["accent"]),
    }
    if theme.stylesheet:
        files[_STYLE] = _UTF8 + theme.stylesheet
    if theme.logo:
        files[_LOGO] = png_of(theme.logo, _LOGO_PIXELS, 256)
    return files


def _app_files(theme: Theme, text: Text, size: int) -> Files:
    """What a phone needs to install the game, and other sites to show a link to it."""
    icons = {pixels: (f"beedb-icon-{pixels}.png", icon(theme, pixels)) for pixels in (192, 512)}
    paper = palette(theme.accent)["paper"]
    manifest = {
        "name": text("title"),
        "short_name": text("title"),
        "lang": text("lang"),
        "start_url": "./",
        "display": "standalone",
        "background_color": paper,
        "theme_color": paper,
        "icons": [
            {
                "src": f"{name}?{_digest([png])}",
                "sizes": f"{n}x{n}",
                "type": "image/png",
                "purpose": "any maskable",
            }
            for n, (name, png) in icons.items()
        ],
    }
    files: Files = {**dict(icons.values()), MANIFEST: json.dumps(manifest)}
    if theme.url:
        files[_PREVIEW] = preview(theme, text, size)
    return files


def _series(name: str, puzzles: Sequence[Puzzle]) -> dict[str, Any]:
    """What the page needs to draw these puzzles, with an empty calendar."""
    alphabets = {key_of(puzzle.alphabet): puzzle.alphabet for puzzle in puzzles}
    sizes = {len(puzzle.honeycomb.outer) for puzzle in puzzles}
    return {
        "name": name,
        "runs": [],
        "topRanks": [],
        "first": "",
        "last": "",
        "version": "",
        "alphabets": {
            key: _typing(alphabet.name, alphabet.joins_hyphens) for key, alphabet in alphabets.items()
        },
        "flowers": {size: flower(size)._asdict() for size in sizes},
    }


def _digest(contents: Iterable[str | bytes]) -> str:
    digest = hashlib.sha256()
    for content in contents:
        if isinstance(content, str):
            content = content.encode()
        digest.update(content)
    return digest.hexdigest()[:8]


def _direction(text: str) -> str:
    if any(unicodedata.bidirectional(character) in ("R", "AL") for character in text):
        return "rtl"
    return "ltr"


def _runs(dates: Sequence[datetime.date]) -> list[tuple[str, int]]:
    """Each unbroken run of days, as its first and its length. So a long series costs the reader nothing."""
    runs: list[list[datetime.date]] = []
    for date in dates:
        if runs and (date - runs[-1][-1]).days == 1:
            runs[-1].append(date)
        else:
            runs.append([date])
    return [(str(run[0]), len(run)) for run in runs]


@cache
def _typing(name: str, joins_hyphens: bool) -> dict[str, Any]:
    """How typed text becomes playable letters, found by asking the alphabet about each character."""
    alphabet, folds = Alphabet(name, joins_hyphens), defaultdict(list)
    first = alphabet.letters[0]
    typeable = "".join(map(chr, chain(*_TYPEABLE))) + alphabet.upper(alphabet.letters)
    for character in dict.fromkeys(typeable):
        # A hyphen or a stress mark means something only between letters.
        between = alphabet.normalise(f"{alphabet.letters[-1]}{character}{first}")[1:-1]
        folded = alphabet.normalise(character) if between else ""
        if folded != character and (alphabet.holds(folded) or folded in "".join(alphabet.sequences)):
            folds[folded].append(character)
    return {
        "folds": {folded: "".join(characters) for folded, characters in folds.items()},
        "sequences": alphabet.sequences,
        "capitals": dict(zip(alphabet.letters, alphabet.upper(alphabet.letters), strict=True)),
        "direction": _direction(alphabet.letters),
    }
