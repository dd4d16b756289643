# Installing into a prefix, and removing again.

PREFIX ?= /usr/local
# The build to install.
FROM = $(RELEASE)

# These reach the shell through the environment, so that any character in them stays text.
# A shell leaves the ~ of PREFIX=~/.local alone, and pkg-config needs a full path.
home_prefix = $(if $(filter ~ ~/%,$(firstword $(PREFIX))),$(subst ^~,$(HOME),^$(PREFIX)),$(PREFIX))
install uninstall: export FULL_PREFIX = $(if $(filter /%,$(firstword $(home_prefix))),,$(CURDIR)/)$(home_prefix)
install uninstall: export ROOT = $(DESTDIR)$(FULL_PREFIX)

INSTALLED := bin/rowpuzzle include/rowpuzzle.h lib/librowpuzzle.a lib/rowpuzzle-static/librowpuzzle.a \
	lib/pkgconfig/rowpuzzle.pc lib/pkgconfig/rowpuzzle-libdir.pc \
	lib/cmake/rowpuzzle/rowpuzzle-config.cmake lib/cmake/rowpuzzle/rowpuzzle-config-version.cmake \
	lib/librowpuzzle.$(SHARED) lib/librowpuzzle.$(if $(filter so,$(SHARED)),so.0,0.dylib) \
	share/java/rowpuzzle.jar share/man/man1/rowpuzzle.1 share/zsh/site-functions/_rowpuzzle \
	share/bash-completion/completions/rowpuzzle share/fish/vendor_completions.d/rowpuzzle.fish

.PHONY: install uninstall test-install

# Under sudo, cargo is seldom on the PATH: what `make` has built is then installed as it is.
built_elsewhere = $(and $(SUDO_USER),$(wildcard $(JAR)),$(wildcard $(RELEASE)/rowpuzzle),$(if $(shell command -v cargo),,yes))

install: $(if $(and $(filter $(RELEASE),$(FROM)),$(if $(built_elsewhere),,yes)),build) ## Install into PREFIX (/usr/local), under DESTDIR
	sh .make/stage.sh $(HOST_SYSTEM) $(FROM) $(FROM)/rowpuzzle $(VERSION) "$$ROOT" "$$FULL_PREFIX"
	umask 022 && mkdir -p "$$ROOT/share/java"
	install -m 644 $(FROM)/rowpuzzle.jar "$$ROOT/share/java/rowpuzzle.jar"

uninstall: ## Remove what install put into PREFIX
	for file in $(INSTALLED); do rm -f "$$ROOT/$$file" || exit; done

test: test-install
test-install: $(DEBUG)/rowpuzzle.jar $(VENV_READY)
	sh .make/yield-runtime.sh $(HOST_SYSTEM) $(DEBUG)/librowpuzzle.a
	BUILT=$(DEBUG) $(VENV)/bin/python -m pytest --quiet $(addprefix .make/tests/test_,install.py compare.py jar.py libraries.py)
