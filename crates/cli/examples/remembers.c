/* A right solution that never tries a square twice. `make run` puts it beside Forgets.java. */
#include <stdbool.h>

bool Solvable(int start, int squares[], int length) {
    if (start < 0 || start >= length || squares[start] < 0) return false;
    if (start == length - 1) return true;
    int jump = squares[start];
    squares[start] = -1;
    return Solvable(start + jump, squares, length) || Solvable(start - jump, squares, length);
}
