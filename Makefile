# The ways in. Each part of the project has a fragment in .make/, which adds its
# own targets as prerequisites of these. Works with GNU Make 3.81 and later.

.PHONY: build test lint bench clean help
.DELETE_ON_ERROR:
.SUFFIXES:

build: ## Build the command, the C libraries and the jar, into target/release
test: ## Run the tests of every language
lint: ## Run the formatters and linters of every language
bench: ## Run the benchmarks

clean: ## Remove all that was built or obtained
	rm -rf target dist

help: ## Show this list
	@sed -n 's/^\([a-z-]*\):.*## \(.*\)/\1|\2/p' $(MAKEFILE_LIST) \
		| awk -F '|' '{ printf "make %-11s %s\n", $$1, $$2 }'

# The Rust tests take longest, so the other suites run beside them, from GNU Make 4.3 on.
# Cargo must not hear of it, or it would build with two jobs on any machine.
ifeq ($(MAKECMDGOALS),test)
MAKEFLAGS += --jobs=2
unexport MAKEFLAGS MFLAGS
endif

# These define the variables that the other fragments use.
FIRST := .make/tools.mk .make/rust.mk .make/java.mk
include $(FIRST) $(filter-out $(FIRST),$(sort $(wildcard .make/*.mk)))
