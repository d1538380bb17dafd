"""Files of played games: the published game's saved state, and the record that beedb's own site exports.

Only dates, words and puzzles are taken from them. So no account ID gets further than this, even in a message.
"""

import base64
import datetime
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from beedb.errors import SourceError
from beedb.game.alphabet import Alphabet
from beedb.game.puzzle import Puzzle
from beedb.game.rules import LONGEST_WORD, Rules
from beedb.phrases import counted, shortened
from beedb.sources import limits
from beedb.sources.puzzles import puzzle_in
from beedb.sources.tables.json import events_of, values_of
from beedb.sources.tables.text import bare_json
from beedb.sources.text import name_of, naming, small_text
from beedb.terms import call

_GAME = "spelling_bee"
_STORAGE_KEY = r"games-state-([^/]*)"  # the browser's, with the game's name and then the account


class Played(NamedTuple):
    date: datetime.date
    words: list[str]
    others: list[str]  # accepted, but for no points
    gave_up: bool


class GameFile(NamedTuple):
    series: str | None  # only a site's record names one
    days: list[Played]
    puzzles: list[Puzzle]
    warnings: list[str]


def read_games(path: str, alphabet: Alphabet, rules: Rules) -> GameFile:
    text = bare_json(small_text(path))
    with naming(name_of(path)):
        if not text.strip():
            raise SourceError("it is empty. Copy or save your games again.")
        if "beedb1:" in text.lower():
            return _record(_unpacked(text))
        if not text.lstrip().startswith(("{", "[", '"')):
            raise SourceError(
                "it is neither the published game's saved state, which is JSON, nor a record from a beedb "
                f"site, which starts with beedb1. For a hints page and your words, use {call('assist')}."
            )
        found = _saved_state(_documents(text), alphabet, rules)
    return found._replace(warnings=[f"{name_of(path)}: {warning}" for warning in found.warnings])


def _documents(text: str) -> list[Any]:
    return [found.value for found in values_of(events_of([text]))]


def _unpacked(text: str) -> Any:
    """The JSON in a site's code. Mail may have wrapped the code, quoted it, or put words around it."""
    codes = re.findall(r"(?i)beedb1:([^:]*):end", re.sub(r"[\s>]", "", text))
    if len(set(codes)) > 1:
        raise SourceError(f"it has {len(set(codes))} records. Put each in a file of its own.")
    with suppress(IndexError, ValueError, zlib.error, SourceError):
        unpacker = zlib.decompressobj(wbits=31)  # gzip
        data = unpacker.decompress(base64.b64decode(codes[0], validate=True), limits.LARGEST_PASTE)
        if unpacker.eof:
            return _documents(data.decode())[0]
    raise _damaged()


def _damaged() -> SourceError:
    return SourceError("it is not a whole record. On the site, copy the code or save the file again.")


def _record(parcel: Any) -> GameFile:
    try:
        series, saved_days = parcel["series"], list(parcel["days"].items())
        days = []
        for day, saved in saved_days:
            date = _date(day)
            # A word that was entered after the answers were seen was not found.
            late = set(_words(saved.get("late", []), date))
            others = [word for word in _words(saved["others"], date) if word not in late]
            days.append(Played(date, _words(saved["scored"], date), others, bool(saved["gaveUp"])))
    except (TypeError, KeyError, AttributeError):
        raise _damaged() from None
    if not (isinstance(series, str) and series.strip() and series.isprintable()):
        raise _damaged()
    return GameFile(series, [day for day in days if day.words or day.others or day.gave_up], [], [])


def _saved_state(documents: list[Any], alphabet: Alphabet, rules: Rules) -> GameFile:
    states, puzzles, dates_by_id, other_games = [], [], {}, 0
    for game, value in _objects(documents, _GAME, 2):
        if game != _GAME:
            other_games += 1
        elif "centerLetter" in value:
            date = _date(value.get("printDate"))
            puzzles.append(puzzle_in(value, date, alphabet, rules))
            dates_by_id[str(value.get("id"))] = str(date)
        else:
            states.append(value)
    if not (states or puzzles):
        raise SourceError(
            "it holds no Spelling Bee game. A saved state has a printDate, and the words that you found "
            "as its data.answers. Copy it again, after you have played."
        )

    days, undated = [], 0
    for state in states:
        data = _data_of(state)
        if not (data.get("answers") or data.get("isRevealed")):
            continue
        number = state.get("puzzleId") or state.get("puzzle_id")
        day = state.get("printDate") or state.get("print_date") or (number and dates_by_id.get(str(number)))
        if not day:
            undated += 1
            continue
        date = _date(day)
        days.append(Played(date, _words(data.get("answers", []), date), [], data.get("isRevealed") is True))
    if undated and not days:
        raise SourceError("its games have no printDate, so their days are not known. Add that to each.")
    warnings = []
    if undated:
        warnings.append(f"passed over {counted(undated, 'game')} with no printDate.")
    if other_games:
        warnings.append(f"passed over {counted(other_games, 'entry', 'entries')} of other games.")
    return GameFile(None, days, puzzles, warnings)


def _data_of(state: dict[str, Any]) -> dict[str, Any]:
    data = state.get("data", state.get("game_data"))
    return data if isinstance(data, dict) else {}


def _objects(value: Any, game: str, wrappings: int) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each state and puzzle, however deep it lies, with its game. A browser keeps JSON wrapped in strings."""
    if isinstance(value, str) and wrappings and value.startswith(("{", "[")) and "answers" in value:
        yield from _objects(_documents(value), game, wrappings - 1)
    elif isinstance(value, list):
        for item in value:
            yield from _objects(item, game, wrappings)
    elif isinstance(value, dict):
        game = str(value.get("game", game)) if _data_of(value) else game
        is_state = "answers" in _data_of(value) and "centerLetter" not in _data_of(value)
        if is_state or "centerLetter" in value or (game != _GAME and _data_of(value)):
            yield game, value
            return
        for key, inner in value.items():
            named = re.match(_STORAGE_KEY, key)
            yield from _objects(inner, named[1] if named else game, wrappings)


def _date(value: object) -> datetime.date:
    try:
        return datetime.date.fromisoformat(str(value).strip()[:10])
    except ValueError:
        raise SourceError(f"{shortened(repr(value))} is not a date. Write it as 2027-01-31.") from None


def _words(value: object, date: datetime.date) -> list[str]:
    if not isinstance(value, list) or len(value) > limits.MOST_FOUND:
        raise SourceError(f"the words of {date} are not a list of {limits.MOST_FOUND:,} or fewer. Check it.")
    for word in value:
        if not (isinstance(word, str) and re.fullmatch(rf"\s*\S{{1,{LONGEST_WORD}}}\s*", word)):
            raise SourceError(f"on {date}, {shortened(repr(word))} is not a word. Correct it or remove it.")
    return [word.strip() for word in value]
