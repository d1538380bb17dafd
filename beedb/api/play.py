"""Starting or resuming a game: which puzzle it has, and where it is saved."""

from __future__ import annotations

import datetime
import os
from contextlib import suppress
from typing import TYPE_CHECKING

from beedb import api
from beedb.api.arguments import Date, PathName, optional_path
from beedb.api.saved import InFile, Keeper, SavedGame, bookmark_file, file_for, make_data_folder
from beedb.api.solve import find, require_answers
from beedb.api.transactions import OpenFile
from beedb.errors import BeedbError, DatabaseError, UsageError
from beedb.game.history import Drill, KeptGame
from beedb.game.honeycomb import parse_honeycomb
from beedb.game.puzzle import Puzzle, parse_date
from beedb.read import faults
from beedb.read.bonus import with_bonus
from beedb.read.clashes import REMEDY, clashes
from beedb.read.definitions import definitions_of
from beedb.read.games import PICKED, game_of, game_on, open_drill, puzzle_of, series_having, unplayed_days
from beedb.read.history import is_open
from beedb.read.series import require_series, series_named
from beedb.read.snapshot import Snapshot
from beedb.read.solve import solve
from beedb.sources.guesses import GuessesFile
from beedb.terms import arg, call

if TYPE_CHECKING:
    from beedb.api.arguments import Letters


def play(
    file: OpenFile,
    honeycomb: Letters | None,
    date: Date | None,
    series: str | None,
    guesses_file: PathName | None,
    new: bool,
) -> SavedGame:
    path = optional_path(guesses_file)
    is_named = honeycomb is not None or date is not None or series is not None
    if is_named and new:
        raise UsageError(
            f"{arg('new', True)} picks a puzzle for you, but you have named one. Leave one of them out."
        )
    has_history = not path and _takes_games(file)
    bookmark = None
    if not (path or has_history):
        make_data_folder()
    if is_named and honeycomb is None and date is None:
        date = _latest_unplayed(file, series)
    elif not is_named and has_history:
        honeycomb = _picked_in_history(file, new)
    elif not is_named:
        bookmark = None if path else bookmark_file()
        honeycomb = _picked_in_file(file, path or bookmark_file(), new, has_guesses=bool(path))

    with file.reading() as snapshot:
        if path:
            puzzle, kept = find(file, snapshot, honeycomb, date, series).puzzle(), None
        else:
            puzzle, kept = _kept_or_new(file, snapshot, honeycomb, date, series)
        puzzle, bonus = with_bonus(snapshot, require_answers(puzzle))
        if kept:
            bonus |= _also_accepted(snapshot, kept, puzzle)
        defined = definitions_of(snapshot, puzzle.words)
    if isinstance(honeycomb, Drill):
        puzzle = Drill(puzzle, honeycomb.to_learn)

    own_file = file_for(puzzle.honeycomb, puzzle.date)
    keeper: Keeper
    if kept and has_history:
        keeper = api.keeper.InHistory(file.path, kept, puzzle, bonus, own_file)
        if kept.gave_up:
            file.warn("You gave up this game, so the words that you find now do not count in your history.")
    else:
        keeper = InFile(path or own_file, bookmark, kept.words if kept else ())
    return SavedGame(puzzle, bonus, defined, keeper)


def _takes_games(file: OpenFile) -> bool:
    """Whether the database can be written. It is better to know before the first word is found."""
    if not file.is_writable:
        return False
    try:
        faults.require_writable(file.path)
    except DatabaseError:
        problem = f"{file.path} or its folder is read-only. Use {arg('guesses_file')} to choose another file."
    else:
        with file.reading() as snapshot:
            obstacles = list(clashes(snapshot.connection, snapshot.revision))
        if not obstacles:
            return True
        problem = " ".join([f"{file.path} cannot be upgraded.", *obstacles, REMEDY])
    file.warn(f"This game is saved in your data folder, and not in your history. {problem}")
    return False


