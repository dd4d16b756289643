# Everything that cargo builds. Cargo knows what is stale, so make always asks it.

CARGO_OUT := $(or $(CARGO_TARGET_DIR),target)
export CARGO_TARGET_DIR ?= $(CURDIR)/target
RELEASE := $(CARGO_OUT)/release
DEBUG := $(CARGO_OUT)/debug
SHARED := $(if $(filter Darwin,$(SYSTEM)),dylib,so)
VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)

.PHONY: libraries command debug-build test-rust quick lint-rust

build: libraries command

libraries: need-cargo need-cc
	cargo build --locked --release --package rowpuzzle-c --package rowpuzzle-jni
	sh .make/yield-runtime.sh $(HOST_SYSTEM) $(RELEASE)/librowpuzzle.a

command: need-cargo need-cc
	cargo build --locked --release --package rowpuzzle-cli

# The tests of all languages share this one build. Another choice of packages or
# targets would turn on other features, and compile the dependencies again.
TESTED ?= --workspace
debug-build: need-cargo need-cc
	cargo build --locked $(TESTED) --all-targets

test: test-rust
test-rust: debug-build $(JUNIT_READY)
	cargo test --locked --no-fail-fast $(TESTED)

quick: debug-build ## Run the tests that need no student's toolchain
	cargo test --locked $(TESTED) --lib --test it

lint: lint-rust
lint-rust: need-cargo need-cc
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets -- -D warnings
