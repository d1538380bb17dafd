"""The docs and the help say what the product does."""

import ast
import os
import re
import shlex

import click
import pytest

import beedb
from beedb.cli.main import cli
from tests.helpers import ROOT, lines, run, sql

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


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


@pytest.mark.parametrize("name", ["README.md", "docs/publishing.md"])
def test_the_commands_of_a_page_run_in_order(name):
    for line in "".join(blocks(name, "sh")).splitlines():
        program, *arguments = shlex.split(line, comments=True)
        assert program == "beedb"
        run("", *arguments)
    assert sql("SELECT count(*) FROM puzzles") == [(365,)]
    assert name == "README.md" or len(os.listdir("puzzles")) == 365


def test_the_readme_shows_the_riddlers_answer_as_it_is_printed(enable):
    assert run("top 3 --format table").stdout in page("README.md")


def test_the_python_example_runs_and_every_public_name_is_documented():
    exec(blocks("docs/python.md", "python")[0], {})
    assert not [name for name in beedb.__all__ if f"| `{name}" not in page("docs/python.md")]


@pytest.mark.parametrize(
    "recipe", blocks("docs/cookbook.md", "sql"), ids=lambda recipe: recipe.splitlines()[-1]
)
def test_a_recipe_gives_its_row_by_a_sound_plan(built_in, recipe):
    assert "-- " + lines("sql", recipe)[0].replace("\t", " | ") == recipe.splitlines()[-1]
    steps = [row[-1] for row in sql("EXPLAIN QUERY PLAN " + recipe)]
    scans = [step for step in steps if re.match(r"SCAN (h|s|w|words|honeycombs)\b", step)]
    is_one_puzzle = "letters = 'achiort'" in recipe
    assert len(scans) <= (0 if is_one_puzzle else 2 if "reads all" in recipe else 1)
    assert not [step for step in steps if "AUTOMATIC" in step]


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_and_its_options_are_documented(name):
    manual = page("docs/commands.md")
    assert f"`beedb {name}" in manual
    options = [option for parameter in COMMANDS[name].params for option in parameter.opts if option[0] == "-"]
    assert not [option for option in options if not re.search(f"`[^`]*{option}\\b", manual)]


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_examples_of_its_own_that_parse(name):
    examples = re.findall(f"(?m)^ +beedb ({name}\\b[^|>\n]*)", run(f"{name} --help").stdout)
    assert examples
    for example in examples:
        arguments = shlex.split(example)
        length = 2 if " ".join(arguments[:2]) in COMMANDS else 1
        COMMANDS[" ".join(arguments[:length])].make_context(name, arguments[length:])


def test_the_schema_page_lists_the_real_columns(small):
    rows = re.findall(r"(?m)^\| `(\w+)` \| (.*?) \|", page("docs/schema.md"))
    assert len(rows) == 13
    for name, columns in rows:
        assert re.findall(r"\w+", columns) == [row[1] for row in sql(f"PRAGMA table_info({name})")]


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    for name, anchor in re.findall(r"\]\(([\w./-]+)(?:#([\w-]+))?\)", path.read_text("utf-8")):
        target = path.parent / name
        assert target.exists()
        assert not anchor or f"# {anchor.replace('-', ' ')}\n" in target.read_text("utf-8").lower()


def test_imports_point_downwards_as_the_architecture_page_says():
    layers = {"totals": 1, "sources": 2, "read": 3, "write": 4, "api": 5, "builder": 5, "render": 6, "cli": 7}
    for path in (ROOT / "beedb").rglob("[!_]*.py"):
        own = layers.get(path.relative_to(ROOT / "beedb").parts[0].removesuffix(".py"), 0)
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("beedb."):
                assert layers.get(node.module.split(".")[1], 0) <= own, f"{path} imports {node.module}"
