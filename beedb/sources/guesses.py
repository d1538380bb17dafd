"""Guesses files: whatever a player typed or pasted, to which found words are appended."""

import os
import re

from beedb.errors import SourceError
from beedb.game.guesses import split_guesses
from beedb.sources.text import encoding_of, naming, small_bytes, whole_text
from beedb.terms import arg, call

_HONEYCOMB_NOTE = "# honeycomb: "
# Not whole JSON only: a copy may be cut short, quoted, or have words after it.
_JSON = re.compile(r'\A\s*(\{|\[\s*("|\[|\]\s*\Z))|\{\s*\\?"[^"\n]{1,100}"\s*:')


def is_json(text: str) -> bool:
    return bool(_JSON.search(text))


def unless_json(text: str) -> str:
    if is_json(text):
        raise SourceError(
            "it is JSON, and not a list of guesses. A game's saved state can hold the answers too. "
            "Put the words that you found in a text file, or paste them there from the game's page. "
            f"To add a saved state to your history, use {call('history.import_', 'FILE')}."
        )
    return text


class GuessesFile:
    def __init__(self, path: str) -> None:
        self.path = path

    def _bytes(self) -> bytes:
        is_absent = self.path != "-" and not os.path.exists(self.path)
        return b"" if is_absent else small_bytes(self.path)

    def _text(self) -> str:
        with naming(self.path):
            return unless_json(whole_text(self._bytes()))

    def guesses(self) -> list[str]:
        return split_guesses(self._text())

    def honeycomb(self) -> str | None:
        """The honeycomb that `play` picked for this file, if it did."""
        notes = re.findall(f"(?m)^{_HONEYCOMB_NOTE}(.*)$", self._text())
        return notes[-1] if notes else None

    def note_honeycomb(self, honeycomb: str) -> None:
        self.append([_HONEYCOMB_NOTE + honeycomb])

    def append(self, lines: list[str]) -> None:
        """Add lines in the file's own encoding and line endings, and see them onto the disk."""
        if not lines or self.path == "-":
            return
        with naming(self.path):
            data = self._bytes()
            unfinished = whole_text(data)[-1:] not in ("", "\n")
        encoding = encoding_of(data)
        if encoding in ("utf-16", "utf-32"):  # these would write a second mark, in this machine's order
            encoding += "-le" if data.startswith(b"\xff") else "-be"
        newline = "\r\n" if "\r\n".encode(encoding) in data else "\n"
        text = newline.join(lines) + newline
        if unfinished:
            text = newline + text
        try:
            with open(self.path, "ab") as file:
                file.write(text.encode(encoding))
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            raise SourceError(
                f"{self.path}: the guesses cannot be saved ({error.strerror}). "
                f"Name another file with {arg('guesses_file')}."
            ) from error
