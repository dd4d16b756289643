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

#include ROWPUZZLE_SOURCE

/* From here on `signed` stands for int, which contest habits redefine as long long. */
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

const signed rowpuzzle_row_at = ROWPUZZLE_ROW_AT;
const signed rowpuzzle_arity = ROWPUZZLE_ARITY;

#ifdef ROWPUZZLE_SOLVES

const signed rowpuzzle_is_squares = 0;

signed rowpuzzle_call(void) {
    ROWPUZZLE_ARGUMENTS
    signed rowpuzzle_answer = ROWPUZZLE_CALL ? 1 : 0;
    ROWPUZZLE_KEEP_ROW
    return rowpuzzle_answer;
}

#else

const signed rowpuzzle_is_squares = 1;

signed rowpuzzle_call(void) {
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
