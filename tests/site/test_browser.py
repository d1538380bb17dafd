"""The site, played in Chromium."""

import unicodedata
from pathlib import Path

import pytest

from tests.helpers import ANSWERS, as_json, lines, run, write_list

expect = pytest.importorskip("playwright.sync_api").expect
Axe = pytest.importorskip("axe_playwright_python.sync_playwright").Axe


def guess(page, *words):
    """Type words, and return what a screen reader is told of the last."""
    for word in words:
        page.keyboard.type(word)
        page.keyboard.press("Enter")
    return page.text_content("#said")


def tap(page, word):
    for letter in word:
        page.tap(f"#hive button[value={letter}]")


def standing(page):
    return page.text_content("#rank"), int(page.text_content("#track"))


def found(page):
    return page.locator("#found li").all_text_contents()


def assert_is_accessible(page):
    assert [
        (v["id"], [node["html"] for node in v["nodes"]]) for v in Axe().run(page).response["violations"]
    ] == []
    assert page.evaluate("document.documentElement.scrollWidth <= document.documentElement.clientWidth")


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
        due = {"Accepted": points, "Pangram": f"Pangram! {points}", "Bonus": "Bonus word, thanks!"}
        assert (
            guess(page, word).partition(". ")[0]
            == f"{row['word']}: {due.get(row['verdict'], row['verdict'])}"
        )
        expected = as_json("score c ahiort", *typed[:number])
        assert standing(page) == (expected["rank"], expected["score"])
        cheers += [page.text_content("#panel-title")] * page.is_visible("#panel")
    assert cheers == ["You have reached Genius!", "You have reached Queen Bee!"]
    page.reload()
    expect(page.locator("#found li")).to_have_text(ANSWERS)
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


def test_hints_are_for_what_is_left_and_nudges_go_step_by_step(daily, visit):
    page = visit()
    guess(page, "itch", "chariot")
    page.click("#open-hints")
    hints = as_json("hints c ahiort --guesses -", input="itch chariot")
    assert "Words: 10 · Points: 59 · Pangrams: 1" in page.text_content("#panel")
    assert " ".join(page.locator(".pairs p").all_text_contents()).lower().split() == [
        f"{p}‑{n}" for p, n in hints["pairs"].items()
    ]
    assert page.locator(".grid tr:last-child td").all_text_contents() == ["1", "7", "2", "10"]
    steps = []
    for label in ("Nudge me", "Tell me more", "Tell me more", "Tell me more", "Nudge me"):
        page.get_by_text(label).click()
        steps.append(page.text_content("#panel [aria-live]"))
    assert steps == ["TA", "TAC", "TACA C O T", "TACO", "AC"]


def test_midnight_moves_on_without_losing_a_word(daily, visit):
    page = visit(now="2027-03-01T23:58")
    guess(page, "grain")
    page.keyboard.type("tig")
    page.clock.fast_forward("05:00")
    expect(page.locator("#date")).to_have_text("March 1, 2027")
    guess(page, "er")
    expect(page.locator("#date")).to_have_text("March 2, 2027")
    assert standing(page) == ("Beginner", 0)
    page.click("#open-yesterday")
    expect(page.locator("#panel li")).to_have_text(["grain✓", "granite", "great", "tearing", "tiger✓"])


def test_the_archive_has_ranks_and_links_and_no_day_before_its_date(daily, visit):
    page = visit()
    guess(page, "taco")
    page.click("#open-archive")
    page.get_by_text("March 1, 2027").click()
    expect(page.locator("#date")).to_have_text("March 1, 2027")
    guess(page, "granite")
    assert page.url.endswith("#2027-03-01")
    page.click("#open-archive")
    assert page.locator("#panel li").all_text_contents() == ["March 2, 2027Good Start", "March 1, 2027Nice"]
    page.keyboard.press("Escape")
    page.click("#open-statistics")
    assert page.locator("#panel dd").all_text_contents() == ["2", "2", "2", "2", "0", "0"]
    page.goto(page.url.replace("03-01", "03-04"))
    expect(page.locator("#closed p")).to_have_text("There is no puzzle for March 4, 2027.")


