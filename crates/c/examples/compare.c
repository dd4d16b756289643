/* Holds a hand-written solution against the engine. This one has a mistake.
 *
 *   cc compare.c $(pkg-config --cflags --libs rowpuzzle) -o compare
 */
#include <rowpuzzle.h>
#include <stdio.h>

static bool solvable(int start, const int32_t *squares, int len) {
    if (start < 0 || start >= len) return false;
    if (start == len - 1) return true;
    if (solvable(start + squares[start], squares, len)) return true;
    return solvable(start - squares[start], squares, len);
}

/* Gives your function the shape that the comparison calls. */
static bool solver(int32_t start, int32_t *squares, size_t len, void *context) {
    (void)context;
    return solvable(start, squares, (int)len);
}

int main(void) {
    bool agrees;
    char report[4096];
    /* The solver runs in a child process, so this program outlives its endless recursion. */
    rowpuzzle_status status = rowpuzzle_compare_isolated(solver, NULL, &agrees, report, sizeof report);
    if (status != ROWPUZZLE_OK) {
        fprintf(stderr, "%s\n", rowpuzzle_status_message(status));
        return 2;
    }
    puts(report);
    return agrees ? 0 : 1;
}
