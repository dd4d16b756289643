/* Calls the submission's function. It is compiled as C or as C++, with the submission included so
 * that static functions can be reached. The checker writes call.h for each submission, in terms of
 * the macros below. In each, `n` numbers a parameter and the rest is its type. */
#include "prelude.h"

#include "call.h"

#if defined __cplusplus && !defined ROWPUZZLE_SOLVES
#include <iostream>
#endif

#ifdef ROWPUZZLE_PACKED_VECTOR
#include "packed_vector.h"
#endif

/* In these macros and below, `signed` stands for int, which contest habits redefine as long long. */
#define ROWPUZZLE_COUNT(n) rowpuzzle_values[n][-1]
#define ROWPUZZLE_EACH(n) for (signed rowpuzzle_at = 0; rowpuzzle_at < ROWPUZZLE_COUNT(n); rowpuzzle_at++)

#define ROWPUZZLE_NUMBER(n, ...) __VA_ARGS__ rowpuzzle_##n = (__VA_ARGS__)rowpuzzle_values[n][0];
#define ROWPUZZLE_EMPTY(n, ...) __VA_ARGS__ rowpuzzle_##n;
#define ROWPUZZLE_NULL(n, ...) __VA_ARGS__ *rowpuzzle_##n = 0;
#define ROWPUZZLE_FILE(n, ...) __VA_ARGS__ *rowpuzzle_##n = (__VA_ARGS__ *)rowpuzzle_stdout();
#define ROWPUZZLE_STREAM(n, ...) __VA_ARGS__ &rowpuzzle_##n = std::cout;
#define ROWPUZZLE_ARRAY(n, ...)                                                                    \
    __VA_ARGS__ *rowpuzzle_##n = (__VA_ARGS__ *)rowpuzzle_array(sizeof(__VA_ARGS__), ROWPUZZLE_COUNT(n)); \
    ROWPUZZLE_EACH(n) rowpuzzle_##n[rowpuzzle_at] = (__VA_ARGS__)rowpuzzle_values[n][rowpuzzle_at];
#define ROWPUZZLE_CONTAINER(n, ...)                                                                \
    __VA_ARGS__ rowpuzzle_##n(rowpuzzle_values[n], rowpuzzle_values[n] + ROWPUZZLE_COUNT(n));

#define ROWPUZZLE_KEEP_ARRAY(n) ROWPUZZLE_EACH(n) rowpuzzle_keep(rowpuzzle_##n[rowpuzzle_at]);
#define ROWPUZZLE_KEEP_CONTAINER(n) for (auto rowpuzzle_square : rowpuzzle_##n) rowpuzzle_keep(rowpuzzle_square);

#define ROWPUZZLE_WATCH(square) rowpuzzle_watch(&square, sizeof square);
#define ROWPUZZLE_WATCH_ARRAY(n) if (rowpuzzle_steps) ROWPUZZLE_EACH(n) ROWPUZZLE_WATCH(rowpuzzle_##n[rowpuzzle_at])
#define ROWPUZZLE_WATCH_CONTAINER(n) if (rowpuzzle_steps) for (auto &rowpuzzle_square : rowpuzzle_##n) ROWPUZZLE_WATCH(rowpuzzle_square)

/* These give the global `x` a value. Our copy declares an array with room for any row. */
#define ROWPUZZLE_ASSIGN_NUMBER(n, x) x = (__typeof__(x))rowpuzzle_values[n][0];
#define ROWPUZZLE_ASSIGN_EMPTY(n, x) x = decltype(x)();
#define ROWPUZZLE_ASSIGN_NUMBERS(n, x)                                                             \
    ROWPUZZLE_MAKE_ROOM(n, x)                                                                      \
    ROWPUZZLE_EACH(n) x[rowpuzzle_at] = rowpuzzle_values[n][rowpuzzle_at];
