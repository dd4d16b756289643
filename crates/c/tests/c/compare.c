/* Holding hand-written functions against the engine. */
#include <rowpuzzle.h>
#include <string.h>

#include "check.h"

/* Right, and overwrites the squares that it visits. `context` counts the calls. */
static bool overwriting(int32_t at, int32_t *squares, size_t len, void *context) {
    ++*(long *)context;
    if (at < 0 || (size_t)at >= len || squares[at] < 0) return false;
    if ((size_t)at == len - 1) return true;
    int32_t jump = squares[at];
    squares[at] = -1;
    return overwriting(at + jump, squares, len, context) || overwriting(at - jump, squares, len, context);
}

static bool right_only(int32_t at, int32_t *squares, size_t len, void *context) {
    if ((size_t)at >= len - 1) return (size_t)at == len - 1;
    return right_only(at + squares[at], squares, len, context);
}

static void a_right_solver_agrees(void) {
    long calls = 0;
    bool agrees = false;
    CHECK(rowpuzzle_compare(overwriting, &calls, &agrees, NULL, 0) == ROWPUZZLE_OK);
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

typedef struct {
    bool agrees, untouched;
    char report[4096];
} outputs;

static bool reads_the_outputs(int32_t at, int32_t *squares, size_t len, void *context) {
    outputs *shared = context;
    shared->untouched &= shared->agrees && strcmp(shared->report, "mine") == 0;
    return right_only(at, squares, len, NULL);
}

static void the_outputs_are_written_after_the_last_call(void) {
    outputs shared = {true, true, "mine"};
    CHECK(rowpuzzle_compare(reads_the_outputs, &shared, &shared.agrees, shared.report,
                            sizeof shared.report) == ROWPUZZLE_OK);
    CHECK(shared.untouched && !shared.agrees && strstr(shared.report, "right-only"));
}

static void a_negative_capacity_is_refused_before_any_call(void) {
    long calls = 0;
    bool agrees = true;
    char report[] = "mine";
    CHECK(rowpuzzle_compare(overwriting, &calls, &agrees, report, (size_t)-1) ==
          ROWPUZZLE_ROW_TOO_LONG);
    CHECK(calls == 0 && !agrees && strcmp(report, "mine") == 0);
}

/* What kills a child is tested from an installed prefix, without sanitizers. */
static void an_isolated_solver_gets_the_same_report(void) {
    bool agrees = true;
    char report[4096], expected[4096];
    rowpuzzle_status status = rowpuzzle_compare_isolated(right_only, NULL, &agrees, report, 4096);
#ifdef _WIN32
    (void)expected;
    CHECK(status == ROWPUZZLE_NO_CHILD_PROCESS && !agrees);
#else
    CHECK(status == ROWPUZZLE_OK && !agrees);
    CHECK(rowpuzzle_compare(right_only, NULL, &agrees, expected, 4096) == ROWPUZZLE_OK);
    CHECK(strcmp(report, expected) == 0);
#endif
    CHECK(rowpuzzle_compare_isolated(NULL, NULL, &agrees, NULL, 0) == ROWPUZZLE_NULL_POINTER);
}

void run_compare_tests(void) {
    RUN(an_isolated_solver_gets_the_same_report);
    RUN(a_right_solver_agrees);
    RUN(a_wrong_solver_gets_a_report);
    RUN(a_short_buffer_cuts_the_report_and_keeps_the_verdict);
    RUN(compare_refuses_null_pointers);
    RUN(the_outputs_are_written_after_the_last_call);
    RUN(a_negative_capacity_is_refused_before_any_call);
}
