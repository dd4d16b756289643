/* The part of worker.c that -finstrument-functions calls. worker/protocol.rs describes what it sends. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SLOTS = 4096 };

typedef struct { void *function; int calls, open, deepest; } Counts;

/* A hash table by the function's address. One slot stays free, for the functions that find none. */
static Counts counts[SLOTS];
static int slots_used, most_calls, calls_told;
/* Null outside the call. */
static FILE *counts_go_to;

static Counts *counts_of(void *function) {
    uintptr_t at = (uintptr_t)function / 4 % SLOTS;
    while (counts[at].function && counts[at].function != function) at = (at + 1) % SLOTS;
    if (!counts[at].function && slots_used < SLOTS - 1) counts[at].function = function, slots_used++;
    return &counts[at];
}

static void send_counts(const char *ending) {
    long calls = 0;
    int deepest = 0;
    for (const Counts *one = counts; one < counts + SLOTS; one++) {
        if (one->deepest > 1) calls += one->calls;
        if (one->deepest > deepest) deepest = one->deepest;
    }
    fprintf(counts_go_to, "N\t%ld\t%d\n%s", calls ? calls : 1, deepest, ending);
    fflush(counts_go_to);
}

__attribute__((unused)) static void begin_counting(FILE *to) {
    memset(counts, 0, sizeof counts);
    slots_used = calls_told = 0;
    counts_go_to = to;
}

#ifdef __cplusplus
extern "C" {
#endif

void __cyg_profile_func_enter(void *function, void *caller) {
    (void)caller;
    if (!counts_go_to) return;
    Counts *own = counts_of(function);
    if (++own->open > own->deepest) own->deepest++;
    if (++own->calls >= most_calls) {
        send_counts("C\n");
        _exit(0);
    } else if (own->calls >= 2 * calls_told) {
        calls_told = own->calls;
        send_counts("");
    }
}

void __cyg_profile_func_exit(void *function, void *caller) {
    (void)caller;
    if (counts_go_to) counts_of(function)->open--;
}

#ifdef __cplusplus
}
#endif
