"""The project's own judgements on English words. docs/built-in-list.md has the policy."""

import os
from functools import cache
from typing import Literal

from beedb.game.alphabet import ENGLISH, Alphabet

Kind = Literal["added", "bonus", "dropped", "offensive", "sensitive"]


def path_of(kind: Kind) -> str:
    return os.path.join(os.path.dirname(__file__), f"{kind}.txt")


@cache
def editorial(kind: Kind) -> frozenset[str]:
    with open(path_of(kind), encoding="utf-8") as file:
        return frozenset(file.read().split())


def offensive(alphabet: Alphabet) -> frozenset[str]:
    """None in another language, where the same letters spell innocent words."""
    return editorial("offensive") if alphabet == ENGLISH else frozenset()


@cache
def flagged(alphabet: Alphabet) -> frozenset[str]:
    """The words that are offensive or sensitive."""
    return editorial("offensive") | editorial("sensitive") if alphabet == ENGLISH else frozenset()
