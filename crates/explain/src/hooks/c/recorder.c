/* What recorder.h declares. record/log.rs describes its log. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "recorder.h"

/* Watching our own code would only slow down the build and the run. */
#define UNWATCHED __attribute__((no_sanitize("address", "undefined")))

enum { MOST_WATCHED = 1000 };

static FILE *step_log;
static int most_steps, step_count, watched_count, chosen = -1;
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

/* Each entry is written at once, after what has been printed, since the next step may be a crash. */
UNWATCHED static void put(char letter, int first, int second) {
    fflush(stdout);
    if (first == ROWPUZZLE_NO_NUMBER) fprintf(step_log, "\036%c -\n", letter);
    else fprintf(step_log, "\036%c %d %d\n", letter, first, second);
    fflush(step_log);
}

UNWATCHED static void note(char letter, int first, int second) {
    if (!step_log) return;
    for (int at = 0; at < watched_count; at++)
        if (square_at(at) != watched[at].value) put('w', at, watched[at].value = square_at(at));
    put(letter, first, second);
    if (++step_count < most_steps) return;
    put('l', 0, 0);
    _exit(0);
}

UNWATCHED void rowpuzzle_begin(void) {
    if (!step_log && !(step_log = fopen(getenv("ROWPUZZLE_RECORD"), "ab"))) _exit(1);
    dup2(fileno(step_log), fileno(stdout));
    most_steps = atoi(getenv("ROWPUZZLE_STEPS"));
    step_count = watched_count = 0;
    put('b', 0, 0);
}

UNWATCHED void rowpuzzle_choose(void) {
    FILE *file = fopen(getenv("ROWPUZZLE_RECORD"), "rb");
    if (!file || fscanf(file, "%d", &chosen) != 1) _exit(1);
    fclose(file);
    most_steps = atoi(getenv("ROWPUZZLE_STEPS"));
    step_count = 0;
}

UNWATCHED int rowpuzzle_edit(int number) {
    if (++step_count == most_steps) _exit(1);
    return number == chosen;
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

/* A copy needs no stack trace, which is most of what a crash costs. */
UNWATCHED void __asan_on_error(void) {
    fprintf(stderr, "\nSUMMARY: AddressSanitizer: %s\n", __asan_get_report_description());
    _exit(1);
}
#ifdef __cplusplus
}
#endif
#endif
