"""`beedb picture`."""

import io
import itertools
import os
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops

import beedb
from beedb.game.alphabet import LANGUAGES
from beedb.render.canvas import rasterised
from tests.helpers import ANSWERS, error, invented_words, lines, run, spawn, write_list


@pytest.fixture
def series(small):
    for day, honeycomb in (("01", "c ahiort"), ("02", "g aeinrt")):
        run(f"archive set 2027-01-{day} {honeycomb} --series s")


def texts_of(path):
    """Each piece of text, with the size that it is drawn at in a picture 1,200 wide."""
    groups = ElementTree.parse(path).iterfind(".//*[@aria-label]")
    return [(g.get("aria-label"), round(float(g.get("transform")[7:].split()[0]) * 1000)) for g in groups]


def assert_is_within_the_margins(path):
    image = Image.open(io.BytesIO(rasterised(Path(path).read_text("utf-8")))).convert("RGB")
    below_the_band = image.crop((0, 20, *image.size))
    left, top, right, bottom = ImageChops.invert(below_the_band).getbbox()
    assert min(left, top, below_the_band.width - right, below_the_band.height - bottom) >= 25


def test_a_picture_says_what_it_shows_and_gives_no_answer_away(series):
    assert lines("picture --series s --date 2027-01-01 --out day.svg") == [
        "Spelling Bee, January 1, 2027. A honeycomb with C in the center, and A, H, I, O, R, T around it. "
        "Words need 4 letters or more, and the center C. Letters may repeat. "
        "A pangram uses all 7 letters. Points: a word of 4 letters scores 1; "
        "a longer word scores 1 for each letter; a pangram scores 7 more. "
        "Words: 12, Points: 74, Pangrams: 2. Points to aim for: Great 30, Amazing 37, Genius 52."
    ]
    drawn = [text for text, _ in texts_of("day.svg")]
    assert drawn[:9] == ["Spelling Bee", "January 1, 2027", *"CAHIORT"]
    assert {"52", "Genius"} <= set(drawn)
    assert not [word for word in ANSWERS if word in Path("day.svg").read_text("utf-8").lower()]


def test_the_middle_cell_has_the_center_letter_and_it_alone_has_the_accent(series):
    run("picture t achior --out a.svg")
    parts = list(ElementTree.parse("a.svg").getroot())
    cells = {
        letter.get("aria-label"): (
            cell.get("fill"),
            complex(*map(float, re.findall(r"[\d.]+", cell.get("transform"))[:2])),
        )
        for cell, letter in itertools.pairwise(parts)
        if cell.tag.endswith("polygon")
    }
    assert [letter for letter, (fill, _) in cells.items() if fill == "#f7c921"] == ["T"]
    assert cells["T"][1] == pytest.approx(sum(place for _, place in cells.values()) / 7, abs=0.2)
    sheet = re.findall(
        r'translate\((.*?)\)"><polygon class="center".*?<text>(.)', run("sheet t achior").stdout
    )
    assert [([float(n) for n in place.split()], letter) for place, letter in sheet] == [([0, 0], "T")]


@pytest.mark.parametrize(
    ("address", "ends"),
    [
        ("example.org/hive", []),
        ("www.harbour-and-district-evening-post.example.org/games-and-puzzles/daily/spelling-bee", ["/"]),
        ("example.org/" + "w" * 60, ["w"]),
    ],
)
def test_the_address_can_be_typed_in_from_the_foot_of_a_picture(series, address, ends):
    run("picture c ahiort --out a.svg --theme", write_list([f'url = "https://{address}/"'], "t.toml"))
    foot = [text for text, _ in texts_of("a.svg")][-len(ends) - 1 :]
    assert ("".join(foot), [line[-1] for line in foot[:-1]]) == (address, ends)
    assert_is_within_the_margins("a.svg")


def test_the_alternative_text_has_no_escape_for_a_soft_hyphen(series):
    assert lines("picture c ahiort --out a.png --title", "Waben\xadrätsel")[0].startswith("Wabenrätsel. ")


