/* The part of worker.c that recorder.h declares. crates/record/src/log.rs describes its log. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "prelude.h"

/* Watching our own code would only slow down the build and the run. */
#define UNWATCHED __attribute__((no_sanitize("address", "undefined")))

enum { MOST_ROUTINES = 4096, MOST_WATCHED = 1000 };

int rowpuzzle_steps;

static FILE *step_log;
static int most_calls, step_count, open_calls, routines_seen, watched_count;
static long output_began, output_bytes;
static struct { int calls, open, deepest; } counts[MOST_ROUTINES];
static struct { const volatile void *at; int bytes, value; } watched[MOST_WATCHED];

UNWATCHED static int setting(const char *name) { return getenv(name) ? atoi(getenv(name)) : 0; }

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
    if (rowpuzzle_is_squares && ftell(stdout) - output_began != output_bytes)
        fprintf(step_log, "w %ld -\n", output_bytes = ftell(stdout) - output_began);
}

/* Each line is written at once, since the next step may be a crash. */
UNWATCHED static void note(char letter, int first, int second) {
    note_changes();
    if (first == ROWPUZZLE_NO_NUMBER) fprintf(step_log, "%c -\n", letter);
    else fprintf(step_log, "%c %d %d\n", letter, first, second);
    fflush(step_log);
    if (++step_count >= rowpuzzle_steps) stop_recording();
}

UNWATCHED static void write_counts(void) {
    for (int at = 0; at < routines_seen; at++)
        if (counts[at].calls) fprintf(step_log, "n %d %d %d\n", at, counts[at].calls, counts[at].deepest);
    fflush(step_log);
}

UNWATCHED void rowpuzzle_begin(void) {
    static int is_set_up;
    if (!is_set_up && getenv("ROWPUZZLE_RECORD") && (step_log = fopen(getenv("ROWPUZZLE_RECORD"), "ab"))) {
        rowpuzzle_steps = setting("ROWPUZZLE_STEPS");
        most_calls = setting("ROWPUZZLE_CALLS");
    }
    is_set_up = 1;
    if (!step_log) return;
    for (int at = 0; at < routines_seen; at++) counts[at].calls = counts[at].open = counts[at].deepest = 0;
    step_count = open_calls = watched_count = 0;
    output_began = ftell(stdout);
    output_bytes = 0;
    fputs("b\n", step_log);
    fflush(step_log);
}

UNWATCHED void rowpuzzle_watch(const volatile void *square, int bytes) {
    if (!rowpuzzle_steps || watched_count == MOST_WATCHED) return;
    watched[watched_count].at = square;
    watched[watched_count].bytes = bytes;
    watched[watched_count].value = square_at(watched_count);
    watched_count++;
}

UNWATCHED int rowpuzzle_enter(int routine) {
    if (rowpuzzle_steps) note('e', routine, 0);
    if (!most_calls || routine >= MOST_ROUTINES) return routine;
    if (routine >= routines_seen) routines_seen = routine + 1;
    open_calls++;
    if (++counts[routine].open > counts[routine].deepest) counts[routine].deepest++;
    if (++counts[routine].calls >= most_calls) {
        write_counts();
        stop_recording();
    }
    return routine;
}

UNWATCHED void rowpuzzle_leave(const int *routine) {
    if (rowpuzzle_steps) note('x', 0, 0);
    if (!most_calls || *routine >= MOST_ROUTINES) return;
    counts[*routine].open--;
    if (--open_calls == 0) write_counts();
}

UNWATCHED void rowpuzzle_value(char letter, int value) { note(letter, value, 0); }

UNWATCHED int rowpuzzle_step(int site) {
    if (rowpuzzle_steps) note('s', site, 0);
    return site;
}

UNWATCHED int rowpuzzle_test(int site, int holds) {
    if (rowpuzzle_steps) note('t', site, holds);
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
