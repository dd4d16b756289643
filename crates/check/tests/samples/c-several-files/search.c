#include "puzzle.h"

int search(int at, int *squares, int count, char *seen)
{
    if (at < 0 || at >= count || seen[at]++) return 0;
    return !squares[at] || search(at + squares[at], squares, count, seen) || search(at - squares[at], squares, count, seen);
}
