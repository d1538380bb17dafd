"""The estimated share of a puzzle's points that a keen player finds."""

import math
from collections.abc import Iterable, Mapping

from beedb.game.puzzle import Answer


def chance(zipf: float, length: int) -> float:
    """How likely a player is to find a word. docs/grades.md says where the figures come from."""
    return 1 / (1 + math.exp(-(0.42 * zipf - 0.24 * length + 1.56)))


def ease_of(answers: Iterable[Answer], zipfs: Mapping[str, float]) -> float | None:
    """Of the answers that have a zipf, if any has."""
    known = [answer for answer in answers if answer.word in zipfs]
    found = sum(answer.score * chance(zipfs[answer.word], answer.length) for answer in known)
    return found / sum(answer.score for answer in known) if known else None
