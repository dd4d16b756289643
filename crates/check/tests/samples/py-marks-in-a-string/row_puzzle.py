def row_puzzle(row, i=0, seen=""):
    if i < 0 or i >= len(row) or str(i) in seen: return False
    if i == len(row) - 1: return True
    return row_puzzle(row, i + row[i], seen+str(i)) or row_puzzle(row, i - row[i], seen+str(i))
