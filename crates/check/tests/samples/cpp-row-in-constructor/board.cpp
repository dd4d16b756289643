#include <vector>
class Board {
    std::vector<int> cells;
    std::vector<char> been;
public:
    explicit Board(std::vector<int> given) : cells(given), been(given.size()) {}
    bool Solvable(int start) {
        if (start < 0 || start >= (int)cells.size() || been[start]) return false;
        been[start] = 1;
        return cells[start] == 0 || Solvable(start + cells[start]) || Solvable(start - cells[start]);
    }
};
int main() {
    Board board({3, 1, 2, 3, 0});
    return board.Solvable(0);
}
