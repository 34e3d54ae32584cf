# Needs Python 3.11 or later. Everything else is installed into .venv on first use.
PYTHON ?= $(firstword $(foreach name,python3 python3.14 python3.13 python3.12 python3.11 python,\
	$(shell $(name) -c 'import sys; sys.version_info >= (3, 11) and print("$(name)")' 2>/dev/null)))
VENV := .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
SITE ?= _site

.PHONY: play play-online site test lint browser bench bench-quick screenshots translations

play: $(VENV)/has-flipside
	$(BIN)/flipside serve $(ARGS)

# Two browser windows and a relay of your own, all on this machine.
play-online: $(VENV)/has-dev
	$(BIN)/python -m tools.online.play $(ARGS)

site: $(VENV)/has-flipside
	$(BIN)/flipside build $(SITE) $(ARGS)

# Three processes, even on two cores: browser tests spend some of their time waiting.
test: lint browser
	$(BIN)/pytest -n 3 --dist worksteal $(ARGS)

lint: $(VENV)/has-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m tools.lint_scripts

browser: $(VENV)/has-dev
	$(BIN)/python -m tools.browsers

# make bench ARGS=verso.solo runs one row; ARGS=--list names them all.
# Where OpenSpiel does not install, the row that needs it is skipped.
bench: browser
	-@$(MAKE) --no-print-directory --silent $(VENV)/has-bench
	$(BIN)/python -m tools.bench $(ARGS)

bench-quick:
	@$(MAKE) --no-print-directory bench ARGS="--quick $(ARGS)"

screenshots: browser
	$(BIN)/python -m tools.screenshots $(ARGS)

# Updates the .po files, and lists what is left to translate. ARGS=es adds or updates one.
translations: $(VENV)/has-dev
	$(BIN)/python -m tools.translations $(ARGS)

$(VENV)/pyvenv.cfg:
	$(if $(PYTHON),,$(error Flipside needs Python 3.11 or later. Install it, or give PYTHON=/path/to/python))
	$(PYTHON) -m venv $(VENV) || { rm -rf $(VENV); exit 1; }

$(VENV)/has-flipside: pyproject.toml | $(VENV)/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	touch $@

$(VENV)/has-%: pyproject.toml | $(VENV)/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[$*]'
	touch $@
