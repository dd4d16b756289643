/* The main program of a C or C++ worker; it is valid in both. worker/protocol.rs describes the
 * channel, whose folder is the last argument. */

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "counter.c"
#include "prelude.h"

enum { BATCH_MS = 100, IDLE_MS = 60000, PRINTED_BYTES = 4000, MOST_KEPT = 100, MOST_POSITIONS = 5000 };
enum { SMALL_BLOCK_BYTES = 4096, SHORT_ROW = 4, STACK_WORDS = 512, SHORT_ROW_STACK_WORDS = 8192 };

const int *rowpuzzle_input;
int rowpuzzle_length, rowpuzzle_start;

static FILE *replies, *printed;
static void *array;
static long long kept[MOST_KEPT], positions[MOST_POSITIONS];
/* It is -1 unless the call was given a row. */
static int kept_count;
/* It is -1 unless the call returned a list. */
static int position_count;
/* What memory holds until the submission sets it. Each value exposes other unset variables, and the
 * input alone picks one, so that every run is the same. */
static const int LEFTOVERS[] = {-0x01010102, 0, 1};
static int leftover;
/* Whether a crash is to tell its frames, which takes twenty times as long as the rest of it. */
static int is_traced;

#ifdef __cplusplus
extern "C" {
#endif

/* These are compiled in because a confined sanitizer may be unable to read its environment. A
 * leak is no fault here, and the wide red zone catches an index that is a whole row out. */
const char *__asan_default_options(void) {
    return "detect_leaks=0:handle_abort=1:redzone=128:quarantine_size_mb=1:malloc_context_size=0:"
           "alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:detect_odr_violation=0:"
           "detect_stack_use_after_return=0:print_legend=0";
}

const char *__ubsan_default_options(void) { return "print_stacktrace=1"; }

#ifdef __linux__
const char *__asan_get_report_description(void) __attribute__((weak));

void __asan_on_error(void) {
    if (is_traced || !strstr(__asan_get_report_description(), "flow")) return;
    fprintf(stderr, "\nSUMMARY: AddressSanitizer: %s\n", __asan_get_report_description());
    _exit(1);
}
#endif

/* AddressSanitizer calls this for each new block. It trusts a large one to hold calloc's zeros. */
void __sanitizer_malloc_hook(void *block, size_t bytes) {
    for (size_t at = 0; bytes <= SMALL_BLOCK_BYTES && at < bytes / sizeof leftover; at++)
        ((volatile int *)block)[at] = leftover;
}

#ifdef __cplusplus
}
#endif

/* Short rows are few, so for them it can go as deep as a large array. */
__attribute__((noinline)) void rowpuzzle_fill_stack(void) {
    const int count = rowpuzzle_length <= SHORT_ROW ? SHORT_ROW_STACK_WORDS : STACK_WORDS;
    const uint64_t word = (uint32_t)leftover * 0x100000001ULL;
    volatile uint64_t *const words = (uint64_t *)__builtin_alloca((size_t)count * sizeof word);
    for (int at = 0; at < count; at++) words[at] = word;
}

void *rowpuzzle_array(int element_bytes) {
    free(array);
    return array = malloc((size_t)element_bytes * (size_t)rowpuzzle_length);
}

static int is_row_changed(void) {
    int changed = kept_count >= 0 && kept_count != rowpuzzle_length;
    for (int at = 0; !changed && at < kept_count; at++) changed = kept[at] != rowpuzzle_input[at];
    return changed;
}

static int is_keeping;

void rowpuzzle_begin_row(void) {
    if ((is_keeping = !is_row_changed())) kept_count = 0;
}

void rowpuzzle_keep(long long square) {
    if (is_keeping && kept_count < MOST_KEPT) kept[kept_count++] = square;
}

void rowpuzzle_begin_list(void) { position_count = 0; }

void rowpuzzle_add(long long position) {
    if (position_count < MOST_POSITIONS) positions[position_count++] = position;
}

void rowpuzzle_no_return(void) {
    fputs("\nrowpuzzle: no return\n", stderr);
    abort();
}

static long long nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000000LL + now.tv_nsec;
}

