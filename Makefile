PYTHON ?= python3
PORT ?= 8000
BIN = .venv/bin
PYTEST = $(BIN)/pytest -n 4 --dist load --maxschedchunk 1 $(BRIEF) $(ARGS)

# The tests start many Python processes, which would each compile the project again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-all check bench messages

run: .venv/runs
	$(BIN)/python manage.py serve $(if $(HOST),--host $(HOST)) --port $(PORT)

# `test` is the quick pass that CI runs, and `test-all` is everything. ARGS goes to pytest.
# ARGS may choose no test for one of the databases (pytest's status 5), but not for both.
test: BRIEF = --brief
test test-all: .venv/develops
	@TEST_DATABASE=sqlite $(PYTEST); first=$$?; \
	[ $$first = 0 ] || [ $$first = 5 ] || exit $$first; \
	TEST_DATABASE=postgresql $(PYTEST); second=$$?; \
	exit $$((second == 5 ? first : second))

check: .venv/develops
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# After a change to any text that players read. docs/contributing.md has the rest.
messages: .venv/develops
	$(BIN)/python -m config.catalogues

# The quick ones. docs/figures.md has the rest.
bench: .venv/develops
	$(BIN)/python -m tests.bench.engine
	$(BIN)/python -m tests.bench.replay
	$(BIN)/python -m tests.bench.icm
	$(BIN)/python -m tests.bench.first_load
	$(BIN)/python -m tests.bench.bots --speed
	$(BIN)/python -m tests.bench.oversized

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit("Fifth Street needs Python 3.11 or later." if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv

.venv/runs: requirements.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -r requirements.txt
	touch $@

.venv/develops: requirements-dev.txt .venv/runs
	$(BIN)/pip install --quiet --disable-pip-version-check -r requirements-dev.txt
	touch $@
