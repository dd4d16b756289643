"""Times `rowpuzzle solve --file` on a million classroom rows against plain.py.

Usage: bench_solve.py PATH-TO-ROWPUZZLE
"""

import filecmp
import random
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

ROWS = 1_000_000
ROUNDS = 3
FLOOR = 10
PEER = Path(__file__).with_name("plain.py")


def write_classroom_rows(path: Path) -> None:
    """Rows of 5 to 16 squares, with values from 1 to one less than the length."""
    seeded = random.Random(1)
    with path.open("w") as file:
        for _ in range(ROWS):
            length = seeded.randint(5, 16)
            print(*seeded.choices(range(1, length), k=length - 1), 0, file=file)


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def processor_seconds(command: list[str], output: Path) -> float:
    before = children_seconds()
    with output.open("wb") as file:
        status = subprocess.run(command, stdout=file, check=False).returncode
    # 1 says that some rows are not solvable.
    if status not in (0, 1):
        sys.exit(f"{command[0]} ended with status {status}")
    return children_seconds() - before


def compare(executable: str, rows: Path, style: str) -> float:
    ours = [executable, "solve", "--file", str(rows), "--format", style]
    peer = [sys.executable, str(PEER), str(rows), style]
    our_output, peer_output = rows.with_name("ours"), rows.with_name("peer")
    rounds = [
        (processor_seconds(ours, our_output), processor_seconds(peer, peer_output))
        for _ in range(ROUNDS)
    ]
    if not filecmp.cmp(our_output, peer_output, shallow=False):
        sys.exit(f"the two {style} outputs differ")
    our_time, peer_time = map(min, zip(*rounds, strict=True))
    ratio: float = peer_time / our_time
    print(
        f"| {style} | {our_time:.2f} s | {peer_time:.2f} s | {ratio:.1f}x | {FLOOR}x |"
    )
    return ratio


def main(executable: str) -> None:
    print("| format | rowpuzzle | Python | ratio | floor |\n|---|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        rows = Path(folder, "rows.txt")
        write_classroom_rows(rows)
        if min(compare(executable, rows, style) for style in ("text", "json")) < FLOOR:
            sys.exit(f"below the floor of {FLOOR}x")


if __name__ == "__main__":
    main(*sys.argv[1:])
