from moves import reaches


class Game:
    def jump(self, board, start):
        return reaches(tuple(board), start, len(board))
