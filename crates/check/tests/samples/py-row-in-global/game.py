board = [3, 2, 3, 1, 6, 2, 5, 1, 0]
been = [False] * len(board)


def hop(at):
    if not 0 <= at < len(board) or been[at]:
        return False
    been[at] = True
    return board[at] == 0 or hop(at + board[at]) or hop(at - board[at])


print(hop(0))
