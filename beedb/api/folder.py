"""The folder of a daily site: what it has already, and what must not be lost from it."""

import datetime
import os
import re
from collections.abc import Container, Iterable
from pathlib import Path

from beedb.api.files import content_of, remove_drafts
from beedb.errors import BeedbError
from beedb.phrases import listed
from beedb.read.plan import PUBLISHING, Plan, dropped_letters, start_of
from beedb.read.series import honeycombs_of
from beedb.read.snapshot import Snapshot
from beedb.render.site import (
    DAYS,
    MANIFEST,
    OPTIONAL_FILES,
    PAGE,
    SERIES_FILE,
    THEME_FILES,
    Files,
    series_in,
    title_in,
)
from beedb.render.site_days import DAY_MARK, letters_in
from beedb.terms import arg


def require_own_folder(folder: str, series: str, force: bool) -> None:
    """Refuse a folder that has the site of another series or, unless forced, someone's own page."""
    paths = [Path(folder, name) for name in (SERIES_FILE, PAGE) if Path(folder, name).is_file()]
    if not paths:
        return
    owner = series_in(paths[0].read_text("utf-8", errors="replace"))
    if owner not in (None, series):
        raise BeedbError(
            f"{folder} has the site of series '{owner}', and not of '{series}'. "
            f"Choose another {arg('out')}, or empty that folder first."
        )
    if owner is None and paths[0].name == PAGE and not force:
        raise BeedbError(
            f"{paths[0]} is not the page of a series, so it was left alone. "
            f"Choose another {arg('out')}, or remove that file."
        )


def require_look(snapshot: Snapshot, series: str, plan: Plan, folder: str, files: Files) -> None:
    """Refuse to take the look from a site of an older release, whose series could not remember it."""
    if start_of(snapshot, series) or plan.keys() & PUBLISHING:
        return
    paths = [os.path.join(folder, name) for name in THEME_FILES]
    losing = [path for path in paths if os.path.isfile(path)]
    manifest = os.path.join(folder, MANIFEST)
    if title_in(content_of(manifest)) not in (None, title_in(files[manifest])):
        losing.append(manifest)
    if losing:
        raise BeedbError(
            f"The site in {folder} has a look that series '{series}' does not know. "
            f"Give its {arg('theme')} or {arg('title')} once more, and that will be remembered. "
            f"To drop the look, first delete {', '.join(losing)}."
        )


def require_known_days(snapshot: Snapshot, series: str, paths: Iterable[str]) -> None:
    """Refuse to change or remove a day that has begun, if this database never had its puzzle."""
    known = {frozenset(honeycomb.letters) for honeycomb in honeycombs_of(snapshot, series).values()}
    known.update(map(frozenset, dropped_letters(snapshot, series)))
    strange = []
    for path in sorted(paths):
        date, letters = Path(path).stem, letters_in(content_of(path))
        if letters and date <= str(datetime.date.today()) and letters not in known:
            strange.append(date)
    if strange:
        raise BeedbError(
            f"The site has puzzles that this database never had, on {listed(strange, 3)}, and readers "
            "may have played them. Nothing was changed. Use the newest copy of the database. To replace "
            f"those days even so, first delete their files from the site's folder {DAYS}."
        )


def make_folder(folder: str) -> None:
    try:
        os.makedirs(os.path.join(folder, DAYS), exist_ok=True)
    except OSError as error:
        raise BeedbError(
            f"{folder} cannot be made ({error.strerror}). Choose another {arg('out')}."
        ) from error


def leftovers(folder: str, kept: Container[str]) -> list[str]:
    """The files that an earlier run wrote, and that the site no longer has."""
    paths = [os.path.join(folder, name) for name in sorted(OPTIONAL_FILES)]
    found = [path for path in paths if path not in kept and os.path.isfile(path)]
    for day in sorted(Path(folder, DAYS).glob("*.js")):
        path = os.path.join(folder, f"{DAYS}/{day.name}")
        is_stray = path not in kept and re.fullmatch(r"\d{4}-\d\d-\d\d", day.stem)
        if is_stray and content_of(path).startswith(DAY_MARK.encode()):
            found.append(path)
    return found


def tidy(folder: str, strays: list[str]) -> None:
    """Remove these files, and the drafts that a killed run left."""
    for path in strays:
        try:
            Path(path).unlink(missing_ok=True)
        except OSError as error:
            raise BeedbError(
                f"{path} is no longer part of the site, but cannot be removed ({error.strerror}). "
                "Remove it yourself."
            ) from error
    remove_drafts(folder)
    remove_drafts(os.path.join(folder, DAYS))
