/* What recorder.h declares. record/log.rs describes its log. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "recorder.h"

/* Watching our own code would only slow down the build and the run. */
#define UNWATCHED __attribute__((no_sanitize("address", "undefined")))

/* hooks/mod.rs explains STARTS. A case with no log has so many steps, and with an edit such a depth. */
enum { MOST_WATCHED = 1000, STARTS = 3000, MOST_STEPS = 50000, MOST_DEPTH = 60 };

jmp_buf rowpuzzle_stop;

static FILE *step_log;
static int is_logged, chosen = -1, steps_left = MOST_STEPS, depth, watched_count;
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

UNWATCHED static void note(char letter, int value) {
    for (int at = 0; is_logged && at < watched_count; at++)
        if (square_at(at) != watched[at].value) put('w', at, watched[at].value = square_at(at));
    if (is_logged) put(letter, value, 0);
    if (--steps_left > 0 && (chosen < 0 || depth < MOST_DEPTH)) return;
    if (is_logged) put('l', 0, 0);
    longjmp(rowpuzzle_stop, 1);
}

UNWATCHED int rowpuzzle_begin(int start) {
    is_logged = start < STARTS;
    chosen = start / STARTS - 2;
    steps_left = is_logged ? atoi(getenv("ROWPUZZLE_STEPS")) : MOST_STEPS;
    depth = watched_count = 0;
    if (is_logged) {
        if (!step_log && !(step_log = fopen(getenv("ROWPUZZLE_RECORD"), "ab"))) _exit(1);
        dup2(fileno(step_log), fileno(stdout));
        put('b', 0, 0);
    }
    return start % STARTS;
}

UNWATCHED int rowpuzzle_edit(int number) { return number == chosen; }

UNWATCHED void rowpuzzle_watch(const volatile void *square, int bytes) {
    if (watched_count == MOST_WATCHED) return;
    watched[watched_count].at = square;
    watched[watched_count].bytes = bytes;
    watched[watched_count].value = square_at(watched_count);
    watched_count++;
}

UNWATCHED int rowpuzzle_enter(int routine) {
    depth++;
    note('e', routine);
    return routine;
}

UNWATCHED void rowpuzzle_leave(const int *routine) {
    depth--;
    note('x', 0);
    (void)routine;
}

UNWATCHED void rowpuzzle_value(char letter, int value) { note(letter, value); }

UNWATCHED int rowpuzzle_step(int site) {
    note('s', site);
    return site;
}

UNWATCHED int rowpuzzle_test(int site, int holds) {
    note('t', site);
    return holds;
}
