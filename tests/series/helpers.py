import datetime
import json
import re
from pathlib import Path

from PIL import Image

from tests.helpers import as_json, sql

MONDAY = datetime.date(2027, 3, 1)


def day(offset):
    return str(MONDAY + datetime.timedelta(offset))


def calendar(path="bee.db"):
    """Each stored date, with its letters and its center."""
    rows = sql("SELECT date, letters, center FROM puzzles ORDER BY date", path=path)
    return {date: (letters, center) for date, letters, center in rows}


def answers(date):
    return {word for (word,) in sql("SELECT word FROM puzzle_answers WHERE date = ?", date)}


def pangrams(date):
    return [word for word in answers(date) if len(set(word)) == 7]


def plan(series="s"):
    return as_json("info")["plans"][series]


def write_theme():
    Image.new("RGB", (360, 120), "magenta").save("logo.png")  # an SVG would be drawn at a size for print
    Path("theme.toml").write_text('title = "Harbour Hive"\nlogo = "logo.png"')


def hosted(folder="public"):
    """The dates that a site offers. Each must have its file, and so must all that the page loads."""
    series = json.loads(Path(folder, "beedb-series.js").read_text("utf-8-sig")[len("beedbSeries(") : -3])
    dates = [
        str(datetime.date.fromisoformat(first) + datetime.timedelta(n))
        for first, length in series["runs"]
        for n in range(length)
    ]
    dates = [date for date in dates if series["first"] <= date <= series["last"]]
    assert all(Path(folder, "days", f"{date}.js").read_text().endswith(");\n") for date in dates)
    page = Path(folder, "index.html").read_text("utf-8")
    assert page.endswith("</html>\n")
    assert all(Path(folder, name).exists() for name in re.findall(r'"(beedb[\w.-]*)\?', page))
    return dates


def files(folder="public"):
    """Each file, with its bytes and its identity on the disk, which a rewrite changes."""
    paths = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): (path.read_bytes(), path.stat().st_ino) for path in paths}
