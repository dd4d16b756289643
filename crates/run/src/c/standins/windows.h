/* Stands in for as much of windows.h as a console exercise uses. Nothing ever waits. */
#ifndef ROWPUZZLE_WINDOWS_H
#define ROWPUZZLE_WINDOWS_H

#include <stdlib.h>
#include <string.h>

typedef int BOOL;
#define FALSE 0
#define TRUE 1

static inline void Sleep(unsigned long milliseconds) { (void)milliseconds; }

#endif
