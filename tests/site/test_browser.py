"""A game on the site, in Chromium: its verdicts, its views and its languages."""

import unicodedata
from pathlib import Path

import pytest

from tests.helpers import ANSWERS, as_json, lines, run, write_list
from tests.site.reader import (
    assert_is_accessible,
    close_panel,
    expect,
    found,
    guess,
    reload,
    standing,
    tap,
)


@pytest.mark.parametrize("from_disk", [False, True])
@pytest.mark.parametrize("screen", ["phone", "desktop"])
def test_a_game_to_queen_bee_agrees_with_check_and_survives_a_reload(daily, visit, screen, from_disk):
    page = visit(screen=screen, from_disk=from_disk)
    typed = ["cat", "touch", "hair", "cccc", "TACO", "taco", "coat", "coat", "Hätch", *ANSWERS]
    cheers = []
    for number, (word, row) in enumerate(
        zip(typed, as_json("check c ahiort", *typed, code=1), strict=True), 1
    ):
        points = f"+{row['score']}"
        due = {
            "Accepted": points,
            "Pangram": f"Pangram! {points}",
            "Bonus": "Bonus word: no points",
        }
        assert (
            guess(page, word).partition(". ")[0]
            == f"{row['word']}: {due.get(row['verdict'], row['verdict'])}"
        )
        expected = as_json("score c ahiort", *typed[:number])
        assert standing(page) == (expected["rank"], expected["score"])
        cheers += [page.text_content("#panel-title")] * page.is_visible("#panel")
    assert cheers == ["You have reached Genius!", "You have reached Queen Bee!"]
    reload(page)
    expect(page.locator("#found li")).to_have_text(ANSWERS)
    expect(page.get_by_text("You found every word.")).to_be_in_viewport()
    assert (standing(page), page.text_content("#found p")) == (("Queen Bee", 74), "Bonus words: coat")


def test_a_phone_taps_deletes_and_shuffles_with_the_whole_board_in_view(daily, visit):
    page = visit(screen="phone")
    expect(page.locator("#enter")).to_be_in_viewport(ratio=1)
    before = page.locator("#hive button").all_text_contents()
    page.tap("#shuffle")
    after = page.locator("#hive button").all_text_contents()
    assert (after != before, after[0], sorted(after)) == (True, "C", sorted(before))
    tap(page, "tacot")
    page.tap("#delete")
    page.tap("#enter")
    page.keyboard.type("cax")
    assert (found(page), page.text_content("#typed .outside")) == (["taco"], "X")
    assert (
        page.evaluate("getComputedStyle(document.querySelector('#hive button')).touchAction")
        == "manipulation"
    )


def test_the_keyboard_alone_reaches_everything(daily, visit):
    page = visit()
    reached = set()
    for _ in range(30):
        page.keyboard.press("Tab")
        reached.add(page.evaluate("document.activeElement.id || document.activeElement.value"))
    assert reached >= {*"cahiort", "entry", "enter", "shuffle", "open-ranks", "open-hints", "open-give-up"}
    page.focus("#open-ranks")
    page.keyboard.press("Enter")
    assert page.locator(".ranks td").all_text_contents()[::-1] == [
        row.split()[-1] for row in lines("ranks c ahiort")
    ]
    page.keyboard.press("Escape")
    assert guess(page, "taco").startswith("taco: +1")


def test_giving_up_asks_first_and_sharing_spoils_nothing(daily, visit):
    page = visit("public/?reader=7", permissions=["clipboard-read", "clipboard-write"])
    guess(page, "chariot")
    page.click("#open-share")
    page.get_by_text("Copy").click()
    expect(page.get_by_text("Copied")).to_be_visible()
    shared = page.evaluate("navigator.clipboard.readText()")
    assert ("Solid · Points: 14" in shared, shared.endswith("/public/#2027-03-02"), "chariot" in shared) == (
        True,
        True,
        False,
    )
    page.keyboard.press("Escape")
    for choice, count in (("Keep playing", 1), ("Give up", 12)):
        page.click("#open-give-up")
        page.locator("#panel button").get_by_text(choice).click()
        assert len(found(page)) == count
        close_panel(page)
    reload(page)
    expect(page.locator("#entry")).to_be_disabled()
    expect(page.get_by_text("You gave up.")).to_be_in_viewport()


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("screen", ["phone", "desktop"])
def test_every_view_is_accessible_and_nothing_moves_unasked(daily, visit, screen, scheme):
    page = visit(screen=screen, color_scheme=scheme, reduced_motion="reduce")
    guess(page, "coat", "chariot", "zzzz")
    page.keyboard.type("cx")
    assert page.evaluate("document.getAnimations().length") == 0
    assert_is_accessible(page)
    for name in ("hints", "yesterday", "archive", "help", "ranks", "share", "give-up", "statistics"):
        close_panel(page)
        if name in ("share", "give-up") and not page.is_visible("#open-share"):
            page.click("#words summary")
        page.click(f"#open-{name}")
        page.locator("#panel[open]:not(:has(.loading)), .nudges:visible").first.wait_for()
        assert_is_accessible(page)
    page.get_by_text("Move your record").click()
    page.wait_for_selector("textarea")
    assert_is_accessible(page)


