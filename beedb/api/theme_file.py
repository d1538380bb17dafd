"""Reading and changing the keys of a series' theme file."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

import tomlkit

from beedb.api.arguments import PathName
from beedb.api.files import unused_path, write_files
from beedb.api.plan import changed
from beedb.api.scheduling import series_to_fill
from beedb.api.transactions import OpenFile
from beedb.errors import SourceError
from beedb.phrases import as_list
from beedb.read.plan import Plan, plan_of
from beedb.read.series import series_named
from beedb.render.canvas import png_of
from beedb.render.palette import palette
from beedb.sources.logo import read_logo
from beedb.sources.settings import read_toml
from beedb.sources.text import small_text
from beedb.sources.theme import theme_of
from beedb.terms import arg
from beedb.write.plan import store_plan


def theme_keys(file: OpenFile, series: str | None) -> dict[str, str]:
    with file.reading() as snapshot:
        plan = plan_of(snapshot, series_named(snapshot, series))
    keys = {key: str(value) for key, value in _keys_in(plan, "theme").items()}
    if title := plan.get("title") or _keys_in(plan, "text").get("title"):
        keys["title"] = str(title)
    with suppress(SourceError):  # a colour that cannot be read stays as it is written
        if "accent" in keys and (colour := theme_of({"accent": keys["accent"]}, os.curdir).accent):
            keys["accent"] = "#" + bytes(colour).hex()
    return keys


def _keys_in(plan: Plan, name: str) -> dict[str, Any]:
    """What one of the plan's files sets. A file that has been deleted sets nothing."""
    if not os.path.isfile(plan.get(name, "")):
        return {}
    return read_toml(plan[name], may_be_empty=True)


def change_theme(
    file: OpenFile, series: str | None, given: Mapping[str, str], logo: PathName | None, forget: Iterable[str]
) -> str:
    keys, forget = dict(given), as_list(forget)
    with file.writing() as transaction:
        series = series_to_fill(transaction, series)
        plan = plan_of(transaction, series)
        path = plan.get("theme") or unused_path(transaction.path, series, "theme.toml")
        folder = os.path.dirname(path) or os.curdir
        theme_of(keys, folder, arg)  # this refuses a bad value before anything is written

        files: dict[str, str | bytes] = {}
        if logo is not None:
            image, copy = read_logo(os.fspath(logo)), unused_path(transaction.path, series, "logo.png")
            files[copy] = png_of(image, image.height)
            keys["logo"] = os.path.relpath(os.path.realpath(copy), os.path.realpath(folder)).replace(
                os.sep, "/"
            )
        _keys_in(plan, "theme")  # this explains a file that is not TOML
        document = tomlkit.parse(small_text(path) if os.path.isfile(path) else "")
        for key in forget:
            document.pop(key, None)
        document.update(keys)
        if not document:  # a theme has to set something
            document["accent"] = palette(None)["accent"]
        write_files(files | {path: tomlkit.dumps(document)}, True, transaction.path)
        plan = changed(plan, {"theme": path})
        if "title" in (*keys, *forget):
            # The plan's own title wins over that of its text file, and both win over the theme's.
            is_hidden = "title" in keys and "title" in _keys_in(plan, "text")
            plan = changed(plan, {"title": keys["title"] if is_hidden else False})
        store_plan(transaction, series, plan)
    return str(path)
