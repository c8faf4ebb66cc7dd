PYTHON ?= python3
BIN := .venv/bin
INSTALL ?= $(BIN)/pip install --quiet --disable-pip-version-check
# Jupyter refuses to start as root unless told to.
AS_ROOT := $(if $(filter 0,$(shell id -u)),--allow-root)
# Two workers, since each starts a browser and a JupyterLab of its own. A file's tests stay
# together, so that what they share is set up once.
PYTEST := $(BIN)/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder
# The tests start scores of kernels, and each would compile the package again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play classroom test test-js test-hosts test-windows site lint bundle notebooks pool foreseeable puzzles patterns catalogues

play: .venv/.lab
	@$(BIN)/python notebooks/stills.py notebooks/*.ipynb
	$(BIN)/jupyter lab $(AS_ROOT) $(JUPYTER_FLAGS) notebooks/play.ipynb

classroom: .venv/.classroom
	$(BIN)/giza classroom --folder notebooks/class $(GIZA_FLAGS)

test: .venv/.dev
	$(PYTEST) -m "not slow"

# Wine's Python needs pipes for its input and output.
test-windows: SHELL := bash -o pipefail
test-windows: .venv/.hosts
	tools/windows/python
	: | tools/windows/python -m pytest -p no:cacheprovider --numprocesses 2 --dist loadfile \
		--ignore tests/browser -m "not slow" 2>&1 | cat
	$(BIN)/pytest tests/hosts/on_windows.py

# The next five targets need Node.
test-js: js/node_modules
	cd js && npm run --silent test

test-hosts: .venv/.hosts js/node_modules
	$(PYTEST) -m slow tests/hosts/test_*.py tests/*/

site: .venv/.site js/node_modules
	$(BIN)/python site/build.py dist/site

lint: .venv/.dev js/node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	cd js && npm run --silent check

bundle: .venv/.dev js/node_modules
	$(BIN)/python js/generate.py
	cd js && npm run --silent build

notebooks: .venv/.dev
	$(BIN)/python notebooks/refresh.py notebooks/*.ipynb

pool: .venv/.dev
	$(BIN)/python tools/deal_pool.py tests/fixtures/pool-lines

foreseeable: .venv/.dev
	$(BIN)/python tools/foreseeable_deals.py

puzzles: .venv/.dev
	$(BIN)/python tools/puzzle_pool.py

catalogues: .venv/.dev
	$(BIN)/python tools/catalogues.py

patterns: .venv/.dev
	$(BIN)/python tools/patterns.py

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "giza-widget needs Python 3.11 or later. Try: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

# One stamp per extra, so that playing does not wait for the test tools.
.venv/.%: pyproject.toml | $(BIN)/pip
	$(INSTALL) --editable '.[$*,study]'
	@touch $@

js/node_modules: js/package-lock.json
	cd js && npm ci --no-audit --no-fund
	@touch $@
