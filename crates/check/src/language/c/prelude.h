/* Read before every file of a build. The submission's macros come later, so all that the adapter
 * uses after them begins with rowpuzzle_ or ROWPUZZLE_. */
#ifndef ROWPUZZLE_PRELUDE_H
#define ROWPUZZLE_PRELUDE_H

#include "recorder.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef long long rowpuzzle_long;

/* The call in progress: each argument's numbers, which follow their count, and the row's length. */
extern const int *rowpuzzle_values[];
extern int rowpuzzle_length;

/* Defined by the adapter. */
extern const int rowpuzzle_arity;
extern const int rowpuzzle_row_at;
extern const int rowpuzzle_is_squares;
rowpuzzle_long rowpuzzle_call(void);

/* Defined by the worker. An array has no room to spare, and lasts until the reply. */
void *rowpuzzle_array(int element_bytes, int count);
void *rowpuzzle_stdout(void);
void rowpuzzle_keep(long long square);
/* Begins the list that the call returned, and adds a position to it. */
void rowpuzzle_begin_list(void);
void rowpuzzle_add(long long position);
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

/* For a program whose main is run for each row. run_main.h has the rest. */
#define ROWPUZZLE_STOP_AT(n)
#define ROWPUZZLE_EXAMPLE rowpuzzle_values[rowpuzzle_row_at]
#define ROWPUZZLE_ROW {ROWPUZZLE_EXAMPLE, ROWPUZZLE_EXAMPLE + rowpuzzle_length}
#define ROWPUZZLE_SQUARE(i, spare) ((i) < rowpuzzle_length ? ROWPUZZLE_EXAMPLE[i] : (spare))
#define ROWPUZZLE_TWO(i, spare) ROWPUZZLE_SQUARE(i, spare), ROWPUZZLE_SQUARE(i + 1, spare)
#define ROWPUZZLE_EIGHT(i, s) ROWPUZZLE_TWO(i, s), ROWPUZZLE_TWO(i + 2, s), ROWPUZZLE_TWO(i + 4, s), ROWPUZZLE_TWO(i + 6, s)
#define ROWPUZZLE_SQUARES(s) {ROWPUZZLE_EIGHT(0, s), ROWPUZZLE_EIGHT(8, s), ROWPUZZLE_EIGHT(16, s), ROWPUZZLE_EIGHT(24, s)}
#define ROWPUZZLE_REFILL(x, spare)                                                                 \
    for (signed rowpuzzle_at = 0; rowpuzzle_at < 128; rowpuzzle_at++) x[rowpuzzle_at] = ROWPUZZLE_SQUARE(rowpuzzle_at, spare);
/* Gives a global the value that it had at first. */
#ifdef __cplusplus
#define ROWPUZZLE_RESTORE(x) { struct Saved { decltype(x) value; }; static Saved first = *(Saved *)&x; *(Saved *)&x = first; }
#else
#define ROWPUZZLE_RESTORE(x) {                                                                     \
    static char first[sizeof x], is_saved;                                                         \
    is_saved ? __builtin_memcpy(&x, first, sizeof x) : __builtin_memcpy(first, &x, sizeof x);      \
    is_saved = 1;                                                                                  \
}
#endif
#define ROWPUZZLE_RUN_MAIN(...)                                                                    \
    void rowpuzzle_main(void) {                                                                    \
        static char rowpuzzle_name[] = "main", *rowpuzzle_words[] = {rowpuzzle_name, 0};           \
        __VA_ARGS__                                                                                \
    }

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
