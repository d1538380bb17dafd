"""Reports on the whole file."""

from beedb.api.transactions import OpenFile
from beedb.read.info import Info
from beedb.read.info import info as read_info
from beedb.read.verify import Finding
from beedb.read.verify import verify as read_findings


def info(file: OpenFile) -> Info:
    with file.reading() as snapshot:
        return read_info(snapshot)


def verify(file: OpenFile) -> list[Finding]:
    with file.reading() as snapshot:
        return read_findings(snapshot)
