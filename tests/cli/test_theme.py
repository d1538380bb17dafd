"""The theme file, and what it changes in the site, the sheet and pictures."""

import io
import json
import os
import re
import shutil
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from PIL import Image, ImageColor

from beedb.render.palette import contrast, palette
from beedb.sources.theme import read_theme
from tests.helpers import LOGO, error, run, write_list

MAGENTA = (255, 0, 255)
THEME = """title = "The <Hive>"
accent = "#1d4e89"
logo = "art/logo.svg"
stylesheet = "own.css"
url = "https://example.org/hive"
"""


def make_themed(small_file):
    shutil.copy(small_file, "bee.db")
    os.makedirs("theme/art")
    for name, text in (
        ("art/logo.svg", LOGO),
        ("own.css", "h1 { top: 0 } /* </style> */"),
        ("t.toml", THEME),
    ):
        Path("theme", name).write_text(text)
    run("archive set 2027-01-01 c ahiort --series s")
    run("site --series s --theme theme/t.toml --out public")


@pytest.fixture
def themed(made_once, small_file):
    made_once(make_themed, small_file)


def site():
    return {str(path): path.read_bytes() for path in Path("public").rglob("*.*")}


def colours_of(path):
    return {colour for _, colour in Image.open(path).convert("RGB").getcolors(1 << 20)}


def test_contrast_is_that_of_the_standard():
    pairs = [((0, 0, 0), (255, 255, 255)), ((255, 255, 255), (118, 118, 118)), ((0, 0, 255), (255, 255, 255))]
    assert [round(contrast(*pair), 2) for pair in pairs] == [21, 4.54, 8.59]


@given(st.tuples(*[st.integers(0, 255)] * 3), st.booleans())
@example((255, 255, 255), False)
@example((0, 0, 0), True)
@example((119, 119, 119), False)
@example((255, 255, 0), True)
def test_text_can_be_read_and_the_center_seen_with_any_accent(accent, is_dark):
    colours = {name: ImageColor.getrgb(colour) for name, colour in palette(accent, is_dark).items()}
    pairs = [
        (text, ground) for text in ("ink", "soft", "wrong") for ground in ("paper", "card", "cell", "glow")
    ]
    assert min(contrast(colours[a], colours[b]) for a, b in [*pairs, ("on-accent", "accent")]) >= 4.5
    assert contrast(colours["accent"], colours["cell"]) >= 1.2


def test_a_dark_accent_is_lightened_in_the_dark_until_the_center_stands_out():
    for accent in ((0, 0, 128), (0, 0, 0), (29, 78, 137)):
        colours = {name: ImageColor.getrgb(colour) for name, colour in palette(accent, True).items()}
        assert 2.5 <= contrast(colours["accent"], colours["cell"]) < 2.7


@pytest.mark.parametrize("command", ["site --out page", "sheet --out page", "picture --out page.svg"])
def test_a_title_keeps_its_narrow_spaces_and_soft_hyphens_and_no_control(small, command):
    title = "Ruche\u202f! Waben\xadrätsel"
    run(f"{command} c ahiort --title", title + "\x1b" * ("picture" not in command))
    page = Path(command.split()[-1]).read_text("utf-8")
    assert (title in page, "\x1b" in page, re.findall(r"\\(?:u202f|xad)", page)) == (True, False, [])


def test_a_title_with_its_accents_stored_apart_gives_the_same_sheet(small):
    assert len({run("sheet c ahiort --title", title).stdout for title in ("Café", "Cafe\u0301")}) == 1


def test_all_three_commands_take_the_theme_and_every_run_gives_the_same(themed):
    before = site()
    run("site --series s --theme theme/t.toml --out public --force")
    assert site() == before
    single, sheet = (run(f"{command} c ahiort --theme theme/t.toml").stdout for command in ("site", "sheet"))
    for page in (single, sheet):
        assert all(part in page for part in ("The &lt;Hive&gt;", "--accent:#1d4e89", "data:image/png"))
        assert page.partition("</head>")[0].rstrip().endswith(r"h1 { top: 0 } /* <\/style> */</style>")
    assert "The <Hive>" in run("picture c ahiort --theme theme/t.toml").stdout
    for picture in ("picture.png", "public/beedb-preview.png"):
        assert {MAGENTA, (0x1D, 0x4E, 0x89)} <= colours_of(picture)
    assert b"alert" not in b"".join(before.values()) + (single + sheet).encode()


def test_a_title_or_a_text_file_wins(themed):
    write_list(['title = "Text"'], "text.toml")
    for options, title in (("--text text.toml", "Text"), ("--text text.toml --title Own", "Own")):
        assert f"<title>{title}</title>" in run(f"sheet c ahiort --theme theme/t.toml {options}").stdout


