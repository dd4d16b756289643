#include <stdio.h>
#include <windows.h>
#define TRUE 1
#define FALSE 0
#define MAX 100
typedef int bool;
int Solvable(int start, int squares[], int n);
void main() { int a[MAX], n; scanf("%d", &n); printf("%d", Solvable(0, a, n)); system("pause"); }
int Solvable(int start, int squares[], int n) {
    int v, r;
    if (start < 0 || start >= n) return FALSE;
    if (start == n - 1) return TRUE;
    if ((v = squares[start]) == -1) return FALSE;
    squares[start] = -1;
    r = Solvable(start + v, squares, n) + Solvable(start - v, squares, n);
    squares[start] = v;
    return r;
}
