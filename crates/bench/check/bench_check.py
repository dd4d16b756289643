"""Times `rowpuzzle check` on right solutions against what a teacher would otherwise wait for.

Usage: bench_check.py ROWPUZZLE, with a Python that has Hypothesis.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROUNDS = 21
FIXTURES = Path(__file__).resolve().parent / "fixtures"
SAMPLES = Path(__file__).resolve().parents[2] / "check" / "tests" / "samples"

HYPOTHESIS = [sys.executable, str(FIXTURES / "hypothesis_peer.py")]
JAVAC = ["javac", "-encoding", "UTF-8", "-d", "."]
GXX = ["g++", "-O1", "-c"]

# The solution, its peer's name and command, and the most that the ratio may be.
CASES = [
    (SAMPLES / "py-bom-crlf-prints/row_puzzle.py", "Hypothesis", HYPOTHESIS, 0.8),
    (SAMPLES / "py-mark-and-restore/row_puzzle.py", "Hypothesis", HYPOTHESIS, 0.8),
    (SAMPLES / "java-caller-supplies-visited/Puzzle.java", "javac", JAVAC, 1.13),
    (SAMPLES / "java-list-of-visited/Hw3.java", "javac", JAVAC, 1.13),
    (FIXTURES / "puzzle.cpp", "g++ -O1 -c", GXX, 2.39),
    (FIXTURES / "marking.cpp", "g++ -O1 -c", GXX, 2.39),
]


def seconds(command: list[str], folder: str) -> float:
    began = time.perf_counter()
    subprocess.run(command, cwd=folder, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - began


def main(rowpuzzle: str) -> None:
    # Both sides get the same interpreter, with no version manager's script before it.
    os.environ["ROWPUZZLE_PYTHON"] = sys.executable
    print("| solution | peer | peer's time | `check` | ratio | at most |")
    print("|---|---|--:|--:|--:|--:|")
    missed = []
    for path, name, peer, most in CASES:
        commands = (
            [*peer, str(path)],
            [str(Path(rowpuzzle).resolve()), "check", str(path)],
        )
        with tempfile.TemporaryDirectory() as folder:
            rounds = [
                [seconds(command, folder) for command in commands]
                for _ in range(ROUNDS)
            ]
        theirs, ours = (statistics.median(column) for column in zip(*rounds))
        label = f"{path.parent.name}/{path.name}"
        times = f"{theirs:.2f} s | {ours:.2f} s | {ours / theirs:.2f}"
        print(f"| {label} | {name} | {times} | {most} |", flush=True)
        if round(ours / theirs, 2) > most:
            missed.append(label)
    if missed:
        sys.exit(f"too slow: {', '.join(missed)}")


if __name__ == "__main__":
    main(sys.argv[1])
