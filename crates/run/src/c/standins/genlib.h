// Stands in for the older Stanford C++ library's first header, which brings in all of std.
#ifndef ROWPUZZLE_GENLIB_H
#define ROWPUZZLE_GENLIB_H

#include "error.h"
#include "strlib.h"

using namespace std;

#endif
