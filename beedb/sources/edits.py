"""Edits as `beedb words list` prints them, or as someone types them: plain text, a table or JSON."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from beedb.errors import SourceError
from beedb.game.alphabet import LANGUAGES, Alphabet, typed_spellings
from beedb.game.edits import ACTIONS, ADD, BONUS, DEFINE, ORIGINS, REMOVE, USER, Edit, one_line
from beedb.phrases import counted, listed, shortened
from beedb.sources.entries import Reading
from beedb.sources.locate import label_of
from beedb.sources.options import ReadOptions
from beedb.sources.tables import roles
from beedb.sources.tables.cells import looks_like_word
from beedb.sources.tables.read import read_tables
from beedb.sources.tables.table import Table
from beedb.sources.tables.xlsx import unread_sheets
from beedb.sources.text import naming

_REMEDY = "Give each row a word and an action, under a header such as word,action,reason,definition."


class EditFile(NamedTuple):
    edits: list[Edit]
    passed_over: list[tuple[str, str]]  # the word and the definition of each row with an empty action
    beside: list[Edit]  # the definitions that stand on the row of another action
    warnings: list[str]


def read_edits(path: str, alphabet: Alphabet, encoding: str | None = None) -> EditFile:
    reading = Reading(
        ReadOptions(encoding), looks_like_word, is_word_list=False, takes_options=False, key_role=roles.ACTION
    )
    found = EditFile([], [], [], [])
    label = label_of(path)
    with naming(label):
        for table in read_tables(path, reading):
            has_actions = bool(table.places(roles.ACTION))
            table.header = table.header or list(roles.EDIT)
            if unread := _unread_columns(table):
                found.warnings.append(
                    f"{label}: passed over {counted(len(unread), 'column')} ({listed(unread)}). "
                    "Edits have the columns word, action, reason and definition."
                )
            for number, fields in table.records(roles.EDIT, prose=("reason", "definition")):
                if has_actions and not fields["action"].strip():
                    word = alphabet.normalise(fields["word"].strip())
                    found.passed_over.append((word, one_line(fields["definition"])))
                else:
                    edit, *definition = _edits_of(f"{reading.unit} {number:,}", fields, alphabet)
                    found.edits.append(edit)
                    found.beside.extend(definition)
        if strays := reading.quotes.get("other value"):
            raise SourceError(f"{strays[0]} is not an edit. {_REMEDY}")
    found.warnings.extend(unread_sheets(label, reading))
    return found


def _unread_columns(table: Table) -> list[str]:
    """The names of the columns that hold something, but are no part of an edit."""
    known = {place for role in roles.EDIT.values() for place in table.places(role)[:1]}
    known.update(table.places(roles.BESIDE_EDITS))
    others = (place for place in range(len(table.header)) if place not in known)
    return [table.name(place) for place in others if any(row.at(place) for row in table.rows)]


def checked(edits: Iterable[Edit], alphabet: Alphabet) -> list[Edit]:
    found: list[Edit] = []
    for number, edit in enumerate(edits, 1):
        fields = {name: str(value or "") for name, value in vars(edit).items()}
        found += _edits_of(f"edit {number}", fields | {"spellings": " ".join(edit.spellings)}, alphabet)
    return found


def _edits_of(place: str, fields: Mapping[str, str], alphabet: Alphabet) -> list[Edit]:
    """The edit of a row and, if the row has a definition too, the edit that gives it."""
    text, action, origin, reason, spellings, definition, filed = (fields[name].strip() for name in roles.EDIT)
    word, is_saved = alphabet.normalise(text), bool(origin)
    action, origin = action.lower(), origin.lower() or USER
    if not word or not all(unicodedata.category(c)[0] in "LM" or c == "·" for c in word):
        raise SourceError(f"{place}: '{shortened(text)}' is not a word. {_REMEDY}")
    for name, value, choices in (("action", action, ACTIONS), ("origin", origin, ORIGINS)):
        if value not in choices:
            raise SourceError(
                f"{place}: '{shortened(value)}' is not an {name} ({', '.join(choices)}). {_REMEDY}"
            )
    if action in (BONUS, DEFINE) and origin != USER:
        raise SourceError(f"{place}: the action {action} needs the origin {USER}. {_REMEDY}")
    if action == DEFINE and not definition:
        raise SourceError(f"{place}: '{shortened(text)}' has no definition. Put it in a column of that name.")

    ways = re.findall(r"[^\s;]+", spellings)
    # A saved row has its word as it was played: a Spanish file's año is no edit of ano.
    if is_saved and _is_played_elsewhere(alphabet.lower(text), word):
        word = alphabet.lower(text)
    elif not ways and action in (ADD, BONUS):
        ways = typed_spellings([text], alphabet).get(word, [])
    # Only a plain no counts as naming the word, since that lets a flagged one be published.
    is_named = filed.strip("()").lower() in ("", "0", "0.0", "false", "no")
    from_file = not is_named and origin == USER and action in (ADD, BONUS)
    reason = reason.encode(errors="replace").decode()
    if action == DEFINE:
        return [Edit(word, DEFINE, USER, reason, tuple(ways), one_line(definition))]
    edit = Edit(word, action, origin, reason, tuple(ways), from_file=from_file)
    if action == REMOVE or not definition:
        return [edit]
    return [edit, Edit(word, DEFINE, USER, reason, definition=one_line(definition))]


def _is_played_elsewhere(text: str, folded: str) -> bool:
    return text != folded and any(not text.strip(language.letters) for language in LANGUAGES.values())
