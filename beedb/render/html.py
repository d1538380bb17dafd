"""What the sheet and the site share: their templates, and the shape of a honeycomb."""

import math
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import jinja2

from beedb.render.style import escaped


class Flower(NamedTuple):
    """Cells of radius 50, in a square that reaches `half` from the center's middle."""

    corners: str  # of a cell, as SVG points
    places: list[tuple[float, float]]  # the center's first
    half: float


@cache
def flower(petals: int) -> Flower:
    """Six hexagons tile round a seventh. Any other number are discs on a ring."""
    sides = 6 if petals == 6 else 48
    turns = [math.tau * side / sides for side in range(sides)]
    corners = " ".join(f"{50 * math.cos(turn):.1f},{50 * math.sin(turn):.1f}" for turn in turns)
    reach = 50 * math.sqrt(3) + 7 if petals == 6 else 107 * max(1, 0.5 / math.sin(math.pi / petals))
    turns = [math.tau * petal / petals for petal in range(petals)]
    ring = [(round(reach * math.sin(turn), 1), round(-reach * math.cos(turn), 1)) for turn in turns]
    return Flower(corners, [(0, 0), *ring], round(reach + (47 if petals == 6 else 53)))


@cache
def template(name: str) -> jinja2.Template:
    def printable(value: object) -> object:
        return escaped(value) if type(value) is str else value

    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("beedb.render"),
        autoescape=True,
        finalize=printable,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return environment.get_template(name)


def asset(name: str) -> str:
    """A style sheet or a script, as it is."""
    return files("beedb.render").joinpath("templates", name).read_text("utf-8")
