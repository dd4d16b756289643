"""compare, and running out of memory."""

import os
import re
import subprocess
import sys

import pytest
from rowpuzzle import compare, row_puzzle
from test_assert_agrees import move_budget, no_memory, search


def table_of(printed):
    lines = [re.split(r" {3,}", line) for line in printed.split("\n\n")[0].splitlines()]
    return {label: cells for label, *cells in lines}


def test_right_exponential_wrong_and_crashing_side_by_side():
    printed = compare(row_puzzle, search, move_budget, lambda row: True, no_memory)
    table = table_of(printed)
    names = "engine textbook row_puzzle search move_budget <lambda> no_memory"
    assert table[""] == names.split()
    assert table["verdict"] == ["pass"] * 5 + ["fail"] * 2
    *timed, budget, wrong, crashing = table["time, 30 squares"]
    assert all(re.fullmatch(r"[\d.]+ [num]?s", time) for time in [*timed, wrong])
    assert [budget, crashing] == ["too slow", "crashed"]
    assert "<lambda>: Wrong answer on the row" in printed


def test_a_crash_is_given_with_its_error():
    printed = compare(lambda start, row: True)
    assert "<lambda>: Your function crashed on the row (0). TypeError: " in printed


def test_functions_of_one_name_are_numbered():
    table = table_of(compare(lambda row: True, lambda row: False))
    assert table[""][2:] == ["solution 1", "solution 2"]


def test_what_is_no_function_is_refused():
    with pytest.raises(TypeError, match=r"as in compare\(row_puzzle\), not True"):
        compare(row_puzzle, True)


def test_an_interrupt_while_timing_passes_through():
    def interrupted(row):
        if len(row) == 20:
            raise KeyboardInterrupt
        return True

    with pytest.raises(KeyboardInterrupt):
        compare(interrupted)


UNDER_A_CAP = """
import resource, rowpuzzle

twos, ones = [2] * 4_000_000, [1] * 4_000_000
twos[-1] = ones[-1] = 0
pages = int(open("/proc/self/statm").read().split()[0])
for room, call in [
    (18, lambda: rowpuzzle.row_puzzle(twos)),
    (18, lambda: rowpuzzle.solvable(0, twos)),
    (24, lambda: rowpuzzle.shortest_path(0, twos)),
    (24, lambda: rowpuzzle.explain(0, twos)),
    (24, lambda: rowpuzzle.squares(1_200_000)),
    # Room for the search, but not for Python's list of the way.
    (100, lambda: rowpuzzle.shortest_path(0, ones)),
]:
    cap = pages * resource.getpagesize() + room * 10**6
    resource.setrlimit(resource.RLIMIT_AS, (cap, resource.RLIM_INFINITY))
    try:
        call()
    except MemoryError as error:
        print("16 bytes a square" in str(error))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs RLIMIT_AS to hold")
def test_running_out_of_memory_is_a_memory_error():
    # Otherwise glibc keeps freed blocks, which would be room under the cap.
    printed = subprocess.check_output(
        [sys.executable, "-c", UNDER_A_CAP],
        text=True,
        env=os.environ | {"MALLOC_MMAP_THRESHOLD_": "65536"},
    )
    assert printed.split() == ["True"] * 4 + ["False"] * 2
