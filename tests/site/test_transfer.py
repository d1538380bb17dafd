"""Moving a record to another device."""

import base64
import gzip
import json
import textwrap
from pathlib import Path

import pytest

from tests.helpers import run
from tests.site.reader import (
    archive,
    close_panel,
    come_back,
    expect,
    found,
    guess,
    new_tab,
    open_day,
    reload,
    statistics,
    storage,
    wait_until,
)

DAY = {
    "scored": ["tiger"], "others": [], "count": 0, "gaveUp": [],
    "rank": "Good", "toTop": 6, "onTime": True, "previous": "", "waitedUntil": "",
}  # fmt: skip


def open_transfer(page):
    close_panel(page)
    page.click("#open-statistics")
    page.get_by_text("Move your record").click()
    return page.get_by_label("From this device").input_value()


def paste(page, code):
    """Import a code, and return what the page says of it."""
    open_transfer(page)
    page.get_by_label("To this device").fill(code)
    page.get_by_text("Add the code").click()
    return page.inner_text("#panel .notice")


def code_of(host, **changes):
    """A code in the documented format, which later releases must still read."""
    parcel = {"series": "daily", "address": host.url[7:] + "public/", "days": {"2027-03-01": DAY}} | changes
    return f"beedb1:{base64.b64encode(gzip.compress(json.dumps(parcel).encode())).decode()}:end"


@pytest.mark.parametrize("way", ["code", "file"])
def test_an_import_merges_with_what_is_there_and_can_be_repeated(daily, visit, way):
    old = visit(now="2027-03-01T12:00")
    guess(old, "grain")
    guess(come_back(old, 2), "taco", "chariot", "coat")
    code = open_transfer(old)
    with old.expect_download() as download:
        old.get_by_text("Save as a file").click()
    new = visit(screen="phone")
    guess(new, "taco", "itch")
    for _ in range(2):
        if way == "code":
            paste(new, code)
        else:
            open_transfer(new)
            with new.expect_file_chooser() as chooser:
                new.get_by_role("button", name="Choose a file").click()
            chooser.value.set_files(download.value.path())
        expect(new.locator("#panel .notice")).to_have_text("The record was added. Days in it: 2.")
        assert found(new) == ["chariot", "itch", "taco"]
        assert list(statistics(new).values()) == [2, 2, 2, 4, 0, 0]
    assert archive(reload(new)) == ["March 2, 2027 Solid", "March 1, 2027 Good"]
    assert (download.value.suggested_filename, Path(download.value.path()).read_text()) == (
        "daily-2027-03-02.txt",
        code + "\n",
    )


def days_in(code):
    return json.loads(gzip.decompress(base64.b64decode(code.split(":")[1])))["days"]


@pytest.mark.parametrize("change", ["import", "another tab", "unannounced"])
def test_copy_and_save_give_the_record_as_it_is_then(daily, visit, host, change):
    page = visit(permissions=["clipboard-read", "clipboard-write"])
    other = new_tab(page)
    open_day(other, 1)
    assert days_in(open_transfer(page)) == {}
    if change == "import":
        page.get_by_label("To this device").fill(code_of(host))
        page.get_by_text("Add the code").click()
    elif change == "another tab":
        guess(other, "tiger")
    else:
        page.evaluate(
            "day => { localStorage['beedb/%2Fpublic%2F/daily/2027-03-01/1'] = day }", json.dumps(DAY)
        )
    if change != "unannounced":
        wait_until(page, "document.querySelector('textarea').value.length > 200")
    page.get_by_text("Copy", exact=True).click()
    expect(page.get_by_text("Copied")).to_be_visible()
    assert days_in(page.evaluate("navigator.clipboard.readText()"))["2027-03-01"]["scored"] == ["tiger"]
    page.evaluate("day => { localStorage['beedb/%2Fpublic%2F/daily/2027-02-01/1'] = day }", json.dumps(DAY))
    with page.expect_download() as download:
        page.get_by_text("Save as a file").click()
    assert list(days_in(Path(download.value.path()).read_text())) == ["2027-02-01", "2027-03-01"]


def test_a_code_survives_being_mailed(daily, visit, host):
    quoted = "".join(f"> {line}\r\n" for line in textwrap.wrap(code_of(host).replace("beedb", "Beedb"), 40))
    page = visit()
    assert "was added" in paste(page, f"\ufeffHere it is:\r\n{quoted}\r\nSent from my phone")
    assert archive(page)[1] == "March 1, 2027 Good"


def test_damaged_input_is_refused_and_changes_nothing(daily, visit, host):
    page = visit()
    guess(page, "taco")
    before, code = storage(page), code_of(host)
    flipped = "A" if code[60] != "A" else "B"
    bad_days = [{"scored": "tiger"}, {"others": [3]}, {"toTop": None}, {"previous": "May"}, {"onTime": 1}]
    bad_days += [{"late": "tiger"}, {"seen": None}, {"failedOn": ["May"]}]
    damaged = [
        *("", "hello", "beedb1::end", code[:-20], code[:-20] + ":end", code[:60] + flipped + code[61:]),
        *(code_of(host, days={"2027-03-01": DAY, "2027-03-02": DAY | bad}) for bad in bad_days),
        *(code_of(host, days=days) for days in (None, 5, {"2027-02-30": DAY}, {"__proto__": DAY})),
    ]
    for text in damaged:
        assert "not a whole record" in paste(page, text), text
    assert "from another game" in paste(page, code_of(host, series="weekly"))
    assert storage(page) == before


def test_a_record_from_another_address_is_added_only_if_the_reader_says_so(daily, visit):
    run("site --series daily --out moved")
    old = visit()
    guess(old, "taco")
    new = visit("moved/")
    assert "/public/. Add it only if" in paste(new, open_transfer(old))
    assert found(new) == []
    new.get_by_role("button", name="Add it").click()
    assert found(new) == ["taco"]
