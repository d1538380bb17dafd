import itertools
import json
import math
import os
import re
import subprocess
import tomllib
from pathlib import Path

import pypdf
import pytest

from beedb.game.alphabet import LANGUAGES
from beedb.render import text as wording
from tests.helpers import (
    ANSWERS,
    ROOT,
    WORDS,
    chromium,
    contents,
    error,
    invented_words,
    lines,
    run,
    spawn_on_a_full_disk,
    write_list,
)

PUZZLES = ("puzzles", "puzzle_answers")


@pytest.fixture
def series(small):
    run("archive set 2027-01-01 c ahiort --series s")
    run("archive set 2027-01-02 g aeinrt --series s")


def exported(options):
    return json.loads(run(f"export {options}").stdout)


def test_a_day_has_the_published_shape(series):
    day = exported("--date 2027-01-01 --series s")
    assert day == exported("c ahiort --date 2027-01-01")
    assert sorted(day.pop("answers")) == ANSWERS
    assert day == {
        "printDate": "2027-01-01",
        "centerLetter": "c",
        "outerLetters": list("ahiort"),
        "validLetters": list("cahiort"),
        "pangrams": ["chariot", "thoracic"],
    }


def test_a_series_is_an_array_even_of_one(series):
    assert [day["printDate"] for day in exported("--series s --from 2027-01-02")] == ["2027-01-02"]
    assert len(exported("--series s")) == 2


@pytest.mark.parametrize("settings", ["", "--rules magazine --lang es"])
@pytest.mark.parametrize("out", ["all.json", "all.csv", "days --per-day"])
def test_export_then_import_gives_the_same_puzzles(out, settings):
    run(f"build {write_list([*WORDS, 'pañuelo'])} {settings}")
    run("archive set 2027-01-01 c ahiort --series s")
    run("archive set 2027-01-02 ñ aelopu --series s")
    run(f"export --series s --out {out}")
    run(f"archive import {out.split()[0]} --series s --db other.db")
    assert contents("other.db", PUZZLES) == contents(tables=PUZZLES)


@pytest.mark.parametrize("command", ["export", "sheet"])
def test_nothing_is_overwritten_without_force_and_never_the_database(series, command):
    Path("out").write_text("mine")
    assert "--force" in error(f"{command} c ahiort --out out")
    assert Path("out").read_text() == "mine"
    os.chmod("out", 0o640)
    run(f"{command} c ahiort --out out --force")
    assert os.stat("out").st_mode & 0o777 == 0o640
    assert Path("out").read_text("utf-8") == run(f"{command} c ahiort").stdout
    assert "the database" in error(f"{command} c ahiort --out bee.db --force")
    assert "cannot be written" in error(f"{command} c ahiort --out nowhere/out")


def test_one_clash_stops_every_file_of_a_series(series):
    os.mkdir("days")
    Path("days/2027-01-02.json").touch()
    error("export --series s --per-day --out days")
    assert os.listdir("days") == ["2027-01-02.json"]


@pytest.mark.parametrize("command", ["export", "sheet"])
def test_a_full_disk_leaves_no_half_file(series, command):
    Path("out").write_text("mine")
    done = spawn_on_a_full_disk(f"{command} --series s --out out --force", 99)
    assert (done.returncode, "cannot be written" in done.stderr) == (1, True)
    assert (sorted(os.listdir()), Path("out").read_text()) == (["bee.db", "out"], "mine")


@pytest.mark.parametrize(
    "options", ["", "c ahiort --from today", "c ahiort --series s", "--series s --per-day"]
)
def test_selectors_that_make_no_sense_are_usage_errors(series, options):
    run("archive set today c ahiort --series other")
    assert "Error" in error(f"export {options}", code=2)


def test_a_sheet_is_self_contained_gives_away_just_one_example_and_keeps_its_title_as_text(small):
    html = run("sheet c ahiort --hints --title", "</title><script>&").stdout
    assert "&lt;/title&gt;&lt;script&gt;&amp;" in html
    assert not re.search(r"<script|<link|<img|src=|href=|url\(|@import|https?:", html)
    assert set(re.findall(r"\w+", html.lower())) & set(ANSWERS) == {"itch"}
    assert html.count("<polygon") == 7


