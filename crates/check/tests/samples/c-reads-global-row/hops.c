#include <stdio.h>

int n, squares[20], seen[20];

int hop(int at) {
    if (at < 0 || at >= n || seen[at]) return 0;
    seen[at] = 1;
    return at == n - 1 || hop(at + squares[at]) || hop(at - squares[at]);
}

int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &squares[i]);
    puts(hop(0) ? "yes" : "no");
}
