"""A theme's logo: its colours, its limits, and the icon that is made from it."""

import base64
import io
import itertools
import math
import struct
import zlib
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageCms

from beedb.sources.theme import read_theme
from tests.helpers import error, run, write_list

MAGENTA = (255, 0, 255)
SQUARE = '<rect width="30" height="10" fill="#ff00ff"/>'


def theme_with(logo):
    return write_list([f'logo = "{logo}"'], "theme.toml")


def svg_with(content):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return write_list([f'<svg {spaces} viewBox="0 0 30 10">{content}</svg>'], "logo.svg")


def published(logo):
    run("archive set 2027-01-01 c ahiort --series s")
    run("site --series s --out public --theme", theme_with(logo))
    return Image.open("public/beedb-logo.png"), Image.open("public/beedb-icon-512.png").convert("RGB")


def png_claiming(width, height):
    Image.new("1", (1, 1)).save(file := io.BytesIO(), "PNG")
    data = file.getvalue()
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def press_profile():
    """An ICC profile for a press whose cyan prints a mid grey, which no other conversion gives."""
    identity = struct.pack(">9i", *(0x10000 * (n % 4 == 0) for n in range(9)))
    lightness = [255, *[128] * 14, 0]  # of each mix of inks, from none to all four
    corners = b"".join(bytes([light, 128, 128]) for light in lightness)
    ramp = bytes(range(256))
    table = b"mft1" + bytes(4) + bytes([4, 3, 2, 0]) + identity + ramp * 4 + corners + ramp * 3
    header = struct.pack(">I4xI12s12x4s88x", 144 + len(table), 0x02100000, b"prtrCMYKLab ", b"acsp")
    return header + struct.pack(">I4sII", 1, b"A2B0", 144, len(table)) + table


@pytest.mark.parametrize("format", ["PNG", "JPEG"])
def test_a_square_logo_is_the_icon_too_and_keeps_inside_the_circle_of_a_mask(small, format):
    Image.new("RGB", (900, 900), MAGENTA).save("logo", format)
    logo, icon = published("logo")
    left, top, right, bottom = ImageChops.invert(icon).getbbox()
    assert (logo.size, icon.getpixel((256, 256))[1] < 10) == ((112, 112), True)
    assert 0.75 * 512 < math.hypot(right - left, bottom - top) <= 0.8 * 512


def test_a_wide_logo_leaves_the_icon_to_a_honeycomb_inside_that_circle(small):
    _, icon = published(svg_with(SQUARE))
    ground = icon.getpixel((0, 0))
    drawn = [
        place for place in itertools.product(range(0, 512, 4), repeat=2) if icon.getpixel(place) != ground
    ]
    assert (ground, icon.getpixel((256, 256))) == ((247, 201, 33), (0, 0, 0))
    assert max(math.dist(place, (256, 256)) for place in drawn) <= 0.4 * 512


def test_a_photo_is_turned_as_its_camera_says_and_loses_its_metadata(small):
    photo, exif = Image.new("RGB", (80, 40), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 40, 40))
    exif[0x0112], exif[0x013B] = 6, "Photographer"
    photo.save("logo.jpg", exif=exif)
    logo, _ = published("logo.jpg")
    assert (logo.size, logo.convert("RGBA").getpixel((20, 10))[0] > 240) == ((40, 80), True)
    assert b"Photographer" not in Path("public/beedb-logo.png").read_bytes()


@pytest.mark.parametrize(
    ("profile", "colour"), [(press_profile(), (119, 119, 119)), (b"damaged", (0, 255, 255))]
)
def test_a_cmyk_logo_is_converted_through_its_profile_which_is_dropped(small, profile, colour):
    Image.new("CMYK", (40, 40), (255, 0, 0, 0)).save("logo.jpg", icc_profile=profile)
    logo, _ = published("logo.jpg")
    assert logo.convert("RGBA").getpixel((20, 20))[:3] == pytest.approx(colour, abs=4)
    assert "icc_profile" not in logo.info


def test_a_logo_with_a_profile_keeps_its_transparency():
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    Image.new("RGBA", (9, 9), (*MAGENTA, 100)).save("logo.png", icc_profile=profile)
    assert read_theme(theme_with("logo.png")).logo.getpixel((0, 0)) == (*MAGENTA, 100)


