"""A paper's month and a class's term, in Chromium, from an empty folder."""

import tomllib
import zipfile
from pathlib import Path

import pytest

from tests.desk.visitor import file_bytes
from tests.helpers import LOGO, sql, stored, write_list
from tests.series.helpers import answers, calendar, day, hosted, plan
from tests.site.reader import assert_is_accessible, expect


def click(page, name, role="button"):
    """Click, and wait for the page that it leads to."""
    with page.expect_navigation():
        page.get_by_role(role, name=name, exact=True).click()


def follow(page, name):
    click(page, name, "link")


def open_day(page, offset):
    follow(page, "Calendar")
    with page.expect_navigation():
        page.locator(f'a:has(time[datetime="{day(offset)}"])').click()


def type_in(page, **typed):
    for label, text in typed.items():
        page.get_by_label(label.replace("_", " "), exact=True).fill(text)


def said(page):
    return " ".join(page.get_by_role("status").inner_text().split())


def downloaded(page, name, role):
    with page.expect_download() as download:
        page.get_by_role(role, name=name).click()
    return zipfile.ZipFile(download.value.path())


def new_tab(page, name, role):
    with page.context.expect_page() as opened:
        page.get_by_role(role, name=name).click()
    return opened.value


def make_the_puzzles(page):
    click(page, "Make the puzzles")
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.wait_for_url("**/calendar*", timeout=120_000)


def test_a_papers_month(page):
    page.get_by_label("Language").select_option("British English")
    make_the_puzzles(page)
    assert (len(calendar()), "colour" in stored("words"), plan("daily")["ramp"]) == (31, True, True)
    expect(page.locator("td:has-text('Last puzzle') time")).to_have_text("31")

    follow(page, "Find")
    type_in(page, With_the_letters="achiort", Center="c")
    click(page, "Find")
    with page.expect_navigation():
        page.get_by_role("link", name="chariot").click()
    type_in(page, Day=day(31))
    click(page, "Put it on this day")
    click(page, "Put it there")  # though it is larger than the plan allows
    assert calendar()[day(31)] == ("achiort", "c")

    click(page, "Remove thoracic")
    click(page, "Bonus haricot")
    follow(page, "Reword taco")
    type_in(page, Meaning="Lunch on a Tuesday")
    click(page, "Save")
    assert ("thoracic" in answers(day(31)), len(sql("SELECT 1 FROM word_edits"))) == (False, 2)
    assert sql("SELECT definition FROM definitions WHERE word = 'taco'") == [("Lunch on a Tuesday",)]
    shown = page.locator("tr:has([value=h]) td").all_inner_texts()
    click(page, "Make H the center")
    stored_day = sql("SELECT center, word_count, score FROM puzzles WHERE date = ?", day(31))
    assert stored_day == [("h", int(shown[0]), int(shown[1]))]
    type_in(page, Swap_with=day(2))
    click(page, "Swap")
    moved = calendar()[day(31)]
    click(page, "Take another puzzle")
    assert (calendar()[day(2)], calendar()[day(31)] != moved) == (("achiort", "h"), True)

    follow(page, "Words")
    follow(page, "Suggestions")
    type_in(page, Words="Chariot, hoohah;\n“chichichi” cat")
    click(page, "Check them")
    kinds = ["Unknown", "Unknown", "An answer", "Cannot be played"]
    assert page.locator("tbody .mark").all_inner_texts() == kinds
    page.get_by_label("chichichi").check()
    click(page, "Add the ticked words as answers")
    assert ("chichichi" in answers(day(2)), "hoohah" in stored("words")) == (True, False)
    follow(page, "Edits")
    click(page, "Undo thoracic, removed")
    assert ("thoracic" in answers(day(2)), "Wed 3 Mar" in said(page)) == (True, True)
    follow(page, "New words")
    follow(page, "1 week")
    with page.expect_navigation():
        page.get_by_role("button", name="Approve").click()
    assert stored("beedb_approved_words") == set().union(*(answers(day(n)) for n in range(7)))

    follow(page, "Publish")
    type_in(page, Title="Harbour Hive", Colour="#1d4e89", Web_address="example.org/hive")
    Path("crest.svg").write_text(LOGO)
    page.get_by_label("Logo").set_input_files("crest.svg")
    click(page, "Save the look")
    look = {"title": "Harbour Hive", "accent": "#1d4e89", "url": "https://example.org/hive"}
    assert tomllib.loads(Path("daily-theme.toml").read_text()) == look | {"logo": "daily-logo.png"}
    expect(page.get_by_role("img", name="Harbour Hive")).to_be_visible()
    click(page, "Publish")
    assert hosted("daily-site") == list(calendar())
    site = downloaded(page, "Download the zip", "link")
    assert site.read("index.html") == Path("daily-site/index.html").read_bytes()
    assert len(downloaded(page, "Download the pictures", "button").namelist()) == 7 + 1

    open_day(page, 2)
    game = new_tab(page, "Play it", "link")
    game.locator("#panel-foot button").click()
    game.keyboard.type("chariot\n")
    expect(game.locator("#verdict")).to_contain_text("Pangram")


