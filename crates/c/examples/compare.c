/* Holds a hand-written solution against the engine. This one has a mistake.
 *
 *   cc compare.c $(pkg-config --cflags --libs rowpuzzle) -o compare
 */
#include <rowpuzzle.h>
#include <stdio.h>

static bool solvable(int start, int32_t *squares, int len) {
    if (start == len - 1) return true;
    if (start < 0 || squares[start] < 0) return false;
    int jump = squares[start];
    squares[start] = -1;
    if (start + jump < len) return solvable(start + jump, squares, len);
    return solvable(start - jump, squares, len);
}

/* Gives your function the shape that rowpuzzle_compare calls. */
static bool solver(int32_t start, int32_t *squares, size_t len, void *context) {
    (void)context;
    return solvable(start, squares, (int)len);
}

int main(void) {
    bool agrees;
    char report[4096];
    rowpuzzle_status status = rowpuzzle_compare(solver, NULL, &agrees, report, sizeof report);
    if (status != ROWPUZZLE_OK) {
        fprintf(stderr, "%s\n", rowpuzzle_status_message(status));
        return 2;
    }
    puts(report);
    return agrees ? 0 : 1;
}
