"""Reading word lists: from the names of sources to playable words, and a report on each source."""

import hashlib
from collections.abc import Iterable, Sequence

from beedb.errors import UsageError
from beedb.game.alphabet import Alphabet, combined
from beedb.game.rules import Rules
from beedb.lexicon.named import is_packaged
from beedb.progress import Progress, unwatched
from beedb.sources.entries import Reading, batched, looks_like_word, numbered
from beedb.sources.formats.choose import read_entries
from beedb.sources.locate import label_of, located
from beedb.sources.options import ReadOptions
from beedb.sources.packaged import read_packaged
from beedb.sources.sifter import Sifter, trimmed, ways_in
from beedb.sources.text import naming
from beedb.sources.verdict import Origin, WordList, conclude, sift_source

_IN_MEMORY = "the words given"


def read_word_list(
    sources: Sequence[str],
    alphabet: Alphabet,
    rules: Rules,
    options: ReadOptions,
    progress: Progress = unwatched,
) -> WordList:
    if list(sources).count("-") > 1:
        raise UsageError("Standard input can be read only once. Give '-' once.")
    lists = []
    for source in sources:
        if is_packaged(source):
            lists.append(read_packaged(source, alphabet, rules, options, progress))
            continue
        with naming(label_of(source)):
            sifter = Sifter(alphabet, rules, options)
            lists.append(conclude(sifter, label_of(source), sift_source(source, sifter, progress)))
    return merged(lists)


def merged(lists: Sequence[WordList]) -> WordList:
    if len(lists) == 1:
        return lists[0]
    return WordList(
        sorted({word for one in lists for word in one.words}),
        [report for one in lists for report in one.reports],
        combined([({*one.words, *one.bonus}, one.spelled) for one in lists]),
        {word for one in lists for word in one.bonus},
    )


def sift_words(entries: Iterable[str], alphabet: Alphabet, rules: Rules, options: ReadOptions) -> WordList:
    """As `read_word_list`, for entries that are in memory."""
    sifter, digest = Sifter(alphabet, rules, options), hashlib.sha256()
    sifter.reading.unit = "item"
    with naming(_IN_MEMORY):
        for numbers, batch in batched(enumerate(entries, 1)):
            digest.update("".join(entry + "\n" for entry in batch).encode(errors="replace"))
            sifter.add(numbers, batch)
        return conclude(sifter, _IN_MEMORY, Origin(digest.hexdigest(), "words in memory"))


def written_entries(source: str, options: ReadOptions) -> list[str]:
    """A short list's entries as they stand, playable or not."""
    with naming(label_of(source)), located(source, options.refresh, unwatched, []) as (content, _):
        entries = read_entries(content, Reading(options, looks_like_word))
        texts = (entry for _, text in numbered(entries.batches) if (entry := trimmed(text)))
        return [way for text in texts for way in ways_in(text)[0]]
