"""What the sheet and the site share: their templates, styles and scripts."""

from functools import cache
from importlib.resources import files

import jinja2

from beedb.render.style import without_controls


@cache
def template(name: str) -> jinja2.Template:
    """A template that escapes HTML and control characters in the values that it is given."""

    def printable(value: object) -> object:
        if type(value) is str:  # and not Markup, which is escaped already
            return without_controls(value)
        return value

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


def within_a_page(css: str) -> str:
    """Someone's style sheet, made safe to stand between style tags. To CSS it means the same."""
    return css.replace("</", "<\\/")


def asset(name: str) -> str:
    """A style sheet or a script, as it is."""
    return files("beedb.render").joinpath("templates", name).read_text("utf-8")
