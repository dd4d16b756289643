import time
def row_puzzle(row, i=0, seen=None):
    if seen is None: seen = set()
    if not 0 <= i < len(row) or i in seen: return False
    seen.add(i)
    print(row, i); time.sleep(0.1)
    return i == len(row) - 1 or row_puzzle(row, i + row[i], seen) or row_puzzle(row, i - row[i], seen)
