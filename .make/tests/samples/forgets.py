"""A right solution that remembers only the way that it is on, and so tries every way."""


def row_puzzle(row: list[int], at: int = 0, way: tuple[int, ...] = ()) -> bool:
    if not 0 <= at < len(row) or at in way:
        return False
    if at == len(row) - 1:
        return True
    way = (*way, at)
    return row_puzzle(row, at + row[at], way) or row_puzzle(row, at - row[at], way)