def test_a_class_term(page):
    page.get_by_label("Children, from").check()
    for weekend in ("Sat", "Sun"):
        page.get_by_label(weekend, exact=True).uncheck()
    type_in(page, First_day=day(7), Last_day=day(46))
    make_the_puzzles(page)
    assert (len(calendar()), sql("SELECT rules FROM beedb_info")) == (30, [("junior",)])
    assert plan("class")["family"]

    type_in(page, First_day_off=day(21), Last_day_off=day(25))
    click(page, "Add the holiday")
    follow(page, "Cancel")
    assert len(calendar()) == 30
    type_in(page, First_day_off=day(21), Last_day_off=day(25))
    click(page, "Add the holiday")
    click(page, "Take them away")
    assert (len(calendar()), "Emptied 5 days: Mon 22 Mar" in said(page)) == (25, True)

    before = calendar()
    page.get_by_label("Difficulty").select_option("Easy")
    page.get_by_label("Fri", exact=True).uncheck()
    click(page, "Save the plan")
    click(page, "Take them away")
    click(page, "Choose new puzzles")
    assert (len(calendar()), set(calendar().values()) & set(before.values())) == (20, set())
    assert (plan("class")["difficulty"], plan("class")["weekdays"]) == ("easy", "mon,tue,wed,thu")
    with page.expect_navigation():
        page.get_by_role("button", name="Remove the holiday").click()
    type_in(page, Last_day=day(50))
    click(page, "Add days")
    assert len(calendar()) == 26

    open_day(page, 11)
    follow(page, "Find one yourself")
    follow(page, "Show all sizes")
    spellings = ["night", "light", "right", "tight", "knowledge"]
    page.get_by_label("Or upload a list").set_input_files(write_list(spellings))
    click(page, "Find")
    assert "No puzzle has 'knowledge': it has 8 different letters" in said(page)
    with page.expect_navigation():
        page.locator(".matches a").first.click()
    click(page, "Put it on this day")
    click(page, "Put it there")
    assert set(spellings) & answers(day(11)) == stored("beedb_featured_words") > {"tight"}

    follow(page, "Publish")
    sheets = new_tab(page, "Open the sheets", "button")
    for date in range(8, 13):
        expect(sheets.get_by_text(f"March {date}, 2027").first).to_be_visible()
    expect(sheets.locator(".clues").first).to_be_visible()


@pytest.mark.parametrize(("scheme", "width"), [("light", 1200), ("dark", 768)])
def test_every_page_is_accessible(daily, page, scheme, width):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 1000})
    home = page.url.partition("calendar")[0]
    pages = (
        "start",
        "calendar",
        f"day/{day(2)}",
        "words?weeks=1",
        "find?words=taco",
        "find/jbekoux",
        "publish",
    )
    sql("DELETE FROM puzzle_answers WHERE length(word) > 4 AND NOT is_pangram")  # axe is slow on long tables
    for address in (*pages, "suggestions?words=taco%0Acacio%0Acat", f"day/{day(0)}?reword=taco"):
        page.goto(home + address)
        assert_is_accessible(page)
    type_in(page, Meaning="")
    for button in ("Save", "Remove coat", "Change that day too"):  # an error, a question and some notes
        click(page, button)
        assert_is_accessible(page)
    page.goto(home + "edits")
    assert_is_accessible(page)


def test_a_double_click_reload_and_back_repeat_nothing(daily, page):
    open_day(page, 1)
    with page.expect_navigation():
        page.get_by_role("button", name="Take another puzzle").dblclick()
    assert len(sql("SELECT 1 FROM beedb_dropped_letters")) == 1
    once = file_bytes()
    # The second half of a slow double click lands on the new page.
    page.locator("#reroll-form button").hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    page.wait_for_timeout(300)
    page.reload()
    page.go_back()
    page.go_forward()
    assert file_bytes() == once


def test_a_change_and_its_question_need_only_the_keyboard(daily, page):
    def press_on(name):
        for _ in range(100):
            page.keyboard.press("Tab")
            if name in page.evaluate("document.activeElement.innerText") and page.locator(":focus").count():
                with page.expect_navigation():
                    return page.keyboard.press("Enter")
        pytest.fail(f"Tab never reaches {name}")

    for name in ("Today", "Take another puzzle"):
        press_on(name)
    expect(page.get_by_role("alertdialog")).to_be_focused()
    press_on("Change it")
    assert calendar()[day(0)][0] != "acinort"
