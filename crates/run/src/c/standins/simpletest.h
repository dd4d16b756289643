// Stands in for the Stanford C++ library's SimpleTest. A test becomes a function that nobody calls.
#ifndef ROWPUZZLE_SIMPLETEST_H
#define ROWPUZZLE_SIMPLETEST_H

#include "vector.h"

#define ROWPUZZLE_TEST_AT(line) [[maybe_unused]] static void rowpuzzle_test_##line()
#define ROWPUZZLE_TEST(line) ROWPUZZLE_TEST_AT(line)
#define STUDENT_TEST(...) ROWPUZZLE_TEST(__LINE__)
#define PROVIDED_TEST(...) ROWPUZZLE_TEST(__LINE__)
#define EXPECT(...)
#define EXPECT_EQUAL(...)
#define EXPECT_ERROR(...)
#define EXPECT_NO_ERROR(...)
#define TIME_OPERATION(...)

enum Choice { NO_TESTS, SELECTED_TESTS, ALL_TESTS };
inline bool runSimpleTests(Choice) { return false; }

#endif
