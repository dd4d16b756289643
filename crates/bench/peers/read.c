/* One plain read of the row: the least that any solver which validates must do.
 * This file is compiled for the processor at hand. */
#include <stddef.h>
#include <stdint.h>

int32_t peer_read(size_t start, const int32_t *row, size_t n) {
    int32_t any = 0;
    for (size_t i = start; i < n; i++) any |= row[i];
    return any < 0;
}
