# Fuzzing, which is no part of `make test`. These are the flags that cargo-fuzz sets,
# without its sanitizer: the parsers are safe Rust, and stable Rust is enough this way.

FUZZ_TARGETS ?= $(basename $(notdir $(wildcard crates/fuzz/src/bin/*.rs)))
FUZZ_SECONDS ?= 180
FUZZ := $(CARGO_OUT)/fuzz
FUZZ_FLAGS := --cfg fuzzing -Cpasses=sancov-module \
	-Cllvm-args=-sanitizer-coverage-level=4 \
	-Cllvm-args=-sanitizer-coverage-inline-8bit-counters \
	-Cllvm-args=-sanitizer-coverage-pc-table \
	-Cllvm-args=-sanitizer-coverage-trace-compares
# Naming a target keeps those flags away from build scripts.
FUZZ_HOST = $(shell rustc --print host-tuple)

.PHONY: fuzz fuzz-build lint-fuzz

fuzz: $(addprefix fuzz-run-,$(FUZZ_TARGETS)) ## Fuzz each parser for FUZZ_SECONDS; finds go to target/fuzz

fuzz-build: need-cargo need-c++
	RUSTFLAGS="$(FUZZ_FLAGS)" cargo build --manifest-path crates/fuzz/Cargo.toml \
		--target $(FUZZ_HOST) --target-dir "$(FUZZ)" $(addprefix --bin ,$(FUZZ_TARGETS))

fuzz-run-%: fuzz-build
	mkdir -p "$(FUZZ)/corpus/$*"
	"$(FUZZ)/$(FUZZ_HOST)/debug/$*" -max_total_time=$(FUZZ_SECONDS) -timeout=10 -rss_limit_mb=1024 \
		-len_control=0 -artifact_prefix="$(FUZZ)/$*-" "$(FUZZ)/corpus/$*" crates/fuzz/seeds/$*

lint: lint-fuzz
lint-fuzz: need-cargo
	cargo fmt --check --manifest-path crates/fuzz/Cargo.toml