def test_a_png_is_its_svg_and_needs_no_font(series):
    run("picture c ahiort --out a.svg --width 600")
    Path("none.conf").write_text("<fontconfig/>")
    spawn("picture c ahiort --width 600", env={**os.environ, "FONTCONFIG_FILE": "none.conf"})
    svg = Path("a.svg").read_text("utf-8")
    assert (Path("picture.png").read_bytes(), "<text" in svg) == (rasterised(svg), False)
    assert Image.open("picture.png").width == 600
    with beedb.open("bee.db") as db:
        assert db.picture("c ahiort", width=600).text == svg


def test_a_series_fills_a_folder_with_yesterdays_answers(series):
    done = run("picture --series s --yesterday --format svg --out days")
    (first, second) = (line.split("\t") for line in done.stdout.splitlines())
    assert (first[0], "Yesterday" in first[1], "no puzzle before 2027-01-01" in done.stderr) == (
        os.path.join("days", "2027-01-01.svg"),
        False,
        True,
    )
    assert "Yesterday’s answers: actor, attic, chariot*, chitchat," in second[1]
    assert {*ANSWERS[:2], "chariot*", "thoracic*"} <= dict(texts_of(second[0])).keys()
    assert "granite" not in done.stdout
    assert "--force" in error("picture --series s --format svg --out days")
    assert "chariot*" in run("picture --series s --from 2027-01-02 --yesterday --out later").stdout
    assert os.listdir("later") == ["2027-01-02.png"]


def test_hundreds_of_answers_and_a_long_title_neither_overflow_nor_shrink():
    words = invented_words(500, "жщюмыфй")
    run("ingest --lang ru", write_list([*words, "жщюмыфй", "жщ" * 40]))
    for day in (1, 2):
        run(f"archive set 2027-01-0{day} ж щюмыфй --series nyt --force")
    run(
        "picture --date 2027-01-02 --yesterday --out a.svg --title", "Очень длинный заголовок " * 5 + "Щ" * 50
    )
    sizes = dict(texts_of("a.svg"))
    assert {sizes[word] for word in words if "ж" in word and len(set(word)) < 7} == {34}
    assert_is_within_the_margins("a.svg")


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_letter_of_every_preset_is_drawn_at_every_size(code):
    letters, start = LANGUAGES[code].letters, 0
    for size in range(5, 10):
        chosen, start = (letters * 2)[start : start + size], start + size
        run(f"ingest --lang {code} --size {size}", write_list([chosen]))
        for day in (1, 2):
            run(f"archive set 2027-09-2{day} {chosen} --series nyt --force --replace")
        run("picture --date 2027-09-22 --yesterday --out a.svg --force")
        assert len([text for text, _ in texts_of("a.svg") if len(text) == 1 and text.isalpha()]) == size
        assert_is_within_the_margins("a.svg")
    assert start >= len(letters)


def test_a_title_stays_text_and_a_letter_that_cannot_be_drawn_is_named(series):
    run("picture c ahiort --out a.svg --title", '<b> & "x"')
    assert texts_of("a.svg")[0][0] == '<b> & "x"'
    assert "cannot show '🐝'" in error("picture c ahiort --title", "Bee 🐝")
    run("site --series s --out public --theme", write_list(['title = "🐝"', 'url = "https://example.org"']))
    assert Path("public/beedb-preview.png").exists()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("c ahiort --out a.jpg", "ends in .png or .svg"),
        ("c ahiort --out a.png --format svg", "ends in .svg"),
        ("c ahiort --width 0", "out of range"),
        ("c ahiort --yesterday", "needs a stored day"),
        ("--series s --date 2027-01-02 --yesterday --width 200", "could not be read"),
        ("--series s --out a.png", "fill a folder"),
        ("--series s", "fill a folder"),
        ("", "fill a folder"),
    ],
)
def test_a_request_that_makes_no_sense_writes_nothing(series, options, cause):
    assert (cause in error(f"picture {options}", code=2), os.listdir()) == (True, ["bee.db"])
