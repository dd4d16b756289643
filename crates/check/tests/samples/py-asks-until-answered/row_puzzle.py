def row_puzzle(row, i=0, seen=None):
    if seen is None: seen = set()
    if not 0 <= i < len(row) or i in seen: return False
    seen.add(i)
    return i == len(row) - 1 or row_puzzle(row, i + row[i], seen) or row_puzzle(row, i - row[i], seen)
while True:
    try:
        add = int(input("more?"))
        break
    except Exception:
        print("again")
