"""A list of frequencies gives the same zipfs in any shape, or says what is wrong or in doubt."""

import json
import math
import re
from pathlib import Path

import pytest

from tests.helpers import error, invented_words, run, shared, sql, workbook, write_list

USES = {"the": 1_234_567, "attic": 48_250, "hatch": 5_125, "taco": 800, "cocoa": 7}
TOTAL = sum(USES.values())
ZIPFS = {word: round(math.log10(n / TOTAL) + 9, 2) for word, n in USES.items() if word != "the"}


def each(pattern, uses=USES):
    """`n` is the count, `r` the rank, and `de` the count as Germans write it."""
    rows = (
        pattern.format(w=w, n=n, r=r, de=f"{n:,}".replace(",", "."), pm=n / 1000, share=n / TOTAL)
        for r, (w, n) in enumerate(uses.items(), 1)
    )
    return "".join(row + "\n" for row in rows)


COUNTS = {
    "spaces": each("{w} {n}"),
    "count first": each("{n:>9} {w}"),
    "aligned, under a title": "Words of our corpus\n\nWord      Raw count\n" + each("{w:10}{n}"),
    "colons": each("{w}: {n}"),
    "colons under a header": "word: count\n" + each("{w}:{n:,}"),
    "equals": each("{w} = {n}"),
    "dashes": each("{w} - {n}"),
    "numbered": each("{r}. {w} {n}"),
    "capitals apart": each("{w},{n}").replace("taco,800", "Taco,300\ntaco,500"),
    "thousands": "word,count\n" + each('{w},"{n:,}"'),
    "thousands, with spaces between": each("{w} {n:,}"),
    "German thousands": "Zählung\nRang;Wort;Anzahl\n" + each("{r};{w};{de}"),
    "Swiss thousands": each("{w}\t{n:_}").replace("_", "’"),
    "three decimals": "word,frequency\n" + each("{w},{pm}"),
    "decimal commas": each("{w};{pm}").replace(".", ","),
    "shares": each("{w}\t{share:e}"),
    "percents": "word,share\n" + each("{w},{share:.7%}"),
    "a grand total": "word,count\n" + each("{w},{n}") + f"Grand Total,{TOTAL}\n",
    "a grand total, with spaces": each("{w} {n}") + f"Grand Total {TOTAL}\n",
    "a total on top": f"TOTAL:,{TOTAL}\n" + each("{w},{n}"),
    "the total of a longer list": each("{w},{n}") + f"Total,{TOTAL * 2}\n",
    "a total with no label": each("{w},{n}") + f",{TOTAL}\n",
    "numbers among the words": each("{n} {w}") + "3 50000000\n900000 1999\n",
    "many columns": "Word\tFREQcount\tCDcount\tLg10WF\n" + each("{w}\t{n}\t{r}00\t{r}.5"),
    "ids": '1\t"\t90000\n2\t,\t80000\n' + each("10{r}\t{w}\t{n}") + "106\tof the\t70000\n",
    "the word twice": each("{r}\t{w}\t{w}\t{n}"),
    "parts of speech": "word,pos,count\n" + each("{w},noun,{n}"),
    "an index from pandas": ",token,uses\n" + each("{r},{w},{n}"),
    "a repeated header": "word,count\n" + each("{w},{n}") + "word,count\n",
    "the name of a text": "text,token,count\n" + each("novel,{w},{n}"),
    "two totals": f"Total,{TOTAL}\n" + each("{w},{n}") + f"Total,{TOTAL}\n",
    "a header in a comment": "# counted in May\n#RANK\tWORD\tCOUNT\tLENGTH\n" + each("{r}\t{w}\t{n}\t5"),
    "row numbers with no heading": "word\tfreq\n" + each("{r}\t{w}\t{n}"),
    "a heading that only looks like ranks": "word,Frankfurt\n" + each("{w},{n}"),
    "a heading that only looks like logarithms": "word,Logos corpus\n" + each("{w},{n}"),
    "facts above the header": '"corpus","ours"\n"subcorpus","-"\n"Item","Times seen"\n' + each('"{w}",{n}'),
    "German headings": "Wort;Häufigkeit;Länge\n" + each("{w};{n};5"),
    "JSON columns": json.dumps({"word": list(USES), "count": list(USES.values())}),
    "JSON indexed columns": json.dumps({"word": dict(enumerate(USES)), "n": dict(enumerate(USES.values()))}),
    "JSON split": json.dumps({"columns": ["word", "count"], "index": [0], "data": list(USES.items())}),
    "JSON object": json.dumps(USES),
    "JSON pairs": json.dumps(list(USES.items())),
    "JSON records": json.dumps([{"word": w, "count": n} for w, n in USES.items()]),
    "JSON facts": json.dumps({w: {"pos": "noun", "count": n} for w, n in USES.items()}),
    "JSON wrapper": json.dumps({"title": "Counts", "meta": {"year": 2026}, "data": USES}),
    "JSON Lines": each('{{"{w}": {n}}}'),
    "JSON Lines of pairs": each('["{w}", {n}]'),
    "xlsx": workbook(
        About=[["Our counts"]], Counts=[["Word", "Per thousand"], *((w, n / 1000) for w, n in USES.items())]
    ),
    "zipfs with three decimals": "word,zipf\n" + each('{w},"{n:.3f}"', ZIPFS).replace(".", ",") + "the,7\n",
    "zipfs": "word,Zipf-value\nthe,7.7\n" + each("{w},{n}", ZIPFS),
    "zipfs beside other numbers": "word;N;zipf\n" + each("{w};5;{n}", ZIPFS).replace(".", ","),
}


