"""The rules of docs/architecture.md that a reader cannot see broken."""

import ast
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import ROOT


@pytest.mark.parametrize(
    ("module", "statement"),
    [
        ("game/rules.py", "from beedb import cli"),
        ("cli/top.py", "import beedb.read.top"),
        ("desk/day.py", "from beedb.api import proofs"),
        ("cli/top.py", "import flask"),
        ("read/top.py", "from ..write import schema"),
        ("sources/formats/hunspell.py", "from beedb.sources.formats import choose"),
        ("api/solve.py", "import os"),
    ],
)
def test_the_layer_contracts_catch_an_import_inside_a_function(module, statement):
    shutil.copytree(ROOT / "beedb", "beedb")
    shutil.copy(ROOT / "pyproject.toml", ".")
    with open(f"beedb/{module}", "a") as file:
        file.write(f"\n\ndef stray():\n    {statement}\n")
    command = [Path(sys.executable).with_name("lint-imports"), "--no-cache"]
    done = subprocess.run(command, capture_output=True, text=True, env={**os.environ, "PYTHONPATH": "."})
    assert ("BROKEN" in done.stdout, done.returncode) == (
        (False, 0) if statement == "import os" else (True, 1)
    )


def test_only_the_command_line_spells_options_and_commands():
    for path in (ROOT / "beedb").rglob("*.py"):
        if path.parent.name != "cli":
            nodes = ast.walk(ast.parse(path.read_text("utf-8")))
            texts = [
                node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)
            ]
            assert not [text for text in texts if re.search(r"--[a-z]|'beedb ", text)], path
