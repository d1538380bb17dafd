"""Any bytes give a result or a beedb error."""

import json
from contextlib import suppress
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from beedb.errors import BeedbError
from beedb.game.alphabet import ENGLISH
from beedb.sources.edits import read_edits
from beedb.sources.frequencies.zipfs import read_frequencies
from beedb.sources.options import FrequencyOptions
from beedb.sources.puzzles import read_puzzles
from tests import naive
from tests.helpers import NYT, record
from tests.sources.test_frequencies import COUNTS
from tests.sources.test_hunspell import AFF, DIC
from tests.sources.test_shapes import SHAPES, read

PIECES = st.sampled_from(
    [
        *(bytes([c]) for c in b"\n\r\t ,;|\"'[]{}:#/\\0\0\xff"),
        b"word",
        b"taco",
        b"TACO",
        b"1e999",
        b"\xc3\xa9",
        b"\\ud800",
    ]
)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.sampled_from(["taco", "word", "", "a b", "\ud800"]),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(["word", "words", "data", "x"]), inner)
    ),
)


def mutations(samples):
    def mutate(data, changes):
        data = data.encode() if isinstance(data, str) else data
        for place, length, piece in changes:
            place %= len(data) + 1
            data = data[:place] + piece + data[place + length :]
        return data

    change = st.tuples(st.integers(0, 9999), st.sampled_from([0, 1, 5, 9999]), PIECES | st.binary(max_size=3))
    return st.builds(mutate, st.sampled_from(samples), st.lists(change, min_size=1, max_size=4))


def assert_words_or_error(data, name, **options):
    with suppress(BeedbError):
        words = read(data, name, **options).words
        assert words == sorted(naive.playable(words))
        assert all(word.isascii() and word.isalpha() and word.islower() for word in words)


@settings(max_examples=1000)
@given(
    data=st.binary()
    | st.lists(PIECES).map(b"".join)
    | mutations(list(SHAPES.values()))
    | JSON.map(json.dumps),
    name=st.sampled_from(["list.txt", "list.csv", "list.dic"]),
    options=st.sampled_from(
        [
            {},
            {},
            {},
            {"column": "2"},
            {"column": "x"},
            {"layout": "keys"},
            {"layout": "inline"},
            {"encoding": "utf-16"},
        ]
    ),
)
def test_word_lists(data, name, options):
    assert_words_or_error(data, name, **options)


@settings(max_examples=300)
@given(aff=mutations([AFF]), dic=mutations([DIC]))
def test_hunspell_dictionaries(aff, dic):
    Path("x.aff").write_bytes(aff)
    assert_words_or_error(dic, "x.dic")


@settings(max_examples=300)
@given(
    mutations(
        [
            json.dumps([record("2027-01-01")]),
            "printDate,centerLetter,outerLetters,answers\n2027-01-01,c,ahiort,taco",
        ]
    )
    | st.builds(
        lambda key, value: json.dumps({**record("2027-01-01"), key: value}).encode(),
        st.sampled_from([*record(0), "beedbAlphabet"]),
        JSON,
    )
)
def test_puzzle_files(data):
    Path("days").write_bytes(data)
    with suppress(BeedbError):
        for puzzle in read_puzzles(["days"], ENGLISH, NYT)[0]:
            assert puzzle.words == naive.answers(puzzle.words, *puzzle.honeycomb)


@settings(max_examples=200)
@given(
    mutations(["word,action\ntaco,add\n", "taco\tbar\tuser\twhy\n", '[{"word": "taco", "action": "add"}]'])
)
def test_edit_files(data):
    Path("edits").write_bytes(data)
    with suppress(BeedbError):
        assert {edit.action for edit in read_edits("edits", ENGLISH).edits} <= {"add", "remove", "bar"}


@settings(max_examples=400)
@given(mutations([text for text in COUNTS.values() if isinstance(text, str)]))
def test_frequency_files(data):
    Path("counts").write_bytes(data)
    with suppress(BeedbError):
        zipfs = read_frequencies("counts", ENGLISH, FrequencyOptions()).zipfs
        assert zipfs
        assert all(0 <= zipf <= 9 for zipf in zipfs.values())
