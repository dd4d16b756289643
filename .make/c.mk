# The C interface's header and tests.

C_WARNINGS := -Wall -Wextra -Werror -pedantic
C_STRICT := -std=c99 $(C_WARNINGS) -Ic-include
C_TESTS := $(wildcard crates/c/tests/c/*.c)
CASES := crates/core/tests/cases.tsv

# What a program must link beside librowpuzzle.a, on each system.
system_libs = $(shell sed -n 's/^$1:[[:space:]]*//p' crates/c/system-libs.txt)
HOST_SYSTEM := $(if $(filter Darwin,$(SYSTEM)),macos,$(shell uname -s | tr A-Z a-z))
SYSTEM_LIBS := $(call system_libs,$(HOST_SYSTEM))

.PHONY: header test-c lint-c

header: need-cargo ## Write c-include/rowpuzzle.h afresh from crates/c
	ROWPUZZLE_WRITE_HEADER=1 cargo test --locked --package rowpuzzle-c --test it

test: test-c
test-c: debug-build need-c++
	$(CXX) -std=c++11 $(C_WARNINGS) -Ic-include -x c++ crates/c/examples/handouts.c -x none \
		$(DEBUG)/librowpuzzle.a $(SYSTEM_LIBS) -o $(DEBUG)/handouts-c++
	$(DEBUG)/handouts-c++ > /dev/null
	$(CC) $(C_STRICT) -g -fsanitize=address,undefined -fno-sanitize-recover=all $(C_TESTS) \
		$(DEBUG)/librowpuzzle.a $(SYSTEM_LIBS) -o $(DEBUG)/c-tests
	$(DEBUG)/c-tests $(CASES)

lint: lint-c
lint-c: need-cc need-c++
	$(CC) $(C_STRICT) -fsyntax-only c-include/rowpuzzle.h $(C_TESTS) crates/c/examples/*.c
	$(CC) -Wall -Wextra -Werror -Ic-include -Icrates/run/tests/fixtures/lint -fsyntax-only $(call sources,*.c)
