"""Reading back what `beedb words list` prints, as plain text, a table or JSON."""

import unicodedata
from collections.abc import Iterable
from typing import Any

from beedb.errors import SourceError
from beedb.game.edits import ACTIONS, BONUS, ORIGINS, USER, Edit
from beedb.phrases import shortened
from beedb.sources.formats.table import label
from beedb.sources.locate import label_of
from beedb.sources.records import read_records
from beedb.sources.text import naming

_FIELDS = ("word", "action", "origin", "reason")
_REMEDY = "Use a saved list of edits, in which each row has a word, an action, an origin and a reason."


def read_edits(path: str, encoding: str | None = None) -> list[Edit]:
    with naming(label_of(path)):
        records = read_records(path, encoding, {"word", "action"}.issubset, _FIELDS)
        return [_edit_of(f"line {line:,}", record) for line, record in records]


def checked(edits: Iterable[Edit]) -> list[Edit]:
    return [_edit_of(f"edit {number}", vars(edit)) for number, edit in enumerate(edits, 1)]


def _edit_of(place: str, record: Any) -> Edit:
    fields = {label(key): value for key, value in record.items()} if isinstance(record, dict) else {}
    word, action, origin, reason = (str(fields.get(name) or "").strip() for name in _FIELDS)
    word, action, origin = unicodedata.normalize("NFC", word), action.lower(), origin.lower() or USER
    if not word or not all(unicodedata.category(c)[0] in "LM" or c == "·" for c in word):
        raise SourceError(f"{place}: '{shortened(word)}' is not a word. {_REMEDY}")
    for name, value, choices in (("action", action, ACTIONS), ("origin", origin, ORIGINS)):
        if value not in choices:
            raise SourceError(
                f"{place}: '{shortened(value)}' is not an {name} ({', '.join(choices)}). {_REMEDY}"
            )
    if action == BONUS and origin != USER:
        raise SourceError(f"{place}: the action bonus needs the origin {USER}. {_REMEDY}")
    return Edit(word, action, origin, reason.encode(errors="replace").decode())
