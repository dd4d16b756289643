#include <stdio.h>

bool f(char *a, const long *b, int c, int d)
{
    if (d < 0 || d > c || a[d]) return false;
    a[d] = 1;
    return d == c || f(a, b, c, d + *(b + d)) || f(a, b, c, d - *(b + d));
}

int main(void)
{
    long row[] = {3, 2, 1, 3, 0};
    char marks[5] = {0};
    printf("%d\n", f(marks, row, 4, 0));
}
