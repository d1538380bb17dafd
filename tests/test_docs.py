"""The docs and the help say what the product does."""

import asyncio
import datetime
import os
import re
import shlex
from pathlib import Path

import click
import pytest
import time_machine

import beedb
from beedb.cli.main import cli
from tests.helpers import LOGO, ROOT, as_json, lines, run, shared, sql, stored

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / name).read_text("utf-8")


def blocks(name, language):
    found = re.findall(f"(?s)```{language}\n(.*?)```", page(name))
    assert found
    return found


def commands(group=cli, path=()):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        yield (*path, name), command
        if isinstance(command, click.Group):
            yield from commands(command, (*path, name))


COMMANDS = {" ".join(path): command for path, command in commands()}


def follow(name, **files):
    """Save a page's files, each from its first block in a language, and run its commands in order."""
    for language, file in files.items():
        Path(file).write_text(blocks(name, language)[0], "utf-8")
    for line in "".join(blocks(name, "sh")).splitlines():
        program, *arguments = shlex.split(line, comments=True)
        assert program == "beedb"
        run("", *arguments)


def test_the_readme_starts_with_the_main_job_and_shows_what_it_prints():
    steps = re.findall(r"(?m)^\$ beedb (.*)\n([^$.]*)", blocks("README.md", "console")[0])
    assert [command.split()[0] for command, _ in steps] == ["ingest", "precompute", "top", "sql"]
    for command, shown in steps:
        as_table = ["--format", "table"] if shown else []
        assert run("", *shlex.split(command, comments=True), *as_table).stdout.startswith(shown)


def test_the_tour_of_the_readme_runs():
    follow("README.md")
    assert len(os.listdir("public/days")) == 365


def test_the_guide_for_a_paper_runs():
    Path("logo.svg").write_text(LOGO)
    follow("docs/publishing.md", toml="theme.toml")
    assert (len(os.listdir("public/days")), Path("newsletter.png").exists()) == (31, True)
    assert re.search("The Harbour Hive, .*Yesterday’s answers", Path("print.svg").read_text("utf-8"))
    assert not any(day["flagged"] for day in as_json("archive review"))


def test_the_commands_of_the_page_on_series_run(built_in):
    follow("docs/series.md")
    assert as_json("info")["series"]["class"]["days"] == 15


def test_the_guide_for_a_class_runs():
    follow("docs/class.md")
    sheet = Path("week.html").read_text("utf-8")
    assert (sheet.count('class="clues"'), "No clue" in sheet, Path("friday.html").exists()) == (
        5,
        False,
        True,
    )


def test_the_guide_for_spanish_runs():
    follow("docs/spanish.md", toml="tema.toml", text="glosario.txt")
    assert '<html lang="es"' in Path("public/index.html").read_text("utf-8")
    assert (stored("definitions"), Path("panal.png").exists()) == ({"panal", "camion"}, True)


def test_the_rules_file_and_the_text_file_of_the_manual_work():
    for name, source in (("rules", "docs/rules.md"), ("text", "docs/site.md")):
        Path(f"{name}.toml").write_text(blocks(source, "toml")[0], "utf-8")
    run("build --rules rules.toml")
    assert "Golden Goose" in run("sheet c ahort --text text.toml").stdout


def test_the_players_week_runs():
    files = ("page.txt", "mine.txt", "answers.txt")
    for name, text in zip(files, blocks("docs/playing.md", "text"), strict=True):
        Path(name).write_text(text, "utf-8")
    shown = {}
    for number, section in enumerate(page("docs/playing.md").split("\n## ")):
        with time_machine.travel(datetime.datetime(2027, 3, 1 + number, 12)):
            script = "".join(re.findall("(?s)```sh\n(.*?)```", section))
            for command in re.findall("beedb (.*)", script):
                shown[command] = run(command, input="").stdout
    assert "You found 3 words" in shown["history answers yesterday answers.txt"]
    assert re.findall(r"(?m)^\w+", shown["history missed"]) == ["attic", "actor", "chariot"]
    assert "has 2 of the words" in shown["play --drill"]


