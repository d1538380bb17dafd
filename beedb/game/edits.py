"""Edits to the word list, and which of them has the last word."""

import datetime
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from beedb.phrases import listed
from beedb.terms import call

ADD, REMOVE, BAR, BONUS, DEFINE = ACTIONS = ("add", "remove", "bar", "bonus", "define")
USER, ARCHIVE = ORIGINS = ("user", "archive")
_DATES_NAMED = 10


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

    @property
    def columns(self) -> dict[str, str]:
        """Its fields in `word_edits`."""
        return {"word": self.word, "action": self.action, "origin": self.origin, "reason": self.reason}

    def replaces(self, other: "Edit") -> bool:
        """An origin adds a word, removes it or makes it a bonus word. A bar stands beside any."""
        return (self.word, self.origin, self.action == BAR) == (other.word, other.origin, other.action == BAR)


class History(NamedTuple):
    """All that decides whether one word is an answer."""

    in_list: bool
    edits: tuple[Edit, ...] = ()

    @property
    def is_answer(self) -> bool:
        """A user's edit outranks the archive's, and that includes a bar, which keeps its word."""
        made = {(edit.origin, edit.action) for edit in self.edits}
        if made & {(USER, ADD), (USER, REMOVE), (USER, BONUS)}:
            return (USER, ADD) in made
        if (ARCHIVE, REMOVE) in made and (USER, BAR) not in made:
            return False
        return self.in_list or (ARCHIVE, ADD) in made

    def is_bonus(self, in_bonus_list: bool) -> bool:
        """A word that the user removed is not a bonus word either."""
        made = {edit.action for edit in self.edits if edit.origin == USER}
        return not self.is_answer and (BONUS in made or (in_bonus_list and REMOVE not in made))

    def with_edits(self, edits: Iterable[Edit]) -> "History":
        kept = self.edits
        for edit in edits:
            reason = next(
                (old.reason for old in kept if edit.replaces(old) and old.action == edit.action), ""
            )
            kept = (
                *(old for old in kept if not edit.replaces(old)),
                replace(edit, reason=edit.reason or reason),
            )
        return History(self.in_list, kept)

    def without(self, origin: str) -> "History":
        return History(self.in_list, tuple(edit for edit in self.edits if edit.origin != origin))


def one_line(text: str) -> str:
    """Someone's definition as it is stored. Text from a command line may not be valid."""
    return unicodedata.normalize("NFC", " ".join(text.encode(errors="replace").decode().split()))


def how_to_refresh(series: str, dates: Iterable[datetime.date | str]) -> str:
    """The calls that bring edits to these days. A refresh changes today and earlier only by name."""
    days = sorted(set(map(str, dates)))
    begun = [day for day in days if day <= str(datetime.date.today())]
    calls = [call("series.refresh", *begun[-_DATES_NAMED:], series=series)] if begun else []
    return " and ".join(calls + [call("series.refresh", series=series)] * (len(begun) < len(days)))


def dormant_warning(words: Sequence[str]) -> str:
    return (
        "These edits have no effect, because the words cannot be played "
        f"with these rules and this alphabet: {listed(words, 10)}."
    )
