"""Every shape that a real list comes in gives the words of the clean list, or says what is wrong."""

import bz2
import gzip
import hashlib
import io
import json
import re
import unicodedata
import zipfile
from itertools import pairwise
from pathlib import Path

import pytest
from click.testing import CliRunner

from beedb.cli.main import cli
from beedb.cli.terms import CommandTerms
from beedb.errors import SourceError
from beedb.game.alphabet import ENGLISH, Alphabet
from beedb.sources import limits
from beedb.sources.options import ReadOptions
from beedb.sources.wordlist import read_word_list
from beedb.terms import speaking
from tests.helpers import NYT, error, run, shared, sql, workbook

W = "abacus attic cafe carrot chariot cocoa hatch hitch ratio roach tacit taco text torch word".split()
PLAIN = "\n".join(W) + "\n"
LICENCE = """Sample

Copyright (c) 2026 the makers of this list. You may use, copy, change
and share it, so long as this notice stays with it, and all rights are
reserved.

There is no warranty of any kind, and
none is implied here.

"""


def each(pattern, words=W):
    return "".join(pattern.format(w=w, W=w.upper(), T=w.title(), n=n + 1) + "\n" for n, w in enumerate(words))


def zipped(**members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name.replace("_", "."), data)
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
    "UTF-16 unmarked": PLAIN.encode("utf-16-le"),
    "UTF-32": PLAIN.encode("utf-32"),
    "decomposed": unicodedata.normalize("NFD", PLAIN.replace("cafe", "café")),
    "blank lines and spaces": each("  {w}\t\n"),
    "comments": "# my list\n#hidden\n" + each("{w}  # note {n}"),
    "duplicates": PLAIN * 3,
    "title": "A list of good words\n" + PLAIN,
    "underlined title": "wordlist\n========\n" + PLAIN,
    "licence": LICENCE + PLAIN,
    "long licence above capitals": LICENCE.partition("\n")[2] * 9 + each("{W}"),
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
    "numbered definitions": each("{n}) {w} - a thing"),
    "tags": each("{w}=level: {n};from: me;"),
    "definitions under a header": "Term: Meaning\n" + each("{w}: a thing"),
    "frequencies under a header": "word count\n" + each("{w} {n}"),
    "definitions on the next line": each("{w}\nsome thing or other.\n"),
    "a heading midway": each("{T}\n", W[:3]) + "More words for this week\n\n" + each("{T}\n", W[3:]),
    "aligned definitions": each("{w:12}a thing of sort {n}"),
    "a deck": "Front;Back\n" + each("{w};a thing"),
    "a row that says word": each("{w},a thing", W[::-1][1:3] + W[::-1][:1] + W[::-1][3:]),
    "two word columns": "Word 1,Clue,Word 2\n"
    + "".join(f"{a},hint,{b}\n" for a, b in zip(W[::2], [*W[1::2], ""], strict=True)),
    "JSON wrapper": json.dumps({"title": "Week 1", "list": dict.fromkeys(W, 1)}),
    "JSON by letter": json.dumps({c: [w for w in W if w[0] == c] for c in "abcdefghijklmnopqrstuvwxyz"}),
    "JSON glossary": json.dumps(dict.fromkeys(W, "a thing")),
    "xlsx with a row that says text": workbook(List=[[w] for w in W], Notes=[["made in May"]]),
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
    "a header of two rows": "Item,Figures\nword,count\n" + each("{w},{n}"),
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
    "variants in a column": "headword,pos\nabacus/attic,noun\ncarrot/cafe/cocoa,noun\nchariot / hatch,noun\n"
    + each("{w},noun", W[7:]),
    "variants on every row": "lemma,n\n" + "".join(f"{a}/{b},1\n" for a, b in pairwise(W)),
    "variants on lines": "abacus/attic\n" + each("{w}", W[2:]),
    "variants with definitions": "abacus/attic: a thing\n" + each("{w}: a thing", W[2:]),
    "variants in JSON": json.dumps([{"word": w} for w in ["abacus/attic", *W[2:]]]),
    "slashes that part no words": PLAIN + "https://example.org/words\n24/7\nw/out\nkm/h\n",
    "sense numbers in a column": "word\tpos\nabacus1\tn.\nabacus2\tv.\nunit3\n" + each("{w}\tn.", W[1:]),
    "sense numbers with definitions": each("{w}1 (a thing) n.\n{w}2 (to be one) v."),
    "sense numbers with parts of speech": each("{w}1 n. B2\n{w}2 adj. C1"),
    "parts of speech": each("{w} v. t. To do a thing, or undo it; to try."),
    "parts of speech after commas": each("{w}, verb: To do a thing"),
    "a wrapped definition": each("{w}: a thing").replace("thing", "thing in a\nhouse", 1),
    "no-break spaces": each("{w}\xa0n.\xa0A thing"),
    "an indented definition": each("{w}: a thing").replace("thing", "stage\n  play", 1),
    "one example": each("{T}: A thing").replace("Attic", "Example: An abacus.\nAttic"),
    "Anki the other way round": "#separator:tab\n" + each("A thing\t{w}"),
    "Wiktionary in two languages": each(
        '{{"word": "{w}", "lang_code": "en"}}\n{{"word": "x{w}", "lang_code": "es"}}'
    ),
    "labelled lines": each("{T}: A thing\nExample: It is here.\nOpposite: Nothing"),
    "a definition list": each("{w}\n: A thing, or\nanother\n\n: Else\n"),
    "a header in Catalan": "paraula,definició\n" + each("{w},una cosa"),
    "a header in Russian, below two titles": "Class,Year\nTeacher,Room\nСлово,Значение\n" + each("{w},x{w}"),
    "Anki": "#separator:Tab\n#html:true\n#guid column:1\n#deck column:2\n"
    + each("#{T}x\tVerbs{n}\t<b>{w}</b>&nbsp;[sound:{n}.mp3]\tx{w}"),
    "Wiktionary": each(
        '{{"senses": [{{"glosses": ["Thing"]}}], "pos": "noun", "word": "{w}", "lang": "x{w}"}}'
    ),
    "clues before their answers": "Clue,Answer\n" + each("A thing,{w}"),
    "JSON rows under a header": json.dumps([["lemma", "count"], *([w, 1] for w in W)]),
    "JSON records by number": json.dumps({n: {"word": w} for n, w in enumerate(W)}),
    "raised sense numbers": each("{w}¹\n{w}²"),
    "digits beside counts": each("{w},{n}") + "html5,30\n",
    "a list in a fence": f"Here is the list:\n\n```text\n{PLAIN}```\n",
    "code in a fence": f"{PLAIN}\n```python\nimport words\nelse\nreturn\n```\n",
}


