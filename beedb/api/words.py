"""The edits to a word list. `editing` has the calls that write."""

from __future__ import annotations

import builtins
import os
from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from beedb import api
from beedb.api.arguments import Files, PathName
from beedb.api.transactions import OpenFile
from beedb.errors import UsageError
from beedb.game.edits import ADD, BAR, BONUS, ORIGINS, REMOVE, USER, Edit, dormant_warning
from beedb.lexicon.editorial import flagged
from beedb.phrases import listed
from beedb.read.definitions import definition_edits
from beedb.read.snapshot import Snapshot
from beedb.read.spellings import spellings_from
from beedb.read.words import histories
from beedb.sources.options import ReadOptions
from beedb.terms import arg

if TYPE_CHECKING:
    from beedb.read.review import Suggestion
    from beedb.write.results import Outcome


class Words:
    """The edits to a database's word list. Each call that writes updates the totals that it touches."""

    def __init__(self, file: OpenFile) -> None:
        self._file = file

    def __repr__(self) -> str:
        return f"<Words of {self._file.path!r}>"

    def add(
        self,
        words: Iterable[str] = (),
        *,
        files: Files = (),
        options: ReadOptions | None = None,
        reason: str = "",
        dry_run: bool = False,
    ) -> Outcome:
        """Make answers of these words, and of those in these word lists, read with these options."""
        return api.editing.edit(self._file, ADD, words, files, options, reason, dry_run)

    def remove(
        self,
        words: Iterable[str] = (),
        *,
        files: Files = (),
        options: ReadOptions | None = None,
        reason: str = "",
        dry_run: bool = False,
    ) -> Outcome:
        """Stop words being answers, in this list and any later one."""
        return api.editing.edit(self._file, REMOVE, words, files, options, reason, dry_run)

    def bar(
        self,
        words: Iterable[str] = (),
        *,
        files: Files = (),
        options: ReadOptions | None = None,
        reason: str = "",
        dry_run: bool = False,
    ) -> Outcome:
        """Keep words as answers, but never as a generated puzzle's only pangram."""
        return api.editing.edit(self._file, BAR, words, files, options, reason, dry_run)

    def bonus(
        self,
        words: Iterable[str] = (),
        *,
        files: Files = (),
        options: ReadOptions | None = None,
        reason: str = "",
        dry_run: bool = False,
    ) -> Outcome:
        """Make bonus words: a game accepts them, but they score nothing."""
        return api.editing.edit(self._file, BONUS, words, files, options, reason, dry_run)

    def define(self, word: str, definition: str, *, reason: str = "", dry_run: bool = False) -> Outcome:
        """Give a word your own definition, in the place of any that it has."""
        return api.editing.define(self._file, word, definition, reason, dry_run)

    def reset(self, words: Iterable[str], *, dry_run: bool = False) -> Outcome:
        """For each word, undo your definition, or else your other edits, or else what was learned."""
        return api.editing.reset(self._file, words, dry_run)

    def undo(self, edit: Edit) -> Outcome:
        """Undo one of the edits that `list` gives, and leave any others of its word."""
        return api.editing.undo(self._file, edit)

    def check(self, words: Iterable[str]) -> builtins.list[Suggestion]:
        """What the word list makes of each of these words, such as those that readers have suggested."""
        return api.approval.check(self._file, words)

    def apply(
        self, edits: PathName | Iterable[Edit], *, encoding: str | None = None, dry_run: bool = False
    ) -> Outcome:
        """Make the edits that `list` gave for another database, or those in a file of them."""
        return api.editing.apply(self._file, edits, encoding, dry_run)

    def list(self, origin: str | None = None) -> builtins.list[Edit]:
        """Every edit, or just those by `user` or by `archive`."""
        if origin not in (None, *ORIGINS):
            raise UsageError(
                f"'{origin}' is not a choice for {arg('origin')}. Choose from {listed(ORIGINS)}."
            )
        with self._file.reading() as snapshot:
            alphabet, rules = snapshot.alphabet, snapshot.rules
            edits = _word_edits(snapshot) + definition_edits(snapshot)
        edits = [edit for edit in edits if origin in (None, edit.origin)]
        edits.sort(key=lambda edit: alphabet.sort_key(edit.word))
        if unplayable := {edit.word for edit in edits if rules.fault(edit.word, alphabet)}:
            self._file.warn(dormant_warning(sorted(unplayable)))
        return edits


def _word_edits(snapshot: Snapshot) -> list[Edit]:
    """The edits that are not definitions. The user's own have the spellings that were typed."""
    edited = histories(snapshot)
    typed = spellings_from(snapshot, USER)
    # Only for a flagged word does it show in puzzles that it came from a file.
    unfit = flagged(snapshot.alphabet).among(edited)
    edits = []
    for word, history in edited.items():
        for edit in history.edits:
            if edit.origin == USER:
                from_file = edit.from_file and word in unfit
                edit = replace(edit, spellings=tuple(typed.get(word, ())), from_file=from_file)
            edits.append(edit)
    return edits


def read_words(source: PathName, options: ReadOptions | None = None) -> list[str]:
    """The entries of a short word list as they are written, such as those for `Wishes.featuring`."""
    from beedb.sources.wordlist import written_entries  # with NumPy

    return written_entries(os.fspath(source), options or ReadOptions())
