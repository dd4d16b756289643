def row_puzzle(row, at=0):
    print "at", at
    return at < len(row) and (at == len(row) - 1 or row_puzzle(row, at + row[at]))