@pytest.mark.parametrize("size", range(5, 10))
def test_the_petals_go_round_the_center_and_never_touch(size):
    letters = "abcdefghi"[:size]
    run(f"ingest --size {size}", write_list([letters]))
    found = re.findall(r"translate\((\S+) (\S+)\)", run(f"sheet {letters}").stdout)
    center, *petals = [(float(x), float(y)) for x, y in found]
    assert (center, len(petals), len({round(math.hypot(*place), -1) for place in petals})) == (
        (0, 0),
        size - 1,
        1,
    )
    assert min(itertools.starmap(math.dist, itertools.combinations([center, *petals], 2))) > (
        87 if size == 7 else 100
    )


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_language_has_every_text_with_the_same_blanks(lang):
    def shape(code):
        text = tomllib.loads((ROOT / "beedb" / "render" / "texts" / f"{code}.toml").read_text("utf-8"))
        return {
            key: set(re.findall(r"{\w+}", v)) if isinstance(v, str) else len(v) for key, v in text.items()
        }

    own = shape("en") | shape(lang) if lang == "en-GB" else shape(lang)  # that has only what differs
    assert sorted(shape("en").keys() - own.keys()) == [], f"{lang}.toml lacks these"
    assert own == shape("en")


def test_no_british_text_says_center():
    texts = wording._preset("en") | wording._preset("en-GB")
    assert [key for key, text in texts.items() if re.search(r"(?i)(?<![{\w])center", str(text))] == []


def test_wording_that_a_language_lacks_is_in_english(monkeypatch):
    spanish = {key: value for key, value in wording._preset("es").items() if key != "how_to_play"}
    spanish["ranks"] = {"Genius": "Genio"}
    monkeypatch.setattr(wording, "_preset", {"en": wording._preset("en"), "es": spanish}.get)
    run("ingest --lang es", write_list(WORDS))
    for command in ("sheet", "site"):
        html = run(f"{command} c ahiort").stdout
        assert [part for part in ("How to play", 'lang="es"') if part not in html] == []
    assert [part for part in ("Genio", "Queen Bee") if part not in run("sheet c ahiort").stdout] == []


@pytest.mark.parametrize("lang", sorted(LANGUAGES.keys() - {"en-GB"}))
def test_no_seven_letters_make_all_of_a_languages_example_words(lang):
    text = tomllib.loads((ROOT / "beedb" / "render" / "texts" / f"{lang}.toml").read_text("utf-8"))
    words = text["example_words"].split()
    assert (len(set("".join(words))) > 7, max(len(set(word)) for word in words) <= 5) == (True, True)


def test_a_sheet_is_in_the_puzzles_language_and_any_of_it_can_be_changed():
    run("ingest --lang es --rules paraulogic", write_list(WORDS))
    html = run("sheet c ahiort --date 2027-03-01 --answers").stdout
    said = (
        '<html lang="es">',
        "1 de marzo de 2027",
        "Abeja reina",
        "de 3 letras o más",
        "2 por 4 letras",
        "10 más",
    )
    assert [part for part in said if part not in html] == []
    Path("t.toml").write_text('lang = "gl"\nrule_length = "<b>{length}+</b>"\n[ranks]\nGenius = "Xenio"')
    html = run("sheet c ahiort --text t.toml").stdout
    assert [part for part in ('lang="gl"', "&lt;b&gt;3+", "Xenio", "Abeja reina") if part not in html] == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("tittle = 'x'", "mean 'title'"),
        ("name = 3", "name has to"),
        ("months = ['a']", "twelve"),
        ("next = '{n}'", "{n}"),
    ],
)
def test_a_bad_text_file_is_refused_by_its_key(small, text, cause):
    Path("t.toml").write_text(text)
    assert cause in error("sheet c ahiort --text t.toml")


@pytest.mark.parametrize("command", ["sheet", "site"])
def test_a_rank_is_renamed_only_by_a_name_that_the_rules_have(small, command):
    Path("t.toml").write_text('[ranks]\nGenuis = "Top"')
    assert "'Genuis' is not known. Did you mean 'Genius'?" in error(f"{command} c ahiort --text t.toml")
    Path("t.toml").write_text('[ranks]\nOwl = "Top"')
    assert "Choose from Beginner, Good Start" in error(f"{command} c ahiort --text t.toml")
    Path("rules.toml").write_text("[ranks]\nEgg = 0\nOwl = 100")
    run("build --rules rules.toml", write_list(WORDS))
    run(f"{command} c ahiort --text t.toml")
    assert "Top" in run("sheet c ahiort --text t.toml").stdout


