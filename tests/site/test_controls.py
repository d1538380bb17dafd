"""The board under real hands: small screens, keys, taps, panels and hints."""

import itertools
import math
from pathlib import Path

import pytest

from tests.helpers import ANSWERS, ROOT, as_json, run, write_list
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
    tap,
    wait_until,
)


def outer_letters(page):
    return page.locator("#hive button").all_text_contents()


@pytest.mark.parametrize("lang", ["en", "fi", "uk"])
@pytest.mark.parametrize("text_size", [16, 21])
def test_the_whole_board_is_in_view_on_small_screens(daily, visit, lang, text_size):
    texts = ROOT / "beedb/render/texts"
    run("site --series daily --out public --force --text", texts / f"{lang}.toml", "--title", "The Bee " * 6)
    page = visit(screen="phone")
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
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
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
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    place = middle(page, "#enter")
    page.touchscreen.tap(*place)
    assert page.evaluate("place => document.elementFromPoint(...place).tagName", place) == second
    page.touchscreen.tap(*place)
    page.keyboard.press("Enter")
    expect(page.get_by_text("You have reached Queen Bee!")).to_be_visible()
    page.clock.run_for(1000)
    page.tap("#panel-close")
    expect(page.locator("#panel")).to_be_hidden()


def test_a_double_click_does_not_close_what_it_opened(daily, visit):
    page = visit()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.mouse.dblclick(*middle(page, "#open-statistics"))
    assert page.is_visible("#panel")
    page.mouse.click(5, 700)
    assert not page.is_visible("#panel")


def nudge(page):
    boxes = page.locator(".nudge span").all_text_contents()
    return "".join(box or "_" for box in boxes) + "".join(page.locator(".nudge + p").all_text_contents())


@pytest.mark.parametrize("screen", ["phone", "desktop"])
def test_hints_are_for_what_is_left_and_nudges_go_step_by_step(daily, visit, screen):
    page = visit(screen=screen)
    guess(page, "itch", "chariot")
    page.click("#open-hints")
    hints = as_json("hints c ahiort --guesses -", input="itch chariot")
    assert page.text_content(".totals") == "Words: 10 · Points: 59 · Pangrams: 1"
    assert page.locator(".pairs button").all_text_contents() == [
        f"{pair.upper()}‑{count}" for pair, count in hints["pairs"].items()
    ]
    assert page.locator(".grid tr:last-child td").all_text_contents() == ["1", "7", "2", "10"]
    steps = []
    for label in ("Nudge me", "Tell me more", "Tell me more", "Tell me more", "Nudge me"):
        page.get_by_text(label).click()
        steps.append(nudge(page))
    assert steps == ["TA__", "TAC_", "TAC_A C O T", "TACO", "AC___"]
    for label, due in (("R 5: 1", "RO___"), ("CO‑1", "CO___"), ("Pangrams: 1", "TH______")):
        page.get_by_role("button", name=label).click()
        assert nudge(page) == due
        expect(page.locator(".nudge")).to_be_in_viewport(ratio=1)


def test_on_a_desktop_the_hints_stay_and_follow_the_words_found(daily, visit):
    page = visit()
    page.click("#open-hints")
    page.get_by_role("button", name="TA‑1").click()
    guess(page, "taco")
    expect(page.locator(".totals")).to_contain_text("Words: 11")
    assert (nudge(page), page.locator("#hints").bounding_box()["x"] > middle(page, "#enter")[0]) == ("", True)
    guess(page, *ANSWERS)
    assert (page.is_visible("#hints"), page.is_visible("#found")) == (False, True)


@pytest.mark.parametrize("words", [["cart", "cant", "carr"], ["cart"], ["cart", "cant", "tact"]])
def test_two_nudges_in_a_row_never_look_the_same(visit, words):
    run("ingest", write_list(words))
    run("site c anorti --out game.html")
    page = visit("game.html")
    page.click("#open-hints")
    looks = []
    for label in [*["Nudge me"] * 6, *["CA‑"] * 5]:
        page.get_by_role("button", name=label).click()
        looks.append(nudge(page))
    assert [pair for pair in itertools.pairwise(looks) if pair[0] == pair[1]] == []
