#include <stdio.h>
int depth;
int Solvable(int start, int s[], int n) {
    if (start < 0 || start >= n || depth > n) return 0;
    if (start == n - 1) return 1;
    depth++;
    if (Solvable(start + s[start], s, n) || Solvable(start - s[start], s, n)) return 1;
    depth--;
    return 0;
}
int main(void) { int a[100], n;
    while (scanf("%d", &n) == 1) { for (int i = 0; i < n; i++) scanf("%d", &a[i]); depth = 0; printf("%d\n", Solvable(0, a, n)); } }