def grade(data, options="", expect=run):
    Path("counts").write_bytes(data.encode() if isinstance(data, str) else data)
    return expect(f"ingest {write_list(ZIPFS)} --frequencies counts {options}")


def stored():
    return dict(sql("SELECT * FROM word_frequencies WHERE zipf"))


@pytest.mark.parametrize("shape", COUNTS)
def test_a_shape_gives_the_right_zipfs(shape):
    grade(COUNTS[shape])
    assert stored() == ZIPFS


SMALL = {"attic": 48_250, "hatch": 5_125, "taco": 800}
# Each with the option that settles it, and the count of attic over that of taco.
AMBIGUOUS = {
    "thousands": (each("{w};{de}", SMALL), "--decimal-mark comma", 48_250 / 800),
    "decimals": ("attic,5.125\ntaco,12\n", "--decimal-mark point", 5.125 / 12),
    "commas": (each("{w}\t{n:,}", SMALL), "--decimal-mark point", 48_250 / 800),
    "whole numbers among decimals": (
        "attic\t61600\ntaco\t35.125\n" + "".join(f"{word}\t2.375\n" for word in invented_words(30)),
        "--decimal-mark point",
        61600 / 35.125,
    ),
    "whole zipfs": (
        "attic,5\ntaco,4\n" + "".join(f"{word},3\n" for word in invented_words(30)),
        "--scale zipfs",
        10,
    ),
    "zipfs with no heading": ("attic 4.6\ntaco 3.6\n", "--scale zipfs", 10),
    "zipfs of three decimals": ("attic 4.125\ntaco 3.125\nhatch 0\n", "--scale zipfs", 10),
    "small counts": ("word,frequency\nattic,4.6\ntaco,2.3\n", "--scale counts", 2),
    "two columns": ("word,books,films\nattic,80,1\ntaco,20,50\n", "--count-column books", 4),
    "rising counts": ("word,uses,length\ntaco,20,4\nhatch,50,5\nattic,80,5\n", "--count-column uses", 4),
    "two columns of years": ("word,2025,2026\nattic,80,1\ntaco,20,50\n", "--count-column 2025", 4),
    "two columns with no heading": ("attic 80 1\ntaco 20 50\n", "--count-column 2", 4),
}


@pytest.mark.parametrize("case", AMBIGUOUS)
def test_an_ambiguous_file_names_an_option_that_settles_it(case):
    data, option, ratio = AMBIGUOUS[case]
    assert option.partition("column")[0] in grade(data, expect=error)
    grade(data, option)
    assert stored()["attic"] - stored()["taco"] == pytest.approx(math.log10(ratio), abs=0.011)


