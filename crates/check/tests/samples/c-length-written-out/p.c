#include <stdio.h>
int Solvable(int start, int squares[]) {
    if (start < 0 || start > 9 || squares[start] < 0) return 0;
    if (start == 9) return 1;
    int k = squares[start];
    squares[start] = -1;
    return Solvable(start + k, squares) || Solvable(start - k, squares);
}
int main(void) {
    int squares[] = {3, 6, 4, 1, 3, 4, 2, 5, 3, 0};
    printf("%d\n", Solvable(0, squares));
}
