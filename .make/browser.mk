# Tests of the pages that the command writes, run in a real browser.

# Holds the path of the browser. Set CHROMIUM to choose one.
BROWSER_PATH := $(TOOLS)/browser/path
BROWSER_TESTS ?= $(wildcard crates/*/tests/browser)

.PHONY: test-browser test-firefox find-browser

# Looked for on every run: it takes no time, and browsers move when they are upgraded.
find-browser: $(VENV_READY)
	@mkdir -p $(dir $(BROWSER_PATH))
	sh .make/get-chromium.sh $(VENV)/bin/python "$(CURDIR)/$(TOOLS)/browser" > $(BROWSER_PATH)

test: test-browser
test-browser: debug-build find-browser
	ROWPUZZLE="$(abspath $(DEBUG))/rowpuzzle" CHROMIUM="$$(cat $(BROWSER_PATH))" PYTHONPATH=.make \
		$(VENV)/bin/python -m pytest --quiet -p browser_fixtures $(BROWSER_TESTS)

FIREFOX ?= $(firstword $(shell command -v firefox-esr; command -v firefox) firefox)
probe-firefox = "$(FIREFOX)" --version
install-firefox := Firefox (apt install firefox-esr), or set FIREFOX to its path

# The Playwright of requirements.txt sends a command that Firefox 153 ESR does not know.
FIREFOX_VENV := $(TOOLS)/firefox-venv
$(FIREFOX_VENV)/ready: .make/browser.mk | need-python
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/python -m pip install --quiet --disable-pip-version-check playwright==1.62.0 pytest==9.2.0
	touch $@

# Playwright can print only from Chromium.
test-firefox: need-firefox debug-build $(FIREFOX_VENV)/ready ## Test the class page in Firefox
	ROWPUZZLE="$(abspath $(DEBUG))/rowpuzzle" ROWPUZZLE_FIREFOX="$(FIREFOX)" PYTHONPATH=.make \
		$(FIREFOX_VENV)/bin/python -m pytest --quiet -p browser_fixtures -k 'not printing' crates/grade/tests/browser

# Rust tests run the pytest files that `rowpuzzle tests` prints with this interpreter.
export PYTEST_PYTHON := $(CURDIR)/$(VENV)/bin/python
test-rust: $(VENV_READY)
