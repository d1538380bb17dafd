"""The site on a strict host, and inside other people's pages."""

import re
from pathlib import Path

import pytest

from tests.helpers import ROOT, run, sql
from tests.site.reader import (
    BOARD,
    OUT_OF_VIEW,
    SCROLLS,
    assert_is_accessible,
    close_panel,
    expect,
    found,
    guess,
    is_kept_offline,
    loaded,
    publish,
    publish_themed,
    reload,
    set_clock,
    shows,
    wait_until,
)


def article(visit, *frames, head="", **settings):
    """A long page with these frames far down it, and the games in them."""
    space = '<div style="height: 1500px"></div>'
    Path("blog.html").write_text(
        f'{head}<link rel="icon" href="data:,"><input autofocus>{space}{"".join(frames)}{space}'
    )
    page = visit("blog.html", **settings)
    return page, [loaded(frame.element_handle().content_frame()) for frame in page.locator("iframe").all()]


def frame(source, more=""):
    return f'<iframe src="{source}" width="600" height="400" {more}></iframe>'


def play_in(page, game, word):
    game.frame_element().scroll_into_view_if_needed()
    if game.is_visible("#panel"):
        game.click("#panel-close")
    for letter in word:
        game.click(f"#hive button[value={letter}]")
    page.keyboard.press("Enter")


def test_a_folder_works_under_a_strict_content_security_policy(daily, visit, host):
    host.headers["Content-Security-Policy"] = "default-src 'self'"
    page = visit()
    guess(page, "taco")
    assert page.evaluate(OUT_OF_VIEW, BOARD) == []
    for name in ("hints", "yesterday", "archive", "statistics"):
        close_panel(page)
        page.click(f"#open-{name}")
    page.get_by_text("Move your record").click()
    with page.expect_download():
        page.get_by_text("Save as a file").click()
    close_panel(page)
    is_kept_offline(page, 2, 4)
    host.fail()
    assert found(reload(page)) == ["taco"]


def test_a_site_behind_a_login_can_be_installed(daily, visit, host):
    host.headers = {"Set-Cookie": "reader=7; Path=/", "Cache-Control": "no-store"}
    page = visit(service_workers="block")
    host.cookie = "reader=7"
    manifest = page.context.new_cdp_session(reload(page)).send("Page.getAppManifest")
    assert "Spelling Bee" in manifest["data"]


@pytest.mark.parametrize("path", ["public/", "game.html"])
def test_how_to_play_leads_to_the_credits_in_full(daily, visit, path):
    run("grade")
    sql("UPDATE credits SET notice = notice || '</template></pre><b>© Měchura'")
    publish()
    run("site c ahiort --out game.html")
    page = visit(path, help=True, screen="phone")
    if path == "public/":
        with page.context.expect_page() as opened:
            page.get_by_text("Credits in full").click()
        page = opened.value
        expect(page).to_have_url(re.compile("/public/beedb-credits.txt$"))
    else:
        page.get_by_text("Credits in full").click()
        assert_is_accessible(page)
    expect(page.locator("pre")).to_be_visible()
    assert sql("SELECT notice FROM credits")[0][0] in page.text_content("pre")


def test_a_link_to_suggest_by_email_leaves_the_game_in_its_frame(daily, visit):
    publish_themed(suggest="mailto:puzzles@example.org?subject={word}")
    policy = """<meta http-equiv="Content-Security-Policy" content="frame-src 'self'">"""
    page, (game,) = article(visit, frame("public/"), head=policy)
    play_in(page, game, "chart")
    game.click("#suggest")
    page.wait_for_timeout(500)
    assert (game.url.endswith("/public/"), game.is_visible("#hive")) == (True, True)


def test_all_that_a_first_visit_fetches_is_under_60_kb_gzipped(built_in, visit, host):
    run("generate --days 30 --series daily --start 2027-03-01 --seed 1")
    run("site --series daily --out public")
    is_kept_offline(visit(), 2, 3, 4, 5)
    assert 30_000 < host.gzipped_bytes < 60_000


def test_two_games_in_one_page_agree_and_then_are_idle(daily, visit):
    script = "window.events = 0; addEventListener('storage', () => window.events++)"
    page, games = article(visit, frame("public/"), frame("public/"), script=script)
    for game, word in zip(games, ("taco", "itch"), strict=True):
        play_in(page, game, word)
    for game in games:
        expect(game.locator("#found li")).to_have_text(["itch", "taco"])
    page.wait_for_timeout(500)
    assert page.evaluate("events") <= 5


