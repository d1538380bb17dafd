"""Edits to the word list, and which of them has the last word."""

import datetime
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from beedb.phrases import counted, listed
from beedb.terms import call

ADD, REMOVE, BAR, BONUS, DEFINE = ACTIONS = ("add", "remove", "bar", "bonus", "define")
USER, ARCHIVE = ORIGINS = ("user", "archive")


@dataclass(frozen=True)
class Edit:
    """A change to the word list. The action is add, remove, bar, bonus or define.

    The origin is user or archive.
    """

    word: str
    action: str
    origin: str = USER
    reason: str = ""
    spellings: tuple[str, ...] = field(default=(), compare=False)  # the user's own, as in `("café",)`
    definition: str = ""  # with the action define
    from_file: bool = field(default=False, compare=False)  # if its word came in a list, and not by name

    @property
    def columns(self) -> dict[str, str]:
        """Its fields in `word_edits`."""
        return {"word": self.word, "action": self.action, "origin": self.origin, "reason": self.reason}

    def replaces(self, other: "Edit") -> bool:
        """Whether this takes the other's place. Each origin has one edit of a word, and a bar beside it."""
        return (self.word, self.origin, self.action == BAR) == (other.word, other.origin, other.action == BAR)


class History(NamedTuple):
    """All that decides whether one word is an answer."""

    in_list: bool
    edits: tuple[Edit, ...] = ()
    is_unfit: bool = False  # offensive or sensitive, in a file for children

    @property
    def own(self) -> Edit | None:
        """The user's edit that adds the word, removes it or makes it a bonus word."""
        return next((edit for edit in self.edits if edit.origin == USER and edit.action != BAR), None)

    @property
    def is_answer(self) -> bool:
        """Whether the word is an answer. A user's edit outranks the archive's, and a bar keeps its word."""
        if own := self.own:
            return own.action == ADD and not (self.is_unfit and own.from_file)
        made = {(edit.origin, edit.action) for edit in self.edits}
        if self.is_unfit or ((ARCHIVE, REMOVE) in made and (USER, BAR) not in made):
            return False
        return self.in_list or (ARCHIVE, ADD) in made

    def is_bonus(self, in_bonus_list: bool) -> bool:
        """Whether the word is a bonus word. One that the user removed is not."""
        if self.is_answer or self.is_unfit:
            return False
        if own := self.own:
            return own.action == BONUS
        return in_bonus_list

    def resists(self, edit: Edit) -> bool:
        """Whether the edit is refused. One from a file cannot undo a removal, or an edit made by name."""
        own = self.own
        if not (own and edit.from_file) or own.action == edit.action:
            return False
        return own.action == REMOVE or not own.from_file

    def with_edits(self, edits: Iterable[Edit]) -> "History":
        kept = self.edits
        for edit in edits:
            same = next((old for old in kept if edit.replaces(old) and old.action == edit.action), edit)
            new = replace(
                edit, reason=edit.reason or same.reason, from_file=edit.from_file and same.from_file
            )
            kept = (*(old for old in kept if not edit.replaces(old)), new)
        return self._replace(edits=kept)

    def without(self, origin: str) -> "History":
        return self._replace(edits=tuple(edit for edit in self.edits if edit.origin != origin))


def one_line(text: str) -> str:
    """Someone's definition as it is stored. Text from a command line may not be valid."""
    return unicodedata.normalize("NFC", " ".join(text.encode(errors="replace").decode().split()))


def how_to_refresh(series: str, dates: Iterable[datetime.date | str], **options: object) -> str:
    """The calls that bring edits to these days. A refresh changes today and earlier only by name."""
    days = sorted(set(map(str, dates)))
    begun = [day for day in days if day <= str(datetime.date.today())]
    calls = []
    if begun:
        calls.append(call("series.refresh", *begun, series=series, **options))
    if begun != days:
        calls.append(call("series.refresh", series=series, **options))
    return " and ".join(calls)


def dormant_warning(words: Sequence[str]) -> str:
    return (
        "These edits have no effect, because the words cannot be played "
        f"with these rules and this alphabet: {listed(words, 10)}."
    )


def left_out(count: int, why: str = "") -> str:
    return (
        f"Left out {counted(count, 'offensive or sensitive word')}{why}. "
        f"To have such a word, name it with {call('words.add', 'WORD')}."
    )
