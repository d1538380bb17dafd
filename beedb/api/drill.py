"""Choosing a drill. It stands apart from `history`, since it loads NumPy."""

from beedb.api.transactions import OpenFile
from beedb.game.history import Drill
from beedb.generate import drill as choice


def drill(file: OpenFile) -> Drill:
    with file.reading() as snapshot:
        return choice.drill(snapshot)
