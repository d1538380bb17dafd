"""The board under real hands: small screens, keys, taps and panels."""

import math
from pathlib import Path

import pytest

from tests.helpers import ROOT, run
from tests.site.reader import (
    BOARD,
    OUT_OF_VIEW,
    SCROLLS,
    close_panel,
    expect,
    found,
    guess,
    middle,
    publish,
    stop_clock,
    tap,
    wait_until,
)


def outer_letters(page):
    return page.locator("#hive button").all_text_contents()


@pytest.mark.parametrize("lang", ["en", "fi", "uk"])
@pytest.mark.parametrize("text_size", [16, 21])
@pytest.mark.parametrize("today", [2, 4])
def test_the_whole_board_is_in_view_on_small_screens(daily, visit, lang, text_size, today):
    texts = ROOT / "beedb/render/texts"
    run("site --series daily --out public --force --text", texts / f"{lang}.toml", "--title", "The Bee " * 6)
    page = visit("public/#2027-03-02", now=f"2027-03-0{today}T12:00", screen="phone")
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": text_size}})
    for width, height in ((568, 320), (844, 340), (320, 460), (600, 400), (768, 450), (1024, 600)):
        page.set_viewport_size({"width": width, "height": height})
        guess(page, "hair")
        assert (page.evaluate(OUT_OF_VIEW, BOARD), page.evaluate(SCROLLS)) == ([], False), (width, height)
        assert page.locator("#hive .center").bounding_box()["width"] >= 44, (width, height)


@pytest.mark.parametrize("screen", ["phone", "desktop"])
def test_a_long_entry_or_verdict_keeps_to_its_place_and_moves_nothing(daily, visit, screen):
    Path("t.toml").write_text(f'not_in_list = "{"A very long refusal. " * 5}"')
    publish("--text t.toml")
    page = visit(screen=screen)
    before = page.locator("#hive").bounding_box()
    for length in (1, 14, 100):
        page.fill("#entry", "c" * length)
        boxes = page.evaluate(
            "[...document.querySelectorAll('#typed .center')].map(e => e.getBoundingClientRect().toJSON())"
        )
        room = page.locator("#typed").bounding_box()
        assert (len({box["top"] for box in boxes}), page.locator("#hive").bounding_box()) == (1, before)
        assert boxes[-1]["right"] <= room["x"] + room["width"]
    page.keyboard.press("Enter")
    assert page.locator("#hive").bounding_box() == before


def test_holding_delete_repeats_and_escape_clears(daily, visit):
    page = visit()
    stop_clock(page)
    page.keyboard.type("chitchat")
    page.mouse.move(*middle(page, "#delete"))
    page.mouse.down()
    page.clock.run_for(560)
    page.mouse.up()
    page.clock.run_for(1000)
    assert page.input_value("#entry") == "chitc"
    page.click("#delete")
    page.keyboard.press("Delete")
    assert page.input_value("#entry") == "chi"
    page.keyboard.press("Escape")
    assert page.text_content("#typed") == "Type or tap"


def test_a_slow_click_near_the_edge_of_a_cell_types_its_letter(daily, visit):
    page = visit()
    x, y = middle(page, "#hive .center")
    radius = page.locator("#hive .center").bounding_box()["width"] / 2
    # A corner, the middle of a side, and just into the gap beyond a side.
    for reach, turn in ((0.97, 0), (0.85, 30), (0.9, 90)):
        angle = math.radians(turn)
        page.mouse.click(
            x + radius * reach * math.cos(angle), y + radius * reach * math.sin(angle), delay=200
        )
    assert page.input_value("#entry") == "ccc"


@pytest.mark.parametrize("clicked", ["h1", "#found", "#open-ranks", "#open-hints", "#open-share", "summary"])
def test_enter_and_space_work_after_a_click_elsewhere(daily, visit, clicked):
    page = visit()
    for typed, key in (("", "Space"), ("taco", "Enter")):
        before = outer_letters(page)
        page.keyboard.type(typed)
        page.click(".sheet" if clicked == "#found" else clicked)
        close_panel(page)
        page.keyboard.press(key)
        assert (outer_letters(page) != before, page.is_visible("#panel")) == (key == "Space", False)
    assert found(page) == ["taco"]


def test_back_closes_a_panel_and_a_closed_panel_leaves_no_step_behind(daily, visit):
    page = visit(screen="phone")
    url = page.url
    page.tap("#open-hints")
    page.go_back()
    expect(page.locator("#panel")).to_be_hidden()
    # Closed and opened again before the history has caught up.
    page.tap("#open-ranks")
    page.evaluate("for (const id of ['panel-close', 'open-help']) document.getElementById(id).click()")
    wait_until(page, "new Promise(done => setTimeout(() => done(history.state?.panel), 200))")
    expect(page.locator("#panel-title")).to_have_text("How to play")
    close_panel(page)
    assert page.url == url
    page.go_back()
    assert page.url == "about:blank"


@pytest.mark.parametrize(("size", "second"), [((320, 568), "DIALOG"), ((568, 320), "BUTTON")])
def test_a_double_tap_does_not_dismiss_queen_bee(daily, visit, size, second):
    Path("t.toml").write_text('share = "Share this result with everyone whom you know"')  # a wide button
    publish("--text t.toml")
    page = visit(now="2027-03-04T12:00", screen="phone", viewport={"width": size[0], "height": size[1]})
    tap(page, "jukebox")
    stop_clock(page)
    place = middle(page, "#enter")
    page.touchscreen.tap(*place)
    assert page.evaluate("place => document.elementFromPoint(...place).tagName", place) == second
    page.touchscreen.tap(*place)
    expect(page.get_by_text("You have reached Queen Bee!")).to_be_visible()
    page.clock.run_for(1000)
    page.tap("#panel-close")
    expect(page.locator("#panel")).to_be_hidden()


def test_a_double_click_does_not_close_what_it_opened(daily, visit):
    page = visit()
    stop_clock(page)
    page.mouse.dblclick(*middle(page, "#open-statistics"))
    assert page.is_visible("#panel")
    page.mouse.click(5, 700)
    assert not page.is_visible("#panel")


def test_enter_shares_queen_bee_unless_it_is_still_held_from_the_last_word(daily, visit):
    page = visit(now="2027-03-04T12:00")
    page.keyboard.type("jukebox")
    for _ in range(3):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    assert page.text_content("#panel-title") == "You have reached Queen Bee!"
    page.keyboard.press("Enter")
    assert (page.text_content("#panel-title"), page.is_visible("#panel")) == ("Share", True)
