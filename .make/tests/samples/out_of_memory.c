/* Asks for searches that do not fit under a cap on its memory. */
#include <errno.h>
#include <rowpuzzle.h>
#include <stdio.h>
#include <sys/resource.h>

enum { LEN = 10000000 };
static int32_t row[LEN];

static void show(rowpuzzle_status status) { puts(rowpuzzle_status_message(status)); }

int main(void) {
    for (size_t i = 0; i < LEN - 1; i++) row[i] = 2;
    const struct rlimit cap = {5 * sizeof row / 4, 5 * sizeof row / 4};
    if (setrlimit(RLIMIT_AS, &cap) != 0) return 1;

    bool solvable;
    size_t len = LEN, count;
    char text[200];
    show(rowpuzzle_solvable(0, row, len, &solvable));
    show(rowpuzzle_solvable_all(0, row, &len, 1, &solvable, NULL));
    show(rowpuzzle_shortest_path(0, row, len, NULL, 0, &count));
    show(rowpuzzle_explain(0, row, len, text, sizeof text, NULL));
    if (!rowpuzzle_jump(row, 0) && errno == ENOMEM) show(ROWPUZZLE_OUT_OF_MEMORY);
    show(rowpuzzle_solvable(0, row + LEN - 1000, 1000, &solvable));
    return 0;
}