@pytest.mark.parametrize("shape", SHAPES)
def test_a_shape_gives_the_clean_list(shape):
    words, (report,), *_ = read(SHAPES[shape])
    assert words == W
    assert report.sha256 == hashlib.sha256(Path("list.txt").read_bytes()).hexdigest()
    assert report.kept + sum(skipped.entries for skipped in report.skipped.values()) == report.entries


@pytest.mark.parametrize("header", ["word\n", "Words\n", '"TEXT"\n', "sep=,\nword\n", "My list\n\nword\n"])
def test_a_lone_header_is_not_a_word(header):
    assert read(header + "taco\nattic\n", "list.csv").words == ["attic", "taco"]


def test_a_list_may_start_with_the_word_word():
    assert read("taco\tfood\nterm\tgrade\nattic\troom\n", column="1").words == ["attic", "taco", "term"]
    assert read("paraula\ncasa\n").words == ["casa", "paraula"]
    assert read("class,a group of pupils\ntaco,a food\n").words == ["class", "taco"]
    assert read("word\nwork\nworm\n").words == ["word", "work", "worm"]
    assert read("word,50\ntaco,9\n").words == ["taco", "word"]
    assert read("word\nattic\ntaco\n", header=False).words == ["attic", "taco", "word"]


@pytest.mark.parametrize(
    "code",
    [
        "```\nlet kind: 'small' | 'large';\n\nreturn\n```",
        "~~~text\nsmall | large | vast\n```\nreturn\n~~~",
        "    small | large | vast\n    return",
        "```js\nconst kind = 1\nreturn",
    ],
)
@pytest.mark.parametrize("words", ["| Word | Use |\n|--|--|\n" + each("| {w} | a thing |"), each("- {w}")])
def test_a_code_block_in_markdown_gives_no_words(words, code):
    found, (report,), *_ = read(f"# Spring\n\n{words}\n## Notes\n\n{code}\n", "list.md")
    assert found == W
    assert f"{len(code.splitlines()) - code.count(chr(10) * 2)} code lines" in str(report.notes)
    with pytest.raises(SourceError, match="nothing but code blocks"):
        read(f"# Spring\n\n{code}\n", "list.md")


