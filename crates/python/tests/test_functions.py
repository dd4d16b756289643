"""The engine's functions, as the installed module offers them."""

import array
import ast
import collections
import doctest
import inspect
import itertools
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import rowpuzzle
from rowpuzzle import explain, row_puzzle, shortest_path, solvable, squares

ROOT = Path(__file__).parents[3]
CASES = [
    line.split("\t")
    for line in (ROOT / "crates/core/tests/cases.tsv").read_text().splitlines()
    if not line.startswith("#")
]
ERROR_WORDS = {
    "empty": "empty",
    "negative": "negative",
    "last-not-zero": "must hold 0",
    "start-outside": "outside the row",
}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case[0])
def test_shared_case(case):
    _, start, row, result, moves = case
    start, row = int(start), [] if row == "-" else [int(n) for n in row.split()]
    if result in ERROR_WORDS:
        for function in (solvable, shortest_path, explain):
            with pytest.raises(ValueError, match=ERROR_WORDS[result]):
                function(start, row)
        return
    expected = result == "solvable"
    assert solvable(start, row) is expected
    assert start != 0 or row_puzzle(row) is expected
    assert explain(start, row).startswith("Solvable" if expected else "Not solvable")
    path = shortest_path(start, row)
    if expected:
        assert (path[0], path[-1], len(path)) == (start, len(row) - 1, int(moves) + 1)
        assert all(abs(to - at) == row[at] for at, to in itertools.pairwise(path))
    else:
        assert path is None


class Index:
    """Like NumPy's integers, which are not ints."""

    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


class Unregistered:
    """Like NumPy's arrays, which are not registered as sequences."""

    def __len__(self):
        return 3

    def __getitem__(self, position):
        return Index(2 - position)


@pytest.mark.parametrize(
    "row",
    [
        (2, 1, 0),
        range(2, -1, -1),
        bytes([2, 1, 0]),
        array.array("q", [2, 1, 0]),
        memoryview(array.array("h", [2, 1, 0])),
        collections.deque([2, 1, 0]),
        Unregistered(),
    ],
)
def test_any_sequence_of_integers_is_a_row(row):
    assert shortest_path(start=Index(1), squares=row) == [1, 2]


@pytest.mark.parametrize(
    "row", [None, 0, "", "10", {0}, {0: 0}, iter([0]), [1.0, 0], ["1", 0], [[0]]]
)
def test_a_wrong_type_is_a_type_error(row):
    with pytest.raises(TypeError, match="integer"):
        row_puzzle(row)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: row_puzzle([1, None, 0]), TypeError, "position 1 holds None"),
        (lambda: row_puzzle([1, 2**31, 0]), ValueError, "position 1 holds 2147483648"),
        (lambda: row_puzzle([-(10**5000), 0]), ValueError, "position 0"),
        (lambda: row_puzzle(range(2**31)), ValueError, "limit"),
        (lambda: row_puzzle(range(10**30)), ValueError, "limit"),
        (lambda: solvable(10**30, [0]), ValueError, "start is 10000"),
        (lambda: solvable(0.0, [0]), TypeError, "start is 0.0"),
        (lambda: squares(0), ValueError, "at least 1"),
        (lambda: squares(-(10**30)), ValueError, "n is -1000"),
        (lambda: squares(10**12), ValueError, "2 GiB"),
        (lambda: squares("4"), TypeError, "n is '4'"),
    ],
)
def test_an_error_names_the_value(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_squares_has_no_newline_and_no_overflow():
    assert [squares(1), squares(4)] == ["1", "9, 1, 4, 16"]
    assert squares(100_000).endswith(", 10000000000")


def test_threads_share_a_long_row_and_leave_it_unchanged():
    row = [1] * 200_000 + [0]
    with ThreadPoolExecutor(4) as pool:
        paths = pool.map(lambda start: shortest_path(start, row), range(8))
    assert [len(path) for path in paths] == [len(row) - start for start in range(8)]
    assert row == [1] * 200_000 + [0]


def test_the_stubs_match_the_module(tmp_path):
    stubtest = [sys.executable, "-m", "mypy.stubtest", "rowpuzzle"]
    subprocess.run(stubtest, cwd=tmp_path, check=True)


def test_editors_and_help_show_the_same_docstrings():
    stub = ast.parse(Path(rowpuzzle.__file__).with_name("_native.pyi").read_text())
    in_stub = {
        node.name: ast.get_docstring(node)
        for node in stub.body
        if isinstance(node, ast.FunctionDef)
    }
    for name in rowpuzzle.__all__:
        assert in_stub[name]
        assert in_stub[name] == inspect.getdoc(getattr(rowpuzzle, name))


def test_the_examples_in_the_docs_hold():
    page = (ROOT / "docs/python.md").read_text()
    sessions = re.findall(r"```pycon\n(.*?)```", page, re.DOTALL)
    text = "\n".join([*sessions, rowpuzzle.__doc__])
    examples = doctest.DocTestParser().get_doctest(text, {}, "docs", None, 0)
    result = doctest.DocTestRunner().run(examples)
    assert sessions
    assert result.failed == 0
