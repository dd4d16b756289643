#include <stdio.h>
#include <conio.h>
#define SIZE 10

typedef enum { false, true } bool;

bool walk(int at, int squares[], bool seen[])
{
    if (at < 0 || at >= SIZE || seen[at]) return false;
    if (at == SIZE - 1) return true;
    seen[at] = true;
    return walk(at + squares[at], squares, seen) || walk(at - squares[at], squares, seen);
}

bool Solvable(int start, int squares[])
{
    bool seen[SIZE] = {false};
    return walk(start, squares, seen);
}

void main()
{
    int squares[SIZE] = {3, 6, 4, 1, 3, 4, 2, 5, 3, 0};
    clrscr();
    printf("%d", Solvable(0, squares));
    getch();
}
