"""A program written against releases 0.1.0 and 0.2.0 must keep getting the same answers."""

import pytest
import rowpuzzle

ROW = [3, 1, 2, 0]
STUCK = [3, 1, 2, 3, 0]


def test_the_released_names_are_exported():
    released = "assert_agrees compare explain row_puzzle shortest_path solvable squares"
    assert set(released.split()) <= set(rowpuzzle.__all__)


@pytest.mark.parametrize(
    ("name", "arguments", "answer"),
    [
        ("row_puzzle", {"row": ROW}, True),
        ("solvable", {"start": 0, "squares": STUCK}, False),
        ("shortest_path", {"start": 1, "squares": ROW}, [1, 0, 3]),
        ("shortest_path", {"start": 0, "squares": STUCK}, None),
        ("squares", {"n": 4}, "9, 1, 4, 16"),
        ("assert_agrees", {"function": rowpuzzle.row_puzzle}, None),
    ],
)
def test_arguments_keep_their_names_and_order(name, arguments, answer):
    function = getattr(rowpuzzle, name)
    assert function(**arguments) == function(*arguments.values()) == answer


def test_compare_takes_several_functions_and_raises_nothing_for_a_wrong_one():
    def hopeful(row):
        return True

    table = rowpuzzle.compare(rowpuzzle.row_puzzle, hopeful)
    assert all(word in table for word in ["row_puzzle", "hopeful", "pass", "fail"])


def test_explain_and_the_exceptions():
    assert "2 moves" in rowpuzzle.explain(start=1, squares=ROW)
    with pytest.raises(ValueError, match="outside"):
        rowpuzzle.solvable(4, ROW)
    with pytest.raises(TypeError):
        rowpuzzle.row_puzzle("3 1 2 0")
    with pytest.raises(AssertionError):
        rowpuzzle.assert_agrees(lambda row: True)
