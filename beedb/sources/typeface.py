"""The one typeface of pictures, and of the text in an SVG logo."""

from functools import cache, lru_cache
from typing import NamedTuple

import fontpkg
import uharfbuzz

TYPEFACE = "Noto Sans"
FONT_FILE = str(fontpkg.path(TYPEFACE))
EM = 1000  # in the font's units


class Run(NamedTuple):
    """Some text, as glyphs and their places in the font's units."""

    text: str
    is_bold: bool
    glyphs: tuple[tuple[int, int, int], ...]
    ems: float


@cache
def font(is_bold: bool) -> uharfbuzz.Font:
    loaded = uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(FONT_FILE)))
    loaded.set_variations({"wght": 700 if is_bold else 400})
    return loaded


@lru_cache(1 << 14)
def shape(text: str, is_bold: bool = False) -> Run:
    buffer = uharfbuzz.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    uharfbuzz.shape(font(is_bold), buffer)
    glyphs, x = [], 0
    for info, place in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        glyphs.append((info.codepoint, x + place.x_offset, place.y_offset))
        x += place.x_advance
    return Run(text, is_bold, tuple(glyphs), x / EM)


def undrawable(text: str) -> list[str]:
    """The characters that the font lacks."""
    return [c for c in dict.fromkeys(text) if not c.isspace() and not all(g[0] for g in shape(c).glyphs)]
