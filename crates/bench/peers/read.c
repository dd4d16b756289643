/* One read of the row: the least that any solver which validates must do.
 * This file is compiled for the processor at hand. */
#include <stddef.h>
#include <stdint.h>

/* Memory delivers faster to several streams, read in turns, than to one. */
enum { STREAMS = 8, CHUNK = 32, AHEAD = 256, LONG = 1 << 14 };

static int32_t read_in_streams(const int32_t *row, size_t apart) {
    int32_t lanes[CHUNK] = {0}, any = 0;
    for (size_t along = 0; along < apart; along += CHUNK) {
        for (size_t stream = 0; stream < STREAMS; stream++) {
            const int32_t *chunk = row + stream * apart + along;
            __builtin_prefetch(chunk + AHEAD);
            __builtin_prefetch(chunk + AHEAD + CHUNK / 2);
            for (size_t i = 0; i < CHUNK; i++) lanes[i] |= chunk[i];
        }
    }
    for (size_t i = 0; i < CHUNK; i++) any |= lanes[i];
    return any;
}

int32_t peer_read(size_t start, const int32_t *row, size_t n) {
    size_t apart = n - start < LONG ? 0 : (n - start - AHEAD - CHUNK) / STREAMS / CHUNK * CHUNK;
    int32_t any = apart ? read_in_streams(row + start, apart) : 0;
    for (size_t i = start + STREAMS * apart; i < n; i++) any |= row[i];
    return any < 0;
}
