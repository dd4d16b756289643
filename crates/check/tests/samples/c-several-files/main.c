#include <stdio.h>
#include "Puzzle.h"

int main(void)
{
    int row[] = {1, 0};
    printf("%d\n", solvable(0, row, 2));
}