@pytest.mark.parametrize(
    ("day", "said", "latest"),
    [
        ("02-20", "first puzzle is on March 1", None),
        ("03-03", "no puzzle for March 3", "C"),
        ("06-01", "no puzzle", "J"),
    ],
)
def test_a_day_with_no_puzzle_offers_what_there_is(daily, visit, day, said, latest):
    page = visit(now=f"2027-{day}T09:00")
    assert said in page.text_content("#closed")
    assert page.locator("#closed a").count() == bool(latest)
    assert_is_accessible(page)
    if latest:
        page.click("#closed a")
        expect(page.locator("#hive .center")).to_have_text(latest)


def test_two_tabs_agree_and_a_republished_day_keeps_its_words(daily, visit):
    first = visit()
    second = first.context.new_page()
    second.goto(first.url)
    second.wait_for_selector("#hive button")
    guess(first, "taco", "coat")
    expect(second.locator("#found li")).to_have_text(["taco"])
    guess(second, "hooch")
    expect(first.locator("#found li")).to_have_text(["hooch", "taco"])
    for command in ("words remove hooch", "words add coat", "archive refresh 2027-03-02 --series daily"):
        run(command)
    run("site --series daily --out public --force")
    first.reload()
    expect(first.locator("#found li")).to_have_text(["coat", "taco"])
    assert standing(first)[1] == 2


def test_with_storage_blocked_it_plays_and_says_so(daily, visit):
    page = visit(
        script="Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }})"
    )
    assert guess(page, "taco", "taco") == "taco: Already found"
    assert (found(page), page.is_visible("#unsaved")) == (["taco"], True)


def test_giving_up_asks_first_and_sharing_spoils_nothing(daily, visit):
    page = visit(permissions=["clipboard-read", "clipboard-write"])
    guess(page, "chariot")
    page.click("#open-share")
    page.get_by_text("Copy").click()
    expect(page.get_by_text("Copied")).to_be_visible()
    shared = page.evaluate("navigator.clipboard.readText()")
    assert ("Solid · Points: 14" in shared, "#2027-03-02" in shared, "chariot" in shared) == (
        True,
        True,
        False,
    )
    page.keyboard.press("Escape")
    for choice, count in (("Keep playing", 1), ("Give up", 12)):
        page.click("#open-give-up")
        page.locator("#panel button").get_by_text(choice).click()
        assert len(found(page)) == count
    page.reload()
    expect(page.locator("#entry")).to_be_disabled()


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("screen", ["phone", "desktop"])
def test_every_view_is_accessible_and_nothing_moves_unasked(daily, visit, screen, scheme):
    page = visit(screen=screen, color_scheme=scheme, reduced_motion="reduce")
    guess(page, "coat", "chariot", "zzzz")
    page.keyboard.type("cx")
    assert page.evaluate("document.getAnimations().length") == 0
    assert_is_accessible(page)
    page.evaluate("document.querySelector('#words').open = true")
    for name in ("hints", "yesterday", "archive", "statistics", "help", "ranks", "share", "give-up"):
        page.click(f"#open-{name}")
        page.wait_for_selector("#panel[open]")
        assert_is_accessible(page)
        page.keyboard.press("Escape")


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
        page.keyboard.press("Escape")
        page.fill("#entry", word)
        page.press("#entry", "Enter")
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
    run("archive set 2027-03-02 m aclnou")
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


def test_one_dated_file_waits_for_its_day_and_plays_in_a_frame(daily, visit):
    run("site --series daily --date 2027-03-02 --out game.html")
    assert "March 2, 2027" in visit("game.html", now="2027-03-01T12:00").text_content("#closed")
    frame = '<iframe src="game.html" width="400" height="700" sandbox="allow-scripts"></iframe>'
    Path("blog.html").write_text('<link rel="icon" href="data:,">' + frame)
    page = visit("blog.html", now="2030-01-01T12:00")
    game = page.frame_locator("iframe")
    for letter in "taco":
        game.locator(f"#hive button[value={letter}]").click()
    page.keyboard.press("Enter")
    expect(game.locator("#verdict")).to_have_text("+1")
