"""What reading a source found."""

from typing import NamedTuple


class Skipped(NamedTuple):
    entries: int
    examples: tuple[str, ...]


class SourceReport(NamedTuple):
    name: str
    sha256: str
    format: str
    encoding: str
    capitals: str
    entries: int
    kept: int
    skipped: dict[str, Skipped]
    notes: tuple[str, ...]
    warnings: tuple[str, ...]
