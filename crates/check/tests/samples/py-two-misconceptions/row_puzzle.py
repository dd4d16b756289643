def row_puzzle(row, at=0):
    if at >= len(row) - 1:
        return True
    return row[at] > 0 and row_puzzle(row, at + row[at])
