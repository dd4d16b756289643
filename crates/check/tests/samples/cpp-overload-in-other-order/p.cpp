#include <vector>
#include <set>
using namespace std;
set<int> seen;
bool Solvable(vector<int>& s, int i) {
    if (i < 0 || i >= (int)s.size() || !seen.insert(i).second) return false;
    return s[i] == 0 || Solvable(s, i + s[i]) || Solvable(s, i - s[i]);
}
bool Solvable(int start, vector<int>& squares) { seen.clear(); return Solvable(squares, start); }
