"""Games of the published puzzle that are kept by their hints pages."""

import datetime
from collections.abc import Iterable
from dataclasses import replace as changed

from beedb import api
from beedb.api.arguments import Date
from beedb.api.days import series_name
from beedb.api.transactions import OpenFile
from beedb.errors import BeedbError
from beedb.game import assist as subtract
from beedb.game.assist import Assistance
from beedb.game.history import KeptGame
from beedb.game.page import Page
from beedb.game.play import Game
from beedb.game.puzzle import DEFAULT_SERIES, parse_date
from beedb.phrases import as_list, listed
from beedb.read.definitions import definitions_of
from beedb.read.games import game_on, games_on, puzzle_of
from beedb.read.series import puzzles_between, series_named
from beedb.read.snapshot import Snapshot
from beedb.read.words import likeliest_first, unknown_among
from beedb.sources.answers import read_answers
from beedb.sources.text import naming
from beedb.terms import arg, call


def save(file: OpenFile, date: Date, given: Assistance, series: str | None, replace: bool) -> Assistance:
    day, page = parse_date(date), given.whole_page
    series = DEFAULT_SERIES if series is None else series_name(file, series)
    with file.writing(create=True) as transaction:
        game = KeptGame(series, day, page.rules, page.alphabet, page.honeycomb, page)
        kept = game_on(transaction, series, day)
        if replace:
            game.id = kept.id if kept else None
        else:
            game = _joined(transaction, game, page, kept)
        if not given.word_count:
            api.games.finish(file, transaction, game, given, replace)
        found = _with_guesses(transaction, game, [*given.words, *given.rejected])
        api.games.keep(file, transaction, game, found, replace)
        if not given.word_count and transaction.has_words:
            found = changed(found, unknown=unknown_among(transaction, found.words))
    return changed(found, pasted=given.pasted, doubtful_lines=given.doubtful_lines)


def _joined(snapshot: Snapshot, game: KeptGame, page: Page, kept: KeptGame | None) -> KeptGame:
    """The game for a page, with all that the file has of its day. That must be of the same puzzle."""
    stored = puzzles_between(snapshot, str(game.series), game.date, game.date)
    if kept and kept.honeycomb:
        game, known = kept, kept.whole_page()
    else:
        known = Page.of(stored[0]) if stored else None
    if known and not known.agrees_with(page):
        what = (
            f"a game of '{known.honeycomb}'" if game is kept else f"a different puzzle, '{known.honeycomb}',"
        )
        raise BeedbError(
            f"Series '{game.series}' has {what} on {game.date}, which this page does not match. Nothing was "
            f"stored. Check the date, use {arg('replace', True)} to overwrite, "
            f"or use another {arg('series')}."
        )
    if kept and not kept.honeycomb:
        game.id, game.gave_up = kept.id, kept.gave_up
        game.add(kept.found)
        game.add_unscored(kept.others)
    if stored:
        game.settle(stored[0])
    return game


def assist(
    file: OpenFile, date: Date, guesses: Iterable[str], series: str | None, give_up: bool, replace: bool
) -> Assistance:
    day, made = parse_date(date), as_list(guesses)
    with file.reading() as snapshot:
        game = _game_to_assist(snapshot, day, series)
        if give_up and game.page:
            snapshot.require_words()
        if not (made or (give_up and game.id and not game.gave_up)):
            return _with_guesses(snapshot, game, [])
    with file.writing() as transaction:
        game = _game_to_assist(transaction, day, series)
        found = _with_guesses(transaction, game, made)
        if give_up and found.word_count:
            game.gave_up = True
        api.games.keep(file, transaction, game, found, replace)
    return found


def _series_of(snapshot: Snapshot, date: datetime.date, given: str | None) -> str:
    """The series that is named, or else the only one with a game on this date, or else the usual one."""
    played = [game.series for game in games_on(snapshot, date) if game.series]
    if given is None and len(played) == 1:
        return played[0]
    return series_named(snapshot, given)


def _game_to_assist(snapshot: Snapshot, date: datetime.date, given: str | None) -> KeptGame:
    """The game of a day, which has a page or its answers. A stored day that was not begun gets a new one."""
    series = _series_of(snapshot, date, given)
    game = game_on(snapshot, series, date)
    for puzzle in puzzles_between(snapshot, series, date, date):
        game = game or KeptGame.of(series, date, puzzle)
        game.settle(puzzle)
    if game is None or game.honeycomb is None:
        raise BeedbError(
            f"No hints page was saved for {date} in series '{series}'. "
            f"To save one, run {call('history.save', 'PAGE', save=date, series=given)}."
        )
    return game


def _with_guesses(snapshot: Snapshot, game: KeptGame, guesses: list[str]) -> Assistance:
    """Add the guesses to the game, and say what is left of its page."""
    page = game.whole_page()
    assert page
    known = {*game.found, *game.left} if game.is_certain else None
    found = subtract.assist(page, game.found + game.late + guesses, known)
    game.add_guesses(found)
    if game.is_certain:
        found = subtract.with_likely(found, game.left)
    elif snapshot.has_words:
        found = changed(found, unknown=unknown_among(snapshot, found.words))
        found = subtract.with_likely(found, likeliest_first(snapshot, page.honeycomb))
    return changed(found, defined=definitions_of(snapshot, found.likely or ()))


def answers(file: OpenFile, date: Date, text: str, series: str | None, replace: bool) -> Game:
    day = parse_date(date)
    with file.writing() as transaction:
        game = _game_to_assist(transaction, day, series)
        if game.id is None:
            raise BeedbError(
                f"You have no game of {day}, and series '{game.series}' has its answers already."
            )
        page, claimed = game.whole_page(), list(game.found)
        assert page
        with naming("The answers"):
            puzzle, passed_over = read_answers(text, page)
        game.take_answers(puzzle)
        api.games.keep_with_day(transaction, game, replace)
        result = Game(puzzle_of(transaction, game), game.found, (), definitions_of(transaction, puzzle.words))
    if passed_over:
        file.warn(f"These words of the text were not taken as answers: {listed(passed_over, 8)}.")
    if wrong := [word for word in claimed if word not in game.found]:
        file.warn(f"These words of yours are not answers, so they no longer score: {listed(wrong, 10)}.")
    return result
