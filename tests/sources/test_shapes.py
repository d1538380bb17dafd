"""Every shape that a real list comes in gives the words of the clean list, or says what is wrong."""

import gzip
import hashlib
import io
import json
import unicodedata
import zipfile
from pathlib import Path

import openpyxl
import pytest

from beedb.cli.terms import CommandTerms
from beedb.errors import SourceError
from beedb.game.alphabet import ENGLISH, Alphabet
from beedb.game.rules import NYT
from beedb.sources import limits
from beedb.sources.options import ReadOptions
from beedb.sources.wordlist import read_word_list
from beedb.terms import speaking

W = "abacus attic cafe carrot chariot cocoa hatch hitch ratio roach tacit taco text torch word".split()
PLAIN = "\n".join(W) + "\n"
LICENCE = """Sample

Copyright (c) 2026 the makers of this list. You may use, copy, change
and share it, so long as this notice stays with it, and all rights are
reserved

Terms
-----

There is no warranty of any kind, and
none is implied here or
anywhere

"""


def each(pattern, words=W):
    return "".join(pattern.format(w=w, W=w.upper(), T=w.title(), n=n + 1) + "\n" for n, w in enumerate(words))


def zipped(**members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name.replace("_", "."), data)
    return buffer.getvalue()


def workbook(**sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def read(data, name="list.txt", alphabet=ENGLISH, **options):
    Path(name).write_bytes(data.encode() if isinstance(data, str) else data)
    with speaking(CommandTerms()):
        return read_word_list([name], alphabet, NYT, ReadOptions(**options))


SHAPES = {
    "no final newline": PLAIN.rstrip(),
    "CRLF": PLAIN.replace("\n", "\r\n"),
    "CR": PLAIN.replace("\n", "\r"),
    "UTF-8 BOM": PLAIN.encode("utf-8-sig"),
    "UTF-16": PLAIN.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 BE": ("\ufeff" + PLAIN).encode("utf-16-be"),
    "decomposed": unicodedata.normalize("NFD", PLAIN.replace("cafe", "café")),
    "blank lines and spaces": each("  {w}\t\n"),
    "comments": "# my list\n#hidden\n" + each("{w}  # note {n}"),
    "duplicates": PLAIN * 3,
    "title": "A list of good words\n" + PLAIN,
    "underlined title": "wordlist\n========\n" + PLAIN,
    "licence": LICENCE + PLAIN,
    "long licence above capitals": LICENCE * 9 + each("{W}"),
    "title above capitals": "Wordlist\n" + each("{W}"),
    "licence above CSV": LICENCE + each("{w},{n}"),
    "capitals": each("{W}"),
    "title case": each("{T}"),
    "names": "Aaron\nMcCoy\nNATO\n" + PLAIN,
    "phrases and hyphens": PLAIN + "bald eagle\nable-bodied\nabbr.\nain't\ncatch 22\n",
    "definitions": "Words of 2026, with their definitions.\n\n" + each("{W} a thing, or another [n -S]"),
    "definitions, with a phrase": each("{W} THING, to be one") + "BALD EAGLE a bird\n",
    "definitions that end in a synonym": each("{W} a thing; x{w}, y{w}"),
    "definitions with one comma": each("{w}: a thing, x{w}"),
    "some definitions": each("{W}", W[:10]) + each("{W} a thing", W[10:]),
    "definitions after tabs": each('{W}\t"a thing" of sort {n}'),
    "definitions after colons": each("{w}: thing {n}"),
    "definitions after dashes": each("{w} - a thing"),
    "lower-case definitions": each("{w} a thing of some sort"),
    "frequencies": each("{w} {n}000") + "catch 22 500\nbald eagle 3\n",
    "frequencies first": each("   {n} {w}"),
    "frequencies with commas": each("{w} {n},000"),
    "dice": each("1111{n}\t{w}"),
    "numbered": each("{n}. {w}"),
    "bullets": each("- {w}"),
    "crossword": each("{W};50") + "BALD EAGLE;50\n",
    "one line": ", ".join(W),
    "one line, quoted, under a title": "My list of words\n" + ",".join(f'"{w}"' for w in W) + "\n",
    "one line in brackets": f"[{', '.join(W)}]",
    "12dicts marks": "".join(f"{w}{'%!+=#^&<'[n % 8]}\n" for n, w in enumerate(W)),
    "CSV": "id,Word,note\n" + each('{n},{w},"a, b\nc"'),
    "CSV without header": each("{n},{w},noun"),
    "CSV with a missing number": "abacus,NaN\n" + each("{w},{n}", W[1:]),
    "CSV with another header": "lemma,tally\n" + each("{w},{n}"),
    "CSV of terms": "term,definition\n" + each("{w},a thing"),
    "TSV": "rank\tTEXT\tother\n" + each("{n}\t{w}\tx{w}"),
    "spreadsheet export": 'sep=;\nMy list;;\n;;\n"Words";"Share";\n' + each('"{w}";"0,{n}";\n;;'),
    "JSON array": json.dumps(W, indent=1),
    "JSON with a comment": "// exported\n" + json.dumps(W),
    "JSON objects": json.dumps([{"pos": "noun", "Word": w} for w in W]),
    "JSON objects with another key": json.dumps([{"id": n, "lemma": w} for n, w in enumerate(W)]),
    "JSON pairs": json.dumps([[w, 1.5] for w in W]),
    "JSON keys": json.dumps(dict.fromkeys(W, 1)),
    "JSON keys with definitions": json.dumps({w: {"sense": "a thing"} for w in W}),
    "JSON holder": json.dumps({"description": "some nouns", "nouns": W, "meta": {"size": 3}}),
    "JSON nested holder": json.dumps({"data": {"list": [{"text": w} for w in W]}}),
    "JSON with non-words": json.dumps([*W, None, True, 7]),
    "JSON Lines": each('{{"word": "{w}", "n": {n}}}'),
    "JSON Lines of strings": each('"{w}"'),
    "gzip": gzip.compress(PLAIN.encode("utf-16")),
    "zip": zipped(README_txt="read me", list_csv="word\n" + PLAIN, _DS_Store="\0"),
    "xlsx": workbook(Notes=[["about this"]], List=[["Title"], [], ["n", "Word"], *enumerate(W)]),
    "xlsx without header": workbook(List=[[w] for w in W]),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_a_shape_gives_the_clean_list(shape):
    words, (report,) = read(SHAPES[shape])
    assert words == W
    assert report.sha256 == hashlib.sha256(Path("list.txt").read_bytes()).hexdigest()
    assert report.kept + sum(skipped.entries for skipped in report.skipped.values()) == report.entries


@pytest.mark.parametrize("header", ["word\n", "Words\n", '"TEXT"\n', "sep=,\nword\n", "My list\n\nword\n"])
def test_a_lone_header_is_not_a_word(header):
    assert read(header + "taco\nattic\n", "list.csv").words == ["attic", "taco"]


def test_a_list_may_start_with_the_word_word():
    assert read("word\nwork\nworm\n").words == ["word", "work", "worm"]
    assert read("word,50\ntaco,9\n").words == ["taco", "word"]
    assert read("word\nattic\ntaco\n").words == ["attic", "taco"]


def test_a_plain_list_may_be_called_dic():
    assert read(f"{len(W)}\n{PLAIN}", "list.dic").words == W


def test_a_spreadsheet_cannot_turn_true_into_something_else():
    assert read(workbook(List=[[True], ["taco"]])).words == ["taco", "true"]


@pytest.mark.parametrize("shape", ["UTF-16", "CRLF", "decomposed", "CSV", "JSON objects", "one line"])
def test_chunk_boundaries_split_no_word(shape, monkeypatch):
    for size in range(71, 91):
        monkeypatch.setattr(limits, "CHUNK_BYTES", size)
        assert read(SHAPES[shape]).words == W


AMBIGUOUS = {
    "Latin-1": (
        PLAIN.replace("cafe", "café").encode("latin-1"),
        "line 3 .*--encoding",
        {"encoding": "latin-1"},
    ),
    "UTF-16 unmarked": (PLAIN.encode("utf-16-le"), "--encoding utf-16-le", {"encoding": "utf-16-le"}),
    "half capitals": (each("{T}", W[:7]) + each("{w}", W[7:]), "--capitals", {"capitals": "keep"}),
    "two columns": (each("{w}x,{w}"), "--column", {"column": "2"}),
    "two named columns": ("french,english,n\n" + each("{w}x,{w},1"), "--column", {"column": "English"}),
    "wrapped": (
        ",".join(W[:5]) + "\n" + ",".join(W[5:10]) + "\n" + ",".join(W[10:]),
        "--layout inline",
        {"layout": "inline"},
    ),
    "spaces": (" ".join(W), "--layout inline", {"layout": "inline"}),
    "phrases or definitions": (each("{w} thing"), "--layout definitions", {"layout": "definitions"}),
    "unsorted definitions": (
        each("{w} a thing, x{w}", W[::-1]),
        "--layout definitions",
        {"layout": "definitions"},
    ),
    "two arrays": (json.dumps({"verbs": ["sing"], "nouns": W}), "--column", {"column": "nouns"}),
    "a late second array": (
        json.dumps({"nouns": W * 2000, "verbs": ["sing"]}),
        "--column",
        {"column": "nouns"},
    ),
    "keys of arrays": (json.dumps({w: ["sense"] for w in W}), "--layout keys", {"layout": "keys"}),
    "two sheets": (workbook(A=[["sing"]], B=[[w] for w in W]), "--sheet", {"sheet": "B"}),
}


@pytest.mark.parametrize("case", AMBIGUOUS)
def test_an_ambiguous_file_names_the_flag_that_settles_it(case):
    data, message, options = AMBIGUOUS[case]
    with pytest.raises(SourceError, match=message):
        read(data)
    assert read(data, **options).words == W


def test_a_bad_byte_is_placed_on_its_line_however_far_down():
    with pytest.raises(SourceError, match="line 100,001 "):
        read(b"taco\r\n" * 100_000 + "żółw\n".encode("iso-8859-2"))


@pytest.mark.parametrize(("capitalised", "kept"), [(5, 15), (6, None), (17, None), (18, 20)])
def test_the_thresholds_for_capitals(capitalised, kept):
    words = [letter * 4 for letter in "abcdefghijklmnopqrst"]
    data = each("{w}", words[capitalised:]) + each("{T}", words[:capitalised])
    if kept is None:
        with pytest.raises(SourceError, match="--capitals"):
            read(data)
    else:
        assert len(read(data).words) == kept


REFUSED = {
    "HTML": "<!-- x -->\n<!DOCTYPE html>\n<html><body>\n" + PLAIN,
    "XML": "<?xml version='1.0'?>\n<words>\n" + PLAIN,
    "source code": "WORDS = [\n" + each('    "{w}",') + "]\n",
    "PDF": b"%PDF-1.7\n" + PLAIN.encode(),
    "an image": b"\x89PNG\r\n\x1a\n\0",
    "SQLite": b"SQLite format 3\0",
    "binary": bytes(range(256)),
    "office document": zipped(mimetype="x", content_xml="<a/>"),
    "holds 2 files": zipped(a_txt=PLAIN, b_txt=PLAIN),
    "cut off": gzip.compress(PLAIN.encode())[:-9],
    "fewer than half": "taco\n12\n34\n",
    "empty": "\n# nothing\n",
    "no entries": "id,word,count\n",
    "not valid JSON": json.dumps(W)[:-1],
    "line 3 is not valid CSV": 'word,n\ntaco,1\n"attic,2\nhatch,3\n',
    "its .aff file": "3\nwalk/DGS\ntalk/DGS\ntaco\n",
    "longer than": "a" * (2 * limits.LONGEST_LINE),
    "JSON value is longer": '["' + "a" * (2 * limits.LONGEST_LINE),
    "repeats the same": b"taco\n" * 2_200_000,
    "nested": "[" * 100_000,
    "unpacks to": gzip.compress((b"a" * 9999 + b"\n") * 4000),
    "times its size": zipped(a_txt=b"\n" * 40_000_000),
    "archive of archives": gzip.compress(gzip.compress(gzip.compress(b"taco"))),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_is_no_word_list_is_refused_by_name(cause):
    with pytest.raises(SourceError, match=f"^list.txt: .*{cause}"):
        read(REFUSED[cause])


@pytest.mark.parametrize(("limit", "cause"), [("MOST_BYTES", "MiB"), ("MOST_ENTRIES", "entries")])
def test_the_limits_on_size_hold(limit, cause, monkeypatch):
    monkeypatch.setattr(limits, limit, 10)
    with pytest.raises(SourceError, match=cause):
        read(PLAIN)


def test_a_script_without_case_has_no_capitals_even_beside_an_apostrophe():
    words, (report,) = read("שלום\nג'ירפה\nמילה\n", alphabet=Alphabet("גהילםמופרש"))
    assert (len(words), report.capitals) == (2, "none")


def test_a_word_may_have_100_letters_and_no_more():
    assert read(f"taco\n{'a' * 100}\n{'b' * 101}\n").words == ["a" * 100, "taco"]


def test_skipped_entries_are_counted_by_reason():
    extras = "cat\nxylophones\ntaco\nParis\nbald eagle\nx-ray\nain't\nabbr.\nb2b\nслово\n"
    skipped = read(PLAIN + extras).reports[0].skipped
    assert {reason: found.examples for reason, found in skipped.items()} == {
        "too short": ("cat",),
        "over seven different letters": ("xylophones",),
        "duplicates": ("taco",),
        "names": ("Paris",),
        "phrases": ("bald eagle",),
        "with a hyphen": ("x-ray",),
        "with an apostrophe": ("ain't",),
        "abbreviations": ("abbr.",),
        "with a digit or symbol": ("b2b",),
        "outside the alphabet": ("слово",),
    }
