"""Grading a file by how common its words are."""

import os

from beedb.api.paths import PathName
from beedb.game.alphabet import Alphabet
from beedb.lexicon.frequencies import zipf_of_counts
from beedb.sources.frequencies import read_counts
from beedb.sources.locate import label_of
from beedb.write.grades import FrequencyList


def frequency_list(path: PathName | None, alphabet: Alphabet, encoding: str | None) -> FrequencyList | None:
    if path is None:
        return None
    return FrequencyList(
        label_of(os.fspath(path)), zipf_of_counts(read_counts(os.fspath(path), alphabet, encoding))
    )
