/* Solves the handouts' rows.
 *
 *   cc handouts.c $(pkg-config --cflags --libs rowpuzzle) -o handouts
 */
#include <rowpuzzle.h>
#include <stdio.h>

enum { LONGEST = 10 };

static const struct row {
    size_t len;
    int32_t squares[LONGEST];
} ROWS[] = {
    {10, {3, 6, 4, 1, 3, 4, 2, 5, 3, 0}},
    {5, {3, 1, 2, 3, 0}},
    {9, {3, 2, 3, 1, 6, 2, 5, 1, 0}},
    {5, {3, 2, 1, 3, 0}},
    {9, {2, 0, 5, 3, 1, 3, 1, 4, 0}},
    {7, {1, 3, 2, 1, 3, 4, 0}},
};

static rowpuzzle_status show(const struct row *row) {
    bool solvable;
    size_t path[LONGEST], path_len;

    rowpuzzle_status status = rowpuzzle_solvable(0, row->squares, row->len, &solvable);
    if (status != ROWPUZZLE_OK) return status;
    for (size_t i = 0; i < row->len; i++) printf("%d ", (int)row->squares[i]);
    printf(solvable ? "is solvable, by way of squares" : "is not solvable");

    status = rowpuzzle_shortest_path(0, row->squares, row->len, path, LONGEST, &path_len);
    for (size_t i = 0; i < path_len; i++) printf(" %u", (unsigned)path[i]);
    printf("\n");
    return status;
}

int main(void) {
    for (size_t i = 0; i < sizeof ROWS / sizeof ROWS[0]; i++) {
        rowpuzzle_status status = show(&ROWS[i]);
        if (status != ROWPUZZLE_OK) {
            fprintf(stderr, "%s\n", rowpuzzle_status_message(status));
            return 1;
        }
    }
    return 0;
}
