been = set()


def jump(row, at):
    if not 0 <= at < len(row) or at in been:
        return False
    been.add(at)
    return row[at] == 0 or jump(row, at + row[at]) or jump(row, at - row[at])


print(jump([3, 2, 1, 3, 0], 0))
