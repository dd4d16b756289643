def row_puzzle(row, at=0, seen=()):
    if not 0 <= at < len(row) or at in seen:
        return False
    if at == len(row) - 1:
        return True
    seen += (at,)
    return row_puzzle(row, at + row[at], seen) or row_puzzle(row, at - row[at], seen)


if __name__ == "__main__"
    print(row_puzzle([1, 0]))
