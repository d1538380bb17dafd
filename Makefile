PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint schema bench kills clean

demo: .venv/installed bee.db
	$(BIN)/beedb --db bee.db top 10

# Built only if it is absent, so that the demo never replaces a word list of yours.
bee.db: | .venv/installed
	$(BIN)/beedb --db bee.db build

test: .venv/installed-test
	$(BIN)/pytest -n auto

lint: .venv/installed-lint node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	npx eslint .
	npx tsc --checkJs
	npx tsc --checkJs --project beedb/render/templates/worker

schema: .venv/installed
	$(BIN)/python migrations/write_schema.py

bench: .venv/installed
	$(BIN)/python -m benchmarks

kills: .venv/installed-test
	BEEDB_TEST_KILLS=200 $(BIN)/pytest -s tests/durability/test_kills.py

clean:
	rm -rf .venv node_modules

node_modules: package.json
	npm install --silent --no-package-lock --no-audit --no-fund
	@touch $@

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/installed-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[$*]'
	@touch $@