@pytest.mark.parametrize(
    "text",
    [
        "---\ntitle: Spring\ntags:\n  - school\n---\n" + each("- [ ] {w}"),
        "# Spring\n" + each("\t{w}"),
        "# Spring\n" + each("    + **{w}**: a thing"),
        "".join(
            "| word | use |\n|--|--|\n" + each("| `{w}` | a thing |", part) + "\n" for part in (W[:7], W[7:])
        ),
    ],
)
def test_the_marks_of_markdown_are_no_part_of_a_word(text):
    assert read(text, "list.md").words == W


def test_a_slash_parts_words_but_what_only_ends_one_is_passed_over():
    pairs = "elevator/lift curb/kerb clef/clés heureux/heureuse".split()
    endings = "acteur/trice chien/ienne chat/-tes actor/ress kind/ness walk/DGSR acorn/noun".split()
    words, (report,), *_ = read("\n".join([*pairs, *endings, "example.org/autumn"]), alphabet=Alphabet("fr"))
    assert set(words) == {*"/".join(pairs).replace("é", "e").split("/"), *(e.split("/")[0] for e in endings)}
    assert "the slash between the words of 4 entries (line 1: elevator/lift;" in report.notes[0]
    assert "the ending after a slash in 7 entries (line 5: acteur/trice;" in report.notes[1]
    defined = read("color / colour n.\nacorn / small nut\nlesson/lesn/ n.\nmoth n.", layout="definitions")
    assert defined.words == ["acorn", "color", "colour", "moth"]


def test_advice_to_skip_lines_loses_no_word():
    with pytest.raises(SourceError, match="put # before"):
        read("nature\n======\n\n- acorn\n- gather\n\nweather\n=======\n\nwindy\nrainy\n")


def test_hebrew_has_its_own_hyphen_and_apostrophe():
    (report,) = read("שלום\nחלון\nמחשב\nבית־ספר\nג׳ירפה\n", alphabet=Alphabet("אבגהוחילמנספרשת")).reports
    assert (set(report.skipped), report.warnings) == ({"with a hyphen", "with an apostrophe"}, ())


def test_the_shared_vocabularies_and_alphabets():
    def words(name, options=""):
        run(f"ingest {options}", shared(f"cases/{name}"))
        return [word for (word,) in sql("SELECT word FROM words ORDER BY word")]

    assert len(words("vocabulary/slash-variants.csv")) == 13
    numbered = words("vocabulary/sense-numbers.txt", "--layout definitions")
    assert (len(numbered), "bass" in numbered, "desert" in numbered) == (19, True, True)
    assert words("vocabulary/table-then-code.md") == ["acorn", "gather", "harvest", "rustle", "windy"]
    assert len(words("alphabets/turkish-circumflex.txt", "--lang tr")) == 9
    assert len(words("alphabets/hebrew-final-letters.txt", "--alphabet אבגדהוזחטיכלמנסעפצקרשת")) == 7


