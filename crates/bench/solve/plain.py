"""The peer of `rowpuzzle solve --file`: a plain script that prints the same.

Usage: plain.py FILE text|json
"""

import json
import sys


def search(row: list[int]) -> dict[int, int]:
    """Breadth-first from square 0: each square reached, and the square before it."""
    came_from = {0: -1}
    queue = [0]
    for at in queue:
        if at == len(row) - 1:
            break
        for to in (at + row[at], at - row[at]):
            if 0 <= to < len(row) and to not in came_from:
                came_from[to] = at
                queue.append(to)
    return came_from


def path_to(goal: int, came_from: dict[int, int]) -> list[int]:
    path = [goal]
    while path[-1] != 0:
        path.append(came_from[path[-1]])
    return path[::-1]


def as_text(row: list[int], solvable: bool, positions: list[int]) -> str:
    verdict = "solvable, path" if solvable else "not solvable, reaches"
    rest = " ".join(map(str, row[1:]))
    return f"({row[0]}) {rest}: {verdict} {' '.join(map(str, positions))}\n"


ENCODER = json.JSONEncoder(separators=(",", ":"))


def as_json(row: list[int], solvable: bool, positions: list[int]) -> str:
    answer = {"start": 0, "row": row, "solvable": solvable, "path": None}
    answer["path" if solvable else "reachable"] = positions
    return ENCODER.encode(answer) + "\n"


def main(file: str, style: str) -> None:
    describe = as_json if style == "json" else as_text
    # Opened afresh so that PYTHONUNBUFFERED cannot slow it down.
    with open(file) as lines, open(sys.stdout.fileno(), "w", closefd=False) as out:
        for line in lines:
            row = list(map(int, line.split()))
            if row[-1] != 0 or min(row) < 0:
                sys.exit(f"not a valid row: {line}")
            came_from = search(row)
            goal = len(row) - 1
            solvable = goal in came_from
            positions = path_to(goal, came_from) if solvable else sorted(came_from)
            out.write(describe(row, solvable, positions))


if __name__ == "__main__":
    main(*sys.argv[1:])
