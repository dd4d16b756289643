// Precompiled for the programs that begin by including the same.
#ifdef __clang__
#error clang stops, rather than reading the text, when a precompiled header no longer fits
#endif

#include <iostream>
