"""Anki's export of notes. Its first lines, such as `#guid column:1`, say what the columns are."""

import re
from collections.abc import Iterator
from itertools import islice

from beedb.sources import limits
from beedb.sources.entries import Reading
from beedb.sources.tables.cells import Row, word_columns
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
    is_html = settings.get("html", "").strip().lower() == "true"
    reading.remarks.append("passed over Anki's settings, and any IDs, note types, decks and tags")
    size = top[0].count("\n")

    def rows() -> Iterator[Row]:
        # No later line is a comment, since a note's ID may start with #.
        for row in csv_rows((line for line in text.lines(reading) if line[0] > size), separator):
            if row.filled and row.filled != ["```"]:
                yield row._replace(
                    cells=["" if n in own else _plain(cell, is_html) for n, cell in enumerate(row.cells)]
                )

    rest = rows()
    sample = list(islice(rest, limits.SAMPLE))
    header = settings.get("columns", "").split(separator)
    if "columns" not in settings or header[:2] == ["Front", "Back"]:
        # The front has the words, unless the cards are the other way round.
        header = [""] * min((len(row.cells) for row in sample), default=0)
        fronts = [place for place in range(len(header)) if place not in own][:1]
        if not set(fronts).isdisjoint(word_columns(sample)):
            header = [f"field {place + 1}" for place in range(len(header))]
            header[fronts[0]] = "word"
    return Table("Anki notes", header, sample, rest, separator)


def _plain(field: str, is_html: bool) -> str:
    """A field without its sounds and its HTML."""
    field = re.sub(r"\[sound:[^\]]*\]", " ", field)
    if is_html:
        import html  # its table of entities would slow every build

        field = re.sub(r"(?is)<style.*?</style>|<!--.*?-->|</?(br|div|p|li|td|tr)\b[^<>]*>", " ", field)
        field = html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", field))
    return field.strip()
