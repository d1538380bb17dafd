"""Small TOML files: rules, themes, and the text that readers of a puzzle see."""

import os
import re
import tomllib
from typing import Any

from beedb.errors import SourceError, UsageError
from beedb.game.rulebook import PRESETS, custom_rules, rules_named
from beedb.game.rules import Rules
from beedb.sources.text import small_text

USE_SLASHES = 'In a path, use / in place of \\, as in "art/logo.png".'


def read_toml(path: str, may_be_empty: bool = False) -> dict[str, Any]:
    text = small_text(path)
    # Python refuses to read or print a number of thousands of digits, even as a key.
    if number := re.search(r"\b\d[\da-fA-Fox_]{100}", text):
        line = text.count("\n", 0, number.start()) + 1
        raise SourceError(f"{path}: line {line:,} has a number of more than 100 digits. Correct it.")
    try:
        settings = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        remedy = "Correct it."
        if re.search(r"=\s*[“”‘’„«]", text):
            remedy = 'Use straight quotes, as in title = "Bee".'
        elif "\\" in text and re.search("(?i)escape|hex value", str(error)):
            remedy = USE_SLASHES + " In other text, type it twice."
        raise SourceError(f"{path}: it is not valid TOML ({error}). {remedy}") from error
    if not (settings or may_be_empty):
        raise SourceError(f"{path}: it sets nothing. Check that it was saved, or leave it out.")
    return settings


def read_rules(source: str) -> Rules:
    """A preset, or else a file."""
    if rules := rules_named(source):
        return rules
    if not os.path.exists(source):
        raise UsageError(
            f"There are no rules called '{source}'. Choose from {', '.join(PRESETS)}, or name a TOML file."
        )
    try:
        return custom_rules(read_toml(source))
    except UsageError as error:
        raise SourceError(f"{source}: {error}") from error