def test_the_commands_of_the_page_on_definitions_run():
    follow("docs/definitions.md", text="glossary.txt")
    assert "Meaning: The room under the roof" in lines("word attic")
    assert "A ____ is a folded tortilla with a filling" in run("sheet c ahiort --clues").stdout
    assert blocks("docs/definitions.md", "text")[1] in page("beedb/lexicon/definitions/t.txt")


def test_the_readme_shows_the_riddlers_answer_as_it_is_printed(enable):
    assert run("top 3 --format table").stdout in page("README.md")


def test_the_python_example_runs_and_every_public_name_is_documented():
    for example in blocks("docs/python.md", "python"):
        exec(example, {})
    assert not [
        name for name in beedb.__all__ if not re.search(f"`(beedb.)?{name}\\b", page("docs/python.md"))
    ]


ARCHIVE_RECIPES = [recipe for recipe in blocks("docs/cookbook.md", "sql") if "'nyt'" in recipe]
LIST_RECIPES = [recipe for recipe in blocks("docs/cookbook.md", "sql") if recipe not in ARCHIVE_RECIPES]


def test_the_recipes_for_an_archive_give_their_rows(built_in):
    run("archive import", shared("data/nyt-puzzles.jsonl"))
    rows = ["-- " + lines("sql", recipe)[0].replace("\t", " | ") for recipe in ARCHIVE_RECIPES]
    assert rows == [recipe.splitlines()[-1] for recipe in ARCHIVE_RECIPES] != []


def test_the_recipe_for_missed_words_runs(built_in):
    run("play c ahiort", input="/giveup")
    (query,) = re.findall(r'(?s)"(SELECT word, zipf, count.*?)"', page("docs/cookbook.md"))
    assert lines("sql", query)[0].startswith("coach\t4.96\t1\tA person")


def test_the_plot_is_drawn(built_in):
    pytest.importorskip("pandas")
    pytest.importorskip("matplotlib").use("agg")
    run("generate --days 70 --series nyt")
    exec(blocks("docs/cookbook.md", "python")[0], names := {})
    drawn = {float(y) for line in names["axes"].lines for y in line.get_ydata()}
    assert set(sql("SELECT min(score), max(score) FROM puzzles")[0]) <= drawn
    assert Path("weekdays.png").read_bytes().startswith(b"\x89PNG")


def test_the_links_into_datasette_show_rows(built_in):
    datasette = pytest.importorskip("datasette.app").Datasette(["bee.db"])
    links = re.findall(r"<http://127.0.0.1:8001(\S+)>", page("docs/schema.md"))
    assert len(links) == 4
    for link in links:
        response = asyncio.run(datasette.client.get(link))
        assert (response.status_code, 'class="col-letters type-str">achiort' in response.text) == (200, True)


@pytest.mark.parametrize("recipe", LIST_RECIPES, ids=lambda recipe: recipe.splitlines()[-1])
def test_a_recipe_gives_its_row_by_a_sound_plan(built_in, recipe):
    assert "-- " + lines("sql", recipe)[0].replace("\t", " | ") == recipe.splitlines()[-1]
    steps = [row[-1] for row in sql("EXPLAIN QUERY PLAN " + recipe)]
    scans = [step for step in steps if re.match(r"SCAN (h|s|w|words|honeycombs)\b", step)]
    is_one_puzzle = "letters = 'achiort'" in recipe
    assert len(scans) <= (0 if is_one_puzzle else 2 if "reads all" in recipe else 1)
    assert not [step for step in steps if "AUTOMATIC" in step]


def manual_of(name):
    """What the manual says of this command alone: its own section, or else its row and the text around."""
    sections = re.split(r"(?m)^(?=##+ )", page("docs/commands.md"))
    if own := [text for text in sections if re.match(f"### `beedb {name}\\b", text)]:
        return own[0]
    row = f"| `beedb {name}"
    (section,) = (text for text in sections if row in text)
    return "".join(line for line in section.splitlines() if line.startswith(row) or not line.startswith("|"))


