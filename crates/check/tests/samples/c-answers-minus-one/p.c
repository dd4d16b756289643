#include <stdio.h>
int find(int a[], int n, int p) {
    if (p < 0 || p >= n || a[p] < 0) return -1;
    if (a[p] == 0) return p;
    int k = a[p];
    a[p] = -1;
    int r = find(a, n, p + k);
    return r != -1 ? r : find(a, n, p - k);
}
int main(void) {
    int a[] = {3, 6, 4, 1, 3, 4, 2, 5, 3, 0};
    if (find(a, 10, 0) != -1) puts("solvable");
}
