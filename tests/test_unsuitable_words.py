"""Offensive and sensitive words stay out of all that is published or printed.

The words here are a model-written list of their own, so that no test takes the editorial files as its oracle.
"""

import re

import pytest

import beedb
from beedb.lexicon.editorial import editorial
from tests.helpers import WORDS, run, stored, write_list

OFFENSIVE = set(
    """abo arsehole asshole assholes bitch bitches bitchy blowjob bollocks bullshit chink chinks clit
    cocksucker coolie coon coons cunt cunts dago darkie darky dickhead dyke dykes fag faggot faggots fags fuck
    fucked fucker fucking gook gooks gyp gypped homo honky injun jigaboo jizz kaffir kike kikes lezzie
    motherfucker mulatto negro nigga nigger niggers octoroon pickaninny poofter pussy quadroon raghead redskin
    retard retarded sambo shit shite shitty slut sluts spastic spaz spic spick squaw titty towelhead tranny
    twat wank wanker wetback whore wog wop yid""".split()
)
SENSITIVE = set(
    """anal anus brothel cocaine condom erotic genital genocide heroin incest lynch lynching molest murder
    orgasm orgy penis porn rape raped raping rapist scrotum semen sexy suicide testicle torture vagina
    vulva""".split()
)


def test_the_editorial_files_have_these_words_and_never_shrink_unnoticed():
    assert OFFENSIVE - editorial("en", "offensive") == set()
    assert SENSITIVE - editorial("en", "sensitive") == set()
    assert len(editorial("en", "offensive")) >= 557
    assert len(editorial("en", "sensitive")) >= 735


def test_the_built_in_list_has_no_offensive_word_under_any_rules():
    run("ingest --size 9 --min-length 3")
    assert OFFENSIVE & (stored("words") | stored("bonus_words")) == set()


def test_a_family_puzzle_can_spell_no_unsuitable_word(built_in):
    with beedb.open(writable=True) as db:
        days = db.series("class").generate(300, family=True, seed=1)
    unsuitable = [word for word in OFFENSIVE | SENSITIVE if len(word) >= 4]
    assert [word for word in unsuitable for day in days if day.honeycomb.admits(word)] == []


@pytest.mark.parametrize("options", ["", "--min-length 3", "hunspell-en"])
def test_the_report_on_a_packaged_list_prints_no_offensive_word(options):
    printed = set(re.findall(r"\w+", run(f"build --dry-run {options}").stderr.lower()))
    assert "words" in printed
    assert printed & (OFFENSIVE | editorial("en", "offensive")) - {"offensive"} == set()


def test_removing_the_offensive_words_prints_none_of_them():
    run("build", write_list([*WORDS, "kike"]))
    said = run("words remove --file offensive").stderr
    assert "Removed 1 word." in said
    assert set(re.findall(r"\w+", said)) & editorial("en", "offensive") == set()


def test_a_rare_offensive_word_does_not_become_a_bonus_word():
    run("build --min-zipf 3.2", write_list([*WORDS, "kike", "dago"]))
    assert "hooch" in stored("bonus_words")
    assert {"kike", "dago"} & (stored("words") | stored("bonus_words")) == set()


@pytest.mark.parametrize(("word", "honeycomb"), [("rape", "r aegipt"), ("twat", "t aegirw")])
def test_a_sheet_never_takes_an_unsuitable_word_as_its_example(word, honeycomb):
    longer = "great grate irate tiger treat treater target retire attire triage".split()
    run("ingest", write_list([word, *longer]))
    assert word in run(f"solve {honeycomb}").stdout
    example = re.search(r"For example, (\w+)", run(f"sheet {honeycomb}").stdout)[1]
    assert example.lower() in longer
