"""assert_agrees on right and faulty solutions."""

import functools
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from rowpuzzle import assert_agrees, row_puzzle

DOCS = Path(__file__).parents[3] / "docs/python.md"


def search(row, at=0, path=()):
    """Right, though it tries every simple path."""
    if not 0 <= at < len(row) or at in path:
        return False
    if at == len(row) - 1:
        return True
    path = (*path, at)
    return search(row, at + row[at], path) or search(row, at - row[at], path)


def move_budget(row, at=0, moves=0):
    """Right, in up to 2**n calls."""
    if not 0 <= at < len(row) or moves > len(row):
        return False
    steps = (row[at], -row[at])
    return at == len(row) - 1 or any(move_budget(row, at + n, moves + 1) for n in steps)


def no_memory(row, at=0):
    if not 0 <= at < len(row):
        return False
    if row[at] == 0:
        return at == len(row) - 1
    return no_memory(row, at + row[at]) or no_memory(row, at - row[at])


def leave_mark(mark, row):
    answer = search(row)
    row[0] = mark
    return answer


def report_on(function):
    with pytest.raises(AssertionError) as failure:
        assert_agrees(function)
    return str(failure.value)


@pytest.mark.parametrize("function", [row_puzzle, search, move_budget])
def test_a_right_solution_passes(function):
    assert assert_agrees(function) is None


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (lambda row: not search(row), ["row_puzzle([0])", "expected True"]),
        (lambda row: search(row) or None, ["None"]),
        (lambda row: int(search(row)), ["row_puzzle([0])"]),
        (no_memory, ["RecursionError", "endless-cycle", "no_memory (test_assert"]),
        (lambda row: row[1] > 0, ["IndexError", "row_puzzle([0])"]),
        (lambda row: sys.exit(0), ["SystemExit"]),
        (lambda: True, ["TypeError"]),
        (functools.partial(leave_mark, -1), ["[-1]"]),
        (functools.partial(leave_mark, "seen"), ["the list became ['seen']"]),
        (lambda row: search(row) and not row.clear(), ["[]"]),
    ],
)
def test_a_fault_is_reported_with_its_shortest_row(function, words):
    report = report_on(function)
    assert [word for word in words if word not in report] == [], report


def test_an_endless_loop_is_reported_even_if_it_catches_the_interruption():
    def spins(row):
        try:
            while row == [1, 1, 0]:
                pass
        except BaseException:  # noqa: BLE001
            time.sleep(0)
        return search(row)

    assert "row_puzzle([1, 1, 0])" in report_on(spins)


def test_runaway_recursion_inside_a_bare_except_is_reported_and_left_as_it_was():
    def swallows(row, at=0):
        try:
            return at == len(row) - 1 or (
                at >= 0 and (swallows(row, at + row[at]) or swallows(row, at - row[at]))
            )
        except:  # noqa: E722
            return False

    assert "row_puzzle([0, 0])" in report_on(swallows)
    assert swallows([1, 0]) is True


def test_ctrl_c_passes_through_and_ends_the_calls():
    calls = []

    def interrupted(row):
        calls.append(row)
        signal.raise_signal(signal.SIGINT)

    with pytest.raises(KeyboardInterrupt):
        assert_agrees(interrupted)
    assert len(calls) == 1


def test_passing_an_answer_instead_of_the_function_is_explained():
    with pytest.raises(TypeError, match="the function itself"):
        assert_agrees(search([0]))


@pytest.mark.parametrize("runner", ["pytest", "unittest"])
def test_the_failure_in_the_docs_reads_the_same_under_each_runner(runner, tmp_path):
    page = DOCS.read_text()
    for name, source in re.findall(r"```python file=(\S+)\n(.*?)```", page, re.DOTALL):
        (tmp_path / name).write_text(source)
    command = [sys.executable, "-m", runner]
    run = subprocess.run(
        command, cwd=tmp_path, capture_output=True, text=True, check=False
    )
    assert run.returncode == 1
    shown = re.search(r"```text\n(AssertionError.*?)```", page, re.DOTALL)[1]
    for line in shown.splitlines():
        assert line in run.stdout + run.stderr
