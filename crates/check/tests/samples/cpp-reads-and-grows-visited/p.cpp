#include <iostream>
#include <vector>
using namespace std;
vector<bool> vis;
bool Solvable(int start, vector<int>& sq) {
    if (start < 0 || start >= (int)sq.size() || vis[start]) return false;
    if (sq[start] == 0) return true;
    vis[start] = true;
    return Solvable(start + sq[start], sq) || Solvable(start - sq[start], sq);
}
int main() { vector<int> v; int x;
    while (cin >> x) { v.push_back(x); vis.push_back(false); if (x == 0) break; }
    cout << Solvable(0, v) << endl; }
