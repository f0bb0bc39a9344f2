PYTHON ?= python3
BIN := .venv/bin
# Checks of quality on real data run when STROKENET_DATA names a folder.
FLAGS ?= $(if $(wildcard $(STROKENET_DATA)),data)
# CUDA's compiler is not made for macOS, so the two notebooks that need it are left out there.
SKIP := $(if $(filter Darwin,$(shell uname)),--skip-file-re '^([_.]|07c|65a)')

.PHONY: demo test lint export check-export docs readme quarto

demo: .venv/installed
	$(BIN)/strokenet demo

# Each notebook gets one torch thread, since as many run at once as there are cores.
test: .venv/installed-dev
	$(BIN)/strokenet demo -o build/demo > /dev/null  # compiles the kernels once, before the notebooks need them
	@command -v chromium > /dev/null || command -v chromium-browser > /dev/null || echo "Chromium is not installed: the browser tests are skipped"
	OMP_NUM_THREADS=1 $(BIN)/nbdev-test --flags "$(FLAGS)" --timing $(SKIP)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check nbs
	$(BIN)/mypy

export: .venv/installed-dev
	$(BIN)/nbdev-export

# Exports into an empty copy, so that a module with no notebook is caught too.
check-export: .venv/installed-dev
	rm -rf build/export && mkdir -p build/export && cp -r nbs pyproject.toml build/export
	cd build/export && ../../$(BIN)/nbdev-export
	diff -r -x __pycache__ -x weights -x styles -x static -x py.typed build/export/strokenet strokenet

docs: .venv/installed-dev quarto
	$(BIN)/nbdev-docs

readme: .venv/installed-dev quarto
	$(BIN)/nbdev-readme

# Left to itself, nbdev would install Quarto with sudo.
quarto:
	@command -v quarto > /dev/null || { echo "The docs need Quarto: https://quarto.org"; exit 1; }

.venv/installed: settings.ini pyproject.toml setup.py
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -e .
	touch $@

.venv/installed-dev: settings.ini pyproject.toml setup.py
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -e ".[dev]"
	touch $@ .venv/installed
