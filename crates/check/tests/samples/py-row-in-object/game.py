class Game:
    def __init__(self, cells):
        self.cells = cells
        self.been = set()

    def play(self, at):
        if not 0 <= at < len(self.cells) or at in self.been:
            return False
        self.been.add(at)
        by = self.cells[at]
        return by == 0 or self.play(at + by) or self.play(at - by)


def main():
    print(Game([3, 2, 1, 3, 0]).play(0))


if __name__ == "__main__":
    main()
