/* What recorder.h declares. record/log.rs describes its log. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "recorder.h"

/* Watching our own code would only slow down the build and the run. */
#define UNWATCHED __attribute__((no_sanitize("address", "undefined")))

enum { MOST_WATCHED = 1000 };

static FILE *step_log;
static int most_steps, step_count, watched_count, is_output_watched;
static long output_began, output_bytes;
static struct { const volatile void *at; int bytes, value; } watched[MOST_WATCHED];

UNWATCHED static int square_at(int index) {
    const volatile void *at = watched[index].at;
    switch (watched[index].bytes) {
    case sizeof(char): return *(const volatile signed char *)at;
    case sizeof(short): return *(const volatile short *)at;
    case sizeof(int): return *(const volatile int *)at;
    default: return (int)*(const volatile long long *)at;
    }
}

UNWATCHED static void stop_recording(void) {
    fputs("l\n", step_log);
    fflush(step_log);
    _exit(0);
}

UNWATCHED static void note_changes(void) {
    for (int at = 0; at < watched_count; at++)
        if (square_at(at) != watched[at].value) fprintf(step_log, "w %d %d\n", at, watched[at].value = square_at(at));
    if (is_output_watched && ftell(stdout) - output_began != output_bytes)
        fprintf(step_log, "w %ld -\n", output_bytes = ftell(stdout) - output_began);
}

/* Each line is written at once, since the next step may be a crash. */
UNWATCHED static void note(char letter, int first, int second) {
    if (!step_log) return;
    note_changes();
    if (first == ROWPUZZLE_NO_NUMBER) fprintf(step_log, "%c -\n", letter);
    else fprintf(step_log, "%c %d %d\n", letter, first, second);
    fflush(step_log);
    if (++step_count >= most_steps) stop_recording();
}

UNWATCHED void rowpuzzle_begin(int watches_output) {
    if (!step_log && !(step_log = fopen(getenv("ROWPUZZLE_RECORD"), "ab"))) _exit(1);
    most_steps = atoi(getenv("ROWPUZZLE_STEPS"));
    is_output_watched = watches_output;
    step_count = watched_count = 0;
    output_began = ftell(stdout);
    output_bytes = 0;
    fputs("b\n", step_log);
    fflush(step_log);
}

UNWATCHED void rowpuzzle_watch(const volatile void *square, int bytes) {
    if (watched_count == MOST_WATCHED) return;
    watched[watched_count].at = square;
    watched[watched_count].bytes = bytes;
    watched[watched_count].value = square_at(watched_count);
    watched_count++;
}

UNWATCHED int rowpuzzle_enter(int routine) {
    note('e', routine, 0);
    return routine;
}

UNWATCHED void rowpuzzle_leave(const int *routine) {
    note('x', 0, 0);
    (void)routine;
}

UNWATCHED void rowpuzzle_value(char letter, int value) { note(letter, value, 0); }

UNWATCHED int rowpuzzle_step(int site) {
    note('s', site, 0);
    return site;
}

UNWATCHED int rowpuzzle_test(int site, int holds) {
    note('t', site, holds);
    return holds;
}

UNWATCHED int rowpuzzle_choice(int site, int holds) {
    rowpuzzle_step(holds ? site : site + 1);
    return holds;
}

#ifdef __linux__
#ifdef __cplusplus
extern "C" {
#endif
const char *__asan_get_report_description(void) __attribute__((weak));

/* A process that records needs no stack trace, which is most of what a crash costs. */
UNWATCHED void __asan_on_error(void) {
    if (!step_log) return;
    fprintf(stderr, "\nSUMMARY: AddressSanitizer: %s\n", __asan_get_report_description());
    _exit(1);
}
#ifdef __cplusplus
}
#endif
#endif
