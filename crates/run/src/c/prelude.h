/* Read before every file of a build. The submission's macros come later, so all that the adapter
 * uses after them begins with rowpuzzle_ or ROWPUZZLE_. */
#ifndef ROWPUZZLE_PRELUDE_H
#define ROWPUZZLE_PRELUDE_H

#ifdef __cplusplus
extern "C" {
#endif

typedef long long rowpuzzle_long;

/* The input of the call in progress. For squares, the start is n. */
extern const int *rowpuzzle_input;
extern int rowpuzzle_length, rowpuzzle_start;

/* Defined by the adapter. */
rowpuzzle_long rowpuzzle_call(void);

/* Defined by the worker. An array has no room to spare, and lasts until the reply. */
void *rowpuzzle_array(int element_bytes);
/* Adds a square to the row as the call left it. Of two rows, the first that has changed counts. */
void rowpuzzle_begin_row(void);
void rowpuzzle_keep(long long square);
/* Begins the list that the call returned, and adds a position to it. */
void rowpuzzle_begin_list(void);
void rowpuzzle_add(long long position);
/* Gives the stack below its caller the value that unset variables are to have. */
void rowpuzzle_fill_stack(void);
void rowpuzzle_no_return(void) __attribute__((noreturn));

/* Defined nowhere, so that the link fails if a function that was left out is needed after all. */
void rowpuzzle_left_out(void) __attribute__((noreturn));
#define ROWPUZZLE_LEFT_OUT rowpuzzle_left_out();

#ifdef __cplusplus
}
#endif

/* Put before the closing brace of each of the solution's functions. */
#define ROWPUZZLE_NO_RETURN rowpuzzle_no_return();
#ifdef __cplusplus
#define ROWPUZZLE_ANY_RETURN return {};
#else
#define ROWPUZZLE_ANY_RETURN
#endif

/* What other compilers' headers bring in along the way, or their language has built in. */
#ifdef ROWPUZZLE_LENIENT
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define scanf_s scanf
#define printf_s printf
#ifdef __cplusplus
#include <algorithm>
#include <stdexcept>
#include <string>
#elif !defined ROWPUZZLE_OWN_BOOL
#include <stdbool.h>
#endif
#endif

/* What an online judge puts before a solution. */
#if defined ROWPUZZLE_JUDGE && defined __cplusplus
#include <array>
#include <bitset>
#include <deque>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <stack>
#include <unordered_map>
#include <unordered_set>
#include <vector>
using namespace std;
#endif

/* A function on its own, as practice sites take it. */
#if defined ROWPUZZLE_BARE && defined __cplusplus
#include "standins/genlib.h"
#include "standins/set.h"
#include "standins/vector.h"
#endif

#endif
