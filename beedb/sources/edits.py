"""Reading back what `beedb words list` prints, as plain text, CSV or JSON."""

import csv
import io
import json
import re
import unicodedata
from collections.abc import Iterable
from typing import Any

from beedb.errors import SourceError
from beedb.game.edits import ACTIONS, BONUS, ORIGINS, USER, Edit
from beedb.phrases import shortened
from beedb.sources.locate import label_of, small_text
from beedb.sources.naming import naming

_FIELDS = ("word", "action", "origin", "reason")
_REMEDY = "Give rows of a word, an action, an origin and a reason."


def read_edits(path: str) -> list[Edit]:
    with naming(label_of(path)):
        text = re.sub(r"\Asep=.$", "", small_text(path), flags=re.MULTILINE)  # a spreadsheet's note to itself
        try:
            records = _json_records(text) if text.lstrip().startswith("[") else _table_records(text)
        except (ValueError, RecursionError, csv.Error) as error:
            raise SourceError(f"it cannot be read as edits ({error}). {_REMEDY}") from error
        return [_edit_of(place, record) for place, record in records]


def checked(edits: Iterable[Edit]) -> list[Edit]:
    return [_edit_of(f"edit {number}", vars(edit)) for number, edit in enumerate(edits, 1)]


def _json_records(text: str) -> list[tuple[str, Any]]:
    return [(f"item {number}", record) for number, record in enumerate(json.loads(text), 1)]


def _table_records(text: str) -> list[tuple[str, Any]]:
    # The first delimiter is the real one: a word has none, though a reason may have any.
    first_row = next((line for line in text.split("\n") if line.strip() and not line.startswith("#")), "")
    delimiter = next((c for c in first_row if c in "\t,;"), "\t")
    has_header = "action" in (cell.strip(' "').lower() for cell in first_row.split(delimiter)[1:])
    is_plain = delimiter == "\t" and not has_header
    reader = csv.reader(
        io.StringIO(text),
        delimiter=delimiter,
        quoting=csv.QUOTE_NONE if is_plain else csv.QUOTE_MINIMAL,
        skipinitialspace=True,
        strict=True,
    )
    rows = [(reader.line_num, row) for row in reader if "".join(row).strip() and not row[0].startswith("#")]
    names = list(_FIELDS)
    if rows and {"word", "action"} <= set(labels := [cell.strip().lower() for cell in rows[0][1]]):
        names, rows = labels, rows[1:]
    return [(f"line {line}", dict(zip(names, map(_unguarded, row), strict=False))) for line, row in rows]


def _unguarded(cell: str) -> str:
    """Undo the apostrophe that keeps a spreadsheet from taking a cell for a formula."""
    return cell[1:] if cell.startswith(("'=", "'+", "'-", "'@")) else cell


def _edit_of(place: str, record: Any) -> Edit:
    fields = record if isinstance(record, dict) else {}
    word, action, origin, reason = (str(fields.get(name) or "").strip() for name in _FIELDS)
    word, action, origin = unicodedata.normalize("NFC", word), action.lower(), origin.lower() or USER
    if not word or not all(unicodedata.category(c)[0] in "LM" or c == "·" for c in word):
        raise SourceError(f"{place}: '{shortened(word)}' is not a word. {_REMEDY}")
    for name, value, choices in (("action", action, ACTIONS), ("origin", origin, ORIGINS)):
        if value not in choices:
            raise SourceError(
                f"{place}: the {name} is '{shortened(value)}', not {' or '.join(choices)}. {_REMEDY}"
            )
    if action == BONUS and origin != USER:
        raise SourceError(f"{place}: only the origin {USER} makes bonus words. {_REMEDY}")
    return Edit(word, action, origin, reason.encode(errors="replace").decode())
