"""Naming arguments and calls in a message as the caller would write them.

The library knows only Python's names. Another front end, such as the command line, gives its own
`Terms` to `speaking`. So a message is worded when it is needed, and never kept in a constant.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar


class Terms:
    """How a Python program writes arguments and calls."""

    def argument(self, name: str, value: object) -> str:
        if value is None:
            return f"`{name}`"
        return f"{name}={value!r}"

    def setting(self, name: str, value: object) -> str:
        """An argument that is to be changed, with the value that it has: `max_words (now 64)`."""
        spelled, now = re.split("[ =]", self.argument(name, value), maxsplit=1)
        return f"{spelled} (now {now})"

    def call(self, name: str, words: Sequence[str], arguments: Mapping[str, object]) -> str:
        arguments = dict(arguments)
        series = "..."
        if "series" in arguments:
            series = repr(arguments.pop("series"))
        owner, given = "db", []
        if name == "series.set":  # its words are separate arguments
            given = list(map(repr, words))
        elif words:
            given = [repr(list(words))]
        if name == "ingest":
            name, arguments["precompute"] = "build", False
        if name == "build":
            owner = "beedb"
            given.insert(0, repr(arguments.pop("path", None) or "bee.db"))
        given += [self.argument(*item) for item in arguments.items()]
        method = name.replace("series.", f"series({series}).")
        return f"{owner}.{method}({', '.join(given)})"


class Argument(str):
    """An argument as the caller would write it, which still knows its name and its value."""

    name: str
    value: object


_terms = ContextVar("terms", default=Terms())  # noqa: B039  (it has no state)


@contextmanager
def speaking(terms: Terms) -> Iterator[None]:
    token = _terms.set(terms)
    try:
        yield
    finally:
        _terms.reset(token)


def arg(name: str, value: object = None) -> Argument:
    """An argument of a public call, with or without a value: `min_words=5`."""
    written = Argument(_terms.get().argument(name, value))
    written.name, written.value = name, value
    return written


def setting(argument: Argument) -> str:
    return _terms.get().setting(argument.name, argument.value)


def call(name: str, *words: str, **arguments: object) -> str:
    """A public call, such as `words.add`, with any words that it is given."""
    return _terms.get().call(name, words, arguments)
