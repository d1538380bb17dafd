"""Changing the word list."""

import os
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from beedb.api.arguments import Date, Files, PathName, path_list
from beedb.api.transactions import OpenFile
from beedb.errors import BeedbError, UsageError
from beedb.game.alphabet import typed_spellings
from beedb.game.edits import ADD, BONUS, DEFINE, USER, Edit, one_line
from beedb.game.puzzle import optional_date
from beedb.lexicon.editorial import marked
from beedb.lexicon.named import OFFENSIVE, SENSITIVE, is_packaged
from beedb.phrases import as_list, listed
from beedb.read.definitions import answers_under, definition_texts, forms_of
from beedb.read.learn import comparable_puzzles, learned_edits
from beedb.read.snapshot import Snapshot
from beedb.read.words import spelled_out, unknown_among
from beedb.sources.edits import checked, read_edits
from beedb.sources.options import ReadOptions
from beedb.sources.wordlist import read_word_list
from beedb.terms import call
from beedb.write.results import Outcome
from beedb.write.words import apply_edits, replace_learned, reset_words, undo_edit


def edit(
    file: OpenFile,
    action: str,
    words: Iterable[str],
    files: Files,
    options: ReadOptions | None,
    reason: str,
    dry_run: bool,
) -> Outcome:
    """Make the same edit to the words that are named, and to those in the files."""
    texts, sources = as_list(words), path_list(files)
    reason = " ".join(reason.split())
    options = options or ReadOptions()
    # Someone who names a word means it, with a capital or without.
    options = replace(options, capitals=options.capitals or "keep")
    with file.writing(dry_run) as transaction:
        transaction.require_words()
        named = _playable(transaction, texts)
        filed, reports, spelled, _ = read_word_list(sources, transaction.alphabet, transaction.rules, options)
        filed = [*filed, *_flagged_forms(transaction, sources)]

        # A word's source and its spelling matter only to an edit that accepts it.
        from_file, typed = set[str](), None
        if action in (ADD, BONUS):
            from_file = set(filed).difference(named)
            filed_spellings = [way for word in filed for way in spelled.get(word, ())]
            typed = typed_spellings(texts + filed_spellings, transaction.alphabet)
        edits = (
            Edit(word, action, USER, reason, from_file=word in from_file)
            for word in dict.fromkeys(named + filed)
        )
        added_by_name = set(named) if action == ADD else set()
        outcome = apply_edits(transaction, edits, typed, added_by_name)

        if refused := sorted(set(named).intersection(outcome.unfit)):
            raise BeedbError(
                f"The database is for children, so these cannot be bonus words: {listed(refused)}. "
                f"Nothing was changed. To have such a word, add it with {call('words.add', 'WORD')}."
            )
        forms = answers_under(transaction, set(named).intersection(outcome.removed))
    if forms:
        file.warn(f"Other forms are still answers: {listed(forms, 10)}.")
    return replace(outcome, sources=reports)


def define(file: OpenFile, word: str, definition: str, reason: str, dry_run: bool) -> Outcome:
    text = one_line(definition)
    if not text:
        raise UsageError(
            f"The definition is empty. Give its text, or use {call('words.reset', 'WORD')} to undo yours."
        )
    with file.writing(dry_run) as transaction:
        transaction.require_words()
        (played,) = _playable(transaction, as_list(word))
        forms = forms_of(transaction, played)
        unknown = unknown_among(transaction, [played])
        outcome = apply_edits(transaction, [Edit(played, DEFINE, USER, one_line(reason), (), text)])
    if forms:
        file.warn(f"Its other forms keep the earlier definition: {listed(forms)}.")
    if unknown:
        file.warn(
            f"'{played}' is not in the word list. To make it an answer, run {call('words.add', played)}."
        )
    return outcome


def reset(file: OpenFile, words: Iterable[str], dry_run: bool) -> Outcome:
    with file.writing(dry_run) as transaction:
        return reset_words(transaction, as_list(words))


def undo(file: OpenFile, edit: Edit) -> Outcome:
    with file.writing() as transaction:
        return undo_edit(transaction, edit)


def apply(file: OpenFile, edits: PathName | Iterable[Edit], encoding: str | None, dry_run: bool) -> Outcome:
    # Standard input may take a while, so the file is not locked until the edits are read.
    with file.reading(any_format=True) as snapshot:
        alphabet = snapshot.alphabet
    passed_over: list[tuple[str, str]] = []
    beside: list[Edit] = []
    if isinstance(edits, str | os.PathLike):
        found = read_edits(os.fspath(edits), alphabet, ReadOptions(encoding).encoding)
        given, passed_over, beside = found.edits, found.passed_over, found.beside
        file.warn(*found.warnings)
    else:
        given = checked(edits, alphabet)

    typed: dict[str, list[str]] = defaultdict(list)
    strays = []
    fold = alphabet.joining().normalise
    for each in given:
        for way in each.spellings:
            if fold(way) == fold(each.word):
                typed[each.word].append(way)
            else:
                strays.append(way)
    with file.writing(dry_run) as transaction:
        texts = definition_texts(transaction, [each.word for each in beside] + [w for w, _ in passed_over])
        # A row of `Series.words` comes with its word's definition, which is no edit unless it was changed.
        given += [each for each in beside if each.definition != one_line(texts.get(each.word, ""))]
        outcome = apply_edits(transaction, given, typed)
    if reworded := [word for word, text in passed_over if text and text != one_line(texts.get(word, ""))]:
        file.warn(
            f"These rows have a new definition but no action, so they were passed over: "
            f"{listed(reworded, 10)}. To store a definition, write define as its action."
        )
    if strays:
        file.warn(f"These spellings are left out, as they do not fit their words: {listed(strays)}.")
    return replace(outcome, passed_over=len(passed_over))


def learn(
    file: OpenFile, series: str, first: Date | None, last: Date | None, undo: bool, dry_run: bool
) -> Outcome:
    with file.writing(dry_run) as transaction:
        if undo:
            return replace_learned(transaction, [])
        puzzles = comparable_puzzles(transaction, series, optional_date(first), optional_date(last))
        outcome = replace_learned(transaction, learned_edits(transaction, series, puzzles))
        return replace(outcome, days=len(puzzles))


def _flagged_forms(snapshot: Snapshot, sources: list[str]) -> list[str]:
    """The stored words that the offensive or the sensitive list covers by a stem, if it is a source."""
    kinds = [kind for kind in (OFFENSIVE, SENSITIVE) if kind in sources and is_packaged(kind)]
    forms = marked(snapshot.alphabet, *kinds)
    return sorted(spelled_out(snapshot, forms) - forms.words)


def _playable(snapshot: Snapshot, texts: list[str]) -> list[str]:
    """The words as they are stored. One that can never be an answer is an error."""
    found = [snapshot.alphabet.normalise(text.strip()) for text in texts]
    for text, word in zip(texts, found, strict=True):
        if fault := snapshot.rules.fault(word, snapshot.alphabet):
            raise BeedbError(
                f"'{text}' can never be an answer: {fault}. Nothing was changed. Try again without that word."
            )
    return found
