"""Edits as `beedb words list` prints them, or as someone types them: plain text, a table or JSON."""

import unicodedata
from collections.abc import Iterable
from typing import Any

from beedb.errors import SourceError
from beedb.game.alphabet import LANGUAGES, Alphabet, typed_spellings
from beedb.game.edits import ACTIONS, ADD, BONUS, DEFINE, ORIGINS, USER, Edit, one_line
from beedb.phrases import shortened
from beedb.sources.formats.table import label
from beedb.sources.locate import label_of
from beedb.sources.records import read_records
from beedb.sources.text import naming

_FIELDS = ("word", "action", "origin", "reason", "spellings", "definition", "from_file")
_REMEDY = "Use a saved list of edits, in which each row has a word, an action, an origin and a reason."


def read_edits(path: str, alphabet: Alphabet, encoding: str | None = None) -> list[Edit]:
    with naming(label_of(path)):
        records = read_records(path, encoding, {"word", "action"}.issubset, _FIELDS)
        return [_edit_of(f"line {line:,}", record, alphabet) for line, record in records]


def checked(edits: Iterable[Edit], alphabet: Alphabet) -> list[Edit]:
    return [_edit_of(f"edit {number}", vars(edit), alphabet) for number, edit in enumerate(edits, 1)]


def _edit_of(place: str, record: Any, alphabet: Alphabet) -> Edit:
    fields = {label(key): value for key, value in record.items()} if isinstance(record, dict) else {}
    text, action, given_origin, reason = (str(fields.get(name) or "").strip() for name in _FIELDS[:4])
    word, action, origin = alphabet.normalise(text), action.lower(), given_origin.lower() or USER
    if not word or not all(unicodedata.category(c)[0] in "LM" or c == "·" for c in word):
        raise SourceError(f"{place}: '{shortened(text)}' is not a word. {_REMEDY}")
    for name, value, choices in (("action", action, ACTIONS), ("origin", origin, ORIGINS)):
        if value not in choices:
            raise SourceError(
                f"{place}: '{shortened(value)}' is not an {name} ({', '.join(choices)}). {_REMEDY}"
            )
    if action in (BONUS, DEFINE) and origin != USER:
        raise SourceError(f"{place}: the action {action} needs the origin {USER}. {_REMEDY}")
    definition = one_line(str(fields.get("definition") or "")) if action == DEFINE else ""
    if action == DEFINE and not definition:
        raise SourceError(f"{place}: '{shortened(text)}' has no definition. Put it in a column of that name.")

    given = fields.get("spellings") or ()
    ways = [str(way) for way in (given if isinstance(given, list | tuple) else str(given).split())]
    # A saved row has an origin, and its word as it was played: a Spanish file's año is no edit of ano.
    if given_origin and _is_played_elsewhere(alphabet.lower(text), word):
        word = alphabet.lower(text)
    elif not ways and action in (ADD, BONUS):
        ways = typed_spellings([text], alphabet).get(word, [])
    # Only a plain no counts as naming the word, since that lets a flagged one be published.
    marked = str(fields.get(label("from_file")) or "").strip().lower() not in ("", "0", "0.0", "false", "no")
    from_file = marked and origin == USER and action in (ADD, BONUS)
    reason = reason.encode(errors="replace").decode()
    return Edit(word, action, origin, reason, tuple(ways), definition, from_file)


def _is_played_elsewhere(text: str, folded: str) -> bool:
    return text != folded and any(not text.strip(language.letters) for language in LANGUAGES.values())
