/* The functions that answer with text. */
#include <rowpuzzle.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"

static void squares_fits_every_capacity(void) {
    const char whole[] = "49, 25, 9, 1, 4, 16, 36";
    for (size_t capacity = 1; capacity <= sizeof whole; capacity++) {
        char *text = malloc(capacity);
        size_t needed;
        rowpuzzle_status status = rowpuzzle_squares(7, text, capacity, &needed);
        CHECK(status == (capacity < sizeof whole ? ROWPUZZLE_BUFFER_TOO_SMALL : ROWPUZZLE_OK));
        CHECK(needed == sizeof whole);
        CHECK(strlen(text) == capacity - 1 && strncmp(text, whole, capacity - 1) == 0);
        free(text);
    }
}

static void squares_needs_a_positive_n(void) {
    char text[8] = "stale";
    CHECK(rowpuzzle_squares(0, text, sizeof text, NULL) == ROWPUZZLE_N_BELOW_ONE && !text[0]);
    CHECK(rowpuzzle_squares(1, NULL, 8, NULL) == ROWPUZZLE_NULL_POINTER);
}

static void the_largest_squares_is_measured_without_being_written(void) {
    size_t needed;
    CHECK(rowpuzzle_squares(INT32_MAX, NULL, 0, &needed) == ROWPUZZLE_BUFFER_TOO_SMALL);
    CHECK(needed > INT32_MAX);
}

static void an_explanation_fits_the_size_that_it_asked_for(void) {
    const int32_t row[] = {3, 1, 2, 3, 0};
    size_t needed;
    CHECK(rowpuzzle_explain(0, row, 5, NULL, 0, &needed) == ROWPUZZLE_BUFFER_TOO_SMALL);
    char *text = malloc(needed);
    CHECK(rowpuzzle_explain(0, row, 5, text, needed, NULL) == ROWPUZZLE_OK);
    CHECK(strlen(text) + 1 == needed);
    free(text);
}

static void explain_names_the_position_and_value_at_fault(void) {
    const int32_t row[] = {1, 1, -7, 0};
    char text[200];
    CHECK(rowpuzzle_explain(0, row, 4, text, sizeof text, NULL) == ROWPUZZLE_NEGATIVE_SQUARE);
    CHECK(strstr(text, "position 2") && strstr(text, "-7"));
}

static void every_status_has_a_message_of_its_own(void) {
    const char *unknown = rowpuzzle_status_message((rowpuzzle_status)-12345);
    CHECK(strstr(unknown, "unknown"));
    for (int status = ROWPUZZLE_OK; status <= ROWPUZZLE_NO_CHILD_PROCESS; status++) {
        CHECK(strcmp(rowpuzzle_status_message((rowpuzzle_status)status), unknown) != 0);
    }
}

void run_text_tests(void) {
    RUN(squares_fits_every_capacity);
    RUN(squares_needs_a_positive_n);
    RUN(the_largest_squares_is_measured_without_being_written);
    RUN(an_explanation_fits_the_size_that_it_asked_for);
    RUN(explain_names_the_position_and_value_at_fault);
    RUN(every_status_has_a_message_of_its_own);
}