@pytest.mark.parametrize("is_cross_site", [False, True])
def test_a_frame_never_scrolls_its_host_or_takes_its_keyboard_or_history(daily, visit, host, is_cross_site):
    page, (game,) = article(visit, frame((host.other_site if is_cross_site else "") + "public/"))
    expect(game.locator("#panel-title")).to_have_text("How to play")
    page.keyboard.type("mine")
    assert (page.evaluate("scrollY"), page.input_value("input")) == (0, "mine")

    # With all but the foot of the game cut off, bringing any of it into view would show.
    steps = page.evaluate("history.length")
    page.evaluate("scrollTo(0, 1840)")
    for selector in ("#panel-close", "#open-archive", "#panel li:last-child a", "#today", "#open-hints"):
        game.locator(selector).dispatch_event("click")
    game.locator("#panel-close").dispatch_event("click")
    shows(game, 2)
    page.mouse.click(20, 60)
    for key in ("t", "a", "c", "x", "Backspace", "Space", "o", "Enter", "ArrowDown"):
        page.keyboard.press(key)
    assert found(game) == ["taco"]
    set_clock(page, "2027-03-04T08:00")
    shows(game, 4)
    page.wait_for_timeout(300)
    assert (page.evaluate("scrollY"), page.evaluate("history.length")) == (1840, steps)


def test_a_cross_site_frame_fits_and_hands_its_words_to_its_own_tab(daily, visit, host):
    blocked = "if (top !== window) Object.defineProperty(window, 'localStorage', {get() { throw Error() }})"
    page, (game,) = article(visit, frame(host.other_site + "public/?embed=1"), script=blocked)
    play_in(page, game, "taco")
    assert (game.evaluate(OUT_OF_VIEW, BOARD), game.evaluate(SCROLLS)) == ([], False)
    with page.context.expect_page() as opened:
        game.locator("#unsaved").get_by_text("Open the game in its own tab").click()
    tab = opened.value
    expect(tab.locator("#found li")).to_have_text(["taco"])
    assert (tab.url, tab.is_visible("#own-tab")) == (host.other_site + "public/", False)
    assert (game.get_attribute("#own-tab", "href"), tab.is_visible("#panel")) == (tab.url, False)


@pytest.mark.parametrize("is_own", [False, True])
def test_only_a_page_of_the_same_site_is_given_the_record_or_can_add_to_it(daily, visit, host, is_own):
    page, _ = article(visit, frame("public/"))
    url = f"{host.url if is_own else host.other_site}public/"
    with page.context.expect_page() as opened:
        page.evaluate("url => { window.game = open(url) }", url)
    tab = loaded(opened.value)
    guess(tab, "taco")
    page.evaluate(
        """([prefix, days]) => {
          addEventListener("message", ({data}) => window.told ||= Boolean(data.days));
          game.postMessage({beedbWants: prefix}, "*");
          game.postMessage({beedbGives: prefix, days}, "*");
        }""",
        ["beedb/%2Fpublic%2F/daily/", [["2027-03-02", {"others": ["itch"]}]]],
    )
    if is_own:
        wait_until(page, "window.told")
    page.wait_for_timeout(300)
    assert (bool(page.evaluate("window.told")), "itch" in found(tab)) == (is_own, is_own)


@pytest.mark.parametrize("can_share", [False, True])
def test_where_sharing_is_refused_the_result_is_copied(daily, visit, can_share):
    script = f"""
    navigator.canShare = () => {str(can_share).lower()};
    navigator.share = async () => {{ throw new DOMException("refused", "NotAllowedError") }};
    document.addEventListener("copy", () => window.copied = document.activeElement.value)"""
    page = visit(script=script)
    page.click("#open-share")
    buttons = page.locator("#panel-body button")
    assert buttons.all_text_contents() == (["Copy", "Share"] if can_share else ["Copy"])
    buttons.last.click()
    wait_until(page, "window.copied?.includes('Beginner')")
    assert buttons.first.text_content() == "Copied"


@pytest.mark.parametrize("source", ["game.html", "public/"])
def test_it_plays_in_a_sandboxed_frame(daily, visit, source):
    run("site --series daily --date 2027-03-02 --out game.html")
    page, (game,) = article(visit, frame(source, 'sandbox="allow-scripts"'))
    play_in(page, game, "taco")
    assert (game.text_content("#verdict"), game.is_visible("#unsaved")) == ("+1", True)
    assert game.evaluate(OUT_OF_VIEW, BOARD) == []


def test_the_manuals_frame_works(daily, visit, host):
    snippet = re.search("(?s)```html\n(.*?)```", (ROOT / "docs/site.md").read_text("utf-8"))[1]
    page, (game,) = article(visit, snippet.replace("https://example.com/bee/", host.other_site + "public/"))
    play_in(page, game, "taco")
    assert (found(game), game.evaluate(SCROLLS)) == (["taco"], False)
