"""Editing the word list."""

from __future__ import annotations

import builtins
import os
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from beedb.api import PathName, path_list
from beedb.api.connection import Connection
from beedb.errors import BeedbError, UsageError
from beedb.game.alphabet import typed_spellings
from beedb.game.edits import ADD, BAR, BONUS, DEFINE, ORIGINS, REMOVE, USER, Edit, dormant_warning, one_line
from beedb.lexicon.editorial import flagged, marked
from beedb.phrases import as_list, listed
from beedb.read.definitions import answers_under, definition_edits, forms_of
from beedb.read.snapshot import Snapshot
from beedb.read.spellings import spellings_from
from beedb.read.words import histories, spelled_out, unknown_among
from beedb.sources.options import ReadOptions
from beedb.terms import arg, call
from beedb.write.results import Outcome

Files = PathName | Iterable[PathName]


class Words:
    """The edits to a database's word list. Each call that writes updates the totals that it touches."""

    def __init__(self, database: Connection) -> None:
        self._database = database

    def __repr__(self) -> str:
        return f"<Words of {self._database.path!r}>"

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
        return self._edit(ADD, words, files, options, reason, dry_run)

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
        return self._edit(REMOVE, words, files, options, reason, dry_run)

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
        return self._edit(BAR, words, files, options, reason, dry_run)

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
        return self._edit(BONUS, words, files, options, reason, dry_run)

    def define(self, word: str, definition: str, *, reason: str = "", dry_run: bool = False) -> Outcome:
        """Give a word your own definition, in the place of any that it has."""
        from beedb.write.words import apply_edits

        if not (text := one_line(definition)):
            raise UsageError(
                f"The definition is empty. Give its text, or use {call('words.reset', 'WORD')} to undo yours."
            )
        with self._database._writing(dry_run) as transaction:
            transaction.require_words()
            (played,) = _playable(transaction, as_list(word))
            forms, unknown = forms_of(transaction, played), unknown_among(transaction, [played])
            outcome = apply_edits(transaction, [Edit(played, DEFINE, USER, one_line(reason), (), text)])
        if forms:
            self._database._warn_of(f"Its other forms keep the earlier definition: {listed(forms)}.")
        if unknown:
            self._database._warn_of(
                f"'{played}' is not in the word list. To make it an answer, run {call('words.add', played)}."
            )
        return outcome

    def reset(self, words: Iterable[str], *, dry_run: bool = False) -> Outcome:
        """For each word, undo your definition, or else your other edits, or else what was learned."""
        from beedb.write.words import reset_words

        with self._database._writing(dry_run) as transaction:
            return reset_words(transaction, as_list(words))

    def list(self, origin: str | None = None) -> builtins.list[Edit]:
        """Every edit, or just those by `user` or by `archive`."""
        if origin not in (None, *ORIGINS):
            raise UsageError(
                f"'{origin}' is not a choice for {arg('origin')}. Choose from {listed(ORIGINS)}."
            )
        with self._database._reading() as snapshot:
            edited, rules, typed = histories(snapshot), snapshot.rules, spellings_from(snapshot, USER)
            defining = definition_edits(snapshot)
        # Only for a flagged word does it show in puzzles that it came from a file.
        unfit = flagged(snapshot.alphabet).among(edited)
        edits = [
            replace(edit, spellings=tuple(typed.get(word, ())), from_file=edit.from_file and word in unfit)
            if edit.origin == USER
            else edit
            for word, history in edited.items()
            for edit in history.edits
        ]
        edits = [edit for edit in edits + defining if origin in (None, edit.origin)]
        edits.sort(key=lambda edit: snapshot.alphabet.sort_key(edit.word))
        if unplayable := sorted({e.word for e in edits if rules.fault(e.word, snapshot.alphabet)}):
            self._database._warn_of(dormant_warning(unplayable))
        return edits

    def apply(
        self, edits: PathName | Iterable[Edit], *, encoding: str | None = None, dry_run: bool = False
    ) -> Outcome:
        """Make the edits that `list` gave for another database, or those in a file of them."""
        from beedb.sources.edits import checked, read_edits
        from beedb.write.words import apply_edits

        # Standard input may take a while, so the file is not locked until the edits are read.
        with self._database._reading(any_format=True) as snapshot:
            alphabet = snapshot.alphabet
        given = (
            read_edits(os.fspath(edits), alphabet, ReadOptions(encoding).encoding)
            if isinstance(edits, str | os.PathLike)
            else checked(edits, alphabet)
        )
        typed: dict[str, list[str]] = defaultdict(list)
        strays: list[str] = []
        fold = alphabet.joining().normalise
        for edit in given:
            for way in edit.spellings:
                (typed[edit.word] if fold(way) == fold(edit.word) else strays).append(way)
        with self._database._writing(dry_run) as transaction:
            outcome = apply_edits(transaction, given, typed)
        if strays:
            self._database._warn_of(
                f"These spellings are left out, as they do not fit their words: {listed(strays)}."
            )
        return outcome

    def _edit(
        self,
        action: str,
        words: Iterable[str],
        files: Files,
        options: ReadOptions | None,
        reason: str,
        dry_run: bool,
    ) -> Outcome:
        from beedb.sources.wordlist import read_word_list
        from beedb.write.words import apply_edits

        options, texts = options or ReadOptions(), as_list(words)
        # Someone who names a word means it, with a capital or without.
        options = replace(options, capitals=options.capitals or "keep")
        with self._database._writing(dry_run) as transaction:
            transaction.require_words()
            named = _playable(transaction, texts)
            names = path_list(files)
            filed, reports, spelled, _ = read_word_list(
                names, transaction.alphabet, transaction.rules, options
            )
            filed = [*filed, *_flagged_forms(transaction, names)]
            # Where a word came from matters only to an edit that accepts it.
            from_file = set(filed).difference(named) if action in (ADD, BONUS) else set()
            edits = (
                Edit(word, action, USER, " ".join(reason.split()), from_file=word in from_file)
                for word in dict.fromkeys(named + filed)
            )
            typed = typed_spellings(
                [*texts, *(way for word in filed for way in spelled.get(word, ()))], transaction.alphabet
            )
            outcome = apply_edits(
                transaction,
                edits,
                typed if action in (ADD, BONUS) else None,
                set(named if action == ADD else ()),
            )
            if refused := sorted(set(named).intersection(outcome.unfit)):
                raise BeedbError(
                    f"The database is for children, so these cannot be bonus words: {listed(refused)}. "
                    f"Nothing was changed. To have such a word, add it with {call('words.add', 'WORD')}."
                )
            forms = answers_under(transaction, set(named).intersection(outcome.removed))
        if forms:
            self._database._warn_of(f"Other forms are still answers: {listed(forms, 10)}.")
        return replace(outcome, sources=reports)


def _flagged_forms(snapshot: Snapshot, sources: list[str]) -> list[str]:
    """The stored words that the offensive or the sensitive list covers by a stem, if it is a source."""
    from beedb.lexicon.named import OFFENSIVE, SENSITIVE, is_packaged

    kinds = [kind for kind in (OFFENSIVE, SENSITIVE) if kind in sources and is_packaged(kind)]
    forms = marked(snapshot.alphabet, *kinds)
    return sorted(spelled_out(snapshot, forms) - forms.words)


def _playable(snapshot: Snapshot, texts: list[str]) -> list[str]:
    found = [snapshot.alphabet.normalise(text.strip()) for text in texts]
    for text, word in zip(texts, found, strict=True):
        if fault := snapshot.rules.fault(word, snapshot.alphabet):
            raise BeedbError(
                f"'{text}' can never be an answer: {fault}. Nothing was changed. Try again without that word."
            )
    return found


def read_words(source: PathName, options: ReadOptions | None = None) -> list[str]:
    """The entries of a short word list as they are written, such as those for `Wishes.featuring`."""
    from beedb.sources.wordlist import written_entries

    return written_entries(os.fspath(source), options or ReadOptions())