def test_a_plain_list_may_be_called_dic():
    assert read(f"{len(W)}\n{PLAIN}", "list.dic").words == W


def test_a_spreadsheet_cannot_turn_true_into_something_else():
    assert read(workbook(List=[[True], ["taco"]])).words == ["taco", "true"]


@pytest.mark.parametrize("shape", ["UTF-16", "CRLF", "decomposed", "CSV", "JSON objects", "one line"])
def test_chunk_boundaries_split_no_word(shape, monkeypatch):
    for size in range(71, 91):
        monkeypatch.setattr(limits, "CHUNK_BYTES", size)
        assert read(SHAPES[shape]).words == W


def wrapped(separator, size):
    return "".join(separator.join(W[n : n + size]) + "\n" for n in range(0, len(W), size))


# Each with the options that settle it.
AMBIGUOUS = {
    "Latin-1": (PLAIN.replace("cafe", "café").encode("latin-1"), "--encoding latin-1"),
    "half capitals": (each("{T}", W[:7]) + each("{w}", W[7:]), "--capitals keep"),
    "two columns": (each("{w},x{w}"), "--column 1"),
    "two named columns": ("french,english,n\n" + each("{w},x{w},1"), "--column 1"),
    "wrapped with commas": (wrapped(", ", 6), "--layout inline"),
    "a short line and a long one": (", ".join(W[:2]) + "\n" + ", ".join(W[2:]), "--layout inline"),
    "aligned columns": (wrapped("    ", 3), "--layout inline"),
    "wrapped with spaces": (wrapped(" ", 7), "--layout inline"),
    "wrapped capitals": (wrapped(" ", 7).upper(), "--layout inline"),
    "categories": (
        "".join(f"Things: {line}" for line in wrapped(", ", 5).splitlines(True)),
        "--layout inline",
    ),
    "a list in a program": (f"words = {W};", "--layout inline"),
    "two languages": ("Wort,English\n" + each("{w},x{w}"), "--column 1"),
    "synonyms": (each("{w} - alpha, beta"), "--layout definitions"),
    "phrases or definitions": (each("{w} thing"), "--layout definitions"),
    "a Catalan heading or a word": ("paraula,una cosa dita\n" + each("{w},a thing"), "--header"),
    "numbered, with no mark": (each("{n}. {w} a thing of some sort"), "--layout definitions"),
    "unsorted definitions": (each("{w} a thing, x{w}", W[::-1]), "--layout definitions"),
    "a few definitions": (each("{w} - a thing", W[:3]) + each("{w}", W[3:]), "--layout definitions"),
    "a header or a word": ("words\n" + PLAIN, "--header"),
    "a word or a header": (
        each("{w},a unit of speech", W[::-1][:1]) + each("{w},a thing", W[:-1]),
        "--no-header",
    ),
    "a title that is a word": ("Animals\n" + each("{W}"), "--skip-lines 1"),
    "a word that looks like a title": (each("{W}", W[:1]) + each("{T}", W[1:]), "--layout lines"),
    "a licence with lone words": (
        LICENCE.replace("reserved.", "reserved") * 2 + each("{W}"),
        "--skip-lines 14",
    ),
    "a word above a header": ("animals\nword,count\n" + each("{w},{n}"), "--skip-lines 1"),
    "two arrays": (json.dumps({"nouns": W, "verbs": ["sing"]}), "--column nouns"),
    "a late second array": (json.dumps({"nouns": W * 2000, "verbs": ["sing"]}), "--column nouns"),
    "groups": (json.dumps({"early": W[:5], "later": W[5:]}), "--layout groups"),
    "groups of keys": (
        json.dumps({"early": dict.fromkeys(W[:5]), "later": dict.fromkeys(W[5:])}),
        "--layout groups",
    ),
    "rows of words": (json.dumps([W[:5], W[5:]]), "--layout groups"),
    "keys of arrays": (json.dumps({w: ["sense"] for w in W}), "--layout keys"),
    "two sheets": (workbook(A=[[w] for w in W], B=[["word"], ["sing"]]), "--sheet A"),
    "a sheet of columns": (workbook(A=[W[:8], W[8:]]), "--layout inline"),
}


