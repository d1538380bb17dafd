PYTHON ?= python3
BIN := .venv/bin
IS_NEW_ENOUGH := import sys; sys.exit(sys.version_info < (3, 11))
# A .venv that is missing, has too old a Python, or was left without pip is made again.
NEW_VENV := $(shell $(BIN)/python -c 'import pip; $(IS_NEW_ENOUGH)' 2>/dev/null || echo new-venv)

.PHONY: demo test lint schema bench kills clean new-venv

demo: .venv/installed bee.db
	$(BIN)/beedb --db bee.db top 10

# Built only if it is absent, so that the demo never replaces a word list of yours.
bee.db: | .venv/installed
	$(BIN)/beedb --db bee.db build

# Bytecode is kept, or each of the hundreds of processes that the tests start would compile beedb again.
test: .venv/installed-test
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -n auto --dist worksteal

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

new-venv:
	@$(PYTHON) -c '$(IS_NEW_ENOUGH)' 2>/dev/null || { \
	  echo "beedb needs Python 3.11 or later, and '$(PYTHON)' is older or missing." >&2; \
	  echo "Install a newer one, and name it: make demo PYTHON=python3.12" >&2; exit 1; }
	@if [ -e .venv ] && [ ! -e .venv/pyvenv.cfg ] && [ -n "$$(find .venv/ ! -type d)" ]; then \
	  echo "The folder .venv is not a virtual environment. Move it out of the way." >&2; exit 1; fi
	$(PYTHON) -m venv --clear .venv

.venv/installed: pyproject.toml $(NEW_VENV)
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/installed-%: pyproject.toml $(NEW_VENV)
	$(BIN)/python -m pip install --quiet --editable '.[$*]'
	@touch $@
