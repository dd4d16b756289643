#include <stdlib.h>
#include "puzzle.h"

int solvable(int start, int *squares, size_t count)
{
    return search(start, squares, count, calloc(count, 1));
}
