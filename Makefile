PYTHON ?= python3
QUIETLY = --quiet --disable-pip-version-check --prefer-binary

.PHONY: run test slow scripts lowest bench transcripts collection lessons

run: .venv/run/ready
	@.venv/run/bin/tutor $(ARGS)

# The kernels are compiled first, once, and not by each test process.
test: .venv/dev/ready
	.venv/dev/bin/ruff check .
	.venv/dev/bin/ruff format --check .
	.venv/dev/bin/mypy
	.venv/dev/bin/lint-imports
	.venv/dev/bin/python -c "from tutor.reasoning.explain import warm_up; warm_up()"
	.venv/dev/bin/tutor census 3x4 --piece-count 2
	.venv/dev/bin/pytest -q --numprocesses 2 --dist worksteal -m "not slow" $(ARGS)

slow: .venv/dev/ready
	.venv/dev/bin/pytest -q --numprocesses 2 --dist worksteal -m slow

# The pages' script needs Node.js to be checked, and nothing to be used.
scripts:
	npm install --silent --no-package-lock --no-audit --no-fund
	npm run --silent check

lowest: .venv/lowest/ready
	.venv/lowest/bin/pytest -q --numprocesses 2 --dist worksteal -m "not slow" tests/app tests/formats tests/render tests/cli/test_help.py

.venv/lowest/ready: pyproject.toml
	$(PYTHON) -m venv .venv/lowest
	sed -n '/^dependencies/,/^]/s/^ *"\(.*\)>=\(.*\)",/\1==\2/p' pyproject.toml > .venv/lowest/pins.txt
	.venv/lowest/bin/python -m pip install $(QUIETLY) --constraint .venv/lowest/pins.txt --editable '.[dev]'
	touch $@

bench: .venv/bench/ready
	.venv/bench/bin/python -m benchmarks $(ARGS)

transcripts: .venv/run/ready
	.venv/run/bin/python transcripts/remake.py
	.venv/run/bin/python docs/remake.py

collection: .venv/run/ready
	.venv/run/bin/python puzzles/collection/remake.py

lessons: .venv/run/ready
	.venv/run/bin/python -m puzzles.lessons.remake

# One environment for each purpose, named after the extra that it installs.
.venv/%/ready: pyproject.toml
	$(PYTHON) -m venv .venv/$*
	.venv/$*/bin/python -m pip install $(QUIETLY) --editable '.$(if $(filter run,$*),,[$*])'
	touch $@
