"""Long lists, long words and long titles on a small screen."""

import pytest

from tests.helpers import LOGO, ROOT, invented_words, run, write_list
from tests.site.reader import (
    OUT_OF_VIEW,
    close_panel,
    expect,
    give_up,
    guess,
    middle,
    publish,
    publish_themed,
)

# The words and numbers that are on two lines, or that stick out of the page or of their row in a list.
BROKEN = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), broken = [];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (node.parentElement.closest("#latest, #rank, .unseen, .label, .wide, textarea")) continue;
    for (const word of node.data.matchAll(/[\\p{L}\\d]+/gu)) {
      const range = new Range();
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const boxes = [...range.getClientRects()];
      const edge = (node.parentElement.closest("li, h1") ?? document.body).getBoundingClientRect().right + 1;
      if (boxes.some(box => box.top !== boxes[0].top || box.right > edge)) broken.push(word[0]);
    }
  }
  return broken;
}"""


@pytest.fixture
def long_list():
    """game.html, with over 40 answers and one very long one."""
    words = [word for word in invented_words(200, "cahiort") if "c" in word and len(word) > 3]
    run("ingest", write_list([*words, "chariot" * 5]))
    run("site c ahiort --out game.html")
    return [*words[:40], "chariot" * 5]


@pytest.mark.parametrize("size", [(320, 460), (568, 320)])
def test_share_and_give_up_stay_in_view_below_40_words(long_list, visit, size):
    page = visit("game.html", screen="phone", viewport={"width": size[0], "height": size[1]})
    guess(page, *long_list)
    close_panel(page)
    page.tap("#words summary")
    assert page.evaluate(OUT_OF_VIEW, "#open-share, #open-give-up") == []
    assert page.evaluate(BROKEN) == []


def test_a_tick_stands_beside_its_own_word(daily, visit):
    page = visit()
    guess(page, "taco")
    give_up(page)
    tick = page.locator(".tick").bounding_box()
    word = (
        "(li => (r => (r.selectNodeContents(li.firstChild), r.getBoundingClientRect().right))(new Range()))"
    )
    assert 0 < tick["x"] - page.eval_on_selector("li:has(.tick)", word) < 8


def test_a_long_words_nudge_is_on_one_line(visit):
    run("ingest", write_list(["chariot" * 3]))
    run("site c ahiort --out game.html")
    page = visit("game.html", screen="phone")
    page.click("#open-hints")
    page.get_by_text("Nudge me").click()
    boxes = [box.bounding_box() for box in page.locator(".nudge span").all()]
    assert (len(boxes), len({box["y"] for box in boxes}), page.evaluate(OUT_OF_VIEW, ".nudge span")) == (
        21,
        1,
        [],
    )


@pytest.mark.parametrize("lang", ["de", "fi", "uk"])
def test_no_word_or_number_is_broken_in_any_panel(daily, visit, lang):
    publish(f"--text {ROOT}/beedb/render/texts/{lang}.toml")
    old = '{"words": ["tiger"], "rank": "Genius", "toTop": 1, "count": 1234567}'
    page = visit(
        screen="phone", script=f"if (location.host) localStorage['beedb:daily:2027-03-01'] = {old!r}"
    )
    for name in ("help", "hints", "yesterday", "archive", "statistics", "ranks"):
        page.click(f"#open-{name}")
        page.wait_for_selector("#panel[open]:not(:has(.loading))")
        assert page.evaluate(BROKEN) == [], name
        close_panel(page)


@pytest.mark.parametrize("title", ["The Harbour Hive", "WOMBWELL WORD BEE", "Mehiläispesäpeli"])
def test_a_title_of_16_characters_fits_beside_a_logo(daily, visit, title):
    publish_themed(title=title[:16], logo=write_list([LOGO], "logo.svg"))
    page = visit(screen="phone")
    assert page.eval_on_selector("h1", "h => [h.scrollWidth <= h.clientWidth, h.clientHeight < 25]") == [
        True,
        True,
    ]
    assert page.locator(".logo").bounding_box()["width"] > 90


def test_how_to_play_shows_that_there_is_more_below_until_its_end(daily, visit):
    page = visit(screen="phone", help=True)
    arrow = "getComputedStyle(document.querySelector('#panel-foot'), '::before').content"
    assert page.evaluate(arrow) == '""'
    page.touchscreen.tap(middle(page, "#panel-foot")[0], page.locator("#panel-foot").bounding_box()["y"] - 2)
    expect(page.get_by_text("A bonus word is")).to_be_in_viewport(ratio=0.99)
    expect(page.locator("#panel-body")).not_to_have_class("body has-more")
    assert page.evaluate(arrow) == "none"
