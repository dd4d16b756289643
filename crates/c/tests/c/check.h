/* The few lines of test framework that the C tests share. */
#ifndef CHECK_H
#define CHECK_H

#include <stdbool.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define CHECK(condition) check((condition), #condition, __FILE__, __LINE__)
#define RUN(test) (test(), finish(#test))

void check(bool holds, const char *condition, const char *file, int line);

/* Counts the checks since the last call as one test. */
void finish(const char *name);

void run_cases(const char *path);
void run_solve_tests(void);
void run_text_tests(void);
void run_compare_tests(void);
void run_release_tests(void);

#endif
