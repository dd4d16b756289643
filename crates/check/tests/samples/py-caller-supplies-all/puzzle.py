def row_puzzle(row, index, visited):
    if index < 0 or index >= len(row) or index in visited:
        return False
    visited.append(index)
    return index == len(row) - 1 or row_puzzle(row, index + row[index], visited) or row_puzzle(row, index - row[index], visited)
