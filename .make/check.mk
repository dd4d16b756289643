# The checker's C++ stand-ins, and its benchmark.

STAND_INS := crates/check/src/language/c/standins

.PHONY: lint-stand-ins bench-check

lint: lint-stand-ins
lint-stand-ins: need-c++
	$(CXX) -std=c++17 -Wall -Wextra -Werror -fsyntax-only -x c++ $(STAND_INS)/*.h \
		crates/check/src/language/c/worker.c crates/check/src/language/c/packed_vector.h

bench: bench-check
bench-check: command need-jdk need-c++ $(VENV_READY)
	$(VENV)/bin/python crates/bench/check/bench_check.py $(RELEASE)/rowpuzzle
