"""How long work tells its caller where it is, without printing."""

from collections.abc import Callable

# Called with the stage, how much of it is done, and how much there is in all if that is known.
Progress = Callable[[str, int, int | None], None]


def unwatched(stage: str, done: int, total: int | None) -> None:
    """Progress that nobody is watching."""
