/* Stands in for the console headers of Windows compilers, and for Visual Studio's precompiled
 * ones. No key is ever pressed. */
#ifndef ROWPUZZLE_CONIO_H
#define ROWPUZZLE_CONIO_H

#include <stdio.h>
#include <stdlib.h>

typedef char _TCHAR;
#define _tmain main

static inline int getch(void) { return EOF; }
static inline int _getch(void) { return EOF; }
static inline int getche(void) { return EOF; }
static inline int _getche(void) { return EOF; }
static inline int kbhit(void) { return 0; }
static inline int _kbhit(void) { return 0; }
static inline void clrscr(void) {}

#endif
