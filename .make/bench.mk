# The engine, through its C library, against its peers. FAMILIES="classroom medium-64" picks some.

BENCH := $(CARGO_OUT)/bench
BENCH_CFLAGS := -O3 -fPIC -Wall -Wextra -Werror
BENCH_CRATE := --locked --package rowpuzzle-bench --features peers

.PHONY: bench-engine lint-bench

bench: bench-engine
bench-engine: libraries $(BENCH)/peers.$(SHARED)
	cargo run --release $(BENCH_CRATE) -- $(RELEASE)/librowpuzzle.$(SHARED) $(BENCH)/peers.$(SHARED) $(FAMILIES)

# The solvers are built as the engine is, for any processor of this kind. The read is the
# physical limit, so it may use all that this one has.
$(BENCH)/peers.$(SHARED): crates/bench/peers/solvers.c crates/bench/peers/read.c | need-cc
	@mkdir -p $(@D)
	$(CC) $(BENCH_CFLAGS) -march=native -funroll-loops -c crates/bench/peers/read.c -o $(@D)/read.o
	$(CC) $(BENCH_CFLAGS) -shared $< $(@D)/read.o -o $@

lint: lint-bench
lint-bench: need-cargo $(BENCH)/peers.$(SHARED)
	cargo clippy $(BENCH_CRATE) -- -D warnings
