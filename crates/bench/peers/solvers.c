/* Hand-written solvers, as a good C programmer would write them. Each returns 1
 * for solvable, 0 for not, and -1 for a bad row or start. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *need(void *p) {
    if (!p) { fputs("out of memory\n", stderr); exit(2); }
    return p;
}

/* Rows this short use stack buffers, so the peers do not pay for malloc. */
enum { TINY = 64, SHORT = 1024 };

static int invalid(size_t start, const int32_t *row, size_t n) {
    int32_t any = 0;
    for (size_t i = 0; i < n; i++) any |= row[i];
    return start >= n || any < 0 || row[n - 1] != 0;
}

static uint8_t *zeroed(uint8_t *buffer, size_t n) {
    if (n <= TINY) return memset(buffer, 0, TINY);
    return n <= SHORT ? memset(buffer, 0, n) : need(calloc(n, 1));
}

static int recurse(size_t i, const int32_t *row, size_t n, uint8_t *seen) {
    if (i >= n || seen[i]) return 0; /* a move off the left end wraps past n */
    if (i == n - 1) return 1;
    seen[i] = 1;
    return recurse(i + (size_t)row[i], row, n, seen) || recurse(i - (size_t)row[i], row, n, seen);
}

int32_t peer_recursive(size_t start, const int32_t *row, size_t n) {
    if (invalid(start, row, n)) return -1;
    uint8_t buffer[SHORT], *seen = zeroed(buffer, n);
    int found = recurse(start, row, n, seen);
    if (n > SHORT) free(seen);
    return found;
}

/* Depth first: keep going right, and stack the left moves for later. */
int32_t peer_dfs(size_t start, const int32_t *row, size_t n) {
    if (invalid(start, row, n)) return -1;
    uint8_t buffer[SHORT], *seen = zeroed(buffer, n);
    uint32_t slots[SHORT], *stack = n <= SHORT ? slots : need(malloc(n * sizeof *stack));
    size_t top = 0, i = start;
    seen[i] = 1;
    while (i != n - 1) {
        size_t left = i - (size_t)row[i], right = i + (size_t)row[i];
        if (left < n && !seen[left]) { seen[left] = 1; stack[top++] = (uint32_t)left; }
        if (right < n && !seen[right]) { seen[right] = 1; i = right; }
        else if (top) i = stack[--top];
        else break;
    }
    if (n > SHORT) { free(seen); free(stack); }
    return i == n - 1;
}

int32_t peer_bfs(size_t start, const int32_t *row, size_t n) {
    if (invalid(start, row, n)) return -1;
    uint8_t buffer[SHORT], *seen = zeroed(buffer, n);
    uint32_t slots[SHORT], *queue = n <= SHORT ? slots : need(malloc(n * sizeof *queue));
    size_t head = 0, tail = 0;
    int found = start == n - 1;
    seen[start] = 1;
    queue[tail++] = (uint32_t)start;
    while (!found && head < tail) {
        size_t i = queue[head++], left = i - (size_t)row[i], right = i + (size_t)row[i];
        found = right == n - 1;
        if (right < n && !seen[right]) { seen[right] = 1; queue[tail++] = (uint32_t)right; }
        if (left < n && !seen[left]) { seen[left] = 1; queue[tail++] = (uint32_t)left; }
    }
    if (n > SHORT) { free(seen); free(queue); }
    return found;
}
