# Each target creates .venv if need be, and installs the pinned packages that it uses.
PYTHON ?= $(firstword $(foreach p,python3 python3.14 python3.13 python3.12 python3.11 python,\
	$(shell $(p) -c 'import sys; sys.version_info >= (3, 11) and print("$(p)")' 2>/dev/null)))
BIN := .venv/bin
GAMES ?= 1000
KIND ?= base

.PHONY: play test lint screenshots bench soak docs train matches kills
.PRECIOUS: .venv/%.installed

play: .venv/play.installed
	@$(BIN)/anachrony $(ARGS)

test: .venv/dev.installed
	$(BIN)/pytest -q -n auto $(ARGS)

lint: .venv/dev.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

screenshots: .venv/play.installed
	$(BIN)/python -m tools.screenshots

bench: .venv/bench.installed
	$(BIN)/python -m tools.bench $(ARGS)

soak: .venv/dev.installed
	$(BIN)/python -m tools.soak --games $(GAMES) --kind $(KIND)

docs: .venv/play.installed
	$(BIN)/python -m tools.rulings

train: .venv/dev.installed
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m tools.train $(ARGS)

matches: .venv/play.installed
	$(BIN)/python -m tools.matches $(ARGS)

kills: .venv/play.installed
	$(BIN)/python -m tools.kills

$(BIN)/pip:
	$(if $(PYTHON),,$(error Python 3.11 or newer is needed, and was not found))
	$(PYTHON) -m venv .venv

.venv/%.installed: tools/requirements/%.txt tools/requirements/play.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --requirement $< --editable .
	@touch $@