def test_a_logo_of_16_bit_greys_keeps_its_shade():
    Image.new("I;16", (9, 9), 257 * 100).save("logo.png")
    assert read_theme(theme_with("logo.png")).logo.getpixel((0, 0)) == (100, 100, 100, 255)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('<path style="fill:#1d4e89;fill:color(display-p3 0.1 0.3 0.5)"/>', "the colour 'color(display-p3"),
        ('<path fill="var(--brand)"/>', "the colour 'var(--brand)'"),
        ("<style>.a { stroke: oklch(0.4 0.1 250) }</style>", "the colour 'oklch("),
        ('<linearGradient><stop stop-color="rgb(0 0 9 / 50%)"/></linearGradient>', "the colour 'rgb(0 0 9 /"),
        ('<path opacity="var(--faint)"/>', "the style 'opacity: var(--faint)'"),
        ('<path style="transform-box: fill-box"/>', "the style 'transform-box: fill-box'"),
        ("<style>:root { fill: red }</style>", "the CSS rule ':root'"),
        ("<style>@media screen { path { fill: red } }</style>", "the CSS rule '@media screen'"),
        ('<image href="data:img/png;base64,AAAA"/>', "an embedded picture of the type 'img/png'"),
        ("""<image href="data:image/svg+xml,%3Csvg fill='lab(0 0 0)'/%3E"/>""", "the colour 'lab(0 0 0)'"),
        ('<image href="https://example.org/a.png"/>', "a link to the picture 'https://example.org/a.png'"),
        ('<image xlink:href="a.png"/>', "a link to the picture 'a.png'"),
        ('<use href="parts.svg#bee"/>', "a link to the picture 'parts.svg#bee'"),
        ("<text>Bee <tspan>蜂</tspan></text>", "the text '蜂'"),
        ("<foreignObject/>", "a part in HTML"),
    ],
)
def test_an_svg_that_would_be_drawn_wrongly_is_refused_by_name(small, content, cause):
    message = error("picture c ahiort --theme", theme_with(svg_with(SQUARE + content)))
    assert (f"logo.svg: it has {cause}" in message, "as a PNG" in message) == (True, True)


def test_an_svg_with_what_drawing_programs_usually_write_is_drawn():
    Image.new("RGB", (2, 2), "red").save(dot := io.BytesIO(), "PNG")
    uri = f"data:image/png;base64,{base64.b64encode(dot.getvalue()).decode()}"
    content = f"""<style>/* fill: lab(0 0 0); */
    @media (prefers-color-scheme: dark) {{ .a {{ fill: white }} }}
    a:hover, .a {{ fill: rgb(255 0 255) !important; stroke: none }}</style>
    <switch><foreignObject requiredExtensions="x"/><g color="RED" fill="currentColor" stroke="url(#none) red">
    <rect id="r" class="a" width="30" height="10" stroke="none"><animate fill="freeze"/></rect></g></switch>
    <use xlink:href="#r"/><text font-size="2" y="2" font-family="Arial"> Пчела &amp; bee </text>
    <image x="28" width="2" height="2" href="{uri}"/>"""
    logo = read_theme(theme_with(svg_with(content))).logo
    assert (logo.getpixel((900, 500)), logo.getpixel((1750, 50))) == ((*MAGENTA, 255), (255, 0, 0, 255))


@pytest.mark.parametrize("side", [6400, 10_000, 50_000])
@pytest.mark.parametrize("is_embedded", [False, True])
def test_too_many_pixels_are_refused_before_they_are_unpacked(small, side, is_embedded):
    Path("logo.png").write_bytes(png := png_claiming(side, side))
    within = f'<image href="data:image/png;base64,{base64.b64encode(png).decode()}"/>'
    theme = theme_with(svg_with(within) if is_embedded else "logo.png")
    assert "more than 40 million pixels" in error("picture c ahiort --theme", theme)


def test_a_file_without_end_is_refused(small):
    assert "larger than 20 MB" in error("picture c ahiort --theme", theme_with("/dev/zero"))
