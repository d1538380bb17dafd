"""What a database's words add to a pasted hints page."""

from collections.abc import Iterable
from dataclasses import replace

from beedb.api.assist import assist_with
from beedb.api.transactions import OpenFile
from beedb.game.assist import Assistance, with_likely
from beedb.phrases import as_list
from beedb.read.definitions import definitions_of
from beedb.read.words import likeliest_first, unknown_among


def assist(file: OpenFile, page: str, guesses: Iterable[str] | None, letters: str | None) -> Assistance:
    with file.reading() as snapshot:
        found = assist_with(page, guesses, letters, [snapshot.alphabet], [snapshot.rules])
        found = replace(found, unknown=unknown_among(snapshot, found.words))
        found = with_likely(found, likeliest_first(snapshot, found.page.honeycomb))
        return replace(found, defined=definitions_of(snapshot, found.likely or ()))


def unknown_words(file: OpenFile, words: Iterable[str]) -> list[str]:
    with file.reading() as snapshot:
        return unknown_among(snapshot, [snapshot.alphabet.normalise(word) for word in as_list(words)])
