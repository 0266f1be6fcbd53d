# Python 3.11 or later. `make run ARGS="--host 0.0.0.0"` and `make test ARGS="-k swiss"` pass arguments on.
PYTHON ?= $(shell command -v python3.11 > /dev/null && python3.11 -c '' 2> /dev/null && echo python3.11 || echo python3)
BIN := .venv/bin
# pip compiles the libraries, and not a project that is installed in place.
COMPILE := $(BIN)/python -m compileall -q topcut analytics tournaments engine

.PHONY: run install test test-all test-long test-services lint

run: install
	@exec $(BIN)/topcut serve --demo $(ARGS)

install: .venv/.installed

PYTEST := $(BIN)/pytest --numprocesses=auto --maxprocesses=8 --dist=loadfile

# Status 5 means that ARGS chose none of a pass's tests.
UNLESS_NONE_CHOSEN = || { [ $$? = 5 ] && $(if $(ARGS),true,false); }

# Every part of the product, on SQLite.
test: .venv/.installed-dev
	@command -v chromium > /dev/null || command -v chromium-browser > /dev/null || $(BIN)/playwright install chromium
	$(PYTEST) -m "not long" $(ARGS)

test-all: test test-long test-services

# The long doses, and tests/faults, which starts PostgreSQL and Redis for itself.
test-long: .venv/.installed-dev
	$(PYTEST) -m long $(ARGS) $(UNLESS_NONE_CHOSEN)

# The service, race and job tests again, on PostgreSQL and Redis.
test-services: .venv/.installed-dev
	TOPCUT_TEST_SERVICES=1 $(PYTEST) $(ARGS) $(UNLESS_NONE_CHOSEN)

lint: .venv/.installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/djlint topcut analytics tournaments
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Topcut needs Python 3.11 or later. Name one with: make PYTHON=/path/to/python")'
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml requirements.txt | $(BIN)/pip
	@echo "Installing Topcut and its libraries into .venv. The first time takes a minute or two."
	$(BIN)/pip install --quiet --disable-pip-version-check --requirement requirements.txt
	@$(COMPILE)
	@touch $@

.venv/.installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@$(COMPILE)
	@touch $@ .venv/.installed
