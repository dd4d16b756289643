#include <stdio.h>
#include <string.h>
#define MAX 100
int n, seen[MAX];
int Solvable(int start, int squares[]) {
    if (start < 0 || start >= n || seen[start]) return 0;
    if (start == n - 1) return 1;
    seen[start] = 1;
    return Solvable(start + squares[start], squares) || Solvable(start - squares[start], squares);
}
int main() {
    int t, a[MAX];
    scanf("%d", &t);
    while (t--) {
        scanf("%d", &n);
        for (int i = 0; i < n; i++) scanf("%d", &a[i]);
        memset(seen, 0, sizeof seen);
        puts(Solvable(0, a) ? "yes" : "no");
    }
}
