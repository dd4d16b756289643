#include "p.h"
Boolean Solvable(int start, int s[], int n) {
    if (start < 0 || start >= n || s[start] < 0) return 0;
    if (start == n - 1) return 1;
    int v = s[start]; s[start] = -v;
    return Solvable(start + v, s, n) || Solvable(start - v, s, n);
}
