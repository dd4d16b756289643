/* Makes the call, which the checker writes into call.h. This is compiled as C or as C++, with the
 * submission included so that static functions can be reached. Here `signed` stands for int, which
 * contest habits redefine as long long; the row has the type that the submission means by int. */
#include "prelude.h"

#if defined __cplusplus && defined ROWPUZZLE_PRINTS
#include <iostream>
#endif

#ifdef ROWPUZZLE_PACKED_VECTOR
#include "packed_vector.h"
#endif

#ifdef __cplusplus
/* An answer is a container, an array that ends with -1, or a number. */
template <class T> auto rowpuzzle_take(const T &path, char) -> decltype(path.begin(), rowpuzzle_long()) {
    rowpuzzle_begin_list();
    for (auto position : path) rowpuzzle_add(position);
    return 0;
}
template <class T> rowpuzzle_long rowpuzzle_take(T *path, int) {
    rowpuzzle_begin_list();
    for (; path && *path != -1; path++) rowpuzzle_add(*path);
    return 0;
}
inline rowpuzzle_long rowpuzzle_take(rowpuzzle_long number, ...) { return number; }
#define ROWPUZZLE_ANSWER(...) rowpuzzle_answer = rowpuzzle_take((__VA_ARGS__), '0');
#else
enum { ROWPUZZLE_POINTER_CLASS = 5 };
#define ROWPUZZLE_ANSWER(...)                                                                      \
    __auto_type rowpuzzle_value = (__VA_ARGS__);                                                   \
    rowpuzzle_answer = (rowpuzzle_long)rowpuzzle_value;                                            \
    if (__builtin_classify_type(rowpuzzle_value) == ROWPUZZLE_POINTER_CLASS) {                     \
        rowpuzzle_begin_list();                                                                    \
        for (int *rowpuzzle_at = (int *)rowpuzzle_answer; rowpuzzle_at && *rowpuzzle_at != -1;)    \
            rowpuzzle_add(*rowpuzzle_at++);                                                        \
    }
#endif
#define ROWPUZZLE_PRINT(...) std::cout << (__VA_ARGS__);
#define ROWPUZZLE_RUN(...) __VA_ARGS__;
#define ROWPUZZLE_UP_TO(count) for (signed rowpuzzle_at = 0; rowpuzzle_at < (signed)(count); rowpuzzle_at++)

#include "source.h"

#if defined __cplusplus && defined ROWPUZZLE_LIST
#include <vector>
#endif

/* C takes these for warnings, and a call with its arguments in the wrong order would then crash. */
#ifndef __cplusplus
#pragma GCC diagnostic error "-Wimplicit-function-declaration"
#pragma GCC diagnostic error "-Wincompatible-pointer-types"
#pragma GCC diagnostic error "-Wint-conversion"
#endif

rowpuzzle_long rowpuzzle_call(void) {
    rowpuzzle_long rowpuzzle_answer = 0;
    const signed rowpuzzle_count = rowpuzzle_length;
    int rowpuzzle_n __attribute__((unused)) = rowpuzzle_start;
#ifdef ROWPUZZLE_ROW
    int *rowpuzzle_row = (int *)rowpuzzle_array(sizeof(int));
    ROWPUZZLE_UP_TO(rowpuzzle_count) rowpuzzle_row[rowpuzzle_at] = rowpuzzle_input[rowpuzzle_at];
#endif
#if defined __cplusplus && defined ROWPUZZLE_COURSE_VECTOR
    Vector<int> rowpuzzle_list;
    ROWPUZZLE_UP_TO(rowpuzzle_count) rowpuzzle_list.add(rowpuzzle_input[rowpuzzle_at]);
#elif defined __cplusplus && defined ROWPUZZLE_LIST
    std::vector<int> rowpuzzle_list(rowpuzzle_input, rowpuzzle_input + rowpuzzle_count);
#endif
#ifndef __OPTIMIZE__
    rowpuzzle_fill_stack();
#endif
    {
#include "call.h"
    }
#ifdef ROWPUZZLE_ROW
    rowpuzzle_begin_row();
    ROWPUZZLE_UP_TO(rowpuzzle_count) rowpuzzle_keep(rowpuzzle_row[rowpuzzle_at]);
#endif
#if defined __cplusplus && defined ROWPUZZLE_LIST
    rowpuzzle_begin_row();
    ROWPUZZLE_UP_TO(rowpuzzle_list.size()) rowpuzzle_keep(rowpuzzle_list[rowpuzzle_at]);
#endif
#if defined __cplusplus && defined ROWPUZZLE_PRINTS
    std::cout.flush();
#endif
    return rowpuzzle_answer;
}
