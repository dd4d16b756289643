"""`rowpuzzle compare`, from an installed prefix."""

import json
import shutil

import pytest
from support import ROOT, SAMPLES, run, table_of

EXAMPLES = ROOT / "crates/cli/examples"
BUDGET = """
def row_puzzle(row, at=0, moves=0):
    if not 0 <= at < len(row) or moves > len(row):
        return False
    if at == len(row) - 1:
        return True
    return row_puzzle(row, at + row[at], moves + 1) or row_puzzle(row, at - row[at], moves + 1)
"""


@pytest.fixture
def rowpuzzle(prefix, tmp_path):
    for file in [*SAMPLES.glob("*.java"), SAMPLES / "forgets.py", *EXAMPLES.iterdir()]:
        shutil.copy(file, tmp_path)
    (tmp_path / "budget.py").write_text(BUDGET)
    return lambda line, status: run(
        prefix / "bin/rowpuzzle", *line.split(), cwd=tmp_path, status=status
    )


def test_json_counts_exactly_in_every_language(rowpuzzle):
    files = "remembers.c Exponential.java forgets.py Wrong.java Crashing.java budget.py"
    printed = rowpuzzle(f"compare --format json {files}", 1)
    right, java, python, wrong, crashing, budget = results = [
        json.loads(line) for line in printed.splitlines()
    ]

    def column(items, field):
        return [item[field] for item in items]

    assert column(results, "submission") == files.split()
    assert column(results, "verdict") == ["pass"] * 3 + ["fail"] * 2 + ["pass"]
    assert (
        " ".join(column(results, "growth"))
        == "linear exponential exponential linear unknown exponential"
    )
    assert all(column(result["work"], "squares") == [10, 20, 30] for result in results)
    assert column(right["work"], "calls") == [17, 37, 59]
    for forgetful in [java, python]:
        assert column(forgetful["work"], "calls") == [33, 1777, 91849]
        assert column(forgetful["work"], "depth") == [8, 19, 30]
    for timed in [right, java, python, wrong]:
        assert all(seconds > 0 for seconds in column(timed["work"], "seconds"))
    assert (
        column(crashing["work"], "calls")
        == column(crashing["work"], "seconds")
        == [None] * 3
    )
    assert budget["work"][0]["finished"]
    assert budget["work"][2]["seconds"] is None
    assert False in column(budget["work"], "finished")

    assert column([right, java, python, budget], "differs") == [None] * 4
    witness = {"start": 1, "row": [3, 1, 2, 0], "expected": True}
    assert wrong["differs"] == witness | {"got": False, "first": True}
    assert (crashing["differs"]["row"], crashing["differs"]["got"]) == (
        [1, 1, 2, 0],
        None,
    )


def test_the_table_differs_from_a_first_solution_that_is_wrong(rowpuzzle):
    printed = rowpuzzle("compare Wrong.java remembers.c absent.c", 2)
    table = table_of(printed)
    assert table[""] == ["engine", "textbook", "Wrong.java", "remembers.c", "absent.c"]
    assert table["verdict"] == ["pass", "pass", "fail", "pass", "unchecked"]
    for line in ["calls, 30 squares", "depth, 30 squares"]:
        assert table[line][1] == table[line][3] != "-"
    assert table["differs from Wrong.java on"] == ["-", "-", "-", "3 (1) 2 0", "-"]
    assert "rough across languages" in printed


def test_check_notes_exponential_growth_and_takes_no_marks(rowpuzzle, tmp_path):
    (tmp_path / "lab.toml").write_text("points = 10")
    printed = rowpuzzle(
        "check --settings lab.toml --format json forgets.py budget.py remembers.c", 0
    )
    results = [json.loads(line) for line in printed.splitlines()]
    assert [result["score"] for result in results] == [10] * 3
    notes = [str(result["findings"]).count("grow exponentially") for result in results]
    assert notes == [1, 1, 0]
