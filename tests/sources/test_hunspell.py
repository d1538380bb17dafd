import random
import subprocess
from pathlib import Path

import pytest

from beedb.errors import SourceError
from beedb.game.alphabet import Alphabet
from beedb.sources.entries import Reading, numbered
from beedb.sources.formats.hunspell import read_hunspell
from beedb.sources.options import ReadOptions
from tests.helpers import needed, program
from tests.sources.test_shapes import read, zipped

AFF = """SET UTF-8
NOSUGGEST !
FORBIDDENWORD *
NEEDAFFIX ?
ONLYINCOMPOUND _
CIRCUMFIX X

PFX U Y 1
PFX U 0 un .

PFX G Y 1
PFX G 0 ge/X .

SFX D Y 3
SFX D y ied [^aeiou]y
SFX D 0 ed [aeiou]y
SFX D 0 ed [^y]

SFX R N 1
SFX R 0 er/S .

SFX S Y 1
SFX S 0 s .

SFX T Y 1
SFX T 0 t/GX .
"""
DIC = "9\ntidy/DU\nplay/DRU\tpo:verb\ndarn/D!\nsing/D\nsinged/*\nkemp/?D\nfoot/_\nmach/T\nParis/S\n"
WORDS = sorted(
    "tidy tidied untidy untidied play played player players unplay sing kemped mach gemacht".split()
)


def test_stems_are_expanded_by_every_kind_of_rule():
    Path("x.aff").write_text(AFF)
    assert read(DIC, "x.dic").words == WORDS


def test_nosuggest_entries_are_counted_and_can_be_kept():
    Path("x.aff").write_text(AFF)
    assert "1 entry marked NOSUGGEST, which --keep-nosuggest keeps (line 4: darn)" in str(
        read(DIC, "x.dic").reports
    )
    assert read(DIC, "x.dic", keep_nosuggest=True).words == sorted([*WORDS, "darn", "darned"])


def test_forms_that_would_be_thrown_away_are_not_made():
    rules = ["PFX L", "0 l' .", "SFX H", "0 -lo .", "SFX K", "0 -/U .", "SFX U", "- s -"]
    pairs = zip(rules[::2], rules[1::2], strict=True)
    Path("x.aff").write_text("".join(f"{flag} Y 1\n{flag} {rule}\n" for flag, rule in pairs))
    words, (report,), *_ = read("2\namar/LH\ncosa/K\n", "x.dic")
    assert (words, report.entries) == (["amar", "cosa", "cosas"], 4)
    assert "did not use 2 rules that would add an apostrophe or a hyphen" in report.notes
    assert "amarlo" in read("1\namar/LH\n", "x.dic", Alphabet("ca", joins_hyphens=True)).words


def test_a_second_block_of_a_flag_adds_to_the_first():
    Path("x.aff").write_text("SFX A Y 1\nSFX A 0 s .\n\nSFX A Y 1\nSFX A 0 ed .\n")
    assert read("1\nwalk/A\n", "x.dic").words == ["walk", "walked", "walks"]


@pytest.mark.parametrize("aff", ["<html><body>Too many requests</body></html>", "", "SET UTF-8\n", "\0\1\2"])
def test_what_is_no_affix_file_is_refused(aff):
    Path("x.aff").write_text(aff)
    with pytest.raises(SourceError, match=r"its \.aff file"):
        read(DIC, "x.dic")


def test_german_never_skips_capitals_unasked():
    Path("x.aff").write_text(AFF)
    with pytest.raises(SourceError, match="--capitals keep"):
        read(DIC, "x.dic", Alphabet("de"))
    assert "paris" in read(DIC, "x.dic", Alphabet("de"), capitals="keep").words


def test_a_dictionary_may_come_in_a_zip():
    assert read(zipped(x_dic=DIC, x_aff=AFF, manifest_xml="<a/>"), "x.oxt").words == WORDS


@pytest.mark.parametrize(
    ("aff", "dic"),
    [
        ("FLAG long\nSFX Aa Y 1\nSFX Aa 0 s .\n", "1\ncafé/AaBb\n"),
        ("FLAG num\nSFX 12 Y 1\nSFX 12 0 s .\n", "1\ncafé/3,12\n"),
        ("SET ISO8859-1\nAF 1\nAF S\nSFX S Y 1\nSFX S 0 s é\n", "1\ncafé/1\n"),
    ],
)
def test_every_way_to_write_flags_in_the_declared_encoding(aff, dic):
    Path("x.aff").write_text(aff, "latin-1")
    assert read(dic.encode("latin-1"), "x.dic").words == ["cafe", "cafes"]


@pytest.mark.parametrize(("name", "others"), [("en_US", "american-english-insane"), ("es_ES", "spanish")])
def test_the_expansion_agrees_with_the_hunspell_program(name, others):
    dic = needed(f"/usr/share/hunspell/{name}.dic")
    candidates = needed(f"/usr/share/dict/{others}").read_text("utf-8").split()

    def accepted(words):
        sample = set(random.Random(1).sample(sorted(words), min(len(words), 60_000)))
        command = [program("hunspell"), "-i", "utf-8", "-d", dic.with_suffix(""), "-l"]
        done = subprocess.run(
            command, input="\n".join(sample), capture_output=True, encoding="utf-8", check=True
        )
        return sample, sample - set(done.stdout.split())

    rules = dic.with_suffix(".aff").read_bytes()
    with dic.open("rb") as stems:
        made = {
            word for _, word in numbered(read_hunspell(stems, rules, Reading(ReadOptions(), bool)).batches)
        }
    ours, approved = accepted({word for word in made if word.isalpha() and word.islower()})
    assert len(ours) == 60_000
    assert approved == ours

    entries = (line.partition("/") for line in dic.read_text("utf-8").splitlines())
    taboo = tuple(stem[:-1] for stem, _, flags in entries if name == "en_US" and "!" in flags)
    _, missed = accepted({word for word in candidates if word.isalpha() and word.islower()} - made)
    assert not [word for word in missed if not word.startswith(taboo)]
