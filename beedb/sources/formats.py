"""Choosing the reader for some content. The slower readers are imported only when they are needed."""

import re
from itertools import chain

from beedb.errors import SourceError
from beedb.sources import refusals
from beedb.sources.entries import Entries
from beedb.sources.layouts import read_text
from beedb.sources.options import ReadOptions
from beedb.sources.streams import Content
from beedb.sources.text import decoded, encoding_of
from beedb.terms import arg

# A title in brackets, as in `[words]`, is not JSON.
_JSON = r"""\s*(\{\s*["}']|\[\s*(["'\[{\]]|(-?\d[\d.]*|true|false|null)\s*,|$))"""
_COMMENTS = r"\A(\s*(#|//|```).*\n)++"


def read_entries(content: Content, options: ReadOptions) -> Entries:
    if "xlsx" in content.packing:
        from beedb.sources.workbook import read_workbook

        return read_workbook(content.stream, options)

    refusals.refuse_binaries(content.peek())
    if content.suffix == ".dic" and not options.layout and (aff := content.sibling(".aff")):
        from beedb.sources.hunspell import read_hunspell

        with aff:
            return read_hunspell(content.stream, aff, options.encoding)

    encoding = encoding_of(content.peek(), options.encoding)
    chunks = decoded(content.stream, encoding)
    head = next(chunks)
    uncommented = re.sub(_COMMENTS, lambda found: "\n" * found[0].count("\n"), head)
    if options.layout in (None, "keys") and re.match(_JSON, uncommented):
        from beedb.sources.json_lists import read_json

        return read_json(chain([uncommented], chunks), options)._replace(encoding=encoding)

    if options.layout == "keys":
        raise SourceError(
            f"{arg('layout', 'keys')} is for a JSON object, and this is not one. Leave the option out."
        )
    if options.layout is None:
        refusals.refuse_markup_and_code(head, content.suffix)
        _refuse_bare_stems(head, content.suffix)
    return read_text(head, chunks, content.suffix, options)._replace(encoding=encoding)


def _refuse_bare_stems(head: str, suffix: str) -> None:
    if "/" in head and (suffix == ".dic" or re.match(r"\d+\s*\n", head)):
        flagged = len(re.findall(r"(?m)^\w+/\S", head))
        if flagged > 0.05 * head.count("\n"):
            raise SourceError(
                "it is a Hunspell dictionary, and its stems alone would miss half the words. "
                "Put its .aff file, with the same name, beside the .dic file."
            )
