"""One family of errors. Each message names a cause and a remedy, and is fit to show as it is."""


class BeedbError(Exception):
    """Something that beedb was asked to do cannot be done. Every error of beedb's is one of these."""

    details: tuple[str, ...] = ()  # sentences that follow the message, each about one item

    @property
    def message(self) -> str:
        return super().__str__()

    def __str__(self) -> str:
        return " ".join([self.message, *self.details])


class UsageError(BeedbError):
    """The request itself is malformed, such as a honeycomb of six letters."""


class SourceError(BeedbError):
    """A word list, puzzle file or guesses file cannot be read."""


class DatabaseError(BeedbError):
    """The database is missing, foreign, damaged, busy, or not ready for this question."""


class NoDatabase(DatabaseError):
    """There is no file, or only an empty one."""


class TooFew(BeedbError):
    """Too few honeycombs pass the filters. The message says which filters to change."""
