/* Runs the C tests. The one argument is the path of cases.tsv. */
#include <stdio.h>

#include "check.h"

static int passed, failed;
static bool sound = true;

void check(bool holds, const char *condition, const char *file, int line) {
    if (holds) return;
    printf("%s:%d: %s does not hold\n", file, line, condition);
    sound = false;
}

void finish(const char *name) {
    if (sound) {
        passed++;
    } else {
        printf("FAILED %s\n", name);
        failed++;
    }
    sound = true;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("expected the path of cases.tsv\n", stderr);
        return 2;
    }
    run_cases(argv[1]);
    run_solve_tests();
    run_text_tests();
    run_compare_tests();
    run_release_tests();
    printf("c: %d passed, %d failed\n", passed, failed);
    return failed > 0;
}
