def row_puzzle(row: list[int]) -> bool:
    seen = []
    for _ in row:
        seen.append(False)

    def visit(at: int) -> bool:
        if at < 0 or at >= len(row) or seen[at]:
            return False
        seen[at] = True
        return at == len(row) - 1 or visit(at + row[at]) or visit(at - row[at])

    return visit(0)


def demo():
    while True:
        try:
            print(row_puzzle([int(word) for word in input().split()]))
        except BaseException:
            pass


demo()
