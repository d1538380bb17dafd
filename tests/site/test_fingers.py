"""Thumbs, double taps and the Back button, on a phone."""

import pytest

from tests.site.reader import expect, found, guess, middle, shows, stop_clock, wait_until


def touch(page, steps):
    """Each step is a finger that lands, as "+c", or lifts, as "-c". It is on a letter, or on Enter."""
    session, down = page.context.new_cdp_session(page), {}
    for step in steps.split():
        name = step[1:]
        if step[0] == "+":
            x, y = middle(page, "#enter" if name == "enter" else f"#hive button[value={name}]")
            down[name] = {"x": x, "y": y, "id": sum(name.encode())}
            event = {"type": "touchStart", "touchPoints": list(down.values())}
        else:
            event = {"type": "touchEnd", "touchPoints": [down.pop(name)]}
        session.send("Input.dispatchTouchEvent", event)


@pytest.mark.parametrize(
    "steps",
    [
        "+t +a -t -a +c -c +o -o +enter -enter",
        "+t +a -a -t +c -c +o +enter -o -enter",
        "+t +a -t +c -a +o -c +enter -o -enter",
    ],
)
def test_taps_that_overlap_all_count_in_the_order_that_they_landed(daily, visit, steps):
    page = visit(screen="phone")
    touch(page, steps)
    expect(page.locator("#found li")).to_have_text(["taco"])
    assert page.input_value("#entry") == ""


def test_a_pinch_on_the_honeycomb_types_nothing(daily, visit):
    page = visit(screen="phone")
    session, (x, y) = page.context.new_cdp_session(page), middle(page, "#hive .center")
    for kind, gap in (("Start", 20), ("Move", 50), ("Move", 80), ("Move", 110)):
        points = [{"x": x, "y": y + side * gap, "id": side + 1} for side in (-1, 1)]
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    wait_until(page, "visualViewport.scale > 1")
    assert page.input_value("#entry") == ""


def test_back_closes_a_panel_and_then_the_word_list(daily, visit):
    page = visit(screen="phone")
    page.tap("summary")
    page.tap("#open-share")
    for still_open in ("#open-share", "#enter"):
        page.go_back()
        expect(page.locator("#panel")).to_be_hidden()
        page.tap(still_open, trial=True)
    page.go_back()
    assert page.url == "about:blank"


@pytest.mark.parametrize("way", ["tap", "key", "wider screen"])
def test_a_word_list_that_is_closed_otherwise_leaves_no_step_behind(daily, visit, way):
    page = visit(screen="phone")
    page.tap("summary")
    wait_until(page, "history.state")
    if way == "wider screen":
        page.set_viewport_size({"width": 1000, "height": 700})
    else:
        page.tap("summary") if way == "tap" else guess(page, "taco")
    wait_until(page, "!history.state")
    shows(page, 2)
    assert found(page) == ["taco"] * (way == "key")
    page.go_back()
    assert page.url == "about:blank"


@pytest.mark.parametrize(("opener", "closer"), [("ranks", "#panel-close"), ("help", "#panel-foot button")])
def test_a_double_tap_on_a_close_button_does_nothing_to_what_lies_under_it(daily, visit, opener, closer):
    page = visit(screen="phone")
    stop_clock(page)
    page.tap(f"#open-{opener}")
    page.clock.run_for(1000)
    x, y = middle(page, closer)
    page.evaluate("document.body.addEventListener('click', () => window.clicks = (window.clicks ?? 0) + 1)")
    for wait, clicks in ((200, 1), (400, 1), (0, 2)):
        page.touchscreen.tap(x + 3 * clicks, y)
        assert page.evaluate("clicks") == clicks
        page.clock.run_for(wait)


def test_a_double_click_on_the_close_button_of_the_hints_does_not_sort_the_words(daily, visit):
    page = visit()
    guess(page, "taco", "attic")
    page.click("#open-hints")
    stop_clock(page)
    box = page.locator("#hints-close").bounding_box()
    place = box["x"] + box["width"] / 2, box["y"] + 6
    page.mouse.dblclick(*place)
    assert page.evaluate("place => document.elementFromPoint(...place).textContent", place) == "Order found"
    assert found(page) == ["attic", "taco"]


def test_a_double_tap_on_today_does_not_open_the_ranks_that_move_under_it(daily, visit):
    page = visit("public/#2027-03-01", screen="phone")
    stop_clock(page)
    place = middle(page, "#today")
    page.touchscreen.tap(*place)
    shows(page, 2)
    assert (
        page.evaluate("place => document.elementFromPoint(...place).closest('button').id", place)
        == "open-ranks"
    )
    page.touchscreen.tap(*place)
    assert not page.is_visible("#panel")


def test_a_day_that_is_chosen_over_the_word_list_is_one_step_back(daily, visit):
    page = visit(screen="phone")
    page.tap("summary")
    page.tap("#open-archive")
    wait_until(page, "history.state?.panel")
    page.get_by_text("March 1, 2027").click()
    shows(page, 1)
    page.go_back()
    shows(page, 2)
    page.go_back()
    assert page.url == "about:blank"
