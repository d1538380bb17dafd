"""Adding games to the history, and removing them."""

from __future__ import annotations

import datetime
from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING

from beedb.api.arguments import Date, Files, path_list
from beedb.api.days import series_name
from beedb.api.importing import store_day
from beedb.api.solve import honeycomb_text
from beedb.api.transactions import OpenFile
from beedb.errors import BeedbError, SourceError, UsageError
from beedb.game.alphabet import ENGLISH
from beedb.game.assist import Assistance
from beedb.game.history import KeptGame
from beedb.game.honeycomb import parse_honeycomb
from beedb.game.puzzle import DEFAULT_SERIES, Puzzle, parse_date
from beedb.game.rulebook import DEFAULT_RULES, preset
from beedb.phrases import counted, listed
from beedb.read.connection import look_ahead
from beedb.read.games import games_of_days, games_on
from beedb.read.history import PlayedGame, played_games
from beedb.read.series import puzzles_between
from beedb.sources.games import GameFile, Played, read_games
from beedb.terms import arg, call
from beedb.write.games import remove_game, store_games
from beedb.write.results import ImportedGames
from beedb.write.series import import_puzzles
from beedb.write.transaction import Transaction

if TYPE_CHECKING:
    from beedb.api.arguments import Letters


def keep(file: OpenFile, transaction: Transaction, game: KeptGame, found: Assistance, replace: bool) -> None:
    """Store a game. If its words have just filled its page, they are the answers, and the day is stored."""
    if game.page and not found.word_count:
        finish(file, transaction, game, found, replace)
    store_games(transaction, [game])


def finish(
    file: OpenFile, transaction: Transaction, game: KeptGame, found: Assistance, replace: bool
) -> None:
    """Store the day of a page that is filled, and give its game those answers."""
    again = call("history.save", "PAGE", save=game.date, series=game.series, replace=True)
    remedy = f" To mend your game too, correct your words and run {again}."
    puzzle = store_day(file, transaction, str(game.series), found.puzzle().on(game.date), replace, remedy)
    game.take_answers(puzzle)


def keep_with_day(transaction: Transaction, game: KeptGame, replace: bool) -> None:
    store_games(transaction, [game])
    import_puzzles(transaction, str(game.series), [game.puzzle()], replace)


def import_(file: OpenFile, paths: Files, series: str | None, replace: bool) -> ImportedGames:
    file.require_writable()
    alphabet = look_ahead(file.path, lambda snapshot: snapshot.alphabet) or ENGLISH
    by_series = defaultdict(list)
    for path in path_list(paths):
        read = read_games(path, alphabet, preset(DEFAULT_RULES))
        file.warn(*read.warnings)
        name = read.series or DEFAULT_SERIES
        if series is not None:
            name = series_name(file, series)
        by_series[name].append(read)
    before: list[KeptGame] = []
    after: list[KeptGame] = []
    new_puzzles, strays = 0, []
    with file.writing(create=True) as transaction:
        for name, files in by_series.items():
            # Storing a puzzle gives its answers to its game, so the games are read both before and after.
            dates = {day.date for read in files for day in read.days}
            before += games_of_days(transaction, name, dates).values()
            if puzzles := _one_for_each_date([puzzle for read in files for puzzle in read.puzzles]):
                new_puzzles += import_puzzles(transaction, name, puzzles, replace).new
            games, misfits = _with_days(transaction, name, files)
            after += games.values()
            strays += misfits
        earlier = {(game.series, game.date): game for game in before}
        changed = [game for game in after if game != earlier.get((game.series, game.date))]
        store_games(transaction, changed)
    if strays:
        file.warn(f"These words are not answers of their days, so they do not score: {listed(strays, 10)}.")
    waiting = defaultdict(list)
    for game in after:
        if game.honeycomb is None:
            waiting[str(game.series)].append(str(game.date))
    new = len(after) - len(before)
    return ImportedGames(new, len(changed) - new, len(after) - len(changed), new_puzzles, dict(waiting))


def _one_for_each_date(puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    by_date: dict[object, Puzzle] = {}
    for puzzle in puzzles:
        if not by_date.setdefault(puzzle.date, puzzle).plays_like(puzzle):
            raise SourceError(f"There are two different puzzles for {puzzle.date}. Keep one of them.")
    return list(by_date.values())


def _with_days(
    transaction: Transaction, series: str, files: Sequence[GameFile]
) -> tuple[dict[datetime.date, KeptGame], list[str]]:
    """The games of these files' days with their words added, and the words that should score but do not."""
    days = sorted(((day, read) for read in files for day in read.days), key=lambda pair: pair[0].date)
    if not days:
        return {}, []
    games = games_of_days(transaction, series, {day.date for day, _ in days})
    stored = puzzles_between(transaction, series, days[0][0].date, days[-1][0].date)
    puzzles, strays = {puzzle.date: puzzle for puzzle in stored}, []
    for day, read in days:
        rules = transaction.rules if read.series else preset(DEFAULT_RULES)
        game = games.setdefault(day.date, KeptGame(series, day.date, rules, transaction.alphabet))
        _add(game, day, puzzles.get(day.date))
        # With only a page, a word that has no room may yet be right.
        kept = game.words if game.page else game.found + game.late
        strays += [f"{word} ({day.date})" for word in day.words if game.alphabet.normalise(word) not in kept]
    return dict(sorted(games.items())), list(dict.fromkeys(strays))


def _add(game: KeptGame, day: Played, puzzle: Puzzle | None) -> None:
    def fitting(words: list[str]) -> list[str]:
        played = map(game.alphabet.normalise, words)
        return [word for word in played if not game.honeycomb or game.honeycomb.admits(word)]

    game.add(fitting(day.words))
    # A site's first records did not say which words had scored, so the answers decide.
    if game.is_certain:
        game.add(fitting(day.others))
    else:
        game.add_unscored(fitting(day.others))
    if puzzle:
        game.settle(puzzle)
    if day.gave_up and (game.left or not game.is_certain):
        game.gave_up = True


def remove(file: OpenFile, date: Date, honeycomb: Letters | None, series: str | None) -> PlayedGame:
    day = parse_date(date)
    name = None if series is None else series_name(file, series)
    with file.writing() as transaction:
        rows = played_games(transaction, date=str(day))
        pairs = list(zip(games_on(transaction, day), rows, strict=True))
        pairs = [(game, row) for game, row in pairs if name in (None, game.series)]
        if honeycomb is not None:
            pairs = [(game, row) for game, row in pairs if _has_letters(game, honeycomb_text(honeycomb))]
            # A day of a series can be named by its series instead.
            pairs = [(game, row) for game, row in pairs if game.series is None][-1:] or pairs
        if not pairs:
            raise BeedbError(f"There is no such game on {day}. Run {call('history.list')} to see your games.")
        if len(pairs) > 1:
            ways = [arg("series", g.series) if g.series else f"'{g.honeycomb}'" for g, _ in pairs]
            raise UsageError(f"{day} has {counted(len(pairs), 'game')}. Say which, with {' or '.join(ways)}.")
        ((game, row),) = pairs
        remove_game(transaction, game)
    return row


def _has_letters(game: KeptGame, text: str) -> bool:
    """Games of one date may have different alphabets and sizes."""
    try:
        return parse_honeycomb(text, game.alphabet, game.rules.size) == game.honeycomb
    except UsageError:
        return False
