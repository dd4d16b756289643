#include <stdio.h>
#define N 10
int board[N] = {3, 6, 4, 1, 3, 4, 2, 5, 3, 0};
int been[N];
int move(int at) {
    if (at < 0 || at >= N || been[at]) return 0;
    been[at] = 1;
    return at == N - 1 || move(at + board[at]) || move(at - board[at]);
}
int main(void) {
    printf("%d\n", move(0));
}
