#include <vector>
#include <string>
class Puzzle {
    std::string name;
public:
    explicit Puzzle(std::string n) : name(n) {}
    bool Solvable(int start, std::vector<int> squares) const;
};
bool Puzzle::Solvable(int start, std::vector<int> squares) const {
    if (start < 0 || start >= (int)squares.size() || squares[start] < 0) return false;
    int v = squares[start]; squares[start] = -1;
    return v == 0 || Solvable(start + v, squares) || Solvable(start - v, squares);
}
