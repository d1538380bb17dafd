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
    "series.import_": "archive import",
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
        values = value if isinstance(value, list) else [value]
        return " ".join(
            option if item is None or item is True else f"{option} {_typed(item)}" for item in values
        )

    def call(self, name: str, words: Sequence[str], arguments: Mapping[str, object]) -> str:
        command = _COMMANDS.get(name) or name.replace("series.", "archive.").replace(".", " ")
        # A remedy acts on the same file as the command that needs it, unless its `path` is None.
        path = None if arguments.get("path", "") is None else given_path()
        given = [
            self.argument(*option) for option in {**arguments, "path": path}.items() if option[1] is not None
        ]
        return f"'{' '.join(['beedb', command, *map(_typed, words), *given])}'"


def _typed(value: object) -> str:
    """As a shell needs it. The quotes are double, because a whole command is shown within single ones."""
    text = str(value)
    return text if re.fullmatch(r"[\w@%+=:,./-]+", text) else '"' + re.sub(r'(["$`\\])', r"\\\1", text) + '"'
