/* A program written against releases 0.1.0 and 0.2.0. It must go on compiling, and get the same
 * answers. */
#include <rowpuzzle.h>
#include <string.h>

#include "check.h"

/* The released prototypes: one that the header contradicts does not compile. */
rowpuzzle_status rowpuzzle_solvable(size_t, const int32_t *, size_t, bool *);
bool rowpuzzle_jump(const int32_t *, int32_t);
rowpuzzle_status rowpuzzle_solvable_all(size_t, const int32_t *, const size_t *, size_t, bool *,
                                        size_t *);
rowpuzzle_status rowpuzzle_shortest_path(size_t, const int32_t *, size_t, size_t *, size_t,
                                         size_t *);
rowpuzzle_status rowpuzzle_explain(size_t, const int32_t *, size_t, char *, size_t, size_t *);
rowpuzzle_status rowpuzzle_squares(int32_t, char *, size_t, size_t *);
rowpuzzle_status rowpuzzle_compare(bool (*)(int32_t, int32_t *, size_t, void *), void *, bool *,
                                   char *, size_t);
rowpuzzle_status rowpuzzle_compare_isolated(bool (*)(int32_t, int32_t *, size_t, void *), void *,
                                            bool *, char *, size_t);
const char *rowpuzzle_status_message(rowpuzzle_status);

static void the_released_statuses_keep_their_numbers(void) {
    const rowpuzzle_status in_order[] = {
        ROWPUZZLE_OK,            ROWPUZZLE_NULL_POINTER,    ROWPUZZLE_EMPTY_ROW,
        ROWPUZZLE_ROW_TOO_LONG,  ROWPUZZLE_NEGATIVE_SQUARE, ROWPUZZLE_LAST_NOT_ZERO,
        ROWPUZZLE_START_OUTSIDE, ROWPUZZLE_N_BELOW_ONE,     ROWPUZZLE_BUFFER_TOO_SMALL,
        ROWPUZZLE_INTERNAL_ERROR, ROWPUZZLE_OUT_OF_MEMORY,  ROWPUZZLE_NO_CHILD_PROCESS};
    for (size_t number = 0; number < COUNT(in_order); number++) {
        CHECK((size_t)in_order[number] == number);
    }
}

static bool by_jump(int32_t start, int32_t *squares, size_t len, void *context) {
    (void)len;
    *(bool *)context = true;
    return rowpuzzle_jump(squares, start);
}

static void the_released_functions_keep_their_answers(void) {
    const int32_t row[] = {3, 1, 2, 0};
    const size_t len = COUNT(row);
    const rowpuzzle_solver solver = by_jump;
    bool yes = false, called = false;
    size_t path[4], count;
    char text[4096];
    CHECK(rowpuzzle_solvable(1, row, len, &yes) == ROWPUZZLE_OK && yes);
    CHECK(rowpuzzle_jump(row, 1));
    CHECK(rowpuzzle_solvable_all(1, row, &len, 1, &yes, &count) == ROWPUZZLE_OK && yes && count == 1);
    CHECK(rowpuzzle_shortest_path(1, row, len, path, 4, &count) == ROWPUZZLE_OK);
    CHECK(count == 3 && path[0] == 1 && path[1] == 0 && path[2] == 3);
    CHECK(rowpuzzle_explain(1, row, len, text, sizeof text, &count) == ROWPUZZLE_OK);
    CHECK(strstr(text, "2 moves") && count == strlen(text) + 1);
    CHECK(rowpuzzle_squares(4, text, sizeof text, NULL) == ROWPUZZLE_OK);
    CHECK(strcmp(text, "9, 1, 4, 16") == 0);
    CHECK(rowpuzzle_compare(solver, &called, &yes, text, sizeof text) == ROWPUZZLE_OK);
    CHECK(yes && called);
    CHECK(strstr(rowpuzzle_status_message(ROWPUZZLE_EMPTY_ROW), "empty"));
}

static void the_isolated_comparison_keeps_the_solver_out_of_this_process(void) {
    bool agrees = false, called = false;
    char text[4096];
    const rowpuzzle_status status =
        rowpuzzle_compare_isolated(by_jump, &called, &agrees, text, sizeof text);
#ifdef _WIN32
    CHECK(status == ROWPUZZLE_NO_CHILD_PROCESS);
#else
    CHECK(status == ROWPUZZLE_OK && agrees);
#endif
    CHECK(!called);
}

void run_release_tests(void) {
    RUN(the_released_statuses_keep_their_numbers);
    RUN(the_released_functions_keep_their_answers);
    RUN(the_isolated_comparison_keeps_the_solver_out_of_this_process);
}
