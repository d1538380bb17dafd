"""How the command line spells the library's arguments and calls."""

import re
from collections.abc import Mapping, Sequence

from beedb.cli.base import given_path
from beedb.terms import Terms

_OPTIONS = {
    "path": "db",
    "first": "from",
    "last": "to",
    "with_letters": "with",
    "without_letters": "without",
    "max_endings": "max-ending",
    "number": "word",
    "pangrams": "pangram",
    "guesses_file": "guesses",
}
_COMMANDS = {
    "series.generate": "generate --days N --series NAME",
    "series.change_plan": "archive plan",
    "series.publish": "publish",
    "series.import_": "archive import",
    "history.import_": "history import",
    "history.save": "assist",
}


class CommandTerms(Terms):
    def argument(self, name: str, value: object) -> str:
        option = "--" + _OPTIONS.get(name, name.replace("_", "-"))
        if value is False:
            return f"--no-{option[2:]}"
        if isinstance(value, float):
            value = f"{value:g}"
        if isinstance(value, dict):
            value = [f"{key}={item:g}" for key, item in value.items()]
        if not isinstance(value, list):
            value = [value]
        return " ".join(_with_value(option, item) for item in value)

    def call(self, name: str, words: Sequence[str], arguments: Mapping[str, object]) -> str:
        command = _COMMANDS.get(name) or name.replace("series.", "archive.").replace(".", " ")
        # A remedy acts on the same file as the command that needs it, unless its `path` is None.
        options = dict(arguments)
        if options.get("path", "") is not None:
            options["path"] = given_path()
        given = [self.argument(name, value) for name, value in options.items() if value is not None]
        line = " ".join(["beedb", command, *map(_typed, words), *given])
        return f"'{line}'"


def keyword_of(option: str) -> str:
    """The library's name for an option, which may be written with or without its dashes."""
    option = option.removeprefix("--")
    keywords = {spelled: keyword for keyword, spelled in _OPTIONS.items()}
    return keywords.get(option, option.replace("-", "_"))


def _with_value(option: str, value: object) -> str:
    if value is None or value is True:
        return option
    return f"{option} {_typed(value)}"


def _typed(value: object) -> str:
    """A value as a shell needs it. Its quotes are double, as a whole command is shown within single ones."""
    text = str(value)
    if re.fullmatch(r"[\w@%+=:,./-]+", text):
        return text
    return '"' + re.sub(r'(["$`\\])', r"\\\1", text) + '"'
