"""Definitions and clues in the game."""

import base64
import zlib
from pathlib import Path

import pytest

from tests.helpers import WORDS, error, run, sql, write_list
from tests.site.reader import assert_is_accessible, close_panel, expect, give_up, guess, publish

TACO = 'A <img src=x onerror="alert(1)"> taco </script> from {México}'


@pytest.fixture
def defined(daily):
    glossary = ["word\theadword\tdefinition", f"taco\t\t{TACO}", "itch\t\tAn urge", "tearing\ttear\tTo rip"]
    run("build --append --definitions", write_list([*glossary, "coat\t\tA jacket"], "glossary.tsv"))
    publish()


def tap(page, word, within="#found"):
    page.locator(within).get_by_role("button", name=word, exact=True).click()
    return page.locator(f"{within} .definition")


@pytest.mark.parametrize("screen", ["phone", "desktop"])
def test_a_found_or_revealed_word_shows_its_definition_as_text(defined, visit, screen):
    page = visit(screen=screen)
    guess(page, "taco", "coat")
    if screen == "phone":
        page.click("summary")
    expect(tap(page, "taco")).to_have_text(f"taco: {TACO}")
    expect(tap(page, "coat")).to_have_text("coat: A jacket")
    assert_is_accessible(page)
    expect(tap(page, "coat")).to_be_empty()
    assert "An urge" not in page.content()
    give_up(page)
    expect(tap(page, "itch")).to_be_in_viewport(ratio=0.9)
    page.click("#open-yesterday")
    page.wait_for_timeout(800)  # or it would be the second half of a double tap
    expect(tap(page, "tearing", "#panel")).to_have_text("tearing (tear): To rip")


def test_a_definition_stays_open_and_the_game_keeps_the_keys(defined, visit):
    page = visit()
    guess(page, "itch")
    definition = tap(page, "itch")
    assert guess(page, "hhhh") == "hhhh: Missing center letter"
    expect(definition).to_have_text("itch: An urge")


def test_a_clue_is_offered_before_a_third_letter(defined, visit):
    page = visit()
    guess(page, "itch")
    page.click("#open-hints")
    shown = []
    for name in ("Nudge me", "Show a clue", "Tell me more", "Nudge me", "Tell me more"):
        page.get_by_role("button", name=name).click()
        shown.append((page.text_content(".nudge"), page.locator(".clue").all_text_contents()))
    clue = [TACO.replace("taco", "____")]
    assert shown == [("TA", []), ("TA", clue), ("TAC", clue), ("AC", []), ("ACT", [])]
    assert_is_accessible(page)


def test_the_clue_of_a_form_says_which_in_a_single_file_too(defined, visit):
    run("site g aeinrt --out game.html")
    page = visit("game.html", from_disk=True)
    guess(page, "grain", "great", "tiger", "granite")
    close_panel(page)
    page.click("#open-hints")
    for name in ("Nudge me", "Show a clue"):
        page.get_by_role("button", name=name).click()
    expect(page.locator(".clue")).to_have_text("To rip (ends in\u00a0\u2011ing)")


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ('title = "Abeja"', "https://es.wiktionary.org/wiki/t%C3%A1cito"),
        ('dictionary = "https://example.org/?q={word}"', "https://example.org/?q=t%C3%A1cito"),
        ('dictionary = ""', None),
    ],
)
def test_a_word_with_no_definition_links_to_a_dictionary(visit, text, address):
    run("build --lang es", write_list([*WORDS, "tácito"]))
    run("site c ahiort --out game.html --text", write_list([text], "text.toml"))
    page = visit("game.html")
    guess(page, "tacito")
    if address:
        assert tap(page, "tácito").locator("a").get_attribute("href") == address
    else:
        assert (page.text_content("#found"), page.locator("#found button").count()) == ("tácito", 0)


@pytest.mark.parametrize("address", ["javascript:alert('{word}')", "https://example.org/", "{word}"])
def test_a_dictionary_must_be_a_web_address_for_the_word(small, address):
    write_list([f'dictionary = "{address}"'], "text.toml")
    assert "text.toml: dictionary has to be a web address" in error("site c ahiort --text text.toml")


def test_a_very_rare_bonus_word_has_a_definition_on_the_site_only_if_it_is_the_users(built_in):
    def definitions():
        run("site --series s --out public --force")
        packed = Path("public/days/2027-03-02.js").read_text().split('"')[5]
        return zlib.decompress(base64.b64decode(packed)).decode()

    run("archive set 2027-03-02 c ahiort --series s")
    query = """SELECT word, definition FROM bonus_words JOIN definitions USING (word)
        JOIN word_frequencies USING (word)
        WHERE trim(word, 'achiort') = '' AND instr(word, 'c') ORDER BY zipf"""
    (rare, its_meaning), *_, (_, common_meaning) = sql(query)
    assert (its_meaning in definitions(), common_meaning in definitions()) == (False, True)
    run(f"words define {rare}", "My own meaning")
    assert "My own meaning" in definitions()
