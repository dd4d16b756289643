#include <rowpuzzle.h>
#include <stdio.h>
static bool solvable(int32_t start, int32_t *squares, size_t len, void *context) {
    if (start < 0 || (size_t)start >= len || squares[start] < 0) return false;
    if (squares[start] == 0) return true;
    int v = squares[start]; squares[start] = -v;
    bool r = solvable(start + v, squares, len, context) || solvable(start - v, squares, len, context);
    squares[start] = v;
    return r;
}
int main(void) { bool ok; char rep[999]; rowpuzzle_compare(solvable, NULL, &ok, rep, sizeof rep); puts(rep); }