def _kept_or_new(
    file: OpenFile, snapshot: Snapshot, honeycomb: Letters | None, date: Date | None, series: str | None
) -> tuple[Puzzle, KeptGame]:
    """The puzzle that is named, and its game. One that has been begun has the answers that it had then."""
    if honeycomb is None and date is not None:
        kept = game_on(snapshot, series_named(snapshot, series), parse_date(date))
        if kept and kept.is_certain:  # even if the series no longer has the day
            return puzzle_of(snapshot, kept), kept
    found = find(file, snapshot, honeycomb, date, series)
    puzzle = found.puzzle()
    series = found.series or series_having(snapshot, puzzle)
    if series and puzzle.date:
        kept, new = game_on(snapshot, series, puzzle.date), KeptGame.of(series, puzzle.date, puzzle)
    else:
        new = KeptGame.of(None, datetime.date.today(), puzzle)
        new.is_drill = isinstance(puzzle, Drill)
        kept = open_drill(snapshot) if new.is_drill else game_of(snapshot, puzzle.honeycomb)
        if kept and kept.honeycomb != puzzle.honeycomb:
            kept = None
    if not kept:
        return puzzle, new
    if kept.is_certain:
        return puzzle_of(snapshot, kept), kept
    if not kept.settle(puzzle):
        forget = call("history.remove", str(kept.date), series=series)
        raise BeedbError(
            f"Your game of {kept.date} was of another puzzle than the one in series '{series}'. "
            f"To play this one, first run {forget}."
        )
    return puzzle, kept


def _also_accepted(snapshot: Snapshot, kept: KeptGame, puzzle: Puzzle) -> set[str]:
    """The words that a game accepted before an edit, and any that the edit made answers. None scores."""
    words = set(kept.others)
    if kept.id and not kept.series and snapshot.alphabet.holds(puzzle.honeycomb.letters):
        words.update(solve(snapshot, puzzle.honeycomb).words)
    return words.difference(puzzle.words)


def _latest_unplayed(file: OpenFile, given: str | None) -> str:
    with file.reading() as snapshot:
        series = series_named(snapshot, given)
        span, days = require_series(snapshot, series), unplayed_days(snapshot, series)
    today = datetime.date.today()
    for date, honeycomb in days:
        if date == str(today) or not os.path.exists(file_for(honeycomb, date)):
            return date
    if span.first > today:
        raise BeedbError(f"Series '{series}' begins on {span.first}, so it has no day to play yet.")
    raise BeedbError(
        f"You have played every day of series '{series}' so far. To go back to one, give its {arg('date')}."
    )


def _picked_in_history(file: OpenFile, new: bool) -> str:
    """The honeycomb that was picked last, if its game is not over, or else a new one."""
    bookmark = GuessesFile(bookmark_file())
    with file.reading() as snapshot:
        picked = snapshot.setting(PICKED)
        if not new and _can_go_on(snapshot, picked):
            return str(picked)
        picked = None if new else bookmark.honeycomb()
        is_bookmarked = _can_go_on(snapshot, picked)
        if not is_bookmarked:
            picked = api.generate.pick_to_play(snapshot)
    with file.writing() as transaction:
        transaction.store_setting(PICKED, picked)
    if is_bookmarked:
        with suppress(OSError):
            os.remove(bookmark.path)
    return str(picked)


def _picked_in_file(file: OpenFile, path: str, new: bool, has_guesses: bool) -> str:
    """The honeycomb that the file at `path` names, or else a new one, which that file then names."""
    bookmark = GuessesFile(path)
    marked = None if new else bookmark.honeycomb()
    if has_guesses and not marked and bookmark.guesses():
        raise UsageError(
            f"{bookmark.path} has guesses for another puzzle. Give its honeycomb, or name a new file."
        )
    with file.reading() as snapshot:
        if marked and (has_guesses or _can_go_on(snapshot, marked)):
            return marked
        honeycomb = api.generate.pick_to_play(snapshot)
    bookmark.note_honeycomb(honeycomb)
    return honeycomb


def _can_go_on(snapshot: Snapshot, letters: str | None) -> bool:
    """Whether the letters have a game that is open, or else make a puzzle. The word list may have changed."""
    try:
        honeycomb = parse_honeycomb(letters or "", snapshot.alphabet, snapshot.rules.size)
    except UsageError:
        return False
    if kept := game_of(snapshot, honeycomb):
        return is_open(snapshot, kept.id)
    return bool(solve(snapshot, honeycomb).pangrams)
