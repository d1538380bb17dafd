"""A themed game, and what a reader chooses about its appearance."""

import re
from pathlib import Path

import pytest

from tests.helpers import LOGO, ROOT, write_list
from tests.site.reader import (
    BOARD,
    OUT_OF_VIEW,
    SCROLLS,
    assert_is_accessible,
    expect,
    found,
    go_offline,
    guess,
    is_kept_offline,
    middle,
    new_tab,
    publish_themed,
    reload,
)

PAPER = "getComputedStyle(document.documentElement).backgroundColor"


def theme(**keys):
    Path("logo.svg").write_text(LOGO)
    Path("own.css").write_text(
        re.search("(?s)```css\n(.*?)```", (ROOT / "docs/themes.md").read_text("utf-8"))[1]
    )
    publish_themed(**keys)


@pytest.mark.parametrize("accent", ["navy", "white", "#777", "red"])
def test_any_accent_is_accessible_in_the_light_and_the_dark(daily, visit, accent):
    theme(accent=accent, logo="logo.svg", suggest="https://example.org/?w={word}")
    page = visit()
    guess(page, "chariot", "taco", "cccc")
    page.click("#found li button")
    for _ in range(2):
        assert_is_accessible(page)
        page.click("#scheme")


@pytest.mark.parametrize("size", [(320, 460), (568, 320), (768, 500)])
def test_a_logo_and_a_long_title_leave_the_board_in_view(daily, visit, size):
    theme(title="The Harbour and District Evening Hive", logo="logo.svg")
    page = visit(viewport={"width": size[0], "height": size[1]})
    assert (page.evaluate(OUT_OF_VIEW, f"{BOARD}, .logo, #scheme"), page.evaluate(SCROLLS)) == ([], False)
    assert page.eval_on_selector(
        "h1", "h => h.scrollWidth <= h.clientWidth && h.scrollHeight - h.clientHeight < 5"
    )


def test_the_manuals_css_wins_in_both_schemes_and_offline(daily, visit, host):
    theme(stylesheet="own.css", logo="logo.svg")
    page = visit()
    is_kept_offline(page, 2)
    go_offline(page, host)
    assert reload(page).evaluate(PAPER) == "rgb(251, 247, 239)"
    assert page.evaluate("document.querySelector('.logo').naturalWidth") > 0
    page.click("#scheme")
    assert page.evaluate(PAPER) == "rgb(16, 24, 32)"


def test_one_accent_in_a_publishers_css_holds_in_the_dark_and_a_light_paper_does_not(daily, visit):
    write_list([":root { --accent: rgb(200, 0, 100); --paper: rgb(250, 240, 230) }"], "one.css")
    theme(stylesheet="one.css")
    page = visit(color_scheme="dark")
    for is_light in (False, True):
        assert page.eval_on_selector(".center .face", "e => getComputedStyle(e).fill") == "rgb(200, 0, 100)"
        assert (page.evaluate(PAPER) == "rgb(250, 240, 230)") == is_light
        page.click("#scheme")


def test_the_center_letter_is_in_the_middle_cell_which_alone_has_the_accent(daily, visit):
    page = visit()
    page.click("#shuffle")
    fills = page.eval_on_selector_all("#hive .face", "faces => faces.map(f => getComputedStyle(f).fill)")
    assert (fills[0], fills.count(fills[0])) == ("rgb(247, 201, 33)", 1)
    assert middle(page, "#hive [value=c]") == pytest.approx(middle(page, "#hive"), abs=1)
    assert page.locator("#hive button").first.text_content() == "C"


def test_the_browser_would_install_it(daily, visit):
    theme(title="The Hive")
    page = visit()
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["name"]) == ([], "The Hive")
    assert manifest["manifest"]["startUrl"] == page.url


def test_a_choice_of_scheme_lasts_reaches_other_tabs_and_can_go_back_to_the_device(daily, visit):
    page = visit(color_scheme="dark")
    dark, tab = page.evaluate(PAPER), new_tab(page)
    page.click("#scheme")
    expect(tab.locator("html")).to_have_attribute("data-scheme", "light")
    assert reload(page).evaluate(PAPER) != dark
    page.click("#scheme")
    assert page.evaluate(PAPER) == dark
    page.emulate_media(color_scheme="light")
    expect(page.locator("#scheme")).to_have_attribute("aria-pressed", "false")


@pytest.mark.parametrize("is_blocked", [False, True])
def test_words_can_be_in_the_order_found(daily, visit, is_blocked):
    page = visit(script="Storage.prototype.setItem = () => { throw Error() }" * is_blocked)
    guess(page, "taco", "attic", "itch")
    assert found(page) == ["attic", "itch", "taco"]
    page.get_by_role("button", name="Order found").click()
    guess(page, "actor")
    assert found(page if is_blocked else reload(page)) == ["taco", "attic", "itch", "actor"]
    page.get_by_role("button", name="A–Z").click()
    assert found(page) == ["actor", "attic", "itch", "taco"]


def test_only_a_word_that_is_not_in_the_list_can_be_suggested(daily, visit):
    theme(suggest="mailto:puzzles@example.org?subject=Add {word}&body={date}")
    page = visit()
    for word in ("taco", "tttt", "coat"):
        guess(page, word)
        expect(page.locator("#suggest")).to_be_hidden()
    assert guess(page, "chart") == "chart: Not in word list. Suggest “chart”"
    assert (
        page.get_attribute("#suggest", "href")
        == "mailto:puzzles@example.org?subject=Add%20chart&body=2027-03-02"
    )
    assert page.evaluate(OUT_OF_VIEW, "#suggest") == []
    page.keyboard.type("c")
    expect(page.locator("#suggest")).to_be_hidden()
    expect(page.locator("#typed")).to_have_text("C")


def test_a_shared_link_goes_to_the_themes_address_even_from_disk(daily, visit):
    theme(url="https://example.org/hive")
    page = visit(from_disk=True)
    page.click("#open-share")
    assert page.input_value("#panel textarea").endswith("\nhttps://example.org/hive/#2027-03-02")
