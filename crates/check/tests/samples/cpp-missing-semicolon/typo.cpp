#include <vector>

bool Solvable(int start, std::vector<int> &squares) {
    if (start >= (int)squares.size()) return false
    return squares[start] == 0 || Solvable(start + squares[start], squares);
}
