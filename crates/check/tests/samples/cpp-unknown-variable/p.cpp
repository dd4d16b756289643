#include "vector.h"
bool Solvable(int start, Vector<int> squares) {
    if (start < 0 || start >= squares.size() || squares[start] < 0) return false;
    int v = squares[start]; squares[start] = -1;
    return v == 0 || Solvable(start + v, squares) || Solvable(start - v, squares);
}
int main() { return Solvable(0, row); }
