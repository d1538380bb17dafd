"""The one typeface of pictures, and of the text in an SVG logo."""

from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

import uharfbuzz

TYPEFACE = "Noto Sans"
FONT_FILE = str(files("fontpkg_noto_sans") / "files" / "NotoSans[wdth,wght].ttf")
EM = 1000  # in the font's units


class Run(NamedTuple):
    """Some text, as glyphs and their places in the font's units."""

    text: str
    is_bold: bool
    glyphs: tuple[tuple[int, int, int], ...]
    ems: float

    @property
    def is_drawable(self) -> bool:
        return all(glyph != 0 for glyph, _, _ in self.glyphs)


@cache
def _font(is_bold: bool) -> uharfbuzz.Font:
    loaded = uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(FONT_FILE)))
    loaded.set_variations({"wght": 700 if is_bold else 400})
    return loaded


@lru_cache(1 << 14)
def shape(text: str, is_bold: bool = False) -> Run:
    """The glyphs that draw a text. One that the font lacks is glyph 0."""
    buffer = uharfbuzz.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    uharfbuzz.shape(_font(is_bold), buffer)
    glyphs, x = [], 0
    for info, place in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        glyphs.append((info.codepoint, x + place.x_offset, place.y_offset))
        x += place.x_advance
    return Run(text, is_bold, tuple(glyphs), x / EM)


@cache
def outline(glyph: int, is_bold: bool) -> str:
    """A glyph's outline, as the data of an SVG path. A space has none."""
    steps = []

    def add(command: str, *numbers: float) -> None:
        steps.append(command + " ".join(str(round(number)) for number in numbers))

    pen = uharfbuzz.DrawFuncs()
    pen.set_move_to_func(lambda x, y, _: add("M", x, y))
    pen.set_line_to_func(lambda x, y, _: add("L", x, y))
    # A TrueType font has no cubic curves.
    pen.set_quadratic_to_func(lambda control_x, control_y, x, y, _: add("Q", control_x, control_y, x, y))
    pen.set_close_path_func(lambda _: add("Z"))
    _font(is_bold).draw_glyph(glyph, pen, None)
    return "".join(steps)


def undrawable(text: str) -> list[str]:
    """The characters that the font lacks."""
    return [c for c in dict.fromkeys(text) if not c.isspace() and not shape(c).is_drawable]
