/* Compares in isolation a solution with the fault that the argument names. */
#define _POSIX_C_SOURCE 200809L
#include <assert.h>
#include <rowpuzzle.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *fault;
static FILE *logged;
static bool has(const char *name) { return strcmp(fault, name) == 0; }

static bool search(int at, volatile int32_t *row, int len, bool *visited) {
    if (has("range") && at >= 0 && row[at] < 0) return false;
    if (has("before") && at < len && row[at] < 0) return false;
    if (has("scribbles") && at < 0) return row[at]++ == 0;
    if (at < 0 || at >= len || visited[at]) return false;
    if (at == len - 1) return true;
    visited[at] = !has("cycle");
    bool won = search(at + row[at], row, len, visited) ||
               (!has("wrong") && search(at - row[at], row, len, visited));
    if (has("exponential")) visited[at] = false;
    return won;
}

static bool solver(int32_t start, int32_t *row, size_t len, void *context) {
    static bool kept[64];
    bool visited[64] = {false};
    if (has("prints")) {
        puts("noise");
        fflush(logged);
    }
    if (len == 4 && start == 1 && row[0] == 2 && row[1] == 1 && row[2] == 2) {
        if (has("null")) return *(volatile int *)context;
        if (has("exit")) exit(0);
        assert(!has("assert"));
        while (has("loop")) continue;
    }
    return search(start, row, (int)len, has("state") ? kept : visited);
}

static void farewell(void) { fputs("farewell\n", stderr); }

int main(int argc, char **argv) {
    fault = argv[argc - 1];
    /* A program's own habits must not matter, nor be repeated by a child. */
    signal(SIGCHLD, has("cycle") ? SIG_IGN : SIG_DFL);
    atexit(farewell);
    printf("begun\n");
    logged = fdopen(dup(STDOUT_FILENO), "w");
    fputs("heading\n", logged);

    bool agrees;
    char report[4096];
    if (rowpuzzle_compare_isolated(solver, NULL, &agrees, report, sizeof report) != ROWPUZZLE_OK) return 2;
    puts(report);
    return !agrees;
}
