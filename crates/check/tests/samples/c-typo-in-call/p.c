#include <stdio.h>
#include <conio.h>
int Solvable(int s, int a[], int n) {
    if (s < 0 || s >= n || a[s] < 0) return 0;
    int k = a[s];
    a[s] = -1;
    return k == 0 || Solvabel(s + k, a, n) || Solvable(s - k, a, n);
}
