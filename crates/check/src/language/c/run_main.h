/* Runs a submission's own main up to one of its calls to the solution. The adapter includes this
 * before the submission, whose copy uses the macros. worker/protocol.rs describes the rest. */
#include <setjmp.h>

void rowpuzzle_main(void);
#ifdef __cplusplus
extern "C"
#endif
signed __asan_address_is_poisoned(const volatile void *) __attribute__((weak));

static jmp_buf rowpuzzle_back;
static signed rowpuzzle_turn, rowpuzzle_running;
static rowpuzzle_long rowpuzzle_answered;

/* The first statement of a function that main is stopped at. `act` makes or describes the call. */
#define ROWPUZZLE_STOP(nothing, ...)                                                               \
    if (rowpuzzle_running) {                                                                       \
        if (rowpuzzle_turn-- > 0) return nothing;                                                  \
        rowpuzzle_running = 0;                                                                     \
        __VA_ARGS__ longjmp(rowpuzzle_back, 1);                                                    \
    }
#undef ROWPUZZLE_STOP_AT
#define ROWPUZZLE_STOP_AT(n) ROWPUZZLE_STOP_AT_##n

#define ROWPUZZLE_MAKE_CALL                                                                        \
    ROWPUZZLE_ARGUMENTS                                                                            \
    rowpuzzle_long rowpuzzle_answer = 0;                                                           \
    ROWPUZZLE_ANSWER                                                                               \
    ROWPUZZLE_KEEP_ROW                                                                             \
    rowpuzzle_answered = rowpuzzle_answer;
#define ROWPUZZLE_KEEP_EXAMPLE(n) ROWPUZZLE_EACH(n) rowpuzzle_keep(rowpuzzle_values[n][rowpuzzle_at]);

/* Each describes one argument. An array is taken to end where the sanitizer says so. */
#define ROWPUZZLE_SEE(letter, count) rowpuzzle_add(letter), rowpuzzle_add(count);
#define ROWPUZZLE_SEE_NUMBER(letter, x) ROWPUZZLE_SEE(letter, 1) rowpuzzle_add((rowpuzzle_long)(x));
#define ROWPUZZLE_SEE_EMPTY(letter, x) ROWPUZZLE_SEE((x).size() == 0 ? letter : '?', 0)
#define ROWPUZZLE_SEE_CONTAINER(letter, x)                                                         \
    ROWPUZZLE_SEE(letter, (x).size()) for (auto rowpuzzle_item : (x)) rowpuzzle_add(rowpuzzle_item);
#define ROWPUZZLE_SEE_ARRAY(letter, x) {                                                           \
    signed rowpuzzle_count = 0;                                                                    \
    while (x && rowpuzzle_count < 64 && !(__asan_address_is_poisoned && __asan_address_is_poisoned(x + rowpuzzle_count))) \
        rowpuzzle_count++;                                                                         \
    ROWPUZZLE_SEE(x ? letter : 'z', rowpuzzle_count)                                               \
    for (signed rowpuzzle_at = 0; rowpuzzle_at < rowpuzzle_count; rowpuzzle_at++)                  \
        rowpuzzle_add(rowpuzzle_read(x + rowpuzzle_at, sizeof *x));                                \
}

/* Reads an integer of any size, and a bool that was never set, without complaint. */
static rowpuzzle_long rowpuzzle_read(const void *place, signed bytes) {
    return bytes == 1 ? (*(const unsigned char *)place < 128 ? *(const char *)place : -(1 << 30))
         : bytes == 2 ? *(const short *)place
         : bytes == 4 ? *(const signed *)place
                      : *(const rowpuzzle_long *)place;
}

/* Returns whether main made a call after the skipped ones. */
static signed rowpuzzle_reach(signed skipped) {
    (void)rowpuzzle_read;
    rowpuzzle_turn = skipped;
    rowpuzzle_running = 1;
    if (setjmp(rowpuzzle_back)) return 1;
    rowpuzzle_main();
    return 0;
}
