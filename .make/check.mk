# The checker's C++ stand-ins, its results with other compilers, and its benchmark.

STAND_INS := crates/run/src/c/standins

.PHONY: lint-stand-ins test-compilers bench-check

lint: lint-stand-ins
lint-stand-ins: need-c++
	$(CXX) -std=c++17 -Wall -Wextra -Werror -fsyntax-only -x c++ $(STAND_INS)/*.h \
		crates/run/src/c/worker.c crates/run/src/c/packed_vector.h
	$(CXX) -std=c++17 -Wall -Wextra -Werror -fsyntax-only -x c++ -DROWPUZZLE_STANFORD_2008 $(STAND_INS)/*.h

conda-gcc12 := gcc=12 gxx=12
conda-gcc15 := gcc=15 gxx=15
conda-clang := clang clangxx compiler-rt libcxx-devel
COMPILERS := $(addprefix $(TOOLS)/,gcc12 gcc15 clang)

test-compilers: command need-python $(COMPILERS:=/ready) ## Check that gcc 12, gcc 15 and clang give the same results
	$(PYTHON) crates/check/tests/compilers.py $(RELEASE)/rowpuzzle $(abspath $(COMPILERS))

bench: bench-check
bench-check: command need-jdk need-c++ $(VENV_READY)
	$(VENV)/bin/python crates/bench/check/bench_check.py $(RELEASE)/rowpuzzle
