from functools import lru_cache

name = input("Who is playing? ")


@lru_cache(maxsize=1000)
def reaches(board, at, fuel):
    if not 0 <= at < len(board) or fuel == 0:
        return False
    return board[at] == 0 or reaches(board, at + board[at], fuel - 1) or reaches(board, at - board[at], fuel - 1)
