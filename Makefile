PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
PYTEST := $(BIN)/pytest -n 3 --dist loadfile

export PATH := $(CURDIR)/.tools/bin:$(PATH)

.PHONY: run test test-full bench chaos lint programs constraints

# Serve every network in .env or, with none, play in this terminal.
run: .venv/.run
	@scripts/provide redis-server || echo "Going on without it." >&2
	@$(BIN)/delvebot run

test: programs lint
	$(PYTEST)

test-full: programs lint
	$(PYTEST) -m "slow or not slow"

# About six minutes. docs/benchmarks.md says how to run one part.
bench: programs
	$(BIN)/python -m benchmarks.throughput
	$(BIN)/python -m benchmarks.scale
	$(BIN)/python -m benchmarks.footprint
	$(BIN)/python -m benchmarks.endurance
	$(BIN)/python -m benchmarks.contention

# Kill processes and Redis under 200 games, and check that nothing was lost.
chaos: .venv/.dev
	@scripts/provide redis-server
	$(BIN)/python -m tests.chaos

lint: .venv/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

programs: .venv/.dev
	@scripts/provide redis-server
	@scripts/provide docker-compose

# Pin the newest versions that pyproject.toml allows. Use the oldest supported Python.
constraints:
	rm -rf .tools/pins
	@scripts/create-venv $(PYTHON) .tools/pins
	.tools/pins/bin/python -m pip install --quiet --disable-pip-version-check -e ".[dev]"
	.tools/pins/bin/python -m pip freeze --exclude-editable > constraints.txt

.venv/.run: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing delvebot into .venv ..."
	@$(INSTALL) -e .
	@touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing delvebot and its test tools into .venv ..."
	@$(INSTALL) -e ".[dev]"
	@touch $@ .venv/.run

$(BIN)/pip:
	@scripts/create-venv $(PYTHON) .venv
