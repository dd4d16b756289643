#include <stdio.h>
#include <string.h>
int been[100];
int Solvable(int start, int squares[], int n) {
    if (start < 0 || start >= n || been[start]) return 0;
    been[start] = 1;
    return start == n - 1 || Solvable(start + squares[start], squares, n) || Solvable(start - squares[start], squares, n);
}
int main(void) {
    int a[] = {3, 1, 2, 3, 0}, b[] = {2, 9, 1, 0};
    printf("%d\n", Solvable(0, a, sizeof a / sizeof a[0]));
    memset(been, 0, sizeof been);
    printf("%d\n", Solvable(0, b, 4));
}
