"""All the colours of a game, light and dark, worked out from one."""

from collections.abc import Callable
from functools import cache

from beedb.theme import Colour

Palette = dict[str, str]  # by the names of the style sheets' custom properties

HONEY = (247, 201, 33)
LEAST_CONTRAST = 4.5  # for text, by WCAG 2
_WHITE, _BLACK = (255, 255, 255), (0, 0, 0)


def contrast(one: Colour, other: Colour) -> float:
    def luminance(colour: Colour) -> float:
        shares = [part / 255 for part in colour]
        red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    darker, lighter = sorted([luminance(one), luminance(other)])
    return (lighter + 0.05) / (darker + 0.05)


def _mixed(base: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(base, other, strict=True))
    return red, green, blue


def _moved(colour: Colour, goal: Colour, is_enough: Callable[[Colour], bool]) -> Colour:
    """The colour, taken only as far towards the goal as it has to go."""
    return next(filter(is_enough, (_mixed(colour, goal, step / 100) for step in range(101))))


@cache
def palette(accent: Colour | None, is_dark: bool = False) -> Palette:
    given = accent or HONEY

    def tinted(light: int, dark: int, share: float) -> Colour:
        grey = dark if is_dark else light
        return _mixed((grey, grey, grey), given, share / 2 if is_dark else share)

    grounds = {
        "paper": tinted(255, 17, 0.03),
        "card": tinted(255, 28, 0.04) if is_dark else _WHITE,
        "cell": tinted(236, 44, 0.08),
    }
    # The center has to stand out from the other cells, even if the accent is white, or navy in the dark.
    away = _WHITE if is_dark else _BLACK
    shown = _moved(given, away, lambda colour: contrast(colour, grounds["cell"]) >= (2.5 if is_dark else 1.2))
    grounds["glow"] = _mixed(grounds["card"], shown, 0.2 if contrast(shown, _WHITE) > 2 or is_dark else 0.3)

    def legible(colour: Colour) -> Colour:
        return _moved(colour, away, lambda c: min(contrast(c, g) for g in grounds.values()) >= LEAST_CONTRAST)

    colours = grounds | {
        "line": tinted(218, 54, 0.1),
        "ink": legible(tinted(24, 243, 0.04)),
        "soft": legible(tinted(96, 168, 0.06)),
        "wrong": legible((255, 154, 144) if is_dark else (179, 38, 30)),
        "focus": (138, 180, 248) if is_dark else (26, 95, 180),
        "accent": shown,
        "on-accent": max(_WHITE, _BLACK, key=lambda colour: contrast(colour, shown)),
    }
    return {name: "#{:02x}{:02x}{:02x}".format(*colour) for name, colour in colours.items()}


def declarations(colours: Palette) -> str:
    return "; ".join(f"--{name}:{colour}" for name, colour in colours.items())


def palette_css(accent: Colour | None) -> str:
    """The device decides between light and dark until the page's script has set `data-scheme`.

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
