ifeq ($(OS),Windows_NT)
PYTHON ?= python
BIN = Scripts
else
PYTHON ?= python3
BIN = bin
endif
QUIETLY = --quiet --disable-pip-version-check --prefer-binary

.PHONY: run test slow scripts lowest bench transcripts snapshots collection lessons

run: .venv/run/ready
	@.venv/run/$(BIN)/tutor $(ARGS)

# The kernels are compiled first, once, and not by each test process.
test: .venv/dev/ready
	.venv/dev/$(BIN)/ruff check .
	.venv/dev/$(BIN)/ruff format --check .
	.venv/dev/$(BIN)/mypy
	.venv/dev/$(BIN)/lint-imports
	.venv/dev/$(BIN)/python -c "from tutor.reasoning.warm_up import warm_up; warm_up()"
	.venv/dev/$(BIN)/tutor census 3x4 --piece-count 2
	.venv/dev/$(BIN)/pytest -q --numprocesses 2 --dist worksteal -m "not slow" $(ARGS)

slow: .venv/dev/ready
	.venv/dev/$(BIN)/pytest -q --numprocesses 2 --dist worksteal -m slow

# The pages' script needs Node.js to be checked, and nothing to be used.
scripts:
	npm install --silent --no-package-lock --no-audit --no-fund
	npm run --silent check

lowest: .venv/lowest/ready
	.venv/lowest/$(BIN)/pytest -q --numprocesses 2 --dist worksteal -m "not slow" tests/app tests/formats tests/documents tests/cli/test_help.py

.venv/lowest/ready: pyproject.toml
	$(PYTHON) -m venv .venv/lowest
	sed -n '/^dependencies/,/^]/s/^ *"\(.*\)>=\([^,"]*\).*/\1==\2/p' pyproject.toml > .venv/lowest/pins.txt
	.venv/lowest/$(BIN)/python -m pip install $(QUIETLY) --constraint .venv/lowest/pins.txt --editable '.[dev]'
	touch $@

bench: .venv/bench/ready
	.venv/bench/$(BIN)/python -m benchmarks $(ARGS)

transcripts: .venv/run/ready
	.venv/run/$(BIN)/python transcripts/remake.py
	.venv/run/$(BIN)/python docs/remake.py

snapshots: .venv/dev/ready
	WRITE_SNAPSHOTS=1 .venv/dev/$(BIN)/pytest -q tests/app/test_snapshots.py

collection: .venv/run/ready
	.venv/run/$(BIN)/python puzzles/collection/remake.py
	.venv/run/$(BIN)/python puzzles/collection/remake_daily.py

lessons: .venv/run/ready
	.venv/run/$(BIN)/python -m puzzles.lessons.remake $(LESSONS)

# One environment for each purpose, named after the extra that it installs.
.venv/%/ready: pyproject.toml
	$(PYTHON) -m venv .venv/$*
	.venv/$*/$(BIN)/python -m pip install $(QUIETLY) --editable '.$(if $(filter run,$*),,[$*])'
	touch $@