#define ROWPUZZLE_KEEP_GLOBAL(n, x) ROWPUZZLE_EACH(n) rowpuzzle_keep(x[rowpuzzle_at]);
#define ROWPUZZLE_WATCH_GLOBAL(n, x) if (rowpuzzle_steps) ROWPUZZLE_EACH(n) ROWPUZZLE_WATCH(x[rowpuzzle_at])
#ifdef __cplusplus
template <class T, unsigned long long N> void rowpuzzle_make_room(T (&x)[N], int) { __builtin_memset(x, 0, 128 * sizeof(T)); }
template <class T> void rowpuzzle_make_room(T *&x, int n) { x = (T *)rowpuzzle_array(sizeof(T), ROWPUZZLE_COUNT(n)); }
template <class T> void rowpuzzle_make_room(T &x, long n) { x = T(rowpuzzle_values[n], rowpuzzle_values[n] + ROWPUZZLE_COUNT(n)); }
#define ROWPUZZLE_MAKE_ROOM(n, x) rowpuzzle_make_room(x, n);
#else
#define ROWPUZZLE_MAKE_ROOM(n, x)                                                                  \
    if (__builtin_types_compatible_p(__typeof__(x), __typeof__(&x[0])))                            \
        *(void **)&x = rowpuzzle_array(sizeof x[0], ROWPUZZLE_COUNT(n));                           \
    else __builtin_memset(x, 0, 128 * sizeof x[0]);
#endif

/* The ways in which a function hands back its answer. */
#define ROWPUZZLE_RETURNS_NUMBER rowpuzzle_answer = (rowpuzzle_long)(ROWPUZZLE_CALL);
#define ROWPUZZLE_LIST(array, ...)                                                                 \
    rowpuzzle_begin_list();                                                                        \
    for (signed rowpuzzle_at = 0; array && (__VA_ARGS__); rowpuzzle_at++) rowpuzzle_add(array[rowpuzzle_at]);
#define ROWPUZZLE_RETURNS_CONTAINER                                                                \
    rowpuzzle_begin_list();                                                                        \
    for (auto rowpuzzle_position : ROWPUZZLE_CALL) rowpuzzle_add(rowpuzzle_position);
#define ROWPUZZLE_RETURNS_POINTER(...)                                                             \
    __typeof__(ROWPUZZLE_CALL) rowpuzzle_path = ROWPUZZLE_CALL;                                    \
    ROWPUZZLE_LIST(rowpuzzle_path, __VA_ARGS__)
#define ROWPUZZLE_RETURNS_ENDED_ARRAY ROWPUZZLE_RETURNS_POINTER(rowpuzzle_path[rowpuzzle_at] != -1)
#define ROWPUZZLE_RETURNS_SIZED_ARRAY(n) ROWPUZZLE_RETURNS_POINTER(rowpuzzle_at < (signed)*rowpuzzle_##n)
#define ROWPUZZLE_FILLS_ARRAY(n) ROWPUZZLE_RETURNS_NUMBER ROWPUZZLE_LIST(rowpuzzle_##n, rowpuzzle_at < rowpuzzle_answer)

#ifdef ROWPUZZLE_WATCHES
#include "run_main.h"
#endif

#include "source.h"

const signed rowpuzzle_row_at = ROWPUZZLE_ROW_AT;
const signed rowpuzzle_arity = ROWPUZZLE_ARITY;

#ifdef ROWPUZZLE_WATCHES

const signed rowpuzzle_is_squares = 0;

rowpuzzle_long rowpuzzle_call(void) {
#if ROWPUZZLE_WATCHES
    rowpuzzle_begin_list();
    ROWPUZZLE_KEEP_ROW
#endif
    if (!rowpuzzle_reach(rowpuzzle_values[ROWPUZZLE_ARITY - 1][0]) && !ROWPUZZLE_WATCHES) __builtin_abort();
    return rowpuzzle_answered;
}

#elif defined ROWPUZZLE_SOLVES

const signed rowpuzzle_is_squares = 0;

rowpuzzle_long rowpuzzle_call(void) {
    ROWPUZZLE_ARGUMENTS
    rowpuzzle_long rowpuzzle_answer = 0;
    ROWPUZZLE_WATCH_ROW
    ROWPUZZLE_ANSWER
    ROWPUZZLE_KEEP_ROW
    return rowpuzzle_answer;
}

#else

const signed rowpuzzle_is_squares = 1;

rowpuzzle_long rowpuzzle_call(void) {
    ROWPUZZLE_ARGUMENTS
#ifdef ROWPUZZLE_RETURNS_SQUARES
    std::cout << ROWPUZZLE_CALL;
#else
    ROWPUZZLE_CALL;
#endif
#ifdef __cplusplus
    std::cout.flush();
#endif
    return 0;
}

#endif