@pytest.mark.parametrize(
    ("options", "honeycomb", "words", "typed"),
    [
        (
            "--lang es",
            "ñ aimnot",
            ["montaña", "mañanita", "niño", "añón"],
            ["AÑÓN", "nino", unicodedata.normalize("NFD", "niño")],
        ),
        ("--lang ca --rules paraulogic", "l cegios", ["col·legis", "cel"], ["COL·LEGIS", "cél", "coŀlegis"]),
        ("--lang tr --size 5", "k ıişs", ["ışık", "kişi", "sıkışik"], ["IŞIK", "KİŞİ", "KIŞI"]),
        (
            "--lang fi --hyphens join --size 6",
            "a hprtu",
            ["raha-arpa", "puutarha"],
            ["raha-arpa", "rahaarpa"],
        ),
        ("--lang ru --size 9", "е жикабвгд", ["ёжик", "абвгдежик"], ["ЁЖИК", "е\u0301жик", "абвгдежик"]),
        ("--alphabet αβγδλοσ", "λ αβγδοσ", ["λόγος"], ["ΛΌΓΟΣ", "λογος"]),
        ("--lang tr --size 5", "k ağıt", ["kâğıt"], ["KÂĞIT", "kağıt"]),
        ("--alphabet אבהוילמנש", "מ אבוילש", ["שלום"], ["שלום", "שלומ"]),
    ],
)
def test_any_alphabet_size_and_rules_fold_what_is_typed_as_check_does(
    visit, options, honeycomb, words, typed
):
    run(f"ingest {write_list(words)} {options}")
    Path("t.toml").write_text('already_found = "Already found"\nbad_letters = "Bad letters"')
    run(f"site {honeycomb} --out game.html --text t.toml")
    page = visit("game.html", screen="phone", from_disk=True)
    assert page.locator("#hive button").count() == len(honeycomb) - 1
    for word, row in zip(typed, as_json(f"check {honeycomb}", *typed, code=1), strict=True):
        close_panel(page)
        guess(page, word)
        due = (
            f"+{row['score']}"
            if row["score"]
            else row["verdict"] * (row["verdict"] in ("Already found", "Bad letters"))
        )
        assert (due in page.text_content("#verdict"), page.is_visible("#verdict .wrong")) == (
            True,
            not row["score"],
        )
    assert found(page)
    assert set(found(page)) <= set(words)


def test_a_spanish_game_is_in_spanish(visit):
    run("build --lang es", write_list(["comunal", "común", "mano"]))
    run("archive set 2027-03-02 m aclnou --series nyt")
    run("site --series nyt --out public")
    page = visit(screen="phone")
    assert guess(page, "comun").startswith("común: +5")
    assert (page.get_attribute("html", "lang"), page.text_content("#date")) == ("es", "2 de marzo de 2027")
    assert (guess(page, "mal"), found(page)) == ("mal: Demasiado corta", ["común"])
    page.click("#open-help")
    assert "letra central, M" in page.text_content("#panel")
    assert_is_accessible(page)


def test_markup_in_a_title_and_a_text_file_stays_text(daily, visit):
    markup = '</title></script><img src=x onerror=alert(1)><!-- {{ 7*7 }} $& "'
    keys = ("hints", "too_short", "rule_repeat", "found", "shuffle", "lang")
    Path("t.toml").write_text(
        "".join(f"{key} = '{markup}'\n" for key in keys) + f"[ranks]\nBeginner = '{markup}'"
    )
    run("site --series daily --out public --force --text t.toml --title", markup)
    page = visit()
    assert guess(page, "cat") == f"cat: {markup}"
    page.click("#open-help")
    assert (page.title(), page.text_content("h1"), standing(page)[0]) == (markup, markup, markup)
    assert (markup in page.text_content("#panel"), page.locator("img").count()) == (True, 0)


def test_a_right_to_left_alphabet_is_drawn_right_to_left(visit):
    def places(selector):
        return [cell.bounding_box()["x"] for cell in page.locator(selector).all()]

    run("ingest --alphabet אבגדהוזחטיכלמנסעפצקרשת", write_list(["מדברות", "ברות", "מדבר"]))
    run("site ר בדומתה --out game.html")
    page = visit("game.html")
    page.keyboard.type("מדבר")
    page.click("#open-hints")
    page.get_by_text("Nudge me").click()
    for selector in ("#typed span:not(.caret)", ".nudge span"):
        assert (len(places(selector)), places(selector)) == (4, sorted(places(selector), reverse=True))
    assert page.get_attribute("html", "dir") == "ltr"
    Path("t.toml").write_text('how_to_play = "איך משחקים"', "utf-8")
    run("site ר בדומתה --out hebrew.html --text t.toml")
    assert visit("hebrew.html").get_attribute("html", "dir") == "rtl"


def test_how_to_play_opens_on_a_first_visit_only_and_gives_nothing_away(daily, visit):
    page = visit(help=True)
    said = page.inner_text("#panel")
    due = ("only the letters in the honeycomb: C A H I O R T", "For example", "A bonus word is")
    assert [part for part in due if part not in said] == []
    assert not set(ANSWERS) & set(said.lower().split())
    assert guess(page, "taco").startswith("taco: +1")
    close_panel(page)
    assert not reload(page).is_visible("#panel")
    idle = visit(screen="phone")
    assert (reload(idle).is_visible("#panel"), idle.inner_text("#open-help .sign")) == (False, "?")


@pytest.mark.parametrize(
    ("options", "honeycomb", "said"),
    [
        ("", "c ahiort", "if B were in the center, with E, T, W, N around it, you could make BETWEEN."),
        ("", "b aeintw", "you could make PARALLEL."),
        ("--min-length 8", "c ahiort", "you could make PARALLEL."),
    ],
)
def test_the_example_keeps_the_rules_and_is_no_word_of_the_day(visit, options, honeycomb, said):
    run(f"ingest {options}", write_list(["thoracic", "between"]))
    run(f"site {honeycomb} --out game.html")
    assert visit("game.html", help=True).text_content("#panel .notice").endswith(said)