def test_a_link_unfolds_with_a_picture_that_is_the_same_for_any_letters(themed):
    page = Path("public/index.html").read_text("utf-8")
    assert re.search(r'"og:image" content="https://example.org/hive/beedb-preview.png\?\w+"', page)
    run("archive set 2027-01-02 g aeinrt --series t")
    run("site --series t --theme theme/t.toml --out other")
    assert Path("other/beedb-preview.png").read_bytes() == site()["public/beedb-preview.png"]


def test_the_manifest_names_the_game_and_its_icons(themed):
    manifest = json.loads(Path("public/beedb-manifest.json").read_text())
    assert (manifest["name"], manifest["start_url"], manifest["display"]) == (
        "The <Hive>",
        "./",
        "standalone",
    )
    sizes = [Image.open("public/" + icon["src"].partition("?")[0]).size for icon in manifest["icons"]]
    assert sizes == [(192, 192), (512, 512)]


def test_the_files_of_a_theme_go_with_it(themed):
    before = site()
    run("archive plan --forget theme")
    run("site --series s --out public --force")
    assert before.keys() - site().keys() == {
        f"public/beedb-{n}" for n in ("logo.png", "preview.png", "theme.css")
    }
    assert b"og:" not in site()["public/index.html"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('colour = "red"', "the key 'colour' is not known"),
        ('acent = "red"', "Did you mean 'accent'?"),
        ('accent = "#12345"', "accent: '#12345' is not a solid colour"),
        ('accent = "#11223344"', "not a solid colour"),
        ('accent = "rgb(300, 0, 0)"', "not a solid colour"),
        ('accent = "rgba(0, 0, 128, 0.5)"', "not a solid colour"),
        ('accent = "rgb(0 0 128 / 10%)"', "not a solid colour"),
        (r'logo = "C:\Users\me\logo.png"', "use / in place of \\"),
        (r'logo = "art\logo.png"', "use / in place of \\"),
        (r'logo = "art\title.png"', "use / in place of \\"),
        (r"stylesheet = 'theme\own.css'", "use / in place of \\"),
        ('accent = "red;}body{"', "not a solid colour"),
        ("title = “Hive”", "Use straight quotes"),
        ("accent = 123456", "accent has to be text"),
        ('logo = "none.png"', "logo: ./none.png: there is no such file"),
        ('logo = "theme/own.css"', "not a whole SVG, PNG or JPEG"),
        ('logo = "cut.png"', "not a whole SVG, PNG or JPEG"),
        ('logo = "cut.svg"', "not a whole SVG, PNG or JPEG"),
        ('logo = "blank.svg"', "nothing shows in it"),
        ('logo = "https://example.org/logo.png"', "is an address"),
        ('stylesheet = "none.css"', "stylesheet: ./none.css: there is no such file"),
        ('url = "example.org/bee"', "url: 'example.org/bee' is not a web address"),
        ('url = "javascript:alert(1)"', "is not a web address"),
        ('suggest = "javascript:alert(1)//{word}"', "suggest: 'javascript"),
        ('suggest = "puzzles@example.org"', "neither a mailto: address nor a web address"),
        ('suggest = "https://example.org/?q={wort}"', "cannot fill in {wort}"),
        ('suggest = "https://example.org/?q={word"', "cannot fill in {word."),
    ],
)
def test_a_fault_is_refused_by_name_and_the_old_site_stays_whole(themed, line, cause):
    Image.effect_noise((99, 99), 50).save(whole := io.BytesIO(), "PNG")
    Path("cut.png").write_bytes(whole.getvalue()[:500])
    Path("cut.svg").write_text(LOGO[:100])
    Path("blank.svg").write_text(LOGO.replace("#ff00ff", "white"))
    before = site()
    message = error("site --series s --out public --force --theme", write_list([line], "bad.toml"))
    assert (message.startswith("Error: bad.toml: "), cause in message, site()) == (True, True, before)


@pytest.mark.parametrize(
    "accent",
    [
        *("#000080", "000080", "Navy", "rgb(0, 0, 128)", "rgb(0 0 128)", "RGBA(0, 0, 128, 1)"),
        *("rgba(0,0,128,1.0)", "rgb(0 0 128 / 100%)", "hsl(240deg 100% 25.1%)"),
    ],
)
def test_a_colour_can_be_written_in_the_usual_ways(accent):
    assert read_theme(write_list([f'accent = "{accent}"'])).accent == (0, 0, 128)


@pytest.mark.parametrize(
    ("given", "url"),
    [
        ("https://example.org/bee.game", "https://example.org/bee.game/"),
        ("https://example.org", "https://example.org/"),
        ("https://example.org/bee?from=app#top", "https://example.org/bee/?from=app"),
        ("http://example.org/my bee/index.html", "http://example.org/my%20bee/index.html"),
    ],
)
def test_the_address_of_a_folder_gets_its_slash(given, url):
    assert read_theme(write_list([f'url = "{given}"'])).url == url
