"""Storing and removing the player's games."""

import datetime
import json
from collections.abc import Sequence

from sqlalchemy import insert, update

from beedb.game.history import KeptGame
from beedb.game.puzzle import Puzzle
from beedb.read.games import games_of_days
from beedb.read.words import likeliest_first
from beedb.write import schema
from beedb.write.plan import require_name
from beedb.write.rules import store_rules
from beedb.write.transaction import Transaction


def store_games(transaction: Transaction, games: Sequence[KeptGame]) -> None:
    """Store the games as they now are. One that has only a page gets its likeliest answers."""
    for rules in {game.rules for game in games}:
        store_rules(transaction, rules)
    for game in games:
        if game.series is not None:
            require_name(game.series)
        if game.page and transaction.has_words:
            game.guess_what_is_left(likeliest_first(transaction, game.page.honeycomb))
        if game.id is None:
            game.id = transaction.core.execute(insert(schema.games), _row(game)).lastrowid
        else:
            transaction.core.execute(update(schema.games).where(schema.games.c.id == game.id), _row(game))
    _delete_words(transaction, games)
    found, left = [], []
    for game in games:
        day = {"played_on": str(game.played_on or game.date)}
        found += [_word_row(game, word, word in game.found) | day for word in game.words]
        left += [_word_row(game, word, True) | {"date": str(game.date)} for word in game.left]
    transaction.for_each(insert(schema.found_words), found)
    transaction.for_each(insert(schema.words_left), left)
    transaction.for_each(
        insert(schema.pages),
        ({"game_id": game.id, "counts": json.dumps(game.page.counts())} for game in games if game.page),
    )


def _row(game: KeptGame) -> dict[str, object]:
    letters, center = game.honeycomb or (None, None)
    return game.totals() | {
        "series": game.series,
        "date": str(game.date),
        "letters": letters,
        "center": center,
        "is_drill": game.is_drill,
        "is_certain": game.is_certain,
        "gave_up": game.gave_up,
        "played_on": str(game.played_on or game.date),
        "day_ends": _end_of(game.date) if game.series else None,
        "rules": game.rules.name,
        "alphabet": game.alphabet.name,
    }


def _end_of(date: datetime.date) -> str:
    """The player's midnight after this date, in UTC."""
    try:
        midnight = datetime.datetime.combine(date + datetime.timedelta(1), datetime.time())
        return str(midnight.astimezone(datetime.UTC).replace(tzinfo=None))
    except (OverflowError, OSError, ValueError):  # the system's clock does not reach that year
        return f"{date} 24:00:00"


def _word_row(game: KeptGame, word: str, scores: bool) -> dict[str, object]:
    row: dict[str, object] = {"game_id": game.id, "word": word, "score": 0, "is_pangram": False}
    if scores:
        row |= {"score": game.rules.score(word), "is_pangram": game.rules.is_pangram(word)}
    return row


def _delete_words(transaction: Transaction, games: Sequence[KeptGame]) -> None:
    for table in (schema.found_words, schema.words_left, schema.pages):
        transaction.delete_matching(table.c.game_id, [game.id for game in games])


def remove_game(transaction: Transaction, game: KeptGame) -> None:
    _delete_words(transaction, [game])
    transaction.delete_matching(schema.games.c.id, [game.id])


def give_answers(transaction: Transaction, series: str, puzzles: Sequence[Puzzle]) -> None:
    """Give these puzzles to the games of their days that have been waiting for them."""
    by_date = {puzzle.date: puzzle for puzzle in puzzles if puzzle.date}
    settled = []
    for date, game in games_of_days(transaction, series, by_date).items():
        if game.settle(by_date[date]):
            settled.append(game)
    store_games(transaction, settled)
