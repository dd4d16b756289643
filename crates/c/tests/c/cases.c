/* Puts the file of cases that every language shares through each function that takes a row. */
#include <errno.h>
#include <rowpuzzle.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"

enum { LONGEST_LINE = 1 << 16 };

struct test_case {
    int32_t start;
    int32_t *row; /* exactly `len` squares, so that the sanitizer sees a read past the end */
    size_t len;
    rowpuzzle_status status;
    bool solvable;
    size_t path_len;
};

static rowpuzzle_status status_named(const char *result) {
    if (strcmp(result, "empty") == 0) return ROWPUZZLE_EMPTY_ROW;
    if (strcmp(result, "negative") == 0) return ROWPUZZLE_NEGATIVE_SQUARE;
    if (strcmp(result, "last-not-zero") == 0) return ROWPUZZLE_LAST_NOT_ZERO;
    if (strcmp(result, "start-outside") == 0) return ROWPUZZLE_START_OUTSIDE;
    return ROWPUZZLE_OK;
}

/* Reads the fields after the name from the line that strtok is working on. */
static struct test_case parse(void) {
    struct test_case c = {0};
    c.start = (int32_t)strtol(strtok(NULL, "\t"), NULL, 10);
    char *numbers = strtok(NULL, "\t");
    const char *result = strtok(NULL, "\t");
    c.status = status_named(result);
    c.solvable = strcmp(result, "solvable") == 0;
    c.path_len = c.solvable ? strtoul(strtok(NULL, "\t"), NULL, 10) + 1 : 0;
    for (char *end;; numbers = end) {
        long value = strtol(numbers, &end, 10);
        if (end == numbers) return c;
        c.row = realloc(c.row, (c.len + 1) * sizeof *c.row);
        c.row[c.len++] = (int32_t)value;
    }
}

static void check_answer(const struct test_case *c) {
    bool alone = !c->solvable, batched = !c->solvable;
    CHECK(rowpuzzle_solvable(c->start, c->row, c->len, &alone) == c->status);
    CHECK(rowpuzzle_solvable_all(c->start, c->row, &c->len, 1, &batched, NULL) == c->status);
    CHECK(alone == c->solvable && batched == c->solvable);
}

static void check_path(const struct test_case *c) {
    size_t *path = malloc((c->len + 1) * sizeof *path), len = 99;
    CHECK(rowpuzzle_shortest_path(c->start, c->row, c->len, path, c->len, &len) == c->status);
    CHECK(len == c->path_len);
    if (len > 0) CHECK(path[0] == (size_t)c->start && path[len - 1] == c->len - 1);
    for (size_t i = 1; i < len; i++) {
        size_t from = path[i - 1], to = path[i];
        CHECK((from < to ? to - from : from - to) == (size_t)c->row[from]);
    }
    free(path);
}

static void check_explanation(const struct test_case *c) {
    char text[8192];
    CHECK(rowpuzzle_explain(c->start, c->row, c->len, text, sizeof text, NULL) == c->status);
    CHECK(strlen(text) > 0);
}

static void check_jump(const struct test_case *c) {
    size_t first_zero = 0;
    while (first_zero < c->len && c->row[first_zero] != 0) first_zero++;
    if (first_zero + 1 != c->len) return; /* the row is not the one that rowpuzzle_jump would see */
    errno = EDOM;
    CHECK(rowpuzzle_jump(c->row, c->start) == c->solvable);
    CHECK(errno == (c->status == ROWPUZZLE_OK ? EDOM : EINVAL));
}

void run_cases(const char *path) {
    static char line[LONGEST_LINE];
    int count = 0;
    FILE *file = fopen(path, "r");
    while (file && fgets(line, sizeof line, file)) {
        if (line[0] == '#') continue;
        const char *name = strtok(line, "\t");
        struct test_case c = parse();
        check_answer(&c);
        check_path(&c);
        check_explanation(&c);
        check_jump(&c);
        free(c.row);
        finish(name);
        count++;
    }
    CHECK(count > 0 && fclose(file) == 0);
    finish("the file of cases is read");
}
