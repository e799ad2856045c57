# Short names for the project's chores. run.py makes .venv and installs what each one uses.
PYTHON ?= python3
BIN := .venv/bin
GAMES ?= 1000
KIND ?= base

.PHONY: play test lint screenshots bench keys soak docs train weights matches ladder habits puzzles kills

play:
	@$(PYTHON) run.py $(ARGS)

test:
	$(PYTHON) run.py test $(ARGS)

lint:
	$(PYTHON) run.py lint

screenshots: install-screenshots
	$(BIN)/python -m tools.screenshots $(ARGS)

bench: install-bench
	$(BIN)/python -m tools.bench $(ARGS)

keys: install-play
	$(BIN)/python -m tools.keys_per_turn $(ARGS)

soak: install-dev
	$(BIN)/python -m tools.soak --games $(GAMES) --kind $(KIND)

docs: install-play
	$(BIN)/python -m tools.rulings

train: install-play
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m tools.master.train $(ARGS)

weights: install-play
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m tools.fit_weights $(ARGS)

matches: install-play
	$(BIN)/python -m tools.matches $(ARGS)

ladder: install-play
	$(BIN)/python -m tools.ladder $(ARGS)

habits: install-play
	$(BIN)/python -m tools.habits $(ARGS)

puzzles: install-play
	$(BIN)/python -m tools.shortcuts $(ARGS)

kills: install-play
	$(BIN)/python -m tools.kills

install-%:
	@$(PYTHON) run.py install $*