MANY = {word: 90_000 // rank for rank, word in enumerate(["attic", *invented_words(200), "taco"], 1)}


def test_a_long_list_shows_its_own_thousands():
    grade(each("{w};{de}", MANY))
    assert stored() == {w: round(math.log10(MANY[w] / sum(MANY.values())) + 9, 2) for w in ("attic", "taco")}


def test_a_row_that_may_be_a_total_is_refused_by_its_line_until_it_is_called_a_count():
    data = each("{w},{n}", MANY | {"iomlán": sum(MANY.values())})
    assert re.search("line 203: iomlán .* --scale counts", grade(data, expect=error))
    assert "iomlán (zipf 8.7)" in grade(data, "--scale counts").stderr


def test_counts_that_are_spread_as_no_language_is_get_a_warning():
    assert "Warning" not in grade(each("{w},{n}", MANY | {"attic": 45_000})).stderr
    assert "too even" in grade(each("{w},{n}", {w: 5 + len(w) * 3 for w in MANY})).stderr
    assert "'the' has 95%" in grade(COUNTS["spaces"]).stderr


def test_a_word_is_no_total_by_chance():
    grade("attic,10\nhatch,20\ntotal,20\ntaco,50\n")
    assert stored() == {"attic": 8.0, "hatch": 8.3, "taco": 8.7}


REFUSED = [
    ("ranks", "Frequency rank,word\n5,attic\n900,taco\n"),
    ("ranks", each("{r} {w}")),
    ("ranks", "word,frequency\n" + each("{w},{r}")),
    ("ranks", "attic,2\ncocoa,4\nhatch,1\ntaco,3\n"),
    ("ranks", "word,count\n" + "".join(sorted(each("{w},{r}", MANY).splitlines(True)))),
    ("ranks", json.dumps({word: rank for rank, word in enumerate(USES)})),
    ("ranks", "the,1\nof,2\nand,3\nattic,1800\nhatch,2400\ntaco,7000\ncocoa,12000\n"),
    ("ranks", "".join(sorted(f"{word},{rank * 3 // 2}\n" for rank, word in enumerate(MANY, 1)))),
    ("ranks", "".join(f"{word},{rank // 3 * 3 + 1}\n" for rank, word in enumerate(MANY))),
    ("ranks", "# word\trank\nattic\t1800\ntaco\t700\n"),
    ("ranks", "Wort;Häufigkeitsklasse\nattic;14\ntaco;17\n"),
    ("logarithms", "word,Freq (ln)\nattic,14.5\ntaco,1.5\n"),
    ("side by side", "word,count,word,count\nattic,90,taco,20\n"),
    ("'attic' has no count", '{"attic": null, "taco": 5, "hatch": 9}'),
    ("logarithms", "word,log_freq\nattic,2.5\ntaco,1.5\n"),
    ("a zipf is at most 9", "word,zipf\nattic,45\n"),
    ("line 2 is not a word and a count", "word,n\nattic,many\ntaco,1\n"),
    ("line 3 is not a word and a count", "word,n\nattic,5\ntaco,-1\n"),
    ("line 2 is not a word and a count", f"attic,5\ntaco,{'9' * 5000}\n"),
    ("with a decimal point", "attic;0.5\nhatch;2.25\ntaco;0,5\n"),
    ("line 2 has more numbers", "word,count\nattic,12,500\ntaco,800\n"),
    ("line 1 has more numbers", "attic 12 500\ntaco 800\nhatch 70\n"),
    ("line 1: attic 5 may be a word", "attic,5\nword,count\ntaco,8\n"),
    ("several columns hold words", "attics,attic,5\ntacos,taco,8\n"),
    ("no counts", "attic\ntaco\n"),
    ("no counts", "word,count\n"),
    ("no counts", "[]"),
    ("none of the words", "casa,5\nperro,8\n"),
]


@pytest.mark.parametrize(("cause", "data"), REFUSED, ids=range(len(REFUSED)))
def test_what_would_give_wrong_zipfs_is_refused_by_name(cause, data):
    assert cause in grade(data, expect=error)
    assert not Path("bee.db").exists()


def test_naming_a_column_does_not_make_counts_of_ranks_or_logarithms():
    assert "ranks" in grade(COUNTS["the word twice"], "--count-column 1", error)
    assert "logarithms" in grade(COUNTS["many columns"], "--count-column lg10wf", error)
    assert "a name (Word, FREQcount" in grade(COUNTS["many columns"], "--count-column total", error)


def test_the_shared_cases():
    def zipfs(name):
        run("ingest", write_list(words), "--frequencies", shared(f"cases/frequencies/{name}"))
        return [stored().get(word) for word in words]

    words = ["chart", "coat", "taco", "chariot"]
    assert (
        zipfs("object.json")
        == zipfs("grand-total.csv")
        == zipfs("per-million.csv")
        == [8.83, 8.44, 7.64, 6.04]
    )
    assert zipfs("zipfs.csv") == [4.6, 4.3, 3.6, 2.1]
    assert zipfs("many-columns.txt") == zipfs("id-word-count.txt") == [7, None, 6, 5]
    assert "ranks" in error("grade --frequencies", shared("cases/frequencies/ranks.csv"))
