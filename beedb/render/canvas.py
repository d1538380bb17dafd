"""Drawing in SVG. Text goes in as outlines, so a picture looks the same wherever it is opened."""

import base64
import io
import re
from collections import deque
from collections.abc import Iterable, Sequence
from html import escape

import resvg_py
from PIL import Image

from beedb.errors import BeedbError
from beedb.game.honeycomb import flower
from beedb.render.palette import Palette
from beedb.render.style import without_controls
from beedb.typeface import EM, Run, outline, shape, undrawable

_CAPITAL = 0.714  # ems high
_WORD = r"[\S\u00a0\u202f]+"  # a line does not break at a no-break space
_SMALLEST_SHARE = 0.75  # of its size, that text shrinks to before it takes another line


def run(text: str, is_bold: bool = False) -> Run:
    """The glyphs of a text. A character that the font lacks is an error."""
    shaped = shape(text, is_bold)
    if not shaped.is_drawable:
        raise BeedbError(
            f"A picture cannot show '{' '.join(undrawable(text))}' in '{text}', because its font has "
            "only Latin, Greek and Cyrillic letters. Leave it out, or print a sheet instead."
        )
    return shaped


def wrapped(words: Iterable[Run], ems: float, gap: float, hyphen: str = "-") -> list[list[Run]]:
    """The words on lines of this width. One that is wider than a line is cut in two."""
    lines: list[list[Run]] = []
    used = ems  # so the first word starts a line
    waiting = deque(words)
    while waiting:
        word = waiting.popleft()
        if word.ems > ems and len(word.text) > 1:
            half = len(word.text) // 2
            waiting.appendleft(run(word.text[half:], word.is_bold))
            waiting.appendleft(run(word.text[:half] + hyphen, word.is_bold))
        elif used + gap + word.ems > ems:
            lines.append([word])
            used = word.ems
        else:
            lines[-1].append(word)
            used += gap + word.ems
    return lines


def fitted(
    text: str, size: float, width: float, is_bold: bool = False, is_address: bool = False
) -> tuple[list[Run], float]:
    """The lines of a text, and their size: one line if shrinking a little will do.

    An address breaks after a slash and never gains a hyphen, so that it can still be typed in.
    """
    if is_address:
        words = re.findall(r"[^/]+/*|/+", text)
        space, hyphen = "", ""
    else:
        words = re.findall(_WORD, text)
        space, hyphen = " ", "-"
    if not words:
        return [], size
    whole = run(space.join(words), is_bold)
    if whole.ems * size * _SMALLEST_SHARE <= width:
        return [whole], min(size, width / (whole.ems or 1))
    size *= _SMALLEST_SHARE
    lines = wrapped((run(word, is_bold) for word in words), width / size, run(space).ems, hyphen)
    return [run(space.join(word.text for word in line), is_bold) for line in lines], size


class Canvas:
    """An SVG that is being drawn. Colours are given by their names in the palette."""

    def __init__(self, colours: Palette) -> None:
        self._colours = colours
        self._parts: list[str] = []
        self._outlines: dict[str, str] = {}

    def box(self, x: float, y: float, width: float, height: float, colour: str, radius: float = 0) -> None:
        self._parts.append(
            f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" rx="{radius}" '
            f'fill="{self._colours[colour]}"/>'
        )

    def text(
        self, shaped: Run, x: float, y: float, size: float, colour: str = "ink", shift: float = 0
    ) -> None:
        """Draw a text, with `y` halfway up its capitals. It starts at `x`, less `shift` times its width."""
        weight = "b" if shaped.is_bold else "r"
        uses = []
        for glyph, across, up in shaped.glyphs:
            path = outline(glyph, shaped.is_bold)
            if path:
                name = f"{weight}{glyph}"
                self._outlines[name] = path
                uses.append(f'<use xlink:href="#{name}" x="{across}" y="{up}"/>')
        scale = size / EM
        left = x - shift * shaped.ems * size
        base = y + size * _CAPITAL / 2
        self._parts.append(
            f'<g aria-label="{escape(without_controls(shaped.text))}" fill="{self._colours[colour]}" '
            f'transform="matrix({scale:.5f} 0 0 {-scale:.5f} {left:.1f} {base:.1f})">{"".join(uses)}</g>'
        )

    def honeycomb(self, letters: Sequence[str], x: float, y: float, width: float) -> None:
        """Draw a honeycomb round a point. The center's letter comes first, and a letter may be blank."""
        corners, places, half = flower(len(letters) - 1)
        scale = width / (2 * half)
        for place, ((across, down), letter) in enumerate(zip(places, letters, strict=True)):
            left, top = x + across * scale, y + down * scale
            if place == 0:
                fill, ink = "accent", "on-accent"
            else:
                fill, ink = "cell", "ink"
            self._parts.append(
                f'<polygon points="{corners}" fill="{self._colours[fill]}" '
                f'transform="translate({left:.1f} {top:.1f}) scale({scale:.4f})"/>'
            )
            if letter:
                self.text(run(letter, is_bold=True), left, top, 42 * scale, ink, shift=0.5)

    def image(self, png: bytes, x: float, y: float, width: float, height: float) -> None:
        self._parts.append(
            f'<image x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" '
            f'xlink:href="{data_uri(png)}"/>'
        )

    def svg(self, width: int, height: int, pixels: int, description: str = "") -> str:
        outlines = "".join(f'<path id="{name}" d="{path}"/>' for name, path in self._outlines.items())
        return "\n".join(
            [
                '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
                f'role="img" width="{pixels}" height="{round(pixels * height / width)}" '
                f'viewBox="0 0 {width} {height}" preserveAspectRatio="none">',
                f"<title>{escape(without_controls(description))}</title>",
                f"<defs>{outlines}</defs>",
                f'<rect width="{width}" height="{height}" fill="{self._colours["card"]}"/>',
                *self._parts,
                "</svg>\n",
            ]
        )


def rasterised(svg: str) -> bytes:
    return resvg_py.svg_to_bytes(svg, skip_system_fonts=True)


def png_of(image: Image.Image, height: float, colours: int | None = None) -> bytes:
    """An image as a PNG, shrunk to this height if it is higher. Few colours make a far smaller file."""
    image = image.copy()
    image.thumbnail((image.width, max(1, round(height))), Image.Resampling.LANCZOS)
    if colours:
        image = image.quantize(colours)
    file = io.BytesIO()
    image.save(file, "PNG", optimize=True)
    return file.getvalue()


def data_uri(png: bytes) -> str:
    return f"data:image/png;base64,{base64.b64encode(png).decode()}"


def fitted_within(image: Image.Image, width: float, height: float) -> tuple[float, float]:
    scale = min(width / image.width, height / image.height)
    return image.width * scale, image.height * scale
