"""Reading word lists: from the names of sources to playable words, and a report on each source."""

import hashlib
from collections.abc import Iterable, Sequence

from beedb.errors import UsageError
from beedb.game.alphabet import Alphabet, combined
from beedb.game.rulebook import widest
from beedb.game.rules import Rules
from beedb.kernel import playable
from beedb.lexicon.editorial import offensive
from beedb.lexicon.named import BONUS_MARK, IN_MEMORY, is_packaged
from beedb.progress import Progress, unwatched
from beedb.sources import limits
from beedb.sources.entries import Reading, batched
from beedb.sources.formats.choose import read_entries
from beedb.sources.locate import label_of, located
from beedb.sources.options import ReadOptions, Skipped
from beedb.sources.packaged import read_packaged
from beedb.sources.sifter import Sifter, trimmed, ways_in
from beedb.sources.tables.cells import looks_like_word
from beedb.sources.text import naming
from beedb.sources.verdict import Origin, WordList, conclude, sift_source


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


def read_bonus_list(
    source: str, alphabet: Alphabet, rules: Rules, options: ReadOptions, progress: Progress
) -> WordList:
    """Its words are those that any rules can play, since the file keeps them through a change of rules."""
    found = read_word_list([source], alphabet, widest(rules), options, progress)
    (report,), kept = found.reports, playable(found.words, alphabet, rules)
    if unfit := sorted(set(found.words).difference(kept)):
        report.skipped["not playable by these rules"] = Skipped(len(unfit), tuple(unfit[:3]))
    words = sorted({*found.words, *found.bonus} - offensive(alphabet).among(found.words))
    return WordList(words, [report._replace(name=report.name + BONUS_MARK, kept=len(kept))], found.spelled)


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
    with naming(IN_MEMORY):
        for numbers, batch in batched(enumerate(entries, 1)):
            digest.update("".join(entry + "\n" for entry in batch).encode(errors="replace"))
            sifter.add(numbers, batch)
        return conclude(sifter, IN_MEMORY, Origin(digest.hexdigest(), "words in memory"))


def written_entries(source: str, options: ReadOptions) -> list[str]:
    """A short list's entries as they stand, playable or not."""
    with naming(label_of(source)), located(source, options.refresh, unwatched, []) as (content, _):
        texts: list[str] = []
        for _, batch in read_entries(content, Reading(options, looks_like_word)).batches:
            texts += filter(None, map(trimmed, batch))
            limits.check_count(len(texts), limits.MOST_ROWS, reversed(texts))
    return [way for text in texts for way in ways_in(text)[0]]