@pytest.mark.parametrize("case", AMBIGUOUS)
def test_an_ambiguous_file_names_an_option_that_gives_its_words(case):
    data, option = AMBIGUOUS[case]
    Path("list").write_bytes(data.encode() if isinstance(data, str) else data)
    message = error("ingest list")
    assert all(part in message for part in (option.split() if "encoding" in option else [option])), message
    run(f"ingest list {option}")
    assert [word for (word,) in sql("SELECT word FROM words ORDER BY word")] == W


def test_every_line_is_accounted_for_and_what_is_passed_over_is_quoted():
    text = "Our list, 2nd edition\n\n# mine\nfront,back\ntaco,a food\n,\nbald eagle,a bird\nattic,a room\n"
    (report,) = read(text).reports
    assert report.notes == (
        "passed over 2 blank lines",
        "passed over 1 comment (line 3: # mine)",
        "passed over 1 title line (line 1: Our list 2nd edition)",
        "passed over 1 header (line 4: front, back)",
        "passed over the other cells of 3 rows (line 5: a food; line 7: a bird; line 8: a room)",
    )
    assert (report.entries, report.skipped["phrases"].examples) == (3, ("line 7: bald eagle",))
    assert (
        "first row is taken as a word (line 1: taco)"
        in read("taco,a food\nattic,a room\n").reports[0].notes[-1]
    )


@pytest.mark.parametrize("header", ["word,definition,added", "Front,Back", "word", "term;hint;when"])
def test_a_header_alone_replaces_no_list(small, header):
    Path("list.csv").write_text(header + "\n")
    assert "no entries" in error("build list.csv")


def test_the_shared_cases():
    expected = json.loads(shared("cases/lists.json").read_text())
    for name, words in expected.items():
        path = shared(f"cases/lists/{name}")
        result = CliRunner().invoke(cli, ["ingest", str(path)])
        if not words:
            assert result.exit_code == 1
            continue
        results = []
        for option in re.findall(r"--layout \w+", result.stderr) if result.exit_code else [""]:
            if CliRunner().invoke(cli, ["ingest", str(path), *option.split()]).exit_code == 0:
                results.append([word for (word,) in sql("SELECT word FROM words ORDER BY word")])
        assert words in results, name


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
    "more than one word .line 1": "size = 3\nif size:\n    print(size)\nelse\n    exit(1)\npass\n",
    "PDF": b"%PDF-1.7\n" + PLAIN.encode(),
    "binary": b"\x89PNG\r\n\x1a\n\0",
    "save it as text": bz2.compress(PLAIN.encode() * 99),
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
    words, (report,), *_ = read("שלום\nג'ירפה\nמילה\n", alphabet=Alphabet("גהילםמופרש"))
    assert (len(words), report.capitals) == (2, "none")


def test_a_word_may_have_100_letters_and_no_more():
    assert read(f"taco\n{'a' * 100}\n{'b' * 101}\n").words == ["a" * 100, "taco"]


def test_skipped_entries_are_counted_by_reason():
    extras = "cat\nxylophones\ntaco\nParis\nbald eagle\nx-ray\nain't\nabbr.\nb2b\nслово\n"
    skipped = read(PLAIN + extras).reports[0].skipped
    assert {reason: found.examples[0].partition(": ")[2:] for reason, found in skipped.items()} == {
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


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "latin-1"])
def test_a_byte_order_mark_outranks_an_encoding_that_may_be_meant_for_another_file(encoding):
    assert read("café\ntaco\n".encode(encoding), encoding="latin-1").words == ["cafe", "taco"]
