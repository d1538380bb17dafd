PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint bench kills clean

# The demo has a file of its own, so that it never replaces the words of your bee.db.
demo: .venv/installed
	$(BIN)/beedb --db demo.db build
	$(BIN)/beedb --db demo.db top 10

test: .venv/installed-test
	$(BIN)/pytest -n auto

lint: .venv/installed-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: .venv/installed
	$(BIN)/python -m benchmarks

kills: .venv/installed-test
	BEEDB_TEST_KILLS=200 $(BIN)/pytest -s tests/durability/test_kills.py

clean:
	rm -rf .venv demo.db

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/installed-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[$*]'
	@touch $@
