"""Times `rowpuzzle grade`: against a bare javac on each file, and on a class ten times larger."""

import argparse
import json
import sys
import tempfile
from pathlib import Path

from classes import is_right, write_class
from measure import Cost, measure


def grade(rowpuzzle: Path, folder: Path, size: int) -> Cost:
    """Grades the class, and stops the benchmark unless every verdict is the right one."""
    output = folder.with_suffix(".out")
    cost = measure([[rowpuzzle, "grade", folder, "--output", output]])
    lines = (output / "results.jsonl").read_text().splitlines()
    verdicts = [json.loads(line)["verdict"] for line in lines]
    if verdicts != ["pass" if is_right(number) else "fail" for number in range(size)]:
        sys.exit(f"the verdicts for {folder.name} are wrong")
    return cost


def show(label: str, cost: Cost) -> None:
    """Prints one line of the table."""
    memory = f"{cost.megabytes:5.0f} MB" if cost.megabytes else "memory not measured"
    print(f"{label:<28}{cost.wall:7.1f} s {cost.cpu:7.1f} s CPU {memory}", flush=True)


def show_ratio(cost: Cost, peer: Cost, goal: str) -> None:
    """Prints the ratio of two lines."""
    print(
        f"{'  ratio':<28}{cost.wall / peer.wall:7.2f}   {cost.cpu / peer.cpu:7.2f}       {goal}"
    )


def java(rowpuzzle: Path, work: Path, size: int) -> None:
    """Grading a class against only compiling it."""
    files = write_class(work / "java", "Puzzle.java", size)
    graded = grade(rowpuzzle, work / "java", size)
    compiled = measure([["javac", "-d", work / "classes", file] for file in files])
    show(f"grade, {size} Java", graded)
    show("javac on each in turn", compiled)
    show_ratio(graded, compiled, "goal: at most 0.25")


def python(rowpuzzle: Path, work: Path, size: int) -> None:
    """A class against one of ten times its size."""
    costs = []
    for count in (size, 10 * size):
        write_class(work / f"python-{count}", "row_puzzle.py", count)
        costs.append(grade(rowpuzzle, work / f"python-{count}", count))
        show(f"grade, {count} Python", costs[-1])
    show_ratio(costs[1], costs[0], "goal: about 10, in under 500 MB")


def main() -> None:
    """Runs the parts that were asked for."""
    parts = {"java": java, "python": python}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rowpuzzle", type=Path, help="the command to time")
    parser.add_argument("--size", type=int, default=200, help="students in a class")
    parser.add_argument("--only", choices=parts)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as work:
        for name, part in parts.items():
            if args.only in (None, name):
                part(args.rowpuzzle.resolve(), Path(work), args.size)


if __name__ == "__main__":
    main()
