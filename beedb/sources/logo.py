"""A theme's logo, as plain sRGB pixels. So an SVG's scripts and a photo's metadata are never published."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from urllib.request import DataHandler, Request
from xml.etree import ElementTree

import resvg_py
from PIL import Image, ImageCms, ImageOps

from beedb.errors import SourceError
from beedb.phrases import shortened
from beedb.sources.text import bytes_up_to, naming, whole_text
from beedb.typeface import FONT_FILE, TYPEFACE, undrawable

MOST_BYTES = 20_000_000
MOST_PIXELS = 40_000_000
_BOX = (2400, 600)  # pixels, which is enough for print

_COLOUR_PROPERTIES = {"fill", "stroke", "color", "stop-color", "flood-color", "lighting-color"}
_NO_COLOUR = re.compile(r"none|inherit|currentColor|context-(fill|stroke)|url\(.*|")
_UNKNOWN_RULE = r":root\b|@media(?![^{]*dark)[^{]*"  # a rule for the dark is rightly left out
_COMMENT = r"(?s)/\*.*?(?:\*/|$)"
_ANIMATIONS = ("}set", "}animate", "}animateTransform", "}animateMotion")  # their `fill` is no colour
_EMPTY_SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>'


def read_logo(path: str) -> Image.Image:
    """The logo in an SVG, PNG or JPEG file, cropped and no larger than print needs."""
    with naming(path):
        data = bytes_up_to(
            MOST_BYTES, path, f"it is larger than {MOST_BYTES // 10**6} MB. Save a smaller copy."
        )
        try:
            if path.lower().endswith(".svg") or b"<svg" in data[:1000]:
                data = _rasterised(whole_text(data))
            image = _in_srgb(ImageOps.exif_transpose(_checked_size(data, "PNG", "JPEG")))
        except (OSError, ValueError, SyntaxError) as error:
            raise SourceError("it is not a whole SVG, PNG or JPEG picture. Save it again as one.") from error
        image = image.crop(image.getbbox())
        image.thumbnail(_BOX)
        on_white = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("L")
        if not any(on_white.histogram()[:245]):
            raise SourceError("nothing shows in it on a white page. Use a logo that is made for one.")
    return image


def _checked_size(data: bytes, *formats: str) -> Image.Image:
    """A picture whose size has been checked, and whose pixels are still to be unpacked."""
    with (
        suppress(Image.DecompressionBombError),
        warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning),
    ):
        image = Image.open(io.BytesIO(data), formats=formats)
        if image.width * image.height <= MOST_PIXELS:
            return image
    raise SourceError(f"it has more than {MOST_PIXELS // 10**6} million pixels. Save a smaller copy.")


def _in_srgb(image: Image.Image) -> Image.Image:
    """The image as plain RGBA. Any colour profile is applied, and then dropped with the other metadata."""
    profile = image.info.get("icc_profile")
    if image.mode == "I;16":
        image = image.point(lambda grey: grey / 257)  # Pillow would clip them to white
    plain = image.convert("RGBA")
    if profile:
        if image.mode == "CMYK":
            source = image
        elif image.mode in ("1", "L", "LA", "I", "I;16"):
            source = image.convert("L")
        else:
            source = plain.convert("RGB")
        # Browsers too ignore a profile that is damaged, or is for another kind of picture.
        with suppress(ImageCms.PyCMSError):
            transform = ImageCms.buildTransform(
                io.BytesIO(profile), ImageCms.createProfile("sRGB"), source.mode, "RGB"
            )
            plain = Image.merge("RGBA", (*transform.apply(source).split(), plain.getchannel("A")))
    plain.info.clear()
    return plain


def _rasterised(svg: str) -> bytes:
    if fault := next(_faults(ElementTree.fromstring(svg.strip())), None):
        raise SourceError(f"it has {fault}, which beedb cannot draw. Save the logo as a PNG, and use that.")
    return resvg_py.svg_to_bytes(
        svg,
        width=_BOX[0],
        height=2 * _BOX[1],
        dpi=96,
        skip_system_fonts=True,
        font_files=[FONT_FILE],
        font_family=TYPEFACE,
        serif_family=TYPEFACE,
        sans_serif_family=TYPEFACE,
    )


def _faults(svg: ElementTree.Element) -> Iterator[str]:
    """What resvg would leave out or draw wrongly, and say nothing of."""
    for rule in re.findall(_UNKNOWN_RULE, _style_sheet(svg)):
        yield f"the CSS rule '{shortened(rule.strip(), 60)}'"
    for name, value in dict.fromkeys(_properties(svg)):
        if name in _COLOUR_PROPERTIES and not _is_known_colour(value):
            yield f"the colour '{shortened(value, 60)}'"
        elif name == "transform-box" or ("var(" in value and not name.startswith(("--", "font"))):
            yield f"the style '{name}: {shortened(value, 60)}'"
    for tag in ("image", "feImage", "use"):
        for element in svg.iterfind(f".//{{*}}{tag}"):
            link = element.get("href") or element.get("{http://www.w3.org/1999/xlink}href", "#")
            yield from _faults_of_link(link.strip())
    for text in svg.iterfind(".//{*}text"):
        if lacking := undrawable("".join(text.itertext())):
            yield f"the text '{shortened(' '.join(lacking))}'"
    # In a switch, there is something else to draw in its place.
    if len(svg.findall(".//{*}foreignObject")) > len(svg.findall(".//{*}switch/{*}foreignObject")):
        yield "a part in HTML (a foreignObject)"


def _faults_of_link(link: str) -> Iterator[str]:
    if link.startswith("data:"):
        embedded = DataHandler().data_open(Request(link))
        kind = embedded.headers.get_content_type()
        if kind == "image/svg+xml":
            yield from _faults(ElementTree.fromstring(embedded.read()))
        elif re.fullmatch(r"image/(png|jpe?g|gif|webp)", kind):
            _checked_size(embedded.read(), "PNG", "JPEG", "GIF", "WEBP")
        else:
            yield f"an embedded picture of the type '{shortened(kind)}'"
    elif not link.startswith("#"):
        yield f"a link to the picture '{shortened(link, 60)}'"


def _style_sheet(svg: ElementTree.Element) -> str:
    return re.sub(_COMMENT, "", "".join(style.text or "" for style in svg.iterfind(".//{*}style")))


def _properties(svg: ElementTree.Element) -> Iterator[tuple[str, str]]:
    """Each name and value, from attributes and from CSS."""
    styles = [_style_sheet(svg)]
    for element in svg.iter():
        if not element.tag.endswith(_ANIMATIONS):
            yield from ((name, value.strip()) for name, value in element.items() if name != "style")
            styles.append(re.sub(_COMMENT, "", element.get("style", "")))
    for declaration in re.split(r"[;{}]", ";".join(styles)):
        name, _, value = declaration.partition(":")
        yield name.strip(), value.replace("!important", "").strip()


def _is_known_colour(value: str) -> bool:
    """Whether resvg knows a colour. It would draw an unknown one as black, but refuses it as a background."""
    if not _NO_COLOUR.fullmatch(value):
        try:
            resvg_py.svg_to_bytes(_EMPTY_SVG, background=value, skip_system_fonts=True)
        except ValueError:
            return False
    return True
