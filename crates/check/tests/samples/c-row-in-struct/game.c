#include <stdio.h>
typedef struct { int cells[40]; int count; } Row;
int move(Row row, int at) {
    if (at < 0 || at >= row.count || row.cells[at] < 0) return 0;
    int by = row.cells[at];
    row.cells[at] = -1;
    return at == row.count - 1 || move(row, at + by) || move(row, at - by);
}
int main(void) {
    Row row = {{3, 2, 1, 3, 0}, 5};
    printf("%d\n", move(row, 0));
}
