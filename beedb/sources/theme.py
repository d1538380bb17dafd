"""Reading a theme file, and checking each of its keys."""

import os
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from beedb.errors import SourceError
from beedb.phrases import shortened, unknown
from beedb.sources.settings import USE_SLASHES, read_toml
from beedb.sources.text import naming, small_text
from beedb.theme import Colour, Theme

if TYPE_CHECKING:
    from PIL.Image import Image


def read_theme(path: str) -> Theme:
    """The theme in a TOML file. The files that it names are found from its folder."""
    given = read_toml(path)
    with naming(path):
        return theme_of(given, os.path.dirname(path) or os.curdir)


def theme_of(given: Mapping[str, Any], folder: str, label: Callable[[str], str] = str) -> Theme:
    """The theme with these keys. `label` gives what an error calls a key."""

    def beside(name: str) -> str:
        if re.match(r"\w\w+://", name):
            raise SourceError(f"'{name}' is an address. Save the file beside the theme, and give its name.")
        path = os.path.join(folder, os.path.expanduser(name))
        # In double quotes, TOML has made a tab of the \t in art\title.png.
        if re.search(r"[\\\b\t\n\f\r]", name) and not os.path.exists(path):
            raise SourceError(f"there is no file '{name}'. {USE_SLASHES}")
        return path

    readers: dict[str, Callable[[str], Any]] = {
        "title": str,
        "accent": _colour,
        "logo": lambda name: _logo(beside(name)),
        "stylesheet": lambda name: small_text(beside(name)),
        "url": _url,
        "suggest": _suggest,
    }
    values = {}
    for key, value in given.items():
        if key not in readers:
            raise unknown("key", key, readers, f"A theme has {', '.join(readers)}.")
        if not (isinstance(value, str) and value.strip() and "\0" not in value):
            raise SourceError(f"{label(key)} has to be text in quotes. Correct it, or leave it out.")
        with naming(label(key)):
            values[key] = readers[key](value.strip())
    return Theme(**values)


def _colour(text: str) -> Colour:
    from PIL import ImageColor

    with suppress(ValueError):
        red, green, blue, *alpha = ImageColor.getrgb(_for_pillow(text))
        if alpha in ([], [255]) and max(red, green, blue) <= 255:
            return red, green, blue
    raise SourceError(
        f'\'{shortened(text)}\' is not a solid colour. Write it as "#1d4e89", "rgb(29, 78, 137)" or "navy".'
    )


def _for_pillow(colour: str) -> str:
    """A CSS colour as Pillow reads it: with a # or commas, and with no opacity if it is solid."""
    function = re.fullmatch(r"(rgb|hsl)a?\((.*)\)", colour.lower())
    if not function:
        return re.sub(r"^(?=[0-9a-fA-F]{6}$)", "#", colour)
    parts = re.findall(r"[^\s,/]+", function[2].replace("deg", ""))
    if len(parts) == 4 and re.fullmatch(r"1(\.0*)?|100%|255", parts[3]):
        parts.pop()
    return f"{function[1]}({','.join(parts)})"


def _logo(path: str) -> "Image":
    from beedb.sources.logo import read_logo

    return read_logo(path)


def _is_on_the_web(text: str) -> bool:
    try:
        parts = urlsplit(text)
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.hostname) and not re.search(r"\s", parts.netloc)


def _url(text: str) -> str:
    """The site's address. A folder gets a final slash, so that its files can be found from it."""
    if not (_is_on_the_web(text) and text.isprintable()):
        raise SourceError(
            f"'{shortened(text, 80)}' is not a web address. Write it as https://example.org/bee/."
        )
    parts = urlsplit(text.replace(" ", "%20"))
    is_folder = not re.search(r"(?i)(/|\.(s?html?|php|aspx?|jsp))$", parts.path)
    if is_folder:
        parts = parts._replace(path=parts.path + "/")
    return parts._replace(fragment="").geturl()


def _suggest(text: str) -> str:
    is_address = _is_on_the_web(text) or re.match(r"(?i)mailto:[^\s@]+@[^\s@]", text)
    if not (is_address and text.isprintable()):
        raise SourceError(
            f"'{shortened(text, 80)}' is neither a mailto: address nor a web address. "
            "Write it as mailto:puzzles@example.org?subject={word}, or start it with https://."
        )
    strange = set(re.findall(r"\{\w*\}?", text)) - {"{word}", "{date}"}
    if strange:
        raise SourceError(f"beedb cannot fill in {min(strange)}. Use only {{word}} and {{date}}.")
    return text.replace(" ", "%20")
