#include <string.h>
#define MAX 50
int Solvable(int start, int squares[MAX], int n) {
    int copy[MAX];
    if (start < 0 || start >= n || squares[start] < 0) return 0;
    memcpy(copy, squares, MAX * sizeof(int));
    copy[start] = -1;
    return start == n - 1 || Solvable(start + squares[start], copy, n) || Solvable(start - squares[start], copy, n);
}
