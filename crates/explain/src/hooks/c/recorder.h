/* What the hooks in our copy of a submission call. hooks/mod.rs says where they log. Like all that
 * is used after the submission's macros, these say `signed` for int. */
#ifndef ROWPUZZLE_RECORDER_H
#define ROWPUZZLE_RECORDER_H

#include <setjmp.h>

/* Stands for a value that is no whole number. */
#define ROWPUZZLE_NO_NUMBER (-2147483647 - 1)

#ifdef __cplusplus
extern "C" {
#endif

/* Where a case goes that has taken too many steps. */
extern jmp_buf rowpuzzle_stop;

/* Begins a case and returns its plain start. Adds a square to those watched for changes. */
int rowpuzzle_begin(int start);
void rowpuzzle_watch(const volatile void *square, int bytes);

int rowpuzzle_edit(int number);
int rowpuzzle_enter(int routine);
void rowpuzzle_leave(const int *routine);
void rowpuzzle_value(char letter, int value);
int rowpuzzle_step(int site);
int rowpuzzle_test(int site, int holds);

#ifdef __cplusplus
}

template <class T> auto rowpuzzle_number(const T &value, int) -> decltype(static_cast<int>(value)) {
    return static_cast<int>(value);
}
template <class T> int rowpuzzle_number(const T &, long) { return ROWPUZZLE_NO_NUMBER; }
#define ROWPUZZLE_NUMBER_IN(value) rowpuzzle_number(value, 0)

template <class T> T rowpuzzle_result(T value) {
    rowpuzzle_value('r', ROWPUZZLE_NUMBER_IN(value));
    return value;
}
#define ROWPUZZLE_RESULT rowpuzzle_result((
#define ROWPUZZLE_RESULT_END ))

#else

/* Class 1 is the integers, 2 to 4 are characters, enumerations and booleans. */
#define ROWPUZZLE_NUMBER_IN(value)                                                                 \
    ((signed)__builtin_choose_expr(__builtin_classify_type(value) <= 4, value, ROWPUZZLE_NO_NUMBER))
#define ROWPUZZLE_RESULT ({ __auto_type rowpuzzle_returned = (
#define ROWPUZZLE_RESULT_END                                                                       \
    ); rowpuzzle_value('r', ROWPUZZLE_NUMBER_IN(rowpuzzle_returned)); rowpuzzle_returned; })

#endif

/* A case that is stopped leaves a row of no squares, which no right call does. */
#define ROWPUZZLE_BEGIN(start)                                                                     \
    start = rowpuzzle_begin(start);                                                                \
    if (setjmp(rowpuzzle_stop)) return rowpuzzle_begin_row(), 0;
#define ROWPUZZLE_WATCH(row, length)                                                               \
    for (signed rowpuzzle_at = 0; rowpuzzle_at < length; rowpuzzle_at++)                           \
        rowpuzzle_watch(&row[rowpuzzle_at], sizeof row[0])
#define ROWPUZZLE_ENTER(routine)                                                                   \
    const signed rowpuzzle_routine __attribute__((cleanup(rowpuzzle_leave))) = rowpuzzle_enter(routine);
#define ROWPUZZLE_ARGUMENT(name) rowpuzzle_value('a', ROWPUZZLE_NUMBER_IN(name));

#endif
