# The tools that must be on the machine, and those that we obtain into target/tools.

PYTHON ?= python3
SYSTEM := $(shell uname -s)

# A target that lists need-TOOL stops with one line if TOOL does not run. Tools are
# run rather than looked up, since macOS has stand-ins for those not installed.
probe-cargo := cargo --version
probe-cc := $(CC) --version
probe-c++ := $(CXX) --version
probe-jdk := javac -version
probe-python := $(PYTHON) -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 10))'
probe-micromamba := micromamba --version

install-cargo := Rust 1.90 or later, with rustup
install-cc := a C compiler (apt install gcc; on macOS, xcode-select --install)
install-c++ := a C++ compiler (apt install g++; on macOS, xcode-select --install)
install-jdk := a JDK, version 11 or later (apt install default-jdk; brew install openjdk)
install-python := Python 3.10 or later, with venv (apt install python3-venv)
install-micromamba := micromamba, which fetches tools from conda-forge (brew install micromamba)

need-%:
	@$(if $(shell $(probe-$*) >/dev/null 2>&1 && echo found),:,$(error \
		$(firstword $(probe-$*)) is missing or does not work: install $(install-$*)))

# Ask for everything first, so that nobody waits for a build that cannot finish.
build: need-cargo need-cc need-jdk
test: need-cargo need-cc need-c++ need-jdk need-python

TOOLS := target/tools

VENV := $(TOOLS)/venv
VENV_READY := $(VENV)/ready
$(VENV_READY): .make/requirements.txt | need-python
	$(PYTHON) -m venv $(VENV)
	$(VENV)/bin/python -m pip install --quiet --disable-pip-version-check --requirement $<
	touch $@

# JUnit 5 with its console launcher. Tests that start Java themselves read JUNIT_CLASSPATH.
JUNIT_READY := $(TOOLS)/junit/ready
export JUNIT_CLASSPATH := $(CURDIR)/$(TOOLS)/junit/*
$(JUNIT_READY): .make/get-junit.sh
	sh $< $(@D)
	touch $@

# target/tools/NAME/ready stands for the conda-forge packages listed in conda-NAME.
$(TOOLS)/%/ready: | need-micromamba
	micromamba create --quiet --yes --prefix "$(CURDIR)/$(@D)" \
		--override-channels --channel conda-forge $(conda-$*)
	touch $@
