def solve(row, i=0, seen=()):
    return 0 <= i < len(row) and i not in seen and (i == len(row) - 1 or solve(row, i + row[i], seen + (i,)) or solve(row, i - row[i], seen + (i,)))
def show_result(row):
    print(row, "is", "solvable" if solve(row) else "not solvable")
def run(rows):
    for row in rows: show_result(row)
run([[1, 0]])
