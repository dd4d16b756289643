/* What the file of cases cannot say: pointers, buffers, batches and threads. */
#include <errno.h>
#include <pthread.h>
#include <rowpuzzle.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"

static const int32_t ROW[] = {3, 6, 4, 1, 3, 4, 2, 5, 3, 0};

static void null_pointers_are_errors(void) {
    bool solvable = true;
    size_t path[COUNT(ROW)], len = COUNT(ROW);
    CHECK(rowpuzzle_solvable(0, NULL, len, &solvable) == ROWPUZZLE_NULL_POINTER && !solvable);
    CHECK(rowpuzzle_solvable(0, ROW, len, NULL) == ROWPUZZLE_NULL_POINTER);
    CHECK(rowpuzzle_solvable_all(0, NULL, &len, 1, &solvable, NULL) == ROWPUZZLE_NULL_POINTER);
    CHECK(rowpuzzle_solvable_all(0, ROW, NULL, 1, &solvable, NULL) == ROWPUZZLE_NULL_POINTER);
    CHECK(rowpuzzle_solvable_all(0, ROW, &len, 1, NULL, NULL) == ROWPUZZLE_NULL_POINTER);
    CHECK(rowpuzzle_shortest_path(0, ROW, len, path, len, NULL) == ROWPUZZLE_NULL_POINTER);
    CHECK(rowpuzzle_shortest_path(0, ROW, len, NULL, 1, path) == ROWPUZZLE_NULL_POINTER);
    errno = 0;
    CHECK(!rowpuzzle_jump(NULL, 0) && errno == EINVAL);
}

static void a_negative_length_is_refused_unread(void) {
    bool solvable;
    CHECK(rowpuzzle_solvable(0, ROW, (size_t)-1, &solvable) == ROWPUZZLE_ROW_TOO_LONG);
    CHECK(rowpuzzle_explain(0, ROW, (size_t)-1, NULL, 0, NULL) == ROWPUZZLE_ROW_TOO_LONG);

    size_t len = COUNT(ROW);
    char text[1];
    CHECK(rowpuzzle_solvable_all(0, ROW, &len, (size_t)-1, &solvable, NULL) ==
          ROWPUZZLE_ROW_TOO_LONG);
    CHECK(rowpuzzle_solvable_all(0, ROW, &len, (unsigned)-1, &solvable, NULL) ==
          ROWPUZZLE_ROW_TOO_LONG);
    CHECK(rowpuzzle_explain(0, ROW, len, text, (size_t)-1, NULL) == ROWPUZZLE_ROW_TOO_LONG);
    CHECK(rowpuzzle_squares(4, text, (size_t)-1, NULL) == ROWPUZZLE_ROW_TOO_LONG);
}

static void jump_ends_its_row_at_the_first_zero(void) {
    const int32_t row[] = {1, 0, -1, 7};
    errno = 0;
    CHECK(rowpuzzle_jump(row, 0) && errno == 0);
    CHECK(!rowpuzzle_jump(row, 2) && errno == EINVAL);
}

static void a_batch_stops_at_its_first_bad_row(void) {
    const int32_t squares[] = {1, 0, /**/ 2, 0, /**/ 2, 9, 0, /**/ -1, 0, /**/ 1, 0};
    const size_t lens[] = {2, 2, 3, 2, 2};
    const bool expected[] = {true, false, true, false, false};
    bool answers[] = {false, true, false, true, true};
    size_t answered;
    CHECK(rowpuzzle_solvable_all(0, squares, lens, 5, answers, &answered) ==
          ROWPUZZLE_NEGATIVE_SQUARE);
    CHECK(answered == 3 && memcmp(answers, expected, sizeof answers) == 0);
    CHECK(rowpuzzle_solvable_all(0, NULL, NULL, 0, NULL, &answered) == ROWPUZZLE_OK);
    CHECK(answered == 0);
}

static void a_path_says_how_much_room_it_needs(void) {
    const size_t expected[] = {0, 3, 2, 6, 8, 5, 9};
    size_t path[7] = {42}, len;
    CHECK(rowpuzzle_shortest_path(0, ROW, 10, NULL, 0, &len) == ROWPUZZLE_BUFFER_TOO_SMALL);
    CHECK(len == 7);
    CHECK(rowpuzzle_shortest_path(0, ROW, 10, path, 6, &len) == ROWPUZZLE_BUFFER_TOO_SMALL);
    CHECK(path[0] == 42);
    CHECK(rowpuzzle_shortest_path(0, ROW, 10, path, 7, &len) == ROWPUZZLE_OK);
    CHECK(memcmp(path, expected, sizeof path) == 0);
}

enum { LONG_ROW = 10000000, SMALL_STACK = 256 * 1024, THREADS = 2 };

static void *solve_long_row(void *row) {
    bool solvable;
    return rowpuzzle_solvable(0, row, LONG_ROW, &solvable) == ROWPUZZLE_OK && solvable ? row : NULL;
}

static void threads_with_small_stacks_share_a_long_row(void) {
    int32_t *row = malloc(LONG_ROW * sizeof *row);
    for (size_t i = 0; i < LONG_ROW; i++) row[i] = i < LONG_ROW - 1;
    pthread_t threads[THREADS];
    pthread_attr_t small;
    CHECK(pthread_attr_init(&small) == 0 && pthread_attr_setstacksize(&small, SMALL_STACK) == 0);
    for (int i = 0; i < THREADS; i++) {
        CHECK(pthread_create(&threads[i], &small, solve_long_row, row) == 0);
    }
    for (int i = 0; i < THREADS; i++) {
        void *result = NULL;
        CHECK(pthread_join(threads[i], &result) == 0 && result == row);
    }
    pthread_attr_destroy(&small);
    free(row);
}

void run_solve_tests(void) {
    RUN(null_pointers_are_errors);
    RUN(a_negative_length_is_refused_unread);
    RUN(jump_ends_its_row_at_the_first_zero);
    RUN(a_batch_stops_at_its_first_bad_row);
    RUN(a_path_says_how_much_room_it_needs);
    RUN(threads_with_small_stacks_share_a_long_row);
}