@pytest.mark.parametrize(
    ("command", "name", "remedy"),
    [
        ("sheet", "today.png", "'beedb picture'"),
        ("sheet", "today.PDF", "Save as PDF"),
        ("site", "game.pdf", ".html"),
        ("export", "days.xlsx", ".csv"),
    ],
)
def test_no_file_is_written_under_the_name_of_another_format(small, command, name, remedy):
    assert remedy in error(f"{command} c ahiort --out {name}", code=2)
    assert not Path(name).exists()


def printed(paper, *arguments):
    """The text of each page, as Chromium prints the sheet."""
    html = run("sheet", *arguments).stdout
    # Chromium has no option for the paper, so the test chooses it as a print dialog would.
    Path("sheet.html").write_text(html.replace("</style>", f"@page {{ size: {paper} }}</style>"), "utf-8")
    flags = (
        "--headless --disable-gpu --no-first-run --disable-background-networking --disable-component-update"
    )
    flags += " --disable-sync --no-pdf-header-footer --user-data-dir=profile --print-to-pdf=sheet.pdf"
    sandbox = ["--no-sandbox"] if os.geteuid() == 0 else []
    subprocess.run(
        [chromium(), *flags.split(), *sandbox, "sheet.html"],
        check=True,
        capture_output=True,
        timeout=120,
    )
    pages = pypdf.PdfReader("sheet.pdf").pages
    assert round(pages[0].mediabox.height) == {"A4": 842, "Letter": 792}[paper]
    return [page.extract_text() for page in pages]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_puzzle_fills_one_page_and_the_keys_share_another(series, paper):
    (page,) = printed(paper, "c", "ahiort")
    assert all(part in page for part in ("Genius", "52", "center letter"))
    pages = printed(paper, "--series", "s", "--hints", "--answers")
    assert [("CH-2" in page, "chariot" in page) for page in pages] == [(1, 0), (0, 0), (0, 1)]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_huge_puzzle_in_another_alphabet_with_a_long_title_still_fits(paper):
    run("ingest --lang ru", write_list(invented_words(900, "жщюмыфй")))
    puzzle, key = printed(
        paper, "ж", "щюмыфй", "--hints", "--answers", "--title", "Очень длинный заголовок " * 9
    )
    assert "ЮЮ-" in puzzle
    assert set(re.findall("[жщюмыфй]{4,}", key)) == set(lines("solve ж щюмыфй"))


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_35_clues_fit_one_page_and_more_run_on_with_none_lost(paper):
    run("build children --rules junior")
    run("generate --days 7 --min-words 30 --series class --seed 1")
    assert len(printed(paper, "--series", "class", "--clues")) == 7

    words = [word for word in invented_words(400, "achiort") if "c" in word and len(word) > 6]
    longest = "Eighty letters, as wide as words mostly come, and then a few more at the very end"
    for count, pages in ((35, 1), (50, 2)):
        write_list([f"{word}: {longest}" for word in words], "glossary.txt")
        run("ingest --lang fi --definitions glossary.txt", write_list(words[:count]))
        texts = printed(paper, "c", "ahiort", "--clues")
        assert (len(texts), "".join(texts).count("end")) == (pages, count)


@pytest.mark.parametrize(("count", "options"), [(12, []), (64, ["--hints"]), (88, ["--hints"]), (160, [])])
def test_a_sheet_has_a_line_for_every_word_on_its_one_page(count, options):
    words = [word for word in invented_words(900, "achiort") if "c" in word]
    run("ingest", write_list(words[:: len(words) // count][:count]))
    assert len(printed("Letter", "c", "ahiort", *options)) == 1
    assert Path("sheet.html").read_text("utf-8").count("<hr>") >= count


def test_a_bingo_is_explained_in_the_sheets_language():
    run("ingest --lang es", write_list(["acto", "coto", "hoco", "icaro", "ocho", "roca", "taco"]))
    assert "Bingo: cada letra es la inicial" in run("sheet c ahiort --hints").stdout
    assert "Bingo" not in run("sheet t achior --hints").stdout


@pytest.mark.parametrize(
    ("lang", "honeycomb", "words", "example"),
    [
        ("en", "o fhijnt", "john info into", "INTO"),
        ("en", "o fhijnt", "john info", None),
        ("es", "a jlmnou", "juan lola mano", "MANO"),
    ],
)
def test_the_example_is_never_a_name_or_an_abbreviation(lang, honeycomb, words, example):
    others = [honeycomb[0] * length for length in range(4, 14)]
    run(f"ingest --lang {lang} --grade", write_list([*words.split(), *others]))
    found = re.findall(r"(?:For example|Por ejemplo), (\w+)", run(f"sheet {honeycomb}").stdout)
    assert found == ([example] if example else [])