static long long milliseconds(void) { return nanoseconds() / 1000000; }

static void send_printed(int call) {
    fflush(stdout);
    clearerr(printed);
    fprintf(replies, "P\t%d\t", call);
    for (int count = 0, byte; count < PRINTED_BYTES && (byte = getc(printed)) != EOF; count++)
        fprintf(replies, "%02x", byte);
    fseek(printed, 0, SEEK_END);
}

static void send_answer(int call, long long answer) {
    const int changed = is_row_changed();
    if (position_count < 0) fprintf(replies, "A\t%d\t%d %lld", call, answer != 0, answer);
    else fprintf(replies, "A\t%d\t0 [", call);
    for (int at = 0; at < position_count; at++) fprintf(replies, at ? ",%lld" : "%lld", positions[at]);
    fprintf(replies, "%s\t%s", position_count < 0 ? "" : "]", changed ? "\t~" : "");
    for (int at = 0; changed && at < kept_count; at++) fprintf(replies, "\t%lld", kept[at]);
}

static void end_line(const char *text) {
    fputs(text, replies);
    putc('\n', replies);
    fflush(replies);
}

static void serve(const int *numbers, size_t count) {
    const long long began = nanoseconds(), until = milliseconds() + BATCH_MS;
    int call = numbers[0];
    if (!(is_traced |= numbers[1] == 0)) signal(SIGABRT, SIG_DFL);
    for (const int *next = numbers + 2; next < numbers + count; call++, next += 2 + next[1]) {
        rowpuzzle_start = next[0];
        rowpuzzle_length = next[1];
        rowpuzzle_input = next + 2;
        if (most_calls) begin_counting(replies);
        unsigned sum = (unsigned)rowpuzzle_start;
        for (int at = 0; at < rowpuzzle_length; at++) sum += (unsigned)rowpuzzle_input[at];
        leftover = LEFTOVERS[sum % (sizeof LEFTOVERS / sizeof leftover)];
        rowpuzzle_fill_stack();
        long long answer = 0;
        for (int left = numbers[1] > 1 ? numbers[1] : 1; left > 0; left--) {
            kept_count = position_count = -1;
            answer = rowpuzzle_call();
        }
        if (most_calls) send_counts("");
        counts_go_to = NULL;
        if (printed) send_printed(call);
        else send_answer(call, answer);
        end_line("");
        if (milliseconds() > until) break;
    }
    fprintf(replies, "E\t%lld", nanoseconds() - began);
    end_line("");
}

/* Reads the next numbers, once all have come. Returns 0 if the checker has gone away. */
static int wait_for(FILE *asks, int *numbers, int count) {
    char *next = (char *)numbers, *const end = (char *)(numbers + count);
    for (const long long since = milliseconds(); (next += fread(next, 1, (size_t)(end - next), asks)) < end;) {
        if (milliseconds() - since > IDLE_MS) return 0;
        usleep(milliseconds() - since < 8 ? 200 : 1000);
        /* Wine's C library reads no further after meeting the end, until there is a seek. */
        fseek(asks, 0, SEEK_CUR);
    }
    return 1;
}

int main(int argc, char **argv) {
    char path[4096];
    snprintf(path, sizeof path, "%s/replies", argv[argc - 1]);
    if (!(replies = fopen(path, "ab"))) return 1;
    snprintf(path, sizeof path, "%s/asks", argv[argc - 1]);
    FILE *asks = fopen(path, "rb");
    if (!asks) return 1;
    if (getenv("ROWPUZZLE_CALLS")) most_calls = atoi(getenv("ROWPUZZLE_CALLS"));
    if (!strcmp(argv[argc - 2], "printed") && !(freopen("printed", "wb", stdout) && (printed = fopen("printed", "rb"))))
        return 1;
    end_line("R");
    for (int count; wait_for(asks, &count, 1);) {
        int *numbers = (int *)malloc((size_t)count * sizeof(int));
        if (!numbers || !wait_for(asks, numbers, count)) break;
        serve(numbers, (size_t)count);
        free(numbers);
    }
    return 1;
}
