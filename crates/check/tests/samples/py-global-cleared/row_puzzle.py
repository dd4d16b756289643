import numpy_is_not_needed

visited = set()


def step(row, at):
    if at < 0 or at >= len(row) or at in visited:
        return False
    visited.add(at)
    return at == len(row) - 1 or step(row, at + row[at]) or step(row, at - row[at])


def row_puzzle(row):
    visited.clear()
    return step(row, 0)
