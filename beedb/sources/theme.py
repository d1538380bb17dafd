"""A theme file: the name, colour, logo, style sheet and addresses that make a game a publisher's own."""

import io
import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from beedb.errors import SourceError
from beedb.phrases import shortened
from beedb.sources.settings import read_toml, unknown
from beedb.sources.text import naming, opened, small_text, whole_text

if TYPE_CHECKING:
    from PIL.Image import Image

Colour = tuple[int, int, int]

TYPEFACE = "Noto Sans"
_LOGO_BOX = (2400, 600)  # pixels, which is enough for print


@dataclass(frozen=True)
class Theme:
    title: str | None = None
    accent: Colour | None = None
    logo: "Image | None" = None
    stylesheet: str = ""
    url: str = ""
    suggest: str = ""


def read_theme(path: str) -> Theme:
    given, folder = read_toml(path), os.path.dirname(path) or os.curdir

    def beside(name: str) -> str:
        if re.match(r"\w\w+://", name):
            raise SourceError(f"'{name}' is an address. Save the file beside the theme, and give its name.")
        return os.path.join(folder, os.path.expanduser(name))

    readers: dict[str, Callable[[str], Any]] = {
        "title": str,
        "accent": _colour,
        "logo": lambda name: _logo(beside(name)),
        "stylesheet": lambda name: small_text(beside(name)),
        "url": _url,
        "suggest": _suggest,
    }
    values = {}
    with naming(path):
        for key, value in given.items():
            if key not in readers:
                raise unknown("key", key, readers, f"A theme has {', '.join(readers)}.")
            if not (isinstance(value, str) and value.strip() and "\0" not in value):
                raise SourceError(f"{key} has to be text in quotes. Correct it, or leave it out.")
            with naming(key):
                values[key] = readers[key](value.strip())
    return Theme(**values)


def _colour(text: str) -> Colour:
    from PIL import ImageColor

    try:
        red, green, blue, *alpha = ImageColor.getrgb(re.sub(r"^(?=[0-9a-fA-F]{6}$)", "#", text))
        if alpha in ([], [255]) and max(red, green, blue) <= 255:
            return red, green, blue
    except ValueError:
        pass
    raise SourceError(
        f'\'{shortened(text)}\' is not a solid colour. Write it as "#1d4e89", "rgb(29, 78, 137)" or "navy".'
    )


def _logo(path: str) -> "Image":
    """Only its pixels are kept, so an SVG's scripts and a photograph's metadata are never published."""
    from PIL import Image, ImageOps

    with naming(path):
        with opened(path) as file:
            data = file.read()
        try:
            is_svg = path.lower().endswith(".svg") or b"<svg" in data[:1000]
            png = _rasterised(whole_text(data), os.path.dirname(path)) if is_svg else data
            image = ImageOps.exif_transpose(Image.open(io.BytesIO(png), formats=("PNG", "JPEG")))
            # Pillow would clip 16-bit greys to white.
            image = (image.point(lambda grey: grey / 257) if image.mode == "I;16" else image).convert("RGBA")
        except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
            raise SourceError("it is not a whole SVG, PNG or JPEG picture. Save it again as one.") from error
        on_white = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("L")
        if not any(on_white.histogram()[:245]):
            raise SourceError("nothing shows in it on a white page. Use a logo that is made for one.")
    image = image.crop(image.getbbox())
    image.thumbnail(_LOGO_BOX)
    return image


def _rasterised(svg: str, folder: str) -> bytes:
    import fontpkg
    import resvg_py

    return resvg_py.svg_to_bytes(
        svg,
        width=_LOGO_BOX[0],
        height=2 * _LOGO_BOX[1],
        dpi=96,
        resources_dir=folder,
        skip_system_fonts=True,
        font_files=[str(fontpkg.path(TYPEFACE))],
        font_family=TYPEFACE,
        serif_family=TYPEFACE,
        sans_serif_family=TYPEFACE,
    )


def _is_on_the_web(text: str) -> bool:
    try:
        parts = urlsplit(text)
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.hostname) and not re.search(r"\s", parts.netloc)


def _url(text: str) -> str:
    """With a slash after a folder's name, so that the files in it can be found from it."""
    if not (_is_on_the_web(text) and text.isprintable()):
        raise SourceError(
            f"'{shortened(text, 80)}' is not a web address. Write it as https://example.org/bee/."
        )
    parts = urlsplit(text.replace(" ", "%20"))
    is_folder = not re.search(r"(?i)(/|\.(s?html?|php|aspx?|jsp))$", parts.path)
    return parts._replace(path=parts.path + "/" * is_folder, fragment="").geturl()


def _suggest(text: str) -> str:
    if not (_is_on_the_web(text) or re.match(r"(?i)mailto:[^\s@]+@[^\s@]", text)) or not text.isprintable():
        raise SourceError(
            f"'{shortened(text, 80)}' is neither a mailto: address nor a web address. "
            "Write it as mailto:puzzles@example.org?subject={word}, or start it with https://."
        )
    if strange := set(re.findall(r"\{\w*\}?", text)) - {"{word}", "{date}"}:
        raise SourceError(f"beedb cannot fill in {min(strange)}. Use only {{word}} and {{date}}.")
    return text.replace(" ", "%20")
