# Each target installs what it needs into .venv first.

BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
LOCK := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate

# Any Python from 3.11 on; `make run PYTHON=...` picks one. pyenv's own folders come last,
# since its shims refuse to run here unless the version in .python-version is installed.
PYTHON ?= python3 python3.14 python3.13 python3.12 python3.11 \
	"$$(pyenv root 2>/dev/null)"/versions/3.*/bin/python

.PHONY: run test bench rules pins translations

# Start the bots, or with no token, the terminal chat.
run: .venv/runtime-installed
	@if [ -n "$$DISCORD_TOKEN$$TELEGRAM_TOKEN" ]; then exec $(BIN)/jname run; fi; \
	echo '$$ jname convert Michael' && $(BIN)/jname convert Michael && echo && \
	echo 'No bot token is set. README.md says how to get one; then run either of:' && \
	echo '  DISCORD_TOKEN=your-token make run' && \
	echo '  TELEGRAM_TOKEN=your-token make run' && echo && \
	echo 'For the same converter in a browser, run: $(BIN)/jname web' && echo && \
	exec $(BIN)/jname chat

test: .venv/test-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest

bench: .venv/test-installed
	$(INSTALL) -e '.[bench]'
	$(BIN)/python -m tests.bench $(ARGS)

# Rebuild the learned and derived files in rules/.
rules: .venv/runtime-installed
	$(INSTALL) -e '.[train]'
	$(BIN)/jname build $(ARGS)

# Bring the catalogues in step with the source. `make translations ARGS=de` also starts a new one.
translations: .venv/test-installed
	$(BIN)/python -m tests.catalogues $(ARGS)

# Pin what pyproject.toml asks for. `make pins ARGS=--upgrade` also moves to the newest versions.
pins: $(BIN)/pip
	$(INSTALL) uv
	echo '-e .[test,voice]' | $(LOCK) - $(ARGS) -o requirements-test.txt
	cp requirements-test.txt requirements.txt
	echo '-e .[voice]' | $(LOCK) - -o requirements.txt
	echo '# Railway copies the source before it runs pip only if it finds file:// here.' >> requirements.txt

.venv/runtime-installed: requirements.txt pyproject.toml | $(BIN)/pip
	@echo 'Installing into .venv, which takes a minute the first time.'
	@$(INSTALL) -r requirements.txt
	@touch $@

.venv/test-installed: requirements-test.txt pyproject.toml | $(BIN)/pip
	$(INSTALL) -r requirements-test.txt
	@touch $@ .venv/runtime-installed

$(BIN)/pip:
	@for python in $(PYTHON); do \
		if "$$python" -c 'import sys, ensurepip; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; \
		then exec "$$python" -m venv .venv; fi; \
	done; \
	echo 'jname needs Python 3.11 or later with venv (on Debian: apt install python3-venv).' >&2; \
	exit 1
