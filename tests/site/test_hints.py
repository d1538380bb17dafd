"""Hints and nudges in the game."""

import itertools

import pytest

from tests.helpers import ANSWERS, as_json, invented_words, run, write_list
from tests.site.reader import OUT_OF_VIEW, expect, guess, middle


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


def focused(page):
    return page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.textContent")


@pytest.mark.parametrize("screen", ["phone", "desktop"])
def test_the_counts_are_one_tab_stop_with_arrow_keys_inside(daily, visit, screen):
    page = visit(screen=screen)
    page.click("#open-hints")
    page.get_by_role("button", name="Nudge me").click()
    steps = {
        "Tab Tab": "A 5: 2",
        "ArrowRight": "A Σ: 2",
        "ArrowDown": "C Σ: 3",
        "ArrowLeft ArrowUp": "A Σ: 2",
        "Home": "Pangrams: 2",
        "End ArrowDown Enter": "TH‑1",
        "Shift+Tab": "Tell me more",
        "Tab": "TH‑1",
    }
    for keys, due in steps.items():
        for key in keys.split():
            page.keyboard.press(key)
        assert focused(page) == due, keys
    assert (nudge(page), page.locator(".counts [tabindex='0']").count()) == ("TH______", 1)


@pytest.mark.parametrize("size", [(320, 460), (568, 320), (768, 450)])
def test_a_focused_count_is_never_hidden(visit, size):
    run("ingest", write_list([*invented_words(300, "cahiort"), *("c" + "a" * n for n in range(3, 20))]))
    run("site c ahiort --out game.html")
    page = visit("game.html", viewport={"width": size[0], "height": size[1]})
    page.click("#open-hints")
    page.get_by_role("button", name="Nudge me").click()
    for key in ["Tab"] * 2 + ["ArrowRight"] * 25 + ["End", "Enter"] + ["ArrowUp", "Enter"] * 15:
        page.keyboard.press(key)
        assert page.evaluate(OUT_OF_VIEW, ":focus") == [], key
