"""Hunspell dictionaries: the stems of a .dic file, expanded by the rules of its .aff file."""

import codecs
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import IO

from beedb.errors import SourceError
from beedb.sources import limits
from beedb.sources.affixes import Affixes, Flags
from beedb.sources.entries import Entries, batched
from beedb.sources.text import decoded, encoding_of, line_batches
from beedb.terms import arg

_LARGEST_AFF = 64 * limits.MIB
_MORPHOLOGY = re.compile(r"\t| +\w\w:")


def read_hunspell(dic: IO[bytes], aff: IO[bytes], named_encoding: str | None) -> Entries:
    rules = aff.read(_LARGEST_AFF + 1)
    if len(rules) > _LARGEST_AFF:
        raise SourceError(f"its .aff file is over {_LARGEST_AFF // limits.MIB} MiB. Check that file.")
    encoding = named_encoding or _declared_encoding(rules)
    # Comments in .aff files are often in some other encoding than the one declared.
    affixes = Affixes(
        rules.decode(encoding_of(rules, encoding), "surrogateescape").lstrip("\ufeff").replace("\r", "\n")
    )
    lines = chain.from_iterable(line_batches(decoded(dic, encoding)))
    # A forbidden form may be listed after the stem that makes it, so all the stems are read first.
    stems = list(_stems(lines, affixes))
    return Entries("Hunspell dictionary", batched(_words(stems, affixes)), encoding=encoding)


def _declared_encoding(aff: bytes) -> str:
    declared = re.search(rb"(?m)^(?:\xef\xbb\xbf)?SET[ \t]+([\w-]+)", aff)
    name = declared[1].decode().removeprefix("microsoft-") if declared else "iso8859-1"  # Hunspell's default
    try:
        "".encode(name)
        return codecs.lookup(name).name
    except (LookupError, ValueError):
        raise SourceError(
            f"its .aff file names an unknown encoding, {name}. Give one with {arg('encoding')}."
        ) from None


def _stems(lines: Iterable[str], affixes: Affixes) -> Iterator[tuple[str, Flags]]:
    for line in lines:
        if not line or line[0] in "\t #/":  # dictionaries use all of these for comments
            continue
        if " " in line or "\t" in line:
            line = _MORPHOLOGY.split(line, maxsplit=1)[0].strip()
        stem, _, flags = line.partition("/")
        if not stem.isdigit():  # the first line is a count
            yield (
                stem.translate(affixes.ignored) if affixes.ignored else stem,
                affixes.flags(flags.partition(" ")[0]),
            )


def _words(stems: list[tuple[str, Flags]], affixes: Affixes) -> Iterator[str]:
    """NOSUGGEST marks taboo words, which no puzzle should accept."""
    unwanted = {affixes.forbidden, affixes.taboo}
    forbidden = {stem for stem, flags in stems if affixes.forbidden in flags}
    forms = chain.from_iterable(
        affixes.forms(stem, flags) for stem, flags in stems if unwanted.isdisjoint(flags)
    )
    return (word for word in forms if word not in forbidden) if forbidden else forms
