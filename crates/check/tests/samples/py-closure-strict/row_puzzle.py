def row_puzzle(row):
    seen = set()
    go = lambda at: 0 <= at < len(row) and at not in seen and (seen.add(at) or at == len(row) - 1 or go(at + row[at]) or go(at - row[at]))
    return go(0)
