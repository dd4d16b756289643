/* Holding hand-written functions against the engine. */
#include <rowpuzzle.h>
#include <string.h>

#include "check.h"

/* Right, and leaves its marks in the row. `context` counts the calls. */
static bool marking(int32_t at, int32_t *squares, size_t len, void *context) {
    ++*(long *)context;
    if (at < 0 || (size_t)at >= len || squares[at] < 0) return false;
    if ((size_t)at == len - 1) return true;
    int32_t jump = squares[at];
    squares[at] = -1;
    return marking(at + jump, squares, len, context) || marking(at - jump, squares, len, context);
}

static bool right_only(int32_t at, int32_t *squares, size_t len, void *context) {
    if ((size_t)at >= len - 1) return (size_t)at == len - 1;
    return right_only(at + squares[at], squares, len, context);
}

static void a_right_solver_agrees(void) {
    long calls = 0;
    bool agrees = false;
    CHECK(rowpuzzle_compare(marking, &calls, &agrees, NULL, 0) == ROWPUZZLE_OK);
    CHECK(agrees && calls > 50000);
}

static void a_wrong_solver_gets_a_report(void) {
    bool agrees = true;
    char report[4096];
    CHECK(rowpuzzle_compare(right_only, NULL, &agrees, report, sizeof report) == ROWPUZZLE_OK);
    CHECK(!agrees && strstr(report, "expected true") && strstr(report, "right-only"));
}

static void a_short_buffer_cuts_the_report_and_keeps_the_verdict(void) {
    bool agrees = true;
    char report[6];
    CHECK(rowpuzzle_compare(right_only, NULL, &agrees, report, sizeof report) == ROWPUZZLE_OK);
    CHECK(!agrees && strlen(report) == 5);
}

static void compare_refuses_null_pointers(void) {
    bool agrees = true;
    CHECK(rowpuzzle_compare(NULL, NULL, &agrees, NULL, 0) == ROWPUZZLE_NULL_POINTER && !agrees);
    CHECK(rowpuzzle_compare(right_only, NULL, NULL, NULL, 0) == ROWPUZZLE_NULL_POINTER);
    CHECK(rowpuzzle_compare(right_only, NULL, &agrees, NULL, 1) == ROWPUZZLE_NULL_POINTER);
}

void run_compare_tests(void) {
    RUN(a_right_solver_agrees);
    RUN(a_wrong_solver_gets_a_report);
    RUN(a_short_buffer_cuts_the_report_and_keeps_the_verdict);
    RUN(compare_refuses_null_pointers);
}
