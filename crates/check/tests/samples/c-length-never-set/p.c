#include <stdio.h>
int n;
int jump(int a[], int i) {
    if (i < 0 || i >= n || a[i] == -1) return 0;
    if (a[i] == 0) return 1;
    int d = a[i]; a[i] = -1;
    return jump(a, i + d) || jump(a, i - d);
}
int main(void) { int a[] = {3,2,3,1,6,2,5,1,0}; int n = 9; printf("%d of %d\n", jump(a, 0), n); }
