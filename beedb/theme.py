"""A theme: the name, colour, logo, style sheet and addresses that make a game a publisher's own."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

Colour = tuple[int, int, int]  # red, green and blue, from 0 to 255


@dataclass(frozen=True)
class Theme:
    title: str | None = None
    accent: Colour | None = None
    logo: "Image | None" = None
    stylesheet: str = ""
    url: str = ""
    suggest: str = ""
