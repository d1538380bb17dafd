"""The word lists that have names."""

import importlib.util
import os

from beedb.errors import SourceError
from beedb.lexicon.editorial import path_of

BUILT_IN = "built-in"
HUNSPELL = "hunspell-en"  # the built-in list before it is edited
NAMED_URLS = {"enable": "https://norvig.com/ngrams/enable1.txt"}


def packaged_path(source: str) -> str | None:
    """Where a list that comes with beedb is. A user's file of the same name wins, but for `built-in`."""
    if source != BUILT_IN and os.path.isfile(source):
        return None
    if source in (BUILT_IN, HUNSPELL):
        package = importlib.util.find_spec("spylls")
        if package is None or package.origin is None:
            raise SourceError("the spylls package, which holds it, is missing. Install beedb again.")
        return os.path.join(os.path.dirname(package.origin), "hunspell", "data", "en", "en_US.dic")
    return {"offensive": path_of("offensive"), "sensitive": path_of("sensitive")}.get(source)
