"""All the colours of a game, light and dark, worked out from one."""

import math
from collections.abc import Callable
from functools import cache

from beedb.theme import Colour

Palette = dict[str, str]  # by the names of the style sheets' custom properties

HONEY = (247, 201, 33)
LEAST_CONTRAST = 4.5  # for text, by WCAG 2
_WHITE, _BLACK = (255, 255, 255), (0, 0, 0)


def _linear(part: int) -> float:
    """The light that one part of an sRGB colour gives, from 0 to 1."""
    share = part / 255
    if share <= 0.04045:
        return share / 12.92
    return math.pow((share + 0.055) / 1.055, 2.4)


def _luminance(colour: Colour) -> float:
    red, green, blue = map(_linear, colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one: Colour, other: Colour) -> float:
    """The contrast ratio of two colours, from 1 to 21."""
    darker, lighter = sorted([_luminance(one), _luminance(other)])
    return (lighter + 0.05) / (darker + 0.05)


def _mixed(base: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(base, other, strict=True))
    return red, green, blue


def _moved(colour: Colour, goal: Colour, is_enough: Callable[[Colour], bool]) -> Colour:
    """The colour, taken only as far towards the goal as it has to go."""
    for step in range(100):
        mixed = _mixed(colour, goal, step / 100)
        if is_enough(mixed):
            return mixed
    return goal


@cache
def palette(accent: Colour | None, is_dark: bool = False) -> Palette:
    """The colours of the light or the dark scheme. Text has enough contrast on every ground."""
    given = accent or HONEY

    def tinted(light: int, dark: int, share: float) -> Colour:
        """The scheme's grey, with a share of the accent in it."""
        if is_dark:
            return _mixed((dark, dark, dark), given, share / 2)
        return _mixed((light, light, light), given, share)

    if is_dark:
        card = tinted(255, 28, 0.04)
        wrong, focus = (255, 154, 144), (138, 180, 248)
        away = _WHITE
        center_contrast = 2.5
    else:
        card = _WHITE
        wrong, focus = (179, 38, 30), (26, 95, 180)
        away = _BLACK
        center_contrast = 1.2
    grounds = {"paper": tinted(255, 17, 0.03), "card": card, "cell": tinted(236, 44, 0.08)}
    # The center has to stand out from the other cells, even if the accent is white, or navy in the dark.
    shown = _moved(given, away, lambda colour: contrast(colour, grounds["cell"]) >= center_contrast)
    is_faint = not is_dark and contrast(shown, _WHITE) <= 2
    glow_share = 0.3 if is_faint else 0.2
    grounds["glow"] = _mixed(card, shown, glow_share)

    def is_legible(colour: Colour) -> bool:
        return all(contrast(colour, ground) >= LEAST_CONTRAST for ground in grounds.values())

    colours = grounds | {
        "line": tinted(218, 54, 0.1),
        "ink": _moved(tinted(24, 243, 0.04), away, is_legible),
        "soft": _moved(tinted(96, 168, 0.06), away, is_legible),
        "wrong": _moved(wrong, away, is_legible),
        "focus": focus,
        "accent": shown,
        "on-accent": max(_WHITE, _BLACK, key=lambda colour: contrast(colour, shown)),
    }
    return {name: "#{:02x}{:02x}{:02x}".format(*colour) for name, colour in colours.items()}


def declarations(colours: Palette) -> str:
    return "; ".join(f"--{name}:{colour}" for name, colour in colours.items())


def palette_css(accent: Colour | None) -> str:
    """Both schemes, as CSS. The device chooses between them until the page's script sets `data-scheme`.

    `:where` lets a publisher's own `:root` rule set the accent in the dark too. The other dark colours
    outrank such a rule, or its light paper would get the dark scheme's light ink.
    """
    others = dict(palette(accent, is_dark=True))
    accents = {name: others.pop(name) for name in ("accent", "on-accent")}

    def dark(when: str) -> str:
        return (
            f":root:where({when}) {{ {declarations(accents)} }}\n:root{when} {{ {declarations(others)} }}\n"
        )

    return (
        f":root {{ {declarations(palette(accent))} }}\n{dark('[data-scheme=dark]')}"
        f"@media (prefers-color-scheme: dark) {{\n{dark(':not([data-scheme])')}}}\n"
    )