@pytest.mark.parametrize("name", [name for name in COMMANDS if not isinstance(COMMANDS[name], click.Group)])
def test_each_option_is_documented_with_its_own_command(name):
    text = manual_of(name)
    for _ in range(2):  # `archive plan` has the options of `generate`, which has the filters of `top`
        text += "".join(map(manual_of, re.findall(r"(?:options|filters)\s+of\s+`(\w+)`", text)))
    options = {option for parameter in COMMANDS[name].params for option in parameter.opts if option[0] == "-"}
    if "honeycomb" in " ".join(str(parameter.metavar).lower() for parameter in COMMANDS[name].params):
        options -= {"--date", "--series"}
    if name.startswith("archive"):
        text += page("docs/commands.md").partition("## Archive\n")[2].partition("###")[0]
    assert options - {"--db", "--format"} <= set(re.findall(r"--[\w-]+", text))


@pytest.mark.parametrize("name", [name for name in COMMANDS if not isinstance(COMMANDS[name], click.Group)])
def test_each_command_has_a_public_call(name):
    row = re.search(
        f"(?m)^\\| `{name}` \\| `(.*?)\\(", page("docs/python.md").replace("series(name)", "series")
    )
    assert bool(row) == (name != "completion")
    if row:
        *owner, method = row[1].split(".")
        owners = {"beedb": beedb, "db": beedb.Database, "words": beedb.Words, "series": beedb.Series}
        owners["history"] = beedb.History
        assert getattr(owners[owner[-1]], method).__doc__


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_examples_of_its_own_that_parse(name):
    examples = re.findall(f"(?m)^ +beedb ({name}\\b[^|>\n]*)", run(f"{name} --help").stdout)
    assert examples
    for example in examples:
        arguments = shlex.split(example)
        length = 2 if " ".join(arguments[:2]) in COMMANDS else 1
        COMMANDS[" ".join(arguments[:length])].make_context(name, arguments[length:])


@pytest.mark.parametrize("name", ["build", "ingest", "generate", "top", "words add", "archive plan"])
def test_long_help_has_each_option_once_under_a_heading_with_few_others(name):
    sections = re.split(r"(?m)^\S.*:$", run(f"{name} --help").stdout)
    groups = [re.findall(r"(?m)^  (?:-h, )?(--[\w-]+)", section) for section in sections]
    options = [
        parameter.opts[0] for parameter in COMMANDS[name].params if isinstance(parameter, click.Option)
    ]
    assert sorted(option for group in groups for option in group) == sorted([*options, "--help"])
    assert max(map(len, groups)) <= 7


def test_the_results_have_the_fields_that_the_manual_gives_them():
    rows = re.findall(r"(?m)^\| `(\w+)` \| ((?:`\w+`(?:, )?)+) \|$", page("docs/python.md"))
    assert {"Standing", "Totals", "Filters"} <= {name for name, _ in rows}
    for name, fields in rows:
        kind = getattr(beedb, name, None)
        if isinstance(kind, type):
            known = {*dir(kind), *getattr(kind, "__dataclass_fields__", ())}
            assert set(re.findall(r"\w+", fields)) - known == set(), name


def test_the_schema_page_lists_the_real_columns(small):
    rows = re.findall(r"(?m)^\| `(\w+)` \| (.*?) \| .* \|$", page("docs/schema.md"))
    assert len(rows) == 22
    for name, columns in rows:
        assert re.findall(r"\w+", columns) == [row[1] for row in sql(f"PRAGMA table_info({name})")]


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    for name, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", path.read_text("utf-8")):
        target = path.parent / name if name else path
        assert target.exists()
        headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8").lower()) if anchor else []
        assert not anchor or anchor in [re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in headings]
