#include <vector>
using namespace std;
bool go(int at, const vector<int>& row, vector<bool>& seen) {
    if (at < 0 || seen[at] || at >= (int)row.size()) return false;
    seen[at] = true;
    return row[at] == 0 || go(at + row[at], row, seen) || go(at - row[at], row, seen);
}
bool Solvable(int start, vector<int>& squares) { vector<bool> seen(squares.size()); return go(start, squares, seen); }
