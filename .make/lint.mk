# Linters that run over the whole tree, so that a new file is covered wherever it lands.

# The files with a name that matches $1. Sample submissions and fixtures are data, not source.
sources = $(shell find .ci .make crates java \
	\( -name samples -o -name fixtures -o -name target \) -prune -o -type f -name '$1' -print)

# Tests need no type annotations.
untested = $(foreach file,$1,$(if $(findstring /tests/,$(file)),,$(file)))

.PHONY: lint-shell lint-python-files lint-workflow

lint: lint-shell lint-python-files lint-workflow

lint-shell: $(VENV_READY)
	$(VENV)/bin/shellcheck --external-sources .ci/run $(call sources,*.sh)

lint-python-files: $(VENV_READY)
	$(VENV)/bin/ruff check --quiet $(call sources,*.py) $(call sources,*.pyi)
	$(VENV)/bin/ruff format --quiet --check $(call sources,*.py) $(call sources,*.pyi)
	$(VENV)/bin/mypy --strict --scripts-are-modules $(call untested,$(call sources,*.py))

conda-actionlint := actionlint=1.7.12
ACTIONLINT := $(shell command -v actionlint)

# It runs shellcheck over the workflow's scripts.
lint-workflow: $(VENV_READY) $(if $(ACTIONLINT),,$(TOOLS)/actionlint/ready)
	$(or $(ACTIONLINT),$(TOOLS)/actionlint/bin/actionlint) -shellcheck $(VENV)/bin/shellcheck .github/workflows/*.yml
