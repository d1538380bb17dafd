"""How the command line spells the library's arguments and calls."""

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
    "files": "file",
    "number": "word",
    "pangrams": "pangram",
    "guesses_file": "guesses",
}
_COMMANDS = {
    "series.generate": "generate --days N --series NAME",
    "series.import_": "archive import",
    "pick": "generate",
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
        # A remedy has to act on the same file as the command that needs it.
        options = {**arguments, "path": given_path()}
        given = [self.argument(key, value) for key, value in options.items() if value is not None]
        return f"'{' '.join(['beedb', command, *words, *given])}'"


def _typed(value: object) -> str:
    return f'"{value}"' if " " in str(value) else str(value)
