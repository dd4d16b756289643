#ifndef PUZZLE_H
#define PUZZLE_H
#include <stddef.h>
int solvable(int start, int *squares, size_t count);
int search(int at, int *squares, int count, char *seen);
#endif
