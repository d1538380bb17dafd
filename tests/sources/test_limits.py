"""Every reader refuses input that has no end."""

import sys
from pathlib import Path

import pytest

import beedb
from beedb.sources import limits
from tests.helpers import write_list

READERS = {
    "words": lambda db: beedb.build("other.db", "-"),
    "featuring": lambda db: beedb.read_words("-"),
    "glossary": lambda db: beedb.build("other.db", write_list(["taco"]), definitions="-"),
    "frequencies": lambda db: db.grade("-"),
    "edits": lambda db: db.words.apply("-"),
    "puzzles": lambda db: db.series().import_("-"),
}
# What comes first, and then what comes for ever.
INPUTS = {
    "one word": ("", "taco\n"),
    "blank lines": ("", "\n"),
    "definitions": ("", "taco: Lunch\n"),
    "one definition": ("taco: Lunch\n", "    and {} more\n"),
    "rows": ("", "taco,{}\n"),
    "one line": ("", "taco"),
    "one cell": ("taco,1\n" * 50 + '"', "taco,1\n"),
    "JSON Lines": ("", '{{"word": "taco", "printDate": {}}}\n'),
    "one JSON value": ('[{"word": [', "{}, "),
    "JSON of no use": ("[", "null, "),
    "Markdown": ("", "taco\n: Lunch\n"),
}


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize("shape", INPUTS)
def test_input_that_goes_on_is_refused_long_before_its_end(small, reader, shape, monkeypatch):
    for name in dir(limits):
        if name.startswith(("MOST", "LONGEST", "LARGEST")) and name != "MOST_BYTES":
            monkeypatch.setattr(limits, name, 2000)
    monkeypatch.setattr(limits, "MOST_JSON_PARTS", 21_000)  # more than the sample that shows the shape
    monkeypatch.setattr(limits, "CHUNK_BYTES", 1000)
    monkeypatch.setattr(limits, "BATCH", 1000)
    start, piece = INPUTS[shape]
    data = (start + "".join(map(piece.format, range(100_000)))).encode()
    Path("input").write_bytes(data)
    with open("input") as stdin, beedb.open(writable=True) as db:
        monkeypatch.setattr(sys, "stdin", stdin)
        with pytest.raises(beedb.BeedbError, match="standard input"):
            READERS[reader](db)
        assert stdin.buffer.tell() < len(data) / 2


@pytest.mark.parametrize(
    ("reader", "shape", "limit", "cause"),
    [
        ("featuring", "rows", "MOST_ROWS", "more than 50 entries"),
        ("edits", "rows", "MOST_ROWS", "more than 50 entries"),
        ("frequencies", "rows", "MOST_FREQUENCIES", "more than 50 entries"),
        ("puzzles", "JSON Lines", "MOST_PUZZLES", "more than 50 entries"),
        ("glossary", "one definition", "LONGEST_DEFINITION", "line 1 has no end"),
    ],
)
def test_what_is_held_whole_has_a_lower_limit(small, reader, shape, limit, cause, monkeypatch):
    monkeypatch.setattr(limits, limit, 50)
    start, piece = INPUTS[shape]
    Path("input").write_text(start + "".join(map(piece.format, range(60))))
    with open("input") as stdin, beedb.open(writable=True) as db:
        monkeypatch.setattr(sys, "stdin", stdin)
        with pytest.raises(beedb.BeedbError, match=cause):
            READERS[reader](db)


def test_the_same_few_rows_are_refused_sooner_than_too_many():
    limits.check_count(90, 100, list(range(200)))
    with pytest.raises(beedb.BeedbError, match="repeats"):
        limits.check_count(5, 100, ["taco"] * 200)
    with pytest.raises(beedb.BeedbError, match="more than 100 entries"):
        limits.check_count(101, 100, list(range(200)))
