/* CS106B */
#include <iostream>
#include "console.h"
#include "gwindow.h"
#include "random.h"
#include "hashset.h"
#include "queue.h"
#include "filelib.h"
#include "vector.h"
using namespace std;
bool Solvable(int start, Vector<int> & squares, HashSet<int>& seen);
bool Solvable(int start, Vector<int> & squares) { HashSet<int> s; return Solvable(start, squares, s); }
int main() {
    Vector<int> v; v += 3, 6, 4, 1, 3, 4, 2, 5, 3, 0;
    GWindow gw(400, 400); gw.drawLine(0,0,1,1);
    for (int i = 0; i < 4; i++) v.add(randomInteger(1, 9));
    cout << boolalpha << Solvable(0, v) << v << endl;
    return 0;
}
bool Solvable(int start, Vector<int> & squares, HashSet<int>& seen) {
    if (start < 0 || start >= squares.size() || seen.contains(start)) return false;
    seen += start;
    if (squares.get(start) == 0) return true;
    return Solvable(start + squares[start], squares, seen) || Solvable(start - squares[start], squares, seen);
}
