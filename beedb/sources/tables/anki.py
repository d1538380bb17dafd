"""Anki's export of notes. Its first lines, such as `#guid column:1`, say what the columns are."""

import html
import re
from collections.abc import Iterator
from itertools import islice

from beedb.sources import limits
from beedb.sources.entries import Reading
from beedb.sources.tables.cells import Row
from beedb.sources.tables.table import Table
from beedb.sources.tables.text import Text, csv_rows

_SETTINGS = (
    r"\s*(?:```.*\n)?(?:#(?:separator|html|columns|if matches|(?:guid|notetype|deck|tags)(?: column)?):.*\n)+"
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}


def anki_table(text: Text, reading: Reading) -> Table | None:
    top = re.match(_SETTINGS, text.head)
    settings = dict(re.findall(r"#(.*?):(.*)\n", top[0])) if top else {}
    own = {int(n) - 1 for name, n in settings.items() if name.endswith(" column") and n.strip().isdecimal()}
    if not (top and (own or "separator" in settings)):
        return None
    separator = settings.get("separator") or "tab"
    separator = _SEPARATORS.get(separator.strip().lower(), separator[0])
    plain = _without_html if settings.get("html", "").strip().lower() == "true" else str
    reading.remarks.append("passed over Anki's settings, and any IDs, note types, decks and tags")
    size = top[0].count("\n")

    def rows() -> Iterator[Row]:
        # No later line is a comment, since a note's ID may start with #.
        for row in csv_rows((line for line in text.lines(reading) if line[0] > size), separator):
            if row.filled and row.filled != ["```"]:
                yield Row(row.number, ["" if n in own else plain(cell) for n, cell in enumerate(row.cells)])

    rest = rows()
    sample = list(islice(rest, limits.SAMPLE))
    header = [""] * max((len(row.cells) for row in sample), default=0)
    for count, place in enumerate((n for n in range(len(header)) if n not in own), 1):
        header[place] = "front" if count == 1 else f"field {count}"
    if "columns" in settings:
        header = settings["columns"].split(separator)
    return Table("Anki notes", header, sample, rest, separator)


def _without_html(field: str) -> str:
    spaced = re.sub(r"(?i)</?(br|div|p|li)\b[^<>]*>|\[sound:[^\]]*\]", " ", field)
    return " ".join(html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", spaced)).split())
