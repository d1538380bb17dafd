"""The player's games, one by one."""

import datetime
import json
from collections.abc import Iterable
from typing import Any

from beedb.errors import DatabaseError
from beedb.game.alphabet import Alphabet
from beedb.game.history import KeptGame
from beedb.game.honeycomb import Honeycomb
from beedb.game.page import Page
from beedb.game.puzzle import Puzzle
from beedb.read.history import IS_OPEN, today
from beedb.read.snapshot import Snapshot
from beedb.read.spellings import spellings_of, spellings_of_day

PICKED = "picked"  # the setting with the honeycomb that `play` picked last

_GAMES = """
SELECT id, series, date, letters, center, rules, alphabet, gave_up, is_drill, played_on, counts
FROM games LEFT JOIN beedb_pages ON game_id = id"""


def _games(snapshot: Snapshot, where: str, **parameters: object) -> list[KeptGame]:
    rows = snapshot.rows(f"{_GAMES} WHERE {where} ORDER BY date, id", **parameters)
    return [_game(snapshot, row) for row in rows]


def _game(snapshot: Snapshot, row: Any) -> KeptGame:
    number, series, day, letters, center, name, letters_name, gave_up, is_drill, played_on, counts = row
    rules, alphabet = snapshot.require_rules(name), Alphabet(letters_name, snapshot.alphabet.joins_hyphens)
    try:
        game = KeptGame(series, datetime.date.fromisoformat(day), rules, alphabet, id=number)
        game.played_on = datetime.date.fromisoformat(played_on)
        if letters:
            game.honeycomb = Honeycomb(letters, center)
        if counts and game.honeycomb:
            game.page = Page.from_counts(game.honeycomb, alphabet, rules, json.loads(counts))
    except (TypeError, ValueError, KeyError):
        raise DatabaseError(
            f"The row of games with the id {number} is not valid. Correct it or delete it with SQL."
        ) from None
    game.gave_up, game.is_drill = bool(gave_up), bool(is_drill)
    sql = "SELECT word, score FROM found_words WHERE game_id = :id ORDER BY rowid"
    words = snapshot.rows(sql, id=number)
    game.found = [word for word, score in words if score]
    game.others = [word for word, score in words if not score]
    game.left = snapshot.column("SELECT word FROM beedb_words_left WHERE game_id = :id", id=number)
    return game


def games_with_no_guess(snapshot: Snapshot) -> list[KeptGame]:
    """Those that have only a page, and no likely answers for what is left of it."""
    return _games(snapshot, "counts NOT NULL AND id NOT IN (SELECT game_id FROM beedb_words_left)")


def games_on(snapshot: Snapshot, date: datetime.date) -> list[KeptGame]:
    return _games(snapshot, "date = :date", date=str(date))


def game_on(snapshot: Snapshot, series: str, date: datetime.date) -> KeptGame | None:
    found = _games(snapshot, "series = :series AND date = :date", series=series, date=str(date))
    return found[0] if found else None


def games_of_days(
    snapshot: Snapshot, series: str, dates: Iterable[datetime.date]
) -> dict[datetime.date, KeptGame]:
    games = {date: game_on(snapshot, series, date) for date in dates}
    return {date: game for date, game in games.items() if game}


def game_of(snapshot: Snapshot, honeycomb: Honeycomb) -> KeptGame | None:
    """The game of these letters that is neither a day of a series nor a drill."""
    where = "series IS NULL AND NOT is_drill AND letters = :letters AND center = :center"
    found = _games(snapshot, where, **honeycomb._asdict())
    return found[-1] if found else None


def stored_state(snapshot: Snapshot, game: KeptGame) -> KeptGame | None:
    """The game as the file has it now. It is not found by its id, which a later game may have taken."""
    if game.series is not None:
        return game_on(snapshot, game.series, game.date)
    for other in games_on(snapshot, game.date):
        if (other.series, other.honeycomb, other.is_drill) == (None, game.honeycomb, game.is_drill):
            return other
    return None


def series_having(snapshot: Snapshot, puzzle: Puzzle) -> str | None:
    sql = "SELECT min(series) FROM puzzles WHERE date = :date AND letters = :letters AND center = :center"
    series: str | None = snapshot.value(sql, date=str(puzzle.date), **puzzle.honeycomb._asdict())
    return series


def undated_letters(snapshot: Snapshot) -> set[Honeycomb]:
    """The honeycombs that `game_of` has a game for."""
    sql = "SELECT letters, center FROM games WHERE series IS NULL AND NOT is_drill"
    return set(map(Honeycomb._make, snapshot.rows(sql)))


def open_drill(snapshot: Snapshot) -> KeptGame | None:
    found = _games(snapshot, f"series IS NULL AND is_drill AND {IS_OPEN}", today=today())
    return found[-1] if found else None


def puzzle_of(snapshot: Snapshot, game: KeptGame) -> Puzzle:
    """The puzzle that a game was played against, with the spellings that the file has now."""
    puzzle = game.puzzle()
    spellings = spellings_of(snapshot, puzzle.words)
    if game.series:
        spellings |= spellings_of_day(snapshot, game.series, str(game.date))
    return puzzle.with_spellings(spellings)


def days_in_play(snapshot: Snapshot, series: str) -> set[str]:
    """The dates of the open games. In a series that the player plays, today is one before it is begun."""
    sql = f"""
        SELECT date FROM games WHERE series = :series AND {IS_OPEN}
        UNION SELECT :today FROM games WHERE series = :series GROUP BY series HAVING NOT max(date = :today)"""
    return set(snapshot.column(sql, series=series, today=today()))


def unplayed_days(snapshot: Snapshot, series: str) -> list[tuple[str, Honeycomb]]:
    """The days up to today that have no game, or one that is still open. The latest comes first."""
    sql = f"""
        SELECT date, letters, center FROM puzzles
        WHERE series = :series AND date <= :today
          AND date NOT IN (SELECT date FROM games WHERE series = :series AND NOT {IS_OPEN})
        ORDER BY date DESC"""
    rows = snapshot.rows(sql, series=series, today=today())
    return [(date, Honeycomb(letters, center)) for date, letters, center in rows]
