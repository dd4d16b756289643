#include <iostream>
#include <vector>
using namespace std;
vector<bool> visited;
bool Solvable(int start, vector<int> &squares) {
    if (start < 0 || start >= squares.size() || visited[start]) return false;
    if (start == squares.size() - 1) return true;
    visited[start] = true;
    bool r = Solvable(start + squares[start], squares) || Solvable(start - squares[start], squares);
    visited[start] = false;
    return r;
}
int main() { vector<int> v{1,0}; visited.assign(v.size(), false); cout << Solvable(0, v); }
