"""The Makefile leaves no .venv that fails for ever."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import ROOT, program


@pytest.fixture(autouse=True)
def _checkout():
    shutil.copy(ROOT / "Makefile", ".")
    Path("pyproject.toml").touch()


def make(*arguments, python=sys.executable):
    command = [program("make"), *arguments, f"PYTHON={python}"]
    return subprocess.run(command, capture_output=True, text=True, timeout=120)


def old_python(path):
    """A program that answers as Python 3.9 would."""
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    code = "import sys; sys.version_info = (3, 9); exec(sys.argv[2])"
    Path(path).write_text(f'#!/bin/sh\nexec {sys.executable} -c "{code}" "$@"\n')
    Path(path).chmod(0o755)
    return f"./{path}"


@pytest.mark.parametrize("target", ["demo", "test"])
def test_an_old_python_is_named_and_leaves_nothing(target):
    done = make(target, python=old_python("python3.9"))
    assert done.returncode
    assert "needs Python 3.11 or later, and './python3.9' is older" in done.stderr
    assert not Path(".venv").exists()


@pytest.mark.parametrize("fault", ["too old", "no pip"])
def test_a_venv_that_cannot_work_is_made_again_and_a_sound_one_is_kept(fault):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", ".venv"], check=True)
    if fault == "too old":
        Path(".venv/bin/python").unlink()
        old_python(".venv/bin/python")
    Path(".venv/installed").touch()
    planned = make("--dry-run", "demo").stdout
    assert planned.index("-m venv") < planned.index("pip install")
    assert make("new-venv").returncode == 0
    planned = make("--dry-run", "demo").stdout
    assert ("-m venv" in planned, "pip install" in planned) == (False, True)


def test_a_folder_that_is_no_venv_is_left_alone():
    Path(".venv").mkdir()
    Path(".venv/notes.txt").touch()
    assert "not a virtual environment" in make("demo").stderr
    assert Path(".venv/notes.txt").exists()
