#include <stdlib.h>
int go(int s, int a[], int n, int *seen) {
    if (s < 0 || s >= n || seen[s] == 1) return 0;
    seen[s] = 1;
    return s == n - 1 || go(s + a[s], a, n, seen) || go(s - a[s], a, n, seen);
}
int Solvable(int s, int a[], int n) { return go(s, a, n, malloc(n * sizeof(int))); }
