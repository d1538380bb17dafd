"""Hunspell dictionaries: the stems of a .dic file, expanded by the rules of its .aff file."""

import codecs
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import IO

from beedb.errors import SourceError
from beedb.phrases import counted
from beedb.sources import limits
from beedb.sources.entries import Entries, Numbered, Reading, numbered
from beedb.sources.formats.affixes import Affixes, Flags
from beedb.sources.text import ask_for_encoding, decoded, encoding_of, line_batches
from beedb.terms import arg

_MORPHOLOGY = re.compile(r"\t| +\w\w:")
_DIRECTIVE = rb"(?m)^(\xef\xbb\xbf)?(SET|TRY|FLAG|LANG|[PS]FX|REP|WORDCHARS)[ \t]"


def read_hunspell(dic: IO[bytes], aff: bytes, reading: Reading) -> Entries:
    """Every form of every stem. The forms have no line numbers."""
    has_content = re.search(rb"(?m)^\s*[^#\s]", aff)
    if has_content and not re.search(_DIRECTIVE, aff.replace(b"\r", b"\n")):
        raise SourceError(
            f"its .aff file is not a Hunspell affix file: it starts {aff[:30]!r}. Fetch it again."
        )
    encoding = reading.options.encoding or _declared_encoding(aff)
    # Comments in .aff files are often in some other encoding than the one declared.
    text = aff.decode(encoding_of(aff, encoding), "surrogateescape").lstrip("\ufeff").replace("\r", "\n")
    if reading.joins_hyphens:
        unwanted, marks = "'’", "an apostrophe"
    else:
        unwanted, marks = "'’-‐‑", "an apostrophe or a hyphen"
    affixes = Affixes(text, unwanted)
    if affixes.unused_count:
        reading.remarks.append(f"did not use {counted(affixes.unused_count, 'rule')} that would add {marks}")
    # A forbidden form may be listed after the stem that makes it, so all the stems are read first.
    stems = list(_stems(numbered(line_batches(decoded(dic, encoding, ask_for_encoding()))), affixes, reading))
    if not affixes.has_rules and sum(bool(flags) for _, flags in stems) > len(stems) / 20:
        raise SourceError(
            "its .aff file has no affix rules, so most forms of each word would be missing. Fetch it again."
        )
    words = _words(stems, affixes)
    batches = iter(lambda: list(islice(words, limits.BATCH)), [])
    return Entries("Hunspell dictionary", (([0] * len(batch), batch) for batch in batches), encoding)


def _declared_encoding(aff: bytes) -> str:
    declared = re.search(rb"(?m)^(?:\xef\xbb\xbf)?SET[ \t]+([\w-]+)", aff)
    if not declared:
        return "iso8859-1"  # Hunspell's default
    name = declared[1].decode().removeprefix("microsoft-")
    try:
        "".encode(name)  # `lookup` alone would accept a codec that is not for text, such as base64
        return codecs.lookup(name).name
    except (LookupError, ValueError):
        raise SourceError(
            f"its .aff file names an unknown encoding, {name}. Give one with {arg('encoding')}."
        ) from None


def _stems(lines: Iterable[Numbered], affixes: Affixes, reading: Reading) -> Iterator[tuple[str, Flags]]:
    for number, line in lines:
        # Dictionaries use all of these for comments, and the first line is a count.
        if not line or line[0] in "\t #/" or line.strip().isdigit():
            kind = "comment" if line.strip() else "blank line"
            reading.pass_over(kind, number, line)
            continue
        if " " in line or "\t" in line:
            line = _MORPHOLOGY.split(line, maxsplit=1)[0].strip()
        stem, _, written = line.partition("/")
        flags = affixes.flags(written.partition(" ")[0])
        if affixes.forbidden in flags:
            reading.pass_over("entry marked as forbidden", number, stem)
        elif affixes.taboo in flags and not reading.options.keep_nosuggest:
            reading.pass_over(
                f"entry marked NOSUGGEST, which {arg('keep_nosuggest', True)} keeps", number, stem
            )
            continue
        if affixes.ignored:
            stem = stem.translate(affixes.ignored)
        yield stem, flags


def _words(stems: list[tuple[str, Flags]], affixes: Affixes) -> Iterator[str]:
    forbidden = {stem for stem, flags in stems if affixes.forbidden in flags}
    forms = chain.from_iterable(
        affixes.forms(stem, flags) for stem, flags in stems if affixes.forbidden not in flags
    )
    if not forbidden:
        return forms
    return (word for word in forms if word not in forbidden)
