"""A site's icon on a phone, and the preview of a link to it. Their honeycombs have no letters."""

import io
import math
from functools import lru_cache

from PIL import Image

from beedb.render.canvas import Canvas, fitted, fitted_within, png_of, rasterised
from beedb.render.palette import palette
from beedb.render.text import Text
from beedb.theme import Theme
from beedb.typeface import undrawable

PREVIEW = (1200, 630)
_BAND = 18  # the height of the stripe along the top of the preview
_GAP = 28  # above each of its texts
_SQUAREST = 1.6  # a logo that is longer than this would be a speck in an icon
_LOGO_DIAGONAL = 78  # of 100. A phone may cut an icon down to a circle 80 across


def icon(theme: Theme, pixels: int) -> bytes:
    """The site's icon, as a PNG. It keeps a margin, since a phone may cut it to a circle."""
    colours = palette(theme.accent)
    logo = theme.logo
    if logo and max(logo.size) <= _SQUAREST * min(logo.size):
        canvas = Canvas(colours)
        width, height = (side * _LOGO_DIAGONAL / math.hypot(*logo.size) for side in logo.size)
        canvas.image(png_of(logo, height * pixels / 100), 50 - width / 2, 50 - height / 2, width, height)
        return _small(canvas.svg(100, 100, pixels), 128)
    canvas = Canvas(
        colours | {"accent": colours["on-accent"], "card": colours["accent"], "cell": "#ffffffb0"}
    )
    canvas.honeycomb([""] * 7, 50, 50, 70)
    return _small(canvas.svg(100, 100, pixels), 16)


def preview(theme: Theme, text: Text, size: int) -> bytes:
    """The picture that goes with a link to the site, as a PNG.

    Text that the font lacks is left out, since the link shows the title beside it anyway.
    """
    width, height = PREVIEW
    canvas = Canvas(palette(theme.accent))
    canvas.box(0, 0, width, _BAND, "accent")
    canvas.honeycomb([""] * size, 930, 324, 440)
    texts = [(text("title")[:90], 84, True), (text("tagline"), 44, False)]
    blocks = [
        fitted(words, points, 600, is_bold) for words, points, is_bold in texts if not undrawable(words)
    ]
    text_height = sum(_GAP + 1.2 * points * len(lines) for lines, points in blocks)
    if theme.logo:
        logo_width, logo_height = fitted_within(theme.logo, 440, 120)
        y = (height + _BAND - logo_height - text_height) / 2
        canvas.image(png_of(theme.logo, logo_height), 70, y, logo_width, logo_height)
        y += logo_height
    else:
        y = (height + _BAND - text_height - _GAP) / 2  # the first text needs no gap above it
    for lines, points in blocks:
        y += _GAP
        for line in lines:
            colour = "ink" if line.is_bold else "soft"
            canvas.text(line, 70, y + 0.6 * points, points, colour)
            y += 1.2 * points
    return rasterised(canvas.svg(width, height, width))


@lru_cache(8)  # a process that publishes again mostly has the same icons
def _small(svg: str, colours: int) -> bytes:
    image = Image.open(io.BytesIO(rasterised(svg))).convert("RGB")
    return png_of(image, image.height, colours)
