"""Times `rowpuzzle grade`: against a bare javac on each file, and on a class ten times larger."""

import argparse
import json
import sys
import tempfile
from pathlib import Path

from classes import is_right, write_class
from measure import Cost, measure

MOST_OF_JAVAC = 0.22
MOST_MEGABYTES = 500


def grade(rowpuzzle: Path, folder: Path, size: int) -> Cost:
    """Grades the class, and stops the benchmark unless every verdict is the right one."""
    output = folder.with_suffix(".out")
    cost = measure([[rowpuzzle, "grade", folder, "--output", output]])
    lines = (output / "results.jsonl").read_text().splitlines()
    verdicts = [json.loads(line)["verdict"] for line in lines]
    if verdicts != ["pass" if is_right(number) else "fail" for number in range(size)]:
        sys.exit(f"the verdicts for {folder.name} are wrong")
    return cost


def show(label: str, cost: Cost, ratio: str = "", limit: str = "") -> None:
    """Prints one line of the table."""
    memory = f"{cost.megabytes:.0f} MB" if cost.megabytes else "not measured"
    print(f"| {label} | {cost.wall:.0f} s | {memory} | {ratio} | {limit} |", flush=True)


def java(rowpuzzle: Path, work: Path, size: int) -> bool:
    """Grading a class against only compiling it. Is that within its limit?"""
    files = write_class(work / "java", "Puzzle.java", size)
    graded = grade(rowpuzzle, work / "java", size)
    compiled = measure([["javac", "-d", work / "classes", file] for file in files])
    ratio = round(graded.wall / compiled.wall, 2)
    show(f"`javac` on each of {size} files", compiled)
    show(f"`grade`, {size} Java", graded, f"{ratio:.2f}", f"{MOST_OF_JAVAC}")
    return ratio <= MOST_OF_JAVAC


def python(rowpuzzle: Path, work: Path, size: int) -> bool:
    """A class against one of ten times its size. Is the memory within its limit?"""
    costs = []
    for count in (size, 10 * size):
        write_class(work / f"python-{count}", "row_puzzle.py", count)
        costs.append(grade(rowpuzzle, work / f"python-{count}", count))
        ratio = f"{costs[-1].wall / costs[0].wall:.1f}"
        show(f"`grade`, {count} Python", costs[-1], ratio, f"{MOST_MEGABYTES} MB")
    return all(cost.megabytes <= MOST_MEGABYTES for cost in costs)


def main() -> None:
    """Runs the parts that were asked for."""
    parts = {"java": java, "python": python}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rowpuzzle", type=Path, help="the command to time")
    parser.add_argument("--size", type=int, default=200, help="students in a class")
    parser.add_argument("--only", choices=parts)
    args = parser.parse_args()
    print("| run | time | memory | ratio | at most |\n|---|" + "--:|" * 4)
    chosen = [parts[args.only]] if args.only else parts.values()
    with tempfile.TemporaryDirectory() as work:
        held = [
            part(args.rowpuzzle.resolve(), Path(work), args.size) for part in chosen
        ]
    if not all(held):
        sys.exit("a limit was missed")


if __name__ == "__main__":
    main()
