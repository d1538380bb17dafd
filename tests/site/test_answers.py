"""The answers of earlier days, and what seeing them costs."""

import pytest

from tests.helpers import ANSWERS
from tests.site.reader import (
    archive,
    assert_is_accessible,
    close_panel,
    come_back,
    expect,
    found,
    guess,
    new_tab,
    open_day,
    publish,
    reload,
    standing,
    statistics,
)

SEEN = "No more points: you have seen the answers."


def test_yesterday_is_the_previous_puzzle_of_the_series(daily, visit):
    page = visit(now="2027-03-04T12:00")
    page.click("#open-yesterday")
    expect(page.locator("#panel li")).to_have_text(ANSWERS)
    assert page.text_content("#panel-title") == "March 2, 2027"
    close_panel(page)
    assert archive(page) == ["March 4, 2027", "March 2, 2027", "March 1, 2027"]
    publish("--from 2027-03-04")
    assert (reload(page).is_visible("#open-yesterday"), archive(page)) == (False, ["March 4, 2027"])
    assert statistics(page)["Puzzles played"] == 0


@pytest.mark.parametrize("way", ["Yesterday", "Answers"])
def test_words_entered_after_the_answers_were_seen_are_kept_and_earn_no_rank(daily, visit, way):
    page = visit()
    guess(page, "chariot")
    come_back(page, 4)
    if way == "Answers":
        open_day(page, 2)
        page.click("#open-answers")
        page.get_by_role("button", name="Show the answers").click()
    else:
        page.click("#open-yesterday")
    expect(page.locator("#panel li")).to_have_text([word + "✓" * (word == "chariot") for word in ANSWERS])
    assert_is_accessible(page)
    close_panel(page)
    open_day(page, 2)
    assert guess(page, *ANSWERS) == f"{ANSWERS[-1]}: {SEEN}"
    assert (page.is_visible("#panel"), guess(page, "taco")) == (False, "taco: Already found")
    assert (found(reload(page)), standing(page)) == (ANSWERS, ("Solid", 14))
    assert page.text_content("#ending") == ""
    assert (archive(page)[1], list(statistics(page).values())[3:]) == ("March 2, 2027 Solid", [1, 0, 0])


def test_a_reader_who_keeps_playing_has_seen_nothing(daily, visit):
    page = visit("public/#2027-03-02", now="2027-03-04T12:00")
    page.click("#open-answers")
    page.get_by_role("button", name="Keep playing").click()
    assert guess(page, "taco").startswith("taco: +1")


def test_answers_seen_in_one_tab_count_in_another_and_the_board_says_so(daily, visit):
    page = visit("public/#2027-03-02", now="2027-03-04T12:00")
    tab = new_tab(page, page.url.partition("#")[0])
    tab.click("#open-yesterday")
    expect(tab.locator("#panel li")).to_have_count(12)
    assert (guess(page, "taco"), reload(page).text_content("#verdict")) == (f"taco: {SEEN}", SEEN)


def test_answers_that_never_loaded_were_not_seen(daily, visit, host):
    page = visit()
    host.fail("error", "2027-03-01")
    page.click("#open-yesterday")
    expect(page.locator("#panel")).to_contain_text("could not be loaded")
    close_panel(page)
    host.mend()
    page.clock.fast_forward("00:05")
    open_day(page, 1)
    assert guess(page, "tiger").startswith("tiger: +5")
