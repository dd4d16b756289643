def row_puzzle(row, at=0, seen=set()):
    if at == len(row) - 1:
        return True
    if at < 0 or at >= len(row) or at in seen:
        return False
    seen.add(at)
    return row_puzzle(row, at + row[at], seen) or row_puzzle(row, at - row[at], seen)
